//! A layer's small operations, each with its derivative written out. Built from Candle's own they
//! take dozens of passes over the states, which on the CPU would be a quarter of a light step.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use candle_core::{CpuStorage, CustomOp1, CustomOp2, Layout, Result, Shape, Tensor};
use rayon::prelude::*;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Erf, Exp, Sum};

use crate::moments::mean_and_scale;

/// Values that are worked on together, few enough to stay in the cache.
const CHUNK: usize = 1 << 12;

pub(crate) fn gelu(input: &Tensor) -> Result<Tensor> {
    if input.device().is_cpu() { input.contiguous()?.apply_op1(Gelu) } else { input.gelu_erf() }
}

pub(crate) fn add_bias(input: &Tensor, bias: &Tensor) -> Result<Tensor> {
    if input.device().is_cpu() {
        input.contiguous()?.apply_op2(bias, Bias)
    } else {
        input.broadcast_add(bias)
    }
}

pub(crate) fn layer_norm(input: &Tensor, gain: &Tensor, bias: &Tensor, eps: f32) -> Result<Tensor> {
    if input.device().is_cpu() {
        add_bias(&input.contiguous()?.apply_op2(gain, Norm(eps))?, bias)
    } else {
        candle_nn::ops::layer_norm_slow(input, gain, bias, eps)
    }
}

/// Of a contiguous tensor.
fn stored<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    Ok(&storage.as_slice()?[layout.start_offset()..][..layout.shape().elem_count()])
}

fn values(tensor: &Tensor) -> Result<Vec<f32>> {
    tensor.flatten_all()?.to_vec1()
}

fn shaped(values: Vec<f32>, like: &Tensor) -> Result<Option<Tensor>> {
    Tensor::from_vec(values, like.shape(), like.device()).map(Some)
}

struct Gelu;

impl CustomOp1 for Gelu {
    fn name(&self) -> &'static str {
        "gelu"
    }

    fn cpu_fwd(&self, input: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let mut output = stored(input, layout)?.to_vec();
        output.par_chunks_mut(CHUNK).for_each(|chunk| rten_vecmath::Gelu {}.map_mut(chunk));
        Ok((CpuStorage::F32(output), layout.shape().clone()))
    }

    /// The derivative of x·Φ(x) is Φ(x) + x·φ(x).
    fn bwd(&self, input: &Tensor, _: &Tensor, slope: &Tensor) -> Result<Option<Tensor>> {
        let (inputs, mut slopes, peak) = (values(input)?, values(slope)?, TAU.sqrt().recip());
        slopes.par_chunks_mut(CHUNK).zip(inputs.par_chunks(CHUNK)).for_each(|(slopes, inputs)| {
            let mut erfs = Vec::from_iter(inputs.iter().map(|x| x * FRAC_1_SQRT_2));
            let mut bells = Vec::from_iter(inputs.iter().map(|x| -0.5 * x * x));
            Erf {}.map_mut(&mut erfs);
            Exp {}.map_mut(&mut bells);
            for (((slope, x), erf), bell) in slopes.iter_mut().zip(inputs).zip(erfs).zip(bells) {
                *slope *= 0.5 * (1.0 + erf) + x * peak * bell;
            }
        });
        shaped(slopes, input)
    }
}

struct Bias;

impl CustomOp2 for Bias {
    fn name(&self) -> &'static str {
        "bias"
    }

    fn cpu_fwd(
        &self,
        input: &CpuStorage,
        layout: &Layout,
        bias: &CpuStorage,
        of_bias: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (input, bias) = (stored(input, layout)?, stored(bias, of_bias)?);
        let mut output = Vec::with_capacity(input.len());
        for row in input.chunks(bias.len()) {
            output.extend(row.iter().zip(bias).map(|(value, bias)| value + bias));
        }
        Ok((CpuStorage::F32(output), layout.shape().clone()))
    }

    fn bwd(
        &self,
        _: &Tensor,
        bias: &Tensor,
        _: &Tensor,
        slope: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>)> {
        let mut sums = vec![0.0; bias.elem_count()];
        for row in values(slope)?.chunks(sums.len()) {
            sums.iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
        }
        Ok((Some(slope.clone()), shaped(sums, bias)?))
    }
}

