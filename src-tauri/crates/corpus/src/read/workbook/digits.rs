//! Number formats that make an identifier of a number, such as `00000` for a postcode and
//! `(###) ###-####` for a telephone. ECMA-376 part 1, 18.8.31 has their grammar.

use crate::Kind;

#[derive(PartialEq)]
enum Symbol {
    /// `0`, which pads.
    Zero,
    /// `#`, which does not.
    Digit,
    Literal(char),
}

/// `None` if the format is for a quantity.
pub(super) fn identifier(number: f64, format: &str) -> Option<(String, Kind)> {
    if number.fract() != 0.0 || !format.contains(['0', '#']) {
        return None;
    }
    let symbols = symbols(format.split(';').find(|section| applies(section, number))?)?;
    let is_place = |symbol: &Symbol| !matches!(symbol, Symbol::Literal(_));
    let (first, last) = (symbols.iter().position(is_place)?, symbols.iter().rposition(is_place)?);
    let pads = symbols.iter().filter(|&symbol| *symbol == Symbol::Zero).count() > 1;
    if !pads && !symbols[first..last].contains(&Symbol::Literal('-')) {
        return None;
    }

    let (mut digits, mut backwards) = (number.abs().to_string(), String::new());
    for (at, symbol) in symbols.iter().enumerate().rev() {
        match symbol {
            Symbol::Zero => backwards.push(digits.pop().unwrap_or('0')),
            Symbol::Digit => backwards.extend(digits.pop()),
            Symbol::Literal(letter) => backwards.push(*letter),
        }
        if at == first {
            backwards.extend(digits.drain(..).rev());
        }
    }
    backwards.extend((number < 0.0).then_some('-'));
    let kind = if symbols.iter().all(is_place) { Kind::Number } else { Kind::Text };
    Some((backwards.trim().chars().rev().collect(), kind))
}

/// Whether the number meets a section's condition, such as `[<=9999999]`, if it has one.
fn applies(section: &str, number: f64) -> bool {
    let tags = section.split('[').filter_map(|tag| Some(tag.split_once(']')?.0));
    tags.filter(|tag| tag.starts_with(['<', '=', '>'])).all(|condition| {
        let bound = condition.trim_start_matches(['<', '=', '>']).trim().parse().unwrap_or(0.0);
        condition.contains(if number < bound {
            '<'
        } else if number > bound {
            '>'
        } else {
            '='
        })
    })
}

fn symbols(section: &str) -> Option<Vec<Symbol>> {
    let (mut letters, mut symbols) = (section.chars(), Vec::new());
    while let Some(letter) = letters.next() {
        match letter {
            '0' => symbols.push(Symbol::Zero),
            '#' => symbols.push(Symbol::Digit),
            '\\' => symbols.push(Symbol::Literal(letters.next()?)),
            '"' => symbols.extend(letters.by_ref().take_while(|&c| c != '"').map(Symbol::Literal)),
            '[' => letters.by_ref().take_while(|&c| c != ']').for_each(drop),
            // Room as wide as the next letter, or filled with it.
            '_' | '*' => drop(letters.next()),
            '.' | ',' | '%' | '/' | '?' | '@' | 'E' | 'e' => return None,
            _ => symbols.push(Symbol::Literal(letter)),
        }
    }
    Some(symbols)
}
