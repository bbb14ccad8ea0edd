//! What the person may choose about where encoding runs, and what is there to run it on.

use serde::{Deserialize, Serialize};
use tagalong_messages::{Message, message};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// A GPU if this build has one that it can open.
    #[default]
    Auto,
    Cpu,
    /// Like `Auto`, but says why if there is none.
    Gpu,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Precision {
    /// The quickest that is faithful: 16-bit integers on x86-64, half precision on a GPU.
    #[default]
    Auto,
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
    /// For example `AVX2, int16` or `CUDA, f16`.
    pub kernels: String,
    /// Why the GPU is not doing it, if it was meant to.
    pub gpu_failure: Option<Message>,
}

/// The first GPU, with the name of its interface.
pub(crate) fn open_gpu() -> Result<(candle_core::Device, &'static str), Message> {
    let opened = if cfg!(feature = "cuda") {
        candle_core::Device::new_cuda(0).map(|device| (device, "CUDA"))
    } else if cfg!(feature = "metal") {
        candle_core::Device::new_metal(0).map(|device| (device, "Metal"))
    } else {
        return Err(message!("gpu-not-built"));
    };
    opened.map_err(crate::error::reason)
}

/// `None` unless this build can use a GPU that this machine has.
pub fn gpu_name() -> Option<&'static str> {
    open_gpu().ok().map(|(_, name)| name)
}
