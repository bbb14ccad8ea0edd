//! The counts of the PRISMA 2020 flow diagram (Page et al. 2021). Each record is in exactly one.

use serde::Serialize;
use tagalong_ids::{QuestionId, RowId};
use tagalong_learn::Label;
use ts_rs::TS;

use super::full_text_question;
use crate::{Error, Question, Study};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Flow {
    /// Each file, with its records.
    pub identified: Vec<(String, usize)>,
    pub duplicates: usize,
    pub erased: usize,
    /// Excluded in bulk, and so without being read.
    pub excluded_unread: usize,
    pub unscreened: usize,
    /// By reason, the commonest first.
    pub excluded: Vec<(String, usize)>,
    pub sought: usize,
    /// `None` until the full-text stage has been begun.
    pub full_text: Option<Assessed>,
    /// What could still change the counts: pairs that may be duplicates, and reviewers' disagreements.
    pub doubts: usize,
    pub conflicts: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Assessed {
    pub awaiting: usize,
    pub not_retrieved: usize,
    pub excluded: Vec<(String, usize)>,
    pub included: usize,
}

impl Flow {
    pub fn of(study: &Study) -> Result<Self, Error> {
        if !study.is_review() {
            return Err(Error::NotAReview);
        }
        let load = |id| match study.question() {
            open if open.id == id => Ok(open.clone()),
            _ => Question::load(study.project(), id),
        };
        let (screening, second) =
            (&load(QuestionId::FIRST)?, full_text_question(study)?.map(load).transpose()?);
        let (pool, coverage, mask) = (screening.pool(), screening.coverage(), study.mask()?);
        let is_copy =
            |row| pool.document(row).is_some_and(|document| pool.first_row(document) != row);
        let records =
            Vec::from_iter(pool.row_ids().filter(|&row| coverage.covers(row) && !is_copy(row)));

        let (mut flow, mut excluded, mut sought) = (Self::default(), Vec::new(), Vec::new());
        for &row in &records {
            let in_bulk =
                pool.document(row).is_some_and(|own| screening.ledger().label(own).is_none());
            match label(screening, row) {
                None => flow.unscreened += 1,
                Some(own) if own.overlaps(screening.book().sought()) => sought.push(row),
                Some(_) if in_bulk => flow.excluded_unread += 1,
                Some(own) => excluded.push(own),
            }
        }
        let files = study.dataset().files()?.into_iter();
        Ok(Self {
            identified: files.map(|(name, rows)| (mask.apply(&name).into(), rows)).collect(),
            duplicates: pool.rows() - coverage.erased() - records.len(),
            erased: coverage.erased(),
            excluded: by_reason(screening, &excluded),
            sought: sought.len(),
            full_text: second.as_ref().map(|stage| Assessed::of(stage, &sought)),
            doubts: coverage.doubts().len(),
            conflicts: second.iter().chain([screening]).map(conflicts).sum(),
            ..flow
        })
    }

    pub fn screened(&self) -> usize {
        self.sought + Self::total(&self.excluded)
    }

    pub fn total(parts: &[(String, usize)]) -> usize {
        parts.iter().map(|(_, count)| count).sum()
    }
}

impl Assessed {
    fn of(stage: &Question, sought: &[RowId]) -> Self {
        let not_retrieved =
            stage.full_text.and_then(|own| stage.book().index(own.not_retrieved).ok());
        let (mut assessed, mut excluded) = (Self::default(), Vec::new());
        for &row in sought {
            match label(stage, row) {
                None => assessed.awaiting += 1,
                Some(own) if own.overlaps(stage.book().sought()) => assessed.included += 1,
                Some(own) if not_retrieved.is_some_and(|class| own.contains(class)) => {
                    assessed.not_retrieved += 1
                }
                Some(own) => excluded.push(own),
            }
        }
        Self { excluded: by_reason(stage, &excluded), ..assessed }
    }
}

/// As an export has it.
fn label(question: &Question, row: RowId) -> Option<Label> {
    let of_text = || question.ledger().label_of_row(question.pool().occurrence(row)?);
    question.given(row).map(|given| given.label).or_else(of_text)
}

fn by_reason(question: &Question, labels: &[Label]) -> Vec<(String, usize)> {
    let count = |class| labels.iter().filter(|label| label.contains(class)).count();
    let counted = question.book().names().into_iter().zip((0..).map(count));
    let mut reasons = Vec::from_iter(counted.filter(|&(_, count)| count > 0));
    reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    reasons
}

fn conflicts(question: &Question) -> usize {
    let views = question.history().effect().opinions.documents.values();
    views.filter(|views| views.differ() && !views.settled).count()
}
