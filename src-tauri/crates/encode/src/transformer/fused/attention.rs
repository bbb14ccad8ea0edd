//! Self-attention within each window, in float32.
//!
//! Each lane of a SIMD register holds one query. The softmax over the keys then never has to look
//! across a register, and a short window costs no more than its size, which a general matrix
//! product cannot offer.

use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, SimdOp, SimdUnaryOp};
use rten_vecmath::Exp;

use super::Rows;
use crate::transformer::ops::{DISTANCES, Distance, SAME_PLACE};

/// The rows of a product that are summed at a time.
const SUMS: usize = 8;
const MOST_LANES: usize = 32;
/// A weight of e⁻⁶⁰ is as good as none, and smaller ones lead to subnormal numbers, which are slow.
const LEAST_EXPONENT: f32 = -60.0;

pub(super) struct Attention<'a> {
    pub qkv: &'a Rows,
    pub lengths: &'a [usize],
    pub heads: usize,
    pub distance: &'a Distance<Rows>,
}

/// Kept from one window to the next.
#[derive(Default)]
struct Buffers {
    keys: Panels,
    far_keys: Panels,
    values: Panels,
    queries: Vec<f32>,
    scores: Vec<f32>,
    far: Vec<f32>,
    mixed: Vec<f32>,
}

impl SimdOp for Attention<'_> {
    type Output = Rows;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Rows {
        let (mut output, buffers) =
            (Rows::zeros(self.qkv.height(), self.qkv.width / 3), &mut Buffers::default());
        let (lanes, mut rest) = (isa.f32().len(), &mut output.values[..]);
        for window in self.qkv.windows(self.lengths) {
            let out;
            (out, rest) = rest.split_at_mut(window.len() / 3);
            // AVX2, which has eight lanes, lacks the registers for two of queries.
            if lanes != 8 && window.len() > lanes * self.qkv.width {
                self.within::<I, 2>(isa, window, out, buffers);
            } else {
                self.within::<I, 1>(isa, window, out, buffers);
            }
        }
        output
    }
}

impl Attention<'_> {
    /// It takes `WIDE` registers of queries at a time.
    #[inline(always)]
    fn within<I: Isa, const WIDE: usize>(
        &self,
        isa: I,
        window: &[f32],
        output: &mut [f32],
        buffers: &mut Buffers,
    ) {
        let Buffers { keys, far_keys, values, queries, scores, far, mixed } = buffers;
        let (width, lanes) = (self.qkv.width / 3, WIDE * isa.f32().len());
        let (size, length) = (width / self.heads, output.len() / width);
        let scale = (size as f32).powf(-0.5);
        queries.resize(size * lanes, 0.0);
        for (head, first) in (0..width).step_by(size).enumerate() {
            let part = |at: usize, row: usize| &window[(3 * row + at) * width + first..][..size];
            keys.of_rows(length, size, |row| part(1, row));
            values.of_columns(length, size, |row| part(2, row));
            if let Some(table) = &self.distance.keys {
                let from = &table.values[(SAME_PLACE + 1 - length) * width + first..];
                far_keys.of_rows(2 * length - 1, size, |row| &from[row * width..][..size]);
            }
            for start in (0..length).step_by(lanes) {
                let own = start..length.min(start + lanes);
                for (lane, query) in own.clone().enumerate() {
                    for (out, value) in queries.chunks_exact_mut(lanes).zip(part(0, query)) {
                        out[lane] = value * scale;
                    }
                }
                keys.times::<I, WIDE>(isa, queries, scores);
                let scores = &mut scores[..length * lanes];
                if let Some(bias) = &self.distance.bias {
                    let bias = &bias.values[head * DISTANCES..];
                    add(scores, lanes, own.len(), |key, lane| {
                        bias[SAME_PLACE + key - start - lane]
                    });
                }
                if self.distance.keys.is_some() {
                    far_keys.times::<I, WIDE>(isa, queries, far);
                    let term = |key, lane| far[(length - 1 + key - start - lane) * lanes + lane];
                    add(scores, lanes, own.len(), term);
                }
                let sums = exponentials::<I, WIDE>(isa, scores);
                values.times::<I, WIDE>(isa, scores, mixed);
                for ((lane, query), sum) in own.enumerate().zip(sums) {
                    let (out, share) = (&mut output[query * width + first..][..size], sum.recip());
                    for (out, values) in out.iter_mut().zip(mixed.chunks_exact(lanes)) {
                        *out = values[lane] * share;
                    }
                }
            }
        }
    }
}

