//! How far the model has got with reading the texts, and with learning from the labels.

use serde::Serialize;
use tagalong_learn::TrainingSet;
use tagalong_messages::Message;
use tagalong_pipeline::{method, training_set_due};
use tagalong_study::Stage;
use ts_rs::TS;

use crate::job::Status;
use crate::session::{Preparation, Snapshot};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ModelState {
    Loading,
    /// The model is not here, and nobody has agreed to fetch it.
    NeedsDownload {
        model: Message,
        megabytes: Option<u32>,
    },
    Downloading {
        share: f64,
        seconds_left: Option<f64>,
    },
    Encoding {
        share: f64,
        seconds_left: Option<f64>,
    },
    Paused,
    Failed {
        message: Message,
    },
    Ready,
}

impl ModelState {
    pub(super) fn of(preparation: &Preparation) -> Self {
        match preparation.clone() {
            Preparation::Unwanted | Preparation::Due(_) => Self::Loading,
            Preparation::NeedsDownload { model, megabytes } => {
                Self::NeedsDownload { model, megabytes }
            }
            Preparation::Ready => Self::Ready,
            Preparation::Started(job) => match job.status() {
                Status::Running(Some(progress)) => {
                    let (share, seconds_left) = (progress.share(), progress.seconds_left);
                    match progress.stage {
                        Stage::Downloading => Self::Downloading { share, seconds_left },
                        _ => Self::Encoding { share, seconds_left },
                    }
                }
                // The job has ended since the snapshot was taken, and a newer one is on its way.
                Status::Running(None) | Status::Done => Self::Loading,
                Status::Cancelled => Self::Paused,
                Status::Failed(message) => Self::Failed { message },
            },
        }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TuningState {
    Idle,
    /// Training, and then encoding the texts again.
    Running {
        encoding: bool,
        share: f64,
        seconds_left: Option<f64>,
    },
    Failed {
        message: Message,
    },
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TuningView {
    state: TuningState,
    /// The labels given when the network in use was fine-tuned.
    tuned_at: Option<usize>,
    /// Whether it could be fine-tuned now, and if not, after how many more labels.
    due: bool,
    labels_left: usize,
}

impl TuningView {
    /// `None` for a method that trains no network.
    pub(super) fn of(Snapshot { study, fine_tuning, tuned_at, .. }: &Snapshot) -> Option<Self> {
        let question = study.question();
        method::training(&question.method)?;
        let (labels, last) = (question.ledger().labels(), tuned_at.unwrap_or(0));
        let state = match fine_tuning.as_ref().map(|job| job.status()) {
            Some(Status::Running(progress)) => TuningState::Running {
                encoding: progress.is_some_and(|progress| progress.stage != Stage::Tuning),
                share: progress.map_or(0.0, |progress| progress.share()),
                seconds_left: progress.and_then(|progress| progress.seconds_left),
            },
            Some(Status::Failed(message)) => TuningState::Failed { message },
            Some(Status::Done | Status::Cancelled) | None => TuningState::Idle,
        };
        Some(Self {
            state,
            tuned_at: *tuned_at,
            due: training_set_due(question, last).is_some(),
            labels_left: (labels.max(last) / TrainingSet::SPACING + 1) * TrainingSet::SPACING
                - labels,
        })
    }
}
