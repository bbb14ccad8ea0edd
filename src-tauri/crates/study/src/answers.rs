//! The right answers that came with the corpus. They are only ever scored against.

use std::sync::Arc;

use tagalong_ids::ClassId;
use tagalong_learn::Label;
use tagalong_project::SavedText;

use crate::Codebook;

/// For each row. Both lists are empty without a column of right answers.
#[derive(Clone)]
pub(crate) struct Answers {
    saved: Arc<[Option<Vec<ClassId>>]>,
    pub labels: Arc<[Option<Label>]>,
    /// The rows that have one. A row without text has none.
    pub count: usize,
}

impl Answers {
    pub fn new(texts: Vec<SavedText>, book: &Codebook) -> Self {
        let exist = texts.iter().any(|one| one.answer.is_some() && one.document.is_some());
        let saved = texts.into_iter().filter(|_| exist).map(|one| one.document.and(one.answer));
        let mut answers = Self { saved: saved.collect(), labels: Arc::default(), count: 0 };
        answers.follow(book);
        answers
    }

    /// Brings them into line with an edit of the classes.
    pub fn follow(&mut self, book: &Codebook) {
        self.labels = self.saved.iter().map(|ids| book.label(ids.as_ref()?)).collect();
        self.count = self.labels.iter().flatten().count();
    }
}
