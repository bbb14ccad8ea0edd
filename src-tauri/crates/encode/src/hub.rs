//! Models from the Hugging Face Hub, kept in the cache that its other clients use.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use hf_hub::progress::{DownloadEvent, Progress, ProgressEvent, ProgressHandler};
use hf_hub::{HFClient, HFError};
use tagalong_messages::{io_reason, message};

use crate::checkpoint::{CONFIG, SENTENCE_CONFIG, TOKENIZER, WEIGHTS};
use crate::shape::Shape;
use crate::{Checkpoint, Error, Monitor, Unwatched, WordVectors};

const TICK: Duration = Duration::from_millis(100);
/// hf-hub has no time-out of its own, and some firewalls drop a connection without a word.
const STALL: Duration = Duration::from_secs(120);

#[derive(Debug, Clone)]
pub struct Hub {
    /// `None` leaves it to hf-hub: `HF_ENDPOINT`, or else huggingface.co.
    pub endpoint: Option<String>,
    pub folder: PathBuf,
}

impl Default for Hub {
    fn default() -> Self {
        Self { endpoint: None, folder: hf_hub::resolve_cache_dir() }
    }
}

impl Hub {
    /// The model `owner/name` if all of it is already here. Never touches the network.
    pub fn find(&self, model: &str) -> Result<Option<Checkpoint>, Error> {
        let Some(folder) = self.latest(model) else { return Ok(None) };
        match snapshot(model, &folder) {
            Err(Error::ModelFileMissing { .. }) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Fetches the model. Progress is that of the weights, in bytes.
    pub fn download(&self, model: &str, monitor: &dyn Monitor) -> Result<Checkpoint, Error> {
        let fetch = self.fetcher(model, monitor)?;
        let config = fetch(CONFIG).map_err(|error| match error {
            Error::ModelFileMissing { model, .. } => Error::NoSuchModel { model },
            other => other,
        })?;
        Shape::read(model, &config)?;
        let if_there = |file| match fetch(file) {
            Err(Error::ModelFileMissing { .. }) => Ok(None),
            fetched => fetched.map(Some),
        };
        if_there(SENTENCE_CONFIG)?;
        fetch(TOKENIZER)?;
        if if_there(WEIGHTS[0])?.is_none() {
            if_there(WEIGHTS[1])?;
        }
        snapshot(model, config.parent().unwrap_or(&config))
    }

    /// As [`Self::find`], for a repository that is one file of word vectors.
    pub fn find_vectors(&self, model: &str, file: &str) -> Option<WordVectors> {
        let folder = self.latest(model).filter(|folder| folder.join(file).is_file())?;
        Some(WordVectors::new(folder.join(file), commit(&folder)))
    }

    pub fn download_vectors(
        &self,
        model: &str,
        file: &str,
        monitor: &dyn Monitor,
    ) -> Result<WordVectors, Error> {
        let path = self.fetcher(model, monitor)?(file).map_err(|error| match error {
            Error::ModelFileMissing { model, file } => {
                Error::DownloadFailed { model, reason: message!("hub-lacks-file", file) }
            }
            other => other,
        })?;
        Ok(WordVectors::new(path.clone(), commit(path.parent().unwrap_or(&path))))
    }

    pub(crate) fn repository(&self, model: &str) -> PathBuf {
        self.folder.join(format!("models--{}", model.replace('/', "--")))
    }

    fn latest(&self, model: &str) -> Option<PathBuf> {
        let repository = self.repository(model);
        let revision = std::fs::read_to_string(repository.join("refs/main")).ok()?;
        Some(repository.join("snapshots").join(revision.trim()))
    }

    /// A function that downloads one of the model's files.
    fn fetcher(
        &self,
        model: &str,
        monitor: &dyn Monitor,
    ) -> Result<impl Fn(&str) -> Result<PathBuf, Error>, Error> {
        let failed =
            || Error::DownloadFailed { model: model.into(), reason: message!("hub-not-set-up") };
        let mut builder = HFClient::builder().cache_dir(&self.folder).retry_max_attempts(2);
        if let Some(endpoint) = &self.endpoint {
            builder = builder.endpoint(endpoint);
        }
        let client = builder.build().map_err(|_| failed())?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|_| failed())?;
        Ok(move |file: &str| runtime.block_on(fetch(&client, model, file, monitor)))
    }
}

fn snapshot(model: &str, folder: &Path) -> Result<Checkpoint, Error> {
    Checkpoint::new(model, folder, commit(folder))
}

/// A snapshot's folder is named after its commit.
fn commit(snapshot: &Path) -> String {
    snapshot.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Takes hf-hub's tens of thousands of events, to be looked at once a tick.
#[derive(Default)]
struct Bytes {
    done: AtomicU64,
    total: AtomicU64,
}

impl ProgressHandler for Bytes {
    fn on_progress(&self, event: &ProgressEvent) {
        let ProgressEvent::Download(event) = event else { return };
        let done = match event {
            DownloadEvent::Start { total_bytes, .. } => {
                return self.total.store(*total_bytes, Relaxed);
            }
            DownloadEvent::Progress { files } => {
                files.iter().map(|file| file.bytes_completed).sum()
            }
            DownloadEvent::AggregateProgress { bytes_completed, .. } => *bytes_completed,
            DownloadEvent::Complete => return,
        };
        self.done.fetch_max(done, Relaxed);
    }
}

/// Uses hf-hub's async client because dropping its future is the only way to cancel.
async fn fetch(
    client: &HFClient,
    model: &str,
    file: &str,
    monitor: &dyn Monitor,
) -> Result<PathBuf, Error> {
    let (owner, name) = hf_hub::split_id(model);
    let (repository, bytes) = (client.model(owner, name), Arc::new(Bytes::default()));
    let request = repository.download_file().filename(file).progress(Progress::from(bytes.clone()));
    let mut download = std::pin::pin!(request.send());
    let shown: &dyn Monitor = if file.ends_with(".json") { &Unwatched } else { monitor };
    let mut moved = (0, Instant::now());
    loop {
        if monitor.cancelled() {
            return Err(Error::Cancelled);
        }
        if let Ok(result) = tokio::time::timeout(TICK, &mut download).await {
            return result.map_err(|error| explain(error, client, model, file));
        }
        let done = bytes.done.load(Relaxed);
        shown.progress(done, bytes.total.load(Relaxed));
        if done != moved.0 {
            moved = (done, Instant::now());
        } else if moved.1.elapsed() > STALL {
            return Err(offline(client, model));
        }
    }
}

fn host(client: &HFClient) -> String {
    client.endpoint().rsplit("://").next().unwrap_or_default().into()
}

fn offline(client: &HFClient, model: &str) -> Error {
    Error::HubUnreachable { model: model.into(), host: host(client) }
}

fn explain(error: HFError, client: &HFClient, model: &str, file: &str) -> Error {
    let failed = |reason| Error::DownloadFailed { model: model.into(), reason };
    let not_saved = |error: io::Error| Error::DownloadNotSaved {
        model: model.into(),
        folder: client.cache_dir().into(),
        reason: io_reason(&error),
    };
    match error {
        HFError::Request { .. } | HFError::Xet { .. } | HFError::Url(_) => offline(client, model),
        HFError::EntryNotFound { .. } => {
            Error::ModelFileMissing { model: model.into(), file: file.into() }
        }
        // The Hub answers alike for a private model and for none.
        HFError::RepoNotFound { .. } | HFError::AuthRequired { .. } => {
            Error::NoSuchModel { model: model.into() }
        }
        HFError::RateLimited { .. } => failed(message!("hub-busy")),
        HFError::Http { context } if context.status.is_server_error() => {
            failed(message!("hub-busy"))
        }
        HFError::Http { .. } | HFError::Forbidden { .. } => {
            Error::DownloadRefused { model: model.into(), host: host(client) }
        }
        HFError::Io(error) => not_saved(error),
        HFError::CacheLockTimeout { .. } => not_saved(io::ErrorKind::ResourceBusy.into()),
        _ => failed(message!("hub-makes-no-sense")),
    }
}
