//! The operations that the transformers are written in.
//!
//! A batch is its windows' tokens end to end, a row each, with no padding. Only attention and
//! pooling need to know where one window ends.

use candle_core::{Result, Tensor};

use crate::Pooling;
use crate::checkpoint::MAX_WINDOW;
use crate::shape::Gelu;

/// A [`Distance`] has an entry for each place that a key can have, relative to its query.
pub(crate) const DISTANCES: usize = 2 * MAX_WINDOW - 1;
pub(crate) const SAME_PLACE: usize = MAX_WINDOW - 1;

/// What a query's score for a key gains from where the key is.
pub(crate) struct Distance<Table> {
    /// Added as it is. A row for each head.
    pub bias: Option<Table>,
    /// Added to the key. A row for each distance.
    pub keys: Option<Table>,
}

pub(crate) trait Ops: Send + Sync {
    /// A row for each token of the batch.
    type States: Clone;
    type Table: Send + Sync;
    type Linear: Send + Sync;
    type Norm: Send + Sync;

    /// These three take weights as they are published, in float32 on the CPU.
    fn table(&self, rows: Tensor) -> Result<Self::Table>;
    fn linear(&self, weight: Tensor, bias: Tensor) -> Result<Self::Linear>;
    fn norm(&self, weight: Tensor, bias: Tensor, epsilon: f32) -> Result<Self::Norm>;

    /// One layer whose outputs are those of several, end to end.
    fn joined(&self, parts: Vec<(Tensor, Tensor)>) -> Result<Self::Linear> {
        let (weight, bias) = join(parts)?;
        self.linear(weight, bias)
    }

    fn look_up(&self, table: &Self::Table, ids: &[u32]) -> Result<Self::States>;
    fn project(&self, input: &Self::States, linear: &Self::Linear) -> Result<Self::States>;
    fn gelu(&self, input: Self::States, kind: Gelu) -> Result<Self::States>;
    fn add(&self, input: Self::States, other: &Self::States) -> Result<Self::States>;
    fn normalise(&self, input: Self::States, norm: &Self::Norm) -> Result<Self::States>;
    /// Does nothing, except in training.
    fn drop_out(&self, input: Self::States) -> Result<Self::States> {
        Ok(input)
    }
    /// softmax(Q·Kᵀ / √size)·V within each window and head. A row of `qkv` is Q, K and V end to end.
    fn attend(
        &self,
        qkv: &Self::States,
        lengths: &[usize],
        heads: usize,
        distance: &Distance<Self::Table>,
    ) -> Result<Self::States>;
    /// A vector for each window.
    fn pool(
        &self,
        states: &Self::States,
        lengths: &[usize],
        pooling: Pooling,
    ) -> Result<Vec<Vec<f32>>>;
}

pub(crate) fn join(parts: Vec<(Tensor, Tensor)>) -> Result<(Tensor, Tensor)> {
    let (weights, biases): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    Ok((Tensor::cat(&weights, 0)?.contiguous()?, Tensor::cat(&biases, 0)?))
}
