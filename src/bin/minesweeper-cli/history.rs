//! `heroes`, `stats` and `history`: what the game has stored, which they never change.

use std::path::PathBuf;

use minesweeper::app::history::{self, ExportedGame, Summary, seconds_text};
use minesweeper::app::store::{Access, Store};
use minesweeper::record::{Deal, clean_name};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::console::{CommandError, CommandResult, Console};

pub const ANONYMOUS: &str = "Anonymous";

#[derive(clap::Args)]
pub struct Args {
    /// The folder that the game was given with --data-dir
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Args {
    pub fn store(&self, access: Access) -> CommandResult<Store> {
        match self.data_dir.as_ref().filter(|path| path.is_file()) {
            Some(file) => {
                Err(CommandError::new(format!("{} is a file, not a folder", file.display())))
            }
            None => Ok(Store::new(self.data_dir.clone(), access)),
        }
    }

    /// Loads something from the data folder, and reports what is wrong there.
    pub fn read<T>(&self, console: &mut Console, load: fn(&mut Store) -> T) -> CommandResult<T> {
        let mut store = self.store(Access::ReadOnly)?;
        let loaded = load(&mut store);
        for problem in store.take_errors() {
            console.error(problem);
        }
        Ok(loaded)
    }
}

#[derive(clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    common: Args,
    /// Print a CSV file for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn heroes(args: Args, console: &mut Console) -> CommandResult {
    let history = args.read(console, Store::load_history)?;
    let lists = history.hero_lists();
    if lists.is_empty() && !args.json {
        return console.line("The hero list is empty. Win a ranked game to get on it.");
    }
    for (number, (category, heroes)) in lists.into_iter().enumerate() {
        let mut table = vec![["#", "Name", "Time", "3BV/s", "Date"].map(String::from)];
        for (rank, hero) in (1..).zip(heroes) {
            if args.json {
                let stored_name = clean_name(&hero.player);
                console.json(&json!({
                    "level": hero.level,
                    "no_guess": category.deal.is_no_guess(),
                    "grade": category.deal.grade(),
                    "rules": category.rules,
                    "daily": category.deal.is_daily(),
                    "rank": rank,
                    "name": if stored_name.is_empty() { ANONYMOUS } else { &stored_name },
                    "anonymous": hero.name().is_none(),
                    "time_ms": hero.time_ms,
                    "bbbv": hero.bbbv,
                    "date": hero.local_date(),
                }))?;
            }
            table.push([
                format!("{rank}"),
                name(hero),
                seconds_text(hero.time_ms),
                format!("{:.2}", hero.bbbv_per_second()),
                hero.local_date().to_string(),
            ]);
        }
        if !args.json {
            console.line(format!("{}{category}", if number > 0 { "\n" } else { "" }))?;
            print_table(&table, 1, console)?;
        }
    }
    Ok(())
}

pub fn stats(args: Args, console: &mut Console) -> CommandResult {
    let history = args.read(console, Store::load_history)?;
    let heads = ["Level", "Played", "Won", "Streak", "Best streak", "Best", "Median"];
    let mut table = vec![heads.map(String::from)];
    for category in history.counts().into_keys() {
        let stats = history.statistics(category);
        if args.json {
            let losses = stats.losses.iter().map(|(verdict, games)| {
                (json!(verdict).as_str().unwrap_or("unjudged").to_owned(), json!(games))
            });
            console.json(&json!({
                "level": category.level,
                "no_guess": category.deal.is_no_guess(),
                "grade": category.deal.grade(),
                "rules": category.rules,
                "daily": category.deal.is_daily(),
                "race": category.deal == Deal::Race,
                "played": stats.played,
                "won": stats.won,
                "best_ms": stats.best_ms,
                "median_ms": stats.median_ms,
                "streak": stats.streak,
                "best_streak": stats.best_streak,
                "losses": losses.collect::<serde_json::Map<_, _>>(),
                "restarts": stats.restarts,
                "by_solver": stats.by_solver,
            "imported": stats.imported,
            }))?;
        }
        let time = |time_ms: Option<u32>| time_ms.map_or("-".to_owned(), seconds_text);
        table.push([
            category.to_string(),
            stats.played.to_string(),
            stats.won.to_string(),
            stats.streak.to_string(),
            stats.best_streak.to_string(),
            time(stats.best_ms),
            time(stats.median_ms),
        ]);
    }
    match (args.json, table.len()) {
        (true, _) => Ok(()),
        (false, 1) => console.line("No game has been played yet."),
        (false, _) => print_table(&table, 0, console),
    }
}

pub fn games(args: ListArgs, console: &mut Console) -> CommandResult {
    let history = args.common.read(console, Store::load_history)?;
    if args.csv {
        let file = history::csv(history.games(), ANONYMOUS);
        return console.line(file.strip_suffix('\n').unwrap_or(&file));
    }
    if args.common.json {
        return (history.games())
            .try_for_each(|game| console.json(&ExportedGame::new(game, ANONYMOUS)));
    }
    if history.games().len() == 0 {
        return console.line("No game has been played yet.");
    }
    let heads = ["Date", "Level", "Result", "Ranked", "Time", "3BV", "3BV/s", "Clicks", "Name"];
    let rows = history.games().map(|game| {
        let result = match game.outcome {
            history::Outcome::Won => "won",
            history::Outcome::Lost => "lost",
            history::Outcome::Abandoned => "abandoned",
        };
        [
            if game.is_dated() {
                game.local_time().strftime("%F %R").to_string()
            } else {
                "-".to_owned()
            },
            game.category().to_string(),
            format!("{}{result}", if game.by_solver { "solver " } else { "" }),
            match (game.is_imported(), game.ranked) {
                (true, _) => "imported",
                (false, true) => "yes",
                (false, false) => "no",
            }
            .to_owned(),
            seconds_text(game.time_ms),
            format!("{}/{}", game.bbbv_solved, game.bbbv),
            format!("{:.2}", game.bbbv_per_second()),
            game.clicks.to_string(),
            name(game),
        ]
    });
    let table: Vec<_> = [heads.map(String::from)].into_iter().chain(rows).collect();
    print_table(&table, heads.len() - 1, console)
}

fn name(game: &Summary) -> String {
    game.name().unwrap_or_else(|| ANONYMOUS.to_owned())
}

/// Aligns `text_column` to the left and the others to the right, by width on a terminal.
pub fn print_table<const N: usize>(
    rows: &[[String; N]],
    text_column: usize,
    console: &mut Console,
) -> CommandResult {
    let widths: [usize; N] =
        std::array::from_fn(|i| rows.iter().map(|row| row[i].width()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells: [String; N] = std::array::from_fn(|i| {
            let padding = " ".repeat(widths[i] - row[i].width());
            if i == text_column { row[i].clone() + &padding } else { padding + &row[i] }
        });
        console.line(cells.join("  ").trim_end())
    })
}
