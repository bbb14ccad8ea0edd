//! For each way of training: what it suits, how it is run, and what it costs.

use std::path::Path;

use tagalong_messages::message;

use super::regime::{Keep, PART_TOKENS, Regime};
use crate::checkpoint::MAX_WINDOW;
use crate::shape::{Architecture, Shape};
use crate::transformer::split::TOP_LAYERS;
use crate::transformer::{seconds_to_multiply, tokens_in};
use crate::{Checkpoint, Error, Model, Precision, Training};

/// What `Finetune` reads of a text, as in its paper.
const FINETUNE_TOKENS: usize = 60;
/// Measured on two cores: training on a token costs as much as encoding this many in float32,
/// and a step costs this many besides.
const TOKEN_COST: f64 = 4.0;
const STEP_COST: f64 = 400.0;
/// Values that the backward pass needs, for each token, layer and unit of width.
const KEPT_STATES: f64 = 150.0;

/// A transformer and a corpus, as far as a forecast needs them.
#[derive(Debug, Clone, Copy)]
pub struct Workload {
    /// Those of the model's layers, each of which is used once for every token.
    pub weights: u64,
    pub layers: usize,
    pub documents: usize,
    pub bytes: usize,
}

impl Training {
    pub fn check(self, model: &Model) -> Result<(), Error> {
        use Architecture::{Albert, Gpt2, ModernBert, XlNet};
        let family = match model {
            Model::Transformer(checkpoint) => Some(checkpoint.shape.architecture),
            Model::Vectors(_) => None,
        };
        match (self, family) {
            (Self::KimCnn, None) => Ok(()),
            (Self::KimCnn, _) => Err(Error::Untunable { why: message!("untunable-kimcnn") }),
            (_, None | Some(Gpt2 | ModernBert | XlNet)) => {
                Err(Error::Untunable { why: message!("untunable-family") })
            }
            (Self::Light, Some(Albert)) => {
                Err(Error::Untunable { why: message!("untunable-albert") })
            }
            _ => Ok(()),
        }
    }

    /// The published model, set to read as this training does. For `Light` it then keeps in `cache`
    /// the lower layers' states, which saves every tuning most of an encoding.
    pub fn configure(self, model: &Model, cache: &Path) -> Model {
        let suits = self.check(model).is_ok();
        let mut model = model.clone();
        match (self, &mut model) {
            (Self::Light, Model::Transformer(checkpoint)) if suits => {
                checkpoint.lower_states = Some(cache.into())
            }
            (Self::Finetune, Model::Transformer(checkpoint)) => {
                checkpoint.window = checkpoint.window.min(FINETUNE_TOKENS);
                checkpoint.first_window_only = true;
            }
            _ => {}
        }
        model
    }

    pub(super) fn regime(self) -> Regime {
        let (epochs, batch, keep) = match self {
            Self::Full => (15, 4, Keep::LeastLoss),
            Self::Light => (4, 8, Keep::Last),
            Self::Finetune => (15, 12, Keep::Validated),
            Self::KimCnn => (10, 25, Keep::Last),
        };
        Regime { epochs, batch, keep, warms_up: self == Self::Finetune }
    }

    fn trained_layers(self, layers: usize) -> f64 {
        (if self == Self::Light { layers.min(TOP_LAYERS) } else { layers }) as f64
    }

    /// The most bytes that training needs on the CPU: two copies of the file while it is read,
    /// or the weights, Adam's moments and the best epoch's weights, beside the states.
    pub(super) fn memory(self, checkpoint: &Checkpoint) -> f64 {
        let Shape { width, wide, depth, .. } = checkpoint.shape;
        let file = checkpoint.path(checkpoint.weights).metadata().map_or(0, |file| file.len());
        let weights = (4 * width * width + 2 * width * wide) as f64;
        let states = KEPT_STATES * (PART_TOKENS * width) as f64;
        (4.0 * self.trained_layers(depth) * (4.5 * weights + states)).max(2.5 * file as f64)
    }

    /// On the CPU: to learn from `labels` documents without stopping early, and read them all again.
    pub fn seconds(self, workload: Workload, labels: usize) -> Option<f64> {
        let Regime { epochs, batch, .. } = self.regime();
        let weights =
            workload.weights as f64 * self.trained_layers(workload.layers) / workload.layers as f64;
        let (labels, documents) =
            (labels.min(workload.documents) as f64, workload.documents as f64);
        let each = tokens_in(workload.documents, workload.bytes) / documents;
        let (trained, read) = match self {
            Self::Finetune => (each.min(FINETUNE_TOKENS as f64), each.min(FINETUNE_TOKENS as f64)),
            _ => (each.min(MAX_WINDOW as f64), each),
        };
        let epoch = labels * (TOKEN_COST * trained + STEP_COST / batch as f64);
        Some(
            seconds_to_multiply(epochs as f64 * epoch * weights, Precision::F32)?
                + seconds_to_multiply(documents * read * weights, Precision::Auto)?,
        )
    }

    /// On disk: the trained weights, and for `Light` two bytes for each token and unit of width.
    pub fn bytes(self, workload: Workload) -> f64 {
        let layer = workload.weights as f64 / workload.layers as f64;
        let states = 2.0 * (layer / 12.0).sqrt() * tokens_in(workload.documents, workload.bytes);
        4.0 * layer * self.trained_layers(workload.layers)
            + if self == Self::Light { states } else { 0.0 }
    }
}
