//! Rewrites JSON as Python and JavaScript write it into JSON as the standard has it.
//!
//! The JSON5 libraries turn numbers into floats, which changes long ids, and refuse half an emoji.
//! Lines stay where they were, and whatever is not understood is left for the parser to report.

pub(super) struct Strict {
    pub text: String,
    /// How deeply its lists and objects are nested.
    pub depth: usize,
}

pub(super) fn strict(text: &str) -> Strict {
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    let (mut depth, mut deepest) = (0_usize, 0);
    while let Some(first) = rest.chars().next() {
        let (mut after, trivia) = (&rest[first.len_utf8()..], rest.len() - past_trivia(rest).len());
        match first {
            _ if trivia > 0 => {
                out.extend(
                    rest[..trivia].chars().map(|c| if "\n\r\t".contains(c) { c } else { ' ' }),
                );
                after = &rest[trivia..];
            }
            '"' | '\'' => after = string(after, first, &mut out),
            '[' | '{' | '(' => {
                (depth, deepest) = (depth + 1, deepest.max(depth + 1));
                out.push(if first == '(' { '[' } else { first });
            }
            ']' | '}' | ')' => {
                depth = depth.saturating_sub(1);
                out.push(if first == ')' { ']' } else { first });
            }
            ',' if depth == 0 || past_trivia(after).starts_with([']', '}', ')']) => out.push(' '),
            ';' if depth == 0 => out.push(' '),
            _ if is_in_word(first) => {
                let word;
                (word, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
                if depth == 0 && ["export", "module.exports"].contains(&word) {
                    break;
                }
                bare_word(word, past_trivia(after).starts_with(':'), &mut out);
            }
            _ => out.push(first),
        }
        rest = after;
    }
    Strict { text: out, depth: deepest }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "_$+-.".contains(c)
}

/// Past white space and comments, and the marks that joined files leave between them.
pub(super) fn past_trivia(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        text = match text.split_at_checked(2) {
            Some(("//", rest)) => &rest[rest.find('\n').unwrap_or(rest.len())..],
            Some(("/*", rest)) => rest.split_once("*/").map_or("", |(_, after)| after),
            _ => return text,
        };
    }
}

fn bare_word(word: &str, is_key: bool, out: &mut String) {
    match word {
        _ if is_key => out.extend(["\"", word, "\""]),
        "Infinity" | "-Infinity" | "inf" | "-inf" => out.extend(["\"", word, "\""]),
        "NaN" | "nan" | "None" | "undefined" => out.push_str("null"),
        "True" => out.push_str("true"),
        "False" => out.push_str("false"),
        _ => out.push_str(word),
    }
}

/// Copies a string from after its opening mark, and returns what follows it.
fn string<'a>(mut rest: &'a str, mark: char, out: &mut String) -> &'a str {
    out.push('"');
    while let Some(at) = rest.find([mark, '"', '\\', '\t', '\n']) {
        let (special, after) = (char::from(rest.as_bytes()[at]), &rest[at + 1..]);
        out.push_str(&rest[..at]);
        rest = after;
        match special {
            '\\' => rest = escape(after, out),
            '\t' => out.push_str("\\t"),
            '"' if mark != '"' => out.push_str("\\\""),
            // A line that ends first is the parser's to report.
            end => {
                out.push(if end == mark { '"' } else { end });
                return rest;
            }
        }
    }
    out.push_str(rest);
    ""
}

/// Copies an escape from after its backslash, and returns what follows it.
fn escape<'a>(text: &'a str, out: &mut String) -> &'a str {
    let hex = |at: usize, digits: usize| u32::from_str_radix(text.get(at..at + digits)?, 16).ok();
    let is_paired = || text.get(5..7) == Some("\\u") && matches!(hex(7, 4), Some(0xDC00..=0xDFFF));
    let (copy, length) = match text.chars().next() {
        Some('u') => match hex(1, 4) {
            Some(0xD800..=0xDBFF) if is_paired() => (format!("\\{}", &text[..11]), 11),
            Some(0xD800..=0xDFFF) => (char::REPLACEMENT_CHARACTER.into(), 5),
            _ => ("\\u".into(), 1),
        },
        Some('x') if let Some(code) = hex(1, 2) => (format!("\\u{code:04x}"), 3),
        Some('U') if let Some(c) = hex(1, 8).and_then(char::from_u32) => (c.into(), 9),
        Some('\'') => ("'".into(), 1),
        Some(c) => (format!("\\{c}"), c.len_utf8()),
        None => (String::new(), 0),
    };
    out.push_str(&copy);
    &text[length..]
}
