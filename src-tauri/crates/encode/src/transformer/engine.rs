//! Runs batches on the GPU for as long as it works, and on the CPU otherwise.

use std::sync::{Mutex, MutexGuard, PoisonError};

use candle_core::DType;
use tagalong_learn::Matrix;
use tagalong_messages::message;

use super::network::{Named, Network, Published};
use super::windows::Windows;
use crate::hardware::on_gpu;
use crate::{Error, Extraction, Hardware, Precision, Processor};

/// Enough to reuse each weight many times, and few enough for the activations to stay in cache.
const CPU_TOKENS: usize = 384;
const GPU_TOKENS: usize = 16_384;

/// A GPU must match the CPU on these before it is trusted with a corpus.
const PROBES: [&str; 4] = [
    "The kettle arrived two days late, in a dented box, and nobody has answered my message.",
    "Shares fell 4% on Tuesday after the bank cut its forecast.",
    "Why is the sky blue?",
    "Wonderful!",
];
const LEAST_AGREEMENT: f64 = 0.999;

struct Gpu {
    network: Box<dyn Network>,
    batch_tokens: usize,
}

pub(super) struct Engine {
    extraction: Extraction,
    cpu: Named,
    /// One batch at a time. Meanwhile the other threads tokenise.
    gpu: Mutex<Option<Gpu>>,
    processor: Mutex<Processor>,
}

impl Engine {
    pub fn start(
        weights: &Published,
        extraction: &Extraction,
        hardware: Hardware,
        windows: &Windows,
    ) -> Result<Self, Error> {
        let engine = Self::new(weights.on_cpu(hardware.precision)?, extraction);
        match hardware.device.open_gpu() {
            Some(Ok((device, interface))) => {
                let dtypes = match hardware.precision {
                    Precision::Auto | Precision::Int16 => &[DType::F16, DType::F32][..],
                    Precision::F32 => &[DType::F32],
                };
                let load = |&dtype| on_gpu(|| weights.on_device(&device, interface, dtype));
                let probes = PROBES.iter().map(|text| windows.split(text));
                let probes = probes.collect::<Result<Vec<_>, _>>()?.concat();
                engine.adopt(
                    dtypes.iter().map(load),
                    &*weights.on_cpu(Precision::F32)?.0,
                    &probes,
                )?;
            }
            Some(Err(error)) => engine.fall_back(&error),
            None => {}
        }
        Ok(engine)
    }

    fn new(cpu: Named, extraction: &Extraction) -> Self {
        let processor = Processor { is_gpu: false, kernels: cpu.1.clone(), gpu_failure: None };
        Self {
            extraction: extraction.clone(),
            cpu,
            gpu: Mutex::new(None),
            processor: Mutex::new(processor),
        }
    }

    /// Takes the first candidate that loads and agrees with the CPU in float32.
    fn adopt(
        &self,
        candidates: impl Iterator<Item = Result<Named, Error>>,
        reference: &dyn Network,
        probes: &[Vec<u32>],
    ) -> Result<(), Error> {
        let probes: Vec<&[u32]> = probes.iter().map(Vec::as_slice).collect();
        let expected = self.run(reference, &probes)?;
        for candidate in candidates {
            match candidate.and_then(|named| on_gpu(|| Ok((self.run(&*named.0, &probes)?, named))))
            {
                Ok((found, (network, kernels)))
                    if centred_cosine(&found, &expected) >= LEAST_AGREEMENT =>
                {
                    *lock(&self.gpu) = Some(Gpu { network, batch_tokens: GPU_TOKENS });
                    *lock(&self.processor) = Processor { is_gpu: true, kernels, gpu_failure: None };
                    break;
                }
                Ok(_) => self.fall_back(&Error::inference(message!("gpu-disagrees"))),
                Err(error) => self.fall_back(&error),
            }
        }
        Ok(())
    }

    fn fall_back(&self, failure: &Error) {
        *lock(&self.processor) = Processor::instead_of_gpu(&self.cpu.1, failure);
    }

    pub fn processor(&self) -> Processor {
        lock(&self.processor).clone()
    }

    pub fn batch_tokens(&self) -> usize {
        lock(&self.gpu).as_ref().map_or(CPU_TOKENS, |gpu| gpu.batch_tokens)
    }

    /// Pools as many of `windows`, from the first, as make one batch.
    pub fn next_batch(&self, windows: &[&[u32]]) -> Result<Matrix, Error> {
        let mut slot = lock(&self.gpu);
        while let Some(gpu) = slot.as_mut() {
            let batch = first_batch(windows, gpu.batch_tokens);
            match on_gpu(|| self.run(&*gpu.network, batch)) {
                Ok(pooled) => return Ok(pooled),
                Err(error) if is_out_of_memory(&error) && batch.len() > 1 => {
                    gpu.batch_tokens = batch.iter().map(|window| window.len()).sum::<usize>() / 2;
                }
                Err(error) => {
                    *slot = None;
                    self.fall_back(&error);
                }
            }
        }
        drop(slot);
        self.run(&*self.cpu.0, first_batch(windows, CPU_TOKENS))
    }

