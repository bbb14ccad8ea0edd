//! Where each family's checkpoints keep their weights, and how those become a [`Stack`].

use candle_core::{Result, Tensor};
use candle_nn::VarBuilder;
use tagalong_messages::message;

use super::distance;
use super::ops::{Distance, Ops};
use super::stack::{Embeddings, Layer, Stack};
use crate::error::fault;
use crate::shape::{Architecture, Shape};

/// A layer's parts. `layer` has `{}` for its number.
struct Names {
    layer: &'static str,
    qkv: &'static [&'static str],
    mix: &'static str,
    attention_norm: &'static str,
    widen: &'static str,
    narrow: &'static str,
    feed_norm: &'static str,
}

const BERT: Names = Names {
    layer: "encoder.layer.{}",
    qkv: &["attention.self.query", "attention.self.key", "attention.self.value"],
    mix: "attention.output.dense",
    attention_norm: "attention.output.LayerNorm",
    widen: "intermediate.dense",
    narrow: "output.dense",
    feed_norm: "output.LayerNorm",
};

impl Names {
    fn of(architecture: Architecture) -> Self {
        match architecture {
            Architecture::Bert | Architecture::Roberta | Architecture::ModernBert => BERT,
            Architecture::MpNet => Self {
                qkv: &["attention.attn.q", "attention.attn.k", "attention.attn.v"],
                mix: "attention.attn.o",
                attention_norm: "attention.LayerNorm",
                ..BERT
            },
            Architecture::Albert => Self {
                layer: "encoder.albert_layer_groups.0.albert_layers.{}",
                qkv: &["attention.query", "attention.key", "attention.value"],
                mix: "attention.dense",
                attention_norm: "attention.LayerNorm",
                widen: "ffn",
                narrow: "ffn_output",
                feed_norm: "full_layer_layer_norm",
            },
            Architecture::DistilBert => Self {
                layer: "transformer.layer.{}",
                qkv: &["attention.q_lin", "attention.k_lin", "attention.v_lin"],
                mix: "attention.out_lin",
                attention_norm: "sa_layer_norm",
                widen: "ffn.lin1",
                narrow: "ffn.lin2",
                feed_norm: "output_layer_norm",
            },
            Architecture::Gpt2 => Self {
                layer: "h.{}",
                qkv: &["attn.c_attn"],
                mix: "attn.c_proj",
                attention_norm: "ln_1",
                widen: "mlp.c_fc",
                narrow: "mlp.c_proj",
                feed_norm: "ln_2",
            },
            Architecture::XlNet => Self {
                layer: "layer.{}",
                qkv: &["rel_attn.q", "rel_attn.k", "rel_attn.v"],
                mix: "rel_attn.o",
                attention_norm: "rel_attn.layer_norm",
                widen: "ff.layer_1",
                narrow: "ff.layer_2",
                feed_norm: "ff.layer_norm",
            },
        }
    }
}

/// The name of the BERT family's table of words.
pub(crate) const WORDS: &str = "embeddings.word_embeddings.weight";

/// All but the `skipped` lowest layers.
pub(crate) fn load<O: Ops>(
    ops: O,
    shape: Shape,
    file: VarBuilder,
    skipped: usize,
) -> Result<Stack<O>> {
    let words = match shape.architecture {
        Architecture::Gpt2 => "wte.weight",
        Architecture::XlNet => "word_embedding.weight",
        _ => WORDS,
    };
    // A checkpoint saved with a task head has the encoder under the family's name.
    let nested = ["bert", "roberta", "distilbert", "albert", "mpnet", "transformer"];
    let root = nested.map(|name| file.pp(name)).into_iter().find(|at| at.contains_tensor(words));
    let loader = Loader { ops: &ops, shape, root: root.unwrap_or(file) };
    let distinct = if shape.architecture == Architecture::Albert { 1 } else { shape.depth };
    let is_gpt2 = shape.architecture == Architecture::Gpt2;
    let last_norm =
        is_gpt2.then(|| loader.norm(loader.root.pp("ln_f"), shape.width)).transpose()?;
    let layers = (skipped..distinct).map(|index| loader.layer(index)).collect::<Result<_>>()?;
    let embeddings = loader.embeddings(words)?;
    drop(loader);
    Ok(Stack { ops, shape, embeddings, layers, skipped, last_norm })
}

struct Loader<'a, O> {
    ops: &'a O,
    shape: Shape,
    root: VarBuilder<'a>,
}

