//! A comparison of methods, running in the background.

use std::sync::Arc;

use parking_lot::Mutex;
use tagalong_messages::Message;
use tagalong_pipeline::compare::{Comparison, Milestone};
use tagalong_pipeline::{Machine, method};
use tagalong_project::Setting;
use tagalong_study::Study;

use crate::job::Priority;
use crate::{Error, Job};

#[derive(Clone)]
pub(crate) struct Running {
    pub job: Job,
    live: Arc<Mutex<Comparison>>,
    /// The method that it has turned to.
    pub model: Arc<Mutex<Option<Message>>>,
}

/// The last that was started. Saving holds its lock, so that a job which has been stopped cannot
/// write over its successor.
#[derive(Clone, Default)]
pub(crate) struct Comparing(Arc<Mutex<Option<Running>>>);

impl Comparing {
    /// Runs whatever the comparison still lacks, in place of any other.
    pub fn start(
        &self,
        comparison: Comparison,
        study: Study,
        machine: Machine,
    ) -> Result<(), Error> {
        let mut last = self.0.lock();
        study.keep(Setting::Comparison, &comparison)?;
        let (job, live) = (Job::new("compare", drop), Arc::new(Mutex::new(comparison)));
        let (running, all) = (Running { job, live, model: Arc::default() }, self.clone());
        last.replace(running.clone()).inspect(|last| last.job.cancel());
        let job = running.job.clone();
        let work = move |job: &Job| {
            let reached = |milestone: Milestone<'_>| {
                match milestone {
                    Milestone::Began(next) => {
                        *running.model.lock() = Some(method::model_name(next))
                    }
                    Milestone::RunEnded => {
                        all.0.lock().iter().try_for_each(|last| last.keep(&study))?
                    }
                }
                Ok(())
            };
            Ok(Comparison::run(&running.live, &study, &machine, job, &reached)?)
        };
        job.spawn(Priority::Lowest, work, || ());
        Ok(())
    }

    /// Keeps the curves as far as they have got.
    pub fn stop(&self, study: &Study) -> Result<(), Error> {
        let Some(last) = &*self.0.lock() else { return Ok(()) };
        let kept = last.keep(study);
        last.job.cancel();
        Ok(kept?)
    }

    pub fn running(&self) -> Option<Running> {
        self.0.lock().clone()
    }

    /// The last that was started, or else the one that the project has saved.
    pub fn comparison(&self, study: &Study) -> Option<Comparison> {
        match self.running() {
            Some(running) => Some(running.live.lock().clone()),
            None => study
                .kept(Setting::Comparison)
                .filter(|one: &Comparison| one.fits(study.question())),
        }
    }
}

impl Running {
    fn keep(&self, study: &Study) -> Result<(), tagalong_study::Error> {
        let comparison = self.live.lock().clone();
        if self.job.is_running() { study.keep(Setting::Comparison, &comparison) } else { Ok(()) }
    }
}
