//! A project for a colleague. It is made from nothing, not copied, so it holds only the columns
//! chosen: no notes, no log and no paths.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use tagalong_corpus::{Citation, fold};
use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_messages::message;
use tagalong_project::{Assignment, Cells, Change, Merge, NewRow, Share, Source, Work};
use ts_rs::TS;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::import::{Extras, KeptRoles, NewStudy};
use crate::passages::{Neighbour, Surroundings};
use crate::text::TextRule;
use crate::{Aids, Edit, Error, Method, Question, Stage, Study, Watcher};

#[derive(Debug, Clone, Deserialize, TS)]
pub struct Sharing {
    colleague: String,
    /// Those besides the ones that the machine learns from, counted from 0.
    columns: Vec<usize>,
    rows: SharedRows,
}

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SharedRows {
    /// Every row, with the labels so far. The colleague is asked about one half, and the owner about the other.
    Copy,
    /// A blind sample of the labelled documents, or of all.
    Sample { count: usize, labelled: bool },
}

/// A file that has been written, and that the log has yet to hear of.
pub struct Shared {
    pub rows: usize,
    share: Share,
}

impl Shared {
    pub fn edit(&self, study: &Study) -> Edit {
        // The document on the screen may now be the colleague's.
        let showing =
            study.queue().showing().filter(|_| matches!(self.share.work, Work::Sample(_)));
        Edit::new(Change::Share(self.share.clone()), study.queue().show(showing))
    }
}

/// Takes a colleague's part of the documents back, without their labels.
pub fn reclaim(study: &Study, colleague: &str) -> Edit {
    let divided = &study.question().history().effect().divided;
    let merge = divided.iter().find(|(name, _)| name == colleague).map(|&(_, seed)| {
        Change::Merge(Merge {
            colleague: colleague.into(),
            returns: Some(seed),
            ..Merge::default()
        })
    });
    Edit::new(merge, study.queue().clone())
}

/// The documents that a colleague has had in a sample, or has labelled.
fn known_to(colleague: &str, question: &Question) -> HashSet<DocumentId> {
    let (history, opinions) = (question.history(), &question.history().effect().opinions);
    let sampled = history.steps().flat_map(|step| match &step.change {
        Change::Share(Share { colleague: name, work: Work::Sample(rows) })
            if fold(name) == fold(colleague) =>
        {
            &rows[..]
        }
        _ => &[],
    });
    let heard =
        opinions.documents.keys().copied().filter(|&d| opinions.heard(colleague, d).is_some());
    sampled.filter_map(|&row| question.pool().document(row)).chain(heard).collect()
}

