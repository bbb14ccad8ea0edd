//! The loop that trains any network: epochs of shuffled batches under cross-entropy.

use std::collections::HashMap;

use candle_core::Tensor;
use candle_core::backprop::GradStore;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_learn::Label;

use super::adam::Adam;
use super::parameters::Parameters;
use crate::backprop::{Dropout, Gradients, Tape};
use crate::{Error, Monitor};

/// A larger batch goes through the network in parts, which bounds the memory.
pub(super) const PART_TOKENS: usize = 512;
/// Epochs without a better validation loss, after which training stops.
const PATIENCE: usize = 5;
const WARM_UP: f64 = 0.1;

pub(super) trait Trainable {
    fn tokens(&self, example: usize) -> usize;

    /// A row for each example.
    fn logits(
        &self,
        examples: &[usize],
        dropout: &Dropout,
        tape: &Tape,
    ) -> candle_core::Result<Tensor>;
}

/// Which epoch's weights are the result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    Last,
    /// Those with the least loss on the examples trained on.
    LeastLoss,
    /// Likewise on a tenth of the examples, which are not trained on.
    Validated,
}

pub(super) struct Regime {
    pub epochs: usize,
    pub batch: usize,
    pub keep: Keep,
    /// Whether the rate rises for the first tenth of the steps and then falls to zero.
    pub warms_up: bool,
}

impl Regime {
    pub fn train(
        &self,
        trainable: &dyn Trainable,
        parameters: &Parameters,
        targets: &[Label],
        seed: u64,
        monitor: &dyn Monitor,
    ) -> Result<HashMap<String, Tensor>, Error> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(1);
        let (dropout, mut order) =
            (Dropout::seeded(rng.random()), Vec::from_iter(0..targets.len()));
        order.shuffle(&mut rng);
        let evaluated = match self.keep {
            Keep::Last => Vec::new(),
            Keep::LeastLoss => order.clone(),
            Keep::Validated => order.split_off(order.len() - order.len() / 10),
        };
        let adams = parameters.all.values().map(|(weights, _)| Adam::new(weights));
        let mut adams = adams.collect::<Result<Vec<_>, _>>()?;
        let objective = Objective { trainable, targets, monitor };
        let (steps, mut step) = (self.epochs * order.len().div_ceil(self.batch), 0);
        let (mut least, mut best) = ((f32::INFINITY, 0), None);
        for epoch in 0..self.epochs {
            order.shuffle(&mut rng);
            for batch in order.chunks(self.batch) {
                monitor.progress(step as u64, steps as u64);
                let (_, gradients) = objective.gradients(batch, &dropout)?;
                for (adam, (weights, rate)) in adams.iter_mut().zip(parameters.all.values()) {
                    adam.step(weights, &gradients, rate * self.rate_factor(step, steps))?;
                }
                step += 1;
            }
            if !evaluated.is_empty() {
                let loss = objective.evaluate(&evaluated)?;
                if loss < least.0 {
                    drop(best.take());
                    (least, best) = ((loss, epoch), Some(parameters.snapshot()?));
                } else if self.keep == Keep::Validated && epoch >= least.1 + PATIENCE {
                    break;
                }
            }
        }
        // No batch has yet seen what the last step did.
        objective.evaluate(&order[..1])?;
        Ok(best.map_or_else(|| parameters.snapshot(), Ok)?)
    }

    /// What the rates are multiplied by.
    pub fn rate_factor(&self, step: usize, steps: usize) -> f64 {
        let share = step as f64 / steps as f64;
        if self.warms_up { (share / WARM_UP).min((1.0 - share) / (1.0 - WARM_UP)) } else { 1.0 }
    }
}

/// The cross-entropy of a network on its training set. An example's classes have equal shares of it.
pub(super) struct Objective<'a> {
    pub trainable: &'a dyn Trainable,
    pub targets: &'a [Label],
    pub monitor: &'a dyn Monitor,
}

impl Objective<'_> {
    /// The mean loss, and its gradients.
    pub fn gradients(&self, batch: &[usize], dropout: &Dropout) -> Result<(f32, Gradients), Error> {
        let (mut store, tape) = (GradStore::default(), Tape::default());
        let loss = self.loss(batch, dropout, &tape, |part| store.extend(part.backward()?))?;
        Ok((loss, Gradients::new(store, &tape)))
    }

    fn evaluate(&self, examples: &[usize]) -> Result<f32, Error> {
        self.loss(examples, &Dropout::NONE, &Tape::default(), |_| Ok(()))
    }

    /// The mean loss. `each` is given every part's share of it.
    fn loss(
        &self,
        examples: &[usize],
        dropout: &Dropout,
        tape: &Tape,
        mut each: impl FnMut(&Tensor) -> candle_core::Result<()>,
    ) -> Result<f32, Error> {
        // Like lengths attend together.
        let mut sorted = examples.to_vec();
        sorted.sort_by_key(|&example| self.trainable.tokens(example));
        let (mut rest, mut sum) = (&sorted[..], 0.0);
        while !rest.is_empty() {
            if self.monitor.cancelled() {
                return Err(Error::Cancelled);
            }
            let mut tokens = 0;
            let fitting = rest.iter().take_while(|&&example| {
                tokens += self.trainable.tokens(example);
                tokens <= PART_TOKENS
            });
            let part;
            (part, rest) = rest.split_at(fitting.count().max(1));
            let logits = self.trainable.logits(part, dropout, tape)?;
            let shares = part.iter().flat_map(|&example| {
                let label = self.targets[example];
                let each = (label.classes().count() as f32).recip();
                (0..logits.dims()[1]).map(move |class| f32::from(label.contains(class)) * each)
            });
            let shares = Tensor::from_iter(shares, logits.device())?.reshape(logits.shape())?;
            let likelihood = (candle_nn::ops::log_softmax(&logits, 1)? * shares)?.sum_all()?;
            let share = (likelihood / -(examples.len() as f64))?;
            sum += share.to_scalar::<f32>()?;
            if !sum.is_finite() {
                return Err(Error::TrainingDiverged);
            }
            each(&share)?;
        }
        Ok(sum)
    }
}
