//! The log, for finding out what went wrong on someone else's machine. It must be safe to send, so
//! a line holds only our own names, the ids of messages, and numbers: never a message's values,
//! which can be a document's text, a class or a path.

use std::path::PathBuf;

use tracing::Level;
use tracing_appender::rolling::{RollingFileAppender, Rotation};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::Home;

const DAYS_KEPT: usize = 7;
const LINES_SHOWN: usize = 1000;
const PREFIX: &str = "tagalong";

/// Once for each program. Where the folder cannot be written to, there is no log.
pub fn start(home: &Home, program: &'static str) {
    let files = RollingFileAppender::builder()
        .rotation(Rotation::DAILY)
        .filename_prefix(PREFIX)
        .filename_suffix("log")
        .max_log_files(DAYS_KEPT);
    let Ok(Ok(file)) = std::fs::create_dir_all(&home.logs).map(|()| files.build(&home.logs)) else {
        return;
    };
    let lines =
        tracing_subscriber::fmt::layer().with_ansi(false).with_target(false).with_writer(file);
    // Libraries log what they like, so only our own crates are heard.
    let ours = Targets::new().with_target("tagalong_", Level::INFO);
    if tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(lines).with(ours),
    )
    .is_ok()
    {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // What a panic says can quote a text, so only its place is kept.
            tracing::error!(at = panic.location().map(ToString::to_string), "panic");
            usual(panic);
        }));
    }
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    tracing::info!(program, version, system, processor = std::env::consts::ARCH, "started");
}

/// The last lines, oldest first.
pub(crate) fn tail(home: &Home) -> String {
    let entries = std::fs::read_dir(&home.logs).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let mut files: Vec<PathBuf> = ours.map(|entry| entry.path()).collect();
    files.sort();
    let all = String::from_iter(files.iter().flat_map(std::fs::read_to_string));
    let lines = Vec::from_iter(all.lines());
    lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n")
}
