//! The 16-bit kernels for x86-64: one loop, written out for each instruction set.
#![expect(unsafe_code)]

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::Rows;
use super::int16::{Kernel, Line, Linear, Quantised};

/// Defines a function that gives the kernel if this processor can run it. A tile's sums stay in
/// registers: `rows` times `lines` times the registers that a line takes.
macro_rules! kernel {
    ($function:ident, $name:literal, [$($feature:tt),+], $rows:literal by $lines:literal,
     $register:ty, $splat:ident, $multiply_add:expr) => {
        fn $function() -> Option<Kernel> {
            const ACROSS: usize = $lines * size_of::<Line>() / size_of::<$register>();

            $(#[target_feature(enable = $feature)])+
            fn run(linear: &Linear, input: &Quantised, output: &mut Rows) {
                linear.by_tiles::<$rows, $lines>(input, output, |rows, panel| {
                    assert!(rows.iter().all(|row| row.len() == panel.len()));
                    let mut sums = [[$splat(0); ACROSS]; $rows];
                    for (at, lines) in panel.iter().enumerate() {
                        // SAFETY: both types are the same number of plain integer bytes.
                        let weights = unsafe { transmute::<[Line; $lines], [$register; ACROSS]>(*lines) };
                        for (sums, row) in sums.iter_mut().zip(rows) {
                            // SAFETY: `at` is within the panel, and every row is as long.
                            let pair = $splat(bytemuck::cast(unsafe { *row.get_unchecked(at) }));
                            for (sum, weights) in sums.iter_mut().zip(weights) {
                                *sum = $multiply_add(*sum, pair, weights);
                            }
                        }
                    }
                    // SAFETY: as for the weights.
                    unsafe { transmute::<[[$register; ACROSS]; $rows], [[[i32; 16]; $lines]; $rows]>(sums) }
                });
            }

            ($(has!($feature))&&+).then_some(Kernel {
                name: $name,
                shape: ($rows, $lines),
                // SAFETY: this is handed out only if the processor has the features.
                run: |linear, input, output| unsafe { run(linear, input, output) },
            })
        }
    };
}

kernel!(avx512_vnni, "AVX-512 VNNI", ["avx512f", "avx512vnni"], 6 by 4, __m512i, _mm512_set1_epi32,
    _mm512_dpwssd_epi32);
kernel!(avx512, "AVX-512", ["avx512f", "avx512bw"], 6 by 4, __m512i, _mm512_set1_epi32,
    |sum, a, b| _mm512_add_epi32(sum, _mm512_madd_epi16(a, b)));
kernel!(avx_vnni, "AVX-VNNI", ["avx2", "avxvnni"], 6 by 1, __m256i, _mm256_set1_epi32,
    _mm256_dpwssd_avx_epi32);
kernel!(avx2, "AVX2", ["avx2"], 5 by 1, __m256i, _mm256_set1_epi32,
    |sum, a, b| _mm256_add_epi32(sum, _mm256_madd_epi16(a, b)));

/// The quickest first.
pub(super) fn kernels() -> Vec<Kernel> {
    [avx512_vnni(), avx512(), avx_vnni(), avx2()].into_iter().flatten().collect()
}
