//! What `status` prints.

use serde_json::json;
use tagalong_app::{Error, ends, percent};
use tagalong_study::Study;
use tagalong_study::labels::Labels;
use tagalong_study::quality::Search;

use crate::answer::Answer;

const NO_ESTIMATE: &str =
    "\nNo estimate yet: it needs ten random checks, which `next` asks for, and two classes.";

/// The study's last round must be up to date.
pub fn status(study: &Study) -> Result<Answer, Error> {
    let (question, rows) = (study.question(), study.dataset().rows());
    let (labelled, search) = (question.labelled(), Search::of(question));
    let accuracy = Labels::exported(study)?.accuracy_plus();
    let check = question.history().standing_check().map(|attempt| &attempt.check);
    // That of the final check, while a complete one stands.
    let (estimate, confidence) = match check.filter(|check| check.is_complete()) {
        Some(check) => {
            (check.accuracy_plus().map(|e| [e.value, e.low, e.high]), check.design().confidence())
        }
        None => (question.latest_point().and_then(|point| point.estimate), 0.95),
    };

    let mut plain = format!("Labelled {labelled} of {rows} documents.");
    if let Some(accuracy) = accuracy {
        plain += &format!("\nAccuracy+ against the right answers: {}.", percent(accuracy));
        if question.answered() < question.pool().rows_with_text() {
            plain += &format!(" Only {} rows have one.", question.answered());
        }
    }
    plain += &match estimate {
        Some([value, low, high]) => {
            let (value, [low, high]) = (percent(value), ends(low, high));
            format!(
                "\nEstimated accuracy+: {value} ({}% interval {low} to {high}).",
                (1e8 * confidence).round() / 1e6
            )
        }
        None => search.map_or(NO_ESTIMATE.into(), searching),
    };
    let [estimate, low, high] = estimate.map_or([None; 3], |all| all.map(Some));
    let mut json = json!({
        "documents": rows, "labelled": labelled, "accuracy_plus": accuracy,
        "estimate": estimate, "low": low, "high": high,
    });
    if let Some(Search { found, recall_at_least, stop, .. }) = search {
        json["screening"] =
            json!({ "found": found, "recall_at_least": recall_at_least, "stop": stop });
    }
    if let Some(check) = check {
        let (seen, rows) = (check.seen(), check.design().rows.len());
        plain += &format!("\nFinal check: {seen} of {rows} rows read.");
        json["check"] =
            json!({ "rows": rows, "seen": seen, "confidence": check.design().confidence() });
    }
    Ok(Answer { plain, json })
}

fn searching(search: Search) -> String {
    let recall =
        search.recall_at_least.map_or("Recall is not known before a find.".into(), |share| {
            format!("Recall is at least {}%, with 95% confidence.", (100.0 * share).floor())
        });
    let next = if search.stop { "The stopping test is passed." } else { "Read on." };
    format!("\nFound {}. {recall} {next}", search.found)
}
