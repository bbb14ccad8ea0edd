//! One piece of work. Every request, command and background task is a [`Job`], and so has the same
//! progress, the same way of being cancelled, and the same treatment of failure and panics.

mod pace;
mod threads;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tagalong_encode::Processor;
use tagalong_messages::Message;
use tagalong_pipeline::{Monitor, guarded};
use tagalong_study::{Stage, Watcher};

use pace::Pace;
pub(crate) use threads::Priority;

use crate::{Error, ProblemCode};

/// A job that succeeds is logged only if it took this long.
const WORTH_LOGGING: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Progress {
    pub stage: Stage,
    pub done: u64,
    pub total: u64,
    pub seconds_left: Option<f64>,
}

impl Progress {
    pub(crate) fn share(self) -> f64 {
        self.done as f64 / self.total.max(1) as f64
    }
}

/// What a job tells its listener while it runs.
pub enum Report {
    /// A few times a second at most.
    Progress(Progress),
    /// What is encoding: at the start, and again if that changes.
    Processor(Processor),
    /// Something that the person should know but need not act on.
    Notice(Message),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Status {
    Running(Option<Progress>),
    Done,
    Cancelled,
    Failed(Message),
}

/// A clone is a handle on the same job.
#[derive(Clone)]
pub struct Job(Arc<Shared>);

struct Shared {
    name: &'static str,
    listener: Arc<dyn Fn(Report) + Send + Sync>,
    cancelled: AtomicBool,
    status: Mutex<Status>,
    pace: Pace,
}

impl Job {
    /// `name` is for the log.
    pub fn new(name: &'static str, listener: impl Fn(Report) + Send + Sync + 'static) -> Self {
        Self::heard_by(name, Arc::new(listener))
    }

    /// Another job, with the same listener.
    pub(crate) fn sibling(&self, name: &'static str) -> Self {
        Self::heard_by(name, self.0.listener.clone())
    }

    fn heard_by(name: &'static str, listener: Arc<dyn Fn(Report) + Send + Sync>) -> Self {
        let (cancelled, status, pace) =
            (false.into(), Status::Running(None).into(), Pace::default());
        Self(Arc::new(Shared { name, listener, cancelled, status, pace }))
    }

    /// Does the work on this thread.
    pub fn run<T>(&self, work: impl FnOnce(&Self) -> Result<T, Error>) -> Result<T, Error> {
        let (job, began) = (self.0.name, Instant::now());
        let result = guarded(|| work(self));
        let milliseconds = began.elapsed().as_millis();
        *self.0.status.lock() = match &result {
            Ok(_) => {
                if began.elapsed() >= WORTH_LOGGING {
                    tracing::info!(job, milliseconds, "done");
                }
                Status::Done
            }
            Err(error) if self.cancelled() || error.code() == ProblemCode::Cancelled => {
                Status::Cancelled
            }
            Err(error) => {
                let message = Message::of(error);
                tracing::warn!(job, milliseconds, why = message.without_values(), "failed");
                Status::Failed(message)
            }
        };
        result
    }

    /// Does the work on a thread of its own, and then calls `after`, whatever came of it.
    pub(crate) fn spawn(
        &self,
        priority: Priority,
        work: impl FnOnce(&Self) -> Result<(), Error> + Send + 'static,
        after: impl FnOnce() + Send + 'static,
    ) {
        let job = self.clone();
        threads::spawn(move || {
            // What came of it is in its status.
            drop(job.run(|job| priority.apply(|| work(job))));
            after();
        });
    }

    /// The work stops at its next report of progress. Nothing waits for that.
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn status(&self) -> Status {
        match self.0.status.lock().clone() {
            Status::Running(_) if self.cancelled() => Status::Cancelled,
            status => status,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.status(), Status::Running(_))
    }

    pub(crate) fn failure(&self) -> Option<Message> {
        if let Status::Failed(message) = self.status() { Some(message) } else { None }
    }
}

impl Watcher for Job {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        if let Some(progress) = self.0.pace.report(stage, done, total) {
            if let Status::Running(last) = &mut *self.0.status.lock() {
                *last = Some(progress);
            }
            (self.0.listener)(Report::Progress(progress));
        }
    }

    fn notice(&self, message: Message) {
        tracing::info!(job = self.0.name, what = message.without_values(), "notice");
        (self.0.listener)(Report::Notice(message));
    }

    fn cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}

impl Monitor for Job {
    fn processor(&self, processor: &Processor) {
        let gpu_failure = processor.gpu_failure.as_ref().map(Message::without_values);
        tracing::info!(job = self.0.name, kernels = %processor.kernels, gpu_failure, "encoding");
        // The pace so far says nothing of the new processor's.
        self.0.pace.forget();
        (self.0.listener)(Report::Processor(processor.clone()));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    fn ended(job: &Job, work: impl FnOnce(&Job) -> Result<(), Error> + Send + 'static) -> Status {
        let (done, wait) = channel();
        job.spawn(Priority::Lowest, work, move || done.send(()).unwrap());
        wait.recv().unwrap();
        job.status()
    }

    #[test]
    fn a_job_ends_as_done_failed_or_cancelled_and_a_panic_is_a_failure() {
        let job = || Job::new("test", drop);
        assert_eq!(ended(&job(), |_| Ok(())), Status::Done);
        let failed = Status::Failed(Message::of(&Error::NothingOpen));
        assert_eq!(ended(&job(), |_| Err(Error::NothingOpen)), failed);
        let Status::Failed(message) = ended(&job(), |_| panic!("out of bounds")) else { panic!() };
        assert!(message.to_string().contains("Technical detail: out of bounds"));

        let cancelled = job();
        cancelled.cancel();
        assert_eq!(cancelled.status(), Status::Cancelled);
        assert_eq!(ended(&cancelled, |job| Ok(job.go_on()?)), Status::Cancelled);
    }
}
