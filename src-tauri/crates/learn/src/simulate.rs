//! Runs the loop with right answers in place of a person. The learner sees only those it asks for.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_ids::{DocumentId, RowId};

use crate::metrics::area_under;
use crate::order::Order;
use crate::search::Search;
use crate::{
    Ask, Error, Estimate, Features, FineTune, Label, Learner, Ledger, Plan, Pool, Reason, Round,
    Schedule, Screening, Task, TrainingSet, Want, accuracy_plus, start,
};

/// Labels in a round of `lu2020`, and between points of the curve under `app`.
const STEP: usize = 10;
/// Labels at the start of `schroeder2022`, and in each of its rounds.
const SCHROEDER_STEP: usize = 25;
/// Lu and Mac Namee tune the encoder this many labels after the start, and no more.
const TUNINGS: [usize; 3] = [200, 400, 600];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    /// As in the window: nothing known in advance, random checks, a refit after every label.
    App,
    /// Lu and Mac Namee (2020): a random start from each class, then rounds of ten.
    Lu2020,
    /// Schröder, Niekler and Potthast (2022): a start in the classes' proportions, then rounds
    /// of 25, scored on the test set.
    Schroeder2022,
    /// As `App`, with a refit every ten labels, for long measurements.
    AppInTens,
    /// One random row of each class, then one label a round, until the class sought has been
    /// found and the stopping test says so.
    Screening,
}

/// Documents that the loop never asks about. An answer of `None` is a class the pool lacks.
pub struct TestSet {
    pub features: Features,
    pub answers: Vec<Option<Label>>,
}

pub struct Simulation {
    pub protocol: Protocol,
    pub features: Arc<Features>,
    pub pool: Arc<Pool>,
    /// For each row. Every row that is in the pool has one.
    pub answers: Vec<Option<Label>>,
    pub classes: usize,
    /// The most labels to give, the starting ones included.
    pub budget: usize,
    pub test: Option<TestSet>,
    /// The share of labels that are given wrongly.
    pub slips: f64,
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
    /// The area under accuracy+ against labels, divided by the curve's width. Under
    /// `Schroeder2022`, that under test accuracy.
    pub aulc: f64,
    /// Rows, in the order in which they were labelled.
    pub asked: Vec<RowId>,
    pub curve: Vec<Point>,
    /// When finding.
    pub screening: Option<Screening>,
}

impl Simulation {
    /// The labels that one run gives, besides any checks on copies once the pool runs out.
    pub fn labels(&self) -> usize {
        self.budget.min(self.pool.documents())
    }

    /// One run. `go_on` sees every round, with the labels that it came from and the curve so far,
    /// and can end the run there. A `tuner` makes the features anew from time to time.
    pub fn run(
        &self,
        plan: Plan,
        tuner: Option<&dyn FineTune>,
        seed: u64,
        go_on: &mut dyn FnMut(&Ledger, &Round, &[Point]) -> bool,
    ) -> Result<Run, Error> {
        let mut search = match plan.task {
            Task::Search(sought) => Some(Search::new(sought, &self.pool, &self.answers)),
            _ => None,
        };
        let schedule =
            Arc::new(Schedule::for_task(self.pool.clone(), seed, plan.task, Default::default()));
        let each = |count: usize| vec![count; self.classes];
        let (live, step, mut next) = match self.protocol {
            Protocol::App => (true, 1, Vec::new()),
            Protocol::AppInTens => (true, STEP, Vec::new()),
            Protocol::Lu2020 => {
                (false, STEP, self.start(seed, &each(start::per_class(self.classes)))?)
            }
            Protocol::Schroeder2022 => (false, SCHROEDER_STEP, self.start(seed, &self.strata())?),
            Protocol::Screening => (false, 1, self.start(seed, &each(1))?),
        };
        let learner_of = |features, plan| {
            let mut learner = Learner::new(features, schedule.clone(), self.classes, plan);
            if !live {
                learner.skip_start();
            }
            learner
        };
        let mut learner = learner_of(self.features.clone(), plan);
        let (start, mut tuned_at, mut tuned_test) = (next.len(), 0, None);

        let (mut ledger, mut asked, mut curve) = (Ledger::default(), Vec::new(), Vec::new());
        loop {
            for Ask { row, reason } in next {
                if let Some(at) = self.pool.occurrence(row) {
                    ledger.record(at, self.label(row, seed), reason);
                    asked.push(row);
                    search.iter_mut().for_each(|search| search.read(at.document, &ledger));
                }
            }
            let over = self.protocol == Protocol::Screening
                && search.as_ref().is_some_and(Search::is_over);
            let (labels, undecided) = (asked.len(), self.pool.documents() - ledger.decided());
            let left = if over { 0 } else { undecided.min(self.budget - labels) };
            let scored = left == 0 || (labels > 0 && (step > 1 || labels.is_multiple_of(STEP)));
            let picks = left.min(step);
            let set = match tuner {
                Some(_) if live => TrainingSet::due(&ledger, tuned_at),
                Some(tuner) if tuner.is_classifier() || TUNINGS.contains(&(labels - start)) => {
                    TrainingSet::of(&ledger, labels)
                }
                _ => None,
            };
            if let Some((tuner, set)) = tuner.zip(set) {
                let tuned = tuner.fine_tune(&set, seed)?;
                learner = learner_of(tuned.features, tuned.plan);
                (tuned_at, tuned_test) = (set.labels, tuned.test);
            }
            let round = learner.round(&ledger, Want { picks, assessment: live && scored })?;
            if scored {
                curve.push(self.point(&ledger, &round, live, tuned_test.as_ref()));
            }
            next = if live {
                schedule.queue(&ledger, &round.picks, picks)
            } else {
                round.picks.iter().map(|pick| self.ask(pick.document, pick.reason)).collect()
            };
            if !go_on(&ledger, &round, &curve) || next.is_empty() {
                let height = |point: &Point| match (self.protocol, point.test_accuracy) {
                    (Protocol::Schroeder2022, Some(accuracy)) => accuracy,
                    _ => point.accuracy_plus,
                };
                let line = Vec::from_iter(curve.iter().map(|p| (p.labels as f64, height(p))));
                let screening = search.map(|search| search.result);
                return Ok(Run { aulc: area_under(&line), asked, curve, screening });
            }
        }
    }

