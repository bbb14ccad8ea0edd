//! Finds room for the new columns: the first that are free to the right of the table.

use std::io;

use tagalong_messages::{Message, message};

use super::super::package::{
    Element, LAST_COLUMN, LAST_ROW, Package, Piece, Range, Sheet, letters, malformed,
};
use super::cells::{self, Numbering};
use crate::{Added, Placement};

pub(super) struct Site<'a> {
    pub placement: &'a Placement,
    pub added: &'a [Added],
    /// Where the new cells go, with their names.
    pub range: Range,
    /// The row of those names.
    pub names: u32,
    /// The last column that has something in the table's rows.
    pub edge: u32,
    /// That of the sheet's own autofilter.
    pub filter: Option<Range>,
}

impl<'a> Site<'a> {
    pub fn find(
        package: &mut Package<'_>,
        sheet: &Sheet,
        placement: &'a Placement,
        added: &'a [Added],
    ) -> io::Result<Self> {
        let (&first, &last) =
            placement.rows.first().zip(placement.rows.last()).ok_or_else(malformed)?;
        let &right = placement.columns.iter().flatten().max().ok_or_else(malformed)?;
        // A row cannot be put in at the top, since every reference to the sheet would be off by one.
        let names = placement.header.or(first.checked_sub(1)).unwrap_or(last.saturating_add(2));
        let rows = Range { top: names.min(first), bottom: names.max(last), left: 0, right };

        let mut survey = Survey { rows, taken: Vec::new(), edge: 0, filter: None };
        survey.taken.resize(LAST_COLUMN as usize + 1, false);
        survey.sheet(package, sheet)?;
        for table in package.related(&sheet.part, "table")? {
            survey.take(&package.root(&table)?);
        }
        // One more is left free, so that a note further right does not become part of the table.
        let count = added.len() as u32;
        let is_free =
            |&left: &u32| !survey.taken[left as usize..].iter().take(added.len() + 1).any(|&t| t);
        let left = (right.saturating_add(1)..(LAST_COLUMN + 2).saturating_sub(count)).find(is_free);
        let left = left.filter(|_| rows.bottom <= LAST_ROW);
        let left = left.ok_or_else(|| io::Error::other(message!("workbook-is-full")))?;
        let range = Range { left, right: left + count - 1, ..rows };
        Ok(Self {
            placement,
            added,
            range,
            names,
            edge: survey.edge.min(right),
            filter: survey.filter,
        })
    }

    pub fn warning(&self) -> Option<Message> {
        let (row, column) = ((self.names + 1).to_string(), letters(self.range.left));
        let is_below = self.names == self.range.bottom && !self.added.is_empty();
        is_below.then(|| message!("workbook-names-are-below", row, column))
    }

    /// An autofilter that reaches the table's edge takes in the new columns too, or sorting would
    /// part the labels from their rows.
    pub fn widened(&self, filter: Range) -> Option<Range> {
        let reaches =
            (self.edge..self.range.right).contains(&filter.right) && filter.left <= self.edge;
        (reaches && filter.shares_rows(self.range) && !self.added.is_empty())
            .then_some(Range { right: self.range.right, ..filter })
    }
}

struct Survey {
    /// The rows that get new cells.
    rows: Range,
    /// For each column, whether something is in the way.
    taken: Vec<bool>,
    edge: u32,
    filter: Option<Range>,
}

impl Survey {
    fn sheet(&mut self, package: &mut Package<'_>, sheet: &Sheet) -> io::Result<()> {
        let mut numbering = Numbering::default();
        for piece in package.pieces(&sheet.part)? {
            let Piece::Whole(mut element) = piece? else { continue };
            if element.is("row") {
                let (row, all) = numbering.row(&mut element)?;
                for (&column, _) in all.iter().filter(|(_, cell)| cells::is_filled(cell)) {
                    self.taken[column as usize] = true;
                    if (self.rows.top..=self.rows.bottom).contains(&row) {
                        self.edge = self.edge.max(column);
                    }
                }
            } else if element.is("mergeCells") || element.is("hyperlinks") {
                element.elements().for_each(|each| self.take(each));
            } else if element.is("autoFilter") {
                self.filter = element.range("ref");
            }
        }
        Ok(())
    }

    fn take(&mut self, element: &Element) {
        if let Some(range) = element.range("ref").filter(|range| range.shares_rows(self.rows)) {
            (range.left..=range.right).for_each(|column| self.taken[column as usize] = true);
        }
    }
}
