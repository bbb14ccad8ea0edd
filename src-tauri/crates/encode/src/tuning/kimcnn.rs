//! Kim's (2014) network: convolutions over word vectors, which stay as they are, and each
//! filter's largest response.

use std::sync::Arc;

use candle_core::{Module, Result, Tensor};
use candle_nn::Linear;

use super::parameters::Parameters;
use super::regime::Trainable;
use super::{OUT, TrainingRun};
use crate::backprop::{Dropout, Tape};
use crate::vectors::Lexicon;

pub(super) const KERNELS: [usize; 3] = [3, 4, 5];
const FILTERS: usize = 50;
pub(super) const WIDTH: usize = KERNELS.len() * FILTERS;
const DROPOUT: f32 = 0.5;
const RATE: f64 = 1e-3;
const MOST_WORDS: usize = 200;
/// Zeros before a text, and one more after. So every text has a window of zeros alone, and
/// padding it further for a batch changes nothing.
const PADDING: usize = 4;

pub(super) fn name(kernel: usize) -> String {
    format!("tagalong.filters{kernel}")
}

/// A row of `WIDTH` for each text. `filters` has a layer for each kernel.
pub(super) fn responses(filters: &[Linear], lexicon: &Lexicon, texts: &[&str]) -> Result<Tensor> {
    let words = Vec::from_iter(
        texts.iter().map(|text| Vec::from_iter(lexicon.of(text).take(MOST_WORDS)).concat()),
    );
    let width = lexicon.width;
    let length = words.iter().map(Vec::len).max().unwrap_or(0) / width + 2 * PADDING + 1;
    let mut padded = vec![0.0; texts.len() * length * width];
    for (row, words) in padded.chunks_mut(length * width).zip(&words) {
        row[PADDING * width..][..words.len()].copy_from_slice(words);
    }
    let padded =
        Tensor::from_vec(padded, (texts.len(), length, width), filters[0].weight().device())?;
    let largest = |(filters, kernel): (&Linear, usize)| {
        let shifted = (0..kernel).map(|shift| padded.narrow(1, shift, length + 1 - kernel));
        let all = filters
            .forward(&Tensor::cat(&shifted.collect::<Result<Vec<_>>>()?, 2)?.contiguous()?)?;
        // Candle's `max` would give its gradient to each of several equals.
        all.gather(&all.argmax_keepdim(1)?, 1)?.squeeze(1)?.relu()
    };
    Tensor::cat(&filters.iter().zip(KERNELS).map(largest).collect::<Result<Vec<_>>>()?, 1)
}

pub(super) struct KimCnn {
    lexicon: Arc<Lexicon>,
    texts: Vec<String>,
    filters: Vec<Linear>,
    out: Linear,
}

impl KimCnn {
    pub fn new(
        lexicon: Arc<Lexicon>,
        run: &TrainingRun<'_>,
        parameters: &mut Parameters,
    ) -> Result<Self> {
        let filters = KERNELS
            .map(|kernel| parameters.linear(&name(kernel), FILTERS, kernel * lexicon.width, RATE));
        Ok(Self {
            filters: filters.into_iter().collect::<Result<_>>()?,
            out: parameters.linear(OUT, run.classes(), WIDTH, RATE)?,
            texts: run.texts.iter().map(|&text| text.into()).collect(),
            lexicon,
        })
    }
}

impl Trainable for KimCnn {
    /// A whole batch is small enough.
    fn tokens(&self, _example: usize) -> usize {
        1
    }

    fn logits(&self, examples: &[usize], dropout: &Dropout, _: &Tape) -> Result<Tensor> {
        let texts = Vec::from_iter(examples.iter().map(|&example| &*self.texts[example]));
        self.out.forward(&dropout.apply(responses(&self.filters, &self.lexicon, &texts)?, DROPOUT)?)
    }
}
