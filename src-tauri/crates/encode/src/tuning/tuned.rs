//! A trained network, in a folder of the cache that also holds the vectors that it has given.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use candle_core::{Device, Module, Tensor, safetensors};
use candle_nn::Linear;
use tagalong_learn::Matrix;

use super::{DENSE, OUT, Silent, TrainingRun, kimcnn};
use crate::error::Cause;
use crate::files::hash_of;
use crate::{
    Encoding, Error, Extraction, Hardware, Model, Monitor, Pooling, Training, keys, mapped_zeros,
};

const WEIGHTS: &str = "weights.safetensors";
/// Written last, so a network that has it is whole.
const CHECKSUM: &str = "checksum";
const TEXTS_AT_ONCE: usize = 64;

/// Where a network is kept. `key` is its [`crate::training_key`].
pub fn tuned_folder(
    cache: &Path,
    training: Training,
    model: &Model,
    extraction: &Extraction,
    key: u64,
) -> PathBuf {
    cache.join(keys::network(training, model.revision(), extraction, key))
}

/// A place in the cache for networks that are not to be kept, apart from any that are.
pub fn scratch_folder(cache: &Path) -> PathBuf {
    cache.join(keys::scratch())
}

pub struct Tuned {
    training: Training,
    model: Model,
    folder: PathBuf,
    /// What a classifier has besides the published model's weights.
    own: HashMap<String, Tensor>,
}

impl Tuned {
    /// `None` if it is not there, or damaged.
    pub fn find(training: Training, model: &Model, cache: &Path, folder: &Path) -> Option<Self> {
        let (path, checksum) =
            (folder.join(WEIGHTS), fs::read_to_string(folder.join(CHECKSUM)).ok()?);
        if hash_of(std::slice::from_ref(&path)).ok()? != checksum {
            return None;
        }
        let own = training.is_classifier().then(|| safetensors::load(&path, &Device::Cpu));
        Some(Self::new(training, model, cache, folder, &own.transpose().ok()?.unwrap_or_default()))
    }

    pub(super) fn save(
        run: &TrainingRun<'_>,
        weights: &HashMap<String, Tensor>,
        folder: &Path,
    ) -> Result<Self, Error> {
        let path = folder.join(WEIGHTS);
        let write = || -> Result<(), Cause> {
            // Vectors from a damaged network must not outlive it.
            fs::remove_dir_all(folder).ok();
            fs::create_dir_all(folder)?;
            safetensors::save(weights, &path)?;
            Ok(fs::write(folder.join(CHECKSUM), hash_of(std::slice::from_ref(&path))?)?)
        };
        write().map_err(|error| Error::cache(folder, error))?;
        Ok(Self::new(run.training, run.model, run.cache, folder, weights))
    }

    fn new(
        training: Training,
        model: &Model,
        cache: &Path,
        folder: &Path,
        weights: &HashMap<String, Tensor>,
    ) -> Self {
        let mut model = training.configure(model, cache);
        if let Model::Transformer(checkpoint) = &mut model {
            checkpoint.tuned = Some(folder.join(WEIGHTS));
        }
        let mut own = weights.clone();
        own.retain(|name, _| training.is_classifier() && name.starts_with("tagalong."));
        Self { training, model, folder: folder.into(), own }
    }

    pub fn revision(&self) -> &str {
        self.model.revision()
    }

    /// Frees its room in the cache.
    pub fn discard(&self) {
        fs::remove_dir_all(&self.folder).ok();
    }

    fn layer(&self, name: &str) -> Option<Linear> {
        let part = |part: &str| self.own.get(&format!("{name}.{part}")).cloned();
        Some(Linear::new(part("weight")?, part("bias")))
    }

    /// A classifier's last layer: weights with a column for each class, and biases.
    pub fn head(&self) -> Option<(Matrix, Vec<f32>)> {
        let out = self.layer(OUT)?;
        let weights = out.weight().to_vec2::<f32>().ok()?;
        let turned =
            Matrix::from_fn(weights[0].len(), weights.len(), |row, class| weights[class][row]);
        Some((turned, out.bias()?.to_vec1().ok()?))
    }

    /// A matrix for each layer read, or for a classifier one: what its last layer takes.
    pub fn encode(
        &self,
        extraction: &Extraction,
        hardware: Hardware,
        texts: &[String],
        background: bool,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Matrix>, Error> {
        let folder = Some(&*self.folder);
        match &self.model {
            Model::Transformer(checkpoint) => {
                let first = Extraction { pooling: Pooling::First, ..extraction.clone() };
                let extraction = if self.training.is_classifier() { &first } else { extraction };
                let encoding =
                    Encoding::resume(checkpoint.clone(), extraction, hardware, texts, folder)?;
                let mut vectors = encoding.finish(background, monitor)?;
                if let Some(dense) = self.layer(DENSE) {
                    let width = vectors[0].columns();
                    for rows in vectors[0].values_mut().chunks_mut(TEXTS_AT_ONCE * width) {
                        let first =
                            Tensor::from_slice(rows, (rows.len() / width, width), &Device::Cpu)?;
                        rows.copy_from_slice(
                            &dense.forward(&first)?.tanh()?.flatten_all()?.to_vec1()?,
                        );
                    }
                }
                Ok(vectors)
            }
            Model::Vectors(vectors) => {
                let texts = Vec::from_iter(texts.iter().map(String::as_str));
                let lexicon = vectors.lexicon(&texts, &Silent(monitor))?;
                let filters = Vec::from_iter(
                    kimcnn::KERNELS.iter().filter_map(|&k| self.layer(&kimcnn::name(k))),
                );
                let mut responses = mapped_zeros(texts.len(), kimcnn::WIDTH, folder)?;
                let rows = responses.values_mut().chunks_mut(TEXTS_AT_ONCE * kimcnn::WIDTH);
                for (number, (rows, some)) in rows.zip(texts.chunks(TEXTS_AT_ONCE)).enumerate() {
                    monitor.progress((number * TEXTS_AT_ONCE) as u64, texts.len() as u64);
                    if monitor.cancelled() {
                        return Err(Error::Cancelled);
                    }
                    rows.copy_from_slice(
                        &kimcnn::responses(&filters, &lexicon, some)?.flatten_all()?.to_vec1()?,
                    );
                }
                Ok(vec![responses])
            }
        }
    }
}
