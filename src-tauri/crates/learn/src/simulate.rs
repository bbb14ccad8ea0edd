//! Runs the loop with right answers in place of a person. The learner sees only those it asks for.

use std::sync::Arc;

use crate::metrics::area_under;
use crate::schedule::Order;
use crate::{
    Ask, Error, Estimate, Features, Learner, Ledger, Plan, Pool, Reason, Schedule, Want,
    accuracy_plus, start,
};

/// Labels in a round of `lu2020`, and between points of the curve under `app`.
const STEP: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    /// As in the window: nothing known in advance, random checks, a refit after every label.
    App,
    /// Lu and Mac Namee (2020): a random start from each class, then rounds of ten.
    Lu2020,
}

/// Documents that the loop never asks about. An answer of `None` is a class the pool lacks.
pub struct TestSet {
    pub features: Features,
    pub answers: Vec<Option<usize>>,
}

pub struct Simulation {
    pub protocol: Protocol,
    pub features: Arc<Features>,
    pub pool: Arc<Pool>,
    /// For each row. Every row that is in the pool has one.
    pub answers: Vec<Option<usize>>,
    pub classes: usize,
    /// The most labels to give, the starting ones included.
    pub budget: usize,
    pub test: Option<TestSet>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Point {
    pub labels: usize,
    pub accuracy_plus: f64,
    pub estimate: Option<Estimate>,
    pub test_accuracy: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    /// The area under accuracy+ against labels, divided by the curve's width.
    pub aulc: f64,
    /// Rows, in the order in which they were labelled.
    pub asked: Vec<usize>,
    pub curve: Vec<Point>,
}

impl Simulation {
    /// The labels that one run gives.
    pub fn labels(&self) -> usize {
        self.budget.min(self.pool.documents())
    }

    /// One run. `progress` is told how many labels each step added.
    pub fn run(&self, plan: Plan, seed: u64, progress: &dyn Fn(usize)) -> Result<Run, Error> {
        let schedule = Arc::new(Schedule::new(self.pool.clone(), seed));
        let mut learner = Learner::new(self.features.clone(), schedule.clone(), self.classes, plan);
        let live = self.protocol == Protocol::App;
        let mut next = Vec::new();
        if !live {
            learner.skip_start();
            next = self.stratified_start(seed)?;
        }

        let (mut ledger, mut asked, mut curve) = (Ledger::default(), Vec::new(), Vec::new());
        loop {
            progress(next.len());
            for Ask { row, reason } in next {
                if let Some(document) = self.pool.document(row) {
                    ledger.record(document, self.answers[row], reason);
                    asked.push(row);
                }
            }
            let (labels, left) = (asked.len(), self.labels() - asked.len());
            let scored = !live || left == 0 || (labels > 0 && labels.is_multiple_of(STEP));
            let picks = left.min(if live { 1 } else { STEP });
            let round = learner.round(&ledger, Want { picks, assessment: live && scored })?;
            if scored {
                let truth = accuracy_plus(&self.pool, &ledger, &round.predicted, &self.answers);
                let test_accuracy = self.test.as_ref().and_then(|test| {
                    let predicted = round.classify(&test.features)?;
                    let right =
                        predicted.iter().zip(&test.answers).filter(|(p, a)| Some(**p) == **a);
                    Some(right.count() as f64 / predicted.len() as f64)
                });
                let estimate = round.estimate.filter(|_| live);
                curve.push(Point {
                    labels,
                    accuracy_plus: truth.unwrap_or(0.0),
                    estimate,
                    test_accuracy,
                });
            }
            next = if live {
                schedule.queue(&ledger, &round.picks, picks)
            } else {
                round.picks.iter().map(|pick| self.ask(pick.document, pick.reason)).collect()
            };
            if next.is_empty() {
                let line: Vec<_> =
                    curve.iter().map(|p| (p.labels as f64, p.accuracy_plus)).collect();
                return Ok(Run { aulc: area_under(&line), asked, curve });
            }
        }
    }

    fn ask(&self, document: usize, reason: Reason) -> Ask {
        Ask { row: self.pool.first_row(document), reason }
    }

