//! The code book: the classes as they stand after every edit, and matching what people type to them.

use std::collections::HashMap;

use tagalong_corpus::{Table, fold};
use tagalong_learn::Label;
use tagalong_project::{Class, ClassEdit, ClassId};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

const MAX_CLASSES: usize = 100;
const LONGEST_KEY: usize = 3;
/// Up to this many classes, a new one gets a key that is a single press.
const MOST_PRESSED: usize = 15;
/// What divides a cell that lists several classes. An export writes the first.
const DIVIDERS: [char; 3] = [';', '|', '\n'];

/// A class's number in a [`Label`] is its place here, which merging or deleting another can change.
#[derive(Debug, Clone)]
pub(crate) struct Codebook {
    classes: Vec<Class>,
    /// Whether a document may have any number of them.
    pub several: bool,
    /// Every name that has been used, with the class that last had it.
    names: HashMap<String, ClassId>,
    /// A merged class has the place of the one that it joined.
    places: HashMap<ClassId, usize>,
}

fn key(name: &str) -> String {
    fold(&name.nfkc().collect::<String>())
}

impl Codebook {
    /// Blank names are passed over.
    pub fn from_names(names: &[String], several: bool) -> Result<Self, Error> {
        let names = Vec::from_iter(names.iter().map(|n| n.trim()).filter(|n| !n.is_empty()));
        let nth = |(place, name): (usize, &&str)| Class::nth(place, names.len(), name);
        Self::new(names.iter().enumerate().map(nth).collect(), several)
    }

    pub fn new(classes: Vec<Class>, several: bool) -> Result<Self, Error> {
        let book = Self {
            names: classes.iter().map(|class| (key(&class.name), class.id)).collect(),
            places: classes.iter().map(|class| class.id).zip(0..).collect(),
            classes,
            several,
        };
        book.check().map(|()| book)
    }

    /// The code book after an edit, or why the edit cannot be made.
    pub fn edited(&self, edit: &ClassEdit) -> Result<Self, Error> {
        let mut book = self.clone();
        let place = |id| self.classes.iter().position(|c| c.id == id).ok_or(Error::ClassIsGone);
        let mut remove = |gone: usize, heir: Option<usize>| {
            book.classes.remove(gone);
            let moved = |(&id, &place): (&ClassId, &usize)| {
                let place = if place == gone { heir.filter(|&heir| heir != gone)? } else { place };
                Some((id, place - usize::from(place > gone)))
            };
            book.places = self.places.iter().filter_map(moved).collect();
        };
        match edit {
            ClassEdit::Merge { from, into } if from == into => return Err(Error::MergeWithItself),
            ClassEdit::Merge { from, into } => remove(place(*from)?, Some(place(*into)?)),
            ClassEdit::Delete(id) => remove(place(*id)?, None),
            ClassEdit::Change(class) => book.classes[place(class.id)?] = class.clone(),
            ClassEdit::Add(class) => {
                book.places.insert(class.id, book.classes.len());
                book.classes.push(class.clone());
            }
        }
        book.names.extend(book.classes.iter().map(|class| (key(&class.name), class.id)));
        book.check().map(|()| book)
    }

    fn check(&self) -> Result<(), Error> {
        match self.classes.len() {
            0 | 1 => return Err(Error::TooFewClasses),
            found if found > MAX_CLASSES => {
                return Err(Error::TooManyClasses { found, limit: MAX_CLASSES });
            }
            _ => {}
        }
        let (mut names, mut keys) = (HashMap::new(), HashMap::new());
        for Class { name, key: own, .. } in &self.classes {
            if name.trim().is_empty() {
                return Err(Error::NamelessClass);
            } else if names.insert(key(name), ()).is_some() {
                return Err(Error::RepeatedClass(name.clone()));
            } else if self.several && name.contains(DIVIDERS) {
                return Err(Error::DividerInName(name.clone()));
            } else if !(1..=LONGEST_KEY).contains(&own.chars().count())
                || !own.chars().all(char::is_alphanumeric)
            {
                return Err(Error::BadKey);
            } else if let Some(owner) = keys.insert(own.to_lowercase(), name) {
                return Err(Error::RepeatedKey {
                    key: own.clone(),
                    names: [owner, name].map(Clone::clone),
                });
            }
        }
        Ok(())
    }

