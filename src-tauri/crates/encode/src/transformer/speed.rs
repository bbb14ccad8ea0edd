//! A rough forecast of how long this machine's CPU will take to run a transformer.

use std::sync::LazyLock;
use std::time::Instant;

use candle_core::{DType, Device, Result, Tensor};

use super::fused::Fused;
use super::ops::Ops;
use crate::Precision;

const BYTES_PER_TOKEN: f64 = 4.2;
/// The share of one linear layer's speed, on each core, that the whole encoder reaches.
const EFFICIENCY: f64 = 0.75;

/// Multiply-adds a second on one core, from the best of a few runs of one layer.
static QUICK: LazyLock<Option<f64>> = LazyLock::new(|| probe(Precision::Auto).ok());
static EXACT: LazyLock<Option<f64>> = LazyLock::new(|| probe(Precision::F32).ok());

fn probe(precision: Precision) -> Result<f64> {
    const TOKENS: usize = 60;
    const WIDTH: usize = 768;
    let (ops, ones) =
        (Fused::new(precision), |rows| Tensor::ones((rows, WIDTH), DType::F32, &Device::Cpu));
    let (linear, input) = (ops.linear(ones(WIDTH)?, ones(1)?.get(0)?)?, ops.table(ones(TOKENS)?)?);
    let mut best = f64::INFINITY;
    for _ in 0..20 {
        let started = Instant::now();
        ops.project(&input, &linear)?;
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok((TOKENS * WIDTH * WIDTH) as f64 / best)
}

/// `weights` counts those of the model's layers: each is used once for every token.
pub fn seconds_to_encode(weights: u64, documents: usize, bytes: usize) -> Option<f64> {
    seconds_to_multiply(tokens_in(documents, bytes) * weights as f64, Precision::Auto)
}

pub(crate) fn tokens_in(documents: usize, bytes: usize) -> f64 {
    bytes as f64 / BYTES_PER_TOKEN + 4.0 * documents as f64
}

pub(crate) fn seconds_to_multiply(products: f64, precision: Precision) -> Option<f64> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from) as f64;
    let speed = if precision == Precision::F32 { *EXACT } else { *QUICK };
    speed.map(|speed| products / (speed * cores * EFFICIENCY))
}
