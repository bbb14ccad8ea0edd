//! A project for a colleague. It is made from nothing, not copied, so it holds only the columns
//! chosen: no notes, no log and no paths.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use tagalong_project::{
    Aids, Class, ClassId, Columns, Draft, Errand, Goal, NewProject, NewRow, Source,
};
use ts_rs::TS;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::indexed::{IndexedLedger, IndexedPool};
use crate::labelling::chunks;
use crate::progress::step;
use crate::{Error, Home, Labelling, Method, MethodChoice, Stage, Watcher};

#[derive(Debug, Clone, Deserialize, TS)]
pub struct Sharing {
    colleague: String,
    /// Those besides the text, counted from 0.
    columns: Vec<usize>,
    rows: SharedRows,
}

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SharedRows {
    /// Every row, with the labels so far.
    Copy,
    /// A blind sample of the labelled documents, or of all.
    Sample { count: usize, labelled: bool },
}

/// A row of the project, its document's number in the parcel, and its label there.
type Packed = (usize, Option<u32>, Option<Vec<ClassId>>);

pub(crate) struct Parcel {
    errand: Errand,
    seed: u64,
    method: Method,
    goal: Goal,
    classes: Vec<Class>,
    aids: Aids,
    /// The project's columns that go, and what they are in the parcel.
    kept: Vec<usize>,
    columns: Columns,
    rows: Vec<Packed>,
}

impl Parcel {
    pub fn of(labelling: &Labelling, sharing: &Sharing) -> Result<Self, Error> {
        let (pool, ledger, book) =
            (labelling.pool(), labelling.history().ledger(), labelling.book());
        let (all, colleague) = (&labelling.columns, sharing.colleague.trim());
        if colleague.is_empty() {
            return Err(Error::NamelessColleague);
        }
        let is_kept =
            |column: &usize| all.text.contains(column) || sharing.columns.contains(column);
        let kept = Vec::from_iter((0..all.names.len()).filter(is_kept));
        let places = |columns: &[usize]| -> Vec<usize> {
            columns.iter().filter_map(|column| kept.iter().position(|k| k == column)).collect()
        };
        let blind = matches!(sharing.rows, SharedRows::Sample { .. });
        let rows: Vec<Packed> = match sharing.rows {
            SharedRows::Copy => Vec::from_iter((0..pool.rows()).map(|row| {
                let label = pool.document_at(row).and_then(|document| ledger.label_at(document));
                let ids = label.map(|label| label.classes().map(ClassId::nth).collect());
                (row, pool.document_at(row).map(|document| document as u32), ids)
            })),
            SharedRows::Sample { count, labelled } => {
                let among = pool.document_ids().filter(|&d| !labelled || ledger.label(d).is_some());
                let drawn = labelling.schedule.for_colleague(among.collect(), count).into_iter();
                drawn
                    .zip(0..)
                    .map(|(d, number)| (pool.first_row(d).index(), Some(number), None))
                    .collect()
            }
        };
        if rows.is_empty() {
            return Err(Error::NothingToShare);
        }
        let renumbered =
            |(place, class): (usize, &Class)| Class { id: ClassId::nth(place), ..class.clone() };
        let words = MethodChoice { recipe: Some("words".into()), ..MethodChoice::default() };
        let (goal, aids) = (&labelling.goal, &labelling.aids);
        Ok(Self {
            errand: Errand { colleague: colleague.into(), blind },
            // Another seed gives each colleague other random checks.
            seed: xxh3_64_with_seed(colleague.as_bytes(), labelling.schedule.seed()),
            method: match labelling.method() {
                method if blind || Path::new(&method.representation).is_absolute() => {
                    Method::choose(&words)?
                }
                method => method.clone(),
            },
            goal: Goal {
                find: goal.find.filter(|_| !blind).map(ClassId::nth),
                keywords: if blind { String::new() } else { goal.keywords.clone() },
                target: goal.target,
                several: book.several,
            },
            classes: book.classes().iter().enumerate().map(renumbered).collect(),
            aids: Aids { context: places(&sharing.columns), highlight: aids.highlight.clone() },
            columns: Columns {
                names: kept.iter().map(|&column| all.names[column].clone()).collect(),
                text: places(&all.text),
            },
            kept,
            rows,
        })
    }

    /// Returns the number of rows.
    pub fn write(
        self,
        path: &Path,
        cells: impl Fn(Range<usize>) -> Result<Vec<Vec<String>>, Error>,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<usize, Error> {
        let Self { errand, seed, method, goal, classes, aids, kept, columns, rows } = &self;
        let sources =
            &[Source { path: "a colleague’s project".into(), rows: rows.len(), skipped: 0 }];
        let (coder, errand) = (&home.coder(), Some(errand));
        let new = NewProject {
            coder,
            seed: *seed,
            method,
            goal,
            aids,
            errand,
            classes,
            columns,
            sources,
        };
        let mut draft = Draft::begin(path, &new)?;
        for chunk in chunks(rows.len()) {
            step(watcher, Stage::Exporting, chunk.start, rows.len())?;
            for run in rows[chunk].chunk_by(|one, next| one.0 + 1 == next.0) {
                for (all, (_, document, label)) in
                    cells(run[0].0..run[0].0 + run.len())?.iter().zip(run)
                {
                    let cells = &Vec::from_iter(kept.iter().map(|&column| Cow::from(&all[column])));
                    let (document, label) = (*document, label.clone());
                    draft.add(NewRow { cells, kinds: "", document, answer: None, label })?;
                }
            }
        }
        draft.finish()?;
        Ok(rows.len())
    }
}
