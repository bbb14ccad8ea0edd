//! Simulated labelling of a table that has right answers, several runs at a time.

mod answered;
mod prepared;
mod report;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use tagalong_corpus::Table;
pub use tagalong_learn::Protocol;
use tagalong_learn::mean_and_sd;
use tagalong_study::import::Import;
use tagalong_study::{Codebook, Method, Stage, Task};

pub(crate) use answered::Answered;
use answered::Copies;
pub(crate) use prepared::Design;
pub use prepared::Prepared;
pub use report::{Report, RunReport};

use crate::{Error, Machine, Monitor, method};

pub struct Experiment<'a> {
    /// With a column of right answers.
    pub import: &'a Import<'a>,
    /// Rows to score on as well, with columns of the same names.
    pub test: Option<&'a Table>,
    pub method: &'a Method,
    pub task: &'a Task<String>,
    pub protocol: Protocol,
    pub runs: usize,
    pub budget: usize,
    /// The first run's seed; each later run has the next.
    pub seed: u64,
}

impl Experiment<'_> {
    pub fn run(&self, machine: &Machine, monitor: &dyn Monitor) -> Result<Report, Error> {
        let prepared = self.prepare(machine, monitor)?;
        let (done, total) = (AtomicUsize::new(0), prepared.simulation.labels() * self.runs);
        let run = |number: usize| {
            let (seed, mut counted) = (self.seed.wrapping_add(number as u64), 0);
            let run = prepared.run_with(self.method, seed, monitor, &mut |ledger, _, _| {
                let more = ledger.labels() - std::mem::replace(&mut counted, ledger.labels());
                let done = done.fetch_add(more, Relaxed) + more;
                monitor.progress(Stage::Simulating, done as u64, total as u64);
                true
            });
            Ok(RunReport::new(seed, run?))
        };
        // Training takes every core, and much memory.
        let runs: Vec<RunReport> = match method::training(self.method) {
            Some(_) => (0..self.runs).map(run).collect::<Result<_, Error>>()?,
            None => (0..self.runs).into_par_iter().map(run).collect::<Result<_, Error>>()?,
        };
        let (aulc, aulc_sd) = mean_and_sd(&Vec::from_iter(runs.iter().map(|run| run.aulc)));
        Ok(Report { aulc, aulc_sd, runs })
    }

    pub fn prepare(&self, machine: &Machine, monitor: &dyn Monitor) -> Result<Prepared, Error> {
        let book = Codebook::from_names(&self.import.classes_found(self.task)?, self.task)?;
        let copies = match (self.protocol, self.task) {
            (Protocol::App | Protocol::AppInTens, _) => Copies::Merged,
            (Protocol::Screening, Task::SingleLabel | Task::MultiLabel) => {
                return Err(Error::NothingToFind);
            }
            _ => Copies::Apart,
        };
        let mut pool = Answered::read(self.import, &book, copies, monitor)?;
        let test = match self.test {
            Some(table) => Some(Answered::read(
                &self.import.alike(table, monitor)?,
                &book,
                Copies::Apart,
                monitor,
            )?),
            None if self.protocol == Protocol::Schroeder2022 => Some(pool.hold_out()?),
            None => None,
        };
        let Self { method, protocol, budget, .. } = *self;
        Prepared::new(Design { method, book, pool, test, protocol, budget }, machine, monitor)
    }
}
