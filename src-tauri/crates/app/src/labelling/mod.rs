//! An open project. It has no threads of its own: the command line calls it and waits (see
//! [`commands`]), and the window's session runs its rounds in the background.

mod asking;
mod checking;
mod commands;
mod curve;
mod editing;
mod growing;

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use tagalong_learn::{Ask, Label, Pool, Schedule, TrainingSet};
use tagalong_project::{Aids, ClassId, Columns, CurvePoint, Errand, EventId, Project};

pub(crate) use asking::Pile;
pub use commands::Status;
use curve::Curve;
pub(crate) use editing::ClassChange;

use crate::backups::{Backup, Backups};
use crate::classes::Codebook;
use crate::compare::Comparison;
use crate::document::text_of;
use crate::goal::Goal;
use crate::history::History;
use crate::indexed::{IndexedLedger, IndexedPool};
use crate::method::Blueprint;
use crate::outcome::{About, Outcome, Snapshot};
use crate::tuning::Record;
use crate::{Error, Home, Method};

/// Rows read in one go, so that a label never waits long for the connection.
const CHUNK: usize = 2000;

/// All the rows, in the pieces in which they are read.
pub(crate) fn chunks(rows: usize) -> impl Iterator<Item = Range<usize>> {
    (0..rows).step_by(CHUNK).map(move |top| top..rows.min(top + CHUNK))
}

pub struct Labelling {
    project: Project,
    backups: Backups,
    coder: String,
    pub(crate) columns: Columns,
    pub(crate) goal: Goal,
    /// The class of a search, and each row's right answer, as saved. They follow the classes' edits.
    sought: Option<ClassId>,
    saved_answers: Vec<Option<Vec<ClassId>>>,
    /// By row. Empty without a column of right answers.
    answers: Arc<[Option<Label>]>,
    pub(crate) aids: Aids,
    /// By row.
    pub(crate) notes: HashMap<usize, String>,
    pub(crate) errand: Option<Errand>,
    pub(crate) schedule: Arc<Schedule>,
    method: Method,
    history: History,
    curve: Curve,
    /// The last finished round, which may be behind the log.
    outcome: Option<Arc<Outcome>>,
    /// The round that a final check froze, once it has been read from the file.
    frozen: RefCell<Option<(EventId, Arc<Outcome>)>>,
    /// The row on the screen. A refit never replaces it while the person reads.
    showing: Option<Ask>,
    /// Documents that the person has asked to go through.
    revisiting: VecDeque<usize>,
    unsaved: bool,
}

impl Labelling {
    pub fn open(path: &Path, home: &Home) -> Result<Self, Error> {
        use tagalong_project::Error::{Damaged, NotAProject};
        Self::load(path, home).map_err(|error| {
            let is_damaged = matches!(error, Error::Project(Damaged { .. } | NotAProject(_)));
            match is_damaged.then(|| Backups::of(path, home).latest()).flatten() {
                Some(Backup { path, labels, .. }) => {
                    Error::Recoverable { cause: Box::new(error), backup: path, labels }
                }
                None => error,
            }
        })
    }

    fn load(path: &Path, home: &Home) -> Result<Self, Error> {
        let project = Project::open(path)?;
        let tagalong_project::Goal { find: sought, keywords, target, several } = project.goal()?;
        let book = Codebook::new(project.first_classes()?, several);
        let book = book.map_err(|_| project.damaged("its classes are not in order"))?;
        let find =
            sought.map(|id| book.place(id).ok_or_else(|| project.damaged("it looks for no class")));
        let goal = Goal { find: find.transpose()?, keywords, target };
        let keys = project.row_keys()?;
        let pool = Pool::new(keys.iter().map(|key| key.document).collect())
            .filter(|pool| pool.documents() > 0);
        let pool = pool.ok_or_else(|| project.damaged("its documents are not in order"))?;
        let has_answers = keys.iter().any(|key| key.answer.is_some() && key.document.is_some());
        let mut open = Self {
            backups: Backups::of(path, home),
            coder: home.coder(),
            columns: project.columns()?,
            saved_answers: keys.into_iter().filter(|_| has_answers).map(|key| key.answer).collect(),
            answers: Arc::default(),
            aids: project.aids()?,
            notes: project.notes()?,
            errand: project.errand()?,
            schedule: Arc::new(Schedule::for_task(
                Arc::new(pool),
                project.seed()?,
                goal.task(false),
            )),
            method: project.method()?,
            history: History::new(book),
            curve: Curve::new(project.curve()?),
            outcome: None,
            frozen: RefCell::default(),
            showing: None,
            revisiting: VecDeque::new(),
            unsaved: false,
            project,
            goal,
            sought,
        };
        open.catch_up().map_err(|error| match error {
            Error::RowsWereAdded => open.project.damaged("some of its rows are missing").into(),
            other => other,
        })?;
        if let Some(saved) = open.project.results::<About>()? {
            let showing = saved.0.showing(open.history.tip());
            open.showing = showing.filter(|ask| open.pool().document_at(ask.row.index()).is_some());
            open.outcome = Outcome::unpack(saved, &open).map(Arc::new);
        }
        Ok(open)
    }

