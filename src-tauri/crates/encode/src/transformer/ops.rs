//! The operations that the BERT family is written in.
//!
//! A batch is its windows' tokens end to end, a row each, with no padding. Only attention and
//! pooling need to know where one window ends.

use candle_core::{Result, Tensor};

use super::Pooling;

pub(super) trait Ops: Send + Sync {
    /// A row for each token of the batch.
    type States;
    type Table: Send + Sync;
    type Linear: Send + Sync;
    type Norm: Send + Sync;

    /// These three take weights as they are published, in float32 on the CPU.
    fn table(&self, rows: Tensor) -> Result<Self::Table>;
    fn linear(&self, weight: Tensor, bias: Tensor) -> Result<Self::Linear>;
    fn norm(&self, weight: Tensor, bias: Tensor, epsilon: f32) -> Result<Self::Norm>;

    fn look_up(&self, table: &Self::Table, ids: &[u32]) -> Result<Self::States>;
    fn project(&self, input: &Self::States, linear: &Self::Linear) -> Result<Self::States>;
    /// The projection, then the exact (erf) GELU.
    fn project_gelu(&self, input: &Self::States, linear: &Self::Linear) -> Result<Self::States>;
    /// LayerNorm(input + residual).
    fn add_norm(
        &self,
        input: Self::States,
        residual: &Self::States,
        norm: &Self::Norm,
    ) -> Result<Self::States>;
    /// softmax(Q·Kᵀ)·V within each window and head. A row of `qkv` is Q, K and V end to end,
    /// with Q already scaled.
    fn attend(&self, qkv: &Self::States, lengths: &[usize], heads: usize) -> Result<Self::States>;
    /// A vector for each window.
    fn pool(
        &self,
        states: &Self::States,
        lengths: &[usize],
        pooling: Pooling,
    ) -> Result<Vec<Vec<f32>>>;
}
