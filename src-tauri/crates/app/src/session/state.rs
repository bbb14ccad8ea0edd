//! What a session knows, and from that which work is due. Nothing here waits or touches a file.

use std::path::PathBuf;
use std::sync::Arc;

use tagalong_encode::Processor;
use tagalong_learn::TrainingSet;
use tagalong_messages::Message;
use tagalong_pipeline::{CorpusFeatures, Fitter, training_set_due};
use tagalong_study::{Round, Study};

use crate::Job;
use crate::job::Status;

/// In the order in which the command line does them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Prepare,
    FineTune,
    Refit,
    Save,
}

pub(super) enum Work {
    Prepare(Wanted),
    FineTune(TrainingSet),
    Refit(Arc<CorpusFeatures>, Option<Box<Fitter>>),
    Save,
}

/// Work that a job has taken on, with the study as it was when that fell due.
pub(super) struct Claim {
    pub work: Work,
    pub study: Study,
    pub job: Job,
}

/// The features to prepare.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The method's, whose models may be downloaded.
    Model,
    /// The same, but nobody has agreed to a download.
    ModelIfHere,
    /// Word counts, since the model would make no difference.
    StandIn,
}

impl Wanted {
    pub(crate) fn with_consent(to_download: bool) -> Self {
        if to_download { Self::Model } else { Self::ModelIfHere }
    }
}

#[derive(Clone)]
pub(crate) enum Preparation {
    /// Nothing has needed features yet.
    Unwanted,
    Due(Wanted),
    /// Under way, or if the job has ended, paused or failed.
    Started(Job),
    NeedsDownload {
        model: Message,
        megabytes: Option<u32>,
    },
    Ready,
}

impl Preparation {
    /// Whether it is waiting for the person.
    pub(super) fn is_stopped(&self) -> bool {
        match self {
            Self::NeedsDownload { .. } => true,
            Self::Started(job) => !job.is_running(),
            Self::Unwanted | Self::Due(_) | Self::Ready => false,
        }
    }
}

#[derive(Default)]
pub(super) struct FineTuning {
    pub job: Option<Job>,
    /// The labels of the last run begun. It is begun again only if the person asks.
    pub tried: usize,
    /// Whether the person has changed anything. Merely opening a project trains nothing.
    pub wanted: bool,
}

#[derive(Default)]
pub(super) struct Refitting {
    pub job: Option<Job>,
    /// Whether the labels, the method or the features have changed since the last refit began.
    pub stale: bool,
    /// The fewest picks that somebody is waiting for.
    pub picks: usize,
    pub fitter: Option<Box<Fitter>>,
}

#[derive(Default)]
pub(super) struct Saving {
    pub job: Option<Job>,
    pub results: bool,
    pub backup: bool,
}

pub(super) struct State {
    pub study: Study,
    pub features: Option<Arc<CorpusFeatures>>,
    pub preparation: Preparation,
    /// What is encoding, or last did.
    pub processor: Option<Processor>,
    pub fine_tuning: FineTuning,
    pub refitting: Refitting,
    pub saving: Saving,
    /// Why the last round or save failed.
    pub failure: Option<Message>,
    /// Where work is kept that the file has lost, until the person has merged it or said not to.
    pub other_copy: Option<PathBuf>,
    pub closed: bool,
}

fn is_running(job: &Option<Job>) -> bool {
    job.as_ref().is_some_and(Job::is_running)
}

impl State {
    pub fn new(study: Study) -> Self {
        Self {
            study,
            features: None,
            preparation: Preparation::Unwanted,
            processor: None,
            fine_tuning: FineTuning::default(),
            refitting: Refitting::default(),
            saving: Saving::default(),
            failure: None,
            other_copy: None,
            closed: false,
        }
    }

