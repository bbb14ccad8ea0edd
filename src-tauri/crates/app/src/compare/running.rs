//! Runs whatever a comparison still lacks, one representation at a time.

use std::sync::Arc;

use parking_lot::Mutex;
use rayon::prelude::*;
use tagalong_learn::{Point, Pool, Protocol, Simulation};

use super::Comparison;
use crate::basis::{Basis, First};
use crate::error::guarded;
use crate::goal::Goal;
use crate::tuning::Rehearsal;
use crate::{Error, Home, Method, Stage, Watcher};

/// What a running comparison needs from its project.
pub(crate) trait Referee: Watcher {
    fn text(&self, row: usize) -> Result<String, Error>;

    /// Called whenever there is something new worth keeping.
    fn keep(&self) -> Result<(), Error>;

    fn begin(&self, method: &Method);
}

impl Comparison {
    /// A method that fails is marked, and the others go on. It is tried again on resuming.
    pub fn run(live: &Mutex<Self>, home: &Home, referee: &dyn Referee) -> Result<(), Error> {
        live.lock().contenders.iter_mut().for_each(|contender| contender.failure = None);
        let from = live.lock().clone();
        let texts = from.answers.iter().map(|&(row, _)| referee.text(row));
        let texts = texts.collect::<Result<Vec<_>, _>>()?;
        let (book, answers) = from.book_and_answers()?;
        let goal = Goal::new(None, &book)?;
        let pool =
            Pool::new((0..texts.len() as u32).map(Some).collect()).ok_or(Error::NothingOpen)?;
        let pool = Arc::new(pool);
        let method = |place: usize| &from.contenders[place].method;

        // Run by run, so that the methods that share features grow side by side.
        let all = (0..from.runs)
            .flat_map(|run| (0..from.contenders.len()).map(move |place| (place, run)));
        let mut left = Vec::from_iter(
            all.filter(|&(place, run)| !from.is_finished(&from.contenders[place].curves[run])),
        );
        while let Some(&(first, _)) = left.first() {
            let blueprint = method(first).blueprint(&goal);
            let shares = |&(place, _): &(usize, usize)| {
                method(place).blueprint(&goal).ok().as_ref() == blueprint.as_ref().ok()
            };
            let jobs;
            (jobs, left) = left.into_iter().partition::<Vec<_>, _>(shares);
            referee.begin(method(first));
            let basis = guarded(|| {
                let basis = Basis::encode(
                    &blueprint?,
                    First::before(method(first).course()),
                    &texts,
                    home,
                    referee,
                )?;
                basis.hints(goal.hints(&book))?;
                Ok(basis)
            });
            referee.progress(Stage::Simulating, 0, 0);
            let run = |basis: &Basis, place: usize, run: usize| {
                let simulation = Simulation {
                    protocol: Protocol::Lu2020,
                    features: basis.features.clone(),
                    pool: pool.clone(),
                    answers: answers.clone(),
                    classes: book.count(),
                    budget: from.labels,
                    test: None,
                    slips: 0.0,
                };
                let plan = method(place).plan(&goal, &book, basis)?;
                let tutor =
                    Rehearsal::of(method(place), &goal, &book, (&texts, None), home, referee)?;
                let tutor = tutor.as_ref().map(|tutor| tutor as _);
                simulation.run(plan, tutor, run as u64, &mut |_, _, curve| {
                    referee.progress(Stage::Simulating, 0, 0);
                    let point = |p: &Point| (p.labels as u32, p.accuracy_plus as f32);
                    let known = &mut live.lock().contenders[place].curves[run];
                    // A run that was stopped is done again from its start, and comes out the same.
                    if curve.len() > known.len() {
                        *known = curve.iter().map(point).collect();
                    }
                    !referee.cancelled()
                })?;
                Ok(())
            };
            let job = |(place, number): (usize, usize)| {
                let failure = match &basis {
                    _ if referee.cancelled() => None,
                    Ok(basis) => guarded(|| run(basis, place, number)).err().map(|e| e.to_string()),
                    Err(error) => Some(error.to_string()),
                };
                if referee.cancelled() {
                    return Err(Error::Cancelled);
                } else if failure.is_some() {
                    live.lock().contenders[place].failure = failure;
                }
                referee.keep()
            };
            // Training takes every core, and much memory.
            let (light, heavy): (Vec<_>, Vec<_>) =
                jobs.into_iter().partition(|job| method(job.0).course().is_none());
            light.into_iter().par_bridge().try_for_each(job)?;
            heavy.into_iter().try_for_each(job)?;
        }
        Ok(())
    }
}
