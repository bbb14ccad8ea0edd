//! Sentences as data. Code names a [`Message`] and gives its values, and the Fluent catalogue in
//! `assets/locales/en` has the words. The page puts a message into words with the system's number
//! formats, and `Display` does so with plain digits for the command line.
//!
//! An enum with `#[serde(tag = "id", content = "args", rename_all = "kebab-case")]` is a set of
//! messages: each variant is named as one in the catalogue, and its fields are the variables.

mod catalogue;
mod system;

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

pub use catalogue::{Digits, FILES, grouped};
pub use system::io_reason;

/// A value is a string, a number, another message, or a list of those, which commas will join.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Message {
    id: String,
    #[serde(default)]
    #[ts(type = "Record<string, string | number | Message | (string | Message)[]>")]
    args: Map<String, Value>,
}

/// `message!("rows-saved", rows, file = name)` is that message with those two variables.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), &$crate::message!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

impl Message {
    /// For an id that is worked out. Prefer [`message!`], whose uses are checked against the
    /// catalogue.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), args: Map::new() }
    }

    /// From an enum that is a set of messages.
    pub fn of(variant: &impl Serialize) -> Self {
        let converted = serde_json::to_value(variant).and_then(serde_json::from_value);
        converted.unwrap_or_else(|error| Self::verbatim(error.to_string()))
    }

    /// Words that are not ours: a name that the person chose, or a library's technical detail.
    pub fn verbatim(text: impl ToString) -> Self {
        message!("verbatim", text = text.to_string())
    }

    pub fn with(mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Self {
        self.args.insert(name.into(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// The parts, with "and" between them.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let joined = parts.into_iter().reduce(|first, second| message!("and", first, second));
        joined.unwrap_or_else(|| Self::verbatim(""))
    }

    /// The sentences, one after another.
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        let joined = sentences.into_iter().reduce(|first, second| message!("then", first, second));
        joined.unwrap_or_else(|| Self::verbatim(""))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its id and those of the messages within it, which tell nothing of the person's data.
    pub fn without_values(&self) -> String {
        let within =
            self.args.values().filter(|value| value.is_object()).flat_map(Self::deserialize);
        within.fold(self.id.clone(), |ids, inner| format!("{ids}: {}", inner.without_values()))
    }

    pub fn in_words(&self, digits: Digits) -> String {
        catalogue::format(&self.id, &self.args, digits)
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.in_words(Digits::Plain))
    }
}

/// So that a message can pass through a library inside an `io::Error`, and come out whole.
impl std::error::Error for Message {}

/// A path as a message shows it. A `PathBuf` will not do, since one that is not Unicode cannot be
/// serialised.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownPath(String);

impl<P: AsRef<Path>> From<P> for ShownPath {
    fn from(path: P) -> Self {
        Self(path.as_ref().display().to_string())
    }
}
