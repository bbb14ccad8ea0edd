//! What is masked in whatever leaves the project: exports, reports, charts and colleagues' files.

use serde::{Deserialize, Serialize};
use tagalong_corpus::Mask;
use tagalong_ids::QuestionId;
use tagalong_project::Setting;
use ts_rs::TS;

use crate::{Error, Study};

/// Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Masking {
    /// The names are kept while it is off.
    pub on: bool,
    pub names: Vec<String>,
}

impl Masking {
    pub fn mask(&self) -> Mask {
        if self.on { Mask::of(&self.names) } else { Mask::default() }
    }
}

impl Study {
    /// Read afresh each time, since another window may have turned it on.
    pub fn masking(&self) -> Result<Masking, Error> {
        Ok(self.project().setting(QuestionId::FIRST, Setting::Masking)?.unwrap_or_default())
    }

    pub fn mask(&self) -> Result<Mask, Error> {
        Ok(self.masking()?.mask())
    }

    pub fn set_masking(&self, mut masking: Masking) -> Result<(), Error> {
        masking.names.iter_mut().for_each(|name| *name = name.trim().into());
        masking.names.retain(|name| !name.is_empty());
        Ok(self.project().set(QuestionId::FIRST, Setting::Masking, &masking)?)
    }
}
