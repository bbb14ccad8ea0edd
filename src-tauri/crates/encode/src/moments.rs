//! The statistics of layer normalisation, which inference and training share.

use rten_simd::SimdOp;
use rten_vecmath::{Sum, SumSquareSub};

/// What layer normalisation takes from a row's values, and then multiplies them by.
pub(crate) fn mean_and_scale(row: &[f32], epsilon: f32) -> (f32, f32) {
    let width = row.len() as f32;
    let mean = Sum::new(row).dispatch() / width;
    (mean, (SumSquareSub::new(row, mean).dispatch() / width + epsilon).sqrt().recip())
}