    /// The right answer, or by a slip any other class.
    pub fn label(&self, row: RowId, seed: u64) -> Option<Label> {
        let mut rng = ChaCha8Rng::seed_from_u64(Order::Slips.key(seed, row.index()));
        let shift = if rng.random_bool(self.slips) { rng.random_range(1..self.classes) } else { 0 };
        Some(self.answers[row]?.classes().map(|class| (class + shift) % self.classes).collect())
    }

    fn point(
        &self,
        ledger: &Ledger,
        round: &Round,
        live: bool,
        tuned_test: Option<&Features>,
    ) -> Point {
        let test_accuracy = self.test.as_ref().and_then(|test| {
            let predicted = round.classify(tuned_test.unwrap_or(&test.features))?;
            let right = predicted.iter().zip(&test.answers).filter(|(p, a)| Some(p.0) == **a);
            Some(right.count() as f64 / predicted.len() as f64)
        });
        let truth = accuracy_plus(&self.pool, ledger, &round.predicted, &self.answers);
        Point {
            labels: ledger.own_labels().count(),
            accuracy_plus: truth.unwrap_or(0.0),
            estimate: round.assessment.estimate.filter(|_| live),
            test_accuracy,
        }
    }

    fn ask(&self, document: DocumentId, reason: Reason) -> Ask {
        Ask { row: self.pool.first_row(document), reason }
    }

    /// How many of each class make a start in proportion, with none left out: Sainte-Laguë's method.
    fn strata(&self) -> Vec<usize> {
        let mut sizes = vec![0.0f64; self.classes];
        for document in self.pool.document_ids() {
            let answer = self.answers[self.pool.first_row(document)];
            answer.and_then(|label| label.classes().next()).inspect(|&class| sizes[class] += 1.0);
        }
        let mut seats = vec![1; self.classes];
        for _ in self.classes..SCHROEDER_STEP {
            let claim = |class: &usize| sizes[*class] / (2 * seats[*class] + 1) as f64;
            let next = (0..self.classes).max_by(|a, b| claim(a).total_cmp(&claim(b)));
            seats[next.unwrap_or_default()] += 1;
        }
        seats
    }

