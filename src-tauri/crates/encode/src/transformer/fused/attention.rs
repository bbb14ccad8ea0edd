//! Self-attention within each window, in float32, reading Q, K and V where they lie.

use candle_core::{Error, Result};
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::Softmax;

use super::Rows;
use crate::transformer::ops::{DISTANCES, Distance, SAME_PLACE};

type View<'a> = NdTensorView<'a, f32, 2>;

fn view(values: &[f32], shape: [usize; 2], stride: usize) -> Result<View<'_>> {
    NdTensorView::from_slice_with_strides(shape, values, [stride, 1]).map_err(Error::wrap)
}

pub(super) fn attend(
    qkv: &Rows,
    lengths: &[usize],
    heads: usize,
    distance: &Distance<Rows>,
) -> Result<Rows> {
    let (width, gemm) = (qkv.width / 3, GemmExecutor::<f32>::new());
    let (size, longest) = (width / heads, lengths.iter().copied().max().unwrap_or(0));
    let scale = (size as f32).powf(-0.5);
    let multiply = |product: &mut [f32], alpha: f32, a: View<'_>, b: View<'_>| {
        let (a, b) = (GemmInputA::Unpacked(a), GemmInputB::Unpacked(b));
        gemm.gemm(product, a, b, GemmOptions { alpha, ..Default::default() }).map_err(Error::wrap)
    };
    let add = |row: &mut [f32], terms: &[f32]| row.iter_mut().zip(terms).for_each(|(a, b)| *a += b);
    let (mut scores, mut mixed) = (vec![0.0; longest * longest], vec![0.0; longest * size]);
    let (mut output, mut top, mut far) = (Rows::zeros(qkv.height(), width), 0, Vec::new());
    for (window, &length) in qkv.windows(lengths).zip(lengths) {
        let (scores, mixed) = (&mut scores[..length * length], &mut mixed[..length * size]);
        let span = 2 * length - 1;
        for (head, first) in (0..width).step_by(size).enumerate() {
            let part = |at: usize| view(&window[at * width + first..], [length, size], qkv.width);
            multiply(scores, scale, part(0)?, part(1)?.transposed())?;
            if let Some(keys) = &distance.keys {
                let from = &keys.values[(SAME_PLACE + 1 - length) * width + first..];
                far.resize(length * span, 0.0);
                multiply(&mut far, scale, part(0)?, view(from, [span, size], width)?.transposed())?;
            }
            for (query, row) in scores.chunks_exact_mut(length).enumerate() {
                if let Some(bias) = &distance.bias {
                    add(row, &bias.values[head * DISTANCES + SAME_PLACE - query..]);
                }
                if distance.keys.is_some() {
                    add(row, &far[query * span + length - 1 - query..]);
                }
                Softmax::new_mut(row).dispatch();
            }
            multiply(mixed, 1.0, view(scores, [length, length], length)?, part(2)?)?;
            for (row, values) in mixed.chunks_exact(size).enumerate() {
                output.values[(top + row) * width + first..][..size].copy_from_slice(values);
            }
        }
        top += length;
    }
    Ok(output)
}
