//! Trained weights, laid over a checkpoint's published ones of the same names.

use std::collections::HashMap;

use candle_core::{DType, Result, Tensor};

use super::layout::WORDS;

/// Adam never moves a word that the training set lacks, so only the others' rows of the table
/// are trained. This tensor has their ids.
pub(crate) const ROWS: &str = "tagalong.rows";

/// What a checkpoint that was saved with a task head puts before the encoder's names.
pub(crate) fn root(tensors: &HashMap<String, Tensor>) -> String {
    tensors.keys().find_map(|name| name.strip_suffix(WORDS)).unwrap_or_default().into()
}

/// Puts trained weights in place of the `published` ones.
pub(super) fn lay_over(
    published: &mut HashMap<String, Tensor>,
    mut tuned: HashMap<String, Tensor>,
) -> Result<()> {
    let words = root(published) + WORDS;
    if let (Some(rows), Some(table), Some(own)) =
        (tuned.remove(ROWS), published.get(&words), tuned.get_mut(&words))
    {
        let rows = rows.unsqueeze(1)?.broadcast_as(own.shape())?.contiguous()?;
        *own = table.to_dtype(DType::F32)?.scatter(&rows, own, 0)?;
    }
    published.extend(tuned);
    Ok(())
}
