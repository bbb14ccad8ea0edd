//! Linear layers in 16-bit integers, of which x86 multiplies twice as many a cycle as floats.
//! Neither rten-gemm nor gemm has such a kernel.
//!
//! Every row, of weights and of activations, is scaled to a Euclidean length of 32,000 and
//! rounded. By Cauchy–Schwarz no partial sum then passes 32,000² ≈ 2³⁰, so 32-bit accumulators
//! cannot overflow. The sums are exact: every kernel gives the same bits, in any batch.

use std::sync::LazyLock;

use rten_simd::SimdOp;
use rten_vecmath::SumSquare;

use super::Rows;

const LENGTH: f32 = 32_000.0;
/// The activations that are run against all the weights before the next: they stay in L2 cache.
const BLOCK_BYTES: usize = 256 << 10;

/// Two neighbouring values, which one instruction multiplies and adds.
pub(super) type Pair = [i16; 2];

/// Sixteen outputs' weights for one pair of inputs: a cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Line(pub [Pair; 16]);

#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub name: &'static str,
    /// A tile is this many rows by this many [`Line`]s of outputs.
    pub shape: (usize, usize),
    pub run: fn(&Linear, &Quantised, &mut Rows),
}

impl Kernel {
    /// Every kernel that this processor can run, the quickest first.
    fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        return super::x86::kernels();
        #[cfg(not(target_arch = "x86_64"))]
        Vec::new()
    }

    /// Checked on first use, since no one machine can test every kernel beforehand.
    pub fn best() -> Option<Self> {
        static BEST: LazyLock<Option<Kernel>> = LazyLock::new(|| {
            Kernel::available().into_iter().find(|kernel| kernel.is_exact(13, 37, 70))
        });
        *BEST
    }

    /// Whether it gives what plain integer arithmetic does, on a product of this size.
    fn is_exact(self, height: usize, inputs: usize, outputs: usize) -> bool {
        let (input, weights) = (wavy(height, inputs), wavy(outputs, inputs));
        let found = Linear::new(self, &weights, vec![0.5; outputs]).apply(&input);
        let (a, b) = (Quantised::new(&input, 1), Quantised::new(&weights, 1));
        found.values.iter().enumerate().all(|(at, &found)| {
            let (row, output) = (at / outputs, at % outputs);
            let terms = a.row(row).as_flattened().iter().zip(b.row(output).as_flattened());
            let sum: i64 = terms.map(|(&a, &b)| i64::from(a) * i64::from(b)).sum();
            found == sum as f32 * a.scales[row] * b.scales[output] + 0.5
        })
    }
}

fn wavy(height: usize, width: usize) -> Rows {
    Rows { values: (0..height * width).map(|at| (at as f32).powf(1.3).sin()).collect(), width }
}

pub(super) struct Quantised {
    values: Vec<Pair>,
    pairs: usize,
    /// What a step of 1 is worth in each row.
    scales: Vec<f32>,
}

impl Quantised {
    /// Padded with zeros to whole pairs, and to a multiple of `multiple` rows.
    fn new(rows: &Rows, multiple: usize) -> Self {
        let pairs = rows.width.div_ceil(2);
        let mut values = vec![[0; 2]; rows.height().next_multiple_of(multiple) * pairs];
        let quantise = |(row, out): (&[f32], &mut [Pair])| {
            let length = SumSquare::new(row).dispatch().sqrt();
            let factor = if length > 1e-20 { LENGTH / length } else { 0.0 };
            for (out, value) in out.as_flattened_mut().iter_mut().zip(row) {
                // Adding 1.5·2²³ leaves the rounded value in the low bits. Unlike `round`, it vectorises.
                *out = (value * factor + 12_582_912.0).to_bits() as i16;
            }
            length / LENGTH
        };
        let scales = rows.rows().zip(values.chunks_exact_mut(pairs)).map(quantise).collect();
        Self { values, pairs, scales }
    }

    fn row(&self, row: usize) -> &[Pair] {
        &self.values[row * self.pairs..][..self.pairs]
    }
}

