//! What a checkpoint's `config.json` says of its network. Nothing else is needed to refuse a
//! model, so that can happen before its weights are fetched.

use std::path::Path;

use serde_json::Value;
use tagalong_messages::message;

use crate::Error;
use crate::files::read_json;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Architecture {
    Albert,
    Bert,
    DistilBert,
    Gpt2,
    ModernBert,
    MpNet,
    Roberta,
    XlNet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gelu {
    Exact,
    Tanh,
}

/// Settings that, with any other value, ask for arithmetic that is not written here.
const USUAL: [(&str, &str); 9] = [
    ("position_embedding_type", "\"absolute\""),
    ("is_decoder", "false"),
    ("num_hidden_groups", "1"),
    ("inner_group_num", "1"),
    ("scale_attn_weights", "true"),
    ("scale_attn_by_inverse_layer_idx", "false"),
    ("attn_type", "\"bi\""),
    ("bi_data", "false"),
    ("clamp_len", "-1"),
];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    pub architecture: Architecture,
    /// Of a token's vector.
    pub width: usize,
    /// Of the hidden layer of a feed-forward block.
    pub wide: usize,
    pub heads: usize,
    pub depth: usize,
    /// The most tokens that it has positions for.
    pub positions: Option<usize>,
    pub gelu: Gelu,
    pub epsilon: f32,
    /// The share of values that training drops.
    pub dropout: f32,
}

impl Shape {
    pub fn read(model: &str, path: &Path) -> Result<Self, Error> {
        let config: Value = read_json(path)?;
        // Each family has its own name for the same setting.
        let setting = |names: &[&str]| names.iter().map(|&n| &config[n]).find(|v| !v.is_null());
        let size = |names: &[&str]| {
            let size = setting(names)?.as_u64().filter(|size| (1..1 << 16).contains(size))?;
            Some(size as usize)
        };
        let needed = |names: &[&str]| {
            size(names).ok_or_else(|| {
                Error::bad_file(path, message!("model-lacks-setting", setting = names[0]))
            })
        };
        let unsupported =
            |architecture| Error::UnsupportedModel { model: model.into(), architecture };
        let kind = config["model_type"].as_str().unwrap_or("bert");
        let unusual = |name: &str, value: &Value| Error::UnusualModel {
            model: model.into(),
            setting: format!("{name} = {value}"),
        };
        let architecture = match kind {
            "albert" => Architecture::Albert,
            "bert" => Architecture::Bert,
            "distilbert" => Architecture::DistilBert,
            "gpt2" => Architecture::Gpt2,
            "modernbert" => Architecture::ModernBert,
            "mpnet" => Architecture::MpNet,
            "roberta" | "xlm-roberta" => Architecture::Roberta,
            "xlnet" => Architecture::XlNet,
            other => return Err(unsupported(other.into())),
        };
        for (name, usual) in USUAL {
            if let Some(value) = setting(&[name])
                && value.to_string().as_str() != usual
            {
                return Err(unusual(name, value));
            }
        }
        let names = ["hidden_act", "activation", "activation_function", "ff_activation"];
        let gelu = match setting(&names).map(|value| (value.as_str(), value)) {
            None | Some((Some("gelu"), _)) => Gelu::Exact,
            Some((Some("gelu_new" | "gelu_pytorch_tanh"), _)) => Gelu::Tanh,
            Some((_, other)) => return Err(unusual("activation", other)),
        };
        let width = needed(&["hidden_size", "dim", "n_embd", "d_model"])?;
        let heads = needed(&["num_attention_heads", "n_heads", "n_head"])?;
        if !width.is_multiple_of(heads) {
            return Err(Error::bad_file(path, message!("model-heads-uneven")));
        }
        let positions = size(&["max_position_embeddings", "n_positions"]);
        let epsilon = setting(&["layer_norm_eps", "layer_norm_epsilon"]).and_then(Value::as_f64);
        Ok(Self {
            architecture,
            width,
            wide: size(&["intermediate_size", "hidden_dim", "n_inner", "d_inner"])
                .unwrap_or(4 * width),
            heads,
            depth: needed(&["num_hidden_layers", "n_layers", "n_layer"])?,
            positions: positions.map(|all| all.saturating_sub(architecture.first_position())),
            gelu,
            epsilon: epsilon.unwrap_or(1e-12) as f32,
            dropout: setting(&["hidden_dropout_prob", "dropout"])
                .and_then(Value::as_f64)
                .unwrap_or(0.1) as f32,
        })
    }
}

impl Architecture {
    /// Some number their positions from after the padding index.
    pub fn first_position(self) -> usize {
        if matches!(self, Self::Roberta | Self::MpNet) { 2 } else { 0 }
    }
}