    /// Reads what is new in the log, and brings into line whatever names a class by its place.
    fn catch_up(&mut self) -> Result<(), Error> {
        let before = self.history.book().clone();
        let caught_up = self.history.catch_up(&self.project, self.schedule.pool());
        let book = self.history.book();
        if self.answers.len() < self.saved_answers.len() || book.classes() != before.classes() {
            self.answers = self.saved_answers.iter().map(|ids| book.label(ids.as_ref()?)).collect();
            // Only a file made by other means can have lost the class that it seeks.
            self.goal.find = self.sought.map(|id| book.place(id).unwrap_or_default());
            self.outcome.take_if(|outcome| !book.extends(&outcome.book));
        }
        caught_up
    }

    pub(crate) fn book(&self) -> &Arc<Codebook> {
        self.history.book()
    }

    /// The names of the columns that make up the text.
    pub fn text_columns(&self) -> Vec<String> {
        self.columns.text.iter().map(|&column| self.columns.names[column].clone()).collect()
    }

    pub(crate) fn has_row(&self, row: usize) -> Result<(), Error> {
        let rows = self.pool().rows();
        if row < rows { Ok(()) } else { Err(Error::NoSuchRow { row: row.wrapping_add(1), rows }) }
    }

    pub(crate) fn document(&self, row: usize) -> Result<usize, Error> {
        self.has_row(row)?;
        self.pool().document_at(row).ok_or(Error::EmptyRow(row + 1))
    }

    pub(crate) fn project(&self) -> &Project {
        &self.project
    }

