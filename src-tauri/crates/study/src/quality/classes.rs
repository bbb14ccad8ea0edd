//! The classes that cannot be trusted yet: those with few examples, and those that are mixed up.

use serde::Serialize;
use tagalong_ids::{ClassId, DocumentId};
use ts_rs::TS;

use super::headline::Quality;
use crate::codebook::FEWEST_CLASSES;
use crate::text::excerpt;
use crate::{Error, Study};

pub const FEWEST_EXAMPLES: usize = 10;
const PAIRS_SHOWN: usize = 3;
const EXAMPLES_SHOWN: usize = 2;
const LONGEST_EXAMPLE: usize = 240;

pub fn is_thin(examples: usize) -> bool {
    examples < FEWEST_EXAMPLES
}

#[derive(Debug, Serialize, TS)]
pub struct MixUp {
    classes: [ClassId; 2],
    documents: usize,
    /// Some of those, each with the person's label.
    examples: Vec<(String, Vec<ClassId>)>,
    /// What merging the two would add to accuracy+, if there is a figure for that.
    gain: Option<f64>,
}

impl MixUp {
    pub fn commonest(study: &Study) -> Result<Vec<Self>, Error> {
        let (question, book) = (study.question(), study.question().book());
        let classified = question.latest_round().and_then(|round| round.classified());
        let Some(all) = classified.filter(|_| book.count() > FEWEST_CLASSES) else {
            return Ok(Vec::new());
        };
        let example = |&document: &DocumentId| {
            let text = excerpt(&study.text(question.representative(document))?, LONGEST_EXAMPLE);
            Ok((text, book.ids(question.ledger().label(document).unwrap_or_default())))
        };
        // A check may be asked about again, and a colleague's label is not to be given away.
        let may_show = |document: &&DocumentId| {
            !question.ledger().is_drawn_document(**document)
                && !question.awaits_own_label(question.representative(**document))
        };
        let wrong = Quality::of(question).value().map(|right| 1.0 - right);
        let shown = |one: tagalong_learn::MixUp| {
            let examples = one.documents.iter().filter(may_show).take(EXAMPLES_SHOWN).map(example);
            Ok(Self {
                classes: one.classes.map(|class| book.classes()[class].id),
                documents: one.documents.len(),
                examples: examples.collect::<Result<_, Error>>()?,
                gain: wrong.map(|wrong| wrong * one.share_of_mistakes),
            })
        };
        let found = tagalong_learn::mix_ups(&all.held_out, question.ledger());
        found.into_iter().take(PAIRS_SHOWN).map(shown).collect()
    }
}