impl<O: Ops> Loader<'_, O> {
    fn embeddings(&self, words: &str) -> Result<Embeddings<O>> {
        let (Self { ops, shape, root }, family) = (self, self.shape.architecture);
        let (words, at) = (root.get_unchecked(words)?, root.pp("embeddings"));
        let (width, first) = (words.dim(1)?, family.first_position());
        if width != shape.width && family != Architecture::Albert {
            return Err(fault(message!("model-embeddings-width")));
        }
        let positions = |at: VarBuilder| {
            let used = shape.positions.unwrap_or_default();
            at.get((first + used, width), "weight")?.narrow(0, first, used)
        };
        let positions = match family {
            Architecture::XlNet => None,
            Architecture::Gpt2 => Some(positions(root.pp("wpe"))?),
            Architecture::DistilBert | Architecture::MpNet => {
                Some(positions(at.pp("position_embeddings"))?)
            }
            _ => {
                let segment = at.get_unchecked("token_type_embeddings.weight")?.get(0)?;
                Some(positions(at.pp("position_embeddings"))?.broadcast_add(&segment)?)
            }
        };
        let has_norm = !matches!(family, Architecture::Gpt2 | Architecture::XlNet);
        let widen = (family == Architecture::Albert).then(|| {
            self.linear(root, &["encoder.embedding_hidden_mapping_in"], shape.width, width)
        });
        Ok(Embeddings {
            words: ops.table(words)?,
            positions: positions.map(|table| ops.table(table)).transpose()?,
            norm: has_norm.then(|| self.norm(at.pp("LayerNorm"), width)).transpose()?,
            widen: widen.transpose()?,
        })
    }

    fn layer(&self, index: usize) -> Result<Layer<O>> {
        let Shape { architecture, width, wide, heads, .. } = self.shape;
        let names = Names::of(architecture);
        let at = self.root.pp(names.layer.replace("{}", &index.to_string()));
        let Distance { bias, keys } = match architecture {
            Architecture::Gpt2 => distance::causal(heads)?,
            Architecture::MpNet => distance::mpnet(heads, self.root.pp("encoder"))?,
            Architecture::XlNet => distance::xlnet(heads, width, at.pp("rel_attn"))?,
            _ => Distance { bias: None, keys: None },
        };
        let table = |rows: Option<Tensor>| rows.map(|rows| self.ops.table(rows)).transpose();
        Ok(Layer {
            qkv: self.linear(&at, names.qkv, 3 * width, width)?,
            distance: Distance { bias: table(bias)?, keys: table(keys)? },
            mix: self.linear(&at, &[names.mix], width, width)?,
            attention_norm: self.norm(at.pp(names.attention_norm), width)?,
            widen: self.linear(&at, &[names.widen], wide, width)?,
            narrow: self.linear(&at, &[names.narrow], width, wide)?,
            feed_norm: self.norm(at.pp(names.feed_norm), width)?,
        })
    }

    /// One linear layer whose outputs are those of all its `parts`, end to end.
    fn linear(
        &self,
        at: &VarBuilder,
        parts: &[&str],
        outputs: usize,
        inputs: usize,
    ) -> Result<O::Linear> {
        let (Shape { architecture, heads, .. }, outputs) = (self.shape, outputs / parts.len());
        let read = |&name: &&str| {
            if name.starts_with("rel_attn") {
                // XLNet's are bare tensors with an axis for the heads, and only Q has a bias.
                let weight = at.get((inputs, heads, inputs / heads), name)?.flatten_from(1)?;
                let bias = at.get((heads, inputs / heads), "rel_attn.r_w_bias")?.flatten_all()?;
                let bias = if name.ends_with('q') { bias } else { bias.zeros_like()? };
                return Ok((if name.ends_with('o') { weight } else { weight.t()? }, bias));
            }
            let weight = match architecture {
                Architecture::Gpt2 => at.pp(name).get((inputs, outputs), "weight")?.t()?,
                _ => at.pp(name).get((outputs, inputs), "weight")?,
            };
            Ok((weight, at.pp(name).get(outputs, "bias")?))
        };
        self.ops.joined(parts.iter().map(read).collect::<Result<_>>()?)
    }

    fn norm(&self, at: VarBuilder, width: usize) -> Result<O::Norm> {
        // Checkpoints converted from TensorFlow, bert-base-uncased among them, use the old names.
        let (weight, bias) =
            if at.contains_tensor("gamma") { ("gamma", "beta") } else { ("weight", "bias") };
        self.ops.norm(at.get(width, weight)?, at.get(width, bias)?, self.shape.epsilon)
    }
}
