//! Downloading a model's files over plain HTTP: resumed where they stopped, and checked before
//! they take their names.

use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use reqwest::header::{CONTENT_RANGE, LOCATION, RANGE};
use reqwest::redirect::Policy;
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use tagalong_messages::{Message, io_reason, message};
use tokio::runtime::Runtime;

use super::integrity::{Published, has_form};
use super::{Hub, is_revision};
use crate::{Error, Monitor};

const TICK: Duration = Duration::from_millis(100);
/// Some firewalls drop a connection without a word. One that brings anything at all is never cut off.
const SILENCE: Duration = Duration::from_secs(60);
/// Connections in a row that may bring nothing new.
const ATTEMPTS: usize = 3;
const MOST_REDIRECTS: usize = 10;
const LINKED_SIZE: &str = "x-linked-size";

pub(super) struct Transfer<'a> {
    hub: &'a Hub,
    model: &'a str,
    monitor: &'a dyn Monitor,
    /// The bytes that are here of the file under way, and its size.
    progress: Cell<(u64, u64)>,
    /// The Hub describes a large file in the redirect to its storage, so this one follows none.
    for_headers: Client,
    for_bodies: Client,
    /// The client is asynchronous because dropping a request is the only way to cancel it.
    runtime: Runtime,
}

impl<'a> Transfer<'a> {
    pub fn new(hub: &'a Hub, model: &'a str, monitor: &'a dyn Monitor) -> Result<Self, Error> {
        let client = |redirects| {
            let builder = Client::builder().user_agent("Tagalong").redirect(redirects);
            builder.connect_timeout(SILENCE).read_timeout(SILENCE).build().ok()
        };
        let parts = || {
            Some(Self {
                hub,
                model,
                monitor,
                progress: Cell::default(),
                for_headers: client(Policy::none())?,
                for_bodies: client(Policy::limited(MOST_REDIRECTS))?,
                runtime: tokio::runtime::Builder::new_current_thread().enable_all().build().ok()?,
            })
        };
        parts().ok_or_else(|| Error::DownloadFailed {
            model: model.into(),
            reason: message!("hub-not-set-up"),
        })
    }

    /// Where the file now is, checked.
    pub fn fetch(&self, file: &str) -> Result<PathBuf, Error> {
        self.progress.take();
        let mut work = std::pin::pin!(self.fetch_unless_here(file));
        self.runtime.block_on(async {
            while !self.monitor.cancelled() {
                if let Ok(result) = tokio::time::timeout(TICK, &mut work).await {
                    return result;
                } else if !file.ends_with(".json") {
                    self.monitor.progress(self.progress.get().0, self.progress.get().1);
                }
            }
            Err(Error::Cancelled)
        })
    }

    /// The model counts as here only from now on.
    pub fn finish(&self, revision: &str) -> Result<(), Error> {
        self.saved(self.hub.make_latest(self.model, revision))
    }

    async fn fetch_unless_here(&self, file: &str) -> Result<PathBuf, Error> {
        let (commit, published) = self.describe(file).await?;
        let path = self.hub.snapshot(self.model, &commit).join(file);
        let extension = Path::new(file).extension().and_then(|extension| extension.to_str());
        let is_right = |open: &File| Ok(published.matches(open)? && has_form(open, extension)?);
        let is_here = || File::open(&path).and_then(|open| is_right(&open)).unwrap_or(false);
        if is_here() {
            return Ok(path);
        }
        let unfinished = path.with_added_extension("incomplete");
        let mut part = self.saved(open_part(&unfinished))?;
        // Another window may be fetching the same file.
        while matches!(part.try_lock(), Err(TryLockError::WouldBlock)) {
            tokio::time::sleep(TICK).await;
        }
        if is_here() {
            return Ok(path);
        }
        self.fill(&mut part, file, published.size).await?;
        if !self.saved(is_right(&part))? {
            self.saved(part.set_len(0))?;
            return Err(self.failed(message!("hub-file-differs", file)));
        }
        self.saved(tagalong_disk::sync(&part).and_then(|()| fs::rename(&unfinished, &path)))?;
        Ok(path)
    }

    /// The commit that the file belongs to, and what it must be like.
    async fn describe(&self, file: &str) -> Result<(String, Published), Error> {
        let mut address = self.address(file);
        for _ in 0..MOST_REDIRECTS {
            let request = self.request(&self.for_headers, Method::HEAD, &address);
            let response = self.send(request, file).await?;
            let next = response.headers().get(LOCATION).and_then(|next| next.to_str().ok());
            match next.and_then(|next| response.url().join(next).ok()) {
                Some(next) if !response.headers().contains_key(LINKED_SIZE) => {
                    address = next.into()
                }
                _ => return description(&response).ok_or_else(|| self.senseless()),
            }
        }
        Err(self.senseless())
    }

