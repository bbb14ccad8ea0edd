//! A project as it stood at one moment, and the only code that writes to an open one.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tagalong_ids::RowId;
use tagalong_project::{Author, Change, CurvePoint, Damage, Project, Setting};

use crate::results::{By, Tables};
use crate::round::About;
use crate::text::{Document, Documents};
use crate::{
    Aids, Capability, Dataset, Edit, Error, Method, NoCheck, Question, QuestionName, Queue, Round,
    Watcher, Which, questions,
};

/// Points are saved in batches, so that they cost a label no time.
const MOST_UNSAVED_POINTS: usize = 10;

/// A clone is cheap and stays as it is, so anything slow works on a clone and holds up nobody.
#[derive(Clone)]
pub struct Study {
    project: Arc<Project>,
    /// The UUID of whoever is labelling.
    coder: Arc<str>,
    dataset: Dataset,
    question: Question,
    /// All that the project has, this one included.
    questions: Arc<[QuestionName]>,
    stars: Arc<BTreeSet<RowId>>,
    queue: Queue,
    /// Counts the changes to what [`Self::save_results`] writes.
    revision: u64,
    /// Counts the steps that this program has taken, undos included.
    commits: u32,
    /// Shared by all the clones, so that an older one never writes over a newer.
    saved: Arc<Mutex<Saved>>,
}

struct Saved {
    revision: u64,
    points: usize,
}

