use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use minesweeper::board::{Level, Pos};
use minesweeper::generate::graded::{self, Grade};
use minesweeper::generate::{self, DealError, FirstClick, Seed};

use crate::console::{CommandError, CommandResult, Console};
use crate::first_click::{FirstClickArg, cell};

/// The progress bar's steps for one board.
const TICKS: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or COLUMNSxROWS/MINES
    #[arg(long)]
    level: Level,
    /// The first click, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    start: Pos,
    /// What the first click is promised
    #[arg(long, value_enum, default_value = "opening")]
    first_click: FirstClickArg,
    /// Deal boards that logic alone finishes from the start
    #[arg(long)]
    no_guess: bool,
    /// Deal no-guess boards of this difficulty
    #[arg(long, value_enum)]
    grade: Option<Grade>,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to print
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let (level, start) = (args.level, args.start);
    let rule = FirstClick::from(args.first_click);
    if !level.size().contains(start) {
        return Err(CommandError::new(DealError::OffBoard { level, start }));
    }
    let grade = args.grade.or(args.no_guess.then_some(Grade::Normal));
    let series = args.seed.map_or_else(Seed::random, Seed::new);
    for index in 0..args.count {
        let seed = series.nth(index);
        let layout = if let Some(grade) = grade {
            let mut bar = SlowBar::new(format!("board {} of {}", index + 1, args.count));
            let budget = &mut generate::no_guess_budget();
            graded::deal(level, grade, start, rule, seed, budget, &mut |done| bar.show(done))
                .map_err(CommandError::new)?
        } else {
            generate::random(level, start, rule, seed)
        };
        let gap = match index {
            0 => String::new(),
            // Single rows with only blank lines between them could be one double-spaced board.
            _ if level.size().rows() == 1 => format!("\n# Board {}\n", index + 1),
            _ => "\n".to_owned(),
        };
        console.line(format_args!("{gap}{}", layout.to_string().trim_end()))?;
    }
    Ok(())
}

/// A progress bar that appears only once the work has proved slow, and clears itself.
struct SlowBar {
    began: Instant,
    label: String,
    bar: Option<ProgressBar>,
}

impl SlowBar {
    const DELAY: Duration = Duration::from_millis(200);

    fn new(label: String) -> Self {
        Self { began: Instant::now(), label, bar: None }
    }

    fn show(&mut self, done: f32) {
        if self.began.elapsed() >= Self::DELAY {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("Dealing {msg} {wide_bar} {percent}%");
                ProgressBar::new(TICKS)
                    .with_style(style.expect("the template is valid"))
                    .with_message(self.label.clone())
            });
            bar.set_position((done * TICKS as f32) as u64);
        }
    }
}