    fn run(&self, network: &dyn Network, batch: &[&[u32]]) -> Result<Matrix, Error> {
        let pooled = network.pooled(batch, &self.extraction)?;
        if !pooled.values().iter().all(|value| value.is_finite()) {
            return Err(Error::inference(message!("model-gave-nan")));
        }
        Ok(pooled)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// At least one window, and as many more as fit.
fn first_batch<'a>(windows: &'a [&'a [u32]], tokens: usize) -> &'a [&'a [u32]] {
    let mut taken = 0;
    let fitting = windows.iter().take_while(|window| {
        taken += window.len();
        taken <= tokens
    });
    &windows[..fitting.count().max(1)]
}

/// Candle passes on its back ends' errors as text: CUDA's, cuBLAS's and Metal's are these.
fn is_out_of_memory(error: &Error) -> bool {
    let reason = error.to_string().to_lowercase().replace('_', " ");
    ["out of memory", "alloc failed", "insufficient memory", "failed to create metal resource"]
        .iter()
        .any(|sign| reason.contains(sign))
}

/// The cosine after taking the reference's mean row from both. A model's vectors all point much
/// the same way, so a plain cosine is near 1 even when they are wrong.
fn centred_cosine(found: &Matrix, reference: &Matrix) -> f64 {
    let (mut dot, mut ours, mut theirs) = (0.0, 0.0, 0.0);
    for column in 0..reference.columns() {
        let at = |matrix: &Matrix, row: usize| f64::from(matrix.row(row)[column]);
        let mean = (0..reference.rows()).map(|row| at(reference, row)).sum::<f64>()
            / reference.rows() as f64;
        for row in 0..reference.rows() {
            let (a, b) = (at(found, row) - mean, at(reference, row) - mean);
            (dot, ours, theirs) = (dot + a * b, ours + a * a, theirs + b * b);
        }
    }
    dot / (ours * theirs).sqrt()
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;
    use crate::{Checkpoint, Pooling};

    /// A GPU's stand-in: the same operations on Candle's CPU device, with faults to order.
    struct Faulty {
        network: Box<dyn Network>,
        memory_tokens: usize,
        batches_left: AtomicUsize,
        offset: f32,
    }

    impl Network for Faulty {
        fn pooled(
            &self,
            windows: &[&[u32]],
            extraction: &Extraction,
        ) -> candle_core::Result<Matrix> {
            if windows.concat().len() > self.memory_tokens {
                candle_core::bail!("DriverError(CUDA_ERROR_OUT_OF_MEMORY, \"out of memory\")");
            }
            if self.batches_left.fetch_sub(1, Relaxed) == 0 {
                assert!(windows.len() > 4, "the driver lacks something");
                candle_core::bail!("the device is lost");
            }
            let pooled = self.network.pooled(windows, extraction)?;
            Ok(Matrix::from_fn(pooled.rows(), pooled.columns(), |r, c| {
                pooled.row(r)[c] + self.offset
            }))
        }
    }

    fn weights() -> Published {
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/tiny-bert");
        Published::read(&Checkpoint::from_folder(&folder).unwrap()).unwrap()
    }

    fn gpu(
        dtype: DType,
        memory_tokens: usize,
        batches: usize,
        offset: f32,
    ) -> Result<Named, Error> {
        let (network, name) = weights().on_device(&candle_core::Device::Cpu, "Test", dtype)?;
        Ok((
            Box::new(Faulty { network, memory_tokens, batches_left: batches.into(), offset }),
            name,
        ))
    }

    /// Encodes sixty windows, checks them against the CPU alone, and says what did the last.
    fn encode_with(candidates: Vec<Result<Named, Error>>) -> (Processor, usize) {
        let windows: Vec<Vec<u32>> =
            (0..60).map(|n| (0..64 - n).map(|t| (t * 7 + n) % 250).collect()).collect();
        let extraction = Extraction::last_layer(Pooling::Mean);
        let engine = Engine::new(weights().on_cpu(Precision::F32).unwrap(), &extraction);
        engine.adopt(candidates.into_iter(), &*engine.cpu.0, &windows[56..]).unwrap();

        let windows: Vec<&[u32]> = windows.iter().map(Vec::as_slice).collect();
        let (expected, mut found) =
            (engine.cpu.0.pooled(&windows, &extraction).unwrap(), Vec::new());
        while found.len() < expected.values().len() {
            found.extend(engine.next_batch(&windows[found.len() / 32..]).unwrap().values());
        }
        assert!(centred_cosine(&Matrix::new(60, 32, found), &expected) > 0.9999);
        (engine.processor(), engine.batch_tokens())
    }

    const PLENTY: usize = usize::MAX;

    #[test]
    fn half_precision_is_used_where_it_agrees_and_single_where_it_does_not() {
        for (offset, kernels) in [(0.0, "Test, f16"), (0.05, "Test, f32"), (f32::NAN, "Test, f32")]
        {
            let candidates =
                vec![gpu(DType::F16, PLENTY, PLENTY, offset), gpu(DType::F32, PLENTY, PLENTY, 0.0)];
            let expected = Processor { is_gpu: true, kernels: kernels.into(), gpu_failure: None };
            assert_eq!(encode_with(candidates).0, expected);
        }
    }

    #[test]
    fn the_batch_shrinks_until_it_fits() {
        let (processor, batch_tokens) = encode_with(vec![gpu(DType::F32, 300, PLENTY, 0.0)]);
        assert!(processor.is_gpu && (100..=300).contains(&batch_tokens));
    }

    #[test]
    fn the_cpu_takes_over_and_says_why() {
        for (candidate, why) in [
            (gpu(DType::F32, PLENTY, 1, 0.0), "device is lost"),
            (gpu(DType::F32, PLENTY, 0, 0.0), "stopped"),
            (gpu(DType::F32, 200, 3, 0.0), "stopped"),
            (gpu(DType::F32, 40, PLENTY, 0.0), "out of memory"),
            (gpu(DType::F32, PLENTY, PLENTY, 0.05), "differ"),
            (Err(Error::inference("no kernel image")), "no kernel image"),
        ] {
            let (processor, _) = encode_with(vec![candidate]);
            assert!(
                !processor.is_gpu && processor.gpu_failure.unwrap().to_string().contains(why),
                "{why}"
            );
        }
    }
}
