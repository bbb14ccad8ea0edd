//! Simulated labelling of a table that has right answers, several runs at a time.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use serde::Serialize;
use tagalong_corpus::Table;
use tagalong_learn::{
    Label, Ledger, Plan, Pool, Protocol, Round, Run, Simulation, TestSet, mean_and_sd,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::basis::{Basis, First};
use crate::classes::Codebook;
use crate::document::Numbering;
use crate::goal::Goal;
use crate::progress::Quiet;
use crate::tuning::Rehearsal;
use crate::{Error, Find, Home, Import, Method, Roles, Stage, Watcher};

pub struct Experiment<'a> {
    /// With a column of right answers.
    pub import: &'a Import<'a>,
    /// Rows to score on as well, with columns of the same names.
    pub test: Option<&'a Table>,
    pub method: &'a Method,
    pub find: Option<&'a Find>,
    pub protocol: Protocol,
    pub runs: usize,
    pub budget: usize,
    /// The first run's seed; each later run has the next.
    pub seed: u64,
}

/// Printed as it is by `tagalong-cli simulate --json`, so its fields are a contract.
#[derive(Debug, Serialize)]
pub struct Report {
    pub aulc: f64,
    pub aulc_sd: Option<f64>,
    pub runs: Vec<RunReport>,
}

#[derive(Debug, Serialize)]
pub struct RunReport {
    pub seed: u64,
    pub aulc: f64,
    /// Rows, counted from 1.
    pub asked: Vec<usize>,
    pub curve: Vec<PointReport>,
    /// Only when finding.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screening: Option<ScreeningReport>,
}

/// Shares of the rows, for a recall of 95%. `None` if the run ended first.
#[derive(Debug, Serialize)]
pub struct ScreeningReport {
    pub read_to_recall: Option<f64>,
    pub read_at_stop: Option<f64>,
    pub recall_at_stop: Option<f64>,
}

/// An experiment with its features made, so that it can be run in several ways.
pub struct Prepared<'a> {
    pub simulation: Simulation,
    method: &'a Method,
    goal: Goal,
    classes: Codebook,
    basis: Basis,
    /// The pool's and the test set's, for a network to read again.
    texts: (Vec<String>, Option<Vec<String>>),
    home: Home,
}

impl Prepared<'_> {
    pub fn plan(&self) -> Result<Plan, Error> {
        self.method.plan(&self.goal, &self.classes, &self.basis)
    }

    /// One run. `watch` sees every round, with the labels that it came from.
    pub fn run(&self, seed: u64, watch: &mut dyn FnMut(&Ledger, &Round)) -> Result<Run, Error> {
        self.run_watched(seed, &Quiet, watch)
    }

    fn run_watched(
        &self,
        seed: u64,
        watcher: &dyn Watcher,
        watch: &mut dyn FnMut(&Ledger, &Round),
    ) -> Result<Run, Error> {
        let Self { simulation, method, goal, classes, texts, home, .. } = self;
        let tutor =
            Rehearsal::of(method, goal, classes, (&texts.0, texts.1.as_deref()), home, watcher)?;
        let tutor = tutor.as_ref().map(|tutor| tutor as _);
        Ok(simulation.run(self.plan()?, tutor, seed, &mut |ledger, round, _| {
            watch(ledger, round);
            true
        })?)
    }
}

#[derive(Debug, Serialize)]
pub struct PointReport {
    pub labels: usize,
    pub accuracy_plus: f64,
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub test_accuracy: Option<f64>,
}

/// A table's usable rows: those with both a text and a right answer.
#[derive(Default)]
struct Answered {
    texts: Vec<String>,
    documents: Vec<Option<u32>>,
    answers: Vec<Option<Label>>,
}

impl Answered {
    fn read(
        import: &Import<'_>,
        classes: &Codebook,
        merge: bool,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let mut read = Self::default();
        let mut numbering = Numbering::default();
        for row in import.table.rows() {
            let (text, next) = (import.text_in(&row), read.texts.len() as u32);
            let answer = import.truth.map_or("", |column| row[column].trim());
            let document = match (text.is_empty() || answer.is_empty(), merge) {
                (true, _) => None,
                (false, true) => numbering.number(&text),
                (false, false) => Some(next),
            };
            read.texts.extend((document == Some(next)).then_some(text));
            read.documents.push(document);
            read.answers.push(classes.read(answer).ok().filter(|_| !answer.is_empty()));
        }
        match read.documents.iter().filter(|document| document.is_none()).count() {
            _ if read.texts.is_empty() => return Err(import.no_text()),
            0 => {}
            rows => watcher
                .notice(&format!("Rows left out for lack of a text or a right answer: {rows}.")),
        }
        Ok(read)
    }

    /// Moves a tenth of each class out, of rows that were not merged. Every seed gets the same.
    fn hold_out(&mut self) -> Result<Self, Error> {
        let mut rows =
            Vec::from_iter((0..self.documents.len()).filter(|&row| self.documents[row].is_some()));
        rows.sort_by_cached_key(|&row| (self.answers[row], xxh3_64(&(row as u64).to_le_bytes())));
        let held: HashSet<usize> = rows.into_iter().skip(9).step_by(10).collect();
        if held.is_empty() {
            return Err(Error::TooFewToHoldOut);
        }
        let (mut test, mut texts) = (Self::default(), std::mem::take(&mut self.texts).into_iter());
        for (row, document) in self.documents.iter_mut().enumerate() {
            let Some(text) = document.take().and_then(|_| texts.next()) else { continue };
            if held.contains(&row) {
                test.documents.push(Some(test.texts.len() as u32));
                test.answers.push(self.answers[row]);
                test.texts.push(text);
            } else {
                *document = Some(self.texts.len() as u32);
                self.texts.push(text);
            }
        }
        Ok(test)
    }
}

