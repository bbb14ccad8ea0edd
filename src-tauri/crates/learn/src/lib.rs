//! Pool-based active learning: what to ask next, what the rest would be labelled, and how good
//! that is. No I/O: the learner is handed labels and never asks for them.
//!
//! A *row* is a line of the person's file; a *document* is a distinct text, which several rows
//! may share. Features and predictions belong to documents, while checks and accuracy+ count
//! rows, since one text can mean different things in two rows.
//! Classifiers and strategies know a document only by its index.

mod advice;
mod again;
mod agreement;
mod assessment;
mod brevity;
mod bulk;
mod calibration;
mod categories;
mod class_calibration;
mod classifier;
mod clusters;
mod cosines;
mod division;
mod error;
mod estimate;
mod features;
mod final_check;
mod finder;
mod fine_tuning;
mod forecast;
mod hints;
mod hypergeometric;
mod label;
mod learner;
mod ledger;
mod matrix;
mod metrics;
mod mix_ups;
mod order;
mod pool;
mod probabilities;
mod recall;
mod rule;
mod schedule;
mod search;
mod second_look;
mod shares;
mod simulate;
mod smoothing;
mod sparse;
mod start;
mod strategy;
mod task;
#[cfg(test)]
mod testing;
mod themes;
mod trained;

pub use advice::{Advice, advise};
pub use agreement::{alpha, kappa};
pub use assessment::{Assessment, HeldOut, doubtful};
pub use categories::Categories;
pub use classifier::{Classifier, Examples, Head, LinearSvm, MakeClassifier, Model, Ridge, Svm};
pub use division::Half;
pub use error::Error;
pub use estimate::Estimate;
pub use features::{Block, Features};
pub use final_check::{Design, FinalCheck, Finding, Prospect, Stratum};
pub use fine_tuning::{FineTune, FineTuned, TrainingSet};
pub use forecast::Forecast;
pub use hints::Hints;
pub use label::Label;
pub use learner::{Learner, Plan, Round, Tuned, Want};
pub use ledger::{Ledger, Reason, Scope};
pub use matrix::{Matrix, Storage};
pub use metrics::{accuracy_plus, area_under, is_reliably_greater, mean_and_sd};
pub use mix_ups::{MixUp, mix_ups};
pub use pool::{Occurrence, Pool};
pub use probabilities::Probabilities;
pub use recall::{Recall, StoppingTest};
pub use schedule::{Additions, Ask, Pick, Schedule};
pub use search::Screening;
pub use second_look::second_looks;
pub use shares::{Cell, Difference, Group, Groups, Shares, differences};
pub use simulate::{Point, Protocol, Run, Simulation, TestSet};
pub use smoothing::smoothing_runs;
pub use sparse::Sparse;
pub use start::Start;
pub use strategy::{
    Balanced, Candidates, Committee, Confidence, Contrastive, Density, Egal, Random, Strategy,
    Uncertainty,
};
pub use task::Task;
pub use themes::themes;
