//! Lays the report out. Maud escapes every value, so a class or file name stays text.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tagalong_messages::{Digits, Message, grouped, message};
use tagalong_study::Capability;
use tagalong_study::quality::final_check::{CheckState, TriedCheck};
use tagalong_study::quality::{Confusion, Evidence, Interval, Quality};
use tagalong_study::review::Flow;

use super::facts::Facts;
use super::figures::{at_least, ends, percent, range, ratio};
use super::methods;
use crate::chart::{Measure, Prisma};
use crate::projects::project_name;

pub(super) fn say(message: Message) -> String {
    message.in_words(Digits::Grouped)
}

fn heading_row(headings: impl IntoIterator<Item = Message>) -> Markup {
    html! { thead { tr { @for heading in headings { th { (say(heading)) } } } } }
}

pub(super) fn of(facts: &Facts<'_>, results: &Markup) -> Markup {
    let (name, [first, last]) = (project_name(facts.study.project().path()), &facts.dates);
    let dates = if first == last {
        Message::verbatim(first)
    } else {
        message!("report-range", low = first, high = last)
    };
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (say(message!("report-title", name))) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { bdi { (name) } }
                @if facts.study.questions().len() > 1 { p { bdi { (facts.study.question_name()) } } }
                p.note { (say(message!("report-dates", dates))) }
                @let [lead, rest] = lead(facts);
                p.lead { strong { (say(lead)) } (say(rest)) @if let Some(scope) = methods::new_rows(facts) { " " (say(scope)) } }
                (results)
                @if let Some(flow @ Flow { doubts, conflicts, .. }) = &facts.flow {
                    h2 { (say(message!("report-flow"))) }
                    (PreEscaped(Prisma::of(flow).svg))
                    @if doubts + conflicts > 0 { p.note { (say(message!("report-flow-open", doubts, conflicts))) } }
                }
                h2 { (say(message!("report-methods"))) }
                blockquote { (say(methods::paragraph(facts))) }
                h2 { (say(message!("report-corpus"))) }
                (summary(facts))
                h2 { (say(message!("report-classes"))) }
                (class_table(facts))
                h2 { (say(message!("report-progress"))) }
                (PreEscaped(&facts.curve))
                @match (facts.curve_shows, &facts.quality) {
                    (Measure::Estimate, Quality::Checked { .. }) => p.note { (say(message!("report-curve-checked"))) },
                    (Measure::Estimate | Measure::AccuracyPlus, _) => p.note { (say(message!("report-curve"))) },
                    _ => {}
                }
                @if facts.question.task().allows(Capability::FinalCheck) {
                    h2 { (say(message!("report-checks"))) }
                    (check_table(&facts.checks))
                    (score_table(facts))
                }
            }
        }
    }
}

/// The headline, and what qualifies it.
fn lead(facts: &Facts<'_>) -> [Message; 2] {
    let target = facts.question.target;
    match facts.quality {
        Quality::Checked { value, low, high, confidence, met, .. } => {
            let (range, value) = (range(Interval { value, low, high }), percent(value));
            let verdict =
                if met { message!("lead-met", target) } else { message!("lead-not-met", target) };
            [
                if low < 1.0 {
                    message!("lead-about", value)
                } else {
                    message!("lead-exactly", value)
                },
                Message::paragraph([message!("lead-checked", confidence, range), verdict]),
            ]
        }
        Quality::Search(search) => {
            let recall = match search.recall_at_least {
                Some(recall) => message!("lead-recall", recall = at_least(recall)),
                None => message!("lead-no-recall"),
            };
            let test = if search.stop {
                message!("lead-passed", target)
            } else {
                message!("lead-not-passed", target)
            };
            [
                message!("lead-found", found = search.found, read = search.read),
                Message::paragraph(
                    [recall, test].into_iter().filter(|_| facts.question.full_text.is_none()),
                ),
            ]
        }
        Quality::Measured { value: Some(value), answered, texts } => [
            message!("lead-exactly", value = percent(value)),
            message!("lead-measured", answered, others = texts - answered),
        ],
        _ if facts.tally.unread() == 0 => {
            [message!("lead-no-machine"), message!("lead-nothing-to-check")]
        }
        Quality::Estimated { value, low, high, .. } => {
            let (value, [low, high]) = (percent(value), ends(low, high));
            [message!("lead-about", value), message!("lead-estimated", low, high)]
        }
        Quality::Checking { .. } => [message!("lead-no-figure"), message!("lead-checking")],
        Quality::Undecided { .. } => [message!("lead-no-figure"), message!("lead-undecided")],
        _ => [message!("lead-no-figure"), message!("lead-too-few-checks")],
    }
}

