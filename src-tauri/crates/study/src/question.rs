//! A question: what is asked of the dataset's rows, what has been decided so far, and what the
//! machine has made of that. It is plain data, and cheap to clone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_ids::{DocumentId, EventId, QuestionId, RowId};
use tagalong_learn::{Label, Ledger, Pool, Schedule};
use tagalong_project::{Assignment, CurvePoint, Damage, Project, Setting};

use crate::answers::Answers;
use crate::curve::Curve;
use crate::history::{History, Misfit};
use crate::{Codebook, Error, Method, Round, Task};

/// What is shown with each document. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Aids {
    /// Columns, counted from 0.
    pub context: Vec<usize>,
    pub highlight: Vec<String>,
}

#[derive(Clone)]
pub struct Question {
    pub(crate) id: QuestionId,
    /// The columns that make up a document's text, in reading order.
    pub text_columns: Vec<usize>,
    pub method: Method,
    /// Of accuracy+, or in a search of recall.
    pub target: f64,
    pub aids: Aids,
    pub assignment: Option<Assignment>,
    pub schedule: Arc<Schedule>,
    history: Arc<History>,
    answers: Answers,
    pub(crate) curve: Curve,
    /// The last finished round, which may be behind the log.
    pub(crate) latest: Option<Arc<Round>>,
    /// The round that a standing final check froze, with the event that began the check.
    frozen: Option<(EventId, Arc<Round>)>,
}

impl Question {
    pub(crate) fn load(project: &Project, id: QuestionId) -> Result<Self, Error> {
        let book = Codebook::new(project.first_classes(id)?, project.required(id, Setting::Task)?);
        let book = Arc::new(book.map_err(|_| project.damaged(Damage::ClassesOutOfOrder))?);
        let passages = project.passages(id)?;
        let pool = Pool::new(passages.iter().map(|passage| passage.document).collect());
        let pool = pool.filter(|pool| pool.documents() > 0).map(Arc::new);
        let pool = pool.ok_or_else(|| project.damaged(Damage::DocumentsOutOfOrder))?;
        let mut question = Self {
            id,
            text_columns: project.required(id, Setting::Text)?,
            method: project.required(id, Setting::Method)?,
            target: project.required(id, Setting::Target)?,
            aids: project.setting(id, Setting::Aids)?.unwrap_or_default(),
            assignment: project.assignment()?,
            schedule: Arc::new(Schedule::for_task(pool, project.seed()?, book.loop_task())),
            answers: Answers::new(passages, &book),
            history: Arc::new(History::new(book)),
            curve: Curve::new(project.curve(id)?),
            latest: None,
            frozen: None,
        };
        match question.catch_up(project) {
            Err(Error::RowsWereAdded) => Err(project.damaged(Damage::LacksRows).into()),
            caught_up => caught_up.map(|()| question),
        }
    }

    /// Reads what is new in the log, and brings into line whatever holds a label.
    pub(crate) fn catch_up(&mut self, project: &Project) -> Result<(), Error> {
        let (before, events) =
            (self.book().clone(), project.events_after(self.id, self.history.seen())?);
        let caught_up = Arc::make_mut(&mut self.history).catch_up(events, self.schedule.pool());
        let book = self.history.book();
        if book.classes() != before.classes() {
            self.answers.follow(book);
            self.latest.take_if(|round| !book.extends(&round.book));
        }
        let check = self.history.standing_check().map(|attempt| attempt.event);
        self.frozen.take_if(|(event, _)| Some(*event) != check);
        if let (Some(event), None) = (check, &self.frozen) {
            let saved = project.frozen_round(event)?;
            let round = saved.and_then(|one| Round::restore(one, book, self.pool().documents()));
            self.frozen = round.filter(|r| r.labels().is_some()).map(|r| (event, Arc::new(r)));
        }
        caught_up.map_err(|misfit| match misfit {
            Misfit::MoreRows => Error::RowsWereAdded,
            Misfit::StrayRow => project.damaged(Damage::LogNamesStrayRow).into(),
        })
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn book(&self) -> &Arc<Codebook> {
        self.history.book()
    }

    pub fn task(&self) -> &Task {
        self.book().task()
    }

    pub fn pool(&self) -> &Pool {
        self.schedule.pool()
    }

    pub fn ledger(&self) -> &Ledger {
        self.history.ledger()
    }

    /// Refuses a row that the project lacks, or that has no text.
    pub fn document(&self, row: RowId) -> Result<DocumentId, Error> {
        match self.pool().rows() {
            rows if row.index() >= rows => Err(Error::NoSuchRow { row, rows }),
            _ => self.pool().document(row).ok_or(Error::EmptyRow { row }),
        }
    }

    /// The rows that a person or the import labelled, not counting their copies.
    pub fn labelled(&self) -> usize {
        self.history.effect().given.len()
    }

    /// How many of those have each class.
    pub fn labelled_by_class(&self) -> Vec<usize> {
        let mut rows = vec![0; self.book().count()];
        let labels = self.history.effect().given.values().map(|given| given.label);
        labels.flat_map(Label::classes).for_each(|class| rows[class] += 1);
        rows
    }

    /// Of the rows with text, copies included.
    pub fn share_labelled(&self) -> f64 {
        self.ledger().labelled_rows(self.pool()) as f64 / self.pool().rows_with_text() as f64
    }

    /// The documents that are neither labelled nor put aside.
    pub fn undecided(&self) -> usize {
        self.pool().documents() - self.ledger().decided()
    }

    /// Whether any two labels differ.
    pub fn can_predict(&self) -> bool {
        let mut labels = self.ledger().labelled().chain(self.ledger().bulk()).map(|one| one.1);
        labels.next().is_some_and(|first| labels.any(|label| label != first))
    }

    /// Each row's right answer. `None` without a column of them.
    pub fn answers(&self) -> Option<&[Option<Label>]> {
        Some(&*self.answers.labels).filter(|answers| !answers.is_empty())
    }

    /// Whether it is a colleague's sample, to be labelled with no help from the machine.
    pub fn is_blind(&self) -> bool {
        self.assignment.as_ref().is_some_and(|assignment| assignment.blind)
    }

    /// By number of labels, rising.
    pub fn curve(&self) -> Vec<&CurvePoint> {
        self.curve.standing(&self.history)
    }

    /// The last round, which may be a few labels behind.
    pub fn latest_round(&self) -> Option<&Round> {
        self.latest.as_deref()
    }

    /// The last round, if it takes in every decision and used the present method.
    pub fn settled_round(&self) -> Option<&Round> {
        let is_settled = |round: &&Round| {
            round.tip == self.history.tip() && round.provenance.method == self.method
        };
        self.latest_round().filter(is_settled)
    }

    pub(crate) fn frozen_round(&self) -> Option<&Round> {
        self.frozen.as_ref().map(|(_, round)| &**round)
    }
}
