//! What `status` prints.

use serde_json::json;
use tagalong_app::Error;
use tagalong_learn::accuracy_plus;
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
    let exported = Labels::exported(study)?.round.and_then(|round| round.classified());
    let accuracy = exported.zip(question.answers()).and_then(|(exported, answers)| {
        accuracy_plus(question.pool(), question.ledger(), &exported.labels, answers)
    });
    // That of the final check, while a complete one stands.
    let checked = question.history().standing_check().and_then(|one| one.check.accuracy_plus());
    let live = question.curve().pop().and_then(|point| point.estimate);
    let estimate = checked.map(|found| [found.value, found.low, found.high]).or(live);

    let mut plain = format!("Labelled {labelled} of {rows} documents.");
    if let Some(accuracy) = accuracy {
        plain += &format!("\nAccuracy+ against the right answers: {:.1}%.", 100.0 * accuracy);
    }
    plain += &match estimate.map(|all| all.map(|share| 100.0 * share)) {
        Some([value, low, high]) => {
            format!("\nEstimated accuracy+: {value:.1}% (95% interval {low:.1}% to {high:.1}%).")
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
