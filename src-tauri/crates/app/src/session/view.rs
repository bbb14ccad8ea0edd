//! All that the Label screen shows, as one value. It never holds more than one document.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serde::Serialize;
use tagalong_learn::Reason;
use tagalong_project::{Class, Errand};
use ts_rs::TS;

use super::steps::Step;
use super::tuning::TuningView;
use super::{FullRow, ModelState, State};
use crate::labelling::Pile;
use crate::labels::places;
use crate::quality::{Next, Quality};
use crate::{Error, Method};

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
    /// Documents that have a selection's label and no other.
    bulk: usize,
    parked: usize,
    classes: Vec<ClassView>,
    /// Whether a document may have any number of them.
    several: bool,
    columns: Vec<String>,
    text_columns: Vec<usize>,
    /// The columns that are shown with each document.
    context: Vec<usize>,
    highlight: Vec<String>,
    /// `None` while the first round runs, once `finished`, and after a final check.
    document: Option<DocumentView>,
    /// What is left of the pile that the person is going through.
    revisiting: usize,
    /// Every document is labelled or parked.
    finished: bool,
    /// What Undo would take back, and what Redo would bring back.
    last: Option<Step>,
    undone: Option<Step>,
    /// The class sought, if the project is a search.
    find: Option<usize>,
    /// Of accuracy+, or in a search of recall.
    target: f64,
    quality: Quality,
    next: Next,
    /// A final check was completed, and labelling has gone on since.
    check_outdated: bool,
    /// Random checks that were labelled before a class was added.
    outdated_checks: usize,
    /// If the project was made for a colleague: whether it is a blind sample.
    blind: Option<bool>,
    method: Method,
    model: ModelState,
    tuning: Option<TuningView>,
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
    key: String,
    colour: u8,
    definition: String,
    labels: usize,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct DocumentView {
    #[serde(flatten)]
    row: FullRow,
    why: Why,
    /// If it is being asked about again: its label, and the classes that are newer than that.
    earlier: Option<(Vec<usize>, Vec<usize>)>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Start,
    Strategy,
    Check,
    Final,
    Again,
    Revisit,
}

impl ProjectView {
    pub(super) fn of(state: &mut State) -> Result<Self, Error> {
        let showing = state.labelling.showing();
        let labelling = &state.labelling;
        let (history, pool, path) =
            (labelling.history(), labelling.pool(), labelling.project().path());
        let ledger = history.ledger();

        let class = |(class, labels): (&Class, usize)| {
            let Class { name, key, colour, definition, .. } = class.clone();
            ClassView { name, key, colour, definition, labels }
        };
        let document = showing.map(|ask| {
            let why = match ask.reason {
                Reason::Start => Why::Start,
                Reason::Strategy => Why::Strategy,
                Reason::Check => Why::Check,
                Reason::Final => Why::Final,
                Reason::Again => Why::Again,
                Reason::Chosen | Reason::Imported | Reason::Review => Why::Revisit,
            };
            let earlier =
                pool.document(ask.row).and_then(|document| ledger.before_new_classes(document));
            let earlier = earlier.map(|(label, newer)| (places(label), places(newer)));
            Ok::<_, Error>(DocumentView {
                row: FullRow::of(labelling, ask.row.index())?,
                why,
                earlier,
            })
        });
        let [last, undone] = [history.undoable(), history.redoable()]
            .map(|step| step.map(|step| Step::of(step, labelling)).transpose());
        let was_checked = history.attempts().iter().any(|attempt| attempt.check.is_complete());
        Ok(Self {
            version: VERSION.fetch_add(1, Relaxed),
            path: path.into(),
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            rows: pool.rows(),
            labelled: history.effect().given.len(),
            bulk: ledger.bulk_count(),
            parked: labelling.pile(Pile::Parked).len(),
            classes: history
                .book()
                .classes()
                .iter()
                .zip(labelling.given_by_class())
                .map(class)
                .collect(),
            several: history.book().several,
            columns: labelling.columns.names.clone(),
            text_columns: labelling.columns.text.clone(),
            context: labelling.aids.context.clone(),
            highlight: labelling.aids.highlight.clone(),
            document: document.transpose()?,
            revisiting: labelling.left_to_revisit(),
            finished: ledger.decided() == pool.documents(),
            last: last?,
            undone: undone?,
            find: labelling.goal.find,
            target: labelling.goal.target,
            quality: Quality::of(labelling),
            next: Next::of(labelling),
            check_outdated: was_checked && history.current().is_none(),
            outdated_checks: labelling.pile(Pile::OutdatedChecks).len(),
            blind: labelling.errand.as_ref().map(|errand: &Errand| errand.blind),
            method: labelling.method().clone(),
            model: state.model.clone(),
            tuning: TuningView::of(state),
            on_gpu: state.processor.as_ref().map(|processor| processor.is_gpu),
            gpu_failure: state
                .processor
                .as_ref()
                .and_then(|processor| processor.gpu_failure.as_ref().map(ToString::to_string)),
            settled: state.fitted,
            failure: state.failure.clone(),
        })
    }
}
