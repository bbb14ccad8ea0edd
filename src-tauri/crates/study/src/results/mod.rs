//! The finding: each class's share of the rows, overall and in groups.

mod columns;
mod dates;
mod grouping;

use serde::{Deserialize, Serialize};
use tagalong_corpus::Mask;
use tagalong_ids::ClassId;
use tagalong_learn::{Label, Shares, differences};
use ts_rs::TS;

pub use columns::{ColumnOffers, Values};
pub use dates::Period;
pub use grouping::{By, Grouping};

use crate::Codebook;
use crate::quality::Interval;

const FEWEST_IN_TREND: usize = 30;

/// The tables that the person hands in, beside the overall one. Saved as JSON, so its fields are part
/// of the file format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Tables {
    pub breakdowns: Vec<By>,
    /// The column of weights.
    pub weight: Option<usize>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ResultTable")]
pub struct Table {
    /// What the groups are, if there are any.
    pub title: Option<String>,
    /// The rows with text, of which the shares are.
    pub rows: usize,
    pub groups: Vec<Group>,
    /// The largest first, and each heading before its classes.
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ResultGroup")]
pub struct Group {
    /// Empty for the rows that have no value.
    pub name: String,
    pub rows: usize,
    /// If it is a week or the like, its place in time.
    pub place: Option<i32>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ResultLine")]
pub struct Line {
    pub name: String,
    /// A heading has neither.
    pub class: Option<ClassId>,
    pub code: Option<u32>,
    pub colour: u8,
    /// Whether it is a class under a heading.
    pub nested: bool,
    /// There is no figure while too little is known of the unread rows.
    pub overall: Option<Interval>,
    pub cells: Vec<Option<Figure>>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[ts(rename = "ResultFigure")]
pub struct Figure {
    pub share: Interval,
    /// From the other groups together.
    pub difference: Option<Difference>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Difference {
    Higher,
    Lower,
}

impl Table {
    /// Its groups may be named after people.
    pub fn masked(mut self, mask: &Mask) -> Self {
        self.groups.iter_mut().for_each(|group| group.name = mask.apply(&group.name).into());
        self
    }

    pub fn new(
        shares: &Shares,
        book: &Codebook,
        grouping: Option<&Grouping>,
        weights: Option<&[f64]>,
    ) -> Self {
        let headings = book.headings();
        let sets = Vec::from_iter(headings.iter().map(|&(_, classes)| classes));
        let all = shares.table(None, weights, &sets).remove(0);
        let (mut groups, mut columns) = (Vec::new(), Vec::<Vec<_>>::new());
        if let Some(grouping) = grouping {
            let mut tables = Vec::new();
            grouping.each_partition(|groups, shown| {
                tables.push((shares.table(Some(groups), weights, &sets), shown))
            });
            let shown =
                tables.iter().flat_map(|(table, shown)| shown.clone().map(move |at| (table, at)));
            let shown = Vec::from_iter(
                shown.zip(grouping.names()).filter(|((table, at), _)| table[*at].rows > 0),
            );
            // Of two groups, each differs from the other.
            let tests = all.cells.len()
                * if tables.len() == 1 && shown.len() == 2 { 1 } else { shown.len() };
            for ((table, at), (name, place)) in shown {
                let figure = |(cell, difference): (&tagalong_learn::Cell, Option<_>)| Figure {
                    share: cell.share.into(),
                    difference: difference.map(|difference| match difference {
                        tagalong_learn::Difference::Higher => Difference::Higher,
                        tagalong_learn::Difference::Lower => Difference::Lower,
                    }),
                };
                groups.push(Group { name: name.clone(), rows: table[at].rows, place: *place });
                columns.push(
                    table[at].cells.iter().zip(differences(table, at, tests)).map(figure).collect(),
                );
            }
        }

        let line = |cell: usize, nested| {
            let (class, heading) = (book.classes().get(cell), || &headings[cell - book.count()]);
            let first = || &book.classes()[heading().1.classes().next().unwrap_or(0)];
            Line {
                name: class.map_or_else(|| heading().0.into(), |class| class.name.clone()),
                class: class.map(|class| class.id),
                code: class.map(|class| class.code()),
                colour: class.unwrap_or_else(first).colour,
                nested,
                overall: all.cells.get(cell).map(|cell| cell.share.into()),
                cells: columns.iter().map(|column| column.get(cell).copied()).collect(),
            }
        };
        let largest_first = |mut cells: Vec<usize>| {
            let size = |cell: &usize| all.cells.get(*cell).map_or(0.0, |cell| cell.share.value);
            cells.sort_by(|a, b| size(b).total_cmp(&size(a)));
            cells
        };
        let nested = Label::union(sets.iter().copied());
        let tops = (0..book.count() + sets.len()).filter(|&cell| !nested.contains(cell));
        let lines = largest_first(tops.collect()).into_iter().flat_map(|cell| {
            let under =
                cell.checked_sub(book.count()).map_or(Label::EMPTY, |heading| sets[heading]);
            let under =
                largest_first(under.classes().collect()).into_iter().map(|class| line(class, true));
            std::iter::once(line(cell, false)).chain(under)
        });
        Self {
            title: grouping.map(|one| one.title.clone()),
            rows: all.rows,
            groups,
            lines: lines.collect(),
        }
    }

    /// Half the width of the widest overall interval.
    pub fn margin(&self) -> Option<f64> {
        let margin = |line: &Line| line.overall.map(|one| (one.high - one.low) / 2.0);
        self.lines.iter().filter_map(margin).reduce(f64::max)
    }

    pub fn is_trend(&self) -> bool {
        self.trend().len() > 1
    }

    /// The places of the periods that a trend is drawn through. Those at either end that have only a
    /// few rows are left to the table, since their swings would dwarf the rest.
    pub fn trend(&self) -> std::ops::Range<usize> {
        let periods = &self.groups[..self.groups.partition_point(|group| group.place.is_some())];
        let is_large = |group: &Group| group.rows >= FEWEST_IN_TREND;
        match periods.iter().position(is_large).zip(periods.iter().rposition(is_large)) {
            Some((first, last)) if first < last => first..last + 1,
            _ => 0..periods.len(),
        }
    }
}
