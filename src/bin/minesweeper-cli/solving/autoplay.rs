use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use minesweeper::app::fair;
use minesweeper::board::{Level, Pos};
use minesweeper::game::{Action, Game, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::Rules;
use minesweeper::solver::{self, SolveError};
use rayon::prelude::*;
use serde::Serialize;

use super::BudgetArgs;
use crate::console::{CommandError, CommandResult, Console};
use crate::first_click::FirstClickArg;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or COLUMNSxROWS/MINES
    #[arg(long)]
    level: Level,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// What the first click is promised
    #[arg(long, value_enum, default_value = "opening")]
    first_click: FirstClickArg,
    /// What becomes of a guess
    #[arg(long, value_enum, default_value = "classic")]
    rules: Rules,
    /// Fixes the boards, and so the result [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    steps: BudgetArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AutoplayJson {
    level: Level,
    first_click: FirstClick,
    rules: Rules,
    start: Pos,
    seed: u64,
    games: u64,
    wins: u64,
    /// Games given up over the step budget. They count as lost.
    too_hard: u64,
    /// Forced guesses for which the mines were laid again, in the games that were not given up.
    rescues: u64,
    win_rate: f64,
    interval: [f64; 2],
    seconds: f64,
    threads: usize,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let Args { level, games, rules, .. } = *args;
    let (first_click, start) = match FirstClick::from(args.first_click).on(level) {
        FirstClick::Opening => (FirstClick::Opening, solver::opening_move(level.size())),
        _ => (FirstClick::Safe, Pos::new(0, 0)),
    };
    // Small enough for a reader of JSON that knows only doubles.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let threads =
        args.threads.map_or_else(|| available_parallelism().map_or(1, NonZero::get), usize::from);
    let pool = (rayon::ThreadPoolBuilder::new().num_threads(threads).build())
        .map_err(|error| CommandError::new(format!("cannot start {threads} threads: {error}")))?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let progress = ProgressBar::new(games).with_style(style.map_err(CommandError::new)?);
    let play = |index| {
        let own_seed = Seed::new(seed).nth(index);
        let mut game = Game::new(generate::random(level, start, first_click, own_seed));
        game.apply(Action::Open(start));
        let end = fair::play(rules, &mut game, own_seed, &args.steps.budget());
        progress.inc(1);
        match end {
            Ok(rescues) => Ok((u64::from(game.status() == Status::Won), 0, rescues)),
            Err(SolveError::TooHard) => Ok((0, 1, 0)),
            Err(error) => {
                Err(CommandError::new(format!("game {} of seed {seed}: {error}", index + 1)))
            }
        }
    };
    let clock = Instant::now();
    let totals = pool.install(|| {
        (0..games)
            .into_par_iter()
            .map(play)
            .try_reduce(|| (0, 0, 0), |a, b| Ok((a.0 + b.0, a.1 + b.1, a.2 + b.2)))
    });
    let seconds = clock.elapsed().as_secs_f64();
    progress.finish_and_clear();
    let (wins, too_hard, rescues) = totals?;

    let win_rate = wins as f64 / games as f64;
    let interval = wilson_interval(win_rate, games as f64);
    let report = AutoplayJson {
        level,
        first_click,
        rules,
        start,
        seed,
        games,
        wins,
        too_hard,
        rescues,
        win_rate,
        interval,
        seconds,
        threads,
    };
    if args.json { console.json(&report) } else { report.print(console) }
}

/// The 95% interval of a rate. Unlike the normal one, it holds near 0 and 1 too.
fn wilson_interval(rate: f64, trials: f64) -> [f64; 2] {
    let weight = 1.96 * 1.96 / trials;
    let spread = (weight * rate * (1.0 - rate) + weight * weight / 4.0).sqrt();
    [-spread, spread].map(|side| ((rate + weight / 2.0 + side) / (1.0 + weight)).clamp(0.0, 1.0))
}

impl AutoplayJson {
    fn print(&self, console: &mut Console) -> CommandResult {
        let Self { level, start, seed, games, wins, too_hard, seconds, threads, .. } = self;
        let rule = if self.first_click == FirstClick::Safe { "safe" } else { "opening" };
        let [rate, low, high] =
            [self.win_rate, self.interval[0], self.interval[1]].map(|share| 100.0 * share);
        console.line(format!("Level        {level}"))?;
        console.line(format!("First click  {rule}, at {start}"))?;
        if self.rules != Rules::Classic {
            console.line(format!("Rules        {}", self.rules))?;
        }
        console.line(format!("Seed         {seed}"))?;
        console.line(format!("Won          {wins} of {games}"))?;
        if *too_hard > 0 {
            console.line(format!("Given up     {too_hard}, too hard for --steps"))?;
        }
        if self.rules != Rules::Classic {
            console.line(format!("Rescues      {}", self.rescues))?;
        }
        console.line(format!("Win rate     {rate:.2}% (95% interval {low:.2}% to {high:.2}%)"))?;
        let pace = *games as f64 / seconds;
        console.line(format!("Threads      {threads}"))?;
        console.line(format!("Time         {seconds:.2} s, {pace:.0} games/s"))
    }
}
