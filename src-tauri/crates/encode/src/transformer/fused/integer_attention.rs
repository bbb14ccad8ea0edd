//! Self-attention within one long window, with both of its products in 16-bit integers.
//!
//! As in float32, each lane holds one query, and scores are in powers of two. The keys are taken a
//! block at a time (Dao et al. 2022), which keeps the scores in L1 cache and the sums in 32 bits.
//! The functions are inlined, so that they are compiled with the instructions of their kernel.

use std::array::from_fn;
use std::f32::consts::LOG2_E;

use super::attention::LEAST_EXPONENT;
use super::integer::{Line, Tile};
use super::quantise::{INT16_LENGTH, ROUNDER, Word, rounded};

/// The keys in a block: a whole number of pairs, and of every kernel's tiles.
const BLOCK: usize = 90;
/// A query's largest weight is two to this power, and so fits in 16 bits.
const LARGEST_EXPONENT: f32 = 14.99;
/// A block's weighted sum of values up to this is then below 2³¹.
const LARGEST_VALUE: f32 = ((1 << 16) / BLOCK) as f32;

pub(super) type Attend = fn(Window<'_>, &mut [f32]);

/// Its heads must be of an even size.
pub(super) struct Window<'a> {
    /// For each token, Q, K and V end to end.
    pub qkv: &'a [f32],
    /// Of each of the three.
    pub width: usize,
    pub heads: usize,
}

impl Window<'_> {
    /// The whole of it, given a way to sum one tile.
    #[inline(always)]
    pub fn by_tiles<const ROWS: usize, const LINES: usize>(
        &self,
        output: &mut [f32],
        tile: impl Fn([&[Word]; ROWS], &[[Line; LINES]]) -> Tile<ROWS, LINES>,
    ) {
        const { assert!(BLOCK.is_multiple_of(ROWS)) };
        let (width, size) = (self.width, self.width / self.heads);
        let (length, (all, steps)) = (output.len() / width, self.rounded());
        let padded = all.len() * 2 / (3 * width);
        // A row for each of a head's values, and one of ones, which gives the sum of the weights.
        let height = (size + 1).next_multiple_of(ROWS);
        let mut values = vec![0; height * padded / 2];
        bytemuck::cast_slice_mut::<_, i16>(&mut values)[size * padded..][..length].fill(1);
        let (mut keys, mut softmax) = (Vec::new(), Softmax::new(height));
        // A panel begins with what its sums start from.
        let mut queries = vec![[Line::default(); LINES]; 1 + size / 2];
        let mut scores = [[Line::default(); LINES]; BLOCK];
        for head in (0..width).step_by(size) {
            let [q, k, v] = [0, 1, 2].map(|part| part * width + head);
            let part = |at: usize| {
                all.chunks_exact(3 * width / 2).map(move |row| &row[at / 2..][..size / 2])
            };
            let step = steps[q] * steps[k] * LOG2_E / (size as f32).sqrt();
            keys.clear();
            part(k).for_each(|key| keys.extend_from_slice(key));
            transpose(part(v), padded, bytemuck::cast_slice_mut(&mut values));
            let mut rest = part(q);
            for output in output.chunks_mut(16 * LINES * width) {
                for (lane, query) in rest.by_ref().take(16 * LINES).enumerate() {
                    for (lines, &word) in queries[1..].iter_mut().zip(query) {
                        lines[lane / 16].0[lane % 16] = word;
                    }
                }
                softmax.begin();
                for first in (0..length).step_by(BLOCK) {
                    let count = BLOCK.min(length - first);
                    let keys = keys[first * size / 2..].chunks_exact(ROWS * size / 2);
                    let scored = &mut scores.as_chunks_mut().0[..count.div_ceil(ROWS)];
                    for (out, keys) in scored.iter_mut().zip(keys) {
                        *out = tile(from_fn(|row| &keys[row * size / 2..][..size / 2]), &queries);
                    }
                    softmax.weigh(&scores, count, step);
                    let run =
                        |row: usize| &values[(row * padded + first) / 2..][..count.div_ceil(2)];
                    for top in (0..height).step_by(ROWS) {
                        softmax.add(top, &tile(from_fn(|row| run(top + row)), &softmax.weights));
                    }
                }
                for (lane, out) in output.chunks_exact_mut(width).enumerate() {
                    softmax.means(lane, &steps[v..], &mut out[head..][..size]);
                }
            }
        }
    }

    /// Padded with zeros to whole blocks, and with what a step of 1 is worth in each column.
    /// No query or key is longer than [`INT16_LENGTH`], so no score can overflow.
    #[inline(always)]
    fn rounded(&self) -> (Vec<Word>, Vec<f32>) {
        let rows = self.qkv.chunks_exact(3 * self.width);
        let mut steps = vec![0f32; 3 * self.width];
        for row in rows.clone() {
            for (largest, value) in steps.iter_mut().zip(row) {
                *largest = f32::from_bits(largest.to_bits().max(value.abs().to_bits()));
            }
        }
        let (queries_and_keys, values) = steps.split_at_mut(2 * self.width);
        for head in queries_and_keys.chunks_exact_mut(self.width / self.heads) {
            let length = head.iter().map(|largest| largest * largest).sum::<f32>().sqrt();
            head.fill(length / INT16_LENGTH);
        }
        values.iter_mut().for_each(|largest| *largest /= LARGEST_VALUE);
        let factors = Vec::from_iter(steps.iter().map(|step| step.max(1e-20).recip()));
        let mut all = vec![0; rows.len().next_multiple_of(BLOCK) * steps.len() / 2];
        let halves = bytemuck::cast_slice_mut::<_, i16>(&mut all);
        for (out, row) in halves.chunks_exact_mut(steps.len()).zip(rows) {
            for ((out, value), factor) in out.iter_mut().zip(row).zip(&factors) {
                *out = rounded(value * factor) as i16;
            }
        }
        (all, steps)
    }
}

