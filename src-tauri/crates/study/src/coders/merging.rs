//! Taking a colleague's labels back, or the person's own from another copy of the file. Rows are
//! matched by their text and classes by their names, past or present, so a plain copy of the
//! project file serves as well as one made for the purpose.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use tagalong_ids::{ClassId, DocumentId, EventId, QuestionId, RowId};
use tagalong_learn::{Label, Occurrence};
use tagalong_messages::{Message, message};
use tagalong_project::{Change, Class, ClassEdit, Decision, Merge, Project, Reason, Scope};

use crate::history::Origin;
use crate::matching::Matcher;
use crate::{Codebook, Edit, Error, Question, Study, Watcher};

/// Whether another project was made from ours for a colleague, or is a copy of its file.
pub fn is_related(ours: &Study, other: &Project) -> Result<bool, Error> {
    let id = ours.project().id();
    let is_ours =
        |from: Option<String>| from.map_or(ours.question().assignment.is_none(), |from| from == id);
    Ok(other.id() == id || other.assignment()?.is_some_and(|assignment| is_ours(assignment.from)))
}

/// What was done in another file, matched to our rows.
pub struct Returned {
    coder: Coder,
    book: Arc<Codebook>,
    labels: BTreeMap<RowId, Theirs>,
    notes: Vec<(RowId, String)>,
    /// The seed of the half that was theirs.
    half: Option<u64>,
    /// The labelled rows whose text is not in our project.
    strangers: usize,
}

enum Coder {
    Colleague(String),
    /// The person themselves.
    OtherCopy,
}

#[derive(Clone, Copy)]
struct Theirs {
    document: DocumentId,
    /// In their own codebook.
    label: Label,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    /// For the document, which came to them without a label or with one.
    Blind,
    InSight,
    /// For this row alone.
    Row,
    Bulk,
}

impl Returned {
    /// The slow part of a merge, which holds for as long as `ours` has these rows. A file that was
    /// made for a colleague knows their name.
    pub fn read(
        ours: &Study,
        theirs: &Study,
        colleague: Option<String>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let (question, shared) = (theirs.question(), ours.project().last_shared(theirs.project())?);
        if let Some(assignment) =
            question.assignment.as_ref().filter(|one| one.from == Some(ours.project().id()))
        {
            let meant = assignment.question.unwrap_or(QuestionId::FIRST);
            if meant != ours.question().id {
                return Err(Error::ForOtherQuestion { question: ours.name_of(meant)?.into() });
            }
        } else if theirs.project().id() == ours.project().id() && question.id != ours.question().id
        {
            return Err(Error::NothingToMerge);
        }
        let named = colleague.or(question.assignment.as_ref().map(|one| one.colleague.clone()));
        let coder = match named.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()) {
            _ if theirs.project().id() == ours.project().id()
                && theirs.project().coders_after(shared)? == [ours.author().coder] =>
            {
                Coder::OtherCopy
            }
            Some(name) => Coder::Colleague(name),
            None => return Err(Error::NamelessColleague),
        };
        let half = question.assignment.as_ref().and_then(|one| Some(one.halves.last()?.0));
        let half = half.filter(|&half| {
            ours.question().history().effect().divided.iter().any(|one| one.1 == half)
        });
        let (labels, notes) = Default::default();
        let mut returned =
            Self { coder, book: question.book().clone(), labels, notes, half, strangers: 0 };

