//! Splits a long text into paragraphs, sentences or speakers' turns.

mod paragraphs;
mod speakers;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use crate::pattern::pattern;

pattern!(
    ABBREVIATION = r"(^|[\s(])(Mr|Mrs|Ms|Dr|Prof|St|Sr|Jr|Mme|Nr|Fig|vs|cf|e\.g|i\.e|et al|approx|bzw|[A-HJ-Z])\.\s*$"
);

/// Saved as JSON, so it is part of the file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PassageUnit")]
pub enum Unit {
    Paragraph,
    Sentence,
    Turn,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Passage {
    pub text: String,
    /// Both are empty where the text does not say.
    pub speaker: String,
    pub time: String,
    /// The one that it begins in, counted from 1.
    pub paragraph: usize,
}

/// What stands before the first speaker, such as a title, is a turn with no speaker.
pub(crate) fn split(text: &str, unit: Unit) -> Vec<Passage> {
    let mut paragraphs = paragraphs::of(text);
    match unit {
        Unit::Paragraph => paragraphs,
        Unit::Sentence => paragraphs.iter().flat_map(sentences).collect(),
        Unit::Turn => {
            paragraphs.dedup_by(|next, turn| {
                let goes_on = next.speaker == turn.speaker;
                turn.text.extend(goes_on.then_some(["\n", &*next.text]).into_iter().flatten());
                goes_on
            });
            paragraphs
        }
    }
}

/// Unicode's boundaries (UAX #29), less those after a title, an initial and the like.
fn sentences(paragraph: &Passage) -> Vec<Passage> {
    let mut all: Vec<String> = Vec::new();
    for sentence in paragraph.text.split_sentence_bounds() {
        let has_words = sentence.contains(char::is_alphanumeric);
        match all.last_mut().filter(|last| !has_words || ABBREVIATION.is_match(last)) {
            Some(last) => last.push_str(sentence),
            None => all.push(sentence.into()),
        }
    }
    let Passage { speaker, time, paragraph, .. } = paragraph;
    let passage = |text: String| Passage {
        text: text.trim().into(),
        speaker: speaker.clone(),
        time: time.clone(),
        paragraph: *paragraph,
    };
    all.into_iter().map(passage).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, unit: Unit) -> Vec<String> {
        split(text, unit).iter().map(|one| format!("{}|{}", one.speaker, one.text)).collect()
    }

    #[test]
    fn a_transcript_has_the_same_turns_however_it_was_typed() {
        let turns = ["Q|How was it?", "Mrs. B|Fine. My view: too slow.\nBut kind.", "Q|Why?"];
        for text in [
            "Q: How was it?\nMrs. B: Fine. My view: too slow.\nBut kind.\nQ: Why?",
            "Q:\tHow was it?\r\n\r\nMrs. B:\tFine. My view: too slow.\r\n\r\nBut kind.\r\n\r\nq:\tWhy?\r\n",
            "[00:01] Q: How was it?\n[00:04] Mrs. B: Fine. My view: too slow.\n[00:09] Mrs. B: But kind.\n[00:12] Q: Why?",
            "Q  0:01\nHow was it?\n\nMrs. B  0:04\nFine. My view: too slow.\nBut kind.\n\nQ  0:12\nWhy?",
            "**Q:** How was it?\n\n**Mrs. B:**\nFine. My view: too slow.\n\nBut kind.\n\n**Q:** Why?",
            "Q (00:01): How was it?\nMrs. B (00:04): Fine. My view: too slow.\nBut kind.\nQ (00:12): Why?",
        ] {
            assert_eq!(shown(text, Unit::Turn), turns, "{text}");
        }
    }

    #[test]
    fn a_heading_or_a_clause_before_a_colon_is_no_speaker() {
        let text = "Date: 3 May\nPlace: Ward 4\nI: Well?\nP1: Yes.\nThe thing is: no.\nI: Ah.";
        let turns =
            ["|Date: 3 May\nPlace: Ward 4", "I|Well?", "P1|Yes.\nThe thing is: no.", "I|Ah."];
        assert_eq!(shown(text, Unit::Turn), turns);
    }

    #[test]
    fn wrapped_lines_are_joined_and_sentences_end_where_a_reader_ends_them() {
        let text = "A visit\n\nWe went to see Dr. Alder on a Monday, and she was very\n\
                    kind to all of us. It cost 3.50, e.g. for the bus from\nLeeds. Was it worth it?\n\nYes!";
        let second = "|We went to see Dr. Alder on a Monday, and she was very kind to all of us. \
                      It cost 3.50, e.g. for the bus from Leeds. Was it worth it?";
        assert_eq!(shown(text, Unit::Paragraph), ["|A visit", second, "|Yes!"]);
        let sentences = split(text, Unit::Sentence);
        assert_eq!(Vec::from_iter(sentences.iter().map(|one| one.paragraph)), [1, 2, 2, 2, 3]);
        assert_eq!(sentences[2].text, "It cost 3.50, e.g. for the bus from Leeds.");
    }
}
