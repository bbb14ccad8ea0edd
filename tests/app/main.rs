//! Journeys through the app's requests, as the window makes them.
#![allow(clippy::unwrap_used)]

mod checking;
mod classes;
mod codebooks;
mod coders;
mod comparing;
mod copies;
mod desk;
mod documents;
mod downloading;
mod exporting;
mod growing;
mod hub;
mod importing;
mod keeping;
mod labelling;
mod large;
mod locking;
mod models;
mod multi_label;
mod originals;
mod passages;
mod privacy;
mod questions;
mod reporting;
mod results;
mod reviews;
mod searching;
mod slips;
mod small_classes;
mod survey;
mod syncing;
mod tuning;
mod walk;
