//! What the command line does with a project. Each call waits until the loop has settled, and
//! counts rows from 1.

use std::path::Path;
use std::sync::Arc;

use super::{Labelling, chunks};
use crate::basis::{Basis, Encoded};
use crate::export::Export;
use crate::outcome::{PICKS, Trainer};
use crate::{Error, ExportOptions, Home, Tally, Watcher};

#[derive(Debug, Clone, PartialEq)]
pub struct Status {
    pub rows: usize,
    /// Rows that a person or the import labelled, not counting their twins.
    pub labelled: usize,
    /// Known only with right answers.
    pub accuracy_plus: Option<f64>,
    /// The estimate, then the low and high ends of its 95% interval.
    pub estimate: Option<[f64; 3]>,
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
        self.queue(count).iter().map(|ask| Ok((ask.row + 1, self.text(ask.row)?))).collect()
    }

    pub fn label(&mut self, row: usize, class: &str) -> Result<(), Error> {
        let unknown = || Error::NoSuchClass { name: class.into(), known: self.classes.listed() };
        let class = self.classes.find(class).ok_or_else(unknown)?;
        self.decide(row.wrapping_sub(1), Some(class))
    }

    pub fn status(&mut self, home: &Home, watcher: &dyn Watcher) -> Result<Status, Error> {
        self.settle(0, home, watcher)?;
        let point = self.curve().pop();
        Ok(Status {
            rows: self.pool().rows(),
            labelled: self.history.given().len(),
            accuracy_plus: point.and_then(|point| point.accuracy_plus),
            estimate: point.and_then(|point| point.estimate),
        })
    }

    pub fn export(
        &mut self,
        path: &Path,
        options: &ExportOptions,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Tally, Error> {
        options.check_destination(path, self.project())?;
        self.settle(0, home, watcher)?;
        Export::of(self).write(path, options, |rows| self.cells(rows), watcher)
    }

    /// Brings the last round up to date, with at least `picks` picks if the pool has them.
    fn settle(&mut self, picks: usize, home: &Home, watcher: &dyn Watcher) -> Result<(), Error> {
        let (ledger, documents) = (self.history.ledger(), self.pool().documents());
        let picks = picks.min(documents - ledger.decided());
        let first_class = ledger.labelled().next().map(|(_, class)| class);
        let can_predict = ledger.labelled().any(|(_, class)| Some(class) != first_class);
        // With nothing to pick or predict the model makes no difference, so it is not fetched.
        let needs_model = picks > 0 || (can_predict && ledger.labels() < documents);
        if self.settled().is_some_and(|o| o.picks.len() >= picks && !(o.stand_in && needs_model)) {
            return Ok(());
        }

        let texts: Result<Vec<_>, _> =
            chunks(self.pool().rows()).map(|rows| self.texts(rows)).collect();
        let texts: Vec<String> = texts?.into_iter().flatten().collect();
        let basis = if needs_model {
            let blueprint = self.method.blueprint()?;
            Basis::new(
                &blueprint.weights,
                &texts,
                Encoded::of(&blueprint, &texts, home, true, watcher)?,
            )
        } else {
            Basis::stand_in(&texts)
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
