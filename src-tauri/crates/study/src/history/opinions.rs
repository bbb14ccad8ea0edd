//! What each coder said of the documents that colleagues have labelled.

use std::collections::BTreeMap;

use tagalong_corpus::fold;
use tagalong_ids::DocumentId;
use tagalong_learn::Label;

#[derive(Debug, Clone, Default)]
pub struct Opinions {
    /// In the order in which their labels first came.
    pub colleagues: Vec<String>,
    pub documents: BTreeMap<DocumentId, Views>,
}

#[derive(Debug, Clone, Default)]
pub struct Views {
    /// This project's label, as given without sight of a colleague's. Settling leaves it alone,
    /// or every disagreement would turn into agreement.
    pub own: Option<Label>,
    /// By colleague.
    pub theirs: BTreeMap<usize, View>,
    pub settled: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct View {
    pub latest: Label,
    /// The last that they gave without sight of this project's.
    pub blind: Option<Label>,
}

impl Views {
    /// Whether a label given here could still count toward agreement.
    pub fn awaits_own(&self) -> bool {
        self.own.is_none() && !self.settled
    }

    pub fn differ(&self) -> bool {
        let mut labels = self.own.into_iter().chain(self.theirs.values().map(|view| view.latest));
        labels.next().is_some_and(|first| labels.any(|label| label != first))
    }
}

impl Opinions {
    /// Regardless of case.
    pub fn colleague(&self, name: &str) -> Option<usize> {
        self.colleagues.iter().position(|known| fold(known) == fold(name))
    }

    /// What a colleague has said of a document.
    pub fn heard(&self, name: &str, document: DocumentId) -> Option<View> {
        self.documents.get(&document)?.theirs.get(&self.colleague(name)?).copied()
    }

    /// Takes a colleague's label for a document whose label here is `ours`. Says whether theirs
    /// should become the project's: only where nobody else has spoken.
    pub(super) fn hear(
        &mut self,
        colleague: &str,
        document: DocumentId,
        label: Label,
        blind: bool,
        ours: Option<Label>,
    ) -> bool {
        let heard = self.heard(colleague, document);
        let index = self.colleague(colleague).unwrap_or_else(|| {
            self.colleagues.push(colleague.into());
            self.colleagues.len() - 1
        });
        let views =
            self.documents.entry(document).or_insert(Views { own: ours, ..Views::default() });
        let blind = blind.then_some(label).or(heard.and_then(|view| view.blind));
        let before =
            views.theirs.insert(index, View { latest: label, blind }).map(|view| view.latest);
        let is_alone = views.own.is_none() && views.theirs.len() == 1 && !views.settled;
        views.settled &= before == Some(label) || ours == Some(label);
        ours.is_none() || (is_alone && ours != Some(label))
    }

    /// Takes a label given here. One given `in_sight` of the others is the last word.
    pub(super) fn decide(&mut self, document: DocumentId, label: Label, in_sight: bool) {
        match self.documents.get_mut(&document) {
            Some(views) if in_sight => views.settled = true,
            Some(views) => views.own = views.own.or(Some(label)),
            None => {}
        }
    }
}
