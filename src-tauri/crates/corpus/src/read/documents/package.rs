//! The zip archive that a Word or OpenDocument file is.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::read::{Input, markup};
use crate::{Error, FileKind, ReadOptions, limits};

/// Enough of a part to tell a format by.
const HEAD: u64 = 1_000_000;

pub(super) struct Package<'a> {
    file: &'a str,
    kind: FileKind,
    archive: ZipArchive<Cursor<&'a [u8]>>,
    pub unpacked: usize,
}

impl<'a> Package<'a> {
    pub fn open(Input { file, bytes, .. }: Input<'a>, kind: FileKind) -> Result<Self, Error> {
        let archive =
            ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::damaged(file, kind))?;
        Ok(Self { file, kind, archive, unpacked: 0 })
    }

    /// Names are the same in any case, and some Windows programs write them with backslashes.
    fn find(&self, name: &str) -> Option<usize> {
        self.archive.index_for_name(name).or_else(|| {
            let is_it = |found: &str| found.replace('\\', "/").eq_ignore_ascii_case(name);
            self.archive.file_names().position(|found| found.is_ok_and(|found| is_it(&found)))
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// How a part starts, or nothing if it cannot be read.
    pub fn head(&mut self, name: &str) -> String {
        let mut head = Vec::new();
        let part = self.find(name).and_then(|index| self.archive.by_index(index).ok());
        let read = part.and_then(|part| part.take(HEAD).read_to_end(&mut head).ok());
        read.map(|_| String::from_utf8_lossy(&head).into()).unwrap_or_default()
    }

    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        let damaged = || Error::damaged(self.file, self.kind);
        let index = self.find(name).ok_or_else(damaged)?;
        let part = self.archive.by_index(index).map_err(|_| damaged())?;
        limits::DOCUMENT.check(self.file, self.unpacked.saturating_add(part.size() as usize))?;
        // The stated size can lie.
        let mut part = part.take((limits::DOCUMENT.most - self.unpacked) as u64 + 1);
        let mut bytes = Vec::new();
        self.unpacked += part.read_to_end(&mut bytes).map_err(|_| damaged())?;
        limits::DOCUMENT.check(self.file, self.unpacked).map(|()| bytes)
    }

    pub fn xml(&mut self, name: &str) -> Result<String, Error> {
        let (file, options) = (self.file, &ReadOptions::default());
        markup::text(Input { file, bytes: &self.bytes(name)?, options })
            .map_err(|_| Error::damaged(file, self.kind))
    }
}
