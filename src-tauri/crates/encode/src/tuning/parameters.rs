//! The weights that are being trained, by name, each with its learning rate.

use std::collections::{BTreeMap, HashMap};

use candle_core::{DType, Device, Result, Tensor, Var};
use candle_nn::Linear;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(super) struct Parameters {
    pub all: BTreeMap<String, (Var, f64)>,
    /// Saved with them, but not trained.
    attached: HashMap<String, Tensor>,
    device: Device,
    rng: ChaCha8Rng,
}

impl Parameters {
    pub fn new(device: Device, seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { all: BTreeMap::new(), attached: HashMap::new(), device, rng }
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The tensor that is returned follows the training.
    pub fn add(&mut self, name: &str, from: &Tensor, rate: f64) -> Result<Tensor> {
        let weights = Var::from_tensor(&from.to_dtype(DType::F32)?.to_device(&self.device)?)?;
        self.all.insert(name.into(), (weights.clone(), rate));
        Ok(weights.into_inner())
    }

    pub fn attach(&mut self, name: &str, tensor: Tensor) {
        self.attached.insert(name.into(), tensor);
    }

    /// A new layer, with weights uniform within 1/√inputs.
    pub fn linear(
        &mut self,
        name: &str,
        outputs: usize,
        inputs: usize,
        rate: f64,
    ) -> Result<Linear> {
        let most = (inputs as f32).powf(-0.5);
        let weights = (0..outputs * inputs).map(|_| self.rng.random_range(-most..most));
        let weights = Tensor::from_iter(weights, &Device::Cpu)?.reshape((outputs, inputs))?;
        self.linear_of(name, &weights, &Tensor::zeros(outputs, DType::F32, &Device::Cpu)?, rate)
    }

    pub fn linear_of(
        &mut self,
        name: &str,
        weight: &Tensor,
        bias: &Tensor,
        rate: f64,
    ) -> Result<Linear> {
        let weight = self.add(&format!("{name}.weight"), weight, rate)?;
        Ok(Linear::new(weight, Some(self.add(&format!("{name}.bias"), bias, rate)?)))
    }

    /// A copy on the CPU, which further training does not change.
    pub fn snapshot(&self) -> Result<HashMap<String, Tensor>> {
        let copy = |(name, (weights, _)): (&String, &(Var, f64))| {
            Ok((name.clone(), weights.detach().copy()?.to_device(&Device::Cpu)?))
        };
        self.all.iter().map(copy).chain(self.attached.clone().into_iter().map(Ok)).collect()
    }
}
