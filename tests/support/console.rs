//! Runs `minesweeper-cli` as a user would.

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn parts(self) -> (i32, String, String) {
        (self.code, self.out, self.err)
    }
}

pub fn cli() -> Command {
    Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"))
}

/// `input` comes from a file, because a pipe breaks if the command ends without reading it.
pub fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| file.rewind()).unwrap();
    let output = command.stdin(file).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}
