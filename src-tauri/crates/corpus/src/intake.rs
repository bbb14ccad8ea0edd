//! What is done to a table before a project takes it in: columns are left out, and long texts are
//! split so that each passage is a row. Projects save these types as JSON, to treat later files alike.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::columns::{position, result_columns};
use crate::passages::{self, Passage};
use crate::read::grid::{Grid, Records};
use crate::read::name;
use crate::{Cleaning, Error, FileKind, Kind, Part, Table, TypedRow, Unit};

/// The column that says who speaks a passage, whether the file has it or a split makes it.
pub const SPEAKER: &str = "speaker";
/// Beside a column of speakers, one of these says which conversation each row is a turn of.
const CONVERSATIONS: [&str; 8] = [
    "document",
    "transcript",
    "interview",
    "conversation",
    "dialogue",
    "session",
    "meeting",
    "file",
];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Intake {
    /// The names of the columns that are left out.
    pub drop: Vec<String>,
    pub split: Option<Split>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Split {
    pub unit: Unit,
    /// The one that has the text.
    pub column: String,
    /// It comes first, since a quoted reply is not known for one once it is in pieces.
    pub cleaning: Cleaning,
}

/// The names of the columns that say where each passage is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassageColumns {
    pub document: String,
    /// Its place in the document, from 1.
    pub passage: String,
    /// Only sentences have this one.
    pub paragraph: String,
    time: String,
}

impl PassageColumns {
    fn beside(columns: &[String]) -> Self {
        let free = |own: &str| {
            let is_taken = position(columns, own).is_some();
            if is_taken { result_columns(columns, "passage", &[own]).remove(0) } else { own.into() }
        };
        let [document, passage, paragraph, time] =
            ["document", "passage", "paragraph", "time"].map(free);
        Self { document, passage, paragraph, time }
    }
}

impl Intake {
    /// The table's workbooks and RIS records do not come along, since they hold what was left out.
    pub fn apply(&self, table: Table) -> Result<Table, Error> {
        if *self == Self::default() {
            return Ok(table);
        }
        let dropped = self.drop.iter().map(|name| table.column(name));
        let dropped = dropped.collect::<Result<Vec<_>, _>>()?;
        let text = self.split.as_ref().map(|split| table.column(&split.column)).transpose()?;
        let kept = Vec::from_iter((0..table.columns().len()).filter(|at| !dropped.contains(at)));
        if kept.is_empty() || text.is_some_and(|text| dropped.contains(&text)) {
            return Err(Error::TextIsDropped);
        }
        let reshaping = Reshaping {
            table: &table,
            kept,
            split: self.split.as_ref().zip(text),
            names: PassageColumns::beside(table.columns()),
        };
        let mut rows = table.typed_rows();
        let grids = table
            .parts()
            .iter()
            .map(|part| reshaping.grid(part, Vec::from_iter(rows.by_ref().take(part.rows()))));
        let grids = grids.collect::<Result<Vec<_>, _>>()?;
        let has_speakers = grids.iter().any(|grid| position(&grid.columns, SPEAKER).is_some());
        if self.split.as_ref().is_some_and(|split| split.unit == Unit::Turn) && !has_speakers {
            return Err(Error::NoSpeakers);
        }
        let names = self.split.as_ref().map(|_| reshaping.names);
        drop(rows);
        table.reshaped(grids, self.clone(), names)
    }
}

struct Reshaping<'a> {
    table: &'a Table,
    kept: Vec<usize>,
    /// With the index of its column.
    split: Option<(&'a Split, usize)>,
    names: PassageColumns,
}

