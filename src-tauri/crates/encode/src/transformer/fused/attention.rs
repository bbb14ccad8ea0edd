//! Self-attention within each window, in float32, reading Q, K and V where they lie.

use candle_core::{Error, Result};
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::Softmax;

use super::Rows;

pub(super) fn attend(qkv: &Rows, lengths: &[usize], heads: usize) -> Result<Rows> {
    let (width, gemm) = (qkv.width / 3, GemmExecutor::<f32>::new());
    let (size, longest) = (width / heads, lengths.iter().copied().max().unwrap_or(0));
    let multiply =
        |product: &mut [f32], a: NdTensorView<'_, f32, 2>, b: NdTensorView<'_, f32, 2>| {
            let (a, b) = (GemmInputA::Unpacked(a), GemmInputB::Unpacked(b));
            gemm.gemm(product, a, b, GemmOptions::default()).map_err(Error::wrap)
        };
    let (mut scores, mut mixed) = (vec![0.0; longest * longest], vec![0.0; longest * size]);
    let (mut output, mut top) = (Rows::zeros(qkv.height(), width), 0);
    for (window, &length) in qkv.windows(lengths).zip(lengths) {
        let (scores, mixed) = (&mut scores[..length * length], &mut mixed[..length * size]);
        for first in (0..width).step_by(size) {
            let part = |index: usize| {
                let from = &window[index * width + first..];
                NdTensorView::from_slice_with_strides([length, size], from, [qkv.width, 1])
                    .map_err(Error::wrap)
            };
            multiply(scores, part(0)?, part(1)?.transposed())?;
            for row in scores.chunks_exact_mut(length) {
                Softmax::new_mut(row).dispatch();
            }
            multiply(mixed, NdTensorView::from_data([length, length], &*scores), part(2)?)?;
            for (row, values) in mixed.chunks_exact(size).enumerate() {
                output.values[(top + row) * width + first..][..size].copy_from_slice(values);
            }
        }
        top += length;
    }
    Ok(output)
}
