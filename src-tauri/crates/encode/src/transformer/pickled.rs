//! `pytorch_model.bin`, which is all that XLNet and other older repositories have. Candle reads
//! the pickle as data, so nothing in it is run.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use candle_core::pickle::{self, Object, Stack, TensorInfo};
use candle_core::{Device, Result, Tensor};
use tagalong_messages::message;

use crate::error::fault;

/// How a file from before PyTorch 1.6 opens: its magic number, pickled. Later ones are zip files.
const OLD_FORMAT: &[u8; 15] = b"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19.";

pub(super) fn read(path: &Path) -> Result<HashMap<String, Tensor>> {
    let (mut file, mut opening) = (BufReader::new(File::open(path)?), [0; OLD_FORMAT.len()]);
    file.read_exact(&mut opening)?;
    if &opening != OLD_FORMAT {
        return Ok(pickle::read_all(path)?.into_iter().collect());
    }
    let mut next = || {
        let mut stack = Stack::empty();
        stack.read_loop(&mut file)?;
        stack.finalize()
    };
    let (_version, _system) = (next()?, next()?);
    let (Object::Dict(entries), Object::List(storages)) = (next()?, next()?) else {
        return Err(fault(message!("model-not-weights")));
    };
    let described =
        entries.into_iter().map(|(name, value)| value.into_tensor_info(name, Path::new("")));
    let described: Vec<TensorInfo> =
        described.filter_map(Result::transpose).collect::<Result<_>>()?;

    // Then each storage: its length, and its values. Tied weights share one.
    let mut tensors = HashMap::new();
    for storage in storages {
        let key = format!("/{}", storage.unicode()?);
        let users = Vec::from_iter(described.iter().filter(|tensor| tensor.path == key));
        let first = users.first().ok_or_else(|| fault(message!("model-besides-weights")))?;
        let length = first.storage_size.saturating_mul(first.dtype.size_in_bytes());
        let mut bytes = Vec::new();
        file.read_exact(&mut [0; 8])?;
        file.by_ref().take(length as u64).read_to_end(&mut bytes)?;
        for tensor in users {
            tensors.insert(tensor.name.clone(), view(tensor, &bytes)?);
        }
    }
    Ok(tensors)
}

/// Weights converted from TensorFlow are stored transposed.
fn view(TensorInfo { dtype, layout, .. }: &TensorInfo, storage: &[u8]) -> Result<Tensor> {
    let length = layout.shape().elem_count().saturating_mul(dtype.size_in_bytes());
    let own = storage.get(layout.start_offset()..).and_then(|rest| rest.get(..length));
    let own = own.ok_or_else(|| fault(message!("model-cut-short")))?;
    match *layout.dims() {
        _ if layout.is_contiguous() => {
            Tensor::from_raw_buffer(own, *dtype, layout.dims(), &Device::Cpu)
        }
        [rows, columns] if layout.is_fortran_contiguous() => {
            Tensor::from_raw_buffer(own, *dtype, &[columns, rows], &Device::Cpu)?.t()
        }
        _ => Err(fault(message!("model-weight-gaps"))),
    }
}
