//! What the person may choose about where encoding runs, and what is there to run it on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};
use tagalong_messages::{Message, message};

use crate::Error;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// A GPU if this build is for one.
    #[default]
    Auto,
    Cpu,
    /// Like `Auto`, but any other build says why it uses none.
    Gpu,
}

impl Device {
    /// The first GPU, with the name of its interface. `None` if there was never to be one.
    pub(crate) fn open_gpu(self) -> Option<Result<(candle_core::Device, &'static str), Error>> {
        let (open, interface): (fn(usize) -> _, _) = match self {
            Self::Cpu => return None,
            _ if cfg!(feature = "cuda") => (candle_core::Device::new_cuda, "CUDA"),
            _ if cfg!(feature = "metal") => (candle_core::Device::new_metal, "Metal"),
            Self::Auto => return None,
            Self::Gpu => return Some(Err(Error::inference(message!("gpu-not-built")))),
        };
        Some(on_gpu(|| Ok((open(0)?, interface))))
    }
}

/// Candle's GPU code panics as well as failing: Metal's does on any macOS before 15.
pub(crate) fn on_gpu<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let stopped = |_| Err(Error::inference(message!("gpu-stopped")));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(stopped)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Precision {
    /// The quickest that labels as well: 8-bit integers on a processor with instructions for them.
    #[default]
    Auto,
    /// 16-bit integers on x86-64. Like `Auto`, it is half precision on a GPU.
    Int16,
    F32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hardware {
    pub device: Device,
    pub precision: Precision,
}

/// What is encoding.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Processor {
    pub is_gpu: bool,
    /// For example `AVX-VNNI, int8` or `CUDA, f16`.
    pub kernels: String,
    /// Why the GPU is not doing it, if it was meant to.
    pub gpu_failure: Option<Message>,
}

impl Processor {
    pub(crate) fn instead_of_gpu(kernels: &str, failure: &Error) -> Self {
        let reason = match failure {
            Error::InferenceFailed { reason } => reason.clone(),
            other => Message::of(other),
        };
        Self { is_gpu: false, kernels: kernels.into(), gpu_failure: Some(reason) }
    }
}

/// `None` unless this build can use a GPU that this machine has.
pub fn gpu_name() -> Option<&'static str> {
    Device::Auto.open_gpu()?.ok().map(|(_, name)| name)
}