    /// If work of this kind is due, notes that a new job has taken it on.
    pub fn claim(&mut self, kind: Kind, new_job: impl FnOnce() -> Job) -> Option<Claim> {
        let work = self
            .due(kind)
            .filter(|_| !self.closed && (kind == Kind::Save || self.has_documents()))?;
        let job = new_job();
        match &work {
            Work::Prepare(_) => self.preparation = Preparation::Started(job.clone()),
            Work::FineTune(set) => {
                (self.fine_tuning.job, self.fine_tuning.tried) = (Some(job.clone()), set.labels);
            }
            Work::Refit(..) => {
                (self.refitting.job, self.refitting.stale) = (Some(job.clone()), false)
            }
            Work::Save => self.saving.job = Some(job.clone()),
        }
        Some(Claim { work, study: self.study.clone(), job })
    }

    fn due(&mut self, kind: Kind) -> Option<Work> {
        match (kind, &self.preparation) {
            (Kind::Prepare, &Preparation::Due(wanted)) => Some(Work::Prepare(wanted)),
            (Kind::FineTune, Preparation::Ready) => {
                let FineTuning { job, tried, wanted } = &self.fine_tuning;
                let last = self.tuned_at().unwrap_or(0).max(*tried);
                let may_begin = *wanted && !is_running(job);
                may_begin
                    .then(|| training_set_due(self.study.question(), last))?
                    .map(Work::FineTune)
            }
            (Kind::Refit, _) if self.refitting.stale && !is_running(&self.refitting.job) => {
                Some(Work::Refit(self.features.clone()?, self.refitting.fitter.take()))
            }
            (Kind::Save, _) if !is_running(&self.saving.job) => {
                (self.saving.results || self.saving.backup).then_some(Work::Save)
            }
            _ => None,
        }
    }

    /// Starts preparing afresh, and stops whatever depended on the last preparation.
    pub fn prepare(&mut self, wanted: Wanted) {
        self.cancel_preparation();
        self.cancel_fine_tuning();
        (self.preparation, self.processor, self.fine_tuning.tried) =
            (Preparation::Due(wanted), None, 0);
    }

    /// For a study that has other rows, of which the features know nothing.
    pub fn start_afresh(&mut self) {
        self.refitting.job.take().inspect(Job::cancel);
        (self.features, self.refitting.fitter, self.failure) = (None, None, None);
        match self.preparation {
            Preparation::Unwanted => {}
            _ => self.prepare(Wanted::ModelIfHere),
        }
    }

    pub fn cancel_preparation(&self) {
        if let Preparation::Started(job) = &self.preparation {
            job.cancel();
        }
    }

    pub fn cancel_fine_tuning(&mut self) {
        self.fine_tuning.job.take().inspect(Job::cancel);
    }

    /// The stage that a preparation under way has reached.
    pub fn preparing(&self) -> Option<tagalong_study::Stage> {
        let Preparation::Started(job) = &self.preparation else { return None };
        if let Status::Running(progress) = job.status() { Some(progress?.stage) } else { None }
    }

    /// Returns the features that these replace.
    pub fn install(&mut self, features: CorpusFeatures) -> Option<Arc<CorpusFeatures>> {
        if !features.stand_in {
            self.preparation = Preparation::Ready;
        }
        self.refitting.stale = true;
        self.features.replace(Arc::new(features))
    }

    /// A question has none if they have all been erased, or if screening has kept none for it.
    pub fn has_documents(&self) -> bool {
        self.study.question().pool().documents() > 0
    }

    pub fn tuned_at(&self) -> Option<usize> {
        self.features.as_ref()?.tuned_at()
    }

    /// Whether the features and the log have had their round, whatever came of it.
    pub fn is_fitted(&self) -> bool {
        let is_done = !self.refitting.stale && !is_running(&self.refitting.job);
        (self.features.is_some() && is_done) || !self.has_documents()
    }

    /// Whether nothing better can come from a refit just now.
    pub fn is_settled(&self) -> bool {
        let is_final = |round: &Round| !round.provenance.stand_in;
        let is_stuck = self.features.is_none() && self.preparation.is_stopped();
        self.study.question().settled_round().is_some_and(is_final)
            || self.is_fitted()
            || is_stuck
            || self.closed
    }
}
