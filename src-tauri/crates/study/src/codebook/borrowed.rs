//! What was learnt in another project: its labelled texts, which give the machine its first guess.

use std::sync::Arc;

use tagalong_ids::ClassId;
use tagalong_learn::Label;

use super::Codebook;
use crate::task::Cardinality;
use crate::{Capability, Error, Study};

/// The latest this many are taken.
const MOST: usize = 1000;

/// Saved as JSON, so it is part of the file format.
pub(crate) type Borrowed = Arc<[(String, Vec<ClassId>)]>;

/// The texts that a study has to lend, its own before those that it borrowed.
pub fn to_lend(study: &Study) -> Result<Vec<(String, Label)>, Error> {
    let question = study.question();
    let own = Vec::from_iter(question.ledger().labelled()).into_iter().rev();
    let own =
        own.map(|(document, label)| Ok((study.text(question.representative(document))?, label)));
    own.chain(question.book().examples().map(|(text, label)| Ok((text.into(), label))))
        .take(MOST)
        .collect()
}

impl Codebook {
    /// With another study's examples, of the classes that have the same codes here.
    pub fn borrowing(self, other: &Study) -> Result<Self, Error> {
        self.task.require(Capability::Classifying)?;
        let theirs = other.question().book().classes();
        let ours = |class: usize| {
            Some(self.classes.iter().find(|own| own.code() == theirs[class].code())?.id)
        };
        let example = |(text, label): (String, Label)| {
            let ids = Vec::from_iter(label.classes().filter_map(ours));
            (self.task.cardinality() == Cardinality::Any || ids.len() == 1).then_some((text, ids))
        };
        let borrowed = to_lend(other)?.into_iter().filter_map(example).collect();
        Ok(Self { borrowed, ..self })
    }

    /// The borrowed ones, with today's classes.
    pub fn examples(&self) -> impl Iterator<Item = (&str, Label)> {
        self.borrowed.iter().filter_map(|(text, ids)| Some((&**text, self.label(ids)?)))
    }
}
