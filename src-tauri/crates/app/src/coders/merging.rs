//! Taking a colleague's labels back. Rows are matched by their text and classes by their names,
//! past or present, so a plain copy of the project file serves as well as one made for the purpose.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use tagalong_corpus::fold;
use tagalong_learn::Label;
use tagalong_project::{Change, Decision, Reason};

use crate::document::Numbering;
use crate::history::Origin;
use crate::indexed::{IndexedLedger, IndexedPool};
use crate::labelling::ClassChange;
use crate::report::count;
use crate::{Error, Home, Labelling};

pub(crate) struct Returned {
    theirs: Labelling,
    colleague: String,
}

impl Returned {
    /// A file that was made for a colleague knows their name.
    pub fn open(path: &Path, colleague: Option<String>, home: &Home) -> Result<Self, Error> {
        let theirs = Labelling::open(path, home)?;
        let named = colleague.or(theirs.errand.as_ref().map(|errand| errand.colleague.clone()));
        let colleague = named.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        Ok(Self { colleague: colleague.ok_or(Error::NamelessColleague)?, theirs })
    }

    /// Says what came of it. `known` numbers the project's texts.
    pub fn merge_into(&self, ours: &mut Labelling, known: &Numbering) -> Result<String, Error> {
        let (labels, strangers) = self.labels(ours, known)?;
        if labels.is_empty() {
            return Err(if strangers > 0 { Error::OtherDocuments } else { Error::NothingToMerge });
        } else if self.theirs.book().several != ours.book().several {
            return Err(Error::OtherKindOfLabel);
        }
        let used = labels.values().map(|one| one.label).fold(Label::EMPTY, Label::with);
        let (book, mut added) = (self.theirs.book(), Vec::new());
        for class in used.classes().map(|class| &book.classes()[class]) {
            if ours.book().namesake(book, class).is_none() {
                let (name, definition) = (class.name.clone(), class.definition.clone());
                ours.change_class(&ClassChange::Add { name, definition })?;
                added.push(&*class.name);
            }
        }

        let ids =
            Vec::from_iter(book.classes().iter().map(|class| ours.book().namesake(book, class)));
        let opinions = &ours.history().effect().opinions;
        let earlier =
            opinions.colleagues.iter().position(|name| fold(name) == fold(&self.colleague));
        let colleague =
            earlier.map_or(&self.colleague, |place| &opinions.colleagues[place]).clone();
        let (mut decisions, mut notes, mut void) = (Vec::new(), Vec::new(), 0);
        for (document, Theirs { label, blind, note }) in labels {
            let (row, classes) = (
                ours.pool().first_row_at(document),
                label.classes().filter_map(|c| ids[c]).collect::<Vec<_>>(),
            );
            let heard =
                || opinions.documents.get(&document)?.theirs.get(&earlier?).map(|view| view.0);
            let reason = if blind { Reason::Merged } else { Reason::Review };
            match ours.book().label(&classes) {
                None => void += 1,
                label if label == heard() => {}
                _ => decisions.push(Decision { row, classes: Some(classes), reason }),
            }
            let own = ours.notes.get(&row).map_or("", String::as_str);
            if let Some(note) = note.filter(|&note| !own.contains(note)) {
                notes.push((row, format!("{own}\n{colleague}: {note}").trim().to_owned()));
            }
        }

        let mut said = format!("Took {} from {colleague}.", count(decisions.len(), "new label"));
        if !added.is_empty() {
            said += &format!(" Added their classes: {}.", added.join(", "));
        }
        if void > 0 {
            said +=
                &format!(" Passed over {} in classes that you have deleted.", count(void, "label"));
        }
        if strangers > 0 {
            said += &format!(
                " Passed over {} whose text is not in this project.",
                count(strangers, "row")
            );
        }
        if !decisions.is_empty() {
            ours.append(&Change::Merge { colleague, labels: decisions }, None)?;
        }
        ours.set_notes(notes).map(|()| said)
    }

    /// What they read and labelled themselves, by our documents, and how many texts are not ours.
    fn labels(
        &self,
        ours: &Labelling,
        known: &Numbering,
    ) -> Result<(BTreeMap<usize, Theirs<'_>>, usize), Error> {
        let (theirs, history) = (&self.theirs, self.theirs.history());
        let shared = ours.project().last_shared(theirs.project())?;
        let handed = history.steps().iter().filter(|step| {
            step.id <= shared || matches!(step.change, Change::Import { .. } | Change::Merge { .. })
        });
        let handed =
            handed.flat_map(|step| step.change.decisions()).filter(|d| d.classes.is_some());
        let in_sight: HashSet<usize> =
            handed.filter_map(|d| theirs.pool().document_at(d.row)).collect();

        let (mut labels, mut strangers) = (BTreeMap::new(), 0);
        for (&row, given) in &history.effect().given {
            let is_own = given.origin == Origin::Person && given.event > shared;
            let Some(document) = theirs.pool().document_at(row).filter(|_| is_own) else {
                continue;
            };
            let label = history.ledger().label_at(document).unwrap_or(given.label);
            let (blind, note) =
                (!in_sight.contains(&document), theirs.notes.get(&row).map(|n| &**n));
            match known.find(&theirs.text(row)?) {
                Some(ours) => drop(labels.insert(ours, Theirs { label, blind, note })),
                None => strangers += 1,
            }
        }
        Ok((labels, strangers))
    }
}

/// A colleague's label, in their own code book.
struct Theirs<'a> {
    label: Label,
    /// Whether the document came to them without a label.
    blind: bool,
    note: Option<&'a str>,
}
