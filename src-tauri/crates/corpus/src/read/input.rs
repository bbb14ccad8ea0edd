//! A file that is about to be read.

use encoding_rs::UTF_8;

use super::decode::decode;
use crate::{Error, ReadOptions};

/// The bytes that are looked at to tell a format.
const HEAD: usize = 16_384;

#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    /// Its name, as messages give it.
    pub file: &'a str,
    pub bytes: &'a [u8],
    pub options: &'a ReadOptions,
}

impl Input<'_> {
    /// In lower case.
    pub fn extension(&self) -> String {
        super::extension(self.file.as_ref())
    }

    /// How it starts, good for its ASCII whatever the encoding.
    pub fn head(&self) -> String {
        UTF_8.decode(&self.bytes[..self.bytes.len().min(HEAD)]).0.into_owned()
    }

    pub fn text(&self) -> Result<String, Error> {
        decode(self.file, self.bytes, self.options.encoding.as_deref())
    }
}
