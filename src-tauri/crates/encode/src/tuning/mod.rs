//! Networks that learn from labels. Every lesson starts from the published weights, so its result
//! depends on that lesson and the seed alone.

mod adam;
mod course;
mod dropout;
mod gradients;
pub(crate) mod kernels;
mod kimcnn;
mod parameters;
#[cfg(test)]
mod tests;
mod training;
mod tuned;

use std::path::Path;

use candle_core::Device;

pub use course::{Course, Size};
pub(crate) use dropout::Dropout;
pub(crate) use gradients::Tape;
pub(crate) use parameters::Parameters;
pub(crate) use training::Pupil;
pub use tuned::{Tuned, scratch_folder, tuned_folder};

use crate::hardware::open_gpu;
use crate::transformer::Transformer;
use crate::{Error, Hardware, Model, Monitor, Reading};
use kimcnn::KimCnn;

/// The names of a classification head's hidden layer and its last.
pub(crate) const DENSE: &str = "tagalong.dense";
pub(crate) const OUT: &str = "tagalong.out";

pub struct Teaching<'a> {
    pub course: Course,
    pub model: &'a Model,
    pub reading: &'a Reading,
    pub texts: &'a [&'a str],
    /// Each text's class, counted from 0.
    pub targets: &'a [usize],
    pub seed: u64,
    pub hardware: Hardware,
    /// The folder of the vectors' cache.
    pub cache: &'a Path,
}

impl Teaching<'_> {
    /// Trains the network, reporting its steps, and saves it in `folder`.
    pub fn run(&self, folder: &Path, monitor: &dyn Monitor) -> Result<Tuned, Error> {
        let gpu = (self.hardware.device != crate::Device::Cpu).then(open_gpu).and_then(Result::ok);
        let device = gpu.map_or(Device::Cpu, |(device, _)| device);
        self.course.check(self.model)?;
        if let (Model::Transformer(checkpoint), true) = (self.model, device.is_cpu()) {
            has_room(self.course.memory(checkpoint))?;
        }
        let train = || {
            let mut parameters = Parameters::new(device, self.seed);
            let pupil = self.pupil(&mut parameters, monitor)?;
            self.course.regime().train(&*pupil, &parameters, self.targets, self.seed, monitor)
        };
        let weights = train().map_err(|error| match error {
            Error::Compute(reason) => Error::Training(reason),
            other => other,
        })?;
        Tuned::save(self, &weights, folder)
    }

    fn pupil(
        &self,
        parameters: &mut Parameters,
        monitor: &dyn Monitor,
    ) -> Result<Box<dyn Pupil>, Error> {
        Ok(match self.course.fit(self.model, self.cache) {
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

    pub(crate) fn classes(&self) -> usize {
        self.targets.iter().max().map_or(0, |last| last + 1)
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
        Err(Error::OutOfMemory { needed: bytes / 1e9, free: free / 1e9 })
    } else {
        Ok(())
    }
}
