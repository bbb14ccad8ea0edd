//! BibTeX's lists of names, which have `and` between them, and braces to keep words together.

use super::latex::plain;
use crate::references::names;

pub(super) fn list(latex: &str) -> Vec<String> {
    let mut depth = 0;
    let is_between = move |c: char| {
        depth += i64::from(c == '{') - i64::from(c == '}');
        depth == 0 && c.is_whitespace()
    };
    let words = Vec::from_iter(latex.split(is_between).filter(|word| !word.is_empty()));
    let all = words.split(|word| word.eq_ignore_ascii_case("and"));
    all.filter(|words| *words != ["others"]).map(name).collect()
}

fn name(words: &[&str]) -> String {
    let is_braced = |word: &str| word.starts_with('{') && word.ends_with('}');
    let whole = plain(&words.join(" "));
    let parts = Vec::from_iter(whole.split(", "));
    let part = |key| parts.iter().find_map(|part| part.strip_prefix(key));
    match (words, &parts[..], part("family=").zip(part("given="))) {
        (.., Some((last, first))) => match part("prefix=") {
            Some(particle) => format!("{particle} {last}, {first}"),
            None => format!("{last}, {first}"),
        },
        ([only], ..) if is_braced(only) => names::group(&whole),
        (_, [last, suffix, first], _) if names::is_suffix(suffix) => {
            format!("{last}, {first}, {suffix}")
        }
        ([first @ .., last], [_], _) if is_braced(last) => {
            plain(&format!("{last}, {}", first.join(" ")))
        }
        _ => names::person(&whole),
    }
}
