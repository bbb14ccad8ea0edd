//! A transformer checkpoint as a function from texts to vectors.

mod bert;
mod modern;
mod ops;
mod plain;
mod speed;
mod windows;

use candle_core::{DType, Device};
use candle_nn::VarBuilder;
use serde::Deserialize;
use tagalong_learn::Matrix;

pub use speed::seconds_to_encode;

use crate::checkpoint::{Architecture, CONFIG, WEIGHTS, read_json};
use crate::{Checkpoint, Error};
use bert::Bert;
use modern::Modern;
use plain::Plain;
use windows::Windows;

/// A batch ends once it has this many tokens.
const BATCH_TOKENS: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pooling {
    /// The mean over all of a window's positions, special tokens included.
    Mean,
    /// The first position.
    First,
}

/// How a model is read. Its `Debug` form is part of the cache's key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// Put before the text in every window.
    pub prompt: String,
    pub pooling: Pooling,
    /// The layers to pool, counted back from the last, which is 0.
    pub layers: Vec<usize>,
}

impl Reading {
    pub fn last_layer(pooling: Pooling) -> Self {
        Self { prompt: String::new(), pooling, layers: vec![0] }
    }
}

trait Network: Send + Sync {
    /// A row for each window, with the pooled layers end to end.
    fn pooled(&self, windows: &[&[u32]], reading: &Reading) -> candle_core::Result<Matrix>;
}

pub struct Encoder {
    windows: Windows,
    network: Box<dyn Network>,
    reading: Reading,
    width: usize,
}

impl Encoder {
    pub fn load(checkpoint: &Checkpoint, reading: &Reading) -> Result<Self, Error> {
        let path = checkpoint.path(WEIGHTS);
        let bytes = std::fs::read(&path).map_err(|error| Error::bad_file(&path, error))?;
        let unusable = |error| Error::bad_file(&path, error);
        let weights = VarBuilder::from_buffered_safetensors(bytes, DType::F32, &Device::Cpu);
        let (weights, config) = (weights.map_err(unusable)?, checkpoint.path(CONFIG));
        let network: Box<dyn Network> = match checkpoint.architecture {
            Architecture::ModernBert => {
                Box::new(Modern::load(read_json(&config)?, weights).map_err(unusable)?)
            }
            family => {
                let (config, ops) = (read_json(&config)?, Plain::new(Device::Cpu, DType::F32));
                Box::new(Bert::load(ops, &config, family, weights).map_err(unusable)?)
            }
        };
        Ok(Self {
            windows: Windows::load(checkpoint, &reading.prompt)?,
            network,
            reading: reading.clone(),
            width: Self::width_of(checkpoint)? * reading.layers.len(),
        })
    }

    /// The length of one layer's vector.
    pub(crate) fn width_of(checkpoint: &Checkpoint) -> Result<usize, Error> {
        #[derive(Deserialize)]
        struct Width {
            hidden_size: std::num::NonZeroU16,
        }
        Ok(read_json::<Width>(&checkpoint.path(CONFIG))?.hidden_size.get().into())
    }

    /// The token ids that the model is given for a text, window by window.
    pub fn windows(&self, text: &str) -> Result<Vec<Vec<u32>>, Error> {
        self.windows.split(text)
    }

    /// A row for each text: the mean of its windows, with the layers end to end.
    pub fn encode(&self, texts: &[&str], cancelled: &dyn Fn() -> bool) -> Result<Matrix, Error> {
        let mut windows = Vec::new();
        for (row, text) in texts.iter().enumerate() {
            let own = self.windows(text)?;
            let share = 1.0 / own.len() as f32;
            windows.extend(own.into_iter().map(|ids| (row, share, ids)));
        }
        windows.sort_by_key(|(_, _, ids)| std::cmp::Reverse(ids.len()));

        let mut vectors = Matrix::zeros(texts.len(), self.width);
        let mut tokens = 0;
        for batch in windows.split_inclusive(|(_, _, ids)| {
            tokens = if tokens >= BATCH_TOKENS { 0 } else { tokens } + ids.len();
            tokens >= BATCH_TOKENS
        }) {
            if cancelled() {
                return Err(Error::Cancelled);
            }
            let ids: Vec<&[u32]> = batch.iter().map(|(_, _, ids)| ids.as_slice()).collect();
            let pooled = self.network.pooled(&ids, &self.reading)?;
            for (window, &(row, share, _)) in batch.iter().enumerate() {
                let sums = vectors.row_mut(row).iter_mut().zip(pooled.row(window));
                sums.for_each(|(sum, value)| *sum += share * value);
            }
        }
        if !vectors.values().iter().all(|value| value.is_finite()) {
            return Err(Error::Compute("it gave a value that is not a number".into()));
        }
        Ok(vectors)
    }
}
