//! The groups of rows that a table compares.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use tagalong_corpus::fold;
use tagalong_ids::{QuestionId, RowId};
use tagalong_learn::{Groups, Label};
use tagalong_messages::message;
use ts_rs::TS;

use super::columns::{Values, number};
use super::dates::{Period, dates};
use crate::labels::Labels;
use crate::task::Cardinality;
use crate::{Error, Study};

/// A table of more would be of no use to anyone.
const MOST_IN_TABLE: usize = 1000;

/// Saved as JSON, so it is part of the file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum By {
    Column {
        column: usize,
    },
    Period {
        column: usize,
        period: Period,
    },
    /// The labels of another.
    Question {
        question: QuestionId,
    },
}

pub struct Grouping {
    pub title: String,
    /// Each group's name and its place in time, in the order in which they are shown.
    names: Vec<(String, Option<i32>)>,
    members: Members,
}

/// For each row.
enum Members {
    One(Vec<u32>),
    Any(Vec<Label>),
}

impl Grouping {
    /// Numbers in their order, then words in theirs, and blanks last.
    pub fn by_value(Values { column, distinct, of_row }: &Values) -> Self {
        let keys =
            Vec::from_iter(distinct.iter().map(|value| {
                (value.is_empty(), number(value).unwrap_or(f64::INFINITY), fold(value))
            }));
        let mut order = Vec::from_iter(0..distinct.len());
        order.sort_by(|&a, &b| keys[a].partial_cmp(&keys[b]).unwrap_or(a.cmp(&b)));
        let mut places = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&value, place)| places[value] = place);
        let names = order.into_iter().map(|value| (distinct[value].clone(), None)).collect();
        Self {
            title: column.clone(),
            names,
            members: Members::One(of_row.iter().map(|&value| places[value as usize]).collect()),
        }
    }

    pub fn by_period(
        Values { column, distinct, of_row }: &Values,
        period: Period,
    ) -> Result<Self, Error> {
        let periods =
            Vec::from_iter(dates(column, distinct)?.into_iter().map(|day| Some(period.of(day?))));
        let all = Vec::from_iter(BTreeSet::from_iter(periods.iter().flatten()));
        let place = |own: &Option<_>| {
            own.as_ref().map_or(all.len(), |own| all.partition_point(|&other| other < own)) as u32
        };
        let places = Vec::from_iter(periods.iter().map(place));
        let names = all
            .iter()
            .map(|(place, name)| (name.clone(), Some(*place)))
            .chain([(String::new(), None)]);
        Ok(Self {
            title: message!("results-period", column, period).to_string(),
            names: names.collect(),
            members: Members::One(of_row.iter().map(|&value| places[value as usize]).collect()),
        })
    }

    /// By the labels that an export of another question would have.
    pub fn by_question(other: &Study) -> Result<Self, Error> {
        let (labels, book) = (Labels::exported(other)?, other.question().book());
        let (blank, rows) = (book.count(), other.question().pool().row_ids());
        let own = rows.map(|row| {
            labels
                .of(row)
                .map(|own| own.label)
                .filter(|&own| own != Label::EMPTY)
                .unwrap_or(Label::of(blank))
        });
        let members = match book.task().cardinality() {
            Cardinality::One => {
                Members::One(own.flat_map(Label::classes).map(|class| class as u32).collect())
            }
            Cardinality::Any => Members::Any(own.collect()),
        };
        let names =
            book.names().into_iter().chain([String::new()]).map(|name| (name, None)).collect();
        Ok(Self { title: other.question_name().into(), names, members })
    }

    pub fn require_few(&self) -> Result<(), Error> {
        match self.names.len() {
            ..=MOST_IN_TABLE => Ok(()),
            _ => Err(Error::TooManyGroups { column: self.title.clone(), limit: MOST_IN_TABLE }),
        }
    }

    pub fn names(&self) -> &[(String, Option<i32>)] {
        &self.names
    }

    /// Whether a row is in the group of this name, or if there is none, in any whose name holds it.
    pub fn filter(&self, name: &str) -> impl Fn(RowId) -> bool {
        let (name, names) =
            (fold(name), Vec::from_iter(self.names.iter().map(|(name, _)| fold(name))));
        let is_exact = name.is_empty() || names.contains(&name);
        let wanted = Vec::from_iter(
            names.iter().map(|own| if is_exact { *own == name } else { own.contains(&name) }),
        );
        move |row| match &self.members {
            Members::One(groups) => wanted[groups[row] as usize],
            Members::Any(labels) => labels[row].classes().any(|group| wanted[group]),
        }
    }

    /// Each comes with those of its groups that are ours. Groups that overlap have a partition each,
    /// into their own rows and the rest.
    pub(super) fn each_partition(&self, mut each: impl FnMut(Groups<'_>, Range<usize>)) {
        let count = self.names.len();
        match &self.members {
            Members::One(of_row) => each(Groups { of_row, count }, 0..count),
            Members::Any(labels) => (0..count).for_each(|group| {
                let of_row =
                    &Vec::from_iter(labels.iter().map(|label| u32::from(!label.contains(group))));
                each(Groups { of_row, count: 2 }, 0..1);
            }),
        }
    }
}
