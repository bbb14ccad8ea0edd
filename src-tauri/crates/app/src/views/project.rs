//! The open project as every screen needs it, as one value. It never holds more than one document.

use std::path::PathBuf;

use serde::Serialize;
use tagalong_ids::{ClassId, QuestionId};
use tagalong_messages::Message;
use tagalong_study::codebook::Class;
use tagalong_study::locking::{self, NewRows};
use tagalong_study::quality::{Advice, Next, Quality, final_check, is_thin};
use tagalong_study::results::Tables;
use tagalong_study::{Capability, Method, Pile, QuestionName, Study, Task, finding};
use ts_rs::TS;

use super::document::DocumentView;
use super::model::{ModelState, TuningView};
use super::step::Step;
use crate::Error;
use crate::projects::project_name;
use crate::session::Snapshot;

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProjectView {
    /// Rises with every view. Replies and events can cross, and the page keeps the newer.
    version: u32,
    /// Rises with every step that this window takes, and is what a request names it by.
    commits: u32,
    path: PathBuf,
    name: String,
    /// The one that is open, among all that the project has.
    question: QuestionId,
    questions: Vec<QuestionName>,
    task: Task,
    screens: Vec<Screen>,
    /// Whether its rows came with right answers.
    has_answers: bool,
    /// Whether its model can label another file.
    can_apply: bool,
    /// Whether the machine may show the likeliest rows of a class.
    can_find_more: bool,
    /// If the project was made for a colleague: whether it is a blind sample.
    blind: Option<bool>,
    /// Where work is kept that the file lost when another copy took its place.
    other_copy: Option<PathBuf>,

    rows: usize,
    /// Those that the question is asked of, and those that are gone for good.
    covered: usize,
    erased: usize,
    /// If it is a stage of a literature review.
    review: Option<ReviewStage>,
    /// Pairs of references that may be duplicates.
    doubts: usize,
    has_passages: bool,
    is_sampling: bool,
    criteria: String,
    labelled: usize,
    /// Those, and the other rows that have text.
    labellable: usize,
    /// Unread rows that take the label of one with the same text, and those that take a selection's.
    copies: usize,
    bulk: usize,
    parked: usize,
    starred: usize,
    /// The first so many rows keep the labels that they were handed in with.
    locked: usize,
    can_lock: bool,
    can_add_question: bool,
    new_rows: Option<NewRows>,
    classes: Vec<ClassView>,
    can_remove_class: bool,
    columns: Vec<String>,
    text_columns: Vec<usize>,
    /// The other columns that the machine learns from.
    also_columns: Vec<usize>,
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

    /// Of accuracy+, or in a search of recall.
    target: f64,
    /// In its place, how closely the shares are to be known.
    margin: Option<f64>,
    tables: Tables,
    quality: Quality,
    advice: Message,
    next: Next,
    /// A final check is under way or complete, and a change to the labels would end it.
    check_stands: bool,
    /// A final check was completed, and labelling has gone on since.
    check_outdated: bool,
    /// Random checks that were labelled before a class was added.
    outdated_checks: usize,
    /// Random checks that are worth labelling once more.
    second_looks: usize,

    method: Method,
    model: ModelState,
    tuning: Option<TuningView>,
    /// Whether it is the GPU that encodes; `None` if nothing has had to.
    on_gpu: Option<bool>,
    /// Why the processor took over from the GPU.
    gpu_failure: Option<Message>,
    /// The curve and the queue take in every label.
    settled: bool,
    failure: Option<Message>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ProjectScreen")]
pub enum Screen {
    Label,
    Documents,
    Results,
    Quality,
    Export,
    Coders,
    Compare,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ReviewStage {
    Screening,
    FullText,
}

impl Screen {
    /// A blind sample has none that shows what the machine thinks.
    fn all(study: &Study) -> Vec<Self> {
        let question = study.question();
        let mut screens = vec![Self::Label, Self::Documents];
        if !question.is_blind() {
            let has_results = question.task().allows(Capability::Classifying) || study.is_review();
            screens.extend(has_results.then_some(Self::Results));
            screens.extend(question.full_text.is_none().then_some(Self::Quality));
            screens.extend([Self::Export, Self::Coders]);
            screens.extend(
                question.task().allows(Capability::ChoiceOfClassifier).then_some(Self::Compare),
            );
        }
        screens
    }
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ClassView {
    id: ClassId,
    name: String,
    key: String,
    colour: u8,
    definition: String,
    code: u32,
    heading: String,
    labels: usize,
    /// Whether those are too few to trust the machine with it.
    thin: bool,
}

impl ProjectView {
    pub(crate) fn of(snapshot: Snapshot) -> Result<Self, Error> {
        let (study, processor) = (&snapshot.study, snapshot.processor.as_ref());
        let (question, path) = (study.question(), study.project().path());
        let (history, book, quality) = (question.history(), question.book(), Quality::of(question));
        let class = |(class, &labels): (&Class, &usize)| {
            let Class { id, name, key, colour, definition, heading, .. } = class.clone();
            ClassView {
                id,
                name,
                key,
                colour,
                definition,
                code: class.code(),
                heading,
                labels,
                thin: is_thin(labels),
            }
        };
        let [last, undone] = [history.undoable(), history.redoable()]
            .map(|step| step.map(|step| Step::of(step, study)).transpose());
        let Advice { message: advice, next } = Advice::of(question, &quality);
        Ok(Self {
            version: snapshot.version,
            commits: study.commits(),
            path: path.into(),
            name: project_name(path),
            question: question.id,
            questions: study.questions().into(),
            task: question.task().clone(),
            screens: Screen::all(study),
            has_answers: question.answers().is_some(),
            can_apply: question.task().allows(Capability::Classifying),
            can_find_more: finding::is_allowed(question).is_ok(),
            blind: question.assignment.as_ref().map(|assignment| assignment.blind),
            other_copy: snapshot.other_copy.clone(),
            rows: study.dataset().rows(),
            covered: question.rows(),
            erased: question.coverage().erased(),
            review: study.is_review().then(|| {
                question.full_text.map_or(ReviewStage::Screening, |_| ReviewStage::FullText)
            }),
            doubts: question.coverage().doubts().len(),
            has_passages: study.dataset().has_passages(),
            is_sampling: question.is_sampling,
            criteria: question.aids.criteria.clone(),
            labelled: question.labelled(),
            labellable: question.labelled() + history.counts().unread,
            copies: history.counts().copies,
            bulk: history.counts().bulk,
            parked: Pile::Parked.rows(question).len(),
            starred: study.stars().count(),
            locked: question.ledger().locked_rows(),
            can_lock: locking::can_lock(question).is_ok(),
            can_add_question: question.assignment.is_none(),
            new_rows: NewRows::of(question),
            classes: book.classes().iter().zip(question.labelled_by_class()).map(class).collect(),
            can_remove_class: book.can_lose_a_class(),
            columns: study.dataset().columns().into(),
            text_columns: question.text.columns.clone(),
            also_columns: question.also_columns.clone(),
            context: question.aids.context.clone(),
            highlight: question.aids.highlight.clone(),
            document: study
                .queue()
                .showing()
                .map(|ask| DocumentView::of(study, ask))
                .transpose()?,
            revisiting: study.queue().left_to_revisit(),
            finished: question.undecided() == 0,
            last: last?,
            undone: undone?,
            target: question.target,
            margin: question.margin,
            tables: study.tables(),
            quality,
            advice,
            next,
            check_stands: history.standing_check().is_some(),
            check_outdated: final_check::is_outdated(question),
            outdated_checks: Pile::OutdatedChecks.rows(question).len(),
            second_looks: Pile::SecondLook.rows(question).len(),
            method: question.method.clone(),
            model: ModelState::of(&snapshot.preparation),
            tuning: TuningView::of(&snapshot),
            on_gpu: processor.map(|processor| processor.is_gpu),
            gpu_failure: processor.and_then(|processor| processor.gpu_failure.clone()),
            settled: snapshot.fitted,
            failure: snapshot.failure.clone(),
        })
    }
}