impl Study {
    pub fn open(path: &Path, which: Which<'_>, coder: &str) -> Result<Self, Error> {
        let project = Arc::new(Project::open(path)?);
        let questions = questions::all(&project)?;
        let mut question = Question::load(&project, which.among(&questions)?)?;
        let stars = Arc::new(project.stars(question.id)?.into_iter().collect());
        let dataset = Dataset::load(project.clone(), question.history().imports())?;
        let last = question.text.columns.iter().chain(&question.also_columns).max();
        if last.is_some_and(|&column| column >= dataset.columns().len()) {
            return Err(project.damaged(Damage::LacksCells).into());
        }
        let mut queue = Queue::default();
        if let Some(saved) = project.latest_round::<About>(question.id)? {
            queue = queue.show(saved.about.showing(question.history().tip())).kept_for(&question);
            question.latest = Round::restore(saved, &question).map(Arc::new);
        }
        let saved =
            Arc::new(Mutex::new(Saved { revision: 0, points: question.curve.after(0).len() }));
        Ok(Self {
            project,
            coder: coder.into(),
            dataset,
            question,
            questions: questions.into(),
            stars,
            queue,
            revision: 0,
            commits: 0,
            saved,
        })
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    pub fn dataset(&self) -> &Dataset {
        &self.dataset
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn questions(&self) -> &[QuestionName] {
        &self.questions
    }

    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// The names of the columns that make up the text.
    pub fn text_columns(&self) -> Vec<String> {
        self.names_of(&self.question.text.columns)
    }

    /// Those of the other columns that the machine learns from.
    pub fn also_columns(&self) -> Vec<String> {
        self.names_of(&self.question.also_columns)
    }

    fn names_of(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.dataset.columns()[column].clone()).collect()
    }

    pub fn text(&self, row: RowId) -> Result<String, Error> {
        Ok(self.question.text.text(&self.dataset.row(row)?.values))
    }

    /// Goes through them in order.
    pub fn each_document(
        &self,
        watcher: &dyn Watcher,
        mut each: impl FnMut(Document) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let pool = self.question.pool();
        self.dataset.each_row(|row, cells| {
            watcher.go_on()?;
            match pool.document(row).filter(|&document| pool.first_row(document) == row) {
                Some(_) => each(self.question.document_of(&cells.values)),
                None => Ok(()),
            }
        })
    }

    /// Stands for the documents' texts, without reading them.
    pub fn documents_key(&self) -> Result<u128, Error> {
        let (question, import) = (&self.question, self.question.history().imports().last);
        let rows = (self.project.id(), import, self.project.time_of(import)?);
        let all = (rows, &question.text, &question.also_columns, question.coverage().fingerprint());
        Ok(xxhash_rust::xxh3::xxh3_128(format!("{all:?}").as_bytes()))
    }

    pub fn documents(&self, watcher: &dyn Watcher) -> Result<Documents, Error> {
        let mut documents = Documents::default();
        let keep = |document| {
            documents.push(document);
            Ok(())
        };
        self.each_document(watcher, keep).map(|()| documents)
    }

    /// The person's note on a row, and then their colleagues'.
    pub fn notes(&self, row: RowId) -> Option<String> {
        let all = self.dataset.note(row).map(String::from).into_iter().chain(self.remarks(row));
        all.reduce(|all, next| format!("{all}\n{next}"))
    }

    /// Colleagues' notes on a row, each after a name.
    pub fn remarks(&self, row: RowId) -> impl Iterator<Item = String> {
        let theirs = self.question.history().effect().remarks.get(&row).into_iter().flatten();
        theirs.map(|(colleague, note)| format!("{colleague}: {note}"))
    }

    /// The rows to be quoted, in order.
    pub fn stars(&self) -> impl Iterator<Item = RowId> {
        self.stars.range(..RowId::at(self.dataset.rows())).copied()
    }

    pub fn is_starred(&self, row: RowId) -> bool {
        self.stars.contains(&row)
    }

    pub fn set_star(&mut self, row: RowId, starred: bool) -> Result<(), Error> {
        self.project.set_star(self.question.id, self.question.occurrence(row)?.row, starred)?;
        self.catch_up()
    }

    pub fn has_notes(&self) -> bool {
        !self.dataset.notes().is_empty() || !self.question.history().effect().remarks.is_empty()
    }

    /// Whether its file is still there, and has nothing more in its log.
    pub fn is_current(&self) -> bool {
        self.project.is_last(self.author()).unwrap_or(false)
    }

    /// Takes in whatever another program has saved. Refuses a file that is gone or was replaced.
    pub fn catch_up(&mut self) -> Result<(), Error> {
        self.project.refresh()?;
        self.questions = questions::all(&self.project)?.into();
        self.read_log()?;
        self.stars = Arc::new(self.project.stars(self.question.id)?.into_iter().collect());
        self.dataset = Dataset::load(self.project.clone(), self.question.history().imports())?;
        Ok(())
    }

    fn read_log(&mut self) -> Result<(), Error> {
        // A failure halfway must not leave a history that is ahead of its rows.
        let mut question = self.question.clone();
        if question.catch_up(&self.project)? {
            let imports = question.history().imports();
            if imports != self.question.history().imports() {
                (self.dataset, self.queue) =
                    (Dataset::load(self.project.clone(), imports)?, Queue::default());
            }
            (self.queue, self.question) = (self.queue.kept_for(&question), question);
            self.revision += 1;
        }
        Ok(())
    }

    /// Whether an edit would end a final check as a side effect.
    pub fn would_end_check(&self, edit: &Edit) -> bool {
        let Self { question, .. } = self;
        edit.change
            .as_ref()
            .is_some_and(|change| question.history().would_end_check(change, question.pool()))
    }

    /// The edit is on disk when this returns. It is refused if another program has logged anything
    /// since the study last caught up, since the rules might then not have allowed it.
    pub fn commit(&mut self, Edit { change, notes, queue }: Edit) -> Result<(), Error> {
        match change {
            Some(Change::BeginCheck(design)) => {
                let round = self.question.settled_round().ok_or(NoCheck::NothingPredicted)?;
                self.project.begin_check(self.author(), design, &round.saved(None))?;
                self.logged(queue)?;
            }
            Some(change) => {
                // Rows may have gone since a slow rule read them, and the log must never name those.
                change
                    .decisions()
                    .iter()
                    .try_for_each(|one| self.question.occurrence(one.row).map(drop))?;
                self.project.append(self.author(), &[change])?;
                self.logged(queue)?;
            }
            None => self.queue = queue,
        }
        if notes.is_empty() { Ok(()) } else { self.dataset.set_notes(notes) }
    }

    /// Takes in a step that this program has just logged.
    pub(crate) fn logged(&mut self, queue: Queue) -> Result<(), Error> {
        (self.queue, self.commits) = (queue, self.commits + 1);
        self.read_log()
    }

    /// Rises with every step that this program takes.
    pub fn commits(&self) -> u32 {
        self.commits
    }

    pub(crate) fn author(&self) -> Author<'_> {
        let made_by = self.question.latest_round().map(|round| &round.provenance);
        let model = made_by.map(|by| (&*by.description, &*by.method.strategy));
        Author {
            coder: &self.coder,
            question: self.question.id,
            seen: self.question.history().seen(),
            model,
        }
    }

    /// Puts the next row on the screen, if none is there.
    pub fn show_next(&mut self) {
        self.queue.advance(&self.question);
    }

