//! The integer kernels: one loop, written out for each instruction set.
#![expect(unsafe_code)]

use std::mem::transmute;

use super::Rows;
use super::integer::{Kernel, Line, Linear, Tile};
use super::integer_attention::Window;
use super::quantise::{Bits, Word};

// SAFETY: it is sixteen plain integers, which fill it.
unsafe impl bytemuck::Zeroable for Line {}
unsafe impl bytemuck::Pod for Line {}

/// Gives the kernel if this processor can run it. A tile's sums stay in registers: `rows` times
/// `lines` times the registers that a line takes. `widen_add` adds a run's sums to the totals.
macro_rules! kernel {
    ($name:literal, $bits:ident + $offset:literal, [$($feature:tt),+], $rows:literal by $lines:literal,
     $register:ty, $splat:ident, $multiply_add:expr $(, $widen_add:expr)?) => {{
        const ACROSS: usize = $lines * size_of::<Line>() / size_of::<$register>();

        #[inline]
        $(#[target_feature(enable = $feature)])+
        fn tile(rows: [&[Word]; $rows], panel: &[[Line; $lines]]) -> Tile<$rows, $lines> {
            // SAFETY: both types are the same number of plain integer bytes.
            let load = |lines| unsafe { transmute::<[Line; $lines], [$register; ACROSS]>(lines) };
            let (words, mut totals) = (rows[0].len(), [[$splat(0); ACROSS]; $rows]);
            let run = Bits::$bits.run(words);
            assert!(rows.iter().all(|row| row.len() == words));
            for (panel, index) in panel.chunks_exact(run + 1).zip(0..words / run) {
                let mut sums = [load(panel[0]); $rows];
                for (at, &lines) in panel[1..].iter().enumerate() {
                    let weights = load(lines);
                    for (sums, row) in sums.iter_mut().zip(rows) {
                        // SAFETY: the runs are within `words`, and every row is as long.
                        let inputs = $splat(unsafe { *row.get_unchecked(index * run + at) });
                        for (sum, weights) in sums.iter_mut().zip(weights) {
                            *sum = $multiply_add(*sum, inputs, weights);
                        }
                    }
                }
                $(for (sum, &total) in sums.as_flattened_mut().iter_mut().zip(totals.as_flattened()) {
                    *sum = $widen_add(total, *sum);
                })?
                totals = sums;
            }
            // SAFETY: as for the weights.
            unsafe { transmute::<[[$register; ACROSS]; $rows], Tile<$rows, $lines>>(totals) }
        }

        $(#[target_feature(enable = $feature)])+
        fn run(linear: &Linear, input: &Rows, output: &mut Rows) {
            linear.by_tiles(input, output, |rows, panel| tile(rows, panel));
        }

        $(#[target_feature(enable = $feature)])+
        fn attend(window: Window<'_>, output: &mut [f32]) {
            window.by_tiles(output, |rows, panel| tile(rows, panel));
        }

        ($(has!($feature))&&+).then_some(Kernel {
            name: $name,
            bits: Bits::$bits,
            offset: $offset,
            lines: $lines,
            // SAFETY: these are handed out only if the processor has the features.
            run: |linear, input, output| unsafe { run(linear, input, output) },
            attend: (Bits::$bits == Bits::Sixteen).then_some(|window, output| unsafe { attend(window, output) }),
        })
    }};
}

/// Every kernel that this processor can run, the quickest first.
#[cfg(target_arch = "x86_64")]
pub(super) fn kernels() -> Vec<Kernel> {
    use std::arch::x86_64::*;
    use std::arch::{asm, is_x86_feature_detected as has};

    /// Given the intrinsics, the compiler reorders a run's additions and runs out of registers.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn add_pairs(mut sum: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the instructions touch these four registers and nothing else.
        unsafe {
            asm!("vpmaddubsw {3}, {1}, {2}", "vpaddw {0}, {0}, {3}",
                inout(ymm_reg) sum, in(ymm_reg) a, in(ymm_reg) b, out(ymm_reg) _,
                options(nomem, nostack, preserves_flags));
        }
        sum
    }

    let kernels = [
        kernel!("AVX-512 VNNI", Eight + 128, ["avx512bw", "avx512vnni"], 6 by 4, __m512i,
            _mm512_set1_epi32, _mm512_dpbusd_epi32),
        kernel!("AVX-VNNI", Eight + 128, ["avx2", "avxvnni"], 6 by 1, __m256i,
            _mm256_set1_epi32, _mm256_dpbusd_avx_epi32),
        kernel!("AVX2", EightInSixteen + 128, ["avx2"], 6 by 1, __m256i,
            _mm256_set1_epi32, add_pairs,
            |total, sum| _mm256_add_epi32(total, _mm256_madd_epi16(sum, _mm256_set1_epi16(1)))),
        kernel!("AVX-512 VNNI", Sixteen + 0, ["avx512bw", "avx512vnni"], 6 by 4, __m512i,
            _mm512_set1_epi32, _mm512_dpwssd_epi32),
        kernel!("AVX-512", Sixteen + 0, ["avx512bw"], 6 by 4, __m512i,
            _mm512_set1_epi32, |sum, a, b| _mm512_add_epi32(sum, _mm512_madd_epi16(a, b))),
        kernel!("AVX-VNNI", Sixteen + 0, ["avx2", "fma", "avxvnni"], 6 by 1, __m256i,
            _mm256_set1_epi32, _mm256_dpwssd_avx_epi32),
        kernel!("AVX2", Sixteen + 0, ["avx2", "fma"], 5 by 1, __m256i,
            _mm256_set1_epi32, |sum, a, b| _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))),
    ];
    kernels.into_iter().flatten().collect()
}

#[cfg(target_arch = "aarch64")]
pub(super) fn kernels() -> Vec<Kernel> {
    use std::arch::aarch64::{int32x4_t, vdupq_n_s32};
    use std::arch::{asm, is_aarch64_feature_detected as has};

    /// Rust's own `vdotq_s32` is not yet stable.
    #[inline]
    #[target_feature(enable = "dotprod")]
    fn dot(mut sum: int32x4_t, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        // SAFETY: the instruction touches these three registers and nothing else.
        unsafe {
            asm!("sdot {0:v}.4s, {1:v}.16b, {2:v}.16b", inout(vreg) sum, in(vreg) a, in(vreg) b,
                options(pure, nomem, nostack, preserves_flags));
        }
        sum
    }
    Vec::from_iter(
        kernel!("NEON", Eight + 0, ["neon", "dotprod"], 6 by 1, int32x4_t, vdupq_n_s32, dot),
    )
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub(super) fn kernels() -> Vec<Kernel> {
    Vec::new()
}
