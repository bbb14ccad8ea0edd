//! Leaves out of a text what its writer did not say: markup, quoted replies and signatures.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::pattern::pattern;
use crate::read::text_of_html;

/// A signature after a closing such as "Kind regards" has at most so many lines, of so many characters.
const LONGEST_SIGNATURE: (usize, usize) = (12, 70);

pattern!(BLOCK_TAG = r"(?i)<(html|body|div|p|br|table|ul|ol|h[1-6]|blockquote)(\s[^<>]*)?/?>");
pattern!(
    INLINE_TAG = r"(?i)</?(a|b|i|u|em|strong|span|font|img|sup|sub|inf|code)(\s+\w+=[^<>]*)?/?>"
);
pattern!(ENTITY = r"&(#\d+|#x[0-9a-fA-F]+|[a-zA-Z]{2,8});");
pattern!(QUOTED_BLOCK = r"(?is)<blockquote.*</blockquote>|\[quote[=\]].*\[/quote\]");
pattern!(
    LIGHT_MARKUP = r"(?m)\*\*(\S[^*\n]*)\*\*|!?\[([^\[\]\n]*)\]\(https?://[^()\s]*\)|^#{1,6} |\[/?(?:b|i|u|url|img|size|color)(?:=[^\]\n]*)?\]|\[cid:[^\]\n]*\]"
);
// Mail programs wrap this line, and it always has a date or an address.
pattern!(
    ATTRIBUTION = r"(?m)^(On|Am|Le|El|Op|Il|Em|Den) [^\n]{0,160}[\d@][^\n]{0,160}\n?[^\n]{0,160}\b(wrote|schrieb|a écrit|escribió|schreef|ha scritto|escreveu|skrev)\b[^\n]{0,120}:[ \t]*$"
);
pattern!(
    EARLIER_MESSAGE = r"(?mi)^[ \t]*-{2,} ?(original message|ursprüngliche nachricht|message d'origine|mensaje original|oorspronkelijk bericht) ?-{2,}|^(_{8,}\s*)?\*?(from|von|de|van) ?:[^\n]*\n\s*\*?(sent|date|gesendet|datum|envoyé|enviado|verzonden)[^:\n]{0,4}:"
);
pattern!(
    SIGNATURE = r"(?mi)^(-- ?|sent from (my|mail|outlook|yahoo)[^\n]{0,40}|get outlook for [^\n]*|von meinem [^\n]{0,30} gesendet|envoyé de mon [^\n]{0,30})$|^(disclaimer\W+|confidentiality notice\W+)?this (e-?mail|message)[^\n]{0,80}\b(confidential|intended (only|solely))"
);
pattern!(
    CLOSING = r"(?i)^((with )?(kind|kindest|best|warm|warmest|many) )?(regards|wishes|thanks|thank you|best|cheers|(yours )?(sincerely|faithfully|truly)|mit freundlichen grüßen|(viele|beste|freundliche) grüße|(bien )?cordialement|saludos|atentamente|met vriendelijke groet)[ ,.!]*$"
);

/// Saved as JSON, so it is part of the file format. A project's copies and cached vectors rest on
/// what a text is cleaned to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cleaning {
    #[default]
    AsWritten,
    Cleaned,
}

impl Cleaning {
    /// A text that is nothing but a quotation keeps it.
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        if self == Self::AsWritten {
            return text.into();
        }
        let text = text.replace("\r\n", "\n");
        let own = own_words(&without_markup(&QUOTED_BLOCK.replace(&text, "\n")));
        let whole = || without_markup(&text).trim().to_owned();
        let mut shorter = [own].into_iter().chain(std::iter::once_with(whole));
        shorter.find(|left| !left.is_empty()).unwrap_or_else(|| text.clone()).into()
    }
}