pub(in crate::transformer) struct Linear {
    kernel: Kernel,
    /// Panel after panel, each a tile wide and in the order in which the kernel reads it.
    lines: Vec<Line>,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl Linear {
    /// `weights` has a row for each output.
    pub(super) fn new(kernel: Kernel, weights: &Rows, bias: Vec<f32>) -> Self {
        let across = kernel.shape.1;
        let quantised = Quantised::new(weights, 16 * across);
        let line = |at: usize| {
            let (panel, pair) = (at / across / quantised.pairs, at / across % quantised.pairs);
            let first = (panel * across + at % across) * 16;
            Line(std::array::from_fn(|output| quantised.row(first + output)[pair]))
        };
        let lines = (0..quantised.values.len() / 16).map(line).collect();
        Self { kernel, lines, scales: quantised.scales, bias }
    }

    pub(super) fn apply(&self, input: &Rows) -> Rows {
        let mut output = Rows::zeros(input.height(), self.bias.len());
        (self.kernel.run)(self, &Quantised::new(input, self.kernel.shape.0), &mut output);
        output
    }

    /// The whole product, given a way to sum one tile. Inlined so that it is compiled with the
    /// instructions of the kernel that calls it.
    #[inline(always)]
    pub(super) fn by_tiles<const ROWS: usize, const LINES: usize>(
        &self,
        input: &Quantised,
        output: &mut Rows,
        tile: impl Fn([&[Pair]; ROWS], &[[Line; LINES]]) -> [[[i32; 16]; LINES]; ROWS],
    ) {
        let (height, width) = (input.scales.len(), output.width);
        let block =
            (BLOCK_BYTES / size_of::<Pair>() / input.pairs).next_multiple_of(ROWS).max(ROWS);
        for start in (0..height).step_by(block) {
            let panels = self.lines.as_chunks::<LINES>().0.chunks_exact(input.pairs);
            for (panel, first) in panels.zip((0..width).step_by(16 * LINES)) {
                let columns = first..width.min(first + 16 * LINES);
                let (scales, bias) = (&self.scales[columns.clone()], &self.bias[columns.clone()]);
                for top in (start..height.min(start + block)).step_by(ROWS) {
                    let sums = tile(std::array::from_fn(|row| input.row(top + row)), panel);
                    for (row, sums) in (top..height).zip(&sums) {
                        let (out, scale) =
                            (&mut output.values[row * width..][columns.clone()], input.scales[row]);
                        for (((out, &sum), own), bias) in
                            out.iter_mut().zip(sums.as_flattened()).zip(scales).zip(bias)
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
    fn portable<const ROWS: usize, const LINES: usize>() -> Kernel {
        let run = |linear: &Linear, input: &Quantised, output: &mut Rows| {
            linear.by_tiles::<ROWS, LINES>(input, output, |rows, panel| {
                let term = |a: Pair, b: Pair| {
                    i32::from(a[0]) * i32::from(b[0]) + i32::from(a[1]) * i32::from(b[1])
                };
                let sum = |row: &[Pair], line: usize, lane: usize| {
                    row.iter()
                        .zip(panel)
                        .map(|(&pair, lines)| term(pair, lines[line].0[lane]))
                        .sum()
                };
                rows.map(|row| {
                    std::array::from_fn(|line| std::array::from_fn(|lane| sum(row, line, lane)))
                })
            });
        };
        Kernel { name: "portable", shape: (ROWS, LINES), run }
    }

    fn kernels() -> Vec<Kernel> {
        let kernels = [Kernel::available(), vec![portable::<5, 1>(), portable::<6, 4>()]].concat();
        println!(
            "kernels run here: {:?}",
            Vec::from_iter(kernels.iter().map(|kernel| kernel.name))
        );
        kernels
    }

    #[test]
    fn every_kernel_is_exact_at_every_edge() {
        for kernel in kernels() {
            for (height, inputs, outputs) in [(1, 1, 1), (6, 32, 64), (7, 33, 65), (50, 3072, 17)] {
                assert!(
                    kernel.is_exact(height, inputs, outputs),
                    "{} at {height} rows",
                    kernel.name
                );
            }
        }
    }

    #[test]
    fn a_wrong_kernel_would_be_noticed() {
        assert!(!Kernel { shape: (6, 2), ..portable::<6, 1>() }.is_exact(13, 37, 70));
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
                "{found:?}"
            );
        }
    }
}
