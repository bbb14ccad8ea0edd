//! Runs whatever a comparison still lacks, one representation at a time.

use parking_lot::Mutex;
use rayon::prelude::*;
use tagalong_learn::Point;
use tagalong_messages::Message;
use tagalong_study::text::Documents;
use tagalong_study::{Codebook, Method, Stage, Study};

use super::Comparison;
use crate::simulate::{Answered, Design, Prepared, Protocol};
use crate::{Error, FeatureSpec, Machine, Monitor, guarded, method};

pub enum Milestone<'a> {
    /// It turns to the methods that have this one's features.
    Began(&'a Method),
    /// There is something new worth keeping.
    RunEnded,
}

impl Comparison {
    /// A method that fails is marked, and the others go on. It is tried again on resuming.
    pub fn run(
        live: &Mutex<Self>,
        study: &Study,
        machine: &Machine,
        monitor: &dyn Monitor,
        reached: &(dyn Fn(Milestone<'_>) -> Result<(), Error> + Sync),
    ) -> Result<(), Error> {
        live.lock().entries.iter_mut().for_each(|entry| entry.failure = None);
        let from = live.lock().clone();
        let mut documents = Documents::default();
        for &(row, _) in &from.answers {
            documents.push(study.question().document_of(&study.dataset().row(row)?.values));
        }
        let book = Codebook::new(from.classes.clone(), from.task.clone())?;
        let known = Answered::distinct(
            documents,
            from.answers.iter().map(|(_, ids)| book.label(ids)).collect(),
        );
        let method = |entry: usize| &from.entries[entry].method;
        let features = |entry| {
            (FeatureSpec::of(method(entry), book.task()).ok(), method::training(method(entry)))
        };

        // Run by run, so that the methods that share features grow side by side.
        let all = (0..from.runs).flat_map(|run| (0..from.entries.len()).map(move |e| (e, run)));
        let mut left =
            Vec::from_iter(all.filter(|&(e, run)| !from.is_finished(&from.entries[e].curves[run])));
        while let Some(&(first, _)) = left.first() {
            let runs;
            (runs, left) =
                left.into_iter().partition::<Vec<_>, _>(|r| features(r.0) == features(first));
            reached(Milestone::Began(method(first)))?;
            let (book, pool, protocol) = (book.clone(), known.clone(), Protocol::Lu2020);
            let design = Design {
                method: method(first),
                book,
                pool,
                test: None,
                protocol,
                budget: from.labels,
            };
            let prepared = guarded(|| Prepared::new(design, machine, monitor));
            monitor.progress(Stage::Simulating, 0, 0);
            let simulate = |prepared: &Prepared, entry: usize, run: usize| {
                prepared.run_with(method(entry), run as u64, monitor, &mut |_, _, curve| {
                    monitor.progress(Stage::Simulating, 0, 0);
                    let point = |p: &Point| (p.labels as u32, p.accuracy_plus as f32);
                    let so_far = &mut live.lock().entries[entry].curves[run];
                    // A run that was stopped is done again from its start, and comes out the same.
                    if curve.len() > so_far.len() {
                        *so_far = curve.iter().map(point).collect();
                    }
                    !monitor.cancelled()
                })
            };
            let one = |(entry, run): (usize, usize)| {
                monitor.go_on()?;
                let failure = match &prepared {
                    Ok(all) => guarded(|| simulate(all, entry, run)).err().map(|e| Message::of(&e)),
                    Err(error) => Some(Message::of(error)),
                };
                monitor.go_on()?;
                if failure.is_some() {
                    live.lock().entries[entry].failure = failure;
                }
                reached(Milestone::RunEnded)
            };
            // Training takes every core, and much memory.
            match method::training(method(first)) {
                Some(_) => runs.into_iter().try_for_each(one)?,
                None => runs.into_iter().par_bridge().try_for_each(one)?,
            }
        }
        Ok(())
    }
}
