//! All that the report says, gathered from the same sources as the screens and the export.

use tagalong_encode::Training;
use tagalong_learn::Reason;
use tagalong_messages::{Message, message};
use tagalong_pipeline::catalogue::{self, STRATEGIES, words};
use tagalong_pipeline::{FeatureSpec, method};
use tagalong_study::coders::Agreement;
use tagalong_study::labels::{Labels, Tally};
use tagalong_study::quality::Quality;
use tagalong_study::quality::final_check::{self, CheckResult, CheckState, TriedCheck};
use tagalong_study::review::Flow;
use tagalong_study::{Pooling, Provenance, Question, Study, Task};

use crate::Error;
use crate::chart::{Frame, Measure, Series};

pub(super) struct Facts<'a> {
    pub study: &'a Study,
    pub question: &'a Question,
    /// Of the first event and the last.
    pub dates: [String; 2],
    pub files: Vec<String>,
    pub agreement: Agreement,
    pub flow: Option<Flow>,
    pub tally: Tally,
    pub representation: Message,
    pub classifier: Message,
    /// Every one that has chosen a document, if any has, and whether any of them was not random.
    pub strategy: Option<Message>,
    pub ranked: bool,
    pub quality: Quality,
    pub checks: Vec<TriedCheck>,
    pub curve: String,
    pub curve_shows: Measure,
}

impl<'a> Facts<'a> {
    pub fn of(study: &'a Study) -> Result<Self, Error> {
        let (project, question, labels) =
            (study.project(), study.question(), Labels::exported(study)?);
        let made_by = &labels.round.ok_or(Error::NoRound)?.provenance;
        let (ledger, chart) = (question.ledger(), Series::of(question).draw(&Frame::PAPER)?);
        let has_chosen = ledger
            .labelled()
            .any(|(document, _)| ledger.reason(document) == Some(Reason::Strategy));
        let used = match study.strategies_used()? {
            _ if !has_chosen => Vec::new(),
            // The command line's first labels may have been logged with no round to name.
            used if used.is_empty() => vec![made_by.method.strategy.clone()],
            used => used,
        };
        let strategies =
            Vec::from_iter(STRATEGIES.iter().filter(|e| used.iter().any(|id| id == e.id)));
        let (sources, mask) = (study.dataset().sources()?, study.mask()?);
        let files =
            sources.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self {
            study,
            question,
            dates: [project.date(Default::default())?, project.date(question.history().tip())?],
            files: files.map(|name| mask.apply(&name).into()).collect(),
            flow: study.is_review().then(|| Flow::of(study)).transpose()?,
            agreement: Agreement::of(study)?,
            tally: labels.tally(),
            representation: representation(made_by, question.task())?,
            classifier: words(method::classifier_used(made_by)).term,
            strategy: has_chosen
                .then(|| Message::all(strategies.iter().map(|entry| words(entry.id).term))),
            ranked: strategies.iter().any(|entry| entry.is_selective()),
            quality: Quality::of(question),
            checks: final_check::tried(study)?,
            curve_shows: chart.shows,
            curve: chart.svg,
        })
    }

    /// The final check that describes what would be exported now.
    pub fn current_check(&self) -> Option<(&TriedCheck, &CheckResult)> {
        let check = self.checks.iter().find(|check| check.state == CheckState::Current)?;
        Some((check, check.result.as_ref()?))
    }
}

/// What really made the labels, which is word counts while they stand in.
fn representation(made_by: &Provenance, task: &Task) -> Result<Message, Error> {
    let (method, word_counts) = (&made_by.method, message!("report-word-counts"));
    let encoders = FeatureSpec::of(method, task)?.encoders;
    let named = encoders.iter().zip(&made_by.revisions).map(|((source, _), revision)| {
        message!("report-model", name = source.public_name(), revision)
    });
    let (count, models) = (named.len(), Message::all(named));
    let vectors = match method.pooling {
        Pooling::Mean => message!("report-mean-vectors", models),
        Pooling::Cls => message!("report-first-token-vectors", models),
    };
    let vectors = match (made_by.tuned, method::training(method)) {
        (Some((labels, _)), Some(Training::Light)) => {
            message!("report-lightly-tuned", vectors, count, labels)
        }
        (Some((labels, _)), Some(Training::Full)) => {
            message!("report-fully-tuned", vectors, count, labels)
        }
        (Some((labels, _)), _) => message!("report-network", models, labels),
        (None, _) => vectors,
    };
    let id = &method.representation;
    Ok(match (catalogue::blend(id), catalogue::counts(id)) {
        _ if made_by.stand_in => word_counts,
        (_, Some(_)) => words(id).term,
        _ if count == 0 => word_counts,
        (Some(_), _) => message!("report-blend", vectors, word_counts),
        (None, _) => vectors,
    })
}
