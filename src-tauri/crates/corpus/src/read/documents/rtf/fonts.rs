//! RTF's font table, which says what the bytes of text in each font mean.

use std::collections::HashMap;

use crate::read::Input;
use crate::read::documents::symbol::SymbolFont;
use crate::{Error, FileKind};

#[derive(Default)]
struct Font {
    name: String,
    code_page: Option<i32>,
}

pub(super) struct Fonts {
    fonts: HashMap<i32, Font>,
    /// The one that the table is describing.
    defining: i32,
    default: i32,
    code_page: i32,
}

impl Default for Fonts {
    fn default() -> Self {
        Self { fonts: HashMap::new(), defining: 0, default: 0, code_page: 1252 }
    }
}

impl Fonts {
    /// Takes a control word of the file's header.
    pub fn set_default(&mut self, word: &str, number: i32) {
        match word {
            "deff" => self.default = number,
            "ansicpg" if number > 0 => self.code_page = number,
            "mac" => self.code_page = 10000,
            "pc" => self.code_page = 437,
            "pca" => self.code_page = 850,
            _ => {}
        }
    }

    /// Takes a control word of the font table.
    pub fn define(&mut self, word: &str, number: i32) {
        match word {
            "f" => {
                self.defining = number;
                self.fonts.insert(number, Font::default());
            }
            "fcharset" => self.last().code_page = code_page(number),
            "cpg" => self.last().code_page = Some(number),
            _ => {}
        }
    }

    pub fn add_to_name(&mut self, byte: u8) {
        self.last().name.extend(Some(char::from(byte)).filter(|&c| c != ';'));
    }

    fn last(&mut self) -> &mut Font {
        self.fonts.entry(self.defining).or_default()
    }

    fn get(&self, font: Option<i32>) -> Option<&Font> {
        self.fonts.get(&font.unwrap_or(self.default))
    }

    pub fn symbols(&self, font: Option<i32>) -> Option<SymbolFont> {
        SymbolFont::named(&self.get(font)?.name)
    }

    pub fn decode(
        &self,
        input: Input<'_>,
        font: Option<i32>,
        bytes: &[u8],
    ) -> Result<String, Error> {
        if bytes.is_ascii() || self.symbols(font).is_some() {
            return Ok(bytes.iter().copied().map(char::from).collect());
        }
        let page = self.get(font).and_then(|font| font.code_page).unwrap_or(self.code_page);
        match page.try_into().ok().and_then(codepage::to_encoding_no_replacement) {
            Some(encoding) => encoding
                .decode_without_bom_handling_and_without_replacement(bytes)
                .map(String::from)
                .ok_or_else(|| Error::damaged(input.file, FileKind::Rtf)),
            None => Input { bytes, ..input }.text(),
        }
    }
}

/// `None` for a character set that leaves it to the file's own code page.
fn code_page(charset: i32) -> Option<i32> {
    Some(match charset {
        0 | 2 => 1252,
        77 => 10000,
        89 => 10017,
        78 | 128 => 932,
        79 | 129 => 949,
        80 | 134 => 936,
        81 | 136 => 950,
        161 => 1253,
        162 => 1254,
        163 => 1258,
        177 => 1255,
        178 => 1256,
        186 => 1257,
        204 => 1251,
        222 => 874,
        238 => 1250,
        _ => return None,
    })
}