impl Reshaping<'_> {
    fn grid(&self, part: &Part, mut rows: Vec<TypedRow<'_>>) -> Result<Grid, Error> {
        let file = &name(&part.path);
        let mut records = Records::new(file);
        let Some((split, text)) = self.split else {
            for row in &rows {
                records.begin()?;
                self.add_cells(&mut records, row, None)?;
            }
            return Ok(records.finish());
        };
        // Plain text was read with a row for each line or paragraph, and is one document.
        if part.layout.format == FileKind::PlainText {
            let whole = Vec::from_iter(rows.iter().map(|row| &*row.cells[text])).join("\n");
            rows.truncate(1);
            rows.iter_mut().for_each(|row| row.cells[text] = whole.clone().into());
        }
        let (documents, mut place) = (self.documents(file, &rows), 0);
        for (index, row) in rows.iter().enumerate() {
            let is_first = index == 0 || documents[index - 1] != documents[index];
            place = if is_first { 0 } else { place };
            for passage in self.passages(row, split, text) {
                place += 1;
                records.begin()?;
                records.add(&self.names.document, documents[index].clone(), Kind::Text)?;
                records.add(&self.names.passage, place.to_string(), Kind::Number)?;
                self.add_place(&mut records, &passage, split.unit)?;
                self.add_cells(&mut records, row, Some((text, &passage.text)))?;
            }
        }
        Ok(records.finish())
    }

    fn column(&self, name: &str) -> Option<usize> {
        position(self.table.columns(), name).filter(|column| self.kept.contains(column))
    }

    /// The name of each row's document.
    fn documents(&self, file: &str, rows: &[TypedRow<'_>]) -> Vec<String> {
        if self.column(SPEAKER).is_some() {
            let conversation = CONVERSATIONS.iter().find_map(|name| self.column(name));
            let of =
                |row: &TypedRow<'_>| conversation.map_or(file, |at| row.cells[at].trim()).into();
            return rows.iter().map(of).collect();
        }
        // A file's name may be the very thing that was left out.
        let is_unnamed = position(self.table.columns(), "file") != self.column("file");
        let own = |row: &TypedRow<'_>| {
            let cell = self.column("file").map(|at| row.cells[at].trim().to_owned());
            cell.filter(|name| !name.is_empty()).unwrap_or_else(|| file.into())
        };
        let files = Vec::from_iter(rows.iter().map(own));
        let numbered =
            |(row, (name, number)): (&TypedRow<'_>, (&String, Option<usize>))| match number {
                _ if is_unnamed => (row.origin.row + 1).to_string(),
                Some(number) => format!("{name} {number}"),
                None => name.clone(),
            };
        let runs = files.chunk_by(|a, b| a == b);
        let runs =
            runs.flat_map(|run| run.iter().zip((1..).map(|at| (run.len() > 1).then_some(at))));
        rows.iter().zip(runs).map(numbered).collect()
    }

    /// A row without text stays, as one passage without any.
    fn passages(&self, row: &TypedRow<'_>, split: &Split, text: usize) -> Vec<Passage> {
        let cleaned = split.cleaning.apply(&row.cells[text]);
        let speaker = self.column(SPEAKER).map_or("", |at| row.cells[at].trim());
        let mut all = match split.unit {
            Unit::Turn if !speaker.is_empty() => Vec::new(),
            unit => passages::split(&cleaned, unit),
        };
        if all.is_empty() {
            all.push(Passage { text: cleaned.trim().into(), paragraph: 1, ..Passage::default() });
        }
        all.iter_mut()
            .filter(|one| one.speaker.is_empty())
            .for_each(|one| one.speaker = speaker.into());
        all
    }

    fn add_place(
        &self,
        records: &mut Records<'_>,
        passage: &Passage,
        unit: Unit,
    ) -> Result<(), Error> {
        if unit == Unit::Sentence {
            records.add(&self.names.paragraph, passage.paragraph.to_string(), Kind::Number)?;
        }
        let speaker = self.column(SPEAKER).map_or(SPEAKER, |at| &self.table.columns()[at]);
        let said = [(speaker, &passage.speaker), (&*self.names.time, &passage.time)];
        let mut known = said.into_iter().filter(|(_, cell)| !cell.is_empty());
        known.try_for_each(|(name, cell)| records.add(name, cell.clone(), Kind::Text))
    }

    /// A passage takes the place of the cell that it came from, and has its own speaker.
    fn add_cells(
        &self,
        records: &mut Records<'_>,
        row: &TypedRow<'_>,
        passage: Option<(usize, &str)>,
    ) -> Result<(), Error> {
        let speaker = passage.and(self.column(SPEAKER));
        for &column in self.kept.iter().filter(|&&column| Some(column) != speaker) {
            let (cell, kind) = match passage.filter(|&(text, _)| text == column) {
                Some((_, passage)) => (passage, Kind::Text),
                None => (&*row.cells[column], row.kinds.get(column).copied().unwrap_or_default()),
            };
            records.add(&self.table.columns()[column], cell.into(), kind)?;
        }
        Ok(())
    }
}
