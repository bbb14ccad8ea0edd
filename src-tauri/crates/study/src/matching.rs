//! Finding the rows of another file in the project, by what they hold.

use std::collections::VecDeque;

use tagalong_learn::Occurrence;

use crate::text::{Document, Numbering};
use crate::{Error, Study, Watcher};

pub(crate) struct Matcher {
    numbering: Numbering,
    /// How many other columns are compared beside the text.
    also: usize,
    /// For each number, its first row, and those that have not been matched.
    rows: Vec<(Occurrence, VecDeque<Occurrence>)>,
}

impl Matcher {
    /// `also` is how many other columns the file's documents have. Unless the project's have as many,
    /// the texts alone are compared.
    pub fn of(study: &Study, also: usize, watcher: &dyn Watcher) -> Result<Self, Error> {
        let question = study.question();
        let columns =
            if also == question.also_columns.len() { &question.also_columns[..] } else { &[] };
        let (mut numbering, mut rows) = (Numbering::default(), Vec::<(_, VecDeque<_>)>::new());
        study.dataset().each_row(|row, cells| {
            let document = || Document::of(&cells.values, &question.text, columns);
            let numbered = |at| Some((at, numbering.number(&document())?));
            let kept = question.coverage().stand_in(row);
            match kept.and_then(|kept| question.pool().occurrence(kept)).and_then(numbered) {
                Some((at, (_, true))) => rows.push((at, VecDeque::from([at]))),
                Some((at, (number, false))) => rows[number].1.push_back(at),
                None => {}
            }
            watcher.go_on()
        })?;
        Ok(Self { numbering, also: columns.len(), rows })
    }

    /// To be called for each of the file's rows in turn. Its second row with a text is the
    /// project's second with that text, and so on; any beyond the project's last are its first.
    pub fn next(&mut self, mut document: Document) -> Option<Occurrence> {
        document.also.truncate(self.also);
        let (first, left) = &mut self.rows[self.numbering.find(&document)?];
        Some(left.pop_front().unwrap_or(*first))
    }
}