    fn stratified_start(&self, seed: u64) -> Result<Vec<Ask>, Error> {
        let mut documents: Vec<usize> = (0..self.pool.documents()).collect();
        documents.sort_by_cached_key(|&document| Order::Start.key(seed, document));
        let mut taken = vec![0; self.classes];
        let mut start: Vec<Ask> = documents.iter().map(|&d| self.ask(d, Reason::Start)).collect();
        start.retain(|ask| {
            self.answers[ask.row].is_some_and(|class| {
                taken[class] += 1;
                taken[class] <= start::per_class(self.classes)
            })
        });
        if start.len() > self.budget {
            return Err(Error::BudgetBelowStart { budget: self.budget, start: start.len() });
        }
        Ok(start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::testing::{blobs, distinct_pool, ridge_plan};

    fn simulation(protocol: Protocol, rows: usize, classes: usize, budget: usize) -> Simulation {
        let (features, answers) = blobs(rows, classes, 0.45, 9);
        let answers = answers.into_iter().map(Some).collect();
        let (features, pool) = (Arc::new(features), distinct_pool(rows));
        Simulation { protocol, features, pool, answers, classes, budget, test: None }
    }

    fn run(simulation: &Simulation, seed: u64) -> Run {
        simulation.run(ridge_plan(), seed, &|_| ()).unwrap()
    }

    #[test]
    fn lu2020_starts_with_five_a_class_and_goes_on_in_tens() {
        let simulation = simulation(Protocol::Lu2020, 300, 3, 48);
        let run = run(&simulation, 0);
        assert_eq!(Vec::from_iter(run.curve.iter().map(|p| p.labels)), [15, 25, 35, 45, 48]);
        for class in 0..3 {
            let first = run.asked[..15].iter().filter(|&&r| simulation.answers[r] == Some(class));
            assert_eq!(first.count(), 5);
        }
    }

    #[test]
    fn above_ten_classes_the_start_is_two_a_class() {
        assert_eq!(run(&simulation(Protocol::Lu2020, 400, 100, 210), 0).curve[0].labels, 200);
    }

    #[test]
    fn answers_never_asked_for_change_no_pick_and_no_estimate() {
        let mut simulation = simulation(Protocol::App, 300, 3, 50);
        let honest = run(&simulation, 1);
        for row in (0..300).filter(|row| !honest.asked.contains(row)) {
            simulation.answers[row] = Some(0);
        }
        let scrambled = run(&simulation, 1);
        assert_eq!(honest.asked, scrambled.asked);
        assert_eq!(honest.curve[4].estimate, scrambled.curve[4].estimate);
        assert!(scrambled.aulc < honest.aulc);
    }

    #[test]
    fn uncertainty_beats_random() {
        let simulation = simulation(Protocol::Lu2020, 600, 2, 200);
        let random = Plan { strategy: Box::new(Random), ..ridge_plan() };
        let random = simulation.run(random, 0, &|_| ()).unwrap();
        assert!(run(&simulation, 0).aulc > random.aulc + 0.01);
    }

    #[test]
    fn the_estimate_comes_at_label_thirty_and_its_band_holds_the_truth() {
        let simulation = simulation(Protocol::App, 1000, 3, 120);
        let runs: Vec<Run> = (0..40).map(|seed| run(&simulation, seed)).collect();
        assert!(
            runs.iter().all(|r| r.curve[1].estimate.is_none() && r.curve[2].estimate.is_some())
        );
        let held = runs.iter().map(|run| &run.curve[11]).filter(|point| {
            point.estimate.is_some_and(|e| (e.low..=e.high).contains(&point.accuracy_plus))
        });
        assert!(held.count() >= 35);
    }

    #[test]
    fn a_budget_beyond_the_pool_ends_with_every_row_labelled() {
        for protocol in [Protocol::App, Protocol::Lu2020] {
            let mut run = run(&simulation(protocol, 37, 2, 1000), 0);
            run.asked.sort_unstable();
            assert_eq!(run.asked, Vec::from_iter(0..37));
            assert_eq!(run.curve.last().unwrap().accuracy_plus, 1.0);
        }
    }
}
