//! The encoder's operations for inference on the CPU: packed weights, each step done in one pass
//! over its rows, and SIMD kernels chosen at run time. One thread runs a whole batch.

mod attention;
mod float;
mod integer;
mod integer_attention;
mod quantise;
mod simd;

use candle_core::{Result, Tensor};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{ApproxGelu, Normalize, NormalizeOptions};
use tagalong_messages::message;

use super::ops::{Distance, Ops};
use crate::error::fault;
use crate::moments::mean_and_scale;
use crate::shape::Gelu;
use crate::{Pooling, Precision};
use integer::Kernel;
use integer_attention::Attend;

/// A row-major matrix.
#[derive(Clone)]
pub(super) struct Rows {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Rows {
    fn zeros(height: usize, width: usize) -> Self {
        Self { values: vec![0.0; height * width], width }
    }

    /// Values without a pattern, for checking a kernel.
    fn wavy(height: usize, width: usize) -> Self {
        Self { values: (0..height * width).map(|at| (at as f32).powf(1.3).sin()).collect(), width }
    }

    fn of(tensor: &Tensor) -> Result<Self> {
        Ok(Self { values: tensor.flatten_all()?.to_vec1()?, width: tensor.dim(1)? })
    }

    fn height(&self) -> usize {
        self.values.len() / self.width
    }

    fn rows(&self) -> std::slice::ChunksExact<'_, f32> {
        self.values.chunks_exact(self.width)
    }

    /// The values of each window's rows.
    fn windows<'a>(&'a self, lengths: &'a [usize]) -> impl Iterator<Item = &'a [f32]> {
        let mut rest = &self.values[..];
        lengths.iter().map_while(move |length| rest.split_off(..length * self.width))
    }
}

pub(super) enum Linear {
    Float(float::Linear),
    Integer(integer::Linear),
}

pub(super) struct Norm {
    weight: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

pub(super) struct Fused {
    /// `None` for float32.
    kernel: Option<Kernel>,
    long_attention: Option<Attend>,
}

impl Fused {
    pub fn new(precision: Precision) -> Self {
        // It rounds more than 16-bit layers do, and less than 8-bit ones.
        let sixteen = Kernel::best(Precision::Int16).filter(|_| precision == Precision::Auto);
        Self { kernel: Kernel::best(precision), long_attention: sixteen.and_then(|it| it.attend) }
    }

    pub fn name(&self) -> String {
        self.kernel.map_or_else(|| "f32".into(), |kernel| kernel.to_string())
    }
}

impl Ops for Fused {
    type States = Rows;
    type Table = Rows;
    type Linear = Linear;
    type Norm = Norm;

    fn table(&self, rows: Tensor) -> Result<Rows> {
        Rows::of(&rows)
    }

    fn linear(&self, weight: Tensor, bias: Tensor) -> Result<Linear> {
        let (weight, bias) = (Rows::of(&weight)?, bias.to_vec1()?);
        Ok(match self.kernel {
            Some(kernel) => Linear::Integer(integer::Linear::new(kernel, &weight, bias)),
            None => Linear::Float(float::Linear::new(&weight, bias)),
        })
    }

    fn norm(&self, weight: Tensor, bias: Tensor, epsilon: f32) -> Result<Norm> {
        Ok(Norm { weight: weight.to_vec1()?, bias: bias.to_vec1()?, epsilon })
    }

    fn look_up(&self, table: &Rows, ids: &[u32]) -> Result<Rows> {
        let rows: Option<Vec<&[f32]>> =
            ids.iter().map(|&id| table.rows().nth(id as usize)).collect();
        let Some(rows) = rows else { return Err(fault(message!("model-unknown-token"))) };
        Ok(Rows { values: rows.concat(), width: table.width })
    }

    fn project(&self, input: &Rows, linear: &Linear) -> Result<Rows> {
        match linear {
            Linear::Float(linear) => linear.apply(input),
            Linear::Integer(linear) => Ok(linear.apply(input)),
        }
    }

    fn gelu(&self, mut input: Rows, kind: Gelu) -> Result<Rows> {
        match kind {
            Gelu::Exact => rten_vecmath::Gelu {}.map_mut(&mut input.values),
            Gelu::Tanh => ApproxGelu {}.map_mut(&mut input.values),
        }
        Ok(input)
    }

    fn add(&self, mut input: Rows, other: &Rows) -> Result<Rows> {
        input.values.iter_mut().zip(&other.values).for_each(|(value, other)| *value += other);
        Ok(input)
    }

    fn normalise(&self, mut input: Rows, norm: &Norm) -> Result<Rows> {
        for row in input.values.chunks_exact_mut(input.width) {
            let (mean, scale) = mean_and_scale(row, norm.epsilon);
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale,
                element_scale: Some(&norm.weight),
                bias: 0.0,
                element_bias: Some(&norm.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
        Ok(input)
    }

    fn attend(
        &self,
        qkv: &Rows,
        lengths: &[usize],
        heads: usize,
        distance: &Distance<Rows>,
    ) -> Result<Rows> {
        let long = self.long_attention;
        Ok(attention::Attention { qkv, lengths, heads, distance, long }.dispatch())
    }

    fn pool(&self, states: &Rows, lengths: &[usize], pooling: Pooling) -> Result<Vec<Vec<f32>>> {
        let pool = |window: &[f32]| {
            let used = if pooling == Pooling::Mean { window } else { &window[..states.width] };
            let mut sums = vec![0.0; states.width];
            for row in used.chunks_exact(states.width) {
                sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
            }
            let share = states.width as f32 / used.len() as f32;
            sums.into_iter().map(|sum| sum * share).collect()
        };
        Ok(states.windows(lengths).map(pool).collect())
    }
}
