//! BERT and RoBERTa, written once over [`Ops`]. They differ only in where positions start.

use candle_core::{Result, Tensor, bail};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::{Config, HiddenAct};
use tagalong_learn::Matrix;

use super::Reading;
use super::network::Network;
use super::ops::Ops;
use crate::checkpoint::Architecture;

struct Layer<O: Ops> {
    qkv: O::Linear,
    mix: O::Linear,
    mixed_norm: O::Norm,
    widen: O::Linear,
    narrow: O::Linear,
    output_norm: O::Norm,
}

pub(super) struct Bert<O: Ops> {
    ops: O,
    words: O::Table,
    /// From the first position that is used, with the first segment's embedding added in.
    positions: O::Table,
    embedding_norm: O::Norm,
    layers: Vec<Layer<O>>,
    heads: usize,
}

impl<O: Ops> Bert<O> {
    pub fn load(ops: O, config: &Config, family: Architecture, file: VarBuilder) -> Result<Self> {
        let (width, heads) = (config.hidden_size, config.num_attention_heads);
        if config.hidden_act != HiddenAct::Gelu || !width.is_multiple_of(heads) {
            bail!("its activation is not GELU, or its heads do not divide its width");
        }
        // A checkpoint saved with a task head has the encoder under the family's name.
        let nested = ["bert", "roberta"].map(|name| file.pp(name));
        let root =
            nested.into_iter().find(|at| at.contains_tensor("embeddings.word_embeddings.weight"));
        let root = root.unwrap_or(file);

        let embeddings = root.pp("embeddings");
        let table = |name: &str, rows: usize| embeddings.pp(name).get((rows, width), "weight");
        let segment = table("token_type_embeddings", config.type_vocab_size)?.get(0)?;
        let (first, all) = (family.first_position(), config.max_position_embeddings);
        let positions =
            table("position_embeddings", all)?.narrow(0, first, all.saturating_sub(first))?;
        let loader = Loader { ops: &ops, config };
        let layers =
            (0..config.num_hidden_layers).map(|n| loader.layer(root.pp("encoder.layer").pp(n)));
        Ok(Self {
            words: ops.table(table("word_embeddings", config.vocab_size)?)?,
            positions: ops.table(positions.broadcast_add(&segment)?)?,
            embedding_norm: loader.norm(embeddings.pp("LayerNorm"))?,
            layers: layers.collect::<Result<_>>()?,
            heads,
            ops,
        })
    }

    fn apply(&self, layer: &Layer<O>, input: &O::States, lengths: &[usize]) -> Result<O::States> {
        let ops = &self.ops;
        let attended = ops.attend(&ops.project(input, &layer.qkv)?, lengths, self.heads)?;
        let mixed = ops.add_norm(ops.project(&attended, &layer.mix)?, input, &layer.mixed_norm)?;
        let wide = ops.project_gelu(&mixed, &layer.widen)?;
        ops.add_norm(ops.project(&wide, &layer.narrow)?, &mixed, &layer.output_norm)
    }
}

impl<O: Ops> Network for Bert<O> {
    fn pooled(&self, windows: &[&[u32]], reading: &Reading) -> Result<Matrix> {
        if reading.layers.iter().any(|&back| back >= self.layers.len()) {
            bail!("it has only {} layers", self.layers.len());
        }
        let ops = &self.ops;
        let lengths: Vec<usize> = windows.iter().map(|window| window.len()).collect();
        let places: Vec<u32> = lengths.iter().flat_map(|&length| 0..length as u32).collect();
        let words = ops.look_up(&self.words, &windows.concat())?;
        let positions = ops.look_up(&self.positions, &places)?;
        let mut states = ops.add_norm(words, &positions, &self.embedding_norm)?;

        let mut pooled = vec![Vec::new(); reading.layers.len()];
        let highest = reading.layers.iter().copied().min().unwrap_or(0);
        for (layer, back) in self.layers.iter().zip((highest..self.layers.len()).rev()) {
            states = self.apply(layer, &states, &lengths)?;
            if let Some(slot) = reading.layers.iter().position(|&wanted| wanted == back) {
                pooled[slot] = ops.pool(&states, &lengths, reading.pooling)?;
            }
        }
        let width = pooled[0][0].len();
        Ok(Matrix::from_fn(windows.len(), pooled.len() * width, |window, column| {
            pooled[column / width][window][column % width]
        }))
    }
}

struct Loader<'a, O> {
    ops: &'a O,
    config: &'a Config,
}

impl<O: Ops> Loader<'_, O> {
    fn layer(&self, at: VarBuilder) -> Result<Layer<O>> {
        let (width, wide) = (self.config.hidden_size, self.config.intermediate_size);
        let read = |name: &str, outputs: usize, inputs: usize| -> Result<(Tensor, Tensor)> {
            Ok((at.pp(name).get((outputs, inputs), "weight")?, at.pp(name).get(outputs, "bias")?))
        };
        let linear = |name: &str, outputs: usize, inputs: usize| {
            read(name, outputs, inputs).and_then(|(weight, bias)| self.ops.linear(weight, bias))
        };
        let own = |name: &str| read(&format!("attention.self.{name}"), width, width);
        let (query, key, value) = (own("query")?, own("key")?, own("value")?);
        let scale = ((width / self.config.num_attention_heads) as f64).powf(-0.5);
        let weight = Tensor::cat(&[(query.0 * scale)?, key.0, value.0], 0)?;
        let bias = Tensor::cat(&[(query.1 * scale)?, key.1, value.1], 0)?;
        Ok(Layer {
            qkv: self.ops.linear(weight, bias)?,
            mix: linear("attention.output.dense", width, width)?,
            mixed_norm: self.norm(at.pp("attention.output.LayerNorm"))?,
            widen: linear("intermediate.dense", wide, width)?,
            narrow: linear("output.dense", width, wide)?,
            output_norm: self.norm(at.pp("output.LayerNorm"))?,
        })
    }

    fn norm(&self, at: VarBuilder) -> Result<O::Norm> {
        // Checkpoints converted from TensorFlow, bert-base-uncased among them, use the old names.
        let (weight, bias) =
            if at.contains_tensor("gamma") { ("gamma", "beta") } else { ("weight", "bias") };
        let width = self.config.hidden_size;
        self.ops.norm(
            at.get(width, weight)?,
            at.get(width, bias)?,
            self.config.layer_norm_eps as f32,
        )
    }
}
