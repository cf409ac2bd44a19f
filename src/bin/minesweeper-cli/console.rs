//! Output, errors and the exit code, the same for every command.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use minesweeper::record::is_unprintable;
use serde::Serialize;

/// Why a command ended early.
pub enum Failure {
    /// The reader has seen enough, which is no error.
    ClosedPipe,
    Message(String),
    /// A flag is missing, which only the input could show.
    Usage(String),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }
}

pub type Outcome<T = ()> = Result<T, Failure>;

pub struct Console {
    failed: bool,
}

impl Console {
    pub fn new() -> Self {
        Self { failed: false }
    }

    pub fn line(&mut self, text: impl Display) -> Outcome {
        writeln!(io::stdout().lock(), "{text}").map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::new(format!("cannot write the output: {error}")),
        })
    }

    pub fn json(&mut self, object: &impl Serialize) -> Outcome {
        self.line(serde_json::to_string(object).map_err(Failure::new)?)
    }

    /// Reports an error that does not stop the rest of the work. The exit code becomes 1.
    pub fn error(&mut self, message: impl Display) {
        self.failed = true;
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "error: {}", printable(&message.to_string()));
    }

    pub fn finish(mut self, outcome: Outcome) -> ExitCode {
        if let Err(Failure::Message(message) | Failure::Usage(message)) = &outcome {
            self.error(message);
        }
        ExitCode::from(if let Err(Failure::Usage(_)) = outcome { 2 } else { self.failed.into() })
    }
}

/// Text from a player or a file, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
