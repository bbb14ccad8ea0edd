//! Replaces e-mail addresses, telephone numbers and listed names in what is sent out.

use std::borrow::Cow;

use regex::{Captures, Regex, RegexBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::fold;
use crate::pattern::pattern;

const EMAIL: &str = "[email]";
const PHONE: &str = "[phone]";
const DIGITS_IN_PHONE: std::ops::RangeInclusive<usize> = 8..=15;

pattern!(ADDRESS = r"[\w.+'%-]+@[\w-]+(\.[\w-]+)+");
pattern!(NUMBERS = r"[+(]{0,2}\b\d+(( ?\(\d{1,4}\)[ .-]?|\)[ .-]?|[ \u{A0}.–-]{1,3})\d+)*\b");
// With a country or trunk prefix, in the American way, or as many digits as a mobile number has.
pattern!(
    DIALLED =
        r"^(\(?[+0]|(1[ .-])?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}$|\d{3} \d{2,3} \d{2,3}( \d\d)?$)"
);
pattern!(DATE_OR_DECIMAL = r"^\d\d?[.-]\d\d?[.-](19|20)?\d\d( \d\d)?$|^\d\.\d+$|^\d{4}-\d{4}$");

/// The default masks nothing.
#[derive(Debug, Clone, Default)]
pub struct Mask(Option<Names>);

#[derive(Debug, Clone)]
struct Names {
    /// Folded, each with its number. The words of a full name have its number too.
    listed: Vec<(String, usize)>,
    any: Option<Regex>,
}

impl Mask {
    /// Each name becomes `[name 1]`, `[name 2]` and so on, so that speakers can still be told apart.
    pub fn of(names: &[String]) -> Self {
        let whole = names.iter().map(|name| fold(&String::from_iter(name.nfc())));
        let mut listed = Vec::from_iter(whole.filter(|name| !name.is_empty()).zip(1..));
        let words = listed.iter().flat_map(|(name, number)| {
            let words = name.split([' ', ',']).filter(|word| word.chars().count() > 2);
            words.map(move |word| (word.to_owned(), *number))
        });
        listed.extend(Vec::from_iter(words));
        listed.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let each = listed.iter().map(|(name, _)| regex::escape(name).replace(' ', r"\s+"));
        let any = RegexBuilder::new(&Vec::from_iter(each).join("|"))
            .case_insensitive(true)
            .size_limit(usize::MAX)
            .build();
        Self(Some(Names { any: any.ok().filter(|_| !listed.is_empty()), listed }))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn apply<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Some(names) = &self.0 else { return text.into() };
        let composed = String::from_iter(text.nfc());
        let masked = names.masked(&without_phones(&ADDRESS.replace_all(&composed, EMAIL)));
        if masked == composed { text.into() } else { masked.into() }
    }
}

fn without_phones(text: &str) -> String {
    let masked = |found: &Captures<'_>| {
        let (before, number) = (&text[..found.get_match().start()], &found[0]);
        let digits = number.bytes().filter(u8::is_ascii_digit).count();
        // Two numbers side by side are one run, which is then too long for either.
        let is_phone = digits >= *DIGITS_IN_PHONE.start()
            && (DIGITS_IN_PHONE.contains(&digits) || number.contains(' '))
            && DIALLED.is_match(number)
            && !DATE_OR_DECIMAL.is_match(number)
            && !before.ends_with(['/', '_', '=']);
        let opening = if number.starts_with('(') && !number.contains(')') { "(" } else { "" };
        if is_phone { format!("{opening}{PHONE}") } else { number.into() }
    };
    NUMBERS.replace_all(text, masked).into_owned()
}

impl Names {
    fn masked(&self, text: &str) -> String {
        let Some(any) = &self.any else { return text.into() };
        // Chinese and Japanese have no spaces, and no capitals, around a name.
        let is_cased = |c: char| c.is_lowercase() || c.is_uppercase();
        let masked = |found: &Captures<'_>| {
            let (at, name) = (found.get_match().range(), &found[0]);
            let in_word = (text[..at.start].ends_with(is_cased) && name.starts_with(is_cased))
                || (text[at.end..].starts_with(is_cased) && name.ends_with(is_cased));
            match self.listed.iter().find(|(listed, _)| *listed == fold(name)) {
                _ if in_word => name.into(),
                Some((_, number)) => format!("[name {number}]"),
                None => "[name]".into(),
            }
        };
        any.replace_all(text, masked).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_numbers_and_names_are_masked() {
        let mask = Mask::of(&["Zoë Alder".into(), " ".into(), "Al".into(), "王伟".into()]);
        for (text, masked) in [
            ("Write to z.alder+x@mail.example.org.", "Write to [email]."),
            ("Ring 07700 900123, or +44 (0)161 496 0000.", "Ring [phone], or [phone]."),
            ("(202) 555-0143 or 202.555.0143 (01632960001)", "[phone] or [phone] ([phone])"),
            ("06.39.98.12.34", "[phone]"),
            (
                "ZOE\u{308}  ALDER's son, Mr alder and Al",
                "[name 1]'s son, Mr [name 1] and [name 2]",
            ),
            ("interview_zoë.docx 我是王伟啊", "interview_[name 1].docx 我是[name 3]啊"),
        ] {
            assert_eq!(mask.apply(text), masked);
        }
        let kept = "Also in Aldershot on 03.04.2025 or 2025-04-03 14:30, 1,250,000 at 0.12345678, \
                    10.1016/0140673612345 ISSN 0140-6736";
        assert_eq!(mask.apply(kept), kept);
        assert_eq!(Mask::default().apply("a@example.org"), "a@example.org");
    }
}
