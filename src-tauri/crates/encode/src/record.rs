//! A file of arrays, one after another, that ends in a checksum. It is read back in the order in
//! which it was written, by the machine that wrote it.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use bytemuck::Pod;
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::Xxh3;

/// Small enough to be hashed while it is still in the processor's cache.
const PIECE: usize = 1 << 18;

pub(crate) struct Writer {
    file: BufWriter<NamedTempFile>,
    hasher: Xxh3,
}

impl Writer {
    pub fn beside(path: &Path) -> io::Result<Self> {
        let file = BufWriter::with_capacity(PIECE, tagalong_disk::temporary_beside(path)?);
        Ok(Self { file, hasher: Xxh3::new() })
    }

    pub fn array<T: Pod>(&mut self, values: &[T]) -> io::Result<()> {
        self.exactly(&[values.len() as u64])?;
        self.exactly(values)
    }

    /// For values whose number the reader knows.
    pub fn exactly<T: Pod>(&mut self, values: &[T]) -> io::Result<()> {
        bytemuck::cast_slice(values).chunks(PIECE).try_for_each(|piece| {
            self.hasher.update(piece);
            self.file.write_all(piece)
        })
    }

    /// It does not wait for the disk, since the checksum shows up what a power cut leaves.
    pub fn finish(mut self, path: &Path) -> io::Result<()> {
        self.exactly(&[self.hasher.digest()])?;
        Ok(self.file.into_inner()?.into_temp_path().persist(path)?)
    }
}

pub(crate) struct Reader {
    file: BufReader<File>,
    length: u64,
    hasher: Xxh3,
}

impl Reader {
    pub fn open(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        let length = file.metadata().ok()?.len();
        Some(Self { file: BufReader::with_capacity(PIECE, file), length, hasher: Xxh3::new() })
    }

    pub fn array<T: Pod>(&mut self) -> Option<Vec<T>> {
        let count =
            self.one::<u64>().filter(|&count| count <= self.length / size_of::<T>() as u64)?;
        let mut values = vec![T::zeroed(); count as usize];
        self.fill(&mut values).map(|()| values)
    }

    pub fn one<T: Pod>(&mut self) -> Option<T> {
        let mut value = [T::zeroed()];
        self.fill(&mut value).map(|()| value[0])
    }

    pub fn fill<T: Pod>(&mut self, values: &mut [T]) -> Option<()> {
        bytemuck::cast_slice_mut(values).chunks_mut(PIECE).try_for_each(|piece| {
            self.file.read_exact(piece).ok().map(|()| self.hasher.update(piece))
        })
    }

    /// Whether all that was read is as it was written.
    pub fn is_sound(&mut self) -> bool {
        Some(self.hasher.digest()) == self.one()
    }
}
