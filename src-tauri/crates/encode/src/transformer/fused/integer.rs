//! Linear layers in integers. A processor multiplies two 16-bit values, or four 8-bit ones, in the
//! time that it takes for one float. The sums are exact, so every kernel of the same [`Bits`] gives the
//! same result, in any batch.

use std::fmt;
use std::sync::LazyLock;

use bytemuck::cast_slice;

use super::Rows;
use super::integer_attention::Attend;
use super::quantise::{Bits, Operand, Quantised, Word};
use crate::Precision;

/// The activations that are run against all the weights before the next: they stay in L2 cache.
const BLOCK_BYTES: usize = 256 << 10;

/// A cache line. It holds sixteen outputs' weights for one word of inputs, or their sums.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Line<T = Word>(pub [T; 16]);

/// The sums that a kernel keeps in its registers.
pub(super) type Tile<const ROWS: usize, const LINES: usize> = [[Line; LINES]; ROWS];

#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub name: &'static str,
    pub bits: Bits,
    /// Added to each 8-bit input, for an instruction that takes them unsigned.
    pub offset: u8,
    /// A tile is this many [`Line`]s of outputs wide.
    pub lines: usize,
    pub run: fn(&Linear, &Rows, &mut Rows),
    /// Only a 16-bit kernel has it.
    pub attend: Option<Attend>,
}

impl Kernel {
    /// `None` for float32. They are checked on first use, since no one machine can test them all.
    pub fn best(precision: Precision) -> Option<Self> {
        static SOUND: LazyLock<Vec<Kernel>> = LazyLock::new(|| {
            super::simd::kernels()
                .into_iter()
                .filter(|kernel| kernel.is_exact(13, 37, 70))
                .collect()
        });
        SOUND.iter().copied().find(|kernel| match precision {
            Precision::Auto => true,
            Precision::Int16 => kernel.bits == Bits::Sixteen,
            Precision::F32 => false,
        })
    }

    /// Whether it gives what plain integer arithmetic does, on a product of this size.
    fn is_exact(self, height: usize, inputs: usize, outputs: usize) -> bool {
        self.is_exact_on(&Rows::wavy(height, inputs), &Rows::wavy(outputs, inputs))
    }

    fn is_exact_on(self, input: &Rows, weights: &Rows) -> bool {
        let (inputs, outputs) = (input.width, weights.height());
        let found = Linear::new(self, weights, vec![0.5; outputs]).apply(input);
        let [a, b] = [(input, Operand::Inputs), (weights, Operand::Weights)]
            .map(|(all, operand)| Quantised::new(&all.values, inputs, self.bits, operand, 1));
        found.values.iter().enumerate().all(|(at, &found)| {
            let (row, output) = (at / outputs, at % outputs);
            let terms = a.row(row).iter().zip(b.row(output));
            let sum: i64 = terms.map(|(&a, &b)| i64::from(multiply(self.bits, a, b))).sum();
            found == sum as f32 * a.scales[row] * b.scales[output] + 0.5
        })
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {}", self.name, if self.bits == Bits::Sixteen { "int16" } else { "int8" })
    }
}

fn multiply(bits: Bits, a: Word, b: Word) -> i32 {
    fn dot<T: Into<i32>, const N: usize>([a, b]: [[T; N]; 2]) -> i32 {
        a.into_iter().zip(b).map(|(a, b)| a.into() * b.into()).sum()
    }
    match bits {
        Bits::Eight | Bits::EightInSixteen => dot::<i8, 4>(bytemuck::cast([a, b])),
        Bits::Sixteen => dot::<i16, 2>(bytemuck::cast([a, b])),
    }
}

/// What a sum over these weights must start from, to cancel the inputs' `offset`.
fn start(Kernel { bits, offset, .. }: Kernel, run: &[Word]) -> Word {
    let excess = |ones: [i8; 4]| {
        let sums = run.iter().map(|&word| multiply(Bits::Eight, word, bytemuck::cast(ones)));
        -i32::from(offset) * sums.sum::<i32>()
    };
    let [low, high] = [[1, 1, 0, 0], [0, 0, 1, 1]].map(excess);
    match bits {
        Bits::EightInSixteen => bytemuck::cast([low as i16, high as i16]),
        Bits::Eight | Bits::Sixteen => low + high,
    }
}

