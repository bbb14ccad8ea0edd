//! `tagalong-cli`: a thin front on the same use cases as the window.

mod arguments;
mod commands;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use tagalong_app::{Home, ProblemCode, Watcher};

use arguments::Arguments;
use terminal::{Terminal, inert};

pub fn main() -> ExitCode {
    let (arguments, terminal) = (Arguments::parse(), Terminal::default());
    let home = Home { hardware: Some(arguments.hardware.into()), ..Home::default() };
    let result = commands::run(arguments.command, &home, &terminal);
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
