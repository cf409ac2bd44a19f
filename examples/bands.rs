//! Derives real players' times by band of speed from a folder of replays:
//!
//! `cargo run --release --no-default-features --example bands -- FOLDER src/app/report/bands.json`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use minesweeper::app::report;
use minesweeper::formats::{self, Content};

fn main() -> ExitCode {
    let outcome = match &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] {
        [folder, output] => derive(folder, output),
        _ => Err("give a folder of replays and the file to write".into()),
    };
    if let Err(message) = &outcome {
        eprintln!("error: {message}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn derive(folder: &Path, output: &Path) -> Result<(), String> {
    let mut records = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| at(folder, error))? {
        let path = entry.map_err(|error| at(folder, error))?.path();
        match formats::open(&path).map(|opened| opened.content) {
            Ok(Content::Replay(record)) => records.push(record),
            Ok(Content::Board(_)) => eprintln!("left out {}", at(&path, "a board has no moves")),
            Err(error) => eprintln!("left out {}", at(&path, error)),
        }
    }
    let bands = report::derive_bands(&records);
    if bands.is_empty() {
        return Err(at(folder, "no Intermediate or Expert win"));
    }
    let lines = bands.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>();
    let lines = lines.map_err(|error| error.to_string())?.join(",\n");
    fs::write(output, format!("[\n{lines}\n]\n")).map_err(|error| at(output, error))?;
    let wins: usize = bands.iter().map(|band| band.games).sum();
    println!("{} bands from {wins} wins among {} replays", bands.len(), records.len());
    Ok(())
}

fn at(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
