//! What the command line does with a project. Each call waits until the loop has settled, and
//! counts rows from 1.

use std::path::Path;
use std::sync::Arc;

use tagalong_learn::accuracy_plus;

use super::Labelling;
use crate::basis::{Basis, First};
use crate::export::{Application, Export};
use crate::outcome::{PICKS, Trainer};
use crate::tuning::{Learnt, School};
use crate::{Error, ExportOptions, Home, Import, Search, Watcher, Written};

#[derive(Debug, Clone, PartialEq)]
pub struct Status {
    pub rows: usize,
    /// Rows that a person or the import labelled, not counting their twins.
    pub labelled: usize,
    /// Known only with right answers.
    pub accuracy_plus: Option<f64>,
    /// The estimate, then the low and high ends of its 95% interval.
    /// That of the final check, while a complete one stands.
    pub estimate: Option<[f64; 3]>,
    pub search: Option<Search>,
}

impl Labelling {
    /// The next rows to label, with their texts.
    pub fn next(
        &mut self,
        count: usize,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Vec<(usize, String)>, Error> {
        self.settle(count, home, watcher)?;
        self.queue(count)
            .iter()
            .map(|ask| Ok((ask.row.index() + 1, self.text(ask.row.index())?)))
            .collect()
    }

    /// With several classes a document, `class` lists them, or is empty for none.
    pub fn label(&mut self, row: usize, class: &str, watcher: &dyn Watcher) -> Result<(), Error> {
        self.decide(row.wrapping_sub(1), Some(self.book().read(class)?))?;
        self.back_up(false).unwrap_or_else(|error| watcher.notice(&error.to_string()));
        Ok(())
    }

    pub fn status(&mut self, home: &Home, watcher: &dyn Watcher) -> Result<Status, Error> {
        self.settle(0, home, watcher)?;
        let live = self.curve().pop().and_then(|point| point.estimate);
        let exported = self.exported()?.filter(|_| !self.is_search());
        let (pool, ledger) = (self.pool(), self.history.ledger());
        Ok(Status {
            rows: pool.rows(),
            labelled: self.history.effect().given.len(),
            accuracy_plus: exported
                .and_then(|o| accuracy_plus(pool, ledger, &o.predicted, &self.answers)),
            estimate: self.checked().map(|e| [e.value, e.low, e.high]).or(live),
            search: Search::of(self),
        })
    }

    pub fn export(
        &mut self,
        path: &Path,
        options: &ExportOptions,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        options.check(path, self)?;
        self.settle(0, home, watcher)?;
        Export::of(self)?.write(path, options, |rows| self.typed_cells(rows), watcher)
    }

    /// Writes another file's rows with this project's model's labels.
    pub fn apply(
        &self,
        import: &Import<'_>,
        path: &Path,
        options: &ExportOptions,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        let application = Application::new(self, import, path)?;
        let (basis, _) = self.basis(&self.all_texts()?, home, watcher)?;
        application.write(Arc::new(basis), options, watcher)
    }

    /// The features, after any lesson that is due, and the network which that has replaced.
    fn basis(
        &self,
        texts: &[String],
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<(Basis, Option<Arc<Learnt>>), Error> {
        let school = School::of(&self.method, &self.goal, home, watcher)?;
        let known = school.as_ref().and_then(|school| school.recall(&self.tuning()?));
        let lesson = self.lesson_due(known.as_ref().map_or(0, |learnt| learnt.record.labels));
        if let Some((school, lesson)) = school.zip(lesson) {
            watcher.notice(&format!("Training the model on the first {} labels.", lesson.labels));
            match school.teach(&lesson, self.book(), texts, self.schedule.seed(), watcher) {
                Ok(basis) => return Ok((basis, known)),
                Err(error) => watcher.notice(&format!("{error} The model stays as it was.")),
            }
        }
        let first = known.map_or(First::before(self.method.course()), First::Learnt);
        Ok((Basis::encode(&self.blueprint()?, first, texts, home, watcher)?, None))
    }

    /// Brings the last round up to date, with at least `picks` picks if the pool has them.
    fn settle(&mut self, picks: usize, home: &Home, watcher: &dyn Watcher) -> Result<(), Error> {
        let (ledger, documents) = (self.history.ledger(), self.pool().documents());
        let picks = picks.min(documents - ledger.decided());
        let can_predict = self.can_predict() || self.is_search();
        // With nothing to pick or predict the model makes no difference, so it is not fetched.
        let needs_model = picks > 0 || (can_predict && ledger.labels() < documents);
        if self.settled().is_some_and(|o| o.picks.len() >= picks && !(o.stand_in && needs_model)) {
            return Ok(());
        }

        let texts = self.all_texts()?;
        let basis = if needs_model {
            let (basis, replaced) = self.basis(&texts, home, watcher)?;
            if let Some(Ok(())) = basis.learnt().map(|learnt| self.keep_tuning(&learnt.record)) {
                replaced.inspect(|learnt| learnt.network.discard());
            }
            basis
        } else {
            Basis::stand_in(&texts, home)
        };
        let snapshot = self.snapshot();
        let round = Trainer::new(Arc::new(basis), &snapshot)?.run(&snapshot, picks.max(PICKS))?;
        self.accept(round);
        // The round can be worked out again, so a read-only project still answers and exports.
        if let Err(error) = self.save_results() {
            watcher.notice(&error.to_string());
        }
        Ok(())
    }
}
