//! Journeys through the app's requests, as the window makes them.
#![allow(clippy::unwrap_used)]

mod checking;
mod desk;
mod exporting;
mod hub;
mod importing;
mod keeping;
mod labelling;
mod models;
mod searching;