/// `without_model` is the method for a colleague who needs no model,
/// or cannot be expected to have this project's.
pub fn share(
    study: &Study,
    sharing: &Sharing,
    without_model: &Method,
    path: &Path,
    watcher: &dyn Watcher,
) -> Result<Shared, Error> {
    let (question, dataset, colleague) =
        (study.question(), study.dataset(), sharing.colleague.trim());
    let (pool, ledger) = (question.pool(), question.ledger());
    if colleague.is_empty() {
        return Err(Error::NamelessColleague);
    }
    let sample = match sharing.rows {
        SharedRows::Copy => None,
        SharedRows::Sample { count, labelled } => {
            let known = known_to(colleague, question);
            let among = pool.document_ids().filter(|&d| !labelled || ledger.label(d).is_some());
            let drawn = question
                .schedule
                .for_colleague(among.filter(|d| !known.contains(d)).collect(), count);
            Some(Vec::from_iter(
                drawn.into_iter().map(|document| question.representative(document)),
            ))
        }
    };
    let (blind, rows) = (sample.is_some(), sample.as_ref().map_or(pool.rows(), Vec::len));
    if rows == 0 {
        return Err(Error::NothingToShare);
    }

    let mask = &study.mask()?;
    let mut shown = [&sharing.columns[..], &question.also_columns].concat();
    shown.sort_unstable();
    shown.dedup();
    let is_cited = |c: usize| study.is_review() && Citation::is_part(&dataset.columns()[c]);
    let is_kept =
        |c: &usize| question.text.columns.contains(c) || shown.contains(c) || is_cited(*c);
    let kept = Vec::from_iter((0..dataset.columns().len()).filter(is_kept));
    let among_kept = |columns: &[usize]| -> Vec<usize> {
        columns.iter().filter_map(|column| kept.iter().position(|k| k == column)).collect()
    };
    let task = if blind { question.task().unaided() } else { question.task().clone() };
    let is_local = Path::new(&question.method.representation).is_absolute();
    let new = NewStudy {
        book: &question.book().renumbered(&task)?,
        method: if blind || is_local { without_model } else { &question.method },
        // Another seed gives each colleague other random checks.
        seed: xxh3_64_with_seed(colleague.as_bytes(), question.schedule.seed()),
        coder: study.author().coder,
    };
    let coin = xxh3_64_with_seed(&question.history().seen().0.to_le_bytes(), new.seed);
    let halves = ledger.halves().iter().map(|half| (half.seed, half.heads)).chain([(coin, true)]);
    let (from, halves) = (Some(study.project().id()), halves.filter(|_| !blind).collect());
    // The colleague may not have a passage's neighbours as rows, so they come as two more columns.
    let beside = [message!("column-before"), message!("column-after")].map(|name| name.to_string());
    let beside = &beside[..if dataset.has_passages() { 2 } else { 0 }];
    let context = among_kept(&shown).into_iter().chain(kept.len()..kept.len() + beside.len());
    let extras = Extras {
        roles: KeptRoles::default(),
        text: TextRule { columns: among_kept(&question.text.columns), ..question.text },
        intake: Default::default(),
        also_columns: among_kept(&question.also_columns),
        target: question.target,
        aids: Aids {
            context: context.collect(),
            highlight: question.aids.highlight.iter().map(|word| mask.apply(word).into()).collect(),
            criteria: mask.apply(&question.aids.criteria).into(),
        },
        assignment: Some(Assignment {
            colleague: colleague.into(),
            blind,
            from,
            question: Some(question.id),
            halves,
            rows: mask.is_on().then(|| sample.clone().unwrap_or_else(|| pool.row_ids().collect())),
        }),
    };
    let columns = Vec::from_iter(
        kept.iter().map(|&column| &dataset.columns()[column]).chain(beside).cloned(),
    );
    let sources =
        [Source { path: message!("assignment-source").to_string().into(), rows, skipped: 0 }];
    new.create(path, &extras, &columns, &sources, |new_rows| {
        let mut add = |index, (row, all): (RowId, Cells), document, label| {
            watcher.at_row(Stage::Exporting, index, rows)?;
            let around = Surroundings::of(study, row)?
                .map(|around| [around.before, around.after].map(spoken));
            let own = kept.iter().map(|&column| &all.values[column]).chain(around.iter().flatten());
            let cells = &Vec::from_iter(own.map(|cell| mask.apply(cell)));
            Ok(new_rows.add(NewRow {
                cells,
                kinds: "",
                record: None,
                document,
                elsewhere: &[],
                answer: None,
                label,
            })?)
        };
        match &sample {
            Some(drawn) => drawn.iter().enumerate().try_for_each(|(index, &row)| {
                add(index, (row, dataset.row(row)?), Some(DocumentId::at(index)), None)
            }),
            None => dataset.each_row(|row, cells| {
                let label = ledger.own_label(row);
                let ids = label.map(|label| label.classes().map(ClassId::nth).collect());
                add(row.index(), (row, cells), pool.document(row), ids)
            }),
        }
    })?;
    let work = sample.map_or(Work::Half(coin), Work::Sample);
    Ok(Shared { rows, share: Share { colleague: colleague.into(), work } })
}

fn spoken(neighbours: Vec<Neighbour>) -> String {
    let line = |Neighbour { speaker, text }| {
        if speaker.is_empty() { text } else { format!("{speaker}: {text}") }
    };
    Vec::from_iter(neighbours.into_iter().map(line)).join("\n")
}
