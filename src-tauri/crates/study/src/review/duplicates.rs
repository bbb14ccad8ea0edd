//! Looking at the records of a paper, and merging or parting them.

use std::collections::BTreeSet;

use serde::Serialize;
use tagalong_corpus::Citation;
use tagalong_ids::{ClassId, QuestionId, RowId};
use tagalong_project::{Change, Regrouping};
use ts_rs::TS;

use crate::{Edit, Error, Queue, Study};

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ReferenceRecord")]
pub struct Record {
    row: RowId,
    file: String,
    citation: Citation,
    /// Only a kept record has one.
    label: Option<Vec<ClassId>>,
}

pub fn records(study: &Study, rows: &[RowId]) -> Result<Vec<Record>, Error> {
    let (question, files) = (study.question(), files_of(study, rows)?);
    let record = |(&row, file)| {
        let label = question.given(row).filter(|_| !question.awaits_own_label(row));
        let label = label.map(|given| question.book().ids(given.label));
        Ok(Record { row, file, citation: study.citation(row)?, label })
    };
    rows.iter().zip(files).map(record).collect()
}

/// The name of the file that each came from.
pub fn files_of(study: &Study, rows: &[RowId]) -> Result<Vec<String>, Error> {
    let files = study.dataset().files()?;
    let file_of = |row: &RowId| {
        let mut end = 0;
        let own = files.iter().find(|(_, rows)| {
            end += rows;
            row.index() < end
        });
        own.map(|(name, _)| name.clone()).unwrap_or_default()
    };
    Ok(rows.iter().map(file_of).collect())
}

/// The kept records that have any duplicates, in order.
pub fn merged(study: &Study) -> Vec<RowId> {
    let kept = study.question().coverage().duplicates().map(|(_, kept)| kept);
    BTreeSet::from_iter(kept).into_iter().collect()
}

/// Two kept records are of one paper. The fuller stays, and has the later of their labels.
pub fn merge(study: &Study, pair: [RowId; 2]) -> Result<Edit, Error> {
    let coverage = study.question().coverage();
    if pair[0] == pair[1] || !pair.iter().all(|&row| coverage.covers(row)) {
        return Err(Error::PairHasChanged);
    }
    let is_fuller = study.citation(pair[1])?.fullness() > study.citation(pair[0])?.fullness();
    let [kept, row] = if is_fuller { [pair[1], pair[0]] } else { pair };
    regroup(study, Regrouping::Merge { row, kept })
}

/// A row is of another paper than a kept record, whether it was merged with that or only in doubt.
pub fn part(study: &Study, row: RowId, other: RowId) -> Result<Edit, Error> {
    let coverage = study.question().coverage();
    let is_doubted = coverage.doubts().contains(&[row.min(other), row.max(other)]);
    if !is_doubted && coverage.duplicate_of(row) != Some(other) {
        return Err(Error::PairHasChanged);
    }
    regroup(study, Regrouping::Part { row, other })
}

fn regroup(study: &Study, regrouping: Regrouping) -> Result<Edit, Error> {
    if study.question().id != QuestionId::FIRST {
        return Err(Error::DuplicatesAreJudgedFirst {
            question: study.name_of(QuestionId::FIRST)?.into(),
        });
    } else if !study.question().coverage().merges_references() {
        return Err(Error::PairHasChanged);
    }
    Ok(Edit::new(Change::Regroup(regrouping), Queue::default()))
}
