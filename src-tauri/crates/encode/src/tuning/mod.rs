//! Networks that learn from labels. Every run starts from the published weights, so its result
//! depends on its training set and the seed alone.

mod adam;
mod kimcnn;
mod parameters;
mod regime;
mod setup;
#[cfg(test)]
mod tests;
mod transformer;
mod tuned;

use std::collections::HashMap;
use std::path::Path;

use candle_core::{Device, Tensor};
use tagalong_learn::Label;

pub use setup::Workload;
pub use tuned::{Tuned, scratch_folder, tuned_folder};

use crate::hardware::on_gpu;
use crate::{Error, Extraction, Hardware, Model, Monitor, Processor, Training};
use kimcnn::KimCnn;
use parameters::Parameters;
use regime::Trainable;
use transformer::Transformer;

/// The names of a classification head's hidden layer and its last.
const DENSE: &str = "tagalong.dense";
const OUT: &str = "tagalong.out";

type Weights = HashMap<String, Tensor>;

/// A network to be trained, and its training set.
pub struct TrainingRun<'a> {
    pub training: Training,
    pub model: &'a Model,
    pub extraction: &'a Extraction,
    pub texts: &'a [&'a str],
    /// Each text's classes, counted from 0. It has at least one.
    pub targets: &'a [Label],
    pub seed: u64,
    pub hardware: Hardware,
    /// The folder of the vectors' cache.
    pub cache: &'a Path,
}

impl TrainingRun<'_> {
    /// Trains the network, reporting its steps, and saves it in `folder`.
    pub fn run(&self, folder: &Path, monitor: &dyn Monitor) -> Result<Tuned, Error> {
        self.training.check(self.model)?;
        let by_gpu = self.hardware.device.open_gpu().map(|opened| {
            let (device, interface) = opened?;
            let kernels = format!("{interface}, f32");
            monitor.processor(&Processor { is_gpu: true, kernels, gpu_failure: None });
            on_gpu(|| self.train(device, monitor))
        });
        let weights = self.unless_done(by_gpu, monitor).map_err(|error| match error {
            Error::InferenceFailed { reason } => Error::TrainingFailed { reason },
            other => other,
        })?;
        Tuned::save(self, &weights, folder)
    }

    /// Trains on the CPU, from the start, if there was no GPU or it failed.
    fn unless_done(
        &self,
        by_gpu: Option<Result<Weights, Error>>,
        monitor: &dyn Monitor,
    ) -> Result<Weights, Error> {
        match by_gpu {
            Some(Err(failure @ (Error::InferenceFailed { .. } | Error::TrainingDiverged))) => {
                monitor.processor(&Processor::instead_of_gpu("f32", &failure));
            }
            Some(done) => return done,
            None => {}
        }
        if let Model::Transformer(checkpoint) = self.model {
            has_room(self.training.memory(checkpoint))?;
        }
        self.train(Device::Cpu, monitor)
    }

    fn train(&self, device: Device, monitor: &dyn Monitor) -> Result<Weights, Error> {
        let mut parameters = Parameters::new(device, self.seed);
        let trainable = self.trainable(&mut parameters, monitor)?;
        self.training.regime().train(&*trainable, &parameters, self.targets, self.seed, monitor)
    }

    fn trainable(
        &self,
        parameters: &mut Parameters,
        monitor: &dyn Monitor,
    ) -> Result<Box<dyn Trainable>, Error> {
        Ok(match self.training.configure(self.model, self.cache) {
            Model::Transformer(checkpoint) => {
                Box::new(Transformer::new(&checkpoint, self, parameters, monitor)?)
            }
            Model::Vectors(vectors) => Box::new(KimCnn::new(
                vectors.lexicon(self.texts, &Silent(monitor))?,
                self,
                parameters,
            )?),
        })
    }

    fn classes(&self) -> usize {
        self.targets.iter().flat_map(|label| label.classes()).max().map_or(0, |last| last + 1)
    }
}

/// Can cancel, but is told of no progress.
struct Silent<'a>(&'a dyn Monitor);

impl Monitor for Silent<'_> {
    fn progress(&self, _done: u64, _total: u64) {}

    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }
}

/// Running out of memory would end the whole program, so that is ruled out beforehand.
fn has_room(bytes: f64) -> Result<(), Error> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let limit = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let free = system.available_memory().min(limit.unwrap_or(u64::MAX)) as f64;
    if bytes > free {
        let [needed, free] = [bytes, free].map(|bytes| (bytes / 1e8).round() / 10.0);
        Err(Error::TrainingOutOfMemory { needed, free })
    } else {
        Ok(())
    }
}
