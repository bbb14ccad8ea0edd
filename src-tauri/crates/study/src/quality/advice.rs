//! What the person should do next.

use serde::Serialize;
use tagalong_learn::{Forecast, advise};
use tagalong_messages::{Message, message};
use ts_rs::TS;

use super::final_check::prospect;
use super::headline::Quality;
use super::search::Search;
use crate::{Pile, Question};

/// Labels after which a class with no example is worth remarking on.
const PATIENCE: usize = 20;
/// Before it has this many labels, and this many a class, the machine has too much to learn for a forecast.
const FORECAST_FROM: (usize, usize) = (200, 10);

/// What the curve suggests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Next {
    GoOn,
    Flat,
    /// A final check of this many rows would probably show the target.
    Check {
        rows: usize,
    },
}

pub struct Advice {
    pub message: Message,
    pub next: Next,
}

impl Advice {
    pub fn of(question: &Question, quality: &Quality) -> Self {
        let next = match quality {
            _ if question.is_all_locked() || question.margin.is_some() => Next::GoOn,
            Quality::Estimated { .. } | Quality::Measured { .. } => next(question),
            _ => Next::GoOn,
        };
        let target = question.target;
        let message = match *quality {
            Quality::Search(search) => searching(question, search),
            _ if question.is_all_locked() => message!("all-is-locked"),
            Quality::Checking { .. } => message!("advice-checking"),
            Quality::Undecided { .. } => message!("advice-undecided"),
            Quality::Checked { met: true, .. } => message!("advice-met", target),
            Quality::Checked { high, .. } if high < target => message!("advice-short", target),
            Quality::Checked { .. } => message!("advice-not-shown", target),
            _ => labelling(question, quality, next),
        };
        Self { message, next }
    }
}

/// Where the target is to know the shares. `margin` is half the width of the widest interval, if there is any.
pub fn about_margin(question: &Question, margin: Option<f64>) -> Message {
    let points = |share: f64| (1000.0 * share).ceil() / 10.0;
    let Some((margin, wanted)) = margin.zip(question.margin) else {
        return message!("results-too-early");
    };
    // The variance falls with the labels, and with the square of the rows that are left.
    let (given, unread) = (question.labelled() as f64, question.unread() as f64);
    let is_enough = |&more: &usize| {
        margin * (1.0 - more as f64 / unread) * (given / (given + more as f64)).sqrt() <= wanted
    };
    let labels = (50..question.unread()).step_by(50).find(is_enough).unwrap_or(question.unread());
    let (now, target) = (points(margin), points(wanted));
    if margin <= wanted {
        message!("advice-margin-met", target)
    } else {
        message!("advice-margin", now, target, labels)
    }
}

fn next(question: &Question) -> Next {
    let Some(prospect) = prospect(question).filter(|prospect| prospect.unread > 0) else {
        return Next::GoOn;
    };
    let points = question.curve().into_iter();
    let curve = Vec::from_iter(points.filter_map(|p| Some((p.labels as usize, p.estimate?[0]))));
    match advise(&curve, prospect, question.target) {
        tagalong_learn::Advice::GoOn => Next::GoOn,
        tagalong_learn::Advice::Flat => Next::Flat,
        tagalong_learn::Advice::Check(rows) => Next::Check { rows },
    }
}

fn labelling(question: &Question, quality: &Quality, next: Next) -> Message {
    let (target, classes) = (question.target, question.book().classes().iter());
    let unseen = classes.zip(question.labelled_by_class()).filter(|&(_, &labels)| labels == 0);
    let unseen = Vec::from_iter(unseen.map(|(class, _)| &class.name));
    match (quality, next, &unseen[..]) {
        _ if question.undecided() == 0 => match question.history().counts().copies {
            0 => message!("advice-all-seen"),
            copies => message!("advice-only-copies", copies),
        },
        _ if question.labelled() == 0 => message!("advice-begin"),
        _ if !question.can_predict() => message!("advice-two-classes"),
        (&Quality::Pending { documents_to_go, .. }, ..) => {
            message!("advice-estimate-coming", documents = documents_to_go.max(1))
        }
        (_, Next::Check { rows }, _) => message!("advice-check", rows, target),
        _ if let Some(far) = out_of_reach(question, quality) => far,
        (_, Next::Flat, _) => message!("advice-flat", target),
        (_, _, [name, others @ ..]) if question.labelled() >= PATIENCE => {
            message!("advice-no-example", name, others = others.len())
        }
        (Quality::Estimated { checks, .. }, ..) => message!("advice-estimated", target, checks),
        _ => message!("advice-too-early", target),
    }
}

/// If the target would take more labels than have been given.
fn out_of_reach(question: &Question, quality: &Quality) -> Option<Message> {
    let (given, target) = (question.labelled(), question.target);
    let round = question.latest_round().filter(|round| !round.provenance.stand_in)?;
    let confidence = &round.classified()?.confidence;
    let forecast =
        Forecast::new(quality.value()?, confidence, question.schedule.open(), question.ledger())?;
    let (needed, (fewest, a_class)) = (forecast.labels_to(target), FORECAST_FROM);
    let is_settled = given >= fewest.max(a_class * question.book().count());
    let [labels, more] = [needed, given].map(|labels| labels / 100 * 100);
    let [machine, then] =
        [forecast.machine, forecast.after(more)].map(|share| (100.0 * share).round() / 100.0);
    (is_settled && needed > given)
        .then(|| message!("advice-far", machine, target, labels, more, then))
}

fn searching(question: &Question, search: Search) -> Message {
    match search {
        _ if question.ledger().labels() == question.pool().documents() => {
            message!("advice-all-read")
        }
        _ if question.full_text.is_some() => message!("advice-full-text"),
        Search { stop: true, .. } => message!("advice-stop", target = question.target),
        Search { most_missed, unscreened, .. } if question.is_sampling => {
            message!("advice-sampling", missed = most_missed.unwrap_or(unscreened))
        }
        _ if !question.ledger().halves().is_empty() => message!("advice-divided"),
        Search { found, untested, .. } if found == untested => message!("advice-first-find"),
        Search { most_missed, unscreened, .. } => message!(
            "advice-keep-reading",
            missed = most_missed.unwrap_or(unscreened),
            parked = Pile::Parked.rows(question).len()
        ),
    }
}
