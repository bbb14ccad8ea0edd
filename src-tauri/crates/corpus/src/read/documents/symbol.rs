//! Fonts that draw other characters than their codes stand for. In Symbol, `m` is μ.

/// Adobe's Symbol encoding, from 0x20 to 0x7E and from 0xA1 to 0xF2.
const SYMBOL_LOW: &str = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str =
    "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫";

/// Word keeps a symbol font's characters in this page of the private use area.
const PRIVATE: u32 = 0xF000;

#[derive(Clone, Copy)]
pub(super) enum SymbolFont {
    Symbol,
    Wingdings,
    Wingdings2,
}

impl SymbolFont {
    pub fn named(name: &str) -> Option<Self> {
        match name.trim() {
            "Symbol" => Some(Self::Symbol),
            "Wingdings" => Some(Self::Wingdings),
            "Wingdings 2" => Some(Self::Wingdings2),
            _ => None,
        }
    }

    /// Of the pictures, only those that people write with are known. The rest become bullets.
    fn drawn(self, code: u8) -> Option<char> {
        Some(match (self, code) {
            (_, ..=b' ') => code.into(),
            (Self::Symbol, ..0xA1) => SYMBOL_LOW.chars().nth(usize::from(code - b' '))?,
            (Self::Symbol, _) => SYMBOL_HIGH.chars().nth(usize::from(code - 0xA1))?,
            (Self::Wingdings, 0x43) => '👍',
            (Self::Wingdings, 0x44) => '👎',
            (Self::Wingdings, 0x4A) => '☺',
            (Self::Wingdings, 0x4B) => '😐',
            (Self::Wingdings, 0x4C) => '☹',
            (Self::Wingdings, 0xDF | 0xE7) => '←',
            (Self::Wingdings, 0xE0 | 0xE8) => '→',
            (Self::Wingdings, 0xE1 | 0xE9) => '↑',
            (Self::Wingdings, 0xE2 | 0xEA) => '↓',
            (Self::Wingdings, 0x6F..=0x72 | 0xA8) | (Self::Wingdings2, 0xA3) => '☐',
            (Self::Wingdings, 0xFB) | (Self::Wingdings2, 0x4F) => '✗',
            (Self::Wingdings, 0xFC) | (Self::Wingdings2, 0x50) => '✓',
            (Self::Wingdings, 0x78 | 0xFD) | (Self::Wingdings2, 0x51 | 0x53 | 0x54) => '☒',
            (Self::Wingdings, 0xFE) | (Self::Wingdings2, 0x52) => '☑',
            _ => '•',
        })
    }
}

/// What a reader sees of `text` in this font, which is `None` for an ordinary one.
pub(super) fn shown(font: Option<SymbolFont>, text: &str) -> String {
    let drawn = |c: char| {
        let code = u32::from(c).checked_sub(PRIVATE).unwrap_or(c.into());
        font?.drawn(code.try_into().ok()?)
    };
    text.chars().map(|c| drawn(c).unwrap_or(c)).collect()
}
