//! LaTeX as plain text. Databases leave `%`, `&`, `$`, `~` and `_` unescaped, so those stay unless
//! they are clearly markup.

use unicode_normalization::UnicodeNormalization;

use super::symbols;

const LIGATURES: [(&str, char); 4] = [("---", '—'), ("--", '–'), ("``", '“'), ("''", '”')];

#[derive(Default)]
struct Plain {
    text: String,
    /// The combining mark for the next letter.
    accent: Option<char>,
    /// What each open brace leaves when it closes.
    groups: Vec<&'static str>,
    in_math: bool,
}

pub(super) fn plain(latex: &str) -> String {
    let (mut plain, mut rest) = (Plain::default(), latex);
    while let Some(c) = rest.chars().next() {
        let ligature = LIGATURES.iter().find(|(typed, _)| rest.starts_with(typed));
        let (typed, c) = ligature.map_or((c.len_utf8(), c), |(typed, c)| (typed.len(), *c));
        rest = &rest[typed..];
        match c {
            '\\' => rest = plain.command(rest),
            '{' => plain.groups.push(""),
            '}' => plain.close(),
            '$' if plain.in_math || opens_math(rest) => plain.in_math = !plain.in_math,
            '~' if is_tie(&latex[..latex.len() - rest.len() - 1]) => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Vec::from_iter(plain.text.split_whitespace()).join(" ").nfc().collect()
}

/// A link or a path, without the escapes and braces around its special characters.
pub(super) fn unescaped(text: &str) -> String {
    let text = text.trim_start_matches("\\url").trim_matches(['{', '}']);
    "_%&#~".chars().fold(text.into(), |text: String, c| {
        let (escaped, own) = (format!("\\{c}"), &c.to_string());
        text.replace(&escaped, own).replace(&format!("{{{c}}}"), own)
    })
}

/// `Fig.~3` has a space, but `(~3 mm)` and `3~5` have a tilde.
fn is_tie(before: &str) -> bool {
    before.ends_with(|c: char| c.is_alphabetic() || ".,}".contains(c))
}

/// Pandoc's rule, by which `$5 to $10` is no formula, unless there is a command in it.
fn opens_math(rest: &str) -> bool {
    rest.split_once('$').is_some_and(|(inside, after)| {
        let has_command = inside.split('\\').skip(1).any(|it| it.starts_with(char::is_alphabetic));
        let is_tight = inside.trim() == inside && !after.starts_with(|c: char| c.is_ascii_digit());
        let is_price = inside.starts_with(|c: char| c.is_ascii_digit()) && inside.contains(' ');
        !inside.ends_with('\\')
            && if is_price { has_command && is_tight } else { has_command || is_tight }
    })
}

impl Plain {
    fn push(&mut self, c: char) {
        match self.accent.take() {
            Some(mark) => self.text.extend([if c == 'ı' { 'i' } else { c }, mark]),
            None => self.text.push(c),
        }
    }

    /// An accent on nothing, as in `\~{}`, is the mark itself.
    fn close(&mut self) {
        match self.accent.take() {
            Some('\u{302}') => self.text.push('^'),
            Some('\u{303}') => self.text.push('~'),
            _ => {}
        }
        self.text.extend(self.groups.pop());
    }

    /// Takes the command that follows a backslash, and returns what is left.
    fn command<'a>(&mut self, text: &'a str) -> &'a str {
        let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
        let (name, rest) = text.split_at(letters.max(text.ceil_char_boundary(1.min(text.len()))));
        if let Some(mark) = symbols::accent(name) {
            self.accent = Some(mark);
            return rest.trim_start();
        } else if let Some(letter) = symbols::letter(name) {
            self.push(letter);
            return rest.trim_start();
        } else if let Some(symbol) = symbols::symbol(name) {
            self.push(symbol);
            return rest;
        }
        match (name, rest.strip_prefix('{')) {
            ("\\" | "," | ";" | ":" | "par" | "newline" | "quad", _) => self.push(' '),
            ("-" | "/" | "!" | "(" | ")" | "@" | "left" | "right", _) => {}
            (
                "em" | "it" | "bf" | "rm" | "sc" | "tt" | "sl" | "itshape" | "bfseries" | "relax",
                _,
            ) => {
                return rest.trim_start();
            }
            _ if letters == 0 => self.text.push_str(name),
            // A command that is not known is taken for a style, but digits must not run together.
            (_, Some(argument)) if !argument.starts_with('}') => {
                let (before, after) = match name {
                    "textsuperscript" if !argument.starts_with(char::is_alphabetic) => ("^", ""),
                    "frac" | "tfrac" | "dfrac" | "nicefrac" => (" ", "/"),
                    "href" => ("", " "),
                    _ => ("", ""),
                };
                self.text.push_str(before);
                self.groups.push(after);
                return argument;
            }
            (_, Some(_)) => self.text.push_str(name),
            ("TeX" | "LaTeX" | "BibTeX" | "log" | "ln" | "min" | "max", _) => {
                self.text.push_str(name)
            }
            _ => self.text.extend(["\\", name]),
        }
        rest
    }
}