    /// Takes a finished round, unless an undo or a change of rows, method or classes has overtaken it.
    pub fn accept(&mut self, round: Round, point: CurvePoint) {
        let question = &mut self.question;
        if question.history().stands(round.tip)
            && round.import == question.history().imports().last
            && round.coverage == question.coverage().fingerprint()
            && round.provenance.method == question.method
            && question.book().extends(&round.book)
        {
            question.curve.add(point);
            question.latest = Some(Arc::new(round));
            self.revision += 1;
        }
    }

    /// Another method ends a final check, which would otherwise keep the old one's labels.
    pub fn set_method(&mut self, method: Method) -> Result<(), Error> {
        if method != self.question.method {
            if self.question.history().standing_check().is_some() {
                self.commit(Edit::new(Change::StopCheck, self.queue.show(None)))?;
            }
            self.keep(Setting::Method, &method)?;
            self.question.method = method;
        }
        Ok(())
    }

    pub fn set_target(&mut self, target: f64) -> Result<(), Error> {
        if !(0.5..=1.0).contains(&target) {
            return Err(Error::BadTarget);
        }
        self.keep(Setting::Target, &target)?;
        self.question.target = target;
        self.set_margin(None)
    }

    pub fn set_margin(&mut self, margin: Option<f64>) -> Result<(), Error> {
        if margin.is_some_and(|margin| !(0.001..=0.2).contains(&margin)) {
            return Err(Error::BadMargin);
        }
        self.keep(Setting::Margin, &margin)?;
        self.question.margin = margin;
        Ok(())
    }

    /// The document on the screen goes, since it was chosen in the other way.
    pub fn set_sampling(&mut self, is_sampling: bool) -> Result<(), Error> {
        let is_sampling = is_sampling && !self.question.task().allows(Capability::FinalCheck);
        self.keep(Setting::Sampling, &is_sampling)?;
        (self.question.is_sampling, self.queue) = (is_sampling, Queue::default());
        Ok(())
    }

    /// Less those whose column or question has gone.
    pub fn tables(&self) -> Tables {
        let (mut tables, columns) = (self.question.tables.clone(), self.dataset.columns().len());
        tables.breakdowns.retain(|by| match *by {
            By::Column { column } | By::Period { column, .. } => column < columns,
            By::Question { question } => self.other_questions().any(|one| one.id == question),
        });
        Tables { weight: tables.weight.filter(|&column| column < columns), ..tables }
    }

    pub fn set_tables(&mut self, tables: Tables) -> Result<(), Error> {
        self.keep(Setting::Tables, &tables)?;
        self.question.tables = tables;
        Ok(())
    }

    pub fn set_aids(&mut self, mut aids: Aids) -> Result<(), Error> {
        aids.context.retain(|&column| column < self.dataset.columns().len());
        aids.highlight.retain(|word| !word.trim().is_empty());
        self.keep(Setting::Aids, &aids)?;
        self.question.aids = aids;
        Ok(())
    }

    pub fn keep(&self, setting: Setting, value: &impl Serialize) -> Result<(), Error> {
        Ok(self.project.set(self.question.id, setting, value)?)
    }

    /// A result that was kept. One that cannot be read is no loss: it can be worked out again.
    pub fn kept<T: DeserializeOwned>(&self, setting: Setting) -> Option<T> {
        self.project.setting(self.question.id, setting).ok().flatten()
    }

    /// The id of every strategy that has chosen a document.
    pub fn strategies_used(&self) -> Result<Vec<String>, Error> {
        Ok(self.project.strategies(self.question.id)?)
    }

    /// Rises with every step of the log and every round.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Saves the curve if enough of it has built up to be missed after a crash.
    pub fn save_curve_if_behind(&self) -> Result<(), Error> {
        self.save_points(&mut self.saved.lock(), MOST_UNSAVED_POINTS)
    }

    /// Saves the curve, the last round and the row that the person has reached.
    pub fn save_results(&self) -> Result<(), Error> {
        let mut saved = self.saved.lock();
        if let Some(round) = self.question.latest_round().filter(|_| self.revision > saved.revision)
        {
            self.save_points(&mut saved, 1)?;
            let showing = self.queue.showing().map(|ask| (ask, self.question.history().tip()));
            self.project.save_round(self.question.id, &round.saved(showing))?;
            saved.revision = self.revision;
        }
        Ok(())
    }

    fn save_points(&self, saved: &mut Saved, fewest: usize) -> Result<(), Error> {
        let points = self.question.curve.after(saved.points);
        if points.len() >= fewest {
            self.project.save_points(self.question.id, points)?;
            saved.points += points.len();
        }
        Ok(())
    }
}
