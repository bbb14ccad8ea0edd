//! The one loop: fit, predict, estimate and pick. The window feeds it a person's labels and a
//! simulation feeds it right answers.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::assessment::Scored;
use crate::finder::relevance;
use crate::metrics::verdict;
use crate::recall::Reading;
use crate::strategy::lowest;
use crate::{
    Assessment, Candidates, Classifier, Error, Estimate, Examples, Features, Ledger, Matrix, Model,
    Reason, Recall, Schedule, Start, Strategy, start,
};

/// How to learn.
pub struct Plan {
    pub classifier: Box<dyn Classifier>,
    pub strategy: Box<dyn Strategy>,
    pub start: Start,
    /// A rare class to find, likeliest first, instead of labelling everything.
    pub find: Option<usize>,
    /// A row for each class's name, or when finding, one for the person's keywords.
    pub hints: Option<Arc<Features>>,
}

/// What a round should work out.
#[derive(Debug, Clone, Copy)]
pub struct Want {
    pub picks: usize,
    /// Confidence and the estimate. They need held-out scores, which can cost five more fits.
    pub assessment: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pick {
    pub document: usize,
    pub reason: Reason,
}

#[derive(Default)]
pub struct Round {
    /// Undecided documents, the most useful first.
    pub picks: Vec<Pick>,
    /// A class for each document. Empty until two classes have an example, and when finding.
    pub predicted: Vec<usize>,
    pub assessment: Assessment,
    /// When finding: a score for each document, once there is anything to go by.
    pub relevance: Vec<f32>,
    pub recall: Option<Recall>,
    trained: Option<Trained>,
}

impl Round {
    /// Classes for documents outside the pool, if there is a model.
    pub(crate) fn classify(&self, features: &Features) -> Option<Vec<usize>> {
        let trained = self.trained.as_ref()?;
        Some(trained.classes(&trained.model.scores(features)))
    }
}

struct Trained {
    model: Box<dyn Model>,
    examples: Examples,
    /// The class behind each column of scores. One with no example yet has no column.
    columns: Vec<usize>,
}

impl Trained {
    fn classes(&self, scores: &Matrix) -> Vec<usize> {
        (0..scores.rows()).map(|row| self.columns[verdict(scores.row(row)).best]).collect()
    }
}

pub struct Learner {
    features: Arc<Features>,
    schedule: Arc<Schedule>,
    plan: Plan,
    start_size: usize,
    starters: OnceCell<Vec<usize>>,
}

impl Learner {
    /// `features` has a row for each document of the schedule's pool.
    pub fn new(
        features: Arc<Features>,
        schedule: Arc<Schedule>,
        classes: usize,
        plan: Plan,
    ) -> Self {
        let start_size = classes * start::per_class(classes);
        Self { features, schedule, plan, start_size, starters: OnceCell::new() }
    }

    /// For a protocol that brings its own starting labels.
    pub(crate) fn skip_start(&mut self) {
        self.start_size = 0;
    }

    /// The result is a function of the seed, the features and the ledger alone.
    pub fn round(&mut self, ledger: &Ledger, want: Want) -> Result<Round, Error> {
        if let Some(class) = self.plan.find {
            return Ok(self.find(class, ledger, want));
        }
        let trained = self.fit(ledger)?;
        let (model, features) = (trained.as_ref().map(|trained| &*trained.model), &*self.features);
        let (held_out, scores) = rayon::join(
            || model.filter(|_| want.assessment).map(Model::held_out),
            || model.map(|model| model.scores(features)),
        );
        let picks = self.pick(ledger, scores.as_ref(), want.picks);
        let mut round = Round { picks, ..Round::default() };
        if let (Some(trained), Some(scores)) = (&trained, &scores) {
            round.predicted = trained.classes(scores);
            if let Some(held_out) = &held_out.transpose()? {
                let Trained { examples, columns, .. } = trained;
                let selective = self.plan.strategy.is_selective();
                let narrows = self.plan.classifier.narrows_estimate();
                let scored = Scored { examples, columns, scores, held_out, selective, narrows };
                round.assessment = scored.assess(ledger, &self.schedule);
            }
        }
        if ledger.labels() == self.features.rows() {
            round.assessment.estimate = Some(Estimate { value: 1.0, low: 1.0, high: 1.0 });
        }
        Ok(Round { trained, ..round })
    }

    fn find(&self, class: usize, ledger: &Ledger, want: Want) -> Round {
        let relevance = relevance(&self.features, ledger, class, self.plan.hints.as_deref());
        let ranked = relevance.as_ref().filter(|_| self.plan.strategy.is_selective());
        let place = |document: usize| ranked.map_or(0.0, |scores| -scores[document]);
        let picks = lowest(&self.open(ledger, &[]), self.schedule.seed(), want.picks, place);
        let reading = || Reading::of(ledger, class, self.features.rows());
        Round {
            picks: picks
                .into_iter()
                .map(|document| Pick { document, reason: Reason::Strategy })
                .collect(),
            relevance: relevance.unwrap_or_default(),
            recall: want.assessment.then(|| reading().recall()),
            ..Round::default()
        }
    }

