//! Saving a study's own version of the project, when its file no longer holds that.

use std::path::Path;

use tagalong_ids::EventId;
use tagalong_project::{Author, Change, Event, Merge, Project, Regrouping};

use crate::{Error, Study};

impl Study {
    /// Whether another file of this project lacks any rows, classes or decisions that stand here.
    pub fn has_more_than(&self, other: &Project) -> bool {
        let is_work = |step: &&Event| {
            !matches!(step.change, Change::BeginCheck(_) | Change::StopCheck | Change::Share(_))
        };
        let last = self.question().history().steps().rfind(is_work);
        last.is_some_and(|step| !other.holds(step))
    }

    /// Copies whichever of the file and its `backups` has most of the study's steps, and logs the
    /// rest again. Those on rows that none of them has are lost, and so are final checks, though
    /// not their labels.
    pub fn rescue(&self, backups: &[Project], to: &Path) -> Result<(), Error> {
        let steps = || self.question().history().steps();
        let shared = |base: &Project| steps().rfind(|step| base.holds(step)).map(|step| step.id);
        let question = self.question().id;
        let has_question = |base: &&Project| {
            base.questions().is_ok_and(|all| all.iter().any(|one| one.id == question))
        };
        let bases = backups
            .iter()
            .filter(has_question)
            .chain([self.project()])
            .filter_map(|base| Some((base, shared(base)?)));
        let gone = || tagalong_project::Error::ProjectGone { path: self.project().path().into() };
        let (base, shared) = bases.max_by_key(|&(_, shared)| shared).ok_or_else(gone)?;
        base.back_up(to)?;
        let copy = Project::open(to)?;
        copy.rewind(question, shared)?;
        let rows = copy.sources(EventId(i64::MAX))?.iter().map(|source| source.rows).sum();
        let later = Vec::from_iter(
            steps().filter(|step| step.id > shared).filter_map(|step| within(rows, step)),
        );
        copy.append(Author { seen: shared, ..self.author() }, &later)?;
        let notes = self.dataset().notes().iter().filter(|(row, _)| row.index() < rows);
        Ok(copy.set_notes(&Vec::from_iter(notes.map(|(&row, note)| (row, note.clone()))))?)
    }
}

/// What of a step can be logged again in a project that has this many rows.
fn within(rows: usize, Event { change, .. }: &Event) -> Option<Change> {
    let labels =
        Vec::from_iter(change.decisions().iter().filter(|one| one.row.index() < rows).cloned());
    match change {
        Change::Decide(_) => (!labels.is_empty()).then_some(Change::Decide(labels)),
        Change::Merge(merge) => Some(Change::Merge(Merge { labels, ..merge.clone() })),
        Change::Classes(_) | Change::Share(_) | Change::Unlock => Some(change.clone()),
        Change::Regroup(
            Regrouping::Merge { row, kept: other } | Regrouping::Part { row, other },
        ) if row.max(other).index() < rows => Some(change.clone()),
        Change::Lock(delivery) if delivery.rows <= rows => Some(change.clone()),
        _ => None,
    }
}