impl<'a> Experiment<'a> {
    pub fn run(&self, home: &Home, watcher: &dyn Watcher) -> Result<Report, Error> {
        let prepared = self.prepare(home, watcher)?;
        let (done, total) = (AtomicUsize::new(0), prepared.simulation.labels() * self.runs);
        let run = |number: usize| {
            let (seed, mut counted) = (self.seed.wrapping_add(number as u64), 0);
            let run = prepared.run_watched(seed, watcher, &mut |ledger, _| {
                let more = ledger.labels() - std::mem::replace(&mut counted, ledger.labels());
                let done = done.fetch_add(more, Relaxed) + more;
                watcher.progress(Stage::Simulating, done as u64, total as u64);
            })?;
            let screening = run.screening.map(|found| ScreeningReport {
                read_to_recall: found.read_for_recall,
                read_at_stop: found.stop.map(|(read, _)| read),
                recall_at_stop: found.stop.map(|(_, recall)| recall),
            });
            let curve = run.curve.iter().map(|point| PointReport {
                labels: point.labels,
                accuracy_plus: point.accuracy_plus,
                estimate: point.estimate.map(|estimate| estimate.value),
                low: point.estimate.map(|estimate| estimate.low),
                high: point.estimate.map(|estimate| estimate.high),
                test_accuracy: point.test_accuracy,
            });
            let asked = run.asked.iter().map(|row| row.number()).collect();
            Ok(RunReport { seed, aulc: run.aulc, asked, curve: curve.collect(), screening })
        };
        // Training takes every core, and much memory.
        let runs: Vec<RunReport> = match self.method.course() {
            Some(_) => (0..self.runs).map(run).collect::<Result<_, Error>>()?,
            None => (0..self.runs).into_par_iter().map(run).collect::<Result<_, Error>>()?,
        };
        let (aulc, aulc_sd) = mean_and_sd(&runs.iter().map(|run| run.aulc).collect::<Vec<_>>());
        Ok(Report { aulc, aulc_sd, runs })
    }

    pub fn prepare(&self, home: &Home, watcher: &dyn Watcher) -> Result<Prepared<'a>, Error> {
        let classes = Codebook::from_names(&self.import.classes_found()?, self.import.several)?;
        let goal = Goal::new(self.find, &classes)?;
        if self.protocol == Protocol::Screening && goal.find.is_none() {
            return Err(Error::NothingToFind);
        }
        // The papers merge no identical texts; the app does.
        let merge = matches!(self.protocol, Protocol::App | Protocol::AppInTens);
        let mut pool = Answered::read(self.import, &classes, merge, watcher)?;
        let test = self.test.map(|table| {
            let name = |column: &usize| self.import.table.columns()[*column].clone();
            let (text, truth) =
                (self.import.text.iter().map(name).collect(), self.import.truth.as_ref().map(name));
            Answered::read(
                &Import::new(
                    table,
                    &Roles {
                        text,
                        labels: None,
                        truth,
                        no_answer: self.import.no_answer.clone(),
                        several: classes.several,
                    },
                    watcher,
                )?,
                &classes,
                false,
                watcher,
            )
        });
        let mut test = test.transpose()?;
        if self.protocol == Protocol::Schroeder2022 && test.is_none() {
            test = Some(pool.hold_out()?);
        }

        let blueprint = self.method.blueprint(&goal)?;
        self.method.check(&classes, &goal)?;
        if let Some((course, (source, _))) = self.method.course().zip(blueprint.encoders.first()) {
            course.check(&source.obtain(home, watcher)?)?;
        }
        let basis = Basis::encode(
            &blueprint,
            First::before(self.method.course()),
            &pool.texts,
            home,
            watcher,
        )?;
        let test_set = test.as_ref().map(|test| {
            let answers = test
                .documents
                .iter()
                .zip(&test.answers)
                .filter_map(|(d, &answer)| d.map(|_| answer));
            let features = basis.apply(&test.texts, watcher)?;
            Ok::<_, Error>(TestSet { features, answers: answers.collect() })
        });
        let numbered = Pool::new(pool.documents.clone());
        let simulation = Simulation {
            protocol: self.protocol,
            test: test_set.transpose()?,
            features: basis.features.clone(),
            pool: Arc::new(
                numbered.ok_or_else(|| Error::Internal("documents out of order".into()))?,
            ),
            answers: pool.answers,
            classes: classes.count(),
            budget: self.budget,
            slips: 0.0,
        };
        // Encoded here, so that runs in parallel do not each load the model for them.
        basis.hints(goal.hints(&classes))?;
        let texts = (pool.texts, test.map(|test| test.texts));
        Ok(Prepared {
            simulation,
            method: self.method,
            goal,
            classes,
            basis,
            texts,
            home: home.clone(),
        })
    }
}