/// Each of the `rows` becomes a column, of a matrix that is `width` wide.
#[inline(always)]
fn transpose<'a>(rows: impl Iterator<Item = &'a [Word]>, width: usize, out: &mut [i16]) {
    for (at, row) in rows.enumerate() {
        for (out, &value) in out.chunks_exact_mut(width).zip(bytemuck::cast_slice::<_, i16>(row)) {
            out[at] = value;
        }
    }
}

/// Weighted sums over the blocks so far, with a lane for each query.
struct Softmax<const LINES: usize> {
    /// The score by which the weights are scaled.
    largest: [Line; LINES],
    /// What the earlier sums are worth, since the last block raised that.
    kept: [Line<f32>; LINES],
    /// The last block's, as a panel.
    weights: [[Line; LINES]; 1 + BLOCK / 2],
    sums: Vec<[Line<f32>; LINES]>,
}

impl<const LINES: usize> Softmax<LINES> {
    #[inline(always)]
    fn new(height: usize) -> Self {
        let (words, floats) = ([Line::default(); LINES], [Line::default(); LINES]);
        Self { largest: words, kept: floats, weights: [words; _], sums: vec![floats; height] }
    }

    #[inline(always)]
    fn begin(&mut self) {
        self.largest.fill(Line([i32::MIN / 2; 16]));
        self.sums.fill([Line::default(); LINES]);
    }

    /// After an odd `count`, the last weight means nothing. It meets values of zero.
    #[inline(always)]
    fn weigh(&mut self, scores: &[[Line; LINES]; BLOCK], count: usize, step: f32) {
        let mut largest = self.largest;
        for scores in &scores[..count] {
            for (largest, scores) in largest.iter_mut().zip(scores) {
                largest.0 = from_fn(|lane| largest.0[lane].max(scores.0[lane]));
            }
        }
        let below = |scores: &[Line; LINES], line: usize, lane: usize| {
            (scores[line].0[lane] - largest[line].0[lane]) as f32
        };
        for line in 0..LINES {
            for lane in 0..16 {
                self.kept[line].0[lane] =
                    power_of_two(below(&self.largest, line, lane) * step, 0.0);
            }
        }
        let pairs = scores.as_chunks().0;
        for (out, [low, high]) in self.weights[1..=count.div_ceil(2)].iter_mut().zip(pairs) {
            for (line, out) in out.iter_mut().enumerate() {
                let weight = |scores, lane| {
                    let exponent = below(scores, line, lane).mul_add(step, LARGEST_EXPONENT);
                    power_of_two(exponent, ROUNDER).to_bits() as i32
                };
                for lane in 0..16 {
                    out.0[lane] = weight(low, lane) & 0xffff | weight(high, lane) << 16;
                }
            }
        }
        self.largest = largest;
    }

    /// Adds the last block's sums to the rows from `top`.
    #[inline(always)]
    fn add<const ROWS: usize>(&mut self, top: usize, tile: &Tile<ROWS, LINES>) {
        let kept = self.kept;
        for (sums, found) in self.sums[top..][..ROWS].iter_mut().zip(tile) {
            for ((sums, found), kept) in sums.iter_mut().zip(found).zip(&kept) {
                for lane in 0..16 {
                    sums.0[lane] = sums.0[lane].mul_add(kept.0[lane], found.0[lane] as f32);
                }
            }
        }
    }

    /// Of one query. The sum of its weights is in the row after those that fit in `out`.
    #[inline(always)]
    fn means(&self, lane: usize, steps: &[f32], out: &mut [f32]) {
        let sum = |sums: &[Line<f32>; LINES]| sums[lane / 16].0[lane % 16];
        let share = sum(&self.sums[out.len()]).recip();
        for ((out, sums), step) in out.iter_mut().zip(&self.sums).zip(steps) {
            *out = sum(sums) * step * share;
        }
    }
}

/// 2ˣ + `offset`, in fewer steps than float32's: within two parts in a thousand, and exact at 0.
#[inline(always)]
fn power_of_two(exponent: f32, offset: f32) -> f32 {
    const SHIFT: f32 = ROUNDER + 127.0;
    let exponent = if exponent > LEAST_EXPONENT { exponent } else { LEAST_EXPONENT };
    let shifted = exponent + SHIFT;
    let fraction = exponent - (shifted - SHIFT);
    let power = fraction.mul_add(0.239_86, 0.702_94).mul_add(fraction, 1.0);
    power.mul_add(f32::from_bits(shifted.to_bits() << 23), offset)
}
