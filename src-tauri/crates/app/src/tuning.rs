//! Gives a method's network its lessons, and finds the result again.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_encode::{
    Model, Training, TrainingRun, Tuned, scratch_folder, training_key, tuned_folder,
};
use tagalong_ids::DocumentId;
use tagalong_learn::{FineTune, FineTuned, Head, Label, TrainingSet};
use tagalong_project::ClassId;

use crate::basis::{Basis, First};
use crate::classes::Codebook;
use crate::goal::Goal;
use crate::method::Blueprint;
use crate::progress::During;
use crate::{Error, Home, Method, Stage, Watcher};

/// The lesson that the network in use has had. Saved in the project as JSON, so its fields are part
/// of the file format. The weights are in the cache.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Record {
    /// A hash of its texts, their classes and the seed.
    key: u64,
    pub labels: usize,
    documents: Vec<DocumentId>,
    classes: Vec<ClassId>,
}

pub(crate) struct Learnt {
    pub record: Record,
    pub network: Tuned,
}

impl Learnt {
    pub fn for_loop(&self, book: &Codebook) -> tagalong_learn::Tuned {
        let classes = self.record.classes.iter().map(|&id| book.label(&[id]));
        let head = self.network.head().zip(classes.collect::<Option<Vec<_>>>());
        let head = head.filter(|((_, bias), classes)| bias.len() == classes.len());
        tagalong_learn::Tuned {
            seen: self.record.documents.iter().copied().collect(),
            head: head.map(|((weights, bias), classes)| Head { classes, weights, bias }),
        }
    }
}

/// Trains the first of a method's models.
pub(crate) struct School {
    course: Training,
    model: Model,
    blueprint: Blueprint,
    home: Home,
    /// Where the networks go: the cache, unless they are not to be kept.
    shelf: PathBuf,
}

impl School {
    /// `None` for a method that trains no network. Downloads the model unless it is here.
    pub fn of(
        method: &Method,
        goal: &Goal,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Option<Self>, Error> {
        let blueprint = method.blueprint(goal)?;
        let Some((course, (source, _))) = method.course().zip(blueprint.encoders.first()) else {
            return Ok(None);
        };
        let model = source.obtain(home, watcher)?;
        Ok(Some(Self { course, model, blueprint, home: home.clone(), shelf: home.cache.clone() }))
    }

    fn folder(&self, key: u64) -> PathBuf {
        let Self { course, model, blueprint, shelf, .. } = self;
        tuned_folder(shelf, *course, model, &blueprint.encoders[0].1, key)
    }

    /// `None` if the cache does not have that lesson's network, for this model and course.
    pub fn recall(&self, record: &Record) -> Option<Arc<Learnt>> {
        let network =
            Tuned::find(self.course, &self.model, &self.home.cache, &self.folder(record.key))?;
        Some(Arc::new(Learnt { record: record.clone(), network }))
    }

    /// The features of `texts`, which are all the documents, after the lesson.
    pub fn teach(
        &self,
        lesson: &TrainingSet,
        book: &Codebook,
        texts: &[String],
        seed: u64,
        watcher: &dyn Watcher,
    ) -> Result<Basis, Error> {
        let taught = Vec::from_iter(lesson.documents.iter().map(|&document| &*texts[document]));
        let record = Record {
            key: training_key(&taught, &lesson.targets, seed),
            labels: lesson.labels,
            documents: lesson.documents.clone(),
            classes: book.ids(Label::from_iter(lesson.classes.iter().copied())),
        };
        let learnt = match self.recall(&record) {
            Some(learnt) => learnt,
            None => {
                let teaching = TrainingRun {
                    training: self.course,
                    model: &self.model,
                    extraction: &self.blueprint.encoders[0].1,
                    texts: &taught,
                    targets: &lesson.targets,
                    seed,
                    hardware: self.home.hardware(),
                    cache: &self.home.cache,
                };
                let network =
                    teaching.run(&self.folder(record.key), &During(Stage::Tuning, watcher))?;
                Arc::new(Learnt { record, network })
            }
        };
        Basis::encode(&self.blueprint, First::Learnt(learnt), texts, &self.home, watcher)
    }
}

/// What a simulation's networks are taught from. Each is removed once it has read the texts.
pub(crate) struct Rehearsal<'a> {
    school: School,
    method: &'a Method,
    goal: &'a Goal,
    book: &'a Codebook,
    texts: &'a [String],
    test: Option<&'a [String]>,
    watcher: Aside<'a>,
}

impl<'a> Rehearsal<'a> {
    /// `None` for a method that trains no network.
    pub fn of(
        method: &'a Method,
        goal: &'a Goal,
        book: &'a Codebook,
        (texts, test): (&'a [String], Option<&'a [String]>),
        home: &Home,
        watcher: &'a dyn Watcher,
    ) -> Result<Option<Self>, Error> {
        Ok(School::of(method, goal, home, watcher)?.map(|school| {
            // Apart from a project's, which may have had the very same lesson.
            let shelf = scratch_folder(&home.cache);
            Self {
                school: School { shelf, ..school },
                method,
                goal,
                book,
                texts,
                test,
                watcher: Aside(watcher),
            }
        }))
    }

    fn rehearse(&self, lesson: &TrainingSet, seed: u64) -> Result<FineTuned, Error> {
        let basis = self.school.teach(lesson, self.book, self.texts, seed, &self.watcher)?;
        let plan = self.method.plan(self.goal, self.book, &basis)?;
        let test = self.test.map(|texts| basis.apply(texts, &self.watcher)).transpose()?;
        Ok(FineTuned { features: basis.features, plan, test })
    }
}

impl FineTune for Rehearsal<'_> {
    fn is_classifier(&self) -> bool {
        self.school.course.is_classifier()
    }

    fn fine_tune(
        &self,
        lesson: &TrainingSet,
        seed: u64,
    ) -> Result<FineTuned, tagalong_learn::Error> {
        let rehearsed = self.rehearse(lesson, seed);
        std::fs::remove_dir_all(&self.school.shelf).ok();
        rehearsed.map_err(|error| tagalong_learn::Error::FineTuning {
            cause: tagalong_messages::Message::verbatim(error),
        })
    }
}

/// Passes on progress, but does not say again in every round what is encoding.
struct Aside<'a>(&'a dyn Watcher);

impl Watcher for Aside<'_> {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        self.0.progress(stage, done, total);
    }

    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }
}
