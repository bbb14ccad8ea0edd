//! Every transformer but ModernBERT, written once over [`Ops`]. [`super::layout`] fills it from a
//! checkpoint.

use std::ops::Range;

use candle_core::Result;
use tagalong_learn::Matrix;
use tagalong_messages::message;

use super::network::Network;
use super::ops::{Distance, Ops};
use crate::Extraction;
use crate::error::fault;
use crate::shape::Shape;

pub(crate) struct Layer<O: Ops> {
    pub qkv: O::Linear,
    pub distance: Distance<O::Table>,
    pub mix: O::Linear,
    pub attention_norm: O::Norm,
    pub widen: O::Linear,
    pub narrow: O::Linear,
    pub feed_norm: O::Norm,
}

pub(crate) struct Embeddings<O: Ops> {
    pub words: O::Table,
    /// From the first position that is used, with the first segment's embedding added in.
    pub positions: Option<O::Table>,
    pub norm: Option<O::Norm>,
    /// ALBERT's embeddings are narrower than its layers.
    pub widen: Option<O::Linear>,
}

pub(crate) struct Stack<O: Ops> {
    pub ops: O,
    pub shape: Shape,
    pub embeddings: Embeddings<O>,
    /// Gone through in a circle: ALBERT has one, which it repeats.
    pub layers: Vec<Layer<O>>,
    /// The layers below these, which were not loaded.
    pub skipped: usize,
    /// GPT-2 normalises before each block instead of after, and so once more at the end.
    pub last_norm: Option<O::Norm>,
}

impl<O: Ops> Stack<O> {
    pub fn embed(&self, windows: &[&[u32]]) -> Result<O::States> {
        let (ops, Embeddings { words, positions, norm, widen }) = (&self.ops, &self.embeddings);
        let mut states = ops.look_up(words, &windows.concat())?;
        if let Some(positions) = positions {
            let places = Vec::from_iter(windows.iter().flat_map(|ids| 0..ids.len() as u32));
            states = ops.add(states, &ops.look_up(positions, &places)?)?;
        }
        if let Some(norm) = norm {
            states = ops.normalise(states, norm)?;
        }
        states = ops.drop_out(states)?;
        match widen {
            Some(widen) => ops.project(&states, widen),
            None => Ok(states),
        }
    }

    pub fn through(
        &self,
        mut layers: Range<usize>,
        states: O::States,
        lengths: &[usize],
    ) -> Result<O::States> {
        layers.try_fold(states, |states, index| self.apply(index, &states, lengths))
    }

    /// Goes on from states that have been through `done` layers.
    pub fn pooled_from(
        &self,
        done: usize,
        mut states: O::States,
        lengths: &[usize],
        extraction: &Extraction,
    ) -> Result<Matrix> {
        let Shape { depth, width, .. } = self.shape;
        if extraction.layers.iter().any(|&back| back >= depth || back + done > depth) {
            return Err(fault(message!("model-depth", depth)));
        }
        let last = depth - extraction.layers.iter().min().unwrap_or(&0);
        let mut pooled = vec![Vec::new(); extraction.layers.len()];
        for done in done..=last {
            if let Some(slot) = extraction.layers.iter().position(|back| done + back == depth) {
                pooled[slot] = self.ops.pool(&states, lengths, extraction.pooling)?;
            }
            states = self.through(done..last.min(done + 1), states, lengths)?;
        }
        Ok(Matrix::from_fn(lengths.len(), pooled.len() * width, |window, column| {
            pooled[column / width][window][column % width]
        }))
    }

    fn apply(&self, index: usize, input: &O::States, lengths: &[usize]) -> Result<O::States> {
        let (ops, layer) = (&self.ops, &self.layers[(index - self.skipped) % self.layers.len()]);
        let mixed = self.residual(input, &layer.attention_norm, |input| {
            let qkv = ops.project(input, &layer.qkv)?;
            ops.project(&ops.attend(&qkv, lengths, self.shape.heads, &layer.distance)?, &layer.mix)
        })?;
        let output = self.residual(&mixed, &layer.feed_norm, |input| {
            let wide = ops.gelu(ops.project(input, &layer.widen)?, self.shape.gelu)?;
            ops.project(&wide, &layer.narrow)
        })?;
        match &self.last_norm {
            Some(norm) if index + 1 == self.shape.depth => ops.normalise(output, norm),
            _ => Ok(output),
        }
    }

    fn residual(
        &self,
        input: &O::States,
        norm: &O::Norm,
        block: impl FnOnce(&O::States) -> Result<O::States>,
    ) -> Result<O::States> {
        let ops = &self.ops;
        if self.last_norm.is_some() {
            ops.add(block(&ops.normalise(input.clone(), norm)?)?, input)
        } else {
            ops.normalise(ops.add(ops.drop_out(block(input)?)?, input)?, norm)
        }
    }
}

impl<O: Ops> Network for Stack<O> {
    fn pooled(&self, windows: &[&[u32]], extraction: &Extraction) -> Result<Matrix> {
        self.pooled_from(0, self.embed(windows)?, &lengths(windows), extraction)
    }
}

pub(crate) fn lengths(windows: &[&[u32]]) -> Vec<usize> {
    windows.iter().map(|window| window.len()).collect()
}
