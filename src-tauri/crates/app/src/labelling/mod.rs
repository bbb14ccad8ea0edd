//! An open project. It has no threads of its own: the command line calls it and waits (see
//! [`commands`]), and the window's session runs its rounds in the background.

mod checking;
mod commands;
mod curve;

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use tagalong_learn::{Ask, Pool, Reason, Schedule};
use tagalong_project::{Change, ClassId, Columns, CurvePoint, Decision, Project};

pub use commands::Status;
use curve::Curve;

use crate::backups::{Backup, Backups};
use crate::classes::ClassNames;
use crate::document::text_of;
use crate::goal::Goal;
use crate::history::{Act, History, saved_reason};
use crate::method::Blueprint;
use crate::outcome::{About, Outcome, Snapshot};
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
    pub(crate) classes: ClassNames,
    pub(crate) class_ids: Vec<ClassId>,
    pub(crate) goal: Goal,
    /// By row. Empty without a column of right answers.
    answers: Arc<[Option<usize>]>,
    pub(crate) schedule: Arc<Schedule>,
    method: Method,
    history: History,
    curve: Curve,
    /// The last finished round, which may be behind the log.
    outcome: Option<Arc<Outcome>>,
    /// The row on the screen. A refit never replaces it while the person reads.
    showing: Option<Ask>,
    /// Parked documents that the person has asked to see again.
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
        let (class_ids, names): (Vec<ClassId>, Vec<String>) =
            project.classes()?.into_iter().map(|class| (class.id, class.name)).unzip();
        let classes =
            ClassNames::new(&names).ok().filter(|classes| classes.names().len() == names.len());
        let classes = classes.ok_or_else(|| project.damaged("its classes are not in order"))?;
        let keys = project.row_keys()?;
        let pool = Pool::new(keys.iter().map(|key| key.document).collect())
            .filter(|pool| pool.documents() > 0);
        let pool = pool.ok_or_else(|| project.damaged("its documents are not in order"))?;
        let answer = |id: Option<ClassId>| class_ids.iter().position(|&known| Some(known) == id);
        let has_answers = keys.iter().any(|key| key.answer.is_some() && key.document.is_some());
        let answers = keys.iter().filter(|_| has_answers).map(|key| answer(key.answer)).collect();

        let saved = project.goal()?;
        let find = saved
            .find
            .map(|id| answer(Some(id)).ok_or_else(|| project.damaged("it looks for no class")));
        let goal = Goal { find: find.transpose()?, keywords: saved.keywords, target: saved.target };

        let schedule = Arc::new(Schedule::for_plan(Arc::new(pool), project.seed()?, goal.find));
        let mut history = History::default();
        history.catch_up(&project, &class_ids, schedule.pool())?;
        let mut open = Self {
            backups: Backups::of(path, home),
            coder: home.coder(),
            columns: project.columns()?,
            method: project.method()?,
            curve: Curve::new(project.curve()?),
            outcome: None,
            showing: None,
            revisiting: VecDeque::new(),
            unsaved: false,
            project,
            classes,
            class_ids,
            goal,
            answers,
            schedule,
            history,
        };
        if let Some(saved) = open.project.results::<About>()? {
            let showing = saved.0.showing(open.history.tip());
            open.showing = showing.filter(|ask| open.pool().document(ask.row).is_some());
            open.outcome = Outcome::unpack(saved, &open).map(Arc::new);
        }
        Ok(open)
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

    pub(crate) fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    pub(crate) fn method(&self) -> &Method {
        &self.method
    }

    pub(crate) fn blueprint(&self) -> Result<Blueprint, Error> {
        self.method.blueprint(&self.goal, &self.classes)
    }

    /// Another method ends a final check, which would otherwise keep the old one's labels.
    pub(crate) fn set_method(&mut self, method: Method) -> Result<(), Error> {
        if method != self.method {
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

    /// Whether two classes have an example.
    pub(crate) fn can_predict(&self) -> bool {
        let mut classes = self.history.ledger().labelled().map(|(_, class)| class);
        classes.next().is_some_and(|first| classes.any(|class| class != first))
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
            |row| pool.document(row).is_some_and(|document| pool.first_row(document) == row);
        let firsts =
            self.cells(rows.clone())?.into_iter().zip(rows).filter(|&(_, row)| is_first(row));
        Ok(firsts.map(|(cells, _)| text_of(&cells, &self.columns.text)).collect())
    }

    /// The last finished round's picks, less those decided since, with the checks in their turns.
    /// A final check under way has the queue to itself.
    fn queue(&self, count: usize) -> Vec<Ask> {
        if let Some(attempt) = self.history.current().filter(|a| !a.check.is_complete()) {
            let rows = attempt.check.unseen(self.pool()).into_iter().take(count);
            return rows.map(|row| Ask { row, reason: Reason::Final }).collect();
        }
        let picks = self.outcome.as_ref().map_or(&[][..], |outcome| &outcome.picks);
        self.schedule.queue(self.history.ledger(), picks, count)
    }

    /// The row to show. `None` if all are decided, if no round has finished yet, or after a final
    /// check, which one more key press would put out of date.
    pub(crate) fn showing(&mut self) -> Option<Ask> {
        if self.showing.is_none() {
            self.revisiting.retain(|&document| self.history.ledger().class(document).is_none());
            let parked =
                self.revisiting.pop_front().map(|document| self.pool().first_row(document));
            let parked = parked.map(|row| Ask { row, reason: Reason::Chosen });
            let checked = self.history.current().is_some_and(|attempt| attempt.check.is_complete());
            self.showing = parked.or_else(|| self.queue(usize::from(!checked)).pop());
        }
        self.showing
    }

    /// The parked documents. While a final check stands, only its own: another would end it.
    pub(crate) fn parked(&self) -> impl Iterator<Item = usize> {
        let check = self.history.current().map(|attempt| &attempt.check);
        self.history.ledger().parked().filter(move |&d| check.is_none_or(|check| check.has(d)))
    }

    /// Puts the parked documents ahead of the queue, once each.
    pub(crate) fn revisit(&mut self) {
        self.revisiting = self.parked().collect();
        self.showing = None;
    }

    /// Labels a row, or with `None` parks it. The decision is on disk when this returns.
    pub(crate) fn decide(&mut self, row: usize, class: Option<usize>) -> Result<(), Error> {
        // A row counts as a check only if the loop asked for it, never because a person chose it.
        let asked = self.showing.into_iter().chain(self.queue(1)).find(|ask| ask.row == row);
        self.decide_for(asked.map_or(Reason::Chosen, |ask| ask.reason), row, class)
    }

    pub(crate) fn decide_for(
        &mut self,
        reason: Reason,
        row: usize,
        class: Option<usize>,
    ) -> Result<(), Error> {
        let rows = self.pool().rows();
        if row >= rows {
            return Err(Error::NoSuchRow { row: row.wrapping_add(1), rows });
        }
        self.pool().document(row).ok_or(Error::EmptyRow(row + 1))?;
        let id = |class: usize| {
            let unknown =
                || Error::NoSuchClass { name: class.to_string(), known: self.classes.listed() };
            self.class_ids.get(class).copied().ok_or_else(unknown)
        };
        let classes = class.map(id).transpose()?.into_iter().collect();
        self.append(&Change::Decide(Decision { row, classes, reason: saved_reason(reason) }), None)
    }

    /// Takes back the last step. A row that was asked about shows again, for the same reason.
    pub(crate) fn undo(&mut self) -> Result<(), Error> {
        let again = match self.history.undoable().ok_or(Error::NothingToUndo)? {
            Act::Decide { row, reason, .. } if reason != Reason::Review => {
                Some(Ask { row, reason })
            }
            _ => None,
        };
        self.append(&Change::Undo(self.history.tip()), again)
    }

    fn append(&mut self, change: &Change, then_show: Option<Ask>) -> Result<(), Error> {
        let model = self.outcome.as_ref().map(|outcome| outcome.model());
        self.project.append(&self.coder, change, model.as_deref())?;
        self.logged(then_show)
    }

    fn logged(&mut self, then_show: Option<Ask>) -> Result<(), Error> {
        (self.showing, self.unsaved) = (then_show, true);
        self.history.catch_up(&self.project, &self.class_ids, self.schedule.pool())
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            tip: self.history.tip(),
            ledger: self.history.ledger().clone(),
            labels: self.history.given().len(),
            method: self.method.clone(),
            classes: self.class_ids.len(),
            find: self.goal.find,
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

    /// Takes a finished round, unless an undo or a change of method has overtaken it.
    pub(crate) fn accept(&mut self, (outcome, point): (Outcome, CurvePoint)) {
        if self.history.stands(outcome.tip) && outcome.method == self.method {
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
        self.backups.keep_up(&self.project, self.history.tip(), self.history.given().len(), closing)
    }

    /// Saves the curve, the last round and the place that the person has reached.
    pub(crate) fn save_results(&mut self) -> Result<(), Error> {
        if let (true, Some(outcome)) = (std::mem::take(&mut self.unsaved), &self.outcome) {
            self.curve.save(&mut self.project)?;
            let showing = self.showing.map(|ask| (ask, self.history.tip()));
            let (about, predictions) = outcome.pack(&self.class_ids, self.goal.find, showing);
            self.project.save_results(&about, &predictions)?;
        }
        Ok(())
    }
}