/// A matrix in the order in which it is multiplied: [`SUMS`] rows at a time, column by column.
#[derive(Default)]
struct Panels {
    values: Vec<[f32; SUMS]>,
    columns: usize,
}

impl Panels {
    #[inline(always)]
    fn of_rows<'a>(&mut self, rows: usize, columns: usize, row: impl Fn(usize) -> &'a [f32]) {
        self.columns = columns;
        self.values.resize(rows.div_ceil(SUMS) * columns, [0.0; SUMS]);
        for index in 0..rows {
            for (out, &value) in self.values[index / SUMS * columns..].iter_mut().zip(row(index)) {
                out[index % SUMS] = value;
            }
        }
    }

    #[inline(always)]
    fn of_columns<'a>(&mut self, columns: usize, rows: usize, column: impl Fn(usize) -> &'a [f32]) {
        self.columns = columns;
        self.values.resize(rows.div_ceil(SUMS) * columns, [0.0; SUMS]);
        for index in 0..columns {
            let (whole, rest) = column(index).as_chunks::<SUMS>();
            for (panel, values) in whole.iter().enumerate() {
                self.values[panel * columns + index] = *values;
            }
            if !rest.is_empty() {
                self.values[whole.len() * columns + index][..rest.len()].copy_from_slice(rest);
            }
        }
    }

    /// `right` and `product` are `WIDE` registers wide. The product's rows go on to a multiple of
    /// [`SUMS`], and those that the matrix lacks mean nothing.
    #[inline(always)]
    fn times<I: Isa, const WIDE: usize>(&self, isa: I, right: &[f32], product: &mut Vec<f32>) {
        let (ops, panels) = (isa.f32(), self.values.chunks_exact(self.columns));
        let lanes = WIDE * ops.len();
        product.resize(panels.len() * SUMS * lanes, 0.0);
        for (panel, out) in panels.zip(product.chunks_exact_mut(SUMS * lanes)) {
            let mut sums = [[ops.zero(); WIDE]; SUMS];
            for (column, row) in panel.iter().zip(right.chunks_exact(lanes)) {
                let row = ops.load_many::<WIDE>(row);
                for (sums, &value) in sums.iter_mut().zip(column) {
                    for (sum, row) in sums.iter_mut().zip(row) {
                        *sum = ops.mul_add(ops.splat(value), row, *sum);
                    }
                }
            }
            for (&sum, out) in sums.as_flattened().iter().zip(out.chunks_exact_mut(ops.len())) {
                ops.store(sum, out);
            }
        }
    }
}

/// Adds a term for each key and each of the lanes that are `used`.
#[inline(always)]
fn add(scores: &mut [f32], lanes: usize, used: usize, term: impl Fn(usize, usize) -> f32) {
    for (key, scores) in scores.chunks_exact_mut(lanes).enumerate() {
        for (lane, score) in scores[..used].iter_mut().enumerate() {
            *score += term(key, lane);
        }
    }
}

/// The softmax down each lane, but for dividing by the lanes' sums, which it returns.
#[inline(always)]
fn exponentials<I: Isa, const WIDE: usize>(isa: I, scores: &mut [f32]) -> [f32; MOST_LANES] {
    let ops = isa.f32();
    let (mut largest, mut sums) = ([ops.splat(f32::MIN); WIDE], [ops.zero(); WIDE]);
    for row in scores.chunks_exact(WIDE * ops.len()) {
        for (largest, scores) in largest.iter_mut().zip(ops.load_many::<WIDE>(row)) {
            *largest = ops.max(*largest, scores);
        }
    }
    for row in scores.chunks_exact_mut(WIDE * ops.len()) {
        for (at, scores) in row.chunks_exact_mut(ops.len()).enumerate() {
            let exponent = ops.sub(ops.load(scores), largest[at]);
            let weights = Exp::apply(isa, ops.max(ops.splat(LEAST_EXPONENT), exponent));
            sums[at] = ops.add(sums[at], weights);
            ops.store(weights, scores);
        }
    }
    let mut all = [0.0; MOST_LANES];
    for (sum, out) in sums.into_iter().zip(all.chunks_exact_mut(ops.len())) {
        ops.store(sum, out);
    }
    all
}
