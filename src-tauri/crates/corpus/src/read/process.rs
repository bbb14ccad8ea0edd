//! Runs the readers in a child process. A stack overflow or a failed allocation cannot be caught,
//! and a thread cannot be stopped, so only a process keeps a bad file from ending the app.
//!
//! The child is this same program. It takes requests on its standard input, and ends when that
//! does, or by itself once a request has used more than its [`Allowance`].

use std::io::{self, BufReader, BufWriter, Write};
use std::path::PathBuf;
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

use serde::Serialize;
use tagalong_messages::io_reason;

use super::formats::{Reply, Request};
use crate::Error;
use crate::limits::Allowance;

const ARGUMENT: &str = "--serve-as-reader";
const OUT_OF_TIME: i32 = 71;
const OUT_OF_MEMORY: i32 = 72;
const WATCH_EVERY: Duration = Duration::from_millis(10);
const STACK: usize = 64 << 20;

static PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// Call this first in `main`. It does not return in the child. A program that never calls it,
/// such as a test, reads in its own process.
pub fn isolate_readers() {
    if std::env::args_os().nth(1).is_some_and(|first| first == ARGUMENT) {
        process::exit(serve());
    }
    isolate_readers_in(std::env::current_exe().unwrap_or_default());
}

/// `program` must call [`isolate_readers`].
pub fn isolate_readers_in(program: PathBuf) {
    PROGRAM.get_or_init(|| program);
}

/// One child serves a whole folder, and another is started if a file ends it.
#[derive(Default)]
pub(super) struct Process(Option<(Child, BufReader<ChildStdout>)>);

impl Process {
    pub fn read(&mut self, request: &Request) -> Reply {
        let Some(program) = PROGRAM.get() else { return request.answer() };
        let file = || request.file.clone();
        let not_started =
            |error| Error::ReaderNotStarted { file: file(), reason: io_reason(&error) };
        let (mut child, mut replies) =
            self.0.take().map_or_else(|| start(program), Ok).map_err(not_started)?;
        let sent = child.stdin.as_mut().and_then(|requests| send(requests, request).ok());
        if let Some(reply) = sent.and_then(|()| rmp_serde::from_read(&mut replies).ok()) {
            self.0 = Some((child, replies));
            return reply;
        }
        Err(match end((child, replies)) {
            Some(OUT_OF_TIME) => Error::FileTakesTooLong { file: file() },
            Some(OUT_OF_MEMORY) => Error::FileTakesTooMuchMemory { file: file() },
            _ => Error::FileStoppedReader { file: file() },
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.take().map(end);
    }
}

fn start(program: &PathBuf) -> io::Result<(Child, BufReader<ChildStdout>)> {
    let mut command = Command::new(program);
    command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let replies = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
    Ok((child, BufReader::new(replies)))
}

/// With both pipes closed, a child can neither wait for a request nor wait to reply.
fn end((mut child, replies): (Child, BufReader<ChildStdout>)) -> Option<i32> {
    drop(replies);
    child.wait().ok()?.code()
}

fn send(to: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut to = BufWriter::with_capacity(1 << 16, to);
    // Without its fields' names, an error cannot be read back.
    rmp_serde::encode::write_named(&mut to, value).map_err(io::Error::other)?;
    to.flush()
}

/// The child's whole life. Returns its exit code.
fn serve() -> i32 {
    while let Ok(request) = rmp_serde::from_read::<_, Request>(io::stdin().lock()) {
        let reply =
            match within(Allowance::for_bytes(request.bytes.len()), move || request.answer()) {
                Ok(reply) => reply,
                Err(code) => return code,
            };
        if send(io::stdout().lock(), &reply).is_err() {
            break;
        }
    }
    0
}

/// Gives up with an exit code, and leaves the work running, once that has used its allowance.
fn within<T: Send + 'static>(
    allowance: Allowance,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, i32> {
    let ((sender, replies), began) = (mpsc::channel(), Instant::now());
    let thread = std::thread::Builder::new().stack_size(STACK);
    thread.spawn(move || sender.send(work()).is_ok()).map_err(|_| OUT_OF_MEMORY)?;
    let memory = || memory_stats::memory_stats().map_or(0, |used| used.physical_mem);
    loop {
        match replies.recv_timeout(WATCH_EVERY) {
            Ok(reply) => return Ok(reply),
            Err(_) if memory() > allowance.memory => return Err(OUT_OF_MEMORY),
            Err(_) if began.elapsed() > allowance.time => return Err(OUT_OF_TIME),
            Err(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FileKind;

    #[test]
    fn work_is_given_up_when_it_has_used_its_memory_or_its_time() {
        let endless = |memory, time| {
            let (_kept, never) = mpsc::channel::<()>();
            within(Allowance { memory, time }, move || never.recv().is_ok())
        };
        assert_eq!(endless(1000, Duration::MAX), Err(OUT_OF_MEMORY));
        assert_eq!(endless(usize::MAX, Duration::ZERO), Err(OUT_OF_TIME));
        assert_eq!(within(Allowance::for_bytes(0), || 7), Ok(7));
    }

    #[test]
    fn an_error_comes_through_the_pipe_as_it_was() {
        let (error, mut pipe) = (|| Error::damaged("a.pdf", FileKind::Pdf), Vec::new());
        send(&mut pipe, &Reply::Err(error())).unwrap();
        let reply: Reply = rmp_serde::from_read(&pipe[..]).unwrap();
        assert_eq!(reply.err().unwrap().to_string(), error().to_string());
    }
}