    fn start(&self, seed: u64, per_class: &[usize]) -> Result<Vec<Ask>, Error> {
        let mut documents = Vec::from_iter(self.pool.document_ids());
        documents.sort_by_cached_key(|&document| Order::Start.key(seed, document.index()));
        let mut taken = vec![0; self.classes];
        let mut start: Vec<Ask> = documents.iter().map(|&d| self.ask(d, Reason::Start)).collect();
        start.retain(|ask| {
            self.answers[ask.row].and_then(|label| label.classes().next()).is_some_and(|class| {
                taken[class] += 1;
                taken[class] <= per_class[class]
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
        let answers = answers.into_iter().map(Label::of).map(Some).collect();
        let (features, pool) = (Arc::new(features), distinct_pool(rows));
        Simulation { protocol, features, pool, answers, classes, budget, test: None, slips: 0.0 }
    }

    fn run(simulation: &Simulation, seed: u64) -> Run {
        simulation.run(ridge_plan(), None, seed, &mut |_, _, _| true).unwrap()
    }

    #[test]
    fn lu2020_starts_with_five_a_class_and_goes_on_in_tens() {
        let simulation = simulation(Protocol::Lu2020, 300, 3, 48);
        let run = run(&simulation, 0);
        assert_eq!(Vec::from_iter(run.curve.iter().map(|p| p.labels)), [15, 25, 35, 45, 48]);
        for class in 0..3 {
            let first = run.asked[..15]
                .iter()
                .filter(|&&r| simulation.answers[r] == Some(Label::of(class)));
            assert_eq!(first.count(), 5);
        }
    }

    #[test]
    fn schroeder2022_starts_in_proportion_and_is_scored_on_the_test_set() {
        let mut simulation = simulation(Protocol::Schroeder2022, 300, 3, 75);
        let class = |row: usize| usize::from(row >= 238) + usize::from(row >= 298);
        simulation.answers = (0..300).map(|row| Some(Label::of(class(row)))).collect();
        // No model can be right about a class that the pool lacks.
        simulation.test = Some(TestSet { features: blobs(9, 3, 0.1, 0).0, answers: vec![None; 9] });
        let run = run(&simulation, 0);
        assert_eq!(Vec::from_iter(run.curve.iter().map(|p| p.labels)), [25, 50, 75]);
        let started =
            |own| run.asked[..25].iter().filter(|&&row| class(row.index()) == own).count();
        assert_eq!([0, 1, 2].map(started), [19, 5, 1]);
        assert!(run.aulc == 0.0 && run.curve[2].accuracy_plus > 0.5);
    }

    #[test]
    fn above_ten_classes_the_start_is_two_a_class() {
        assert_eq!(run(&simulation(Protocol::Lu2020, 400, 100, 210), 0).curve[0].labels, 200);
    }

    #[test]
    fn answers_never_asked_for_change_no_pick_and_no_estimate() {
        let mut simulation = simulation(Protocol::App, 300, 3, 50);
        let honest = run(&simulation, 1);
        for row in simulation.pool.row_ids().filter(|row| !honest.asked.contains(row)) {
            simulation.answers[row] = Some(Label::of(0));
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
        let random = simulation.run(random, None, 0, &mut |_, _, _| true).unwrap();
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
    fn screening_finds_the_class_early_and_ends_once_the_test_has_fired() {
        let simulation = simulation(Protocol::Screening, 1200, 12, 1200);
        let plan = Plan { task: Task::Search(Label::of(3)), ..ridge_plan() };
        let run = simulation.run(plan, None, 0, &mut |_, _, _| true).unwrap();
        let Screening { read_for_recall, stop } = run.screening.unwrap();
        let mut finds = (1..=run.asked.len())
            .filter(|&n| simulation.answers[run.asked[n - 1]] == Some(Label::of(3)));
        assert_eq!(read_for_recall, Some(finds.nth(94).unwrap() as f64 / 1200.0));
        let (read, recall) = stop.unwrap();
        assert!(read_for_recall.unwrap() < 0.55 && recall >= 0.95);
        assert!(read < 1.0 && read == run.asked.len() as f64 / 1200.0);
    }

    #[test]
    fn slips_give_that_share_of_labels_wrongly() {
        let simulation = Simulation { slips: 0.1, ..simulation(Protocol::App, 3000, 3, 10) };
        let wrong = simulation
            .pool
            .row_ids()
            .filter(|&row| simulation.label(row, 0) != simulation.answers[row]);
        assert!((260..340).contains(&wrong.count()));
    }

    #[test]
    fn a_budget_beyond_the_pool_ends_with_every_row_labelled() {
        for protocol in [Protocol::App, Protocol::Lu2020] {
            let mut run = run(&simulation(protocol, 37, 2, 1000), 0);
            run.asked.sort_unstable();
            assert_eq!(run.asked, Vec::from_iter((0..37).map(RowId::at)));
            assert_eq!(run.curve.last().unwrap().accuracy_plus, 1.0);
        }
    }
}