    /// Connects again for as long as that gets further.
    async fn fill(&self, part: &mut File, file: &str, size: u64) -> Result<(), Error> {
        let (mut furthest, mut idle) = (0, 0);
        loop {
            let have = self.saved(part.seek(SeekFrom::End(0)))?;
            (furthest, idle) = if have > furthest { (have, 0) } else { (furthest, idle) };
            if have >= size {
                return Ok(());
            } else if idle == ATTEMPTS {
                return Err(self.unreachable());
            }
            tokio::time::sleep(TICK * 10 * idle as u32).await;
            idle += 1;
            match self.append(part, have, file, size).await {
                Ok(()) | Err(Error::HubUnreachable { .. }) => {}
                Err(error) => return Err(error),
            }
        }
    }

    async fn append(&self, part: &mut File, from: u64, file: &str, size: u64) -> Result<(), Error> {
        let mut request = self.request(&self.for_bodies, Method::GET, &self.address(file));
        if from > 0 {
            request = request.header(RANGE, format!("bytes={from}-"));
        }
        let mut response = self.send(request, file).await?;
        let range = response.headers().get(CONTENT_RANGE).and_then(|range| range.to_str().ok());
        let resumes = range.is_some_and(|range| range.starts_with(&format!("bytes {from}-")));
        let mut have = if resumes { from } else { 0 };
        // A filter's page in the file's place must not cost what has come already.
        if !resumes && response.content_length().is_some_and(|length| length != size) {
            return Err(self.senseless());
        }
        self.saved(part.set_len(have).and_then(|()| part.seek(SeekFrom::End(0))))?;
        while have <= size
            && let Some(bytes) = response.chunk().await.map_err(|_| self.unreachable())?
        {
            self.saved(part.write_all(&bytes))?;
            have += bytes.len() as u64;
            self.progress.set((have.min(size), size));
        }
        Ok(())
    }

    fn root(&self) -> String {
        format!("{}/", self.hub.endpoint.trim_end_matches('/'))
    }

    fn address(&self, file: &str) -> String {
        format!("{}{}/resolve/main/{file}", self.root(), self.model)
    }

    fn request(&self, client: &Client, method: Method, address: &str) -> RequestBuilder {
        let token = self.hub.token().filter(|_| address.starts_with(&self.root()));
        token.into_iter().fold(client.request(method, address), RequestBuilder::bearer_auth)
    }

    async fn send(&self, request: RequestBuilder, file: &str) -> Result<Response, Error> {
        let (response, model) = (request.send().await, self.model.into());
        let response = response.map_err(|_| self.unreachable())?;
        match response.status() {
            StatusCode::NOT_FOUND => Err(Error::ModelFileMissing { model, file: file.into() }),
            // The Hub answers alike for a private model and for none.
            StatusCode::UNAUTHORIZED => Err(Error::NoSuchModel { model }),
            status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                Err(self.failed(message!("hub-busy")))
            }
            status if status.is_client_error() => {
                let host = response.url().authority().rsplit('@').next().unwrap_or_default();
                Err(Error::DownloadRefused { model, host: host.into() })
            }
            _ => Ok(response),
        }
    }

    fn failed(&self, reason: Message) -> Error {
        Error::DownloadFailed { model: self.model.into(), reason }
    }

    fn senseless(&self) -> Error {
        self.failed(message!("hub-makes-no-sense"))
    }

    fn unreachable(&self) -> Error {
        let host = self.hub.endpoint.rsplit("://").next().unwrap_or_default();
        Error::HubUnreachable { model: self.model.into(), host: host.into() }
    }

    fn saved<T>(&self, result: io::Result<T>) -> Result<T, Error> {
        result.map_err(|error| Error::DownloadNotSaved {
            model: self.model.into(),
            folder: self.hub.folder.as_path().into(),
            reason: io_reason(&error),
        })
    }
}

fn description(response: &Response) -> Option<(String, Published)> {
    let header = |names: &[&str]| {
        let value = names.iter().find_map(|&name| response.headers().get(name))?;
        Some(value.to_str().ok()?.trim_start_matches("W/").trim_matches('"').to_owned())
    };
    let commit = header(&["x-repo-commit"]).filter(|commit| is_revision(commit))?;
    let size = header(&[LINKED_SIZE, "content-length"])?.parse().ok()?;
    Some((commit, Published { size, etag: header(&["x-linked-etag", "etag"])? }))
}

fn open_part(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
