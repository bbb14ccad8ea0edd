//! One round of the loop for a question.

use std::sync::Arc;

use tagalong_learn::{
    Assessment, Label, Learner, Probabilities, Shares, Task, Want, accuracy_plus,
};
use tagalong_project::CurvePoint;
use tagalong_study::text::Documents;
use tagalong_study::{
    Classified, Codebook, Method, Pooling, Predictions, Provenance, Question, Ranked, Round,
};

use crate::{CorpusFeatures, Error, Monitor, method};

/// Kept from round to round, since a classifier can reuse much of its last fit.
pub struct Fitter {
    learner: Learner,
    corpus: Arc<CorpusFeatures>,
    method: Method,
    book: Arc<Codebook>,
}

impl Fitter {
    pub fn new(corpus: Arc<CorpusFeatures>, question: &Question) -> Result<Self, Error> {
        let (method, book) = (question.method.clone(), question.book().clone());
        let (features, plan) = (corpus.features.clone(), corpus.plan(&method, &book)?);
        let learner = Learner::new(features, question.schedule.clone(), book.count(), plan);
        Ok(Self { learner, corpus, method, book })
    }

    pub fn suits(&self, corpus: &Arc<CorpusFeatures>, question: &Question) -> bool {
        Arc::ptr_eq(&self.corpus, corpus)
            && self.method == question.method
            && self.book.classes() == question.book().classes()
            && self.book.task() == question.task()
    }

    /// Labels and confidences for documents from outside the project.
    pub fn classify(
        &mut self,
        question: &Question,
        documents: &Documents,
        monitor: &dyn Monitor,
    ) -> Result<Vec<(Label, Option<f32>)>, Error> {
        let features = self.corpus.transform(documents, monitor)?;
        let round = self.learner.round(question.ledger(), Want { picks: 0, assessment: true })?;
        Ok(round.classify(&features).ok_or(tagalong_study::Error::NoModelYet)?)
    }

    /// `None` while there is nothing to go by, not even the classes' names.
    pub fn probabilities(&mut self, question: &Question) -> Result<Option<Probabilities>, Error> {
        Ok(self.learner.probabilities(question.ledger())?)
    }

    pub fn shares(&mut self, question: &Question) -> Result<Shares, Error> {
        Ok(self.learner.shares(question.ledger())?)
    }

    /// A round whose labels give each class as many rows as it is expected to have.
    pub fn with_counts_matched(&mut self, question: &Question) -> Result<Round, Error> {
        let matched = self.learner.with_counts_matched(question.ledger())?;
        let (labels, confidence) =
            matched.ok_or(tagalong_study::Error::NoModelYet)?.into_iter().unzip();
        let predictions = Predictions::Classified(Classified {
            labels,
            confidence,
            held_out: Vec::new(),
            of_newest: None,
        });
        Ok(Round { predictions, ..self.round(question, 0)?.0 })
    }

    pub fn round(
        &mut self,
        question: &Question,
        picks: usize,
    ) -> Result<(Round, CurvePoint), Error> {
        let (tip, ledger) = (question.history().tip(), question.ledger());
        let round = self.learner.round(ledger, Want { picks, assessment: true })?;
        let provenance = self.provenance(round.is_by_head());
        let (predictions, measured) = match self.book.loop_task() {
            Task::Search(sought) => (
                Predictions::Ranked(Ranked {
                    sought,
                    relevance: round.relevance,
                    recall: round.recall,
                }),
                None,
            ),
            Task::SingleLabel | Task::MultiLabel => {
                let (labels, answers) = (round.predicted, question.answers());
                let measured =
                    answers.and_then(|all| accuracy_plus(question.pool(), ledger, &labels, all));
                let Assessment { confidence, held_out, of_newest, .. } = round.assessment;
                (
                    Predictions::Classified(Classified { labels, confidence, held_out, of_newest }),
                    measured,
                )
            }
        };
        let point = CurvePoint {
            tip,
            labels: question.labelled() as u32,
            share_labelled: question.share_labelled(),
            accuracy_plus: measured,
            estimate: round.assessment.estimate.map(|e| [e.value, e.low, e.high]),
            model: provenance.description.as_str().into(),
            tuned_at: self.corpus.tuned_at().map(|labels| labels as u32),
        };
        let book = question.book().clone();
        Ok((
            Round {
                tip,
                import: question.history().imports().last,
                coverage: question.coverage().fingerprint(),
                book,
                provenance,
                picks: round.picks,
                predictions,
            },
            point,
        ))
    }

    fn provenance(&self, by_head: bool) -> Provenance {
        let provenance = Provenance {
            method: self.method.clone(),
            stand_in: self.corpus.stand_in,
            revisions: self.corpus.revisions.clone(),
            tuned: self.corpus.tuned_at().map(|labels| (labels, by_head)),
            description: String::new(),
        };
        Provenance { description: describe(&provenance), ..provenance }
    }
}

/// For example `roberta-base@e2da8e2…:mean svm uncertainty`.
fn describe(provenance: &Provenance) -> String {
    let Method { representation, pooling, strategy, .. } = &provenance.method;
    let features = match (&*provenance.revisions.join("+"), pooling) {
        ("", _) if provenance.stand_in => "tfidf".into(),
        ("", _) => representation.clone(),
        (revision, Pooling::Mean) => format!("{representation}@{revision}:mean"),
        (revision, Pooling::Cls) => format!("{representation}@{revision}:cls"),
    };
    let tuned = provenance.tuned.map(|(labels, _)| format!(" tuned@{labels}")).unwrap_or_default();
    format!("{features}{tuned} {} {strategy}", method::classifier_used(provenance))
}
