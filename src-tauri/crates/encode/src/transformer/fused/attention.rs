//! Self-attention within each window, in float32 unless the window is long and there is a kernel for that.
//!
//! Each lane of a SIMD register holds one query. The softmax over the keys then never has to look
//! across a register, and a short window costs no more than its size, which a general matrix
//! product cannot offer. Scores are in powers of two, which are quicker to raise than those of e.

use std::f32::consts::LOG2_E;

use rten_simd::ops::{BitOps, IntOps, NumOps};
use rten_simd::{Isa, Simd, SimdOp};

use super::Rows;
use super::integer_attention::{Attend, Window};
use super::quantise::ROUNDER;
use crate::transformer::ops::{DISTANCES, Distance, SAME_PLACE};

const MOST_LANES: usize = 32;
/// A weight of 2⁻⁸⁰ is as good as none, and smaller ones lead to subnormal numbers, which are slow.
pub(super) const LEAST_EXPONENT: f32 = -80.0;
/// With fewer tokens, rounding a window takes longer than integers save.
const LONG: usize = 150;

pub(super) struct Attention<'a> {
    pub qkv: &'a Rows,
    pub lengths: &'a [usize],
    pub heads: usize,
    pub distance: &'a Distance<Rows>,
    /// Takes the long windows, if it can.
    pub long: Option<Attend>,
}

/// Kept from one window to the next.
#[derive(Default)]
struct Buffers {
    keys: Buffer,
    far_keys: Buffer,
    values: Buffer,
    queries: Buffer,
    scores: Buffer,
    far: Buffer,
}

/// Floats that start at a cache line, so that no register is loaded from two.
#[derive(Default)]
struct Buffer(Vec<f32>);

impl Buffer {
    #[inline(always)]
    fn of_length(&mut self, length: usize) -> &mut [f32] {
        self.0.resize(self.0.len().max(length + 16), 0.0);
        let start = self.0.as_ptr().align_offset(64).min(16);
        &mut self.0[start..][..length]
    }

    /// Each is copied to a row of this `width`. Whatever is beyond them means nothing.
    #[inline(always)]
    fn of_rows<'a>(
        &mut self,
        [height, width]: [usize; 2],
        rows: impl Iterator<Item = &'a [f32]>,
    ) -> &[f32] {
        let all = self.of_length(height * width);
        for (out, row) in all.chunks_exact_mut(width).zip(rows) {
            out[..row.len()].copy_from_slice(row);
        }
        all
    }
}

impl SimdOp for Attention<'_> {
    type Output = Rows;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Rows {
        let (mut output, buffers) =
            (Rows::zeros(self.qkv.height(), self.qkv.width / 3), &mut Buffers::default());
        let (lanes, mut rest) = (isa.f32().len(), &mut output.values[..]);
        let (width, heads) = (output.width, self.heads);
        let is_plain = self.distance.bias.is_none() && self.distance.keys.is_none();
        let long = self.long.filter(|_| is_plain && (width / heads).is_multiple_of(2));
        for window in self.qkv.windows(self.lengths) {
            let out;
            (out, rest) = rest.split_at_mut(window.len() / 3);
            match (lanes, window.len() / self.qkv.width) {
                (_, LONG..) if let Some(attend) = long => {
                    attend(Window { qkv: window, width, heads }, out)
                }
                // AVX2 has half as many registers as the others.
                (8, _) => self.within::<I, 2, 4>(isa, window, out, buffers),
                (16, ..=16) => self.within::<I, 1, 8>(isa, window, out, buffers),
                _ => self.within::<I, 2, 8>(isa, window, out, buffers),
            }
        }
        output
    }
}

