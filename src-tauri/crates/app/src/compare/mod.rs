//! Methods run against each other on a project's own documents, with known labels in place of a
//! person. Every method gets the same seeds, and so the same starting labels.

mod figure;
mod running;
mod standings;

use serde::{Deserialize, Serialize};
use tagalong_learn::{Label, Start, area_under};
use tagalong_project::{Class, ClassId};
use ts_rs::TS;
use xxhash_rust::xxh3::xxh3_64;

pub(crate) use running::Referee;
pub(crate) use standings::Standings;

use crate::classes::Codebook;
use crate::{Error, Labelling, Method, MethodChoice};

/// More would mostly cost encoding time.
const MOST_DOCUMENTS: usize = 5000;
/// As many as the chart has colours for.
const MOST_METHODS: usize = 10;
const MOST_RUNS: usize = 10;
/// A curve needs some labels beyond the starting ones.
const LEAST_SPAN: usize = 20;

#[derive(Debug, Clone, Deserialize, TS)]
pub struct Contest {
    methods: Vec<MethodChoice>,
    runs: usize,
    /// The most labels that a run gives.
    labels: usize,
}

/// Saved in the project as JSON, so its fields are part of the file format. It keeps its own
/// copy of the answers, and so can be resumed however the project has changed since.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Comparison {
    /// Whether the answers are the person's labels, and not a column of right answers.
    own_labels: bool,
    classes: Vec<Class>,
    several: bool,
    /// A row for each document, with its classes.
    answers: Vec<(usize, Vec<ClassId>)>,
    runs: usize,
    labels: usize,
    contenders: Vec<Contender>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Contender {
    method: Method,
    /// For each run, accuracy+ against labels given, as far as it has got.
    curves: Vec<Vec<(u32, f32)>>,
    failure: Option<String>,
}

/// What a project has to compare on.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Material {
    own_labels: bool,
    documents: usize,
    /// The fewest that would do.
    needed: usize,
}

impl Material {
    pub fn of(open: &Labelling) -> Self {
        let classes = open.book().count();
        Self {
            own_labels: !open.has_answers(),
            documents: open.known().len().min(MOST_DOCUMENTS),
            needed: 2 * (Start::size(classes) + LEAST_SPAN),
        }
    }
}

impl Comparison {
    pub fn new(open: &Labelling, contest: &Contest) -> Result<Self, Error> {
        let (book, Material { own_labels, documents, needed }) = (open.book(), Material::of(open));
        let mut known = open.known();
        if open.is_search() {
            return Err(Error::NoComparison("a search ranks with a classifier of its own".into()));
        } else if documents < needed || known.iter().all(|one| one.1 == known[0].1) {
            let need = format!("it takes {needed} labelled documents, of at least two classes");
            return Err(Error::NoComparison(need));
        }
        known.sort_by_cached_key(|&(row, _)| xxh3_64(&(row as u64).to_le_bytes()));
        known.truncate(documents);
        known.sort_unstable();

        let (runs, mut contenders) = (contest.runs.clamp(1, MOST_RUNS), Vec::<Contender>::new());
        for choice in &contest.methods {
            let method = Method::choose(choice)?;
            method.check(book, &open.goal)?;
            if contenders.iter().all(|other| other.method != method) {
                contenders.push(Contender {
                    method,
                    curves: vec![Vec::new(); runs],
                    failure: None,
                });
            }
        }
        if !(1..=MOST_METHODS).contains(&contenders.len()) {
            return Err(Error::NoComparison(format!("it takes 1 to {MOST_METHODS} methods")));
        }
        Ok(Self {
            own_labels,
            classes: book.classes().into(),
            several: book.several,
            answers: known.into_iter().map(|(row, label)| (row, book.ids(label))).collect(),
            runs,
            // Beyond half of the documents, accuracy+ mostly counts the labels given.
            labels: contest.labels.clamp(needed / 2, documents / 2),
            contenders,
        })
    }

    /// Whether what was read from a file is safe to run and draw.
    pub fn fits(&self, open: &Labelling) -> bool {
        let is_rising = |curve: &Vec<(u32, f32)>| {
            curve.is_sorted_by(|a, b| a.0 < b.0)
                && curve.iter().all(|point| (0.0..=1.0).contains(&point.1))
        };
        let is_sound =
            |one: &Contender| one.curves.len() == self.runs && one.curves.iter().all(is_rising);
        self.answers.iter().all(|&(row, _)| open.document(row).is_ok())
            && (1..self.answers.len()).contains(&self.labels)
            && (1..=MOST_RUNS).contains(&self.runs)
            && (1..=MOST_METHODS).contains(&self.contenders.len())
            && self.contenders.iter().all(is_sound)
    }

    fn book_and_answers(&self) -> Result<(Codebook, Vec<Option<Label>>), Error> {
        let book = Codebook::new(self.classes.clone(), self.several)?;
        let answers = self.answers.iter().map(|(_, ids)| book.label(ids)).collect();
        Ok((book, answers))
    }

    fn is_finished(&self, curve: &[(u32, f32)]) -> bool {
        curve.last().is_some_and(|last| last.0 as usize >= self.labels)
    }

    /// The area under each of its runs, once all have finished.
    fn areas(&self, contender: &Contender) -> Option<Vec<f64>> {
        let area = |curve: &Vec<(u32, f32)>| {
            let line = Vec::from_iter(curve.iter().map(|&(x, y)| (x.into(), y.into())));
            self.is_finished(curve).then(|| area_under(&line))
        };
        contender.curves.iter().map(area).collect()
    }
}
