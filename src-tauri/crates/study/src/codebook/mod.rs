//! The codebook: a question's task, and its classes as they stand after every edit.
//!
//! This is the one place where a class's id, by which the file and the page know it, becomes its
//! index in a [`Label`], by which the loop does. Merging or deleting a class changes the others'
//! indices, and never their ids.

mod borrowed;
mod cells;
mod edit;
mod table;

use std::collections::{HashMap, HashSet};

use tagalong_corpus::fold;
use tagalong_ids::ClassId;
use tagalong_learn::Label;
pub use tagalong_project::Class;
use unicode_normalization::UnicodeNormalization;

pub use borrowed::to_lend;
pub(crate) use cells::classes_in;
pub use edit::ClassChange;
pub use table::{ClassEntry, in_file, pasted};

use crate::task::Cardinality;
use crate::{Error, Task};

pub const FEWEST_CLASSES: usize = 2;
const MOST_CLASSES: usize = 1000;
const LONGEST_KEY: usize = 3;

#[derive(Debug, Clone)]
pub struct Codebook {
    task: Task,
    classes: Vec<Class>,
    /// Every name that has been used, with the class that last had it.
    names: HashMap<String, ClassId>,
    /// A merged class has the index of the one that it joined.
    indices: HashMap<ClassId, usize>,
    /// Each deleted class, with itself or the class that it had joined.
    deleted: HashMap<ClassId, ClassId>,
    pub(crate) borrowed: borrowed::Borrowed,
}

fn normalised(name: &str) -> String {
    fold(&name.nfkc().collect::<String>())
}

impl Codebook {
    /// Blank names are passed over.
    pub fn from_names(names: &[String], task: &Task<String>) -> Result<Self, Error> {
        let names = Vec::from_iter(names.iter().map(|n| n.trim()).filter(|n| !n.is_empty()));
        let nth = |(index, name): (usize, &&str)| Class::nth(index, names.len(), name);
        let unaided = task.unaided().with_class(|_| Err(Error::ClassIsGone))?;
        let book = Self::new(names.iter().enumerate().map(nth).collect(), unaided)?;
        Ok(Self { task: task.with_class(|name| book.id_named(name))?, ..book })
    }

    pub fn new(classes: Vec<Class>, task: Task) -> Result<Self, Error> {
        let book = Self {
            names: classes.iter().map(|class| (normalised(&class.name), class.id)).collect(),
            indices: classes.iter().map(|class| class.id).zip(0..).collect(),
            deleted: HashMap::new(),
            borrowed: Default::default(),
            classes,
            task,
        };
        book.check().map(|()| book)
    }

