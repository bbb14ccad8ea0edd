//! A simulation with its features made, so that it can be run in several ways.

use std::sync::Arc;

use tagalong_learn::{Ledger, Plan, Point, Pool, Protocol, Round, Run, Simulation, TestSet};
use tagalong_study::text::Documents;
use tagalong_study::{Codebook, Method, Unwatched};

use super::answered::Answered;
use crate::fine_tuning::SimulatedFineTuner;
use crate::{CorpusFeatures, Encoding, Error, FeatureSpec, Machine, Monitor, Weights, method};

pub(crate) struct Design<'a> {
    pub method: &'a Method,
    pub book: Codebook,
    pub pool: Answered,
    pub test: Option<Answered>,
    pub protocol: Protocol,
    pub budget: usize,
}

pub struct Prepared {
    pub simulation: Simulation,
    method: Method,
    book: Codebook,
    corpus: CorpusFeatures,
    /// The pool's and the test set's, for a network to read again.
    documents: (Documents, Option<Documents>),
    machine: Machine,
}

impl Prepared {
    pub(crate) fn new(
        Design { method, book, pool, test, protocol, budget }: Design<'_>,
        machine: &Machine,
        monitor: &dyn Monitor,
    ) -> Result<Self, Error> {
        let spec = FeatureSpec::of(method, book.task())?;
        method::check(method, book.task())?;
        // A model that cannot be trained is refused before it has read the whole corpus.
        SimulatedFineTuner::of(method, &book, &pool.distinct, None, machine, monitor)?;
        let (weights, how) = (Weights::Pretrained(method::training(method)), Encoding::Foreground);
        let corpus = CorpusFeatures::encode(&spec, weights, &pool.distinct, machine, how, monitor)?;
        let test_set = test.as_ref().map(|test| {
            let answers =
                test.documents.iter().zip(&test.answers).filter_map(|(d, &a)| d.map(|_| a));
            let features = corpus.transform(&test.distinct, monitor)?;
            Ok::<_, Error>(TestSet { features, answers: answers.collect() })
        });
        let numbered =
            Pool::new(pool.documents).ok_or_else(|| Error::internal("pool out of order"));
        let simulation = Simulation {
            protocol,
            test: test_set.transpose()?,
            features: corpus.features.clone(),
            pool: Arc::new(numbered?),
            answers: pool.answers,
            classes: book.count(),
            budget,
            slips: 0.0,
        };
        // Encoded here, so that runs in parallel do not each load the model for them.
        corpus.hints(&book)?;
        let documents = (pool.distinct, test.map(|test| test.distinct));
        Ok(Self {
            simulation,
            method: method.clone(),
            book,
            corpus,
            documents,
            machine: machine.clone(),
        })
    }

    pub fn plan(&self) -> Result<Plan, Error> {
        self.corpus.plan(&self.method, &self.book)
    }

    /// One run. `watch` sees every round, with the labels that it came from.
    pub fn run(&self, seed: u64, watch: &mut dyn FnMut(&Ledger, &Round)) -> Result<Run, Error> {
        self.run_with(&self.method, seed, &Unwatched, &mut |ledger, round, _| {
            watch(ledger, round);
            true
        })
    }

    /// One run of any method that has these features. `go_on` sees the curve too, and can end it.
    pub(crate) fn run_with(
        &self,
        method: &Method,
        seed: u64,
        monitor: &dyn Monitor,
        go_on: &mut dyn FnMut(&Ledger, &Round, &[Point]) -> bool,
    ) -> Result<Run, Error> {
        let Self { book, corpus, documents: (pool, test), machine, .. } = self;
        let plan = corpus.plan(method, book)?;
        let tuner = SimulatedFineTuner::of(method, book, pool, test.as_ref(), machine, monitor)?;
        Ok(self.simulation.run(plan, tuner.as_ref().map(|tuner| tuner as _), seed, go_on)?)
    }
}
