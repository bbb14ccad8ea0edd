//! ModernBERT, which is not of the BERT family's shape, through candle-transformers.

use candle_core::{DType, Device, Result, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::modernbert::{Config, ModernBert};
use serde_json::Value;
use tagalong_learn::Matrix;
use tagalong_messages::message;

use super::network::Network;
use super::ops::Ops;
use super::plain::Plain;
use crate::Extraction;
use crate::error::fault;

pub(super) struct Modern(ModernBert, Device);

impl Modern {
    pub fn load(mut config: Value, mut file: VarBuilder) -> Result<Self> {
        // candle-transformers knows the settings by the names that they had before transformers 5.
        for (old, new) in [
            ("layer_norm_eps", "/norm_eps"),
            ("global_rope_theta", "/rope_parameters/full_attention/rope_theta"),
            ("local_rope_theta", "/rope_parameters/sliding_attention/rope_theta"),
        ] {
            if let Some(value) = config.pointer(new) {
                config[old] = value.clone();
            }
        }
        if let Some(kinds) = config["layer_types"].as_array() {
            let second_global = kinds.iter().skip(1).position(|kind| kind == "full_attention");
            config["global_attn_every_n_layers"] =
                second_global.map_or(kinds.len(), |n| n + 1).into();
        }
        let config: Config = serde_json::from_value(config).map_err(candle_core::Error::wrap)?;
        // And it expects the weights' names of a checkpoint saved with a task head.
        if file.contains_tensor("final_norm.weight") {
            file = file.rename_f(|name| name.trim_start_matches("model.").to_owned());
        }
        let device = file.device().clone();
        Ok(Self(ModernBert::load(file, &config)?, device))
    }
}

impl Network for Modern {
    fn pooled(&self, windows: &[&[u32]], extraction: &Extraction) -> Result<Matrix> {
        if extraction.layers != [0] {
            return Err(fault(message!("model-last-layer-only")));
        }
        let ops = Plain::new(self.1.clone(), DType::F32);
        let mut rows = Vec::new();
        for run in windows.chunk_by(|a, b| a.len() == b.len()) {
            let ids = Tensor::from_vec(run.concat(), (run.len(), run[0].len()), &self.1)?;
            let states = self.0.forward(&ids, &ids.ones_like()?)?.flatten_to(1)?;
            rows.extend(ops.pool(&states, &vec![run[0].len(); run.len()], extraction.pooling)?);
        }
        Ok(Matrix::from_fn(rows.len(), rows[0].len(), |row, column| rows[row][column]))
    }
}
