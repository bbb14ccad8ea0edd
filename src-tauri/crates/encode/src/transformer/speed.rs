//! A rough forecast of how long this machine will take to encode a corpus.

use std::sync::LazyLock;
use std::time::Instant;

use candle_core::{DType, Device, Result, Tensor};

const BYTES_PER_TOKEN: f64 = 4.2;
/// The share of a bare matrix product's speed that the whole encoder reaches.
const EFFICIENCY: f64 = 0.45;

/// Multiply-adds a second, from the best of a few products of an encoder's size.
static SPEED: LazyLock<Option<f64>> = LazyLock::new(|| probe().ok());

fn probe() -> Result<f64> {
    const SIDE: usize = 512;
    let square = Tensor::ones((SIDE, SIDE), DType::F32, &Device::Cpu)?;
    let mut best = f64::INFINITY;
    for _ in 0..5 {
        let started = Instant::now();
        square.matmul(&square)?;
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok(SIDE.pow(3) as f64 / best)
}

/// `weights` counts those of the model's layers: each is used once for every token.
pub fn seconds_to_encode(weights: u64, documents: usize, bytes: usize) -> Option<f64> {
    let tokens = bytes as f64 / BYTES_PER_TOKEN + 4.0 * documents as f64;
    SPEED.map(|speed| tokens * weights as f64 / (speed * EFFICIENCY))
}
