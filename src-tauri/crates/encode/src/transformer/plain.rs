//! The encoder's operations as Candle tensors, on any of its devices, with gradients if asked.

use candle_core::{DType, Device, Module, Result, Tensor};
use candle_nn::{LayerNorm, ops};
use tagalong_messages::message;

use super::ops::{Distance, Ops, SAME_PLACE, join};
use crate::Pooling;
use crate::backprop::{Dropout, Tape, kernels};
use crate::error::fault;
use crate::shape::Gelu;

pub(crate) struct Plain {
    device: Device,
    dtype: DType,
    /// Candle's fused layer norm and softmax silently give no gradient, so training does without.
    training: Option<Backward>,
}

struct Backward {
    dropout: Dropout,
    rate: f32,
    tape: Tape,
}

impl Plain {
    pub fn new(device: Device, dtype: DType) -> Self {
        Self { device, dtype, training: None }
    }

    pub fn for_training(device: Device, dropout: Dropout, rate: f32, tape: Tape) -> Self {
        Self { device, dtype: DType::F32, training: Some(Backward { dropout, rate, tape }) }
    }

    fn place(&self, weights: Tensor) -> Result<Tensor> {
        weights.to_dtype(self.dtype)?.to_device(&self.device)
    }
}

/// Applies `each` to every run of windows of one length, as a tensor (windows, length, width),
/// and joins the results. Like lengths are neighbours in a batch, so no mask is ever needed.
fn by_length(
    states: &Tensor,
    lengths: &[usize],
    each: impl Fn(Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    let mut top = 0;
    let runs = lengths.chunk_by(|a, b| a == b).map(|run| {
        let tokens = run.len() * run[0];
        top += tokens;
        each(states.narrow(0, top - tokens, tokens)?.reshape((run.len(), run[0], ()))?)
    });
    Tensor::cat(&runs.collect::<Result<Vec<_>>>()?, 0)
}

/// For a run of windows: attention's scores, and V, each as (windows, heads, length, _).
fn scores_and_values(
    run: &Tensor,
    heads: usize,
    distance: &Distance<Tensor>,
) -> Result<(Tensor, Tensor)> {
    let (windows, length, _) = run.dims3()?;
    let split = run.reshape((windows, length, 3, heads, ()))?;
    let split = split.permute((2, 0, 3, 1, 4))?.contiguous()?;
    let queries = (split.get(0)? / (split.dim(4)? as f64).sqrt())?;
    let mut scores = queries.matmul(&split.get(1)?.t()?)?;

    // The entries that this length can reach, and which of them each query and key have.
    let (first, span) = (SAME_PLACE + 1 - length, 2 * length - 1);
    let entries = || {
        let entry = |at: usize| (at % length + length - 1 - at / length) as u32;
        Tensor::from_iter((0..length * length).map(entry), run.device())
    };
    if let Some(bias) = &distance.bias {
        let bias = bias.narrow(1, first, span)?.contiguous()?.index_select(&entries()?, 1)?;
        scores = scores.broadcast_add(&bias.reshape((heads, length, length))?)?;
    }
    if let Some(keys) = &distance.keys {
        let keys = keys.narrow(0, first, span)?.reshape((span, heads, ()))?.permute((1, 2, 0))?;
        let entries = entries()?.reshape((length, length))?.broadcast_as(scores.shape())?;
        let far = queries.broadcast_matmul(&keys.contiguous()?)?;
        scores = (scores + far.gather(&entries.contiguous()?, 3)?)?;
    }
    Ok((scores, split.get(2)?))
}

impl Ops for Plain {
    type States = Tensor;
    type Table = Tensor;
    /// Weights and biases. In training, Q, K and V stay apart, as the variables that they are.
    type Linear = Vec<(Tensor, Tensor)>;
    type Norm = LayerNorm;

    fn table(&self, rows: Tensor) -> Result<Tensor> {
        self.place(rows)
    }

    fn linear(&self, weight: Tensor, bias: Tensor) -> Result<Self::Linear> {
        Ok(vec![(self.place(weight)?, self.place(bias)?)])
    }

    fn joined(&self, parts: Vec<(Tensor, Tensor)>) -> Result<Self::Linear> {
        if self.training.is_some() {
            return Ok(parts);
        }
        let (weight, bias) = join(parts)?;
        self.linear(weight, bias)
    }

    fn norm(&self, weight: Tensor, bias: Tensor, epsilon: f32) -> Result<LayerNorm> {
        Ok(LayerNorm::new(self.place(weight)?, self.place(bias)?, epsilon.into()))
    }

    fn look_up(&self, table: &Tensor, ids: &[u32]) -> Result<Tensor> {
        // On a GPU, an id past the table's end is not an error but a crash or a wrong row.
        if ids.iter().any(|&id| id as usize >= table.dims()[0]) {
            return Err(fault(message!("model-unknown-token")));
        }
        table.index_select(&Tensor::new(ids, &self.device)?, 0)
    }

    fn project(&self, input: &Tensor, linear: &Self::Linear) -> Result<Tensor> {
        let part = |(weight, bias): &(Tensor, Tensor)| match &self.training {
            Some(Backward { tape, .. }) => kernels::add_bias(&tape.project(input, weight)?, bias),
            None => input.matmul(&weight.t()?)?.broadcast_add(bias),
        };
        Tensor::cat(&linear.iter().map(part).collect::<Result<Vec<_>>>()?, 1)
    }

    fn gelu(&self, input: Tensor, kind: Gelu) -> Result<Tensor> {
        match (kind, &self.training) {
            (Gelu::Exact, Some(_)) => kernels::gelu(&input),
            (Gelu::Exact, None) => input.gelu_erf(),
            (Gelu::Tanh, _) => input.gelu(),
        }
    }

    fn add(&self, input: Tensor, other: &Tensor) -> Result<Tensor> {
        input + other
    }

    fn normalise(&self, input: Tensor, norm: &LayerNorm) -> Result<Tensor> {
        match (&self.training, norm.bias()) {
            (Some(_), Some(bias)) => {
                kernels::layer_norm(&input, norm.weight(), bias, norm.eps() as f32)
            }
            _ => norm.forward(&input),
        }
    }

    fn drop_out(&self, input: Tensor) -> Result<Tensor> {
        match &self.training {
            Some(Backward { dropout, rate, .. }) => dropout.apply(input, *rate),
            None => Ok(input),
        }
    }

    fn attend(
        &self,
        qkv: &Tensor,
        lengths: &[usize],
        heads: usize,
        distance: &Distance<Tensor>,
    ) -> Result<Tensor> {
        by_length(qkv, lengths, |run| {
            let (scores, values) = scores_and_values(&run, heads, distance)?;
            let shares = match self.training {
                Some(_) => self.drop_out(ops::softmax(&scores, 3)?)?,
                None => ops::softmax_last_dim(&scores)?,
            };
            let mixed = shares.matmul(&values)?;
            mixed.transpose(1, 2)?.flatten_from(2)?.flatten_to(1)
        })
    }

    fn pool(&self, states: &Tensor, lengths: &[usize], pooling: Pooling) -> Result<Vec<Vec<f32>>> {
        pooled(&states.to_dtype(DType::F32)?, lengths, pooling)?.to_vec2()
    }
}

/// A row for each window.
pub(crate) fn pooled(states: &Tensor, lengths: &[usize], pooling: Pooling) -> Result<Tensor> {
    by_length(states, lengths, |run| match pooling {
        Pooling::Mean => run.mean(1),
        Pooling::First => run.get_on_dim(1, 0),
    })
}
