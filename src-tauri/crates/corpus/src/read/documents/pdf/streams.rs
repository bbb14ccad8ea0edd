//! Unpacks a PDF's streams within the limit. lopdf would unpack any amount, and keep quiet about damage.

use std::io::{ErrorKind, Read};

use flate2::read::ZlibDecoder;
use pdf_extract::{Document, Object, Stream};
use weezl::{BitOrder, LzwStatus};

use super::damaged;
use crate::{Error, limits};

/// Counts the bytes that have been unpacked.
pub(super) struct Unpacker<'a> {
    file: &'a str,
    total: usize,
}

/// Pictures and attached files are never unpacked, so they do not count.
pub(super) fn check_unpacked(file: &str, document: &Document) -> Result<(), Error> {
    let mut unpacker = Unpacker::new(file);
    for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
        let is_used = !has_subtype(stream, b"Image") && !stream.dict.has_type(b"EmbeddedFile");
        // Damage matters only in a stream that turns out to be needed.
        if is_used && let Err(error @ Error::FileTooLarge { .. }) = unpacker.unpack(stream) {
            return Err(error);
        }
    }
    Ok(())
}

pub(super) fn has_subtype(stream: &Stream, subtype: &[u8]) -> bool {
    stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|found| found == subtype)
}

impl<'a> Unpacker<'a> {
    pub fn new(file: &'a str) -> Self {
        Self { file, total: 0 }
    }

    pub fn count(&mut self, bytes: usize) -> Result<(), Error> {
        self.total += bytes;
        limits::DOCUMENT.check(self.file, self.total)
    }

    pub fn unpack(&mut self, stream: &Stream) -> Result<Vec<u8>, Error> {
        let mut step = stream.clone();
        for filter in stream.filters().unwrap_or_default() {
            let most = limits::DOCUMENT.most - self.total;
            let size = match filter {
                b"FlateDecode" => inflated_size(&step.content, most),
                b"LZWDecode" => Some(lzw_size(&step.content, most)),
                _ => Some(0),
            };
            limits::DOCUMENT
                .check(self.file, self.total + size.ok_or_else(|| damaged(self.file))?)?;
            step.dict.set("Filter", Object::Name(filter.into()));
            step.content = step.decompressed_content().map_err(|_| damaged(self.file))?;
        }
        self.count(step.content.len()).map(|()| step.content)
    }
}

/// Stops just past `most`. Some writers leave off the checksum at the end, which is no damage.
fn inflated_size(packed: &[u8], most: usize) -> Option<usize> {
    let mut decoder = ZlibDecoder::new(packed);
    match std::io::copy(&mut decoder.by_ref().take(most as u64 + 1), &mut std::io::sink()) {
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => None,
        _ => Some(decoder.total_out() as usize),
    }
}

fn lzw_size(mut packed: &[u8], most: usize) -> usize {
    let mut decoder = weezl::decode::Decoder::with_tiff_size_switch(BitOrder::Msb, 8);
    let (mut size, mut scratch) = (0, [0; 8192]);
    loop {
        let step = decoder.decode_bytes(packed, &mut scratch);
        (packed, size) = (&packed[step.consumed_in..], size + step.consumed_out);
        if size > most || !matches!(step.status, Ok(LzwStatus::Ok)) {
            return size;
        }
    }
}
