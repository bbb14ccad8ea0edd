//! Dropout with a seed, which Candle's own generator for the CPU does not take.

use std::sync::{Arc, Mutex, PoisonError};

use candle_core::{Result, Tensor};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone)]
pub(crate) struct Dropout(Option<Arc<Mutex<ChaCha8Rng>>>);

impl Dropout {
    pub const NONE: Self = Self(None);

    pub fn seeded(seed: u64) -> Self {
        Self(Some(Arc::new(Mutex::new(ChaCha8Rng::seed_from_u64(seed)))))
    }

    /// Zeroes a share `rate` of the values, and scales the rest to keep the mean.
    pub fn apply(&self, input: Tensor, rate: f32) -> Result<Tensor> {
        let Some(rng) = self.0.as_ref().filter(|_| rate > 0.0) else { return Ok(input) };
        let mut draws = vec![0u16; input.elem_count()];
        rng.lock().unwrap_or_else(PoisonError::into_inner).fill(&mut draws[..]);
        let factor = |draw: u16| f32::from(f32::from(draw) >= rate * 65_536.0) / (1.0 - rate);
        let mask = Tensor::from_vec(
            draws.into_iter().map(factor).collect(),
            input.shape(),
            input.device(),
        )?;
        input * mask
    }
}
