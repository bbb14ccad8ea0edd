//! All that the Label screen shows, as one value. It never holds more than one document.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serde::Serialize;
use tagalong_learn::{Reason, Schedule};
use ts_rs::TS;

use super::{ModelState, State};
use crate::document::excerpt;
use crate::{Error, Labelling, Method};

/// Laying out more than this would hold up the next key press.
const LONGEST_SHOWN: usize = 50_000;

static VERSION: AtomicU32 = AtomicU32::new(0);

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProjectView {
    /// Rises with every view. Replies and events can cross, and the page keeps the newer.
    version: u32,
    path: PathBuf,
    name: String,
    rows: usize,
    labelled: usize,
    parked: usize,
    classes: Vec<ClassView>,
    /// `None` while the first round runs, and once `finished`.
    document: Option<DocumentView>,
    /// Every document is labelled or parked.
    finished: bool,
    last: Option<LastDecision>,
    quality: Quality,
    method: Method,
    model: ModelState,
    /// Whether it is the GPU that encodes; `None` if nothing has had to.
    on_gpu: Option<bool>,
    /// Why the processor took over from the GPU.
    gpu_failure: Option<String>,
    /// The curve and the queue take in every label.
    settled: bool,
    failure: Option<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ClassView {
    name: String,
    labels: usize,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct DocumentView {
    /// From 1.
    row: usize,
    text: String,
    /// The text is longer than what is shown.
    cut: bool,
    /// The rows that have this text, itself included.
    copies: usize,
    why: Why,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Start,
    Strategy,
    Check,
    Revisit,
}

/// What Undo would take back.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LastDecision {
    excerpt: String,
    /// `None` if it was parked.
    class: Option<usize>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Quality {
    /// Against the right answers.
    Measured {
        value: Option<f64>,
    },
    Estimated {
        value: f64,
        low: f64,
        high: f64,
        checks: usize,
    },
    /// `documents_to_go` is 0 if the checks are done but only one class has been seen.
    Pending {
        share_labelled: f64,
        documents_to_go: usize,
    },
}

impl Quality {
    fn of(labelling: &Labelling) -> Self {
        let (point, ledger, pool) =
            (labelling.curve().pop(), labelling.history().ledger(), labelling.pool());
        if labelling.has_answers() {
            return Self::Measured { value: point.and_then(|point| point.accuracy_plus) };
        }
        match point.and_then(|point| point.estimate) {
            Some([value, low, high]) => {
                Self::Estimated { value, low, high, checks: ledger.checks() }
            }
            None => Self::Pending {
                share_labelled: ledger.labelled_rows(pool) as f64 / pool.rows_with_text() as f64,
                documents_to_go: Schedule::turns_to_estimate(ledger)
                    .min(pool.documents() - ledger.decided()),
            },
        }
    }
}

impl ProjectView {
    pub(super) fn of(state: &mut State) -> Result<Self, Error> {
        let showing = state.labelling.showing();
        let labelling = &state.labelling;
        let (history, pool, path) =
            (labelling.history(), labelling.pool(), labelling.project().path());
        let ledger = history.ledger();

        let names = labelling.classes.names().iter();
        let mut classes: Vec<_> =
            names.map(|name| ClassView { name: name.clone(), labels: 0 }).collect();
        history.given().values().for_each(|given| classes[given.class].labels += 1);
        let document = showing.map(|ask| {
            let whole = labelling.text(ask.row)?;
            let text = excerpt(&whole, LONGEST_SHOWN);
            let why = match ask.reason {
                Reason::Start => Why::Start,
                Reason::Strategy => Why::Strategy,
                Reason::Check => Why::Check,
                Reason::Chosen | Reason::Imported => Why::Revisit,
            };
            let copies = pool.document(ask.row).map_or(1, |document| pool.copies(document));
            Ok::<_, Error>(DocumentView { row: ask.row + 1, cut: text != whole, text, copies, why })
        });
        let last = history.undoable().map(|step| {
            labelling
                .text(step.row)
                .map(|text| LastDecision { excerpt: excerpt(&text, 120), class: step.class })
        });
        Ok(Self {
            version: VERSION.fetch_add(1, Relaxed),
            path: path.into(),
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            rows: pool.rows(),
            labelled: history.given().len(),
            parked: ledger.decided() - ledger.labels(),
            classes,
            document: document.transpose()?,
            finished: ledger.decided() == pool.documents(),
            last: last.transpose()?,
            quality: Quality::of(labelling),
            method: labelling.method().clone(),
            model: state.model.clone(),
            on_gpu: state.processor.as_ref().map(|processor| processor.is_gpu),
            gpu_failure: state
                .processor
                .as_ref()
                .and_then(|processor| processor.gpu_failure.clone()),
            settled: state.fitted,
            failure: state.failure.clone(),
        })
    }
}
