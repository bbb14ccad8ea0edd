//! A dataset whose rows are the passages of longer documents, in order.

use serde::Serialize;
use tagalong_corpus::{SPEAKER, position};
use tagalong_ids::RowId;
use ts_rs::TS;

use crate::text::excerpt;
use crate::{Dataset, Error, Study};

/// The passages shown before one and after it, and the characters shown of each.
const IN_SIGHT: [usize; 2] = [2, 1];
const LONGEST: usize = 500;

/// The columns that say where each is.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Places {
    pub document: usize,
    passage: usize,
    paragraph: Option<usize>,
    speaker: Option<usize>,
}

impl Places {
    pub fn of(dataset: &Dataset) -> Option<Self> {
        let (names, find) =
            (dataset.intake().passages.as_ref()?, |name| position(dataset.columns(), name));
        Some(Self {
            document: find(&names.document)?,
            passage: find(&names.passage)?,
            paragraph: find(&names.paragraph),
            speaker: find(SPEAKER),
        })
    }

    /// Two files can have one name, so a document also ends where the counting starts again.
    pub fn are_of_one_document(self, earlier: &[String], later: &[String]) -> bool {
        let place = |cells: &[String]| cells[self.passage].parse::<usize>().ok();
        earlier[self.document] == later[self.document]
            && place(earlier).zip(place(later)).is_some_and(|(earlier, later)| earlier < later)
    }

    pub fn are_of_one_paragraph(self, earlier: &[String], later: &[String]) -> bool {
        self.paragraph.is_some_and(|at| earlier[at] == later[at])
            && self.speaker(earlier) == self.speaker(later)
    }

    pub fn speaker(self, cells: &[String]) -> &str {
        self.speaker.map_or("", |at| cells[at].trim())
    }
}

/// A passage in its document.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Surroundings {
    document: String,
    place: String,
    speaker: String,
    /// In order. They include those of speakers who are left out.
    pub before: Vec<Neighbour>,
    pub after: Vec<Neighbour>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Neighbour {
    pub speaker: String,
    pub text: String,
}

impl Surroundings {
    /// `None` unless the rows are passages.
    pub fn of(study: &Study, row: RowId) -> Result<Option<Self>, Error> {
        let dataset = study.dataset();
        let Some(places) = Places::of(dataset) else { return Ok(None) };
        let own = dataset.row(row)?.values;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let near = row.index().saturating_sub(IN_SIGHT[0])
            ..dataset.rows().min(row.index() + 1 + IN_SIGHT[1]);
        for other in near.map(RowId::at) {
            let cells = dataset.row(other)?.values;
            let (text, speaker) =
                (study.question().text.text(&cells), places.speaker(&cells).into());
            if other < row && places.are_of_one_document(&cells, &own) {
                before.push(Neighbour { speaker, text: ending(&text) });
            } else if other > row && places.are_of_one_document(&own, &cells) {
                after.push(Neighbour { speaker, text: excerpt(&text, LONGEST) });
            }
        }
        let (document, place) = (own[places.document].clone(), own[places.passage].clone());
        Ok(Some(Self { document, place, speaker: places.speaker(&own).into(), before, after }))
    }
}

/// What leads up to a passage is the end of the one before.
fn ending(text: &str) -> String {
    match text.char_indices().nth_back(LONGEST) {
        Some((start, _)) => format!("…{}", text[start..].trim_start()),
        None => text.into(),
    }
}