    /// The documents that are neither decided nor `queued`.
    fn open(&self, ledger: &Ledger, queued: &[usize]) -> Vec<usize> {
        let mut open = vec![true; self.features.rows()];
        let taken = ledger.labelled().map(|(document, _)| document).chain(ledger.parked());
        taken.chain(queued.iter().copied()).for_each(|document| open[document] = false);
        (0..open.len()).filter(|&document| open[document]).collect()
    }

    fn fit(&mut self, ledger: &Ledger) -> Result<Option<Trained>, Error> {
        let (documents, classes): (Vec<usize>, Vec<usize>) = ledger.labelled().unzip();
        let mut columns = classes.clone();
        columns.sort_unstable();
        columns.dedup();
        if columns.len() < 2 {
            return Ok(None);
        }
        let classes = classes.iter().map(|class| columns.partition_point(|c| c < class)).collect();
        let examples = Examples { documents, classes, class_count: columns.len() };
        let Plan { classifier, hints, .. } = &mut self.plan;
        let model = match hints {
            Some(names) => {
                classifier.fit_named(&self.features, &examples, &names.select(&columns))?
            }
            None => classifier.fit(&self.features, &examples)?,
        };
        Ok(Some(Trained { model, examples, columns }))
    }

    fn pick(&self, ledger: &Ledger, scores: Option<&Matrix>, count: usize) -> Vec<Pick> {
        let seed = self.schedule.seed();
        let owed = self.start_size.saturating_sub(ledger.labels_besides_checks()).min(count);
        let mut first = Vec::new();
        if owed > 0 {
            let choose = || self.plan.start.choose(&self.features, self.start_size, seed);
            let starters = self.starters.get_or_init(choose).iter().copied();
            first.extend(starters.filter(|&document| !ledger.contains(document)).take(owed));
        }

        let documents: &[usize] = &self.open(ledger, &first);
        let more = count - first.len();
        let (rest, reason) = match scores {
            Some(scores) => {
                let candidates = Candidates { documents, scores, seed };
                (self.plan.strategy.pick(&candidates, more), Reason::Strategy)
            }
            None => (lowest(documents, seed, more, |_| 0.0), Reason::Start),
        };
        let first = first.into_iter().map(|document| Pick { document, reason: Reason::Start });
        first.chain(rest.into_iter().map(|document| Pick { document, reason })).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{blobs, distinct_pool, ridge_plan};

    const ALL: Want = Want { picks: 10, assessment: true };

    fn learner(documents: usize, classes: usize) -> (Learner, Vec<usize>) {
        let (features, answers) = blobs(documents, classes, 0.1, 0);
        let schedule = Arc::new(Schedule::new(distinct_pool(documents), 0));
        (Learner::new(Arc::new(features), schedule, classes, ridge_plan()), answers)
    }

    #[test]
    fn one_class_gives_no_model_and_the_asking_goes_on() {
        let (mut learner, _) = learner(100, 2);
        let mut ledger = Ledger::default();
        (0..40).for_each(|document| ledger.record(document, Some(1), Reason::Start));
        let round = learner.round(&ledger, ALL).unwrap();
        assert!(round.predicted.is_empty() && round.assessment.estimate.is_none());
        assert_eq!(round.picks.iter().filter(|pick| pick.document >= 40).count(), 10);
    }

    #[test]
    fn a_class_without_an_example_is_never_predicted_and_shifts_no_other() {
        let (mut learner, answers) = learner(90, 3);
        let mut ledger = Ledger::default();
        for document in (0..30).filter(|&document| answers[document] != 0) {
            ledger.record(document, Some(answers[document]), Reason::Start);
        }
        let predicted = learner.round(&ledger, ALL).unwrap().predicted;
        assert!(!predicted.contains(&0));
        assert!((0..90).all(|d| answers[d] == 0 || predicted[d] == answers[d]));
    }

    #[test]
    fn wrong_labels_head_the_doubts_until_they_are_reviewed() {
        let (mut learner, answers) = learner(90, 3);
        let mut ledger = Ledger::default();
        for (document, answer) in answers.iter().enumerate().take(60) {
            let slip = usize::from([7, 20].contains(&document));
            ledger.record(document, Some((answer + slip) % 3), Reason::Start);
        }
        let held_out = learner.round(&ledger, ALL).unwrap().assessment.held_out;
        let doubts = |ledger: &Ledger| {
            let mut found = Vec::from_iter(
                crate::doubtful(&held_out, ledger).iter().map(|h| (h.document, h.predicted)),
            );
            found.sort_unstable();
            found
        };
        assert_eq!(doubts(&ledger), [(7, answers[7]), (20, answers[20])]);
        ledger.record(7, ledger.class(7), Reason::Review);
        assert_eq!(doubts(&ledger), [(20, answers[20])]);
    }

    #[test]
    fn a_pool_that_has_run_out_has_no_picks_and_nothing_left_to_estimate() {
        let (mut learner, answers) = learner(6, 2);
        let mut ledger = Ledger::default();
        (0..6).for_each(|d| ledger.record(d, Some(answers[d]), Reason::Start));
        let round = learner.round(&ledger, ALL).unwrap();
        assert!(round.picks.is_empty());
        assert_eq!(round.assessment.estimate, Some(Estimate { value: 1.0, low: 1.0, high: 1.0 }));
    }
}
