//! The one loop: fit, predict, estimate and pick. The window feeds it a person's labels and a
//! simulation feeds it right answers.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;
use tagalong_ids::DocumentId;

use crate::again::worth_asking_again;
use crate::assessment::{Scored, confidence};
use crate::finder::relevance;
use crate::strategy::lowest;
use crate::trained::Trained;
use crate::{
    Assessment, Candidates, Classifier, Error, Estimate, Features, Head, Hints, Label, Ledger,
    Matrix, Pick, Probabilities, Reason, Recall, Schedule, Shares, Start, StoppingTest, Strategy,
    Task,
};

/// How to learn.
pub struct Plan {
    pub classifier: Box<dyn Classifier>,
    pub strategy: Box<dyn Strategy>,
    pub start: Start,
    pub task: Task,
    pub hints: Option<Arc<Hints>>,
    /// If the features come from a network that has been trained on labels.
    pub tuned: Option<Tuned>,
}

/// Goes with features that come from a trained network.
pub struct Tuned {
    /// The documents that it was trained on, whose held-out scores flatter it.
    pub seen: HashSet<DocumentId>,
    /// Predicts in place of the classifier, for as long as the labels have just its classes.
    pub head: Option<Head>,
}

/// What a round should work out.
#[derive(Debug, Clone, Copy)]
pub struct Want {
    pub picks: usize,
    /// Confidence and the estimate. They need held-out scores, which can cost five more fits.
    pub assessment: bool,
}

#[derive(Default)]
pub struct Round {
    /// Any to ask about again, then undecided documents, the most useful first.
    pub picks: Vec<Pick>,
    /// The machine's label for each document, or its bulk label. Empty until two labels differ,
    /// and when finding.
    pub predicted: Vec<Label>,
    pub assessment: Assessment,
    /// When finding: a score for each document, once there is anything to go by.
    pub relevance: Vec<f32>,
    pub recall: Option<Recall>,
    trained: Option<Trained>,
}

impl Round {
    /// Whether a network's own last layer predicted, and not the classifier.
    pub fn is_by_head(&self) -> bool {
        self.trained.as_ref().is_some_and(|trained| trained.is_head)
    }

    /// Labels for documents outside the pool, if there is a model. Each has its confidence if the
    /// round was assessed.
    pub fn classify(&self, features: &Features) -> Option<Vec<(Label, Option<f32>)>> {
        let trained @ Trained { model, rule, .. } = self.trained.as_ref()?;
        let scores = trained.offset(model.scores(features));
        let calibration = self.assessment.calibration.as_ref();
        let read = |row| {
            let (label, margin) = rule.read(scores.row(row));
            (label, calibration.map(|calibration| confidence(calibration, rule, margin)))
        };
        Some((0..scores.rows()).map(read).collect())
    }
}

pub struct Learner {
    features: Arc<Features>,
    schedule: Arc<Schedule>,
    classes: usize,
    plan: Plan,
    start_size: usize,
    starters: OnceCell<Vec<DocumentId>>,
}

impl Learner {
    /// `features` has a row for each document of the schedule's pool.
    pub fn new(
        features: Arc<Features>,
        schedule: Arc<Schedule>,
        classes: usize,
        mut plan: Plan,
    ) -> Self {
        plan.classifier = plan.strategy.adapt(plan.classifier, schedule.seed());
        let start_size = Start::size(classes);
        Self { features, schedule, classes, plan, start_size, starters: OnceCell::new() }
    }

    /// For a protocol that brings its own starting labels.
    pub(crate) fn skip_start(&mut self) {
        self.start_size = 0;
    }

    /// The result is a function of the seed, the features and the ledger alone.
    pub fn round(&mut self, ledger: &Ledger, want: Want) -> Result<Round, Error> {
        if let Task::Search(sought) = self.plan.task {
            return Ok(self.search(sought, ledger, want));
        }
        let mut round = match self.fit(ledger)?.filter(Trained::labels_differ) {
            Some(trained) => self.predict(trained, ledger, want)?,
            None => Round { picks: self.pick(ledger, None, want.picks), ..Round::default() },
        };
        let again = worth_asking_again(&self.features, ledger, self.hints());
        round.picks.splice(
            ..0,
            again.into_iter().map(|document| Pick { document, reason: Reason::Again }),
        );
        if ledger.unread_rows(self.schedule.open()) == 0 {
            round.assessment.estimate = Some(Estimate { value: 1.0, low: 1.0, high: 1.0 });
        }
        Ok(round)
    }

