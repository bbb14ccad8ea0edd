//! Runs the readers of binary formats, which meet broken files that their authors never saw.

use std::io::Cursor;
use std::sync::mpsc;
use std::time::Duration;

use crate::Error;
use crate::limits::Limit;
use crate::panics::caught;

/// A panic, or taking longer than `patience`, is the file's fault and is reported as that.
pub(super) fn apart<T: Send + 'static>(
    file: &str,
    patience: Duration,
    read: impl FnOnce(&str) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let ((sender, result), name) = (mpsc::channel(), file.to_owned());
    let thread = std::thread::Builder::new().stack_size(64 << 20);
    let started = thread.spawn(move || caught(|| sender.send(read(&name))).map(drop));
    started.map_err(|error| Error::unreadable(file, error))?;
    result.recv_timeout(patience).unwrap_or_else(|failure| match failure {
        mpsc::RecvTimeoutError::Timeout => Err(Error::FileTakesTooLong { file: file.into() }),
        mpsc::RecvTimeoutError::Disconnected => Err(Error::broken(file)),
    })
}

/// An archive's stated sizes can lie, so it is unpacked, to nowhere, as far as the limit.
pub(super) fn check_unpacked(file: &str, bytes: &[u8], limit: Limit) -> Result<(), Error> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
    let mut total = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| Error::broken(file))?;
        limit.check(file, (entry.size() as usize).saturating_add(total))?;
        let mut part = std::io::Read::take(entry, (limit.most - total) as u64 + 1);
        total += std::io::copy(&mut part, &mut std::io::sink()).map_err(|_| Error::broken(file))?
            as usize;
        limit.check(file, total)?;
    }
    Ok(())
}

pub(super) fn archive_has(bytes: &[u8], entry: &str) -> bool {
    zip::ZipArchive::new(Cursor::new(bytes)).is_ok_and(|mut archive| archive.by_name(entry).is_ok())
}