    /// A class to add, with a key and a colour that no other has.
    pub fn newcomer(&self, id: ClassId, name: &str, definition: &str) -> Class {
        let is_pressed = self.classes.len() < MOST_PRESSED
            && self.classes.iter().all(|class| class.key.chars().count() == 1);
        let letters = name.to_lowercase();
        let presses = "1234567890".chars().chain(letters.chars().filter(char::is_ascii_lowercase));
        let presses = presses.chain('a'..='z').filter(|_| is_pressed).map(String::from);
        let mut keys = presses.chain((1..).map(|number: u32| number.to_string()));
        let key = keys.find(|key| self.classes.iter().all(|c| c.key.to_lowercase() != *key));
        let colour = (0..=u8::MAX).find(|&colour| self.classes.iter().all(|c| c.colour != colour));
        Class {
            id,
            name: name.trim().into(),
            key: key.unwrap_or_default(),
            colour: colour.unwrap_or_default(),
            definition: definition.trim().into(),
        }
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    pub fn count(&self) -> usize {
        self.classes.len()
    }

    pub fn at(&self, place: usize) -> Result<&Class, Error> {
        self.classes.get(place).ok_or(Error::ClassIsGone)
    }

    /// `None` for a class that has been deleted.
    pub fn place(&self, id: ClassId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    /// Whether a label means here what it did in an earlier code book.
    pub fn extends(&self, earlier: &Self) -> bool {
        earlier.count() <= self.count()
            && self.classes.iter().zip(&earlier.classes).all(|(now, then)| now.id == then.id)
    }

    /// What has become of a saved label. `None` if a document has one class, and that was deleted.
    pub fn label(&self, ids: &[ClassId]) -> Option<Label> {
        let places = ids.iter().filter_map(|&id| self.place(id));
        let label: Label = places.take(if self.several { usize::MAX } else { 1 }).collect();
        (self.several || label != Label::EMPTY).then_some(label)
    }

    pub fn ids(&self, label: Label) -> Vec<ClassId> {
        label.classes().map(|class| self.classes[class].id).collect()
    }

    /// A label as the page gives it.
    pub fn chosen(&self, places: &[usize]) -> Result<Label, Error> {
        places.iter().try_for_each(|&place| self.at(place).map(drop))?;
        if self.several || places.len() == 1 {
            Ok(places.iter().copied().collect())
        } else {
            Err(Error::OneClassEach)
        }
    }

    /// Regardless of case and surplus space. A name that a class used to have still finds it.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.place(*self.names.get(&key(name))?)
    }

    /// The class here that has had any name that this class of another code book has, the
    /// present one first. It may have been deleted since.
    pub fn namesake(&self, other: &Self, class: &Class) -> Option<ClassId> {
        let former = other.names.iter().filter(|&(_, &id)| id == class.id).map(|(name, _)| name);
        let earliest =
            || former.filter_map(|name| self.names.get(name)).min_by_key(|&&id| self.place(id));
        self.names.get(&key(&class.name)).or_else(earliest).copied()
    }

    pub fn named(&self, name: &str) -> Result<usize, Error> {
        self.find(name)
            .ok_or_else(|| Error::NoSuchClass { name: name.trim().into(), known: self.listed() })
    }

    /// The label that a cell or an argument spells out.
    pub fn read(&self, text: &str) -> Result<Label, Error> {
        match self.find(text) {
            Some(class) => Ok(Label::of(class)),
            None if self.several => {
                parts(text, !text.contains(DIVIDERS)).map(|name| self.named(name)).collect()
            }
            None => self.named(text).map(Label::of),
        }
    }

    pub fn write(&self, label: Label) -> String {
        Vec::from_iter(label.classes().map(|class| &*self.classes[class].name)).join("; ")
    }

    pub fn listed(&self) -> String {
        Vec::from_iter(self.classes.iter().map(|class| &*class.name)).join(", ")
    }
}

fn parts(cell: &str, by_comma: bool) -> impl Iterator<Item = &str> {
    let parts = cell.split(move |c| DIVIDERS.contains(&c) || (by_comma && c == ','));
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// The classes that occur in these columns, each as it is first spelled: numbers in their order,
/// then words in theirs. Commas divide `several` only where no cell has a surer divider.
pub(crate) fn found_in(
    table: &Table,
    columns: &[usize],
    several: bool,
) -> Result<Vec<String>, Error> {
    let mut found = HashMap::new();
    for &column in columns {
        let by_comma = several && !table.rows().any(|row| row[column].trim().contains(DIVIDERS));
        for row in table.rows() {
            let cell = row[column].trim();
            let names = if several { parts(cell, by_comma).collect() } else { vec![cell] };
            for name in names.into_iter().filter(|name| !name.is_empty()) {
                found.entry(key(name)).or_insert_with(|| name.to_owned());
            }
            if found.len() > MAX_CLASSES {
                let column = table.columns()[column].clone();
                return Err(Error::NotAClassColumn { column, limit: MAX_CLASSES });
            }
        }
    }
    let mut found: Vec<(String, String)> = found.into_iter().collect();
    found.sort_by_cached_key(|(key, _)| (key.parse().unwrap_or(i64::MAX), key.clone()));
    Ok(found.into_iter().map(|(_, name)| name).collect())
}
