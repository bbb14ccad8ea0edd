//! A question: what is asked of the dataset's rows, what has been decided so far, and what the
//! machine has made of that. It is plain data, and cheap to clone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_ids::{DocumentId, EventId, QuestionId, RowId};
use tagalong_learn::{Half, Label, Ledger, Occurrence, Pool, Schedule};
use tagalong_project::{Assignment, CurvePoint, Damage, Project, Setting};

use crate::answers::Answers;
use crate::curve::Curve;
use crate::history::{Given, History};
use crate::import::{KeptIntake, Merging};
use crate::results::Tables;
use crate::review::FullText;
use crate::text::{Document, TextRule};
use crate::{Codebook, Coverage, Error, Method, Round, Task};

/// What is shown with each document. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Aids {
    /// Columns, counted from 0.
    pub context: Vec<usize>,
    pub highlight: Vec<String>,
    /// What to include and exclude, in a review.
    #[serde(default)]
    pub criteria: String,
}

#[derive(Clone)]
pub struct Question {
    pub id: QuestionId,
    pub text: TextRule,
    /// The other columns that the machine learns from. Copies agree in these too.
    pub also_columns: Vec<usize>,
    pub method: Method,
    /// Of accuracy+, or in a search of recall.
    pub target: f64,
    /// In its place, the half-width that each share's interval is to have.
    pub margin: Option<f64>,
    pub(crate) tables: Tables,
    pub aids: Aids,
    pub assignment: Option<Assignment>,
    /// If it is the second stage of a review.
    pub full_text: Option<FullText>,
    /// Whether a search is reading a random sample, and not the likeliest.
    pub is_sampling: bool,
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
        let mut book = book.map_err(|_| project.damaged(Damage::ClassesOutOfOrder))?;
        book.borrowed =
            project.setting::<Vec<_>>(id, Setting::Borrowed)?.unwrap_or_default().into();
        let book = Arc::new(book);
        let assignment = project.assignment()?;
        let halves = assignment.iter().flat_map(|assignment| &assignment.halves);
        let mut question = Self {
            id,
            text: TextRule::of(project, id)?,
            full_text: project.setting(id, Setting::FullText)?,
            is_sampling: project.setting(id, Setting::Sampling)?.unwrap_or_default(),
            also_columns: project.setting(id, Setting::Also)?.unwrap_or_default(),
            method: project.required(id, Setting::Method)?,
            target: project.required(id, Setting::Target)?,
            margin: project.setting(id, Setting::Margin)?.flatten(),
            tables: project.setting(id, Setting::Tables)?.unwrap_or_default(),
            aids: project.setting(id, Setting::Aids)?.unwrap_or_default(),
            schedule: Arc::new(Schedule::new(Arc::default(), 0)),
            answers: Answers::new(Vec::new(), &book),
            history: Arc::new(History::new(
                book,
                halves.map(|&(seed, heads)| Half { seed, heads }).collect(),
            )),
            assignment,
            curve: Curve::new(project.curve(id)?),
            latest: None,
            frozen: None,
        };
        question.catch_up(project)?;
        match question.pool().documents() + question.coverage().left_out() {
            0 => Err(project.damaged(Damage::LacksRows).into()),
            _ => Ok(question),
        }
    }

    /// For the rows of the imports that stand.
    fn load_rows(&mut self, project: &Project) -> Result<(), Error> {
        let coverage = self.load_coverage(project)?;
        Arc::make_mut(&mut self.history).coverage = Arc::new(coverage);
        let (imports, book) = (self.history.imports(), self.history.book());
        let mut texts = project.texts(self.id, imports.rows)?;
        if texts.len() < imports.rows {
            return Err(project.damaged(Damage::LacksRows).into());
        }
        let documents = self.coverage().documents(texts.iter().map(|text| text.document).collect());
        texts.iter_mut().zip(&documents).for_each(|(text, &document)| text.document = document);
        let pool = Pool::new(documents);
        let pool = Arc::new(pool.ok_or_else(|| project.damaged(Damage::DocumentsOutOfOrder))?);
        self.schedule = Arc::new(Schedule::for_task(
            pool,
            project.seed()?,
            book.loop_task(),
            imports.additions,
        ));
        (self.answers, self.latest) = (Answers::new(texts, book), None);
        Ok(())
    }

    /// Duplicates are judged in the first question, and the others follow it.
    fn load_coverage(&self, project: &Project) -> Result<Coverage, Error> {
        let rows = self.history.imports().rows;
        let whole =
            Coverage::without(project.erasures(rows)?.into_iter().map(|one| one.0).collect());
        let is_merged = KeptIntake::of(project)?.merging == Merging::References;
        if !is_merged && self.full_text.is_none() {
            return Ok(whole);
        } else if self.id == QuestionId::FIRST {
            return Ok(whole.merging(project.matches(rows)?, self.history.regroupings()));
        }
        let first = Self::load(project, QuestionId::FIRST)?;
        let is_out = |&row: &RowId| self.full_text.is_some() && !first.is_find(row);
        Ok(first.coverage().clone().screening_out(first.pool().row_ids().filter(is_out)))
    }

    /// Reads what is new in the log, and brings into line whatever holds a row or a label. Says
    /// whether anything was.
    pub(crate) fn catch_up(&mut self, project: &Project) -> Result<bool, Error> {
        let events = project.events_after(self.id, self.history.seen())?;
        if events.is_empty() {
            return Ok(false);
        }
        let (before, imports) = (self.book().clone(), self.history.imports());
        let stray = || project.damaged(Damage::LogNamesStrayRow);
        Arc::make_mut(&mut self.history).read(events).ok_or_else(stray)?;
        if self.history.imports() != imports {
            self.load_rows(project)?;
        }
        Arc::make_mut(&mut self.history).fold(self.schedule.pool()).ok_or_else(stray)?;
        let book = self.history.book();
        if book.classes() != before.classes() {
            self.answers.follow(book);
            self.latest.take_if(|round| !book.extends(&round.book));
        }
        let check = self.history.standing_check().map(|attempt| attempt.event);
        self.frozen.take_if(|(event, _)| Some(*event) != check);
        if let (Some(event), None) = (check, &self.frozen) {
            let saved = project.frozen_round(event)?;
            let round = saved.and_then(|one| Round::restore(one, self));
            self.frozen = round.filter(|r| r.labels().is_some()).map(|r| (event, Arc::new(r)));
        }
        Ok(true)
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

    pub fn coverage(&self) -> &Coverage {
        &self.history.coverage
    }

    /// The rows that it is asked of, with text or without.
    pub fn rows(&self) -> usize {
        self.pool().rows() - self.coverage().left_out()
    }

    /// Whether a search has given a row a class that is sought.
    pub(crate) fn is_find(&self, row: RowId) -> bool {
        let label = self.pool().occurrence(row).and_then(|at| self.ledger().label_of_row(at));
        label.is_some_and(|label| label.overlaps(self.book().sought()))
    }

    pub fn ledger(&self) -> &Ledger {
        self.history.ledger()
    }

    /// Refuses a row that the project lacks, or that has no text.
    pub fn occurrence(&self, row: RowId) -> Result<Occurrence, Error> {
        match self.pool().rows() {
            rows if row.index() >= rows => Err(Error::NoSuchRow { row, rows }),
            _ => self
                .coverage()
                .require(row)
                .and(self.pool().occurrence(row).ok_or(Error::EmptyRow { row })),
        }
    }

    pub fn document_of(&self, cells: &[impl AsRef<str>]) -> Document {
        Document::of(cells, &self.text, &self.also_columns)
    }

    /// The row that stands for a document: the one whose label it has, or else its first.
    pub fn representative(&self, document: DocumentId) -> RowId {
        self.ledger()
            .representative(document)
            .unwrap_or_else(|| self.schedule.open().first_row(document))
    }

    /// The label that a row has of its own.
    pub fn given(&self, row: RowId) -> Option<Given> {
        self.history.effect().given(row, self.pool())
    }

    /// Every such label, in no order.
    pub fn all_given(&self) -> impl Iterator<Item = (RowId, Given)> {
        self.history.effect().all_given(self.pool())
    }

    /// The rows that a person or the import labelled, not counting their copies.
    pub fn labelled(&self) -> usize {
        self.history.counts().given
    }

    /// How many of those have each class.
    pub fn labelled_by_class(&self) -> &[usize] {
        &self.history.counts().by_class
    }

    /// The rows with text that have no label of their own.
    pub fn unread(&self) -> usize {
        self.history.counts().unread
    }

    /// Those of them that the loop works on.
    pub(crate) fn open_unread(&self) -> usize {
        self.ledger().unread_rows(self.schedule.open())
    }

    /// The share of the rows with text that have one.
    pub fn share_labelled(&self) -> f64 {
        let texts = self.pool().rows_with_text();
        (texts - self.unread()) as f64 / texts.max(1) as f64
    }

    /// The documents that are neither labelled nor put aside, nor locked.
    pub fn undecided(&self) -> usize {
        let ledger = self.ledger();
        let is_open = |&document: &DocumentId| {
            self.schedule.is_unlocked(document, ledger) && !ledger.contains(document)
        };
        match ledger.locked_rows() {
            0 => self.pool().documents() - ledger.decided(),
            _ => self.pool().document_ids().filter(is_open).count(),
        }
    }

    pub fn is_locked(&self, row: RowId) -> bool {
        row.index() < self.ledger().locked_rows()
    }

    pub fn is_all_locked(&self) -> bool {
        self.ledger().locked_rows() >= self.pool().rows()
    }

    /// Whether any two labels differ.
    pub fn can_predict(&self) -> bool {
        let mut labels = self.ledger().labelled().chain(self.ledger().bulk()).map(|one| one.1);
        labels.next().is_some_and(|first| labels.any(|label| label != first))
    }

    /// Each row's right answer. `None` without a column of them.
    pub fn answers(&self) -> Option<&[Option<Label>]> {
        Some(&*self.answers.labels).filter(|_| self.answered() > 0)
    }

    /// The rows with text that have a right answer.
    pub fn answered(&self) -> usize {
        self.answers.count
    }

    /// Whether it is a colleague's sample, to be labelled with no help from the machine.
    pub fn is_blind(&self) -> bool {
        self.assignment.as_ref().is_some_and(|assignment| assignment.blind)
    }

    /// Whether the person is yet to give their own label to a document that a colleague has
    /// labelled. Whatever hints at the colleague's would spoil the measure of their agreement.
    pub fn awaits_own_label(&self, row: RowId) -> bool {
        let opinions = &self.history.effect().opinions.documents;
        self.pool()
            .document(row)
            .and_then(|d| opinions.get(&d))
            .is_some_and(|views| views.awaits_own())
    }

    /// By number of labels, rising.
    pub fn curve(&self) -> Vec<&CurvePoint> {
        self.curve.standing(&self.history)
    }

    /// The curve's last point, unless that is of fewer rows than there are now.
    pub fn latest_point(&self) -> Option<&CurvePoint> {
        self.curve().pop().filter(|point| point.tip >= self.history.imports().last)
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
