//! One RTF document as a reader sees it, with every tracked change accepted.

use std::mem::take;

use super::fonts::Fonts;
use super::tokens::{Token, Tokens};
use super::words::{self, Destination};
use crate::read::Input;
use crate::read::documents::text::{Place, Text};
use crate::read::documents::{equation, field, symbol};
use crate::{Error, FileKind, limits};

/// What a group inherits, and what returns at its end.
#[derive(Clone, Copy, Default)]
struct Group {
    destination: Destination,
    place: Place,
    format: Format,
    /// How many characters follow each `\u` for programs that do not know it.
    stand_ins: Option<i32>,
}

#[derive(Clone, Copy, Default)]
struct Format {
    font: Option<i32>,
    hidden: bool,
    deleted: bool,
    raised: bool,
}

/// What is to be done when a group closes.
enum Closing {
    Paragraph,
    Field { length_before: usize },
    Equation(equation::Part),
}

pub(super) struct Reader<'a> {
    input: Input<'a>,
    text: Text,
    fonts: Fonts,
    group: Group,
    outer: Vec<(Group, Option<Closing>)>,
    /// Text waits here for the rest of a double-byte character.
    bytes: Vec<u8>,
    high_surrogate: Option<u16>,
    stand_ins_left: i32,
    code: String,
}

impl<'a> Reader<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let (text, fonts, group, outer, bytes, code) = Default::default();
        Self {
            input,
            text,
            fonts,
            group,
            outer,
            bytes,
            high_surrogate: None,
            stand_ins_left: 0,
            code,
        }
    }

    pub fn read(mut self, tokens: &mut Tokens<'_>) -> Result<String, Error> {
        let (file, mut after_star) = (self.input.file, false);
        for token in tokens {
            if !self.bytes.is_empty() && !matches!(token, Token::Byte(_)) {
                let bytes = take(&mut self.bytes);
                self.write(&self.fonts.decode(self.input, self.group.format.font, &bytes)?);
                limits::CELL.check(file, self.text.len())?;
            }
            let starred =
                std::mem::replace(&mut after_star, matches!(token, Token::Control("*", _)));
            match (token, self.group.destination) {
                (Token::Open, _) => {
                    self.outer.push((self.group, None));
                    self.stand_ins_left = 0;
                    limits::DEPTH.check(file, self.outer.len())?;
                }
                (Token::Close, _) if self.outer.len() == 1 => return Ok(self.text.finish()),
                (Token::Close, _) => self.close(),
                (_, Destination::Nowhere) => {}
                _ if self.stand_ins_left > 0 => self.stand_ins_left -= 1,
                (Token::Control(word, _), _) if starred && !words::may_hold_text(word) => {
                    self.group.destination = Destination::Nowhere;
                }
                (Token::Control(word, number), Destination::FontTable) => {
                    self.fonts.define(word, number.unwrap_or(0));
                }
                (Token::Byte(byte), Destination::FontTable) => self.fonts.add_to_name(byte),
                (Token::Control(word, number), _) => self.control(word, number.unwrap_or(1)),
                (Token::Byte(byte), _) => self.bytes.push(byte),
            }
        }
        Err(Error::damaged(file, FileKind::Rtf))
    }

    fn control(&mut self, word: &str, number: i32) {
        let is_showing = self.is_showing();
        let Group { format, destination, .. } = &mut self.group;
        match word {
            "par" | "cell" | "nestcell" | "sect" if is_showing => self.text.end_paragraph(),
            "u" => self.unicode(number as u16),
            "uc" => self.group.stand_ins = Some(number),
            "f" => format.font = Some(number),
            "plain" => *format = Format::default(),
            "v" => format.hidden = number != 0,
            "deleted" | "mvfrom" => format.deleted = number != 0,
            "super" | "sub" | "nosupersub" => format.raised = word == "super",
            "ud" if *destination == Destination::StandIn => *destination = Destination::Text,
            "footnote" => self.set_aside(Place::Note),
            "shptxt" => self.set_aside(Place::TextBox),
            "field" => self.on_close(Closing::Field { length_before: self.text.len() }),
            _ => self.other_control(word, number),
        }
    }

    fn other_control(&mut self, word: &str, number: i32) {
        let math = word.strip_prefix('m');
        if let Some(destination) = words::destination(word) {
            self.group.destination = destination;
        } else if let Some(character) = words::character(word) {
            self.show(character);
        } else if let Some(part) = math.and_then(|name| equation::Part::start(name, &mut self.text))
        {
            self.on_close(Closing::Equation(part));
        } else {
            self.fonts.set_default(word, number);
        }
    }

    fn set_aside(&mut self, place: Place) {
        if self.is_showing() {
            (self.group.place, self.text.place) = (place, place);
            self.group.format = Format::default();
            self.on_close(Closing::Paragraph);
        } else {
            self.group.destination = Destination::Nowhere;
        }
    }

    fn on_close(&mut self, closing: Closing) {
        if let Some((_, pending)) = self.outer.last_mut() {
            *pending = Some(closing);
        }
    }

    fn close(&mut self) {
        let (outer, closing) = self.outer.pop().unwrap_or_default();
        match closing {
            Some(Closing::Paragraph) if !self.text.here().ends_with('\n') => self.text.push("\n"),
            Some(Closing::Field { length_before }) => {
                let drawn = field::drawn(&take(&mut self.code));
                self.show(&drawn.filter(|_| self.text.len() == length_before).unwrap_or_default());
            }
            Some(Closing::Equation(part)) => part.end(&mut self.text),
            _ => {}
        }
        (self.group, self.text.place, self.stand_ins_left) = (outer, outer.place, 0);
    }

    fn unicode(&mut self, unit: u16) {
        self.stand_ins_left = self.group.stand_ins.unwrap_or(1);
        let high = self.high_surrogate.take();
        match unit {
            0xD800..0xDC00 => self.high_surrogate = Some(unit),
            // TextEdit's line break.
            0x2028 => self.show("\n"),
            _ => self
                .write(&String::from_utf16_lossy(&Vec::from_iter(high.into_iter().chain([unit])))),
        }
    }

    fn is_showing(&self) -> bool {
        let Group { destination, format, .. } = self.group;
        destination == Destination::Text && !format.hidden && !format.deleted
    }

    fn write(&mut self, text: &str) {
        self.show(&symbol::shown(self.fonts.symbols(self.group.format.font), text));
    }

    fn show(&mut self, text: &str) {
        match self.group.destination {
            Destination::FieldCode => self.code.push_str(text),
            _ if !self.is_showing() => {}
            _ if self.group.format.raised => self.text.push_raised(text),
            _ => self.text.push(text),
        }
    }
}
