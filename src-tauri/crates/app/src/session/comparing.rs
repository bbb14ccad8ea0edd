//! The worker that runs a comparison.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use super::{Session, Shared, background};
use crate::chart::Frame;
use crate::compare::{Comparison, Contest, Material, Referee, Standings};
use crate::error::guarded;
use crate::{Error, Method, Stage, Watcher};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CompareView {
    material: Material,
    standings: Option<Standings>,
    /// With no text but numbers, so the page can put it straight into the document.
    svg: String,
    /// While it runs.
    activity: Option<Activity>,
    /// Why it stopped, if not for the person.
    failure: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct Activity {
    model: String,
    /// How far its download has got, or its reading of the texts.
    downloading: Option<f64>,
    encoding: Option<f64>,
}

pub(super) struct Job {
    shared: Arc<Shared>,
    live: Mutex<Comparison>,
    stopped: AtomicBool,
    activity: Mutex<Activity>,
    failure: Mutex<Option<String>>,
}

impl Session {
    /// Starts a new comparison, or resumes the saved one.
    pub fn compare(&self, contest: Option<&Contest>) -> Result<(), Error> {
        let comparison = match contest {
            Some(contest) => self.read(|open| Comparison::new(open, contest))?,
            None => self.comparison().ok_or(Error::NoComparison("none was begun".into()))?,
        };
        let (stopped, activity, failure) = Default::default();
        let job = Arc::new(Job {
            shared: self.shared.clone(),
            live: Mutex::new(comparison),
            stopped,
            activity,
            failure,
        });
        if let Some(last) = self.comparing.lock().replace(job.clone()) {
            last.stopped.store(true, Relaxed);
        }
        job.keep().inspect_err(|_| job.stopped.store(true, Relaxed))?;
        background::spawn(move || {
            let run = || Comparison::run(&job.live, &job.shared.home, &*job);
            let ended = guarded(|| background::at_leisure(run));
            *job.failure.lock() = ended.err().filter(|_| !job.cancelled()).map(|e| e.to_string());
            job.stopped.store(true, Relaxed);
        });
        Ok(())
    }

    /// Keeps the curves as far as they have got.
    pub fn stop_comparing(&self) -> Result<(), Error> {
        let Some(job) = self.comparing.lock().clone() else { return Ok(()) };
        let kept = job.keep();
        job.stopped.store(true, Relaxed);
        kept
    }

    pub fn comparison(&self) -> Option<Comparison> {
        let job = self.comparing.lock().clone();
        match job {
            Some(job) => Some(job.live.lock().clone()),
            // One that cannot be read is only a result, and the next takes its place.
            None => self.read(|open| {
                open.project()
                    .comparison::<Comparison>()
                    .ok()
                    .flatten()
                    .filter(|saved| saved.fits(open))
            }),
        }
    }

    pub fn compare_view(&self, frame: &Frame) -> Result<CompareView, Error> {
        // Looked at first, so that a comparison which has ended is never shown short of its end.
        let job = self.comparing.lock().clone();
        let activity =
            job.as_ref().filter(|job| !job.cancelled()).map(|job| job.activity.lock().clone());
        let comparison = self.comparison();
        Ok(CompareView {
            material: self.read(Material::of),
            standings: comparison.as_ref().map(Comparison::standings),
            svg: comparison.map(|all| all.draw(frame)).transpose()?.unwrap_or_default(),
            activity,
            failure: job.and_then(|job| job.failure.lock().clone()),
        })
    }
}

impl Referee for Job {
    fn text(&self, row: usize) -> Result<String, Error> {
        self.shared.if_open(|open| open.text(row))
    }

    fn keep(&self) -> Result<(), Error> {
        // Under the project's lock, so that a stopped job cannot write over its successor.
        let mut state = self.shared.state.lock();
        if self.cancelled() { Ok(()) } else { state.labelling.keep_comparison(&self.live.lock()) }
    }

    fn begin(&self, method: &Method) {
        *self.activity.lock() = Activity { model: method.model_name(), ..Activity::default() };
    }
}

impl Watcher for Job {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        let (share, mut activity) = (done as f64 / total.max(1) as f64, self.activity.lock());
        activity.downloading = (stage == Stage::Downloading).then_some(share);
        activity.encoding = (stage == Stage::Encoding).then_some(share);
    }

    fn cancelled(&self) -> bool {
        self.stopped.load(Relaxed)
    }
}