    /// Before two labels differ, they go by the classes' names. `None` if there is nothing to go by.
    pub fn probabilities(&mut self, ledger: &Ledger) -> Result<Option<Probabilities>, Error> {
        let Some(trained) = self.fit(ledger)? else { return Ok(None) };
        let (scores, held_out) = (trained.model.scores(&self.features), trained.model.held_out()?);
        Ok(Some(trained.probabilities([&scores, &held_out], ledger, &self.plan)))
    }

    pub fn shares(&mut self, ledger: &Ledger) -> Result<Shares, Error> {
        let shares = Shares::without_model(&self.schedule, ledger, self.classes, self.plan.task);
        if !Shares::can_be_estimated(ledger) {
            return Ok(shares);
        }
        // Rows that were picked for their class would teach the model that it is commoner than it is.
        let asked = ledger.labelled().filter(|&(document, _)| !ledger.was_chosen(document));
        let Some(trained) = Trained::fit(&self.features, asked, &mut self.plan)? else {
            return Ok(shares);
        };
        let (scores, held_out) = (trained.model.scores(&self.features), trained.model.held_out()?);
        Ok(trained.complete(shares, [&scores, &held_out], ledger, &self.plan))
    }

    /// A label for each document, with the probability that it is right, such that each class gets
    /// its [share](Self::shares) of the rows. Where that is not known, the probabilities say how many.
    pub fn with_counts_matched(
        &mut self,
        ledger: &Ledger,
    ) -> Result<Option<Vec<(Label, f32)>>, Error> {
        let Some(probabilities) = self.probabilities(ledger)? else { return Ok(None) };
        let all = self.shares(ledger)?.table(None, None, &[]).remove(0);
        let totals =
            Vec::from_iter(all.cells.iter().map(|cell| cell.share.value * all.rows as f64));
        Ok(Some(probabilities.with_counts_matched(self.schedule.pool(), ledger, &totals)))
    }

    fn hints(&self) -> Option<&Features> {
        self.plan.hints.as_deref().map(|hints| &hints.features)
    }

    fn predict(
        &mut self,
        mut trained: Trained,
        ledger: &Ledger,
        want: Want,
    ) -> Result<Round, Error> {
        let (features, task, strategy) =
            (&*self.features.clone(), self.plan.task, &self.plan.strategy);
        let (multi_label, favours) = (task == Task::MultiLabel, strategy.favours_small_classes());
        let calibrated = favours || (want.picks > 0 && strategy.needs_probabilities());
        let (held_out, scores) = rayon::join(
            || (want.assessment || multi_label || calibrated).then(|| trained.model.held_out()),
            || trained.model.scores(features),
        );
        let held_out = held_out.transpose()?;
        let probabilities = (held_out.as_ref().filter(|_| calibrated))
            .map(|held_out| trained.probabilities([&scores, held_out], ledger, &self.plan));
        if let Some(probabilities) = probabilities.as_ref().filter(|_| favours) {
            trained.favour_small_classes(probabilities, ledger, &self.schedule);
        }
        let (scores, held_out) = (trained.offset(scores), held_out.map(|all| trained.offset(all)));
        if let Some(held_out) = held_out.as_ref().filter(|_| multi_label) {
            trained.rule.allow_multi_label(held_out, &trained.labels);
        }

        let Trained { model, rule, examples, .. } = &trained;
        let rows = (0..scores.rows()).into_par_iter().with_min_len(10_000);
        let (mut predicted, margins): (Vec<_>, Vec<_>) =
            rows.map(|r| rule.read(scores.row(r))).unzip();
        ledger.bulk().for_each(|(document, label)| predicted[document] = label);
        let seen = Candidates {
            documents: &[],
            labelled: &examples.documents,
            features,
            margins: &margins,
            probabilities: &probabilities.map_or_else(|| Matrix::zeros(0, 0), |own| own.all),
            examples: &trained.counts(),
            task,
            members: model.members(),
            seed: self.schedule.seed(),
        };
        let picks = self.pick(ledger, Some(seen), want.picks);
        let assess = |held_out| {
            let Plan { classifier, strategy, tuned, .. } = &self.plan;
            let scored = Scored {
                examples: &examples.documents,
                rule,
                scores: &scores,
                margins: &margins,
                held_out,
                selective: strategy.is_selective(),
                narrows: classifier.narrows_estimate() && !multi_label && tuned.is_none(),
                seen: tuned.as_ref().map(|tuned| &tuned.seen),
            };
            scored.assess(ledger, &self.schedule)
        };
        let assessment =
            held_out.as_ref().filter(|_| want.assessment).map(assess).unwrap_or_default();
        Ok(Round { picks, predicted, assessment, trained: Some(trained), ..Round::default() })
    }

