//! The worker that runs a round whenever the labels, the method or the features have changed.
//! Labels given during a round all go into the next one.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::MutexGuard;

use super::{Shared, State, background};
use crate::Error;
use crate::basis::Basis;
use crate::error::guarded;
use crate::outcome::{Outcome, PICKS, Trainer};

/// Results are saved after this long without a change.
const IDLE: Duration = Duration::from_secs(2);

pub(super) fn start(shared: Arc<Shared>) {
    background::spawn(move || {
        let mut trainer = None;
        let mut state = shared.state.lock();
        while !state.closed {
            let done = if let Some(basis) = state.basis.clone().filter(|_| !state.fitted) {
                refit(&mut state, &basis, &mut trainer)
            } else if !state.labelling.has_unsaved_results() {
                shared.changed.wait(&mut state);
                continue;
            } else if shared.changed.wait_for(&mut state, IDLE).timed_out() {
                match state.labelling.save_results().and_then(|()| state.labelling.back_up(false)) {
                    Ok(()) => continue,
                    failed => failed,
                }
            } else {
                continue;
            };
            state.failure = done.err().map(|error| error.to_string());
            shared.announce(&mut state);
        }
    });
}

fn refit(
    state: &mut MutexGuard<'_, State>,
    basis: &Arc<Basis>,
    trainer: &mut Option<Trainer>,
) -> Result<(), Error> {
    // Saved results stand until there is a new label or a better model, so opening a project
    // writes nothing, and someone who lacks its model still has its predictions.
    let is_as_good = |outcome: &Arc<Outcome>| {
        let is_as_tuned =
            basis.tuned_at().is_none_or(|at| outcome.tuned.is_some_and(|own| own.0 == at));
        (basis.stand_in || !outcome.stand_in) && is_as_tuned
    };
    if state.labelling.settled().is_some_and(is_as_good) {
        state.fitted = true;
        return Ok(());
    }
    let from = state.labelling.snapshot();
    let round = MutexGuard::unlocked(state, || {
        guarded(|| {
            let suitable = trainer.take().filter(|trainer| trainer.suits(basis, &from));
            let suitable = suitable.map_or_else(|| Trainer::new(basis.clone(), &from), Ok)?;
            trainer.insert(suitable).run(&from, PICKS)
        })
    });
    state.fitted = from.tip == state.labelling.history().tip()
        && from.method == *state.labelling.method()
        && state.basis.as_ref().is_some_and(|now| Arc::ptr_eq(now, basis));
    if state.closed {
        return Ok(());
    }
    state.labelling.accept(round?);
    state.labelling.save_curve_now_and_then()
}
