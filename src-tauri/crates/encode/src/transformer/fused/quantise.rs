//! Rounds each row of a matrix to integers, with a scale of its own.
//!
//! The functions are inlined, so that they are compiled with the instructions of the kernel that
//! calls them.

/// Two 16-bit values or four 8-bit ones, which one instruction multiplies and adds.
pub(super) type Word = i32;

/// So many neighbouring values are mixed by one Hadamard matrix.
const MIXED: usize = 128;
const INT16_LENGTH: f32 = 32_000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bits {
    /// A row is rotated first, and its largest value becomes 127. A transformer has a few
    /// dimensions that dwarf the rest, and a Hadamard matrix spreads them over all (Ashkboos et al.
    /// 2024). Weights and activations are rotated alike, which leaves their dot products as they were.
    Eight,
    /// A row is scaled to a Euclidean length of 32,000. By Cauchy–Schwarz no partial sum then
    /// passes 32,000² ≈ 2³⁰, so 32-bit accumulators cannot overflow.
    Sixteen,
}

impl Bits {
    /// The words that a row takes, padded with zeros.
    pub fn words(self, width: usize) -> usize {
        match self {
            Self::Eight => width.next_multiple_of(MIXED) / 4,
            Self::Sixteen => width.div_ceil(2),
        }
    }
}

pub(super) struct Quantised {
    values: Vec<Word>,
    pub words: usize,
    /// What a step of 1 is worth in each row.
    pub scales: Vec<f32>,
    /// Of each row's 8-bit values.
    pub sums: Vec<i32>,
}

impl Quantised {
    /// Padded with zeros to a multiple of `multiple` rows.
    #[inline(always)]
    pub fn new(values: &[f32], width: usize, bits: Bits, multiple: usize) -> Self {
        let (height, words) = (values.len() / width, bits.words(width));
        let mut all = Self {
            values: vec![0; height.next_multiple_of(multiple) * words],
            words,
            scales: Vec::with_capacity(height),
            sums: Vec::with_capacity(height),
        };
        let mut rotated = vec![[0.0; MIXED]; width.div_ceil(MIXED)];
        for (row, out) in values.chunks_exact(width).zip(all.values.chunks_exact_mut(words)) {
            let (scale, sum) = match bits {
                Bits::Eight => to_eight(row, &mut rotated, bytemuck::cast_slice_mut(out)),
                Bits::Sixteen => (to_sixteen(row, bytemuck::cast_slice_mut(out)), 0),
            };
            all.scales.push(scale);
            all.sums.push(sum);
        }
        all
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Word] {
        &self.values[row * self.words..][..self.words]
    }
}

/// Adding 1.5·2²³ leaves the rounded value in the low bits. Unlike `round`, it vectorises.
#[inline(always)]
fn rounded(value: f32) -> i32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}

#[inline(always)]
fn to_sixteen(row: &[f32], out: &mut [i16]) -> f32 {
    let (mut squares, (whole, rest)) = ([0.0; 16], row.as_chunks::<16>());
    for lanes in whole {
        squares = std::array::from_fn(|lane| squares[lane] + lanes[lane] * lanes[lane]);
    }
    let length = (squares.iter().sum::<f32>() + rest.iter().map(|x| x * x).sum::<f32>()).sqrt();
    let factor = if length > 1e-20 { INT16_LENGTH / length } else { 0.0 };
    for (out, value) in out.iter_mut().zip(row) {
        *out = rounded(value * factor) as i16;
    }
    length / INT16_LENGTH
}

#[inline(always)]
fn to_eight(row: &[f32], rotated: &mut [[f32; MIXED]], out: &mut [i8]) -> (f32, i32) {
    let ((whole, rest), mut last) = (row.as_chunks::<MIXED>(), [0.0; MIXED]);
    last[..rest.len()].copy_from_slice(rest);
    for (out, block) in rotated.iter_mut().zip(whole.iter().chain([&last])) {
        hadamard(block, out);
    }
    let values = rotated.as_flattened();
    // Sizes are in the order of their bits, and a NaN comes last and so spoils the row's scale.
    let mut largest = 0;
    for value in values {
        largest = largest.max(value.abs().to_bits());
    }
    let largest = f32::from_bits(largest);
    let (factor, mut sum) = (if largest > 1e-20 { 127.0 / largest } else { 0.0 }, 0i32);
    for (out, value) in out.iter_mut().zip(values) {
        let value = rounded(value * factor);
        (*out, sum) = (value as i8, sum.wrapping_add(value));
    }
    (largest / 127.0 / (MIXED as f32).sqrt(), sum)
}

/// The fast Walsh–Hadamard transform, which lengthens a vector by √128. In Pease's order all seven
/// stages are alike, and one that the compiler can vectorise.
#[inline(always)]
fn hadamard(block: &[f32; MIXED], out: &mut [f32; MIXED]) {
    #[inline(always)]
    fn stage(from: &[f32; MIXED], to: &mut [f32; MIXED]) {
        let (first, second) = from.split_at(MIXED / 2);
        for ((out, a), b) in to.as_chunks_mut::<2>().0.iter_mut().zip(first).zip(second) {
            *out = [a + b, a - b];
        }
    }
    let mut between = [0.0; MIXED];
    stage(block, out);
    for _ in 0..3 {
        stage(out, &mut between);
        stage(&between, out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rotation_is_sylvesters_matrix() {
        for column in 0..MIXED {
            let [mut block, mut found] = [[0.0; MIXED]; 2];
            block[column] = 1.0;
            hadamard(&block, &mut found);
            let sign = |row: usize| (-1f32).powi((row & column).count_ones() as i32);
            assert_eq!(found[..], Vec::from_iter((0..MIXED).map(sign)));
        }
    }
}