fn without_markup(text: &str) -> String {
    let plain = match BLOCK_TAG.is_match(text).then(|| text_of_html(text)).flatten() {
        Some(plain) => plain,
        None => {
            let decoded = |found: &regex::Captures<'_>| {
                let between = text_of_html(&format!("({})", &found[0])).unwrap_or_default();
                between.trim().get(1..between.trim().len() - 1).unwrap_or(&found[0]).to_owned()
            };
            ENTITY.replace_all(&INLINE_TAG.replace_all(text, ""), decoded).into_owned()
        }
    };
    LIGHT_MARKUP.replace_all(&plain, "$1$2").into_owned()
}

fn own_words(text: &str) -> String {
    let is_quoted = |line: &str| {
        // ">5 years" is an answer.
        let rest = line.trim_start().strip_prefix('>');
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '='))
    };
    // Where the earlier message is marked line by line, an answer may follow it.
    let unmarked = ATTRIBUTION.find(text).filter(|found| !is_quoted(text[found.end()..].trim()));
    let starts = [unmarked, EARLIER_MESSAGE.find(text), SIGNATURE.find(text)];
    let end = starts.into_iter().flatten().map(|found| found.start()).min();
    let text = ATTRIBUTION.replace_all(&text[..end.unwrap_or(text.len())], "");

    let mut lines = Vec::from_iter(text.lines().map(str::trim_end).filter(|own| !is_quoted(own)));
    let signs_off = |&at: &usize| {
        let mut after = lines[at + 1..].iter().filter(|line| !line.is_empty());
        let is_prose = |line: &&str| {
            line.chars().count() > LONGEST_SIGNATURE.1
                || line.starts_with("PS")
                || line.starts_with("P.S")
                || (line.ends_with(['.', '?', '!']) && line.split(' ').count() > 4)
        };
        CLOSING.is_match(lines[at].trim())
            && after.clone().count() <= LONGEST_SIGNATURE.0
            && !after.any(is_prose)
    };
    lines.truncate((1..lines.len()).find(signs_off).unwrap_or(lines.len()));
    lines.dedup_by(|next, last| next.is_empty() && last.is_empty());
    lines.join("\n").trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_writers_own_words_are_left() {
        let said = "The parcel is late & wet.";
        for text in [
            "<html><style>p {}</style><p>The <b>parcel</b> is late &amp; wet.</p><blockquote>Hi</blockquote>",
            "The <i>parcel</i> is **late** &amp; [wet](https://example.org/a).",
            "The parcel is late & wet.\r\n\r\nOn 3 May 2025, at 10:02, Shop <help@example.org>\r\nwrote:\r\n> Did it come?",
            "On 3 May 2025 Shop wrote:\n> Did it come?\n>> Order 7\n\nThe parcel is late & wet.",
            "The parcel is late & wet.\n\nAm 03.05.2025 um 10:02 schrieb Laden:\nIst es da?",
            "The parcel is late & wet.\n________________\nFrom: Shop\nSent: Monday\nTo: Me\n\nDid it come?",
            "The parcel is late & wet.\n-----Original Message-----\nDid it come?",
            "The parcel is late & wet.\n-- \nA. Customer\nWho writes a good many long things about themselves here.",
            "The parcel is late & wet.\n\nKind regards,\nA. Customer\nHead of Buying\n0161 496 0000",
            "The parcel is late & wet.\n\nSent from my iPhone",
        ] {
            assert_eq!(Cleaning::Cleaned.apply(text), said, "{text}");
        }
    }

    #[test]
    fn what_only_looks_like_markup_or_a_closing_stays() {
        for text in [
            "if a<b and c>d then write to <me@example.org>, R&D; or #3",
            "I waited\n>5 hours",
            "Hello\nThanks!\nThe driver was kind and carried it up the stairs.",
            "Thanks",
            "On Monday my doctor wrote:\nrest for a week",
            "> Nothing but a quotation",
        ] {
            assert_eq!(Cleaning::Cleaned.apply(text), text);
        }
    }
}
