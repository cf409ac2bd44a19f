//! The coach's commands: `daily`, `deal`, `grade`, `hint`, `puzzle` and `review`.

mod daily;
mod deal;
mod explanation;
mod grade;
mod hint;
mod puzzle;
mod review;
mod solution;

use crate::console::{CommandResult, Console};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print random or no-guess boards: `*` is a mine and `.` is safe
    Deal(deal::Args),
    /// Count the steps of each rung that a board takes, and name its grade
    Grade(grade::Args),
    /// Print the daily board
    Daily(daily::Args),
    /// Give the easiest next move in each position of a file, and its reason
    Hint(hint::Args),
    /// Print training puzzles of one theme, with their answers
    Puzzle(puzzle::Args),
    /// Judge a replay: how it ended, and the risks taken
    Review(review::Args),
}

pub fn run(command: Command, console: &mut Console) -> CommandResult {
    match command {
        Command::Deal(args) => deal::run(&args, console),
        Command::Grade(args) => grade::run(&args, console),
        Command::Daily(args) => daily::run(&args, console),
        Command::Hint(args) => hint::run(&args, console),
        Command::Puzzle(args) => puzzle::run(&args, console),
        Command::Review(args) => review::run(&args, console),
    }
}
