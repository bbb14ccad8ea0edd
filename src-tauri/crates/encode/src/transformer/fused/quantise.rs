//! Rounds each row of a matrix to integers, with a scale of its own.
//!
//! The functions are inlined, so that they are compiled with the instructions of the kernel that
//! calls them.

/// Two 16-bit values or four 8-bit ones, which one instruction multiplies and adds.
pub(super) type Word = i32;

/// So many neighbouring values are mixed by one Hadamard matrix.
const MIXED: usize = 128;
pub(super) const INT16_LENGTH: f32 = 32_000.0;
/// The words that [`Bits::EightInSixteen`] sums before it widens.
pub(super) const SHORT_RUN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bits {
    /// A row is rotated first, and its largest value becomes 127. A transformer has a few
    /// dimensions that dwarf the rest, and a Hadamard matrix spreads them over all (Ashkboos et al.
    /// 2024). Weights and activations are rotated alike, which leaves their dot products as they were.
    Eight,
    /// The same, but scaled so that each half of a word can be summed in 16 bits over a
    /// [`SHORT_RUN`]. The values in one such sum have a Euclidean length of at most 218 for inputs
    /// and 150 for weights, so by Cauchy–Schwarz it is below 2¹⁵. The sizes of two weights in a half
    /// add up to at most 128, so that their products with unsigned bytes cannot saturate.
    EightInSixteen,
    /// A row is scaled to a Euclidean length of 32,000. By Cauchy–Schwarz no partial sum then
    /// passes 32,000² ≈ 2³⁰, so 32-bit accumulators cannot overflow.
    Sixteen,
}

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Inputs,
    Weights,
}

impl Bits {
    /// The words that a row takes, padded with zeros.
    pub fn words(self, width: usize) -> usize {
        match self {
            Self::Eight | Self::EightInSixteen => width.next_multiple_of(MIXED) / 4,
            Self::Sixteen => width.div_ceil(2),
        }
    }

    /// How many of a row's words go into one sum.
    pub fn run(self, words: usize) -> usize {
        if self == Self::EightInSixteen { SHORT_RUN } else { words }
    }
}

pub(super) struct Quantised {
    pub values: Vec<Word>,
    pub words: usize,
    /// What a step of 1 is worth in each row.
    pub scales: Vec<f32>,
}

impl Quantised {
    /// Padded with zeros to a multiple of `multiple` rows.
    #[inline(always)]
    pub fn new(
        values: &[f32],
        width: usize,
        bits: Bits,
        operand: Operand,
        multiple: usize,
    ) -> Self {
        let (height, words) = (values.len() / width, bits.words(width));
        let mut all = Self {
            values: vec![0; height.next_multiple_of(multiple) * words],
            words,
            scales: Vec::with_capacity(height),
        };
        let mut rotated = vec![[0.0; MIXED]; width.div_ceil(MIXED)];
        for (row, out) in values.chunks_exact(width).zip(all.values.chunks_exact_mut(words)) {
            all.scales.push(if bits == Bits::Sixteen {
                to_sixteen(row, bytemuck::cast_slice_mut(out))
            } else {
                let values = rotate(row, &mut rotated);
                let mut step = largest(values) / 127.0;
                if bits == Bits::EightInSixteen {
                    step = largest(&[step, step_of_short_sums(values, operand)]);
                }
                to_eight(values, step, bytemuck::cast_slice_mut(out));
                step / (MIXED as f32).sqrt()
            });
        }
        all
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Word] {
        &self.values[row * self.words..][..self.words]
    }
}

/// Adding this, which is 1.5·2²³, leaves the nearest whole number in a float's low bits.
pub(super) const ROUNDER: f32 = 12_582_912.0;

/// Unlike `round`, it vectorises.
#[inline(always)]
pub(super) fn rounded(value: f32) -> i32 {
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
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
fn to_eight(values: &[f32], step: f32, out: &mut [i8]) {
    let factor = if step > 1e-20 { step.recip() } else { 0.0 };
    for (out, value) in out.iter_mut().zip(values) {
        *out = rounded(value * factor) as i8;
    }
}

/// Sizes are in the order of their bits, and a NaN comes last and so spoils the row's scale.
#[inline(always)]
fn largest(values: &[f32]) -> f32 {
    let mut largest = 0;
    for value in values {
        largest = largest.max(value.abs().to_bits());
    }
    f32::from_bits(largest)
}

/// The least that keeps the limits of [`Bits::EightInSixteen`]. Rounding can add 2 to a length,
/// and 1 to two sizes.
#[inline(always)]
fn step_of_short_sums(values: &[f32], operand: Operand) -> f32 {
    let mut most = 0f32;
    for run in values.as_chunks::<{ 4 * SHORT_RUN }>().0 {
        let mut squares = [0.0; 4];
        for word in run.as_chunks::<4>().0 {
            squares = std::array::from_fn(|at| squares[at] + word[at] * word[at]);
        }
        most = most.max((squares[0] + squares[1]).max(squares[2] + squares[3]));
    }
    match operand {
        Operand::Inputs => most.sqrt() / 216.0,
        Operand::Weights => {
            let halves = values.as_chunks().0.iter().map(|[a, b]| (a.abs() + b.abs()) / 127.0);
            halves.fold(most.sqrt() / 148.0, f32::max)
        }
    }
}

#[inline(always)]
fn rotate<'a>(row: &[f32], rotated: &'a mut [[f32; MIXED]]) -> &'a [f32] {
    let (whole, rest) = row.as_chunks::<MIXED>();
    for (out, block) in rotated.iter_mut().zip(whole) {
        hadamard(block, out);
    }
    if let Some(out) = rotated.get_mut(whole.len()) {
        let mut last = [0.0; MIXED];
        last[..rest.len()].copy_from_slice(rest);
        hadamard(&last, out);
    }
    rotated.as_flattened()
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
