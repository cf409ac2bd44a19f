//! `import`: replays of other programs into the data folder.

use std::path::PathBuf;

use indicatif::ProgressBar;
use jiff::Timestamp;
use minesweeper::app::store::{Access, Import, ImportReport, ImportStop};
use serde_json::json;

use crate::console::{CommandError, CommandResult, Console};
use crate::history;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// Replays, or folders with replays anywhere below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take only this player's games. Repeat it for each of your names
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    #[command(flatten)]
    common: history::Args,
}

pub fn run(args: ImportArgs, console: &mut Console) -> CommandResult {
    let players = Some(args.players).filter(|names| !names.is_empty());
    let import = Import { paths: args.paths, players, began_at: Timestamp::now() };
    let (mut store, bar) = (args.common.store(Access::ReadWrite)?, ProgressBar::new(0));
    let report = store.import(&import, |progress| {
        bar.set_length(progress.files as u64);
        bar.set_position(progress.done as u64);
        true
    });
    bar.finish_and_clear();
    for error in store.take_errors() {
        console.error(error);
    }
    for refused in &report.refused {
        console.error(format!("{}: {}", refused.file.display(), refused.cause));
    }
    print(&report, args.common.json, console)?;
    match report.stopped {
        Some(ImportStop::NotWritten { file, cause }) => Err(CommandError::new(format!(
            "cannot write to {}: {cause}. Importing again goes on from there",
            file.display()
        ))),
        _ => Ok(()),
    }
}

fn print(report: &ImportReport, as_json: bool, console: &mut Console) -> CommandResult {
    let ImportReport { added, known, other_players, refused, .. } = report;
    let skipped = report.other_files + other_players.values().sum::<usize>();
    if as_json {
        let refused = refused
            .iter()
            .map(|it| json!({"file": it.file.to_string_lossy(), "cause": it.cause.to_string()}));
        return console.json(&json!({
            "added": added,
            "known": known,
            "skipped": skipped,
            "refused": refused.collect::<Vec<_>>(),
            "other_players": other_players,
        }));
    }
    let refused = refused.len();
    console.line(format!(
        "{added} added, {known} already known, {skipped} skipped, {refused} refused"
    ))?;
    other_players.iter().try_for_each(|(name, games)| {
        let name = if name.is_empty() { history::ANONYMOUS } else { name };
        console.line(format!("Skipped {games} by {name}"))
    })
}
