//! Taking a colleague's labels back. Rows are matched by their text and classes by their names,
//! past or present, so a plain copy of the project file serves as well as one made for the purpose.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use tagalong_corpus::fold;
use tagalong_ids::{ClassId, DocumentId};
use tagalong_learn::Label;
use tagalong_messages::{Message, message};
use tagalong_project::{Change, ClassEdit, Decision, Reason};

use crate::history::Origin;
use crate::text::Numbering;
use crate::{Codebook, Edit, Error, Study, Watcher};

/// What a colleague read and labelled themselves, matched to our documents.
pub struct Returned {
    colleague: String,
    book: Arc<Codebook>,
    labels: BTreeMap<DocumentId, Theirs>,
    /// The rows whose text is not in our project.
    strangers: usize,
}

struct Theirs {
    /// In their own codebook.
    label: Label,
    /// Whether the document came to them without a label.
    blind: bool,
    note: Option<String>,
}

impl Returned {
    /// The slow part of a merge, which holds for any later state of `ours`. A file that was made
    /// for a colleague knows their name.
    pub fn read(
        ours: &Study,
        theirs: &Study,
        colleague: Option<String>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let (question, history) = (theirs.question(), theirs.question().history());
        let named = colleague.or(question.assignment.as_ref().map(|one| one.colleague.clone()));
        let colleague = named.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        let colleague = colleague.ok_or(Error::NamelessColleague)?;

        let shared = ours.project().last_shared(theirs.project())?;
        let handed = history.steps().filter(|step| {
            step.id <= shared || matches!(step.change, Change::Import { .. } | Change::Merge { .. })
        });
        let handed = handed.flat_map(|s| s.change.decisions()).filter(|d| d.classes.is_some());
        let in_sight: HashSet<_> = handed.filter_map(|d| question.pool().document(d.row)).collect();

        let known = Numbering::of(&ours.texts(watcher)?);
        let (mut labels, mut strangers) = (BTreeMap::new(), 0);
        for (&row, given) in &history.effect().given {
            let is_own = given.origin == Origin::Person && given.event > shared;
            let Some(document) = question.pool().document(row).filter(|_| is_own) else { continue };
            let one = Theirs {
                label: history.ledger().label(document).unwrap_or(given.label),
                blind: !in_sight.contains(&document),
                note: theirs.dataset().note(row).map(Into::into),
            };
            match known.find(&theirs.text(row)?) {
                Some(ours) => drop(labels.insert(ours, one)),
                None => strangers += 1,
            }
        }
        if labels.is_empty() {
            return Err(if strangers > 0 { Error::OtherDocuments } else { Error::NothingToMerge });
        } else if question.task().cardinality() != ours.question().task().cardinality() {
            return Err(Error::OtherKindOfLabel);
        }
        Ok(Self { colleague, book: question.book().clone(), labels, strangers })
    }

    /// The edit, and what will have come of it.
    pub fn merge_into(&self, ours: &Study) -> Result<(Edit, Message), Error> {
        let (question, (book, added)) = (ours.question(), self.with_their_classes(ours)?);
        let ids = Vec::from_iter(self.book.classes().iter().map(|c| book.namesake(&self.book, c)));
        let opinions = &question.history().effect().opinions;
        let earlier = opinions.colleagues.iter().position(|n| fold(n) == fold(&self.colleague));
        let colleague = earlier.map_or(&self.colleague, |index| &opinions.colleagues[index]);

        let (mut labels, mut notes, mut deleted) = (Vec::new(), Vec::new(), 0);
        for (&document, Theirs { label, blind, note }) in &self.labels {
            let row = question.pool().first_row(document);
            let classes = Vec::from_iter(label.classes().filter_map(|class| ids[class]));
            let heard = || opinions.documents.get(&document)?.theirs.get(&earlier?).map(|v| v.0);
            let reason = if *blind { Reason::Merged } else { Reason::Review };
            match book.label(&classes) {
                None => deleted += 1,
                label if label == heard() => {}
                _ => labels.push(Decision { row, classes: Some(classes), reason }),
            }
            let own = ours.dataset().note(row).unwrap_or_default();
            if let Some(note) = note.as_ref().filter(|&note| !own.contains(note)) {
                notes.push((row, format!("{own}\n{colleague}: {note}").trim().to_owned()));
            }
        }

        let names = &book.names()[question.book().count()..];
        let said = Message::paragraph(
            [
                Some(message!("merge-took", labels = labels.len(), colleague)),
                (!names.is_empty()).then(|| message!("merge-added-classes", names)),
                (deleted > 0).then(|| message!("merge-deleted-classes", labels = deleted)),
                (self.strangers > 0).then(|| message!("merge-strangers", rows = self.strangers)),
            ]
            .into_iter()
            .flatten(),
        );
        let queue = ours.queue().show(ours.queue().showing().filter(|_| labels.is_empty()));
        let merge =
            (!labels.is_empty()).then(|| Change::Merge { colleague: colleague.clone(), labels });
        Ok((Edit { notes, ..Edit::new(added.into_iter().chain(merge), queue) }, said))
    }

    /// Our codebook with the classes that they used and we never had, and the steps that add those.
    fn with_their_classes(&self, ours: &Study) -> Result<(Codebook, Vec<Change>), Error> {
        let (mut book, mut added) = (Codebook::clone(ours.question().book()), Vec::new());
        let free = ours.project().next_class_id()?;
        let used: BTreeSet<usize> =
            self.labels.values().flat_map(|one| one.label.classes()).collect();
        for class in used.into_iter().map(|index| &self.book.classes()[index]) {
            if book.namesake(&self.book, class).is_none() {
                let id = ClassId(free.0 + added.len() as u32);
                let edit = ClassEdit::Add(book.new_class(id, &class.name, &class.definition));
                book = book.edited(&edit)?;
                added.push(Change::Classes(edit));
            }
        }
        Ok((book, added))
    }
}
