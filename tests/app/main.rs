//! Journeys through the app's requests, as the window makes them.
#![allow(clippy::unwrap_used)]

mod checking;
mod classes;
mod coders;
mod comparing;
mod copies;
mod desk;
mod documents;
mod exporting;
mod growing;
mod hub;
mod importing;
mod keeping;
mod labelling;
mod models;
mod multi_label;
mod originals;
mod reporting;
mod searching;
mod slips;
mod small_classes;
mod syncing;
mod tuning;
mod walk;
