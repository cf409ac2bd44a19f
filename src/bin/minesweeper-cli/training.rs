//! `training`: the player's progress, as the Train screen knows it.

use jiff::Timestamp;
use minesweeper::app::store::Store;
use minesweeper::deduce::Theme;
use serde_json::{Map, json};

use crate::console::{CommandResult, Console};
use crate::history::{Args, print_table};

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let (state, now) = (args.read(console, Store::load_training)?, Timestamp::now());
    let (progress, mistakes) =
        (&state.progress, state.progress.waiting(&state.digested(), now).len());
    let rating = progress.rating();
    let themes = Theme::ALL.map(|theme| (theme.to_string(), progress.theme(theme)));
    if args.json {
        let themes = themes.into_iter().map(|(name, it)| {
            let due = it.is_due(now);
            (
                name,
                json!({"solved": it.solved, "missed": it.missed, "learnt": it.learnt, "due": due}),
            )
        });
        return console.json(&json!({
            "rating": rating.points(),
            "provisional": rating.is_provisional(),
            "solved": progress.solved(),
            "missed": progress.missed(),
            "best_rush": progress.best_rush(),
            "themes": themes.collect::<Map<_, _>>(),
            "mistakes": mistakes,
        }));
    }
    let provisional = if rating.is_provisional() { " (provisional)" } else { "" };
    console.line(format!("Rating: {}{provisional}", rating.points()))?;
    console.line(format!("Puzzles: {} solved, {} missed", progress.solved(), progress.missed()))?;
    console.line(format!("Best rush: {}", progress.best_rush()))?;
    console.line(format!("Your mistakes: {mistakes} waiting\n"))?;
    let yes = |is_so: bool| if is_so { "yes" } else { "-" }.to_owned();
    let mut table = vec![["Theme", "Solved", "Missed", "Learnt", "Due"].map(String::from)];
    table.extend(themes.map(|(name, it)| {
        [name, it.solved.to_string(), it.missed.to_string(), yes(it.learnt), yes(it.is_due(now))]
    }));
    print_table(&table, 0, console)
}
