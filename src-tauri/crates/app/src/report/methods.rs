//! The paragraph that a person can paste into a paper.

use tagalong_messages::{Message, message};
use tagalong_study::Task;
use tagalong_study::coders::Agreement;
use tagalong_study::quality::{Quality, Search};

use super::facts::Facts;
use super::figures::{at_least, percent, range};

pub(super) fn paragraph(facts: &Facts<'_>) -> Message {
    let Facts { question, tally, representation, classifier, strategy, .. } = facts;
    let (book, version) = (question.book(), env!("CARGO_PKG_VERSION"));
    let (texts, classes) = (question.pool().rows_with_text(), book.count());
    let what = match question.task() {
        Task::SingleLabel => message!("methods-sorted", texts, classes, version),
        Task::MultiLabel => message!("methods-sorted-multi-label", texts, classes, version),
        Task::Search { class, .. } => {
            let sought = book.classes().iter().find(|own| own.id == *class);
            message!("methods-screened", texts, class = sought.map(|own| &own.name), version)
        }
    };
    let how = match question.task() {
        Task::Search { .. } if !facts.ranked => message!("methods-read-at-random", representation),
        Task::Search { keywords, .. } if keywords.is_empty() => {
            message!("methods-ranked", representation)
        }
        Task::Search { keywords, .. } => message!("methods-ranked-from", representation, keywords),
        _ => message!("methods-classified", representation, classifier, strategy),
    };
    let given = [
        (tally.imported > 0).then(|| message!("methods-imported", rows = tally.imported)),
        (tally.bulk > 0).then(|| message!("methods-bulk", rows = tally.bulk)),
        coders(&facts.agreement),
    ];
    let outcome = match facts.quality {
        Quality::Search(search) => stopping(search, question.target),
        _ => {
            let (rows, copies, machine) = (tally.human, tally.duplicate, tally.machine);
            let colleagues = facts.agreement.colleagues.len();
            [vec![message!("methods-labelled", colleagues, rows, copies, machine)], accuracy(facts)]
                .concat()
        }
    };
    Message::paragraph([what, how].into_iter().chain(given.into_iter().flatten()).chain(outcome))
}

fn coders(agreement: &Agreement) -> Option<Message> {
    let Agreement { colleagues, documents: texts, alpha, pairs, settled, disputed, .. } = agreement;
    let alpha = format!("{:.2}", (*alpha)?);
    let figures = match pairs.first().filter(|_| pairs.len() == 1).and_then(|only| only.kappa) {
        Some(kappa) => message!("methods-kappa-and-alpha", kappa = format!("{kappa:.2}"), alpha),
        None => message!("methods-alpha", alpha),
    };
    let (coders, disagreements) = (colleagues.len() + 1, settled + disputed);
    Some(message!("methods-coders", coders, texts, figures, settled, disagreements))
}

fn stopping(search: Search, target: f64) -> Vec<Message> {
    let (Search { read, unread, .. }, found) =
        (search, message!("methods-found", found = search.found, known = search.known));
    let verdict = match (search.stop, search.recall_at_least) {
        _ if unread == 0 => return vec![message!("methods-all-read", read, found)],
        (true, _) => message!("methods-test-passed", target),
        (false, Some(recall)) => {
            message!("methods-test-not-passed", recall = at_least(recall), target)
        }
        (false, None) => message!("methods-no-find"),
    };
    vec![message!("methods-some-read", texts = read + unread, read, found, unread), verdict]
}

fn accuracy(facts: &Facts<'_>) -> Vec<Message> {
    let Some((check, result)) = facts.current_check() else {
        return vec![match facts.quality {
            _ if facts.tally.unread() == 0 => message!("methods-no-machine"),
            Quality::Estimated { value, low, high, checks } => {
                let [value, low, high] = [value, low, high].map(percent);
                let outdated = facts.question.ledger().outdated_checks().count();
                message!("methods-estimated", checks, value, low, high, outdated)
            }
            Quality::Measured { value: Some(value) } => {
                message!("methods-measured", value = percent(value))
            }
            _ => message!("methods-not-measured"),
        }];
    };
    let (value, range) = (percent(result.accuracy_plus.value), range(result.accuracy_plus));
    let mut sentences = vec![
        message!(
            "methods-final-check",
            rows = check.rows,
            wrong = result.wrong,
            undecided = result.undecided
        ),
        message!("methods-checked", value, confidence = check.confidence, range),
    ];
    sentences
        .extend((check.number > 1).then(|| message!("methods-later-check", number = check.number)));
    sentences
}
