//! `tagalong-cli`: a thin front on the same session as the window.

mod answer;
mod arguments;
mod commands;
mod findings;
mod intake;
mod status;
mod terminal;

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use tagalong_app::{Home, Job, ProblemCode};

use arguments::Arguments;
use terminal::{Terminal, inert};

pub fn main() -> ExitCode {
    let (arguments, terminal) = (Arguments::parse(), Arc::new(Terminal::default()));
    let home = Home { hardware: Some(arguments.hardware.into()), ..Home::default() };
    tagalong_app::log::start(&home, "tagalong-cli");
    let listener = terminal.clone();
    let job = Job::new("command", move |report| listener.show(report));
    let result = job.run(|job| commands::run(arguments.command, &home, job));
    terminal.clear();
    match result {
        Ok(answer) => {
            let text = if arguments.json { answer.json.to_string() } else { inert(&answer.plain) };
            match writeln!(std::io::stdout(), "{text}") {
                Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                    terminal.notice(&format!("error: Could not print the result: {error}."));
                    ExitCode::FAILURE
                }
                _ => ExitCode::SUCCESS,
            }
        }
        Err(error) => {
            let hint = if error.code() == ProblemCode::Encoding {
                " Name it with --encoding."
            } else {
                ""
            };
            terminal.notice(&format!("error: {error}{hint}"));
            ExitCode::FAILURE
        }
    }
}