    fn search(&self, sought: Label, ledger: &Ledger, want: Want) -> Round {
        let relevance = relevance(&self.features, ledger, sought, self.hints());
        let ranked = relevance.as_ref().filter(|_| self.plan.strategy.is_selective());
        let place = |document: usize| ranked.map_or(0.0, |scores| -scores[document]);
        let (own, others): (Vec<_>, Vec<_>) = self
            .open(ledger, &[])
            .into_iter()
            .partition(|&d| ledger.is_in_own_part(DocumentId::at(d)));
        let mut picks = lowest(&own, self.schedule.seed(), want.picks, place);
        picks.extend(lowest(&others, self.schedule.seed(), want.picks - picks.len(), place));
        Round {
            picks: picked(picks, Reason::Strategy).collect(),
            relevance: relevance.unwrap_or_default(),
            recall: want
                .assessment
                .then(|| StoppingTest::of(ledger, sought, self.features.rows()).recall()),
            ..Round::default()
        }
    }

    /// The indices of the documents that are neither decided, closed nor `queued`.
    fn open(&self, ledger: &Ledger, queued: &[DocumentId]) -> Vec<usize> {
        let mut open = Vec::from_iter(
            self.schedule.pool().document_ids().map(|d| self.schedule.open().copies(d) > 0),
        );
        let taken = ledger.entries().iter().map(|entry| entry.document);
        taken.chain(queued.iter().copied()).for_each(|document| open[document] = false);
        (0..open.len()).filter(|&document| open[document]).collect()
    }

    fn fit(&mut self, ledger: &Ledger) -> Result<Option<Trained>, Error> {
        let labelled = ledger.labelled().chain(crate::bulk::examples(ledger, self.schedule.seed()));
        Trained::fit(&self.features, labelled, &mut self.plan)
    }

    /// `seen` is all that the strategy goes by but its candidates, if there is a model.
    fn pick(&mut self, ledger: &Ledger, seen: Option<Candidates<'_>>, count: usize) -> Vec<Pick> {
        let seed = self.schedule.seed();
        let owed = self.start_size.saturating_sub(ledger.labels_besides_checks()).min(count);
        // Documents that have a bulk label, or are a colleague's, wait until no others are left.
        let waits = |d: DocumentId| ledger.bulk_label(d).is_some() || !ledger.is_in_own_part(d);
        let mut first = Vec::new();
        if owed > 0 {
            let choose = || self.plan.start.choose(&self.features, self.start_size, seed);
            let starters = self.starters.get_or_init(choose).iter().copied();
            first.extend(starters.filter(|&d| !ledger.contains(d) && !waits(d)).take(owed));
        }

        let (waiting, open): (Vec<usize>, Vec<usize>) =
            self.open(ledger, &first).into_iter().partition(|&d| waits(DocumentId::at(d)));
        let mut choose = |documents: &[usize], count| match seen {
            _ if count == 0 || documents.is_empty() => Vec::new(),
            Some(seen) => self.plan.strategy.pick(&Candidates { documents, ..seen }, count),
            None => lowest(documents, seed, count, |_| 0.0),
        };
        let mut rest = choose(&open, count - first.len());
        rest.extend(choose(&waiting, count - first.len() - rest.len()));
        let reason = if seen.is_some() { Reason::Strategy } else { Reason::Start };
        let first = first.into_iter().map(|document| Pick { document, reason: Reason::Start });
        first.chain(picked(rest, reason)).collect()
    }
}

