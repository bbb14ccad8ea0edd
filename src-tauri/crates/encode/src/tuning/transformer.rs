//! A transformer of the BERT family with a classification head, as something to train. Its
//! weights keep their published names, so that the result can be laid over the checkpoint.

use std::collections::HashMap;

use candle_core::{DType, Device, Module, Result, Tensor};
use candle_nn::{Linear, VarBuilder};
use rayon::prelude::*;

use super::parameters::Parameters;
use super::regime::Trainable;
use super::{DENSE, OUT, TrainingRun};
use crate::backprop::{Dropout, Tape};
use crate::shape::{Architecture, Shape};
use crate::transformer::layout::{self, WORDS};
use crate::transformer::network;
use crate::transformer::overlay::{ROWS, root};
use crate::transformer::plain::{Plain, pooled};
use crate::transformer::split::{Split, lower_layers};
use crate::transformer::stack::lengths;
use crate::transformer::windows::Windows;
use crate::{Checkpoint, Error, Monitor, Pooling, Training};

const FULL_RATE: f64 = 1e-5;
const LIGHT_RATE: f64 = 5e-5;
const LIGHT_HEAD_RATE: f64 = 1e-3;
const FINETUNE_RATE: f64 = 2e-5;

pub(super) struct Transformer {
    shape: Shape,
    weights: VarBuilder<'static>,
    /// Each example's first window, as rows of the shortened table.
    windows: Vec<Vec<u32>>,
    /// In light tuning, what the lower layers make of each.
    lower: Option<Vec<Tensor>>,
    pooling: Pooling,
    dense: Option<Linear>,
    out: Linear,
}

impl Transformer {
    pub fn new(
        checkpoint: &Checkpoint,
        run: &TrainingRun<'_>,
        parameters: &mut Parameters,
        monitor: &dyn Monitor,
    ) -> std::result::Result<Self, Error> {
        let (shape, training) = (checkpoint.shape, run.training);
        let tokenizer = Windows::load(checkpoint, &run.extraction.prompt)?;
        let first = |text: &&str| Ok(tokenizer.split(text)?.into_iter().next().unwrap_or_default());
        let windows =
            run.texts.iter().map(first).collect::<std::result::Result<Vec<_>, Error>>()?;
        let tensors = network::tensors(checkpoint)?;
        let lower = checkpoint.lower_states.as_ref().map(|cache| {
            let weights = VarBuilder::from_tensors(tensors.clone(), DType::F32, &Device::Cpu);
            let split = Split::load(checkpoint, &weights, run.hardware.precision, cache)?;
            let lower = |ids: &Vec<u32>| {
                if monitor.cancelled() {
                    return Err(Error::Cancelled);
                }
                Ok(Tensor::from_vec(split.lower(&[ids])?, (ids.len(), shape.width), &Device::Cpu)?)
            };
            windows.par_iter().map(lower).collect::<std::result::Result<Vec<_>, Error>>()
        });
        let lower = lower.transpose()?;

        let mut rows = windows.concat();
        rows.sort_unstable();
        rows.dedup();
        let place = |id: &u32| rows.partition_point(|row| row < id) as u32;
        let windows = windows.iter().map(|ids| ids.iter().map(place).collect()).collect();
        let rows = Tensor::new(rows, &Device::Cpu)?;
        let (root, mut used) = (root(&tensors), HashMap::new());
        for (name, tensor) in &tensors {
            let Some(height) = name.strip_prefix(&root).and_then(|own| height(own, shape)) else {
                continue;
            };
            let tensor =
                if name.ends_with(WORDS) { &tensor.index_select(&rows, 0)? } else { tensor };
            let tensor = match rate(training, height, shape) {
                Some(rate) => parameters.add(name, tensor, rate)?,
                None if height == 0 => tensor.to_device(parameters.device())?,
                None => continue,
            };
            used.insert(name.clone(), tensor);
        }

        let (top, width) = (rate(training, shape.depth, shape).unwrap_or_default(), shape.width);
        let (pooling, dense, head_rate) = if training == Training::Light {
            (run.extraction.pooling, None, LIGHT_HEAD_RATE)
        } else {
            parameters.attach(ROWS, rows);
            let pooler = |part: &str| tensors.get(&format!("{root}pooler.dense.{part}"));
            let dense = match (shape.architecture, pooler("weight"), pooler("bias")) {
                (Architecture::Bert, Some(weight), Some(bias)) => {
                    parameters.linear_of(DENSE, weight, bias, top)?
                }
                _ => parameters.linear(DENSE, width, width, top)?,
            };
            (Pooling::First, Some(dense), top)
        };
        let out = parameters.linear(OUT, run.classes(), width, head_rate)?;
        let weights = VarBuilder::from_tensors(used, DType::F32, parameters.device());
        Ok(Self { shape, weights, windows, lower, pooling, dense, out })
    }
}

impl Trainable for Transformer {
    fn tokens(&self, example: usize) -> usize {
        self.windows[example].len()
    }

    fn logits(&self, examples: &[usize], dropout: &Dropout, tape: &Tape) -> Result<Tensor> {
        let (shape, device) = (self.shape, self.weights.device());
        let windows = Vec::from_iter(examples.iter().map(|&example| &self.windows[example][..]));
        let skipped = if self.lower.is_some() { lower_layers(shape) } else { 0 };
        // Put together anew each time, since the tables of positions are worked out from the weights.
        let ops = Plain::for_training(device.clone(), dropout.clone(), shape.dropout, tape.clone());
        let stack = layout::load(ops, shape, self.weights.clone(), skipped)?;
        let states = match &self.lower {
            Some(lower) => Tensor::cat(&Vec::from_iter(examples.iter().map(|&e| &lower[e])), 0)?
                .to_device(device)?,
            None => stack.embed(&windows)?,
        };
        let lengths = lengths(&windows);
        let states = stack.through(skipped..shape.depth, states, &lengths)?;
        let mut vectors = pooled(&states, &lengths, self.pooling)?;
        if let Some(dense) = &self.dense {
            vectors = dense.forward(&dropout.apply(vectors, shape.dropout)?)?.tanh()?;
        }
        self.out.forward(&dropout.apply(vectors, shape.dropout)?)
    }
}

/// 0 for the embeddings, a layer's number from 1, or `None` for what is no weight of the encoder.
fn height(name: &str, shape: Shape) -> Option<usize> {
    match Vec::from_iter(name.split('.'))[..] {
        [.., "position_ids" | "token_type_ids"] => None,
        ["encoder" | "transformer", "layer", index, ..] => {
            index.parse().ok().filter(|&index: &usize| index < shape.depth).map(|index| index + 1)
        }
        ["encoder", "albert_layer_groups", ..] => Some(shape.depth),
        ["embeddings" | "encoder", ..] => Some(0),
        _ => None,
    }
}

/// The learning rate, or `None` for what stays as it is.
fn rate(training: Training, height: usize, shape: Shape) -> Option<f64> {
    match training {
        Training::Light => (height > lower_layers(shape)).then_some(LIGHT_RATE),
        Training::Finetune => {
            let decay: f64 = if shape.depth > 6 { 0.975 } else { 0.95 };
            Some(FINETUNE_RATE * decay.powi((shape.depth - height) as i32))
        }
        _ => Some(FULL_RATE),
    }
}
