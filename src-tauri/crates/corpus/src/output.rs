//! A file that appears under its name whole, or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Dropping it unfinished removes the temporary file and leaves the destination as it was.
pub struct Output {
    destination: PathBuf,
    file: BufWriter<NamedTempFile>,
}

impl Output {
    pub fn create(destination: &Path) -> io::Result<Self> {
        let file = tagalong_disk::temporary_beside(destination)?;
        Ok(Self { destination: destination.into(), file: BufWriter::new(file) })
    }

    /// A nameless file on the same disk. The system's temporary folder may be small, or in memory.
    pub(crate) fn scratch(&self) -> io::Result<std::fs::File> {
        tempfile::tempfile_in(self.file.get_ref().path().with_file_name("."))
    }

    pub fn finish(self) -> io::Result<()> {
        tagalong_disk::replace(self.file.into_inner()?, &self.destination)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl io::Seek for Output {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