pub(in crate::transformer) struct Linear {
    kernel: Kernel,
    /// Panel after panel, each a tile wide and in the order in which the kernel reads it. Before
    /// each run of words comes what its sums start from.
    lines: Vec<Line>,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl Linear {
    /// `weights` has a row for each output.
    pub(super) fn new(kernel: Kernel, weights: &Rows, bias: Vec<f32>) -> Self {
        let (Kernel { bits, .. }, across) = (kernel, 16 * kernel.lines);
        let quantised =
            Quantised::new(&weights.values, weights.width, bits, Operand::Weights, across);
        let (words, run) = (quantised.words, bits.run(quantised.words));
        let mut lines = Vec::with_capacity(quantised.values.len() / run * (run + 1) / 16);
        let mut push = |panel: &[Word], word: &dyn Fn(&[Word]) -> Word| {
            for rows in panel.chunks_exact(16 * words) {
                lines.push(Line(std::array::from_fn(|row| word(&rows[row * words..]))));
            }
        };
        for panel in quantised.values.chunks_exact(across * words) {
            for first in (0..words).step_by(run) {
                push(panel, &|row| start(kernel, &row[first..][..run]));
                (first..first + run).for_each(|at| push(panel, &|row| row[at]));
            }
        }
        Self { kernel, lines, scales: quantised.scales, bias }
    }

    pub(super) fn apply(&self, input: &Rows) -> Rows {
        let mut output = Rows::zeros(input.height(), self.bias.len());
        (self.kernel.run)(self, input, &mut output);
        output
    }

    /// The whole product, given a way to sum one tile. Inlined so that it is compiled with the
    /// instructions of the kernel that calls it.
    #[inline(always)]
    pub(super) fn by_tiles<const ROWS: usize, const LINES: usize>(
        &self,
        input: &Rows,
        output: &mut Rows,
        tile: impl Fn([&[Word]; ROWS], &[[Line; LINES]]) -> Tile<ROWS, LINES>,
    ) {
        let (Kernel { bits, offset, .. }, width) = (self.kernel, output.width);
        let words = bits.words(input.width);
        let block = (BLOCK_BYTES / size_of::<Word>() / words).next_multiple_of(ROWS).max(ROWS);
        let blocks = input.values.chunks(block * input.width);
        for (values, output) in blocks.zip(output.values.chunks_mut(block * width)) {
            let mut input = Quantised::new(values, input.width, bits, Operand::Inputs, ROWS);
            for byte in bytemuck::cast_slice_mut::<_, u8>(&mut input.values) {
                *byte = byte.wrapping_add(offset);
            }
            let height = input.scales.len();
            let panels =
                self.lines.as_chunks::<LINES>().0.chunks_exact(words + words / bits.run(words));
            for (panel, first) in panels.zip((0..width).step_by(16 * LINES)) {
                let columns = first..width.min(first + 16 * LINES);
                let (scales, bias) = (&self.scales[columns.clone()], &self.bias[columns.clone()]);
                for top in (0..height).step_by(ROWS) {
                    let sums = tile(std::array::from_fn(|row| input.row(top + row)), panel);
                    for (row, sums) in (top..height).zip(&sums) {
                        let out = &mut output[row * width..][columns.clone()];
                        let scale = input.scales[row];
                        for (((out, &sum), own), bias) in
                            out.iter_mut().zip(cast_slice::<_, i32>(sums)).zip(scales).zip(bias)
                        {
                            *out = sum as f32 * scale * own + bias;
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The packing and tiling of a kernel of any shape, in plain arithmetic.
    fn portable<const ROWS: usize, const LINES: usize>(bits: Bits) -> Kernel {
        let run = |linear: &Linear, input: &Rows, output: &mut Rows| {
            linear.by_tiles::<ROWS, LINES>(input, output, |rows, panel| {
                let sum = |row: &[Word], line: usize, lane: usize| {
                    let terms = row.iter().zip(&panel[1..]);
                    terms.map(|(&a, b)| multiply(linear.kernel.bits, a, b[line].0[lane])).sum()
                };
                rows.map(|row| {
                    std::array::from_fn(|line| {
                        Line(std::array::from_fn(|lane| sum(row, line, lane)))
                    })
                })
            });
        };
        Kernel { name: "portable", bits, offset: 0, lines: LINES, run, attend: None }
    }

    fn kernels() -> Vec<Kernel> {
        let shapes = |bits| [portable::<5, 1>(bits), portable::<6, 4>(bits)];
        let kernels =
            [&super::super::simd::kernels()[..], &shapes(Bits::Eight), &shapes(Bits::Sixteen)]
                .concat();
        println!("kernels run here: {:?}", Vec::from_iter(kernels.iter().map(Kernel::to_string)));
        kernels
    }

    #[test]
    fn every_kernel_is_exact_at_every_edge() {
        for kernel in kernels() {
            for (height, inputs, outputs) in [(1, 1, 1), (6, 128, 64), (7, 129, 65), (99, 3072, 17)]
            {
                assert!(kernel.is_exact(height, inputs, outputs), "{kernel} at {height} rows");
            }
        }
    }

    #[test]
    fn a_wrong_kernel_would_be_noticed() {
        let sound = portable::<6, 1>(Bits::Eight);
        assert!(!Kernel { lines: 2, ..sound }.is_exact(13, 37, 70));
        assert!(!Kernel { offset: 128, ..sound }.is_exact(13, 37, 70));
    }

    #[test]
    fn the_largest_possible_sums_do_not_overflow() {
        let spike = (0..3072).map(|at| if at == 5 { -900.0 } else { 0.0 });
        let rows =
            Rows { values: spike.chain([2.0; 3072]).chain([0.0; 3072]).collect(), width: 3072 };
        let expected = [810_000.0, -1800.0, 0.0, -1800.0, 12_288.0, 0.0, 0.0, 0.0, 0.0];
        for kernel in kernels() {
            let found = Linear::new(kernel, &rows, vec![0.0; 3]).apply(&rows).values;
            assert!(
                found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 2e-3 * f32::abs(b)),
                "{kernel}: {found:?}"
            );
        }
    }

    /// Each row meets itself, which gives the largest sums. The rows are chosen for what the
    /// rotation makes of them: one value, two in a half, or a whole run, of either sign.
    #[test]
    fn sums_in_sixteen_bits_neither_saturate_nor_overflow() {
        let sign = |a: usize, b: usize| (-1f32).powi((a & b).count_ones() as i32);
        let row = |count| (0..128).map(move |at| (0..count).map(|to| sign(at, to)).sum::<f32>());
        let values = Vec::from_iter([1, 2, 3, 6, 32].into_iter().flat_map(row));
        let negated = values.iter().map(|value| -value);
        let rows = Rows { values: values.iter().copied().chain(negated).collect(), width: 128 };
        for kernel in kernels() {
            assert!(kernel.is_exact_on(&rows, &rows), "{kernel}");
        }
    }

    #[test]
    fn one_large_dimension_does_not_drown_the_others() {
        let weights =
            Rows { values: [&[0.0], &Rows::wavy(1, 767).values[..]].concat(), width: 768 };
        let input = Rows { values: [&[100.0], &weights.values[1..]].concat(), width: 768 };
        let expected: f32 = weights.values.iter().map(|value| value * value).sum();
        for kernel in kernels() {
            let found = Linear::new(kernel, &weights, vec![0.0]).apply(&input).values[0];
            assert!((found / expected - 1.0).abs() < 0.005, "{kernel}: {found} for {expected}");
        }
    }
}
