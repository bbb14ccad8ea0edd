//! A checkpoint's weights, made ready for one kind of processor.

use std::collections::HashMap;

use candle_core::{DType, Device, Tensor, safetensors};
use candle_nn::VarBuilder;
use tagalong_learn::Matrix;

use super::fused::Fused;
use super::modern::Modern;
use super::ops::Ops;
use super::plain::Plain;
use super::split::Split;
use super::{layout, overlay, pickled};
use crate::checkpoint::{CONFIG, WEIGHTS};
use crate::files::read_json;
use crate::shape::Architecture;
use crate::{Checkpoint, Error, Extraction, Precision};

pub(super) trait Network: Send + Sync {
    /// A row for each window, with the pooled layers end to end.
    fn pooled(&self, windows: &[&[u32]], extraction: &Extraction) -> candle_core::Result<Matrix>;
}

/// A network, and the name of the kernels that it runs on.
pub(super) type Named = (Box<dyn Network>, String);

pub(super) struct Published {
    checkpoint: Checkpoint,
    weights: VarBuilder<'static>,
}

/// Each weight under its published name, which may be stored in half precision.
pub(crate) fn tensors(checkpoint: &Checkpoint) -> Result<HashMap<String, Tensor>, Error> {
    let (path, cpu) = (checkpoint.path(checkpoint.weights), &Device::Cpu);
    let read = if checkpoint.weights == WEIGHTS[0] {
        safetensors::load(&path, cpu)
    } else {
        pickled::read(&path)
    };
    let mut tensors = read.map_err(|error| Error::bad_file(&path, error))?;
    if let Some(path) = &checkpoint.tuned {
        let laid =
            safetensors::load(path, cpu).and_then(|tuned| overlay::lay_over(&mut tensors, tuned));
        laid.map_err(|error| Error::bad_file(path, error))?;
    }
    Ok(tensors)
}

impl Published {
    pub fn read(checkpoint: &Checkpoint) -> Result<Self, Error> {
        let (path, cpu) = (checkpoint.path(checkpoint.weights), &Device::Cpu);
        let weights = if checkpoint.weights == WEIGHTS[0] && checkpoint.tuned.is_none() {
            let bytes = std::fs::read(&path).map_err(|error| Error::bad_file(&path, error))?;
            let weights = VarBuilder::from_buffered_safetensors(bytes, DType::F32, cpu);
            weights.map_err(|error| Error::bad_file(&path, error))?
        } else {
            VarBuilder::from_tensors(tensors(checkpoint)?, DType::F32, cpu)
        };
        Ok(Self { checkpoint: checkpoint.clone(), weights })
    }

    pub fn on_cpu(&self, precision: Precision) -> Result<Named, Error> {
        let (Self { checkpoint, weights }, ops) = (self, Fused::new(precision));
        let kernels = ops.name();
        let loaded = match (checkpoint.shape.architecture, &checkpoint.lower_states) {
            (Architecture::ModernBert, _) => {
                self.modern(&Device::Cpu)?.map(|net| (net, "Candle, f32".into()))
            }
            (_, Some(cache)) => {
                Ok((Box::new(Split::load(checkpoint, weights, precision, cache)?) as _, kernels))
            }
            (_, None) => self.stack(ops).map(|network| (network, kernels)),
        };
        loaded.map_err(|error| Error::bad_weights(checkpoint.path(checkpoint.weights), error))
    }

    /// With Candle's own operations. ModernBERT is always in float32.
    pub fn on_device(
        &self,
        device: &Device,
        interface: &str,
        dtype: DType,
    ) -> Result<Named, Error> {
        let (network, dtype) = match self.checkpoint.shape.architecture {
            Architecture::ModernBert => (self.modern(device)??, DType::F32),
            _ => (self.stack(Plain::new(device.clone(), dtype))?, dtype),
        };
        Ok((network, format!("{interface}, {}", dtype.as_str())))
    }

    fn stack(&self, ops: impl Ops + 'static) -> candle_core::Result<Box<dyn Network>> {
        Ok(Box::new(layout::load(ops, self.checkpoint.shape, self.weights.clone(), 0)?))
    }

    /// The outer error is the configuration's, and the inner the weights' or the device's.
    fn modern(&self, device: &Device) -> Result<candle_core::Result<Box<dyn Network>>, Error> {
        let weights = self.weights.clone().set_device(device.clone());
        Ok(Modern::load(read_json(&self.checkpoint.path(CONFIG))?, weights)
            .map(|network| Box::new(network) as _))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::Pooling;

    #[test]
    fn the_operations_that_a_gpu_runs_agree_with_the_fused_ones_for_every_family() {
        let ids = Vec::from_iter((0..60).map(|at| at * 7 % 250));
        let (windows, extraction) =
            ([&ids[..], &ids[..9], &ids[20..29], &ids[..1]], Extraction::last_layer(Pooling::Mean));
        for family in ["albert", "bert", "distilbert", "gpt2", "mpnet", "xlnet"] {
            let folder =
                format!("{}/../../../tests/fixtures/tiny-{family}", env!("CARGO_MANIFEST_DIR"));
            let weights =
                Published::read(&Checkpoint::from_folder(Path::new(&folder)).unwrap()).unwrap();
            let [fused, plain] =
                [weights.on_cpu(Precision::F32), weights.on_device(&Device::Cpu, "", DType::F32)]
                    .map(|network| network.unwrap().0.pooled(&windows, &extraction).unwrap());
            assert!(
                fused.values().iter().zip(plain.values()).all(|(a, b)| (a - b).abs() < 1e-4),
                "{family}"
            );
        }
    }
}
