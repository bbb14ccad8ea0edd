//! What each coder said of the documents that colleagues have labelled.

use std::collections::BTreeMap;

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
    /// By colleague: their label, and whether they gave it without sight of this project's.
    pub theirs: BTreeMap<usize, (Label, bool)>,
    pub settled: bool,
}

impl Views {
    pub fn differ(&self) -> bool {
        let mut labels = self.own.into_iter().chain(self.theirs.values().map(|view| view.0));
        labels.next().is_some_and(|first| labels.any(|label| label != first))
    }
}

impl Opinions {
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
        let index = self.colleagues.iter().position(|known| known == colleague);
        let index = index.unwrap_or_else(|| {
            self.colleagues.push(colleague.into());
            self.colleagues.len() - 1
        });
        let views =
            self.documents.entry(document).or_insert(Views { own: ours, ..Views::default() });
        let before = views.theirs.insert(index, (label, blind)).map(|view| view.0);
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
