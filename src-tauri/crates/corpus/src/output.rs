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
        let folder = destination.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Opened by us so that it has an ordinary file's permissions, not a temporary one's.
        let file = tempfile::Builder::new()
            .prefix(".tagalong-")
            .make_in(folder.unwrap_or(Path::new(".")), |path| std::fs::File::create_new(path))?;
        Ok(Self { destination: destination.into(), file: BufWriter::new(file) })
    }

    /// A nameless file on the same disk. The system's temporary folder may be small, or in memory.
    pub(crate) fn scratch(&self) -> io::Result<std::fs::File> {
        tempfile::tempfile_in(self.file.get_ref().path().with_file_name("."))
    }

    pub fn finish(self) -> io::Result<()> {
        let file = self.file.into_inner()?;
        file.as_file().sync_all()?;
        file.persist(&self.destination)?;
        Ok(())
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
