//! Looking into zip archives.

use std::collections::HashSet;
use std::io::Cursor;

use zip::result::ZipResult;
use zip::{ZipArchive, ZipWriter};

use crate::Error;
use crate::limits::Limit;

/// An archive's stated sizes can lie, so it is unpacked, to nowhere, as far as the limit.
pub(super) fn check_unpacked(file: &str, bytes: &[u8], limit: Limit) -> Result<(), Error> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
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
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|archive| {
        archive.file_names().flatten().any(|name| tidy(&name).eq_ignore_ascii_case(entry))
    })
}

/// The same files, still compressed, under headers that are written afresh.
///
/// An archive describes each file twice, beside it and in a directory at the end, and real ones
/// disagree on times, flags and sizes. Office goes by the directory, where calamine refuses.
pub(super) fn repacked(bytes: &[u8]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let (mut copy, mut names) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = tidy(&entry.name()?);
        if !entry.is_dir() && names.insert(name.to_ascii_lowercase()) {
            copy.raw_copy_file_rename(entry, name)?;
        }
    }
    Ok(copy.finish()?.into_inner())
}

fn tidy(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").trim_start_matches('/').into()
}
