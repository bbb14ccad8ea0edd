//! Adam (Kingma and Ba 2015), without weight decay. Candle's makes a dozen passes over each tensor,
//! which on the CPU would be most of a step, so there it is done in one.

use std::cell::RefCell;

use candle_core::{CpuStorage, InplaceOp2, Layout, Result, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use rayon::prelude::*;
use tagalong_messages::message;

use crate::backprop::Gradients;
use crate::error::fault;

const BETAS: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-8;
const CHUNK: usize = 1 << 14;

/// For one tensor.
pub(super) enum Adam {
    OnePass { moments: [Vec<f32>; 2], steps: i32 },
    Candle(AdamW),
}

impl Adam {
    pub fn new(weights: &Var) -> Result<Self> {
        if weights.device().is_cpu() {
            Ok(Self::OnePass { moments: [0, 1].map(|_| vec![0.0; weights.elem_count()]), steps: 0 })
        } else {
            Self::candles(weights)
        }
    }

    pub fn candles(weights: &Var) -> Result<Self> {
        let settings =
            ParamsAdamW { weight_decay: 0.0, eps: EPSILON.into(), ..ParamsAdamW::default() };
        AdamW::new(vec![weights.clone()], settings).map(Self::Candle)
    }

    pub fn step(&mut self, weights: &Var, gradients: &Gradients, rate: f64) -> Result<()> {
        let gradient = gradients.of(weights)?;
        match self {
            Self::OnePass { moments, steps } => {
                *steps += 1;
                let unbias = BETAS.map(|beta| 1.0 / (1.0 - beta.powi(*steps)));
                let step = Step { moments: RefCell::new(moments), unbias, rate: rate as f32 };
                weights.inplace_op2(&gradient, &step)
            }
            Self::Candle(adam) => {
                adam.set_learning_rate(rate);
                adam.step(&gradients.store)
            }
        }
    }
}

struct Step<'a> {
    moments: RefCell<&'a mut [Vec<f32>; 2]>,
    unbias: [f32; 2],
    rate: f32,
}

impl InplaceOp2 for Step<'_> {
    fn name(&self) -> &'static str {
        "adam"
    }

    fn cpu_fwd(
        &self,
        weights: &mut CpuStorage,
        _: &Layout,
        gradient: &CpuStorage,
        layout: &Layout,
    ) -> Result<()> {
        let CpuStorage::F32(weights) = weights else {
            return Err(fault(message!("weights-not-float32")));
        };
        let gradient = &gradient.as_slice::<f32>()?[layout.start_offset()..][..weights.len()];
        let ([means, squares], unbias, rate) =
            (&mut **self.moments.borrow_mut(), self.unbias, self.rate);
        let chunks = (
            weights.par_chunks_mut(CHUNK),
            gradient.par_chunks(CHUNK),
            means.par_chunks_mut(CHUNK),
            squares.par_chunks_mut(CHUNK),
        );
        chunks.into_par_iter().for_each(|(weights, gradient, means, squares)| {
            for (((weight, slope), mean), square) in
                weights.iter_mut().zip(gradient).zip(means).zip(squares)
            {
                *mean += (1.0 - BETAS[0]) * (slope - *mean);
                *square += (1.0 - BETAS[1]) * (slope * slope - *square);
                *weight -= rate * unbias[0] * *mean / ((unbias[1] * *square).sqrt() + EPSILON);
            }
        });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    #[test]
    fn one_pass_moves_the_weights_as_candles_adam_does() {
        let [ours, theirs] = [Adam::new, Adam::candles].map(|make| {
            let weights = Var::new(&[0.5f32, -2.0, 0.0, 1e-3], &Device::Cpu).unwrap();
            let mut adam = make(&weights).unwrap();
            for step in 1..20 {
                let loss = weights.sqr().unwrap().sin().unwrap().sum_all().unwrap();
                let gradients = Gradients::new(loss.backward().unwrap(), &Default::default());
                adam.step(&weights, &gradients, 0.1 / f64::from(step)).unwrap();
            }
            weights.to_vec1::<f32>().unwrap()
        });
        assert!(ours[0] < 0.3 && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 1e-4));
    }
}
