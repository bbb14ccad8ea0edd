//! All that the Label screen shows, as one value. It never holds more than one document.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serde::Serialize;
use tagalong_learn::Reason;
use ts_rs::TS;

use super::{ModelState, State};
use crate::document::excerpt;
use crate::history::Act;
use crate::quality::{Next, Quality};
use crate::{Error, Method};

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
    /// `None` while the first round runs, once `finished`, and after a final check.
    document: Option<DocumentView>,
    /// Every document is labelled or parked.
    finished: bool,
    last: Option<LastStep>,
    /// The class sought, if the project is a search.
    find: Option<usize>,
    /// Of accuracy+, or in a search of recall.
    target: f64,
    quality: Quality,
    next: Next,
    /// A final check was completed, and labelling has gone on since.
    check_outdated: bool,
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
    Final,
    Revisit,
}

/// What Undo would take back.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LastStep {
    /// With no class, it was parked.
    Decision {
        excerpt: String,
        class: Option<usize>,
    },
    CheckBegun,
    CheckEnded,
}

impl ProjectView {
    pub(super) fn of(state: &mut State) -> Result<Self, Error> {
        let showing = state.labelling.showing();
        let labelling = &state.labelling;
        let (history, pool, path) =
            (labelling.history(), labelling.pool(), labelling.project().path());
        let ledger = history.ledger();

        let counts = labelling.classes.names().iter().zip(labelling.given_by_class());
        let classes =
            counts.map(|(name, labels)| ClassView { name: name.clone(), labels }).collect();
        let document = showing.map(|ask| {
            let whole = labelling.text(ask.row)?;
            let text = excerpt(&whole, LONGEST_SHOWN);
            let why = match ask.reason {
                Reason::Start => Why::Start,
                Reason::Strategy => Why::Strategy,
                Reason::Check => Why::Check,
                Reason::Final => Why::Final,
                Reason::Chosen | Reason::Imported | Reason::Review => Why::Revisit,
            };
            let copies = pool.document(ask.row).map_or(1, |document| pool.copies(document));
            Ok::<_, Error>(DocumentView { row: ask.row + 1, cut: text != whole, text, copies, why })
        });
        let last = history.undoable().map(|act| match act {
            Act::Decide { row, class, .. } => labelling
                .text(row)
                .map(|text| LastStep::Decision { excerpt: excerpt(&text, 120), class }),
            Act::BeginCheck(_) => Ok(LastStep::CheckBegun),
            Act::StopCheck => Ok(LastStep::CheckEnded),
        });
        let was_checked = history.attempts().iter().any(|attempt| attempt.check.is_complete());
        Ok(Self {
            version: VERSION.fetch_add(1, Relaxed),
            path: path.into(),
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            rows: pool.rows(),
            labelled: history.given().len(),
            parked: labelling.parked().count(),
            classes,
            document: document.transpose()?,
            finished: ledger.decided() == pool.documents(),
            last: last.transpose()?,
            find: labelling.goal.find,
            target: labelling.goal.target,
            quality: Quality::of(labelling),
            next: Next::of(labelling),
            check_outdated: was_checked && history.current().is_none(),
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
