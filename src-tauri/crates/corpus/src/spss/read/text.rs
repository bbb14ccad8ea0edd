//! An SPSS file's strings, in the encoding that it declares.

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use super::records::Records;
use crate::Error;
use crate::read::Input;
use crate::spss::extension;

/// The shortest length at which any version of SPSS cuts a label off. A text this long may also
/// have been cut before its variable was widened.
const LEAST_CUT: usize = 60;

pub(super) struct Strings<'a> {
    file: &'a str,
    /// `None` if neither the file nor the person says, and it is then taken for UTF-8.
    encoding: Option<&'static Encoding>,
}

impl<'a> Strings<'a> {
    pub fn new(input: Input<'a>, records: &Records<'_>) -> Result<Self, Error> {
        let chosen = input.options.encoding.as_ref().map(|name| {
            Encoding::for_label(name.as_bytes())
                .ok_or_else(|| Error::UnknownEncoding { name: name.clone() })
        });
        let named = Encoding::for_label(unpadded(records.extension(extension::ENCODING).rest));
        let code_page = || {
            let mut info = records.extension(extension::INTEGER_INFO);
            info.take(28)?;
            codepage::to_encoding(info.int()?.try_into().ok()?)
        };
        let encoding = chosen.transpose()?.or(named).or_else(code_page);
        // Strings are padded with single bytes, so they are never UTF-16.
        Ok(Self { file: input.file, encoding: encoding.map(Encoding::output_encoding) })
    }

    pub fn label(&self, bytes: &[u8]) -> Result<String, Error> {
        self.text(bytes, LEAST_CUT)
    }

    /// One that fills its `room` may have been cut in its last character, which is left off.
    pub fn text(&self, bytes: &[u8], room: usize) -> Result<String, Error> {
        let (bytes, encoding) = (unpadded(bytes), self.encoding.unwrap_or(UTF_8));
        let is_whole = bytes.len() < room.min(LEAST_CUT) || self.encoding.is_none();
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let most = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(most.unwrap_or_default());
        match decoder.decode_to_string_without_replacement(bytes, &mut text, is_whole).0 {
            DecoderResult::InputEmpty => Ok(text.trim_end_matches(' ').into()),
            _ => Err(Error::Encoding { file: self.file.into(), encoding: encoding.name().into() }),
        }
    }
}

/// SPSS pads with spaces, and some other programs with zeros.
pub(super) fn unpadded(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|byte| !b" \0".contains(byte)).map_or(0, |last| last + 1)]
}
