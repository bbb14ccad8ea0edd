//! A checkpoint's weights, made ready for one kind of processor.

use std::path::PathBuf;

use candle_core::{DType, Device};
use candle_nn::VarBuilder;
use tagalong_learn::Matrix;

use super::Reading;
use super::bert::Bert;
use super::fused::Fused;
use super::modern::Modern;
use super::ops::Ops;
use super::plain::Plain;
use crate::checkpoint::{Architecture, CONFIG, WEIGHTS, read_json};
use crate::{Checkpoint, Error, Precision};

pub(super) trait Network: Send + Sync {
    /// A row for each window, with the pooled layers end to end.
    fn pooled(&self, windows: &[&[u32]], reading: &Reading) -> candle_core::Result<Matrix>;
}

/// A network, and the name of the kernels that it runs on.
pub(super) type Named = (Box<dyn Network>, String);

pub(super) struct Published {
    architecture: Architecture,
    config: PathBuf,
    path: PathBuf,
    weights: VarBuilder<'static>,
}

impl Published {
    pub fn read(checkpoint: &Checkpoint) -> Result<Self, Error> {
        let path = checkpoint.path(WEIGHTS);
        let bytes = std::fs::read(&path).map_err(|error| Error::bad_file(&path, error))?;
        let weights = VarBuilder::from_buffered_safetensors(bytes, DType::F32, &Device::Cpu);
        let weights = weights.map_err(|error| Error::bad_file(&path, error))?;
        Ok(Self {
            architecture: checkpoint.architecture,
            config: checkpoint.path(CONFIG),
            path,
            weights,
        })
    }

    pub fn on_cpu(&self, precision: Precision) -> Result<Named, Error> {
        let ops = Fused::new(precision);
        let kernels = ops.name();
        let loaded = match self.architecture {
            Architecture::ModernBert => {
                self.modern(&Device::Cpu)?.map(|net| (net, "Candle, f32".into()))
            }
            _ => self.bert(ops)?.map(|network| (network, kernels)),
        };
        loaded.map_err(|error| Error::bad_file(&self.path, error))
    }

    /// With Candle's own operations. ModernBERT is always in float32.
    pub fn on_device(
        &self,
        device: &Device,
        interface: &str,
        dtype: DType,
    ) -> Result<Named, Error> {
        let (network, dtype) = match self.architecture {
            Architecture::ModernBert => (self.modern(device)??, DType::F32),
            _ => (self.bert(Plain::new(device.clone(), dtype))??, dtype),
        };
        Ok((network, format!("{interface}, {}", dtype.as_str())))
    }

    /// The outer error is the configuration's, and the inner the weights' or the device's.
    fn bert(
        &self,
        ops: impl Ops + 'static,
    ) -> Result<candle_core::Result<Box<dyn Network>>, Error> {
        let loaded =
            Bert::load(ops, &read_json(&self.config)?, self.architecture, self.weights.clone());
        Ok(loaded.map(|network| Box::new(network) as _))
    }

    fn modern(&self, device: &Device) -> Result<candle_core::Result<Box<dyn Network>>, Error> {
        let weights = self.weights.clone().set_device(device.clone());
        Ok(Modern::load(read_json(&self.config)?, weights).map(|network| Box::new(network) as _))
    }
}
