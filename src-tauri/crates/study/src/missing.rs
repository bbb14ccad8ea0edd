//! The documents among which a class may be missing.

use serde::Deserialize;
use tagalong_corpus::fold;
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::Label;
use ts_rs::TS;

use crate::labels::{Labelled, Labels};
use crate::{Error, Study, finding};

/// The share of the machine's labels that count as fitting badly.
const LEAST_SURE: usize = 5;
/// A theme is new if it is this many times as common in the last file, by this many standard errors.
const NEW: (f64, f64) = (3.0, 3.5);

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Among {
    /// Those that were put aside, have no class or one called "Other", or that the machine is least sure of.
    Unfitting,
    /// Those of the last file, beside older ones.
    Newest,
    Class {
        class: ClassId,
    },
}

impl Among {
    /// A row of each document, and at most about `most` of them, evenly spread.
    pub fn rows(self, study: &Study, most: usize) -> Result<Vec<RowId>, Error> {
        let (question, labels) = (study.question(), Labels::shown(study)?);
        finding::may_show_guesses(question)?;
        let (book, pool) = (question.book(), question.pool());
        let all = pool.document_ids().map(|document| pool.first_row(document));
        let spread = |rows: Vec<RowId>, most: usize| {
            Vec::from_iter(rows.iter().copied().step_by(rows.len().div_ceil(most).max(1)))
        };
        let rows = match self {
            Self::Newest => {
                let (new, old) = all.partition(|&row| {
                    question.schedule.first_new().is_some_and(|first| row >= first)
                });
                return Ok([spread(old, most / 2), spread(new, most / 2)].concat());
            }
            Self::Class { class } => {
                let class = book.index(class)?;
                all.filter(|&row| labels.of(row).is_some_and(|own| own.label.contains(class)))
                    .collect()
            }
            Self::Unfitting => {
                let is_rest = |class: usize| {
                    ["other", "others", "miscellaneous"]
                        .contains(&&*fold(&book.classes()[class].name))
                };
                let fits_none = |label: Label| label.classes().all(is_rest);
                let mut sure =
                    Vec::from_iter(all.clone().filter_map(|row| labels.of(row)?.confidence));
                sure.sort_unstable_by(f32::total_cmp);
                let bar = sure.get(sure.len() / LEAST_SURE).copied();
                let fits_badly = |own: Labelled| {
                    fits_none(own.label) || own.confidence.is_some_and(|sure| Some(sure) <= bar)
                };
                all.filter(|&row| {
                    question.ledger().is_parked(row) || labels.of(row).is_some_and(fits_badly)
                })
                .collect()
            }
        };
        Ok(spread(rows, most))
    }
}

/// Whether a theme's rows lie in the last file far more often than `all` do.
pub fn is_new(study: &Study, theme: &[RowId], all: &[RowId]) -> bool {
    let first = study.question().schedule.first_new();
    let new = |rows: &[RowId]| {
        rows.iter().filter(|&&row| first.is_some_and(|first| row >= first)).count() as f64
    };
    let (size, share) = (theme.len() as f64, new(all) / all.len() as f64);
    let odds = new(theme) / (size - new(theme) + 0.5) * (1.0 - share) / share;
    odds >= NEW.0 && new(theme) - size * share >= NEW.1 * (size * share * (1.0 - share)).sqrt()
}
