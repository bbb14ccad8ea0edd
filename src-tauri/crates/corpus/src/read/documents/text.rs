//! A document's text as it is gathered. Text boxes and notes are stored in mid-sentence, and are
//! moved so as not to break the sentence.

use std::borrow::Cow;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Place {
    #[default]
    Body,
    /// Follows the paragraph that it is anchored in.
    TextBox,
    /// Follows the body.
    Note,
}

#[derive(Default)]
pub(super) struct Text {
    pub place: Place,
    parts: [String; 3],
}

impl Text {
    /// What has been written in the present place.
    pub fn here(&mut self) -> &mut String {
        &mut self.parts[self.place as usize]
    }

    pub fn len(&self) -> usize {
        self.parts.iter().map(String::len).sum()
    }

    pub fn push(&mut self, text: &str) {
        self.here().push_str(text);
    }

    pub fn push_raised(&mut self, text: &str) {
        let text = raised(self.here(), text);
        self.push(&text);
    }

    /// Takes back what was written here since its length was `mark`.
    pub fn take_from(&mut self, mark: usize) -> String {
        let here = self.here();
        here.split_off(here.floor_char_boundary(mark))
    }

    pub fn end_paragraph(&mut self) {
        self.push("\n");
        if self.place == Place::Body {
            let boxes = std::mem::take(&mut self.parts[Place::TextBox as usize]);
            self.push(&boxes);
        }
    }

    pub fn finish(self) -> String {
        let parts = self.parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty());
        Vec::from_iter(parts).join("\n")
    }
}

/// A superscript that follows a number stays raised, or 10³ would become 103.
pub(in crate::read) fn raised<'a>(before: &str, text: &'a str) -> Cow<'a, str> {
    const PLAIN: &str = "0123456789+-−–";
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻";
    if !before.ends_with(|c: char| c.is_ascii_digit() || RAISED.contains(c)) {
        return text.into();
    }
    let raise = |c| PLAIN.chars().zip(RAISED.chars()).find(|pair| pair.0 == c).map_or(c, |p| p.1);
    text.chars().map(raise).collect()
}
