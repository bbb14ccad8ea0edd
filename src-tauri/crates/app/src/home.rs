//! What Tagalong keeps on this machine, outside any project.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tagalong_corpus::Output;
use tagalong_encode::{Device, Hardware, Hub};
use tagalong_pipeline::Machine;
use ts_rs::TS;

const MAX_RECENT: usize = 6;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    theme: Theme,
    /// Steps above or below the usual size of a document's text.
    text_size: i8,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone)]
pub struct Home {
    /// The coder's id, the recent projects and the window's preferences.
    pub settings: PathBuf,
    /// Vectors, which can be rebuilt.
    pub cache: PathBuf,
    pub backups: PathBuf,
    pub logs: PathBuf,
    /// Where a project goes when it has no input file to sit beside.
    pub documents: PathBuf,
    pub hub: Hub,
    /// `None` follows the choice made in the window.
    pub hardware: Option<Hardware>,
}

impl Default for Home {
    /// The system's usual folders. `TAGALONG_CACHE` moves the cache.
    fn default() -> Self {
        let within = |folder: Option<PathBuf>| folder.unwrap_or_else(std::env::temp_dir);
        let moved = std::env::var_os("TAGALONG_CACHE").filter(|folder| !folder.is_empty());
        let data = within(dirs::data_local_dir()).join("tagalong");
        // Windows has one folder for both, and deleting the cache must not delete the backups.
        let cache = Some(within(dirs::cache_dir()).join("tagalong")).filter(|cache| *cache != data);
        Self {
            settings: within(dirs::config_dir()).join("tagalong"),
            cache: moved.map(PathBuf::from).or(cache).unwrap_or_else(|| data.join("cache")),
            backups: data.join("backups"),
            logs: data.join("logs"),
            documents: within(dirs::document_dir().filter(|d| d.is_dir()).or_else(dirs::home_dir)),
            hub: Hub::default(),
            hardware: None,
        }
    }
}

impl Home {
    /// A random id that stands for this person in every project's log.
    pub(crate) fn coder(&self) -> String {
        self.read("coder.json").unwrap_or_else(|| {
            let coder = uuid::Uuid::new_v4().to_string();
            self.write("coder.json", &coder);
            coder
        })
    }

    /// With the device that is chosen just now.
    pub fn machine(&self) -> Machine {
        let chosen = || Hardware {
            device: self.read("device.json").unwrap_or_default(),
            ..Hardware::default()
        };
        let hardware = self.hardware.unwrap_or_else(chosen);
        Machine { cache: self.cache.clone(), hub: self.hub.clone(), hardware }
    }

    pub(crate) fn choose_device(&self, device: Device) {
        self.write("device.json", &device);
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.read("preferences.json").unwrap_or_default()
    }

    pub(crate) fn prefer(&self, preferences: Preferences) {
        self.write("preferences.json", &preferences);
    }

    /// The newest first, leaving out those that are no longer there.
    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        let listed: Vec<PathBuf> = self.read("recent.json").unwrap_or_default();
        listed.into_iter().filter(|path| path.is_file()).take(MAX_RECENT).collect()
    }

    pub(crate) fn remember(&self, project: &Path) {
        let mut recent = self.recent();
        recent.retain(|path| path != project);
        recent.insert(0, project.into());
        self.write("recent.json", &recent);
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&std::fs::read(self.settings.join(name)).ok()?).ok()
    }

    /// These files are conveniences: failing to keep one must not stop anyone labelling.
    fn write(&self, name: &str, value: &impl Serialize) {
        let write = || {
            std::fs::create_dir_all(&self.settings)?;
            let mut output = Output::create(&self.settings.join(name))?;
            output.write_all(&serde_json::to_vec(value)?)?;
            output.finish()
        };
        write().ok();
    }
}