    pub(crate) fn pool(&self) -> &Pool {
        self.schedule.pool()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub fn is_search(&self) -> bool {
        self.goal.find.is_some()
    }

    /// The rows that have been given each class.
    pub(crate) fn given_by_class(&self) -> Vec<usize> {
        let mut rows = vec![0; self.book().count()];
        let labels = self.history.effect().given.values().map(|given| given.label);
        labels.flat_map(Label::classes).for_each(|class| rows[class] += 1);
        rows
    }

    pub(crate) fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// A row and a label for each document that has a right answer, or with no column of those,
    /// that a person has labelled.
    pub(crate) fn known(&self) -> Vec<(usize, Label)> {
        let known = |document: usize| {
            let row = self.pool().first_row_at(document);
            let given = || self.history.ledger().label_at(document);
            Some((row, self.answers.get(row).copied().unwrap_or_else(given)?))
        };
        (0..self.pool().documents()).filter_map(known).collect()
    }

    pub(crate) fn keep_comparison(&mut self, comparison: &Comparison) -> Result<(), Error> {
        Ok(self.project.set_comparison(comparison)?)
    }

    /// The lesson of the network that was last in use. One that cannot be read is only a result.
    pub(crate) fn tuning(&self) -> Option<Record> {
        self.project.tuning().ok().flatten()
    }

    pub(crate) fn keep_tuning(&mut self, record: &Record) -> Result<(), Error> {
        Ok(self.project.set_tuning(record)?)
    }

    /// The lesson that a network last trained at `labels` should have next, if it is time.
    /// There is none while a final check stands.
    pub(crate) fn lesson_due(&self, labels: usize) -> Option<TrainingSet> {
        self.method.course().filter(|_| self.history.current().is_none())?;
        TrainingSet::due(self.history.ledger(), labels)
    }

    pub(crate) fn method(&self) -> &Method {
        &self.method
    }

    pub(crate) fn blueprint(&self) -> Result<Blueprint, Error> {
        self.method.blueprint(&self.goal)
    }

    /// Another method ends a final check, which would otherwise keep the old one's labels.
    pub(crate) fn set_method(&mut self, method: Method) -> Result<(), Error> {
        if method != self.method {
            method.check(self.book(), &self.goal)?;
            self.stop_check()?;
            self.project.set_method(&method)?;
            self.method = method;
        }
        Ok(())
    }

    pub(crate) fn set_target(&mut self, target: f64) -> Result<(), Error> {
        if !(0.5..=1.0).contains(&target) {
            return Err(Error::BadTarget);
        }
        let saved = tagalong_project::Goal { target, ..self.project.goal()? };
        self.project.set_goal(&saved)?;
        self.goal.target = target;
        Ok(())
    }

    /// Whether any two labels differ.
    pub(crate) fn can_predict(&self) -> bool {
        let ledger = self.history.ledger();
        let mut labels = ledger.labelled().chain(ledger.bulk()).map(|(_, label)| label);
        labels.next().is_some_and(|first| labels.any(|label| label != first))
    }

    pub(crate) fn cells(&self, rows: Range<usize>) -> Result<Vec<Vec<String>>, Error> {
        Ok(self.project.cells(rows, self.columns.names.len())?)
    }

    /// Each row's cells, with the letters of their kinds.
    pub(crate) fn typed_cells(
        &self,
        rows: Range<usize>,
    ) -> Result<Vec<(Vec<String>, String)>, Error> {
        Ok(self.cells(rows.clone())?.into_iter().zip(self.project.kinds(rows)?).collect())
    }

    pub(crate) fn text(&self, row: usize) -> Result<String, Error> {
        Ok(text_of(&self.cells(row..row + 1)?[0], &self.columns.text))
    }

    /// The texts of the documents that first appear in these rows.
    pub(crate) fn texts(&self, rows: Range<usize>) -> Result<Vec<String>, Error> {
        let pool = self.pool();
        let is_first =
            |row| pool.document_at(row).is_some_and(|document| pool.first_row_at(document) == row);
        let firsts =
            self.cells(rows.clone())?.into_iter().zip(rows).filter(|&(_, row)| is_first(row));
        Ok(firsts.map(|(cells, _)| text_of(&cells, &self.columns.text)).collect())
    }

    fn all_texts(&self) -> Result<Vec<String>, Error> {
        let texts: Result<Vec<_>, _> =
            chunks(self.pool().rows()).map(|rows| self.texts(rows)).collect();
        Ok(texts?.into_iter().flatten().collect())
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            tip: self.history.tip(),
            ledger: self.history.ledger().clone(),
            labels: self.history.effect().given.len(),
            method: self.method.clone(),
            book: self.book().clone(),
            goal: self.goal.clone(),
            schedule: self.schedule.clone(),
            answers: self.answers.clone(),
        }
    }

    /// The last round, which may be a few labels behind.
    pub(crate) fn latest(&self) -> Option<&Outcome> {
        self.outcome.as_deref()
    }

    /// The last round, if it takes in every decision and used the present method.
    pub(crate) fn settled(&self) -> Option<&Arc<Outcome>> {
        self.outcome.as_ref().filter(|o| o.tip == self.history.tip() && o.method == self.method)
    }

    /// Takes a finished round, unless an undo or a change of method or classes has overtaken it.
    pub(crate) fn accept(&mut self, (outcome, point): (Outcome, CurvePoint)) {
        if self.history.stands(outcome.tip)
            && outcome.method == self.method
            && self.book().extends(&outcome.book)
        {
            self.curve.add(point);
            (self.outcome, self.unsaved) = (Some(Arc::new(outcome)), true);
        }
    }

    /// By number of labels, rising.
    pub(crate) fn curve(&self) -> Vec<&CurvePoint> {
        self.curve.standing(&self.history)
    }

    pub(crate) fn has_unsaved_results(&self) -> bool {
        self.unsaved
    }

    /// Saves the curve if enough of it has built up to be missed after a crash.
    pub(crate) fn save_curve_now_and_then(&mut self) -> Result<(), Error> {
        self.curve.save_if_behind(&mut self.project)
    }

    pub(crate) fn back_up(&self, closing: bool) -> Result<(), Error> {
        self.backups.keep_up(
            &self.project,
            self.history.tip(),
            self.history.effect().given.len(),
            closing,
        )
    }

    /// Saves the curve, the last round and the place that the person has reached.
    pub(crate) fn save_results(&mut self) -> Result<(), Error> {
        if let (true, Some(outcome)) = (std::mem::take(&mut self.unsaved), &self.outcome) {
            self.curve.save(&mut self.project)?;
            let showing = self.showing.map(|ask| (ask, self.history.tip()));
            let (about, predictions) = outcome.pack(self.goal.find, showing);
            self.project.save_results(&about, &predictions)?;
        }
        Ok(())
    }
}