        let mut matcher = Matcher::of(ours, question.also_columns.len(), watcher)?;
        let mut work = Work::of(question, shared);
        let made_here =
            question.assignment.as_ref().filter(|one| one.from == Some(ours.project().id()));
        let origins = made_here.and_then(|one| one.rows.as_ref());
        theirs.dataset().each_row(|row, cells| {
            let Some(at) = question.pool().occurrence(row) else { return Ok(()) };
            let (done, ours) = match origins {
                Some(rows) => {
                    let kept = rows
                        .get(row.index())
                        .and_then(|&own| ours.question().coverage().stand_in(own));
                    (work.on(at), kept.and_then(|own| ours.question().pool().occurrence(own)))
                }
                None => (work.on(at), matcher.next(question.document_of(&cells.values))),
            };
            let Some(Occurrence { row: our_row, document }) = ours else {
                returned.strangers += usize::from(done.is_some());
                return Ok(());
            };
            returned
                .labels
                .extend(done.map(|(label, kind)| (our_row, Theirs { document, label, kind })));
            returned.notes.extend(theirs.dataset().note(row).map(|note| (our_row, note.into())));
            watcher.go_on()
        })?;
        if returned.labels.is_empty() {
            return Err(if returned.strangers > 0 {
                Error::OtherDocuments
            } else {
                Error::NothingToMerge
            });
        } else if question.task().cardinality() != ours.question().task().cardinality() {
            return Err(Error::OtherKindOfLabel);
        }
        Ok(returned)
    }

    /// The edit, and what will have come of it.
    pub fn merge_into(&self, ours: &Study) -> Result<(Edit, Message), Error> {
        let (effect, (book, classes)) =
            (ours.question().history().effect(), self.with_their_classes(ours)?);
        let ids = Vec::from_iter(self.book.classes().iter().map(|c| book.namesake(&self.book, c)));
        let name = match &self.coder {
            Coder::Colleague(name) => name.clone(),
            Coder::OtherCopy => message!("other-copy").to_string(),
        };
        let colleague = effect
            .opinions
            .colleague(&name)
            .map_or(name, |index| effect.opinions.colleagues[index].clone());

        let (mut labels, mut deleted) = (Vec::new(), 0);
        for (&row, &theirs) in &self.labels {
            let classes = Vec::from_iter(theirs.label.classes().filter_map(|class| ids[class]));
            let Some(label) = book.label(&classes) else {
                deleted += 1;
                continue;
            };
            let taken = self.take(row, Theirs { label, ..theirs }, &colleague, ours.question());
            labels.extend(taken.map(|(reason, scope)| Decision {
                row,
                classes: Some(classes),
                reason,
                scope,
            }));
        }
        let is_known =
            |(row, note): &(RowId, String)| ours.notes(*row).is_some_and(|all| all.contains(note));
        let notes = Vec::from_iter(self.notes.iter().filter(|note| !is_known(note)).cloned());

        let bulk = labels.iter().filter(|one| one.reason == Reason::Bulk).count();
        let names = Vec::from_iter(classes.iter().map(|class| &class.name));
        let said = [
            Some(message!("merge-took", labels = labels.len() - bulk, colleague)),
            (bulk > 0).then(|| message!("merge-took-bulk", texts = bulk)),
            (!names.is_empty()).then(|| message!("merge-added-classes", names)),
            (deleted > 0).then(|| message!("merge-deleted-classes", labels = deleted)),
            (self.strangers > 0).then(|| message!("merge-strangers", rows = self.strangers)),
        ];
        let said = Message::paragraph(said.into_iter().flatten());
        let is_news = !labels.is_empty() || !notes.is_empty() || self.half.is_some();
        let merge = Merge { colleague, classes, notes, returns: self.half, labels };
        Ok((Edit::new(is_news.then_some(Change::Merge(merge)), ours.queue().clone()), said))
    }

    /// How a label, which is now in our codebook, goes into the log. `None` if it is no news.
    fn take(
        &self,
        row: RowId,
        Theirs { document, label, kind }: Theirs,
        name: &str,
        ours: &Question,
    ) -> Option<(Reason, Scope)> {
        let (ledger, heard) =
            (ours.ledger(), ours.history().effect().opinions.heard(name, document));
        let (own, adopted) = match self.coder {
            Coder::Colleague(_) => (false, Reason::Merged),
            Coder::OtherCopy => (true, Reason::Chosen),
        };
        match (kind, ledger.label(document)) {
            (Kind::Row, _) => ledger.own_label(row).is_none().then_some((adopted, Scope::Row)),
            (Kind::Bulk, label) => label
                .or(ledger.bulk_label(document))
                .is_none()
                .then_some((Reason::Bulk, Scope::Document)),
            _ if heard.is_some_and(|view| view.latest == label) => None,
            (_, None) if own => Some((adopted, Scope::Document)),
            (_, Some(same)) if own && same == label => None,
            (Kind::Blind, _) if !own => Some((Reason::Merged, Scope::Document)),
            _ => Some((Reason::Review, Scope::Document)),
        }
    }

    /// Our codebook with the classes that they used and we never had, and those classes.
    fn with_their_classes(&self, ours: &Study) -> Result<(Codebook, Vec<Class>), Error> {
        let (mut book, mut added) = (Codebook::clone(ours.question().book()), Vec::new());
        let free = ours.project().next_class_id()?;
        let used: BTreeSet<usize> =
            self.labels.values().flat_map(|one| one.label.classes()).collect();
        for class in used.into_iter().map(|index| &self.book.classes()[index]) {
            if book.namesake(&self.book, class).is_none() {
                let new = book.new_class(
                    ClassId(free.0 + added.len() as u32),
                    &class.name,
                    &class.definition,
                );
                book = book.edited(&[ClassEdit::Add(new.clone())])?;
                added.push(new);
            }
        }
        Ok((book, added))
    }
}

/// What the coder of another file did themselves, after the event that it shares with ours.
struct Work<'a> {
    question: &'a Question,
    shared: EventId,
    /// The documents that came to them with a label, and those that they labelled in bulk.
    in_sight: HashSet<DocumentId>,
    bulk: HashSet<DocumentId>,
}

impl<'a> Work<'a> {
    fn of(question: &'a Question, shared: EventId) -> Self {
        let (mut in_sight, mut bulk) = (HashSet::new(), HashSet::new());
        for step in question.history().steps() {
            let is_handed = step.id <= shared
                || matches!(step.change, Change::Import { .. } | Change::Merge(_));
            let labels = step.change.decisions().iter().filter(|one| one.classes.is_some());
            let labels = labels.filter(|one| is_handed || one.reason == Reason::Bulk);
            let documents = labels.filter_map(|one| question.pool().document(one.row));
            if is_handed { &mut in_sight } else { &mut bulk }.extend(documents);
        }
        Self { question, shared, in_sight, bulk }
    }

    /// A bulk label is given for the first row of its document that is asked about.
    fn on(&mut self, Occurrence { row, document }: Occurrence) -> Option<(Label, Kind)> {
        let ledger = self.question.ledger();
        match self.question.given(row) {
            Some(given) if given.origin != Origin::Person || given.event <= self.shared => None,
            Some(given)
                if ledger.representative(document) != Some(row)
                    || ledger.label(document) != Some(given.label) =>
            {
                Some((given.label, Kind::Row))
            }
            Some(given) if self.in_sight.contains(&document) => Some((given.label, Kind::InSight)),
            Some(given) => Some((given.label, Kind::Blind)),
            None if ledger.label(document).is_none() && self.bulk.remove(&document) => {
                Some((ledger.bulk_label(document)?, Kind::Bulk))
            }
            None => None,
        }
    }
}
