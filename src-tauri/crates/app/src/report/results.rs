//! The report's tables of results, with their charts and the quotations.

use maud::{Markup, PreEscaped, html};
use tagalong_messages::{grouped, message};
use tagalong_study::quality::Interval;
use tagalong_study::results::{Line, Table};

use super::figures::{percent, range};
use super::findings::{Findings, group_name, mark};
use super::page::say;
use crate::Error;
use crate::chart::{Frame, draw_results, title};

/// Nothing, while there are no figures.
pub(super) fn section(Findings { tables, quotations, method }: &Findings) -> Result<Markup, Error> {
    let tables = if tables[0].margin().is_some() { &tables[..] } else { &[] };
    let charts = tables
        .iter()
        .map(|table| draw_results(table, None, &Frame::PAPER))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(html! {
        @for (one, chart) in tables.iter().zip(charts) {
            h2 { bdi { (say(title(one))) } }
            (PreEscaped(chart))
            div.wide { (table(one)) }
        }
        @if !tables.is_empty() { p.note { (say(method.clone())) } }
        @if !quotations.is_empty() {
            h2 { (say(message!("results-quotations"))) }
            @for one in quotations {
                figure { q dir="auto" { (one.text) } figcaption.note { (say(message!("results-quoted", label = one.label, row = one.row))) } }
            }
        }
    })
}

fn table(table: &Table) -> Markup {
    let figure = |share: Option<Interval>, mark: &str| {
        html! { td { @if let Some(share) = share {
            (percent(share.value)) (mark) @if share.low < share.high { p.note { (say(range(share))) } }
        } @else { "–" } } }
    };
    let base = |name: String, rows| html! { th { bdi { (name) } br; (grouped(rows)) } };
    let kind = |line: &Line| {
        if line.nested {
            "nested"
        } else if line.class.is_none() {
            "heading"
        } else {
            ""
        }
    };
    html! {
        table {
            thead { tr {
                th { (say(message!("report-class"))) br; (say(message!("results-base"))) }
                (base(say(message!("results-all")), table.rows))
                @for group in &table.groups { (base(group_name(group), group.rows)) }
            } }
            tbody { @for line in &table.lines { tr class=(kind(line)) {
                th { bdi { (line.name) } }
                (figure(line.overall, ""))
                @for cell in &line.cells { (figure(cell.map(|cell| cell.share), mark(cell.and_then(|cell| cell.difference)))) }
            } } }
        }
    }
}
