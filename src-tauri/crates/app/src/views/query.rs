//! Which rows the Documents screen lists, and in what order.

use std::cmp::Reverse;

use serde::Deserialize;
use tagalong_corpus::fold;
use tagalong_ids::{ClassId, RowId};
use tagalong_study::Study;
use tagalong_study::labels::{Labelled, Labels, Source};
use tagalong_study::results::By;
use ts_rs::TS;

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
pub struct Query {
    pub(crate) words: String,
    class: Option<ClassId>,
    /// Keeps the rows that have any class under it.
    heading: Option<String>,
    /// Keeps the rows of one group.
    pub(crate) within: Option<(By, String)>,
    kind: RowKind,
    /// Keeps the machine's labels from this confidence up to, but not including, that.
    confidence: Option<(f32, f32)>,
    order: RowOrder,
    /// The rows are put in order of likeness to this one instead.
    pub(crate) like: Option<RowId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RowKind {
    #[default]
    Any,
    Unlabelled,
    Parked,
    Noted,
    Starred,
    #[serde(untagged)]
    From(Source),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RowOrder {
    #[default]
    File,
    Class,
    LeastSure,
    MostSure,
    Latest,
}

impl Query {
    /// Whether being in its list would tell what a row's label is.
    pub(crate) fn tells_label(&self) -> bool {
        self.class.is_some() || self.heading.is_some() || self.confidence.is_some()
    }

    /// Whether a row passes every filter but the words and the group.
    pub(crate) fn keeps(&self, row: RowId, labels: &Labels<'_>, study: &Study) -> bool {
        let has = |is_so: &dyn Fn(Labelled) -> bool| labels.despite_checks(row).is_some_and(is_so);
        let classes = labels.question.book().classes();
        let is_kind = match self.kind {
            RowKind::Any => true,
            RowKind::Unlabelled => labels.despite_checks(row).is_none(),
            RowKind::Parked => labels.question.ledger().is_parked(row),
            RowKind::Noted => study.notes(row).is_some(),
            RowKind::Starred => study.is_starred(row),
            RowKind::From(source) => has(&|own| own.source == source),
        };
        is_kind
            && self
                .class
                .is_none_or(|class| has(&|own| own.label.classes().any(|c| classes[c].id == class)))
            && self.heading.as_deref().map(fold).is_none_or(|heading| {
                has(&|own| own.label.classes().any(|c| fold(&classes[c].heading) == heading))
            })
            && self.confidence.is_none_or(|(least, most)| {
                has(&|own| own.confidence.is_some_and(|sure| (least..most).contains(&sure)))
            })
    }

    /// Rows that have nothing to be sorted by come last, and ties stay in the file's order.
    pub(crate) fn sort(&self, rows: &mut Vec<RowId>, labels: &Labels<'_>) {
        // In a search, the machine is "sure" of the rows that it ranks first.
        let sureness =
            |row| labels.of(row).and_then(|own| own.confidence).or_else(|| labels.relevance(row));
        match self.order {
            RowOrder::File => {}
            RowOrder::Class => rows.sort_by_cached_key(|&row| {
                let label = labels.of(row).map(|own| own.label);
                (label.is_none(), label)
            }),
            RowOrder::Latest => {
                rows.sort_by_cached_key(|row| {
                    Reverse(labels.question.given(*row).map(|given| given.event))
                });
            }
            RowOrder::LeastSure | RowOrder::MostSure => {
                let sign = if self.order == RowOrder::LeastSure { -1.0 } else { 1.0 };
                let values = rows.iter().map(|&row| sureness(row).map_or(f32::MIN, |s| sign * s));
                *rows = highest_first(rows, values);
            }
        }
    }
}

pub(crate) fn highest_first(rows: &[RowId], values: impl Iterator<Item = f32>) -> Vec<RowId> {
    let mut keyed = Vec::from_iter(values.zip(rows));
    keyed.sort_by(|a, b| b.0.total_cmp(&a.0));
    keyed.into_iter().map(|(_, &row)| row).collect()
}
