//! Whether a model's file is the one that was published.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::Deserialize;
use sha1::Sha1;
use sha2::{Digest, Sha256};

/// What the Hub says of a file.
pub(super) struct Published {
    pub size: u64,
    /// The SHA-256 of a large file, or Git's hash of a small one. A mirror may give neither.
    pub etag: String,
}

impl Published {
    /// Reads the file from its start.
    pub fn matches(&self, mut file: &File) -> io::Result<bool> {
        if file.metadata()?.len() != self.size {
            return Ok(false);
        }
        file.rewind()?;
        let found = match self.etag.len() {
            _ if !self.etag.chars().all(|c| c.is_ascii_hexdigit()) => return Ok(true),
            64 => sha256(file)?,
            40 => digest(Sha1::new_with_prefix(format!("blob {}\0", self.size)), file)?,
            _ => return Ok(true),
        };
        Ok(found.eq_ignore_ascii_case(&self.etag))
    }
}

pub(super) fn sha256(file: &File) -> io::Result<String> {
    digest(Sha256::new(), file)
}

fn digest(mut hasher: impl Digest, file: &File) -> io::Result<String> {
    let mut reader = BufReader::with_capacity(1 << 20, file);
    while let bytes @ [_, ..] = reader.fill_buf()? {
        hasher.update(bytes);
        let read = bytes.len();
        reader.consume(read);
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Tells a web page or half a file from the real one, without reading it through.
pub(super) fn looks_whole(path: &Path) -> bool {
    let extension = path.extension().and_then(|extension| extension.to_str());
    File::open(path).and_then(|file| has_form(&file, extension)).unwrap_or(false)
}

pub(super) fn has_form(mut file: &File, extension: Option<&str>) -> io::Result<bool> {
    let length = file.metadata()?.len();
    let mut bytes = |from: u64, most: u64| {
        let mut found = Vec::new();
        file.seek(SeekFrom::Start(from))?;
        file.take(most).read_to_end(&mut found).map(|_| found)
    };
    let start = bytes(0, 64)?;
    Ok(match (extension, start.first_chunk()) {
        (Some("json"), _) => {
            start.trim_ascii().starts_with(b"{")
                && bytes(length.saturating_sub(64), 64)?.trim_ascii().ends_with(b"}")
        }
        (Some("safetensors"), Some(&size)) => {
            let size = u64::from_le_bytes(size);
            size < length && weights_end(&bytes(8, size)?) == length.checked_sub(8 + size)
        }
        // Word vectors, and most of PyTorch's weights.
        (_, Some(_)) if start.starts_with(b"PK\x03\x04") => zip::ZipArchive::new(file).is_ok(),
        (_, Some(_)) => !start.trim_ascii().starts_with(b"<"),
        (_, None) => false,
    })
}

/// How many bytes a safetensors header says come after it.
fn weights_end(header: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Entry {
        #[serde(default)]
        data_offsets: [u64; 2],
    }
    let entries: HashMap<String, Entry> = serde_json::from_slice(header).ok()?;
    entries.values().map(|entry| entry.data_offsets[1]).max()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn file(bytes: &[u8]) -> File {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes).unwrap();
        file
    }

    #[test]
    fn the_hashes_are_those_of_git_and_of_sha256sum() {
        for etag in [
            "f2ba8f84ab5c1bce84a7b441cb1959cfc7093b7f",
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
        ] {
            let published = Published { size: 3, etag: etag.into() };
            let found =
                [&b"abc"[..], b"abd", b"abcd"].map(|b| published.matches(&file(b)).unwrap());
            assert_eq!(found, [true, false, false]);
        }
    }

    #[test]
    fn a_page_or_a_part_is_told_from_the_whole() {
        let path = format!("{}/../../../tests/fixtures/tiny-bert", env!("CARGO_MANIFEST_DIR"));
        let read = |name| (name, std::fs::read(Path::new(&path).join(name)).unwrap());
        let files = ["config.json", "tokenizer.json", "model.safetensors"].map(read);
        let mut archive = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
        archive.start_file("data.pkl", zip::write::SimpleFileOptions::default()).unwrap();
        let zipped = ("pytorch_model.bin", archive.finish().unwrap().into_inner());
        for (name, whole) in files.into_iter().chain([zipped]) {
            let kinds = [&whole[..], &whole[..whole.len() / 2], b"<html>Sign in</html>", b""];
            let found = kinds.map(|b| has_form(&file(b), name.split('.').nth(1)).unwrap());
            assert_eq!(found, [true, false, false, false], "{name}");
        }
    }
}