fn picked(indices: Vec<usize>, reason: Reason) -> impl Iterator<Item = Pick> {
    indices.into_iter().map(move |index| Pick { document: DocumentId::at(index), reason })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Matrix;
    use crate::testing::{blobs, distinct_pool, nth, ridge_plan};

    const ALL: Want = Want { picks: 10, assessment: true };

    fn learner(documents: usize, classes: usize) -> (Learner, Vec<Label>) {
        let (features, answers) = blobs(documents, classes, 0.1, 0);
        let schedule = Arc::new(Schedule::new(distinct_pool(documents), 0));
        (
            Learner::new(Arc::new(features), schedule, classes, ridge_plan()),
            answers.into_iter().map(Label::of).collect(),
        )
    }

    #[test]
    fn one_class_gives_no_model_and_the_asking_goes_on() {
        let (mut learner, _) = learner(100, 2);
        let mut ledger = Ledger::default();
        (0..40)
            .for_each(|document| ledger.record(nth(document), Some(Label::of(1)), Reason::Start));
        let round = learner.round(&ledger, ALL).unwrap();
        assert!(round.predicted.is_empty() && round.assessment.estimate.is_none());
        assert_eq!(round.picks.iter().filter(|pick| pick.document.index() >= 40).count(), 10);
    }

    #[test]
    fn a_class_without_an_example_or_a_name_is_never_predicted_and_shifts_no_other() {
        let (mut learner, answers) = learner(90, 3);
        let mut ledger = Ledger::default();
        for document in (0..30).filter(|&document| answers[document] != Label::of(0)) {
            ledger.record(nth(document), Some(answers[document]), Reason::Start);
        }
        let predicted = learner.round(&ledger, ALL).unwrap().predicted;
        assert!(!predicted.contains(&Label::of(0)));
        assert!((0..90).all(|d| answers[d] == Label::of(0) || predicted[d] == answers[d]));
    }

    #[test]
    fn a_name_gives_a_guess_before_any_label_and_has_its_class_hunted_for() {
        let (mut learner, answers) = learner(120, 4);
        learner.skip_start();
        learner.plan.hints = Some(Arc::new(Hints::of_names(blobs(4, 4, 0.0, 0).0)));
        learner.plan.strategy = Box::new(crate::Balanced);
        let mut ledger = Ledger::default();
        let by_names = learner.probabilities(&ledger).unwrap().unwrap();
        assert!((0..120).all(|d| by_names.best(DocumentId::at(d)) == Some(answers[d])));
        assert!(learner.round(&ledger, ALL).unwrap().predicted.is_empty());

        for document in (0..40).filter(|&document| answers[document] != Label::of(2)) {
            ledger.record(nth(document), Some(answers[document]), Reason::Start);
        }
        let round = learner.round(&ledger, ALL).unwrap();
        assert!(
            round.picks.iter().filter(|pick| answers[pick.document] == Label::of(2)).count() >= 5
        );
        assert!(round.predicted.contains(&Label::of(2)));
        assert!((0..120).all(|d| answers[d] == Label::of(2) || round.predicted[d] == answers[d]));
    }

    #[test]
    fn wrong_labels_head_the_doubts_until_they_are_reviewed() {
        let (mut learner, answers) = learner(90, 3);
        let mut ledger = Ledger::default();
        for document in 0..60 {
            let slip = usize::from([7, 20].contains(&document));
            ledger.record(nth(document), Some(answers[document + slip]), Reason::Start);
        }
        let held_out = learner.round(&ledger, ALL).unwrap().assessment.held_out;
        let doubts = |ledger: &Ledger| {
            let mut found = Vec::from_iter(
                crate::doubtful(&held_out, ledger)
                    .iter()
                    .map(|h| (h.document.index(), h.predicted)),
            );
            found.sort_unstable();
            found
        };
        assert_eq!(doubts(&ledger), [(7, answers[7]), (20, answers[20])]);
        ledger.record(nth(7), ledger.label(DocumentId::at(7)), Reason::Review);
        assert_eq!(doubts(&ledger), [(20, answers[20])]);
    }

    #[test]
    fn wrong_bulk_labels_are_exported_and_the_estimate_counts_them_as_wrong() {
        let (mut learner, answers) = learner(900, 3);
        let mut ledger = Ledger::default();
        // A third of the pool gets class 0 in bulk, so two ninths of all labels are wrong.
        ledger.label_in_bulk(&Vec::from_iter((0..300).map(|d| (nth(d), Some(Label::of(0))))));
        for _ in 0..300 {
            let picks = learner.round(&ledger, Want { picks: 1, assessment: false }).unwrap().picks;
            let ask = learner.schedule.queue(&ledger, &picks, 1)[0];
            assert!(ask.row.index() >= 300 || ask.reason == Reason::Check);
            ledger.record(nth(ask.row.index()), Some(answers[ask.row]), ask.reason);
        }
        let round = learner.round(&ledger, ALL).unwrap();
        let known = Vec::from_iter(answers.iter().copied().map(Some));
        let truth =
            crate::accuracy_plus(learner.schedule.pool(), &ledger, &round.predicted, &known);
        let Estimate { low, high, .. } = round.assessment.estimate.unwrap();
        assert!(truth < Some(0.8) && (low..high).contains(&truth.unwrap()) && high < 0.92);
    }

    #[test]
    fn multi_label_learns_sets_of_classes_and_the_empty_one() {
        let label = |row: usize| Label::from_iter((0..3).filter(|class| row >> class & 1 == 1));
        let corners = Matrix::from_fn(80, 4, |row, c| {
            f32::from(label(row).contains(c) || (c == 3 && label(row) == Label::EMPTY))
        });
        let features = Arc::new(Features::new(vec![crate::Block::Dense(corners)]));
        let schedule = Arc::new(Schedule::new(distinct_pool(80), 0));
        let mut learner =
            Learner::new(features, schedule, 3, Plan { task: Task::MultiLabel, ..ridge_plan() });
        let mut ledger = Ledger::default();
        // All three together is never shown.
        (0..40)
            .filter(|row| row % 8 != 7)
            .for_each(|r| ledger.record(nth(r), Some(label(r)), Reason::Start));
        assert_eq!(
            learner.round(&ledger, ALL).unwrap().predicted,
            Vec::from_iter((0..80).map(label))
        );
    }

    #[test]
    fn ridge_learns_a_thousand_classes_for_either_task() {
        let (features, answers) = blobs(2000, 1000, 0.02, 0);
        let (features, schedule) =
            (Arc::new(features), Arc::new(Schedule::new(distinct_pool(2000), 0)));
        let mut ledger = Ledger::default();
        (0..1000).for_each(|d| ledger.record(nth(d), Some(Label::of(answers[d])), Reason::Start));
        for task in [Task::SingleLabel, Task::MultiLabel] {
            let plan = Plan { task, ..ridge_plan() };
            let mut learner = Learner::new(features.clone(), schedule.clone(), 1000, plan);
            let round = learner.round(&ledger, ALL).unwrap();
            assert!((0..2000).all(|d| round.predicted[d] == Label::of(answers[d])), "{task:?}");
            assert!(round.assessment.confidence.iter().all(|p| (0.0..=1.0).contains(p)));
            assert_eq!(
                round.picks.iter().filter(|pick| pick.reason == Reason::Strategy).count(),
                10
            );
        }
    }

    #[test]
    fn a_pool_that_has_run_out_has_no_picks_and_nothing_left_to_estimate() {
        let (mut learner, answers) = learner(6, 2);
        let mut ledger = Ledger::default();
        (0..6).for_each(|d| ledger.record(nth(d), Some(answers[d]), Reason::Start));
        let round = learner.round(&ledger, ALL).unwrap();
        assert!(round.picks.is_empty());
        assert_eq!(round.assessment.estimate, Some(Estimate { value: 1.0, low: 1.0, high: 1.0 }));
    }
}
