//! Large matrices of vectors live in a file mapped into memory, so that the system can page them
//! out: a million documents take 3 GB.

use std::path::Path;

use memmap2::MmapMut;
use tagalong_learn::{Matrix, Storage};

use crate::{Error, keys};

const LARGEST_IN_MEMORY: usize = 32 << 20;

#[derive(Debug)]
struct Mapped(MmapMut);

impl AsRef<[f32]> for Mapped {
    fn as_ref(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }
}

impl AsMut<[f32]> for Mapped {
    fn as_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl Storage for Mapped {}

/// The file, if one is needed, is made in the cache that `folder` is or is in, and is gone when the
/// matrix is.
pub fn mapped_zeros(rows: usize, columns: usize, folder: Option<&Path>) -> Result<Matrix, Error> {
    let bytes = rows * columns * size_of::<f32>();
    let Some(folder) = folder.filter(|_| bytes > LARGEST_IN_MEMORY) else {
        return Ok(Matrix::zeros(rows, columns));
    };
    // Windows cannot remove a mapped file, so it stays out of the folders that Tagalong removes.
    let is_kept =
        |at: &&Path| !keys::is_ours(&at.file_name().unwrap_or_default().to_string_lossy());
    let folder = folder.ancestors().find(is_kept).unwrap_or(folder);
    let map = || {
        let file = tempfile::tempfile_in(folder)?;
        // With the space reserved, a full disk is an error here and not a crash on some later write.
        fs4::FileExt::allocate(&file, bytes as u64)?;
        // SAFETY: the file has no name, so nothing else can change or shorten it.
        #[expect(unsafe_code)]
        unsafe {
            memmap2::MmapOptions::new().len(bytes).map_mut(&file)
        }
    };
    let map = map().map_err(|error| Error::cache(folder, error))?;
    Ok(Matrix::new(rows, columns, Mapped(map)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_matrix_needs_its_folder_and_leaves_no_file_in_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut large = mapped_zeros(30_000, 384, Some(folder.path())).unwrap();
        large.row_mut(29_999)[383] = 1.5;
        assert_eq!(large.values().iter().sum::<f32>(), 1.5);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
        let network = crate::scratch_folder(&crate::scratch_folder(folder.path()));
        assert!(!network.exists() && mapped_zeros(30_000, 384, Some(&network)).is_ok());

        let missing = folder.path().join("missing");
        assert!(
            mapped_zeros(30_000, 384, Some(&missing)).is_err()
                && mapped_zeros(30, 384, Some(&missing)).is_ok()
        );
    }
}
