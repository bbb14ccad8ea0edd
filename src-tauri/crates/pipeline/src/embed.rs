//! A model's own vectors for a table, as a NumPy file: no prompt and no scaling.

use std::path::Path;

use tagalong_corpus::{Row, write_npy};
use tagalong_study::Method;
use tagalong_study::export::protect;
use tagalong_study::import::Import;

use crate::catalogue::built_in;
use crate::features::encode;
use crate::{Encoding, Error, Machine, Monitor, Weights, spec};

/// Writes a row for each of the table's rows, and returns the shape.
pub fn embed(
    import: &Import<'_>,
    method: &Method,
    out: &Path,
    machine: &Machine,
    how: Encoding<'_>,
    monitor: &dyn Monitor,
) -> Result<[usize; 2], Error> {
    if built_in().any(|id| id == method.representation) {
        return Err(Error::NotASingleModel { name: method.representation.clone() });
    }
    protect(out, &import.paths())?;
    // The cells go in untrimmed, so that the vectors are those that any other program would get.
    let text =
        |row: Row<'_>| Vec::from_iter(import.text.columns.iter().map(|&c| &*row[c])).join("\n\n");
    let (texts, encoders) =
        (Vec::from_iter(import.table.rows().map(text)), spec::encoders(method)?);
    let encoded = encode(&encoders, &Weights::Pretrained(None), &texts, machine, how, monitor)?;
    let vectors = &encoded.vectors[0];
    let shape = [vectors.rows(), vectors.columns()];
    write_npy(out, shape, vectors.values().iter().copied())?;
    Ok(shape)
}
