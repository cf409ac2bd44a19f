//! The commands that run the solver: `odds` and `autoplay`.

mod autoplay;
mod odds;

use minesweeper::solver::Budget;

use crate::console::{CommandResult, Console};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print every closed cell's exact chance of holding a mine
    Odds(odds::Args),
    /// Let the solver play random boards, and print how often it wins
    Autoplay(autoplay::Args),
}

#[derive(clap::Args)]
struct BudgetArgs {
    /// Give up on a position after this many steps; the default lasts under a second
    #[arg(long, value_name = "N", default_value_t = Budget::default().steps_left())]
    steps: u64,
}

impl BudgetArgs {
    fn budget(&self) -> Budget {
        Budget::new(self.steps)
    }
}

pub fn run(command: Command, console: &mut Console) -> CommandResult {
    match command {
        Command::Odds(args) => odds::run(&args, console),
        Command::Autoplay(args) => autoplay::run(&args, console),
    }
}