impl Attention<'_> {
    /// It takes `WIDE` registers of queries at a time, and sums `TALL` rows of a product.
    #[inline(always)]
    fn within<I: Isa, const WIDE: usize, const TALL: usize>(
        &self,
        isa: I,
        window: &[f32],
        output: &mut [f32],
        buffers: &mut Buffers,
    ) {
        let (width, lanes) = (self.qkv.width / 3, WIDE * isa.f32().len());
        let (size, length) = (width / self.heads, output.len() / width);
        let (scale, padded) = (LOG2_E / (size as f32).sqrt(), size.next_multiple_of(lanes));
        let queries = buffers.queries.of_length(size * lanes);
        for (head, first) in (0..width).step_by(size).enumerate() {
            let part = |at: usize| {
                window.chunks_exact(3 * width).map(move |row| &row[at * width + first..][..size])
            };
            let keys = buffers.keys.of_rows([length.next_multiple_of(TALL), size], part(1));
            let values = buffers.values.of_rows([length, padded], part(2));
            let far_keys = self.distance.keys.as_ref().map(|table| {
                let rows = table
                    .values
                    .chunks_exact(width)
                    .skip(SAME_PLACE + 1 - length)
                    .map(|row| &row[first..][..size]);
                buffers.far_keys.of_rows([(2 * length - 1).next_multiple_of(TALL), size], rows)
            });
            for start in (0..length).step_by(lanes) {
                let used = lanes.min(length - start);
                for (lane, query) in part(0).skip(start).take(used).enumerate() {
                    for (out, value) in queries.chunks_exact_mut(lanes).zip(query) {
                        out[lane] = value * scale;
                    }
                }
                let scores = &mut score::<I, WIDE, TALL>(isa, keys, queries, &mut buffers.scores)
                    [..length * lanes];
                if let Some(bias) = &self.distance.bias {
                    let bias = &bias.values[head * DISTANCES..];
                    add(scores, lanes, used, |key, lane| {
                        LOG2_E * bias[SAME_PLACE + key - start - lane]
                    });
                }
                if let Some(far_keys) = far_keys {
                    let far = score::<I, WIDE, TALL>(isa, far_keys, queries, &mut buffers.far);
                    let term = |key, lane| far[(length - 1 + key - start - lane) * lanes + lane];
                    add(scores, lanes, used, term);
                }
                let shares = exponentials::<I, WIDE>(isa, scores).map(f32::recip);
                for top in (0..used).step_by(TALL) {
                    for column in (0..size).step_by(lanes) {
                        let values = values.chunks_exact(padded).map(|row| &row[column..][..lanes]);
                        let mixed = mix::<I, WIDE, TALL>(isa, scores, &shares, top, values);
                        for (lane, mixed) in (top..used).zip(&mixed) {
                            let out = &mut output[(start + lane) * width + first..][column..size];
                            // A copy of a known length is not a call.
                            if out.len() >= lanes {
                                out[..lanes].copy_from_slice(&mixed[..lanes])
                            } else {
                                out.copy_from_slice(&mixed[..out.len()])
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The weighted means of `values` for `TALL` queries, from the one in the lane `top`.
#[inline(always)]
fn mix<'a, I: Isa, const WIDE: usize, const TALL: usize>(
    isa: I,
    weights: &[f32],
    shares: &[f32; MOST_LANES],
    top: usize,
    values: impl Iterator<Item = &'a [f32]>,
) -> [[f32; MOST_LANES]; TALL] {
    let ops = isa.f32();
    let mut sums = [[ops.zero(); WIDE]; TALL];
    for (weights, values) in weights.chunks_exact(WIDE * ops.len()).zip(values) {
        let weights = &weights[top..][..TALL];
        add_products::<I, WIDE, TALL>(isa, &mut sums, |row| weights[row], values);
    }
    let mut means = [[0.0; MOST_LANES]; TALL];
    for ((sums, out), &share) in sums.iter().zip(&mut means).zip(&shares[top..][..TALL]) {
        for (&sum, out) in sums.iter().zip(out.chunks_exact_mut(ops.len())) {
            ops.store(ops.mul(sum, ops.splat(share)), out);
        }
    }
    means
}

/// Adds to each row of `sums` its own multiple of `values`.
#[inline(always)]
fn add_products<I: Isa, const WIDE: usize, const TALL: usize>(
    isa: I,
    sums: &mut [[I::F32; WIDE]; TALL],
    factor: impl Fn(usize) -> f32,
    values: &[f32],
) {
    let ops = isa.f32();
    let values = ops.load_many::<WIDE>(values);
    for (row, sums) in sums.iter_mut().enumerate() {
        for (sum, values) in sums.iter_mut().zip(values) {
            *sum = ops.mul_add(ops.splat(factor(row)), values, *sum);
        }
    }
}

/// A row for each of `keys`, with a lane for each column of `queries`.
#[inline(always)]
fn score<'a, I: Isa, const WIDE: usize, const TALL: usize>(
    isa: I,
    keys: &[f32],
    queries: &[f32],
    scores: &'a mut Buffer,
) -> &'a mut [f32] {
    let (ops, lanes) = (isa.f32(), WIDE * isa.f32().len());
    let size = queries.len() / lanes;
    let scores = scores.of_length(keys.len() / size * lanes);
    for (keys, out) in keys.chunks_exact(TALL * size).zip(scores.chunks_exact_mut(TALL * lanes)) {
        let keys: [&[f32]; TALL] = std::array::from_fn(|row| &keys[row * size..][..size]);
        let mut sums = [[ops.zero(); WIDE]; TALL];
        for (column, queries) in (0..size).zip(queries.chunks_exact(lanes)) {
            add_products::<I, WIDE, TALL>(isa, &mut sums, |row| keys[row][column], queries);
        }
        for (&sum, out) in sums.as_flattened().iter().zip(out.chunks_exact_mut(ops.len())) {
            ops.store(sum, out);
        }
    }
    scores
}

/// 2ˣ, for an exponent from [`LEAST_EXPONENT`] to 0, to within four parts in a million.
#[inline(always)]
fn power_of_two<I: Isa>(isa: I, exponent: I::F32) -> I::F32 {
    /// Adding this leaves the nearest whole number, as a float's exponent has it, in the low bits.
    const SHIFT: f32 = ROUNDER + 127.0;
    let ops = isa.f32();
    let shifted = ops.add(exponent, ops.splat(SHIFT));
    let fraction = ops.sub(exponent, ops.sub(shifted, ops.splat(SHIFT)));
    let mut power = ops.splat(0.009_570_1);
    for term in [0.055_917_86, 0.240_247_45, 0.693_121_8, 0.999_999_3] {
        power = ops.mul_add(power, fraction, ops.splat(term));
    }
    ops.mul(power, isa.i32().shift_left::<23>(shifted.reinterpret_cast()).reinterpret_cast())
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
            let weights = power_of_two(isa, ops.max(ops.splat(LEAST_EXPONENT), exponent));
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Sharp enough that some weights are too small for a float.
    fn wavy(height: usize, width: usize) -> Rows {
        let mut rows = Rows::wavy(height, width);
        rows.values.iter_mut().step_by(97).for_each(|value| *value *= 40.0);
        rows
    }

    /// One value of the output, by the definition.
    fn expected(
        Attention { qkv, heads, distance, .. }: &Attention,
        query: usize,
        at: usize,
    ) -> f64 {
        let cell = |rows: &Rows, row, column| f64::from(rows.values[row * rows.width + column]);
        let width = qkv.width / 3;
        let (size, head) = (width / heads, at / (width / heads));
        let score = |key: usize| {
            let place = SAME_PLACE + key - query;
            let term = |column| {
                let far = distance.keys.as_ref().map_or(0.0, |keys| cell(keys, place, column));
                cell(qkv, query, column) * (cell(qkv, key, width + column) + far)
            };
            let bias = distance.bias.as_ref().map_or(0.0, |bias| cell(bias, head, place));
            (head * size..).take(size).map(term).sum::<f64>() / (size as f64).sqrt() + bias
        };
        let weights = Vec::from_iter((0..qkv.height()).map(|key| score(key).exp()));
        let mixed =
            weights.iter().enumerate().map(|(key, weight)| weight * cell(qkv, key, 2 * width + at));
        mixed.sum::<f64>() / weights.iter().sum::<f64>()
    }

    #[test]
    fn it_follows_the_definition_with_each_instruction_set_and_at_every_edge() {
        for (length, size, is_relative) in
            [(1, 1, false), (16, 32, false), (17, 26, true), (37, 40, true)]
        {
            let distance = &Distance {
                bias: is_relative.then(|| Rows::wavy(2, DISTANCES)),
                keys: is_relative.then(|| Rows::wavy(DISTANCES, 2 * size)),
            };
            let (qkv, lengths) = (&wavy(length, 6 * size), &[length]);
            let attention = || Attention { qkv, lengths, heads: 2, distance, long: None };
            let found = [
                Some(attention().dispatch()),
                Some(attention().eval(rten_simd::isa::GenericIsa::new())),
                #[cfg(target_arch = "x86_64")]
                rten_simd::isa::Avx2Isa::new().map(|isa| attention().eval(isa)),
            ];
            for at in 0..length * 2 * size {
                let expected = expected(&attention(), at / (2 * size), at % (2 * size));
                for found in found.iter().flatten().map(|rows| f64::from(rows.values[at])) {
                    assert!((found - expected).abs() < 5e-4, "{length}: {found} for {expected}");
                }
            }
        }
    }

    /// The rows of `extreme` are as alike and as opposed as they can be, which gives the largest sums.
    #[cfg(target_arch = "x86_64")]
    #[test]
    fn in_integers_it_is_close_to_the_definition_and_nothing_overflows() {
        let signs = (0..180 * 48).map(|at| if at / 48 == 100 { -9.0 } else { 9.0 });
        let extreme = Rows { values: signs.collect(), width: 48 };
        let distance = &Distance { bias: None, keys: None };
        let kernels = super::super::simd::kernels().into_iter().filter_map(|kernel| kernel.attend);
        let kernels = Vec::from_iter(kernels);
        assert!(!kernels.is_empty(), "this processor has no integer kernel to test");
        let mut is_used = false;
        for qkv in &[Rows::wavy(LONG + 5, 60), wavy(181, 156), Rows::zeros(LONG, 12), extreme] {
            let lengths = &[qkv.height()];
            let attention = |long| Attention { qkv, lengths, heads: 2, distance, long };
            let found =
                Vec::from_iter(kernels.iter().map(|&it| attention(Some(it)).dispatch().values));
            assert!(found.iter().all(|values| *values == found[0]));
            let (width, largest) = (qkv.width / 3, qkv.values.iter().fold(0.0, |a, &b| b.max(a)));
            is_used |= found[0] != attention(None).dispatch().values;
            for (at, &found) in found[0].iter().enumerate() {
                let expected = expected(&attention(None), at / width, at % width) as f32;
                assert!((found - expected).abs() <= 3e-3 * largest, "{found} for {expected}");
            }
        }
        assert!(is_used);
    }
}