    fn check(&self) -> Result<(), Error> {
        match self.classes.len() {
            ..FEWEST_CLASSES => return Err(Error::TooFewClasses),
            found if found > MOST_CLASSES => {
                return Err(Error::TooManyClasses { found, limit: MOST_CLASSES });
            }
            _ => {}
        }
        let (mut names, mut keys, mut codes) = (HashSet::new(), HashMap::new(), HashMap::new());
        for class @ Class { name, key, .. } in &self.classes {
            if name.trim().is_empty() {
                return Err(Error::NamelessClass);
            } else if !names.insert(normalised(name)) {
                return Err(Error::RepeatedClass { name: name.clone() });
            } else if !self.can_be_listed(name) {
                return Err(Error::DividerInName { name: name.clone() });
            } else if !(1..=LONGEST_KEY).contains(&key.chars().count())
                || !key.chars().all(char::is_alphanumeric)
            {
                return Err(Error::BadKey);
            } else if let Some(owner) = keys.insert(key.to_lowercase(), name) {
                let [key, first, second] = [key, owner, name].map(Clone::clone);
                return Err(Error::RepeatedKey { key, first, second });
            } else if let Some(owner) = codes.insert(class.code(), name) {
                let (code, [first, second]) =
                    (class.code().to_string(), [owner, name].map(Clone::clone));
                return Err(Error::RepeatedCode { code, first, second });
            }
        }
        self.task.with_class(|&sought| self.index(sought)).map(drop)
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    /// The task as the loop takes it.
    pub fn loop_task(&self) -> tagalong_learn::Task {
        match self.task {
            Task::SingleLabel => tagalong_learn::Task::SingleLabel,
            Task::MultiLabel => tagalong_learn::Task::MultiLabel,
            Task::Search { class, maybe, .. } => tagalong_learn::Task::Search(
                maybe.iter().chain([&class]).map(|id| self.indices[id]).collect(),
            ),
        }
    }

    /// The classes that count as finds. Only a search has any.
    pub fn sought(&self) -> Label {
        if let tagalong_learn::Task::Search(sought) = self.loop_task() {
            sought
        } else {
            Label::EMPTY
        }
    }

    /// Texts that tell the machine something before any label does: the classes' names and then
    /// the [examples](Self::examples), or a search's keywords.
    pub fn hints(&self) -> Vec<String> {
        let hint = |Class { name, definition, .. }: &Class| match name.replace('_', " ") {
            name if definition.is_empty() => name,
            name => format!("{name}: {definition}"),
        };
        match &self.task {
            Task::SingleLabel | Task::MultiLabel => self
                .classes
                .iter()
                .map(hint)
                .chain(self.examples().map(|(text, _)| text.into()))
                .collect(),
            Task::Search { keywords, .. } if keywords.is_empty() => Vec::new(),
            Task::Search { keywords, .. } => vec![keywords.clone()],
        }
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// Each with its classes, and as it is first spelled.
    pub fn headings(&self) -> Vec<(&str, Label)> {
        let mut found: Vec<(&str, Label)> = Vec::new();
        for (index, Class { heading, .. }) in
            self.classes.iter().enumerate().filter(|(_, one)| !one.heading.is_empty())
        {
            match found.iter_mut().find(|(known, _)| normalised(known) == normalised(heading)) {
                Some((_, classes)) => *classes = Label::union([*classes, Label::of(index)]),
                None => found.push((heading, Label::of(index))),
            }
        }
        found
    }

    /// Whether anyone has numbered a class.
    pub(crate) fn has_codes(&self) -> bool {
        self.classes.iter().any(|class| class.code.is_some())
    }

    pub fn count(&self) -> usize {
        self.classes.len()
    }

    /// Pairs each class's id with its item of a list that is in the codebook's order.
    pub fn by_class<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<(ClassId, T)> {
        self.classes.iter().map(|class| class.id).zip(items).collect()
    }

    /// Refuses a class that has been deleted, or merged into another.
    pub fn index(&self, id: ClassId) -> Result<usize, Error> {
        let index = self.indices.get(&id).copied();
        index.filter(|&index| self.classes[index].id == id).ok_or(Error::ClassIsGone)
    }

    /// Whether a label means here what it did in an earlier codebook.
    pub fn extends(&self, earlier: &Self) -> bool {
        earlier.count() <= self.count()
            && self.classes.iter().zip(&earlier.classes).all(|(now, then)| now.id == then.id)
    }

    /// What has become of a saved label. `None` if a document has one class, and that was deleted.
    pub fn label(&self, ids: &[ClassId]) -> Option<Label> {
        let mut indices = ids.iter().filter_map(|id| self.indices.get(id).copied());
        match self.task.cardinality() {
            Cardinality::One => indices.next().map(Label::of),
            Cardinality::Any => Some(indices.collect()),
        }
    }

    /// The class whose deletion took this one's labels.
    pub(crate) fn deleted_with(&self, id: ClassId) -> Option<ClassId> {
        self.deleted.get(&id).copied()
    }

    /// A label that the person has just chosen, which must fit today's classes.
    pub fn chosen(&self, ids: &[ClassId]) -> Result<Label, Error> {
        let label = ids.iter().map(|&id| self.index(id)).collect::<Result<_, _>>()?;
        match self.task.cardinality() {
            Cardinality::One if ids.len() != 1 => Err(Error::OneClassEach),
            _ => Ok(label),
        }
    }

    pub fn ids(&self, label: Label) -> Vec<ClassId> {
        label.classes().map(|index| self.classes[index].id).collect()
    }

    /// Regardless of case and surplus space. A name that a class used to have still finds it, and so
    /// does a code that it was given.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        let by_code = || {
            let code = Some(name.trim().parse().ok()?);
            self.classes.iter().position(|class| class.code == code)
        };
        self.names.get(&normalised(name)).map_or_else(by_code, |id| self.indices.get(id).copied())
    }

    pub fn named(&self, name: &str) -> Result<usize, Error> {
        let unknown = || Error::NoSuchClass { name: name.trim().into(), known: self.names() };
        self.find(name).ok_or_else(unknown)
    }

    pub fn id_named(&self, name: &str) -> Result<ClassId, Error> {
        Ok(self.classes[self.named(name)?].id)
    }

    pub fn names(&self) -> Vec<String> {
        self.classes.iter().map(|class| class.name.clone()).collect()
    }

    /// The class here that has had any name that this class of another codebook has, the present
    /// one first. It may have been deleted since.
    pub(crate) fn namesake(&self, other: &Self, class: &Class) -> Option<ClassId> {
        let former = other.names.iter().filter(|&(_, &id)| id == class.id).map(|(name, _)| name);
        let earliest =
            || former.filter_map(|name| self.names.get(name)).min_by_key(|id| self.indices.get(id));
        self.names.get(&normalised(&class.name)).or_else(earliest).copied()
    }

    /// A new project's, with ids from `first` on and the codes that it had.
    pub(crate) fn numbered_from(&self, first: ClassId) -> Result<Self, Error> {
        let moved = |id: &ClassId| ClassId(id.0 - 1 + first.0);
        let classes = self.classes.iter().map(|class| Class {
            id: moved(&class.id),
            code: Some(class.code()),
            ..class.clone()
        });
        let borrowed =
            self.borrowed.iter().map(|(text, ids)| (text.clone(), ids.iter().map(moved).collect()));
        Ok(Self {
            borrowed: borrowed.collect(),
            ..Self::new(classes.collect(), self.task.with_class(|id| Ok(moved(id)))?)?
        })
    }

    /// The same classes as a new project would number them, for this task.
    pub(crate) fn renumbered(&self, task: &Task) -> Result<Self, Error> {
        let nth = |(index, class): (_, &Class)| Class {
            id: ClassId::nth(index),
            code: self.has_codes().then(|| class.code()),
            ..class.clone()
        };
        let task = task.with_class(|&sought| self.index(sought).map(ClassId::nth))?;
        Self::new(self.classes.iter().enumerate().map(nth).collect(), task)
    }
}
