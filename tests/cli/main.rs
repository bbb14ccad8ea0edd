//! The command line, as a script meets it.
#![allow(clippy::unwrap_used)]

mod contract;
mod damage;
#[cfg(unix)]
mod faults;
mod findings;
mod intake;
mod networks;
mod shell;
