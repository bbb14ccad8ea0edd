//! Who is speaking, as transcripts say it at the start of a line.

use std::collections::HashMap;

use crate::fold;
use crate::pattern::pattern;

const MOST_WORDS: usize = 4;

// `[00:01:02] Name (0:03): words`, where both times may be missing.
pattern!(
    BEFORE_COLON = r"^(?:[\[(]?(?<time>\d\d?(?::\d\d){1,2})[.,\d]*[\])]?\s*)?\**(?<name>\p{L}[\p{L}\p{M}\d .,'’#_()/-]{0,50}?)(?:\s*[\[(](?<later>\d\d?(?::\d\d){1,2})[\])])?\**\s?(?::\**(?:\s+|$)|：)"
);
// `Name  0:03` on a line of its own, as Teams and Otter write it.
pattern!(
    ABOVE = r"^(?<name>\p{L}[\p{L}\p{M}\d .,'’#_()/-]{0,50}?)\s+[\[(]?(?<time>\d\d?(?::\d\d){1,2})[\])]?$"
);
pattern!(TIME_ALONE = r"^\[(?<time>\d\d?(?::\d\d){1,2})[.,\d]*\]\s*");

/// A line, less the speaker and time that it starts with.
pub(super) struct Line<'a> {
    pub speaker: Option<&'a str>,
    pub time: Option<&'a str>,
    pub words: &'a str,
    /// In characters, as it was typed.
    pub width: usize,
}

impl<'a> Line<'a> {
    fn unattributed(line: &'a str) -> Self {
        let found = TIME_ALONE.captures(line);
        let time = found.as_ref().and_then(|found| Some(found.name("time")?.as_str()));
        let words = &line[found.map_or(0, |found| found[0].len())..];
        Self { speaker: None, time, words, width: line.chars().count() }
    }

    fn attributed(line: &'a str) -> Option<Self> {
        let found = ABOVE.captures(line).or_else(|| BEFORE_COLON.captures(line))?;
        let part = |name| found.name(name).map(|part| part.as_str().trim());
        let speaker = part("name").filter(|name| name.split(' ').count() <= MOST_WORDS)?;
        let rest = Self::unattributed(&line[found[0].len()..]);
        let time = part("time").or(part("later")).or(rest.time);
        Some(Self { speaker: Some(speaker), time, width: line.chars().count(), ..rest })
    }
}

/// A speaker starts two lines or more. One who speaks once has a name in capitals, and comes after
/// the heading, where `Date:` and the like stand. Each is spelled as they first were.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let typed = Vec::from_iter(text.lines().flat_map(|line| line.split('\r')).map(str::trim));
    let mut seen: HashMap<String, (&str, usize)> = HashMap::new();
    for name in typed.iter().filter_map(|line| Line::attributed(line)?.speaker) {
        seen.entry(fold(name)).or_insert((name, 0)).1 += 1;
    }
    // Two turns are a conversation too, if the text has nothing else.
    let filled = typed.iter().filter(|line| !line.is_empty()).count();
    let mut has_begun = seen.len() == filled && filled > 1;
    let line = |typed| {
        let attributed = Line::attributed(typed).and_then(|line| {
            let (name, times) = seen[&fold(line.speaker?)];
            let is_name = name.split(' ').all(|word| !word.starts_with(char::is_lowercase));
            has_begun |= times > 1;
            (times > 1 || (has_begun && is_name)).then_some(Line { speaker: Some(name), ..line })
        });
        attributed.unwrap_or_else(|| Line::unattributed(typed))
    };
    typed.into_iter().map(line).collect()
}