/// Layer normalisation without its bias, with its epsilon.
struct Norm(f32);

impl Norm {
    /// Gives the row a mean of 0 and a variance of 1, and returns what it was multiplied by.
    fn standardise(&self, row: &mut [f32]) -> f32 {
        let (mean, scale) = mean_and_scale(row, self.0);
        row.iter_mut().for_each(|value| *value = (*value - mean) * scale);
        scale
    }
}

impl CustomOp2 for Norm {
    fn name(&self) -> &'static str {
        "layer norm"
    }

    fn cpu_fwd(
        &self,
        input: &CpuStorage,
        layout: &Layout,
        gain: &CpuStorage,
        of_gain: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (mut output, gain) = (stored(input, layout)?.to_vec(), stored(gain, of_gain)?);
        for row in output.chunks_mut(gain.len()) {
            self.standardise(row);
            row.iter_mut().zip(gain).for_each(|(value, gain)| *value *= gain);
        }
        Ok((CpuStorage::F32(output), layout.shape().clone()))
    }

    /// With z the standardised row and g the slope times the gain, the input's gradient is
    /// (g − mean(g) − z·mean(g·z)) / σ.
    fn bwd(
        &self,
        input: &Tensor,
        gain: &Tensor,
        _: &Tensor,
        slope: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>)> {
        let (mut rows, mut slopes, gains) = (values(input)?, values(slope)?, values(gain)?);
        let (width, mut sums) = (gains.len(), vec![0.0; gains.len()]);
        let mean = |values: &[f32]| Sum::new(values).dispatch() / width as f32;
        for (row, slopes) in rows.chunks_mut(width).zip(slopes.chunks_mut(width)) {
            let scale = self.standardise(row);
            for (((slope, z), gain), sum) in slopes.iter_mut().zip(&*row).zip(&gains).zip(&mut sums)
            {
                (*sum, *slope) = (*sum + *slope * z, *slope * gain);
            }
            let along = mean(&Vec::from_iter(slopes.iter().zip(&*row).map(|(g, z)| g * z)));
            let level = mean(slopes);
            slopes.iter_mut().zip(row).for_each(|(g, z)| *g = (*g - level - *z * along) * scale);
        }
        Ok((shaped(slopes, input)?, shaped(sums, gain)?))
    }
}

#[cfg(test)]
mod tests {
    use candle_core::{Device, Var};

    use super::*;

    #[test]
    fn values_and_gradients_are_those_of_the_operations_that_a_gpu_uses() {
        let wavy = |shape: &[usize], pace: f32| {
            let values =
                (0..shape.iter().product()).map(|at: usize| 3.0 * (at as f32 * pace).sin());
            Var::from_vec(values.collect(), shape, &Device::Cpu).unwrap()
        };
        let (input, gain, bias) = (wavy(&[130, 37], 0.7), wavy(&[37], 1.1), wavy(&[37], 2.3));
        let ours = gelu(&layer_norm(&input, &gain, &bias, 1e-5).unwrap()).unwrap();
        let theirs = candle_nn::ops::layer_norm_slow(&input, &gain, &bias, 1e-5).unwrap();
        let [ours, theirs] = [ours, theirs.gelu_erf().unwrap()].map(|output| {
            let store = output.sqr().unwrap().mean_all().unwrap().backward().unwrap();
            let [a, b, c] = [&input, &gain, &bias].map(|var| store.get(var).unwrap());
            [&output, a, b, c].map(|tensor| values(tensor).unwrap())
        });
        for (ours, theirs) in ours.iter().zip(theirs) {
            let largest = theirs.iter().fold(0.0, |most, value| value.abs().max(most));
            assert!(ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 1e-4 * largest));
        }
    }
}
