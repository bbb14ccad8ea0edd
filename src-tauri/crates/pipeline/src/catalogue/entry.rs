//! An entry of the catalogue, and its words.

use serde::Serialize;
use tagalong_messages::Message;
use ts_rs::TS;

use crate::Error;

pub struct Entry<T> {
    pub id: &'static str,
    pub is: T,
}

#[derive(Debug, Serialize, TS)]
pub struct Words {
    pub name: Message,
    /// When to choose it, in a plain sentence.
    pub about: Message,
    /// What the literature calls it.
    pub term: Message,
}

/// Of an entry or a model. Their ids are unique in the whole catalogue.
pub fn words(id: &str) -> Words {
    let message = |suffix: &str| Message::new(format!("entry-{id}{suffix}"));
    Words { name: message(""), about: message("-about"), term: message("-term") }
}

pub(crate) fn find<T>(
    kind: &'static str,
    entries: &'static [Entry<T>],
    id: &str,
) -> Result<&'static Entry<T>, Error> {
    entries.iter().find(|entry| entry.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let known = entries.iter().map(|entry| entry.id).collect();
        Error::NotInCatalogue { kind, id: id.into(), known }
    })
}
