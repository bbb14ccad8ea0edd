//! The integer kernels: one loop, written out for each instruction set.
//!
//! AVX2 has none of 8 bits. Its only instruction for them saturates, and needs a second
//! multiplication to widen its sums, so it gets through no more values than 16 bits do.
#![expect(unsafe_code)]

use std::mem::transmute;

use super::Rows;
use super::integer::{Kernel, Line, Linear};
use super::quantise::Bits;

/// Gives the kernel if this processor can run it. A tile's sums stay in registers: `rows` times
/// `lines` times the registers that a line takes.
macro_rules! kernel {
    ($name:literal, $bits:ident + $offset:literal, [$($feature:tt),+], $rows:literal by $lines:literal,
     $register:ty, $splat:ident, $multiply_add:expr) => {{
        const ACROSS: usize = $lines * size_of::<Line>() / size_of::<$register>();

        $(#[target_feature(enable = $feature)])+
        fn run(linear: &Linear, input: &Rows, output: &mut Rows) {
            linear.by_tiles::<$rows, $lines>(input, output, |rows, panel| {
                assert!(rows.iter().all(|row| row.len() == panel.len()));
                let mut sums = [[$splat(0); ACROSS]; $rows];
                for (at, lines) in panel.iter().enumerate() {
                    // SAFETY: both types are the same number of plain integer bytes.
                    let weights = unsafe { transmute::<[Line; $lines], [$register; ACROSS]>(*lines) };
                    for (sums, row) in sums.iter_mut().zip(rows) {
                        // SAFETY: `at` is within the panel, and every row is as long.
                        let inputs = $splat(unsafe { *row.get_unchecked(at) });
                        for (sum, weights) in sums.iter_mut().zip(weights) {
                            *sum = $multiply_add(*sum, weights, inputs);
                        }
                    }
                }
                // SAFETY: as for the weights.
                unsafe { transmute::<[[$register; ACROSS]; $rows], [[[i32; 16]; $lines]; $rows]>(sums) }
            });
        }

        ($(has!($feature))&&+).then_some(Kernel {
            name: $name,
            bits: Bits::$bits,
            offset: $offset,
            lines: $lines,
            // SAFETY: this is handed out only if the processor has the features.
            run: |linear, input, output| unsafe { run(linear, input, output) },
        })
    }};
}

/// Every kernel that this processor can run, the quickest first.
#[cfg(target_arch = "x86_64")]
pub(super) fn kernels() -> Vec<Kernel> {
    use std::arch::is_x86_feature_detected as has;
    use std::arch::x86_64::*;

    let kernels = [
        kernel!("AVX-512 VNNI", Eight + 128, ["avx512bw", "avx512vnni"], 6 by 4, __m512i,
            _mm512_set1_epi32, _mm512_dpbusd_epi32),
        kernel!("AVX-VNNI", Eight + 128, ["avx2", "avxvnni"], 6 by 1, __m256i,
            _mm256_set1_epi32, _mm256_dpbusd_avx_epi32),
        kernel!("AVX-512 VNNI", Sixteen + 0, ["avx512bw", "avx512vnni"], 6 by 4, __m512i,
            _mm512_set1_epi32, _mm512_dpwssd_epi32),
        kernel!("AVX-512", Sixteen + 0, ["avx512bw"], 6 by 4, __m512i,
            _mm512_set1_epi32, |sum, a, b| _mm512_add_epi32(sum, _mm512_madd_epi16(a, b))),
        kernel!("AVX-VNNI", Sixteen + 0, ["avx2", "avxvnni"], 6 by 1, __m256i,
            _mm256_set1_epi32, _mm256_dpwssd_avx_epi32),
        kernel!("AVX2", Sixteen + 0, ["avx2"], 5 by 1, __m256i,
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