fn summary(facts: &Facts<'_>) -> Markup {
    let (Facts { question, tally, .. }, pool) = (facts, facts.question.pool());
    let classifies = question.task().allows(Capability::Classifying);
    let sources = [
        (message!("report-by-person"), tally.human),
        (message!("report-imported"), tally.imported),
        (message!("report-copies"), tally.duplicate),
        (message!("report-in-bulk"), tally.bulk),
        (message!("report-by-machine"), tally.machine),
        (
            if classifies {
                message!("report-unlabelled")
            } else {
                message!("report-not-screened")
            },
            tally.none,
        ),
    ];
    let size = message!(
        "report-size-of",
        rows = pool.rows(),
        texts = pool.rows_with_text(),
        distinct = pool.documents()
    );
    let item = |title, text| html! { dt { (say(title)) } dd { (say(text)) } };
    html! {
        dl {
            dt { (say(message!("report-files"))) } dd { bdi { (facts.files.join(", ")) } }
            dt { (say(message!("report-text-columns"))) } dd { bdi { (facts.study.text_columns().join(", ")) } }
            @if !question.also_columns.is_empty() {
                dt { (say(message!("report-also-columns"))) } dd { bdi { (facts.study.also_columns().join(", ")) } }
            }
            (item(message!("report-size"), size))
            @for (title, rows) in sources.into_iter().filter(|&(_, rows)| rows > 0) {
                (item(title, message!("report-rows", rows)))
            }
            (item(message!("report-representation"), facts.representation.clone()))
            @if classifies {
                (item(message!("report-classifier"), facts.classifier.clone()))
            }
            @if let Some(strategy) = facts.strategy.clone().filter(|_| classifies) {
                (item(message!("report-strategy"), strategy))
            }
            (item(message!("report-seed"), Message::verbatim(question.schedule.seed())))
        }
    }
}

fn class_table(facts: &Facts<'_>) -> Markup {
    let (given, check) = (facts.question.labelled_by_class(), facts.current_check());
    let mut headings = vec![
        message!("report-class"),
        message!("report-labels-given"),
        message!("report-rows-exported"),
    ];
    if let Some((check, _)) = check {
        headings.extend([
            message!("report-true-share"),
            message!("report-level", confidence = check.confidence),
        ]);
    }
    html! {
        table {
            (heading_row(headings))
            tbody { @for (index, class) in facts.question.book().classes().iter().enumerate() { tr {
                th { bdi { (class.name) } @if !class.definition.is_empty() { p.note { bdi { (class.definition) } } } }
                td { (grouped(given[index])) } td { (grouped(facts.tally.by_class[index].1)) }
                @if let Some((_, share)) = check.map(|(_, result)| result.shares[index]) {
                    td { (percent(share.value)) } td { (say(range(share))) }
                }
            } } }
        }
        @if check.is_some() { p.note { (say(message!("report-true-share-note"))) } }
    }
}

fn check_table(checks: &[TriedCheck]) -> Markup {
    let state = |check: &TriedCheck| match check.state {
        CheckState::Running => message!("report-check-running"),
        CheckState::Current => message!("report-check-current"),
        CheckState::OutOfDate => message!("report-check-out-of-date"),
        CheckState::Unfinished => message!("report-check-unfinished"),
    };
    let headings = [
        message!("report-check"),
        message!("report-check-state"),
        message!("report-check-rows"),
        message!("report-check-wrong"),
        message!("report-check-right"),
        message!("report-check-interval"),
    ];
    html! {
        @if checks.is_empty() { p { (say(message!("report-no-checks"))) } } @else {
            table {
                (heading_row(headings))
                tbody { @for check in checks { tr {
                    th { (check.number) ", " (check.date) } td { (say(state(check))) } td { (grouped(check.rows)) }
                    @if let Some(result) = &check.result {
                        td { (say(message!("report-wrong", wrong = result.wrong, undecided = result.undecided))) }
                        td { (percent(result.accuracy_plus.value)) }
                        td { (say(message!("report-range-at", range = range(result.accuracy_plus), confidence = check.confidence))) }
                    } @else { td colspan="3" { (say(message!("report-check-no-figure"))) } }
                } } }
            }
            p.note { (say(message!("report-checks-note"))) }
        }
    }
}

fn score_table(facts: &Facts<'_>) -> Markup {
    let best = Confusion::all(facts.question).into_iter().next();
    html! {
        @if let Some(table) = best.filter(|table| table.evidence != Evidence::AllLabels) {
            h2 { (say(message!("report-scores"))) }
            table {
                (heading_row([message!("report-class"), message!("report-precision"), message!("report-recall")]))
                tbody { @for (class, score) in facts.question.book().classes().iter().zip(&table.classes) { tr {
                    th { bdi { (class.name) } }
                    td { (say(ratio(score.agreed, score.predicted))) } td { (say(ratio(score.agreed, score.given))) }
                } } }
            }
            p.note { (say(table.note)) }
        }
    }
}
