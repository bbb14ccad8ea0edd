//! WebVTT and SubRip, as a transcript: a line for each stretch of speech, after its time and speaker.

use crate::pattern::pattern;
use crate::read::{Input, text_of_html};

/// After a sentence, so many seconds of silence or bytes of speech end a stretch.
const PAUSE: u32 = 2;
const LONG_STRETCH: usize = 600;

pattern!(
    TIMING = r"(?m)^\s*((?:\d+:)?\d\d?:\d\d?)[.,]\d+\s*-->\s*((?:\d+:)?\d\d?:\d\d?)[.,]\d+.*$"
);
pattern!(VOICE = r"<v(?:\.[^ >]*)? ([^>]+)>");
pattern!(STYLING = r"</?[a-zA-Z\d][^<>]*>|\{\\[^}]*\}");
pattern!(NAMED = r"^(?:>> |- )?(\p{Lu}[^\s:]*(?: [^\s:\p{Ll}][^\s:]*){0,3}): ");

pub(super) fn is_one(input: Input<'_>, head: &str) -> bool {
    let second = head.trim_start().lines().nth(1).unwrap_or_default();
    let is_named = ["srt", "vtt"].contains(&&*input.extension());
    head.starts_with("WEBVTT") || TIMING.is_match(if is_named { head } else { second })
}

struct Cue {
    /// In seconds.
    start: u32,
    end: u32,
    speaker: Option<String>,
    words: String,
}

impl Cue {
    fn of(block: &[&str]) -> Option<Self> {
        let at = block.iter().position(|line| TIMING.is_match(line))?;
        let times = TIMING.captures(block[at])?;
        let [start, end] = [1, 2].map(|time| {
            let parts = times[time].split(':').filter_map(|part| part.parse::<u16>().ok());
            parts.fold(0, |seconds, part| 60 * seconds + u32::from(part))
        });
        let marked = block[at + 1..].join(" ");
        let plain = text_of_html(&STYLING.replace_all(&marked, "").replace('<', "&lt;"))?;
        let speaker = VOICE.captures(&marked).or_else(|| NAMED.captures(&plain));
        let (speaker, words) = match speaker.map(|found| found[1].trim().to_owned()) {
            Some(name) if VOICE.is_match(&marked) => (Some(name), plain.trim().into()),
            name => (name, NAMED.replace(plain.trim(), "").into_owned()),
        };
        Some(Self { start, end, speaker, words }).filter(|cue| !cue.words.is_empty())
    }
}

pub(super) fn text(source: &str) -> String {
    let source = source.replace("\r\n", "\n");
    let lines = Vec::from_iter(source.split(['\n', '\r']).map(str::trim));
    let mut cues = Vec::from_iter(lines.split(|line| line.is_empty()).filter_map(Cue::of));
    cues.dedup_by(|next, last| {
        let has_ended = last.words.ends_with(['.', '?', '!', '。']);
        // Automatic captions have no full stops.
        let is_long = last.words.len() > LONG_STRETCH * if has_ended { 1 } else { 2 };
        let goes_on = (next.speaker.is_none() || next.speaker == last.speaker)
            && !is_long
            && !(has_ended && next.start >= last.end + PAUSE);
        if goes_on {
            last.words.extend([" ", &next.words]);
            last.end = next.end;
        }
        goes_on
    });
    let line = |Cue { start, speaker, words, .. }: &Cue| {
        let speaker = speaker.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        format!("[{:02}:{:02}:{:02}] {speaker}{words}", start / 3600, start / 60 % 60, start % 60)
    };
    Vec::from_iter(cues.iter().map(line)).join("\n")
}
