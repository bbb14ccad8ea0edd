//! The fields that Word draws from their code, and stores no result for.

use super::symbol::{self, SymbolFont};

pub(super) fn drawn(code: &str) -> Option<String> {
    let (name, rest) = code.trim().split_once(' ')?;
    match name {
        // SYMBOL 179 \f "Symbol"
        "SYMBOL" => {
            let character = char::from_u32(rest.split_whitespace().next()?.parse().ok()?)?;
            let font = rest.split('"').nth(1).and_then(SymbolFont::named);
            Some(symbol::shown(font, &character.to_string()))
        }
        // Ruby is EQ \o\ad(\s\up 9(reading),base), and a fraction is EQ \f(1,2).
        "EQ" => {
            let (first, second) = rest.strip_suffix(')')?.rsplit_once([',', ';'])?;
            let (switches, first) = first.rsplit_once('(')?;
            match first.strip_suffix(')') {
                Some(reading) => Some(format!("{second}({reading})")),
                None => switches.eq_ignore_ascii_case("\\f").then(|| format!("{first}/{second}")),
            }
        }
        // MACROBUTTON name The words that are shown
        "MACROBUTTON" => Some(rest.trim_start().split_once(' ')?.1.into()),
        _ => None,
    }
}
