//! The console program: the solver, the dealer and the file readers for scripts.

mod clicks;
mod coaching;
mod console;
mod files;
mod first_click;
mod history;
mod import;
mod positions;
mod report;
mod solving;
mod training;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use console::{CommandResult, Console};

/// Minesweeper's solver, dealer and replay readers. Cells are ROW,COLUMN, counted from 1.
#[derive(Parser)]
#[command(name = "minesweeper-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Coaching(coaching::Command),
    #[command(flatten)]
    Solving(solving::Command),
    #[command(flatten)]
    Files(files::Command),
    /// Show where the time of a game went, beside real players' times
    Report(report::Args),
    /// Find the fewest clicks that win a board, and where a replay lost the others
    Clicks(clicks::Args),
    /// Bring replays of other programs into the stored games
    Import(import::ImportArgs),
    /// Print the hero lists
    Heroes(history::Args),
    /// Print the statistics of each level played
    Stats(history::Args),
    /// Print every stored game
    History(history::ListArgs),
    /// Print the rating and the progress in training
    Training(history::Args),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    env_logger::init();
    // Windows leaves the wildcards of `inspect *.avf` to the program.
    #[cfg(windows)]
    let command = Cli::parse_from(wild::args_os()).command;
    #[cfg(not(windows))]
    let command = Cli::parse().command;
    let mut console = Console::new();
    let outcome = match command {
        Command::Coaching(command) => coaching::run(command, &mut console),
        Command::Solving(command) => solving::run(command, &mut console),
        Command::Files(command) => files::run(command, &mut console),
        Command::Report(args) => report::run(&args, &mut console),
        Command::Clicks(args) => clicks::run(&args, &mut console),
        Command::Import(args) => import::run(args, &mut console),
        Command::Heroes(args) => history::heroes(args, &mut console),
        Command::Stats(args) => history::stats(args, &mut console),
        Command::History(args) => history::games(args, &mut console),
        Command::Training(args) => training::run(&args, &mut console),
        Command::Completions { shell } => completions(shell, &mut console),
    };
    console.finish(outcome)
}

fn completions(shell: clap_complete::Shell, console: &mut Console) -> CommandResult {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minesweeper-cli", &mut script);
    console.line(String::from_utf8_lossy(&script).trim_end())
}
