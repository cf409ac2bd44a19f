//! Output, errors and the exit code, the same for every command.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use minesweeper::record::is_unprintable;
use serde::Serialize;

/// Why a command ended early.
pub enum CommandError {
    /// The reader has seen enough, which is no error.
    ClosedPipe,
    Message(String),
    /// A flag is missing, which only the input could show.
    Usage(String),
}

impl CommandError {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }
}

pub type CommandResult<T = ()> = Result<T, CommandError>;

pub struct Console {
    failed: bool,
}

impl Console {
    pub fn new() -> Self {
        Self { failed: false }
    }

    pub fn line(&mut self, text: impl Display) -> CommandResult {
        writeln!(io::stdout().lock(), "{text}").map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => CommandError::ClosedPipe,
            _ => CommandError::new(format!("cannot write the output: {error}")),
        })
    }

    pub fn json(&mut self, object: &impl Serialize) -> CommandResult {
        self.line(serde_json::to_string(object).map_err(CommandError::new)?)
    }

    /// Tells a person what the output cannot hold.
    pub fn note(&mut self, message: impl Display) {
        let _ = writeln!(io::stderr(), "note: {}", printable(&message.to_string()));
    }

    /// Reports an error that does not stop the rest of the work. The exit code becomes 1.
    pub fn error(&mut self, message: impl Display) {
        self.failed = true;
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "error: {}", printable(&message.to_string()));
    }

    pub fn finish(mut self, outcome: CommandResult) -> ExitCode {
        if let Err(CommandError::Message(message) | CommandError::Usage(message)) = &outcome {
            self.error(message);
        }
        ExitCode::from(if let Err(CommandError::Usage(_)) = outcome {
            2
        } else {
            self.failed.into()
        })
    }
}

/// Text from a player or a file, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
