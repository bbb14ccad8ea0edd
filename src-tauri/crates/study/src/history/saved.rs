//! Between the loop's types, which are free to change, and the file's, which are not.

use std::collections::HashMap;

use tagalong_ids::{ClassId, RowId};
use tagalong_learn::{Design, Label, Reason, Scope, Stratum};
use tagalong_project::CheckDesign;

use crate::{Codebook, Question};

/// Numbers the labels of a round or a design, so that each is spelled out once.
#[derive(Default)]
pub(crate) struct Sets {
    indices: HashMap<Label, u32>,
    labels: Vec<Label>,
}

impl Sets {
    pub fn index(&mut self, label: Label) -> u32 {
        *self.indices.entry(label).or_insert_with(|| {
            self.labels.push(label);
            self.labels.len() as u32 - 1
        })
    }

    pub fn saved(&self, book: &Codebook) -> Vec<Vec<ClassId>> {
        self.labels.iter().map(|&label| book.ids(label)).collect()
    }

    /// Looks up saved labels. One whose class has gone, or an index beyond the list, gives `None`.
    pub fn reader(sets: &[Vec<ClassId>], book: &Codebook) -> impl Fn(u32) -> Option<Label> + use<> {
        let labels = Vec::from_iter(sets.iter().map(|ids| book.label(ids)));
        move |index| *labels.get(index as usize)?
    }
}

pub(super) fn design(saved: &CheckDesign, book: &Codebook) -> Option<Design> {
    let label = Sets::reader(&saved.sets, book);
    let strata = saved
        .strata
        .iter()
        .map(|&(index, given, unread)| Some((label(index)?, Stratum { given, unread })));
    let rows = saved.rows.iter().map(|&(row, index)| Some((RowId::at(row), label(index)?)));
    Some(Design {
        number: saved.number,
        rows: rows.collect::<Option<_>>()?,
        classes: book.count(),
        strata: strata.collect::<Option<_>>()?,
    })
}

pub(crate) fn saved_design(design: &Design, question: &Question) -> CheckDesign {
    let (book, coverage) = (question.book(), question.coverage().fingerprint());
    let mut sets = Sets::default();
    let rows = design.rows.iter().map(|&(row, label)| (row.index(), sets.index(label))).collect();
    let strata = design.strata.iter().map(|(&l, s)| (sets.index(l), s.given, s.unread)).collect();
    CheckDesign {
        number: design.number,
        rows,
        strata,
        sets: sets.saved(book),
        draws_copies: true,
        coverage,
    }
}

pub(crate) fn learn_reason(reason: tagalong_project::Reason) -> Reason {
    use tagalong_project::Reason as Saved;
    match reason {
        Saved::Start => Reason::Start,
        Saved::Strategy => Reason::Strategy,
        Saved::Check => Reason::Check,
        Saved::Chosen | Saved::Bulk => Reason::Chosen,
        Saved::Imported | Saved::Merged => Reason::Imported,
        Saved::Final => Reason::Final,
        Saved::Review | Saved::Settled => Reason::Review,
        Saved::Again => Reason::Again,
    }
}

pub(crate) fn saved_reason(reason: Reason) -> tagalong_project::Reason {
    use tagalong_project::Reason as Saved;
    match reason {
        Reason::Start => Saved::Start,
        Reason::Strategy => Saved::Strategy,
        Reason::Check => Saved::Check,
        Reason::Chosen => Saved::Chosen,
        Reason::Imported => Saved::Imported,
        Reason::Final => Saved::Final,
        Reason::Review => Saved::Review,
        Reason::Again => Saved::Again,
    }
}

pub(crate) fn learn_scope(scope: tagalong_project::Scope) -> Scope {
    match scope {
        tagalong_project::Scope::Document => Scope::Document,
        tagalong_project::Scope::Row => Scope::Row,
    }
}

pub(crate) fn saved_scope(scope: Scope) -> tagalong_project::Scope {
    match scope {
        Scope::Document => tagalong_project::Scope::Document,
        Scope::Row => tagalong_project::Scope::Row,
    }
}
