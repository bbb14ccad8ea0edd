//! What a project is for: labelling every row to some accuracy, or finding a rare class to some recall.

use serde::Deserialize;
use tagalong_learn::Task;
use tagalong_project::Class;
use ts_rs::TS;

use crate::Error;
use crate::classes::Codebook;

const ACCURACY: f64 = 0.9;
const RECALL: f64 = 0.95;

/// A request to find a class instead of labelling everything.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct Find {
    pub class: String,
    /// Words that such documents are likely to hold. May be empty.
    pub keywords: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Goal {
    pub find: Option<usize>,
    pub keywords: String,
    /// Accuracy+, or when finding, recall.
    pub target: f64,
}

impl Goal {
    pub fn new(find: Option<&Find>, classes: &Codebook) -> Result<Self, Error> {
        if find.is_some() && classes.several {
            return Err(Error::SeveralInSearch);
        }
        Ok(Self {
            find: find.map(|find| classes.named(&find.class)).transpose()?,
            keywords: find.map(|find| find.keywords.trim().into()).unwrap_or_default(),
            target: if find.is_some() { RECALL } else { ACCURACY },
        })
    }

    pub fn task(&self, several: bool) -> Task {
        self.find.map_or(if several { Task::MultiLabel } else { Task::SingleLabel }, Task::Search)
    }

    /// Texts that tell the machine something before any label does.
    pub fn hints(&self, classes: &Codebook) -> Vec<String> {
        match self.find {
            Some(_) => Vec::from_iter((!self.keywords.is_empty()).then(|| self.keywords.clone())),
            None => classes.classes().iter().map(hint).collect(),
        }
    }
}

fn hint(Class { name, definition, .. }: &Class) -> String {
    let name = name.replace('_', " ");
    if definition.is_empty() { name } else { format!("{name}: {definition}") }
}
