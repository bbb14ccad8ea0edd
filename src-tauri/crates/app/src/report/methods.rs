//! The paragraph that a person can paste into a paper.

use tagalong_messages::{Message, message};
use tagalong_study::Task;
use tagalong_study::coders::Agreement;
use tagalong_study::history::Origin;
use tagalong_study::locking::NewRows;
use tagalong_study::quality::{Quality, Search};
use tagalong_study::review::{Assessed, Flow};

use super::facts::Facts;
use super::figures::{at_least, ends, percent, range};

/// Every count is of rows, from the export's own tally.
pub(super) fn paragraph(facts: &Facts<'_>) -> Message {
    let Facts { question, tally, .. } = facts;
    let (book, version) = (question.book(), env!("CARGO_PKG_VERSION"));
    let (texts, classes) = (question.pool().rows_with_text(), book.count());
    let active = usize::from(facts.strategy.is_some());
    let what = match question.task() {
        Task::SingleLabel => message!("methods-sorted", texts, classes, active, version),
        Task::MultiLabel => message!("methods-sorted-multi-label", texts, classes, active, version),
        Task::Search { class, .. } => {
            let sought = book.classes().iter().find(|own| own.id == *class);
            message!("methods-searched", texts, class = sought.map(|own| &own.name), version)
        }
    };
    let colleagues =
        usize::from(question.all_given().any(|(_, given)| given.origin == Origin::Colleague));
    let sources = [
        (tally.imported, message!("methods-imported", rows = tally.imported)),
        (tally.human, message!("methods-labelled", colleagues, rows = tally.human)),
        (tally.duplicate, message!("methods-copies", rows = tally.duplicate)),
        (tally.bulk, message!("methods-bulk", rows = tally.bulk)),
        (tally.machine, message!("methods-machine", rows = tally.machine)),
    ];
    let sources = sources.into_iter().filter(|&(rows, _)| rows > 0).map(|(_, sentence)| sentence);
    let outcome = match facts.quality {
        Quality::Search(search) => stopping(search, facts),
        _ => accuracy(facts),
    };
    Message::paragraph(
        [what]
            .into_iter()
            .chain(facts.flow.iter().flat_map(flow))
            .chain(method(facts))
            .chain(sources)
            .chain(coders(&facts.agreement))
            .chain(outcome)
            .chain(new_rows(facts)),
    )
}

fn flow(flow: &Flow) -> impl Iterator<Item = Message> {
    let (identified, Flow { duplicates, sought, .. }) = (Flow::total(&flow.identified), flow);
    let second = flow.full_text.as_ref().map(|Assessed { excluded, included, .. }| {
        message!("methods-flow-full-text", assessed = included + Flow::total(excluded), included)
    });
    let first =
        message!("methods-flow", identified, duplicates, screened = flow.screened(), sought);
    [first].into_iter().chain(second)
}

/// Where rows were added later.
pub(super) fn new_rows(facts: &Facts<'_>) -> Option<Message> {
    match NewRows::of(facts.question)? {
        NewRows::Alone { .. } if matches!(facts.quality, Quality::Measured { .. }) => None,
        NewRows::Alone { rows } => Some(message!("methods-new-rows-alone", rows)),
        NewRows::Among { rows, estimate } => Some(message!(
            "methods-new-rows",
            rows,
            value = percent(estimate?.value),
            range = range(estimate?)
        )),
    }
}

/// Only what played a part.
fn method(
    Facts { question, tally, representation, classifier, strategy, ranked, .. }: &Facts<'_>,
) -> Vec<Message> {
    let Task::Search { keywords, .. } = question.task() else {
        let checks = question.ledger().answered_checks();
        let sentences = [
            (tally.machine > 0 || strategy.is_some())
                .then(|| message!("methods-classified", representation, classifier)),
            strategy.as_ref().map(|strategy| message!("methods-chosen", strategy, checks)),
        ];
        return sentences.into_iter().flatten().collect();
    };
    Vec::from_iter(strategy.as_ref().map(|_| match ranked {
        false => message!("methods-read-at-random"),
        true if keywords.is_empty() => message!("methods-ranked", representation),
        true => message!("methods-ranked-from", representation, keywords),
    }))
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

fn stopping(search: Search, facts: &Facts<'_>) -> Vec<Message> {
    let (Search { found, untested, .. }, question) = (search, facts.question);
    let is_blank = |&row: &_| {
        question.coverage().covers(row)
            && question.pool().document(row).is_none()
            && question.given(row).is_none()
    };
    let (target, blank) = (question.target, question.pool().row_ids().filter(is_blank).count());
    let mut sentences = vec![message!("methods-found", found)];
    sentences.extend(
        (facts.tally.none > 0)
            .then(|| message!("methods-unscreened", rows = facts.tally.none, blank)),
    );
    if question.ledger().labels() < question.pool().documents() && question.full_text.is_none() {
        sentences.push(match (search.stop, search.recall_at_least) {
            (true, _) => message!("methods-test-passed", target),
            (false, Some(recall)) => {
                message!("methods-test-not-passed", recall = at_least(recall), target)
            }
            (false, None) => message!("methods-no-find"),
        });
        let drawn = question.ledger().answered_checks();
        sentences.extend((drawn > 0).then(|| message!("methods-sampled", drawn)));
        sentences.extend((untested > 0).then(|| message!("methods-untested", finds = untested)));
    }
    sentences
}

fn accuracy(facts: &Facts<'_>) -> Vec<Message> {
    let Some((check, result)) = facts.current_check() else {
        return vec![match facts.quality {
            _ if facts.tally.unread() == 0 => message!("methods-no-machine"),
            Quality::Estimated { value, low, high, checks } => {
                let (value, [low, high]) = (percent(value), ends(low, high));
                let outdated = facts.question.ledger().outdated_checks().count();
                message!("methods-estimated", checks, value, low, high, outdated)
            }
            Quality::Measured { value: Some(value), answered, texts } => {
                message!(
                    "methods-measured",
                    value = percent(value),
                    answered,
                    others = texts - answered
                )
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
    sentences.extend(
        (result.unsampled > 0).then(|| message!("methods-unsampled", rows = result.unsampled)),
    );
    sentences
        .extend((check.number > 1).then(|| message!("methods-later-check", number = check.number)));
    sentences
}
