use minesweeper::board::{Edges, Pos};
use minesweeper::coach::{self, Hint, HintKind};
use minesweeper::solver::Budget;
use serde::Serialize;

use super::explanation;
use crate::console::{CommandResult, Console};
use crate::positions::{InputPosition, PositionArgs, estimate_note};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    /// Give up on a position after this many steps of the solver
    #[arg(long, value_name = "N", default_value_t = Budget::default().steps_left())]
    steps: u64,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct HintJson<'a> {
    kind: HintKind,
    cell: Pos,
    risk: f64,
    because: &'a [Pos],
    pattern: Option<String>,
    explanation: String,
    reduced: bool,
    uses_total: bool,
    wrong_flag: bool,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    known_mines: Vec<Pos>,
    /// Only without a total.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    estimated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<GuessJson>,
}

#[derive(Serialize)]
struct GuessJson {
    cell: Pos,
    risk: f64,
}

impl<'a> HintJson<'a> {
    /// `hint` counts its cells as the file does.
    fn new(hint: &'a Hint, position: &InputPosition) -> Self {
        let shown =
            |cells: &[Pos]| cells.iter().copied().filter(|&at| !is_beyond(at, position)).collect();
        Self {
            kind: hint.kind,
            cell: hint.cell,
            risk: hint.risk,
            because: &hint.because,
            pattern: hint.pattern.map(|pattern| pattern.to_string()),
            explanation: words(hint, position),
            estimated: position.clues.total().is_none(),
            reduced: hint.pattern.is_some_and(|pattern| pattern.is_reduced()),
            uses_total: hint.reason.uses_total(),
            wrong_flag: hint.wrong_flag,
            safe: shown(&hint.safe),
            mines: shown(&hint.mines),
            known_mines: shown(&hint.known_mines),
            guess: hint
                .guess
                .as_ref()
                .map(|guess| GuessJson { cell: guess.cell, risk: guess.risk }),
        }
    }
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let name = args.positions.name();
    let mut gap = "";
    for position in args.positions.read(console)? {
        let InputPosition { clues, flags, .. } = &position;
        let hint = match coach::hint(clues, flags, None, &mut Budget::new(args.steps)) {
            Ok(hint) => hint,
            Err(error) => {
                console.error(format!("{name}: {}", position.refusal(error)));
                continue;
            }
        };
        let board = drawing(&position, &hint);
        let hint = unshifted(hint, clues.open_edges());
        if args.json {
            console.json(&HintJson::new(&hint, &position))?;
        } else {
            let words = words(&hint, &position);
            console.line(format_args!("{gap}{board}\n{}\n{words}", headline(&hint)))?;
            gap = "\n";
        }
    }
    Ok(())
}

/// With its cells counted as in the file. Those above and to the left of it wrap around.
fn unshifted(mut hint: Hint, edges: Edges) -> Hint {
    let Hint { cell, numbers, because, shared, safe, mines, known_mines, .. } = &mut hint;
    let lists = [numbers, because, shared, safe, mines, known_mines];
    for at in lists.into_iter().flatten().chain([cell]) {
        at.row = at.row.wrapping_sub(edges.top.into());
        at.column = at.column.wrapping_sub(edges.left.into());
    }
    hint.guess = hint.guess.map(|guess| Box::new(unshifted(*guess, edges)));
    hint
}

/// Whether a cell of an [`unshifted`] hint lies outside the file's grid.
fn is_beyond(at: Pos, position: &InputPosition) -> bool {
    at.row == u8::MAX
        || at.column == u8::MAX
        || position.clues.is_margin(position.clues.open_edges().shifted(at))
}

fn words(hint: &Hint, position: &InputPosition) -> String {
    let mut words = explanation::of_hint(hint);
    let cited = [&hint.shared, &hint.safe, &hint.mines, &hint.known_mines];
    if cited.into_iter().flatten().any(|&at| is_beyond(at, position)) {
        words += " Cells outside the grid lie just beyond an open edge.";
    }
    if position.clues.total().is_none() && (hint.kind == HintKind::Guess || hint.guess.is_some()) {
        words += &format!(" {}", estimate_note());
    }
    words
}

fn headline(hint: &Hint) -> String {
    let verb = match hint.kind {
        HintKind::Safe => "Open",
        HintKind::Mine => "Flag",
        HintKind::Guess => "Guess",
    };
    let pattern = hint.pattern.map_or_else(String::new, |pattern| {
        format!(" (pattern {pattern}{})", if pattern.is_reduced() { ", reduced" } else { "" })
    });
    format!("{verb} {}{pattern}.", hint.cell)
}

/// The position with its rows and columns numbered, the hint's numbers in round brackets and its
/// cell in square ones.
fn drawing(position: &InputPosition, hint: &Hint) -> String {
    let InputPosition { clues, flags, .. } = position;
    let mut symbols =
        clues.numbers().map(|number| number.map_or('.', |number| char::from(b'0' + number)));
    flags.iter().for_each(|&at| symbols[at] = 'F');
    let mut cells = symbols.map(|symbol| format!(" {symbol} "));
    hint.numbers.iter().for_each(|&at| cells[at] = format!("({})", symbols[at]));
    cells[hint.cell] = format!("[{}]", symbols[hint.cell]);
    let rows = position.shown_rows(|at| cells[at].clone());
    let width = if rows[0].len() < 100 { 3 } else { 4 };
    let line = |label: String, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("{label:>3} {cells}").trim_end().to_owned() + "\n"
    };
    let heads: Vec<String> = (1..=rows[0].len()).map(|column| format!("{column} ")).collect();
    let rows = rows.iter().enumerate().map(|(row, cells)| line((row + 1).to_string(), cells));
    line(String::new(), &heads) + &rows.collect::<String>()
}
