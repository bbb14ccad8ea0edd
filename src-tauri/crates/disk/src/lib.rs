//! A file is written beside its destination, and takes its name only when it is whole and on the disk.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// Opened by us so that it has an ordinary file's permissions, not a temporary one's.
pub fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    tempfile::Builder::new()
        .prefix(".tagalong-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))
}

/// Waits until the file's contents are on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that asks for F_FULLFSYNC, which network shares refuse. SQLite falls back likewise.
    #[cfg(target_vendor = "apple")]
    let synced = synced.or_else(|_| Ok(rustix::fs::fsync(file)?));
    synced
}

/// Gives the file its name, in place of any file that has it.
pub fn replace(file: NamedTempFile, path: &Path) -> io::Result<()> {
    sync(file.as_file())?;
    // Closed first, since a network share may refuse to rename a file that is open.
    Ok(file.into_temp_path().persist(path)?)
}

/// Gives the file its name, unless another file has it.
pub fn name_anew(file: NamedTempFile, path: &Path) -> io::Result<()> {
    sync(file.as_file())?;
    match file.into_temp_path().persist_noclobber(path) {
        Err(refused) if refused.error.kind() != io::ErrorKind::AlreadyExists => {
            claim_then_replace(refused.path, path)
        }
        named => Ok(named?),
    }
}

/// For network shares and memory sticks, which have neither an exclusive rename nor hard links.
fn claim_then_replace(file: tempfile::TempPath, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    Ok(file.persist(path).inspect_err(|_| drop(fs::remove_file(path)))?)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_new_name_never_replaces_a_file_by_either_route() {
        let on_a_share: fn(NamedTempFile, &Path) -> io::Result<()> =
            |file, path| claim_then_replace(file.into_temp_path(), path);
        for route in [name_anew, on_a_share] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("a");
            let name = |text: &str| {
                let mut file = temporary_beside(&path).unwrap();
                file.write_all(text.as_bytes()).unwrap();
                route(file, &path).map_err(|error| error.kind())
            };
            assert_eq!(
                (name("first"), name("second")),
                (Ok(()), Err(io::ErrorKind::AlreadyExists))
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), "first");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}
