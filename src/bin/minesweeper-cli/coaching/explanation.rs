//! Hints and verdicts in English, with cells named by row and column.

use minesweeper::board::Pos;
use minesweeper::coach::{FatalChord, Fate, Hint, HintKind, Judgement, Reason, Verdict};

/// Longer lists of cells are cut short.
const MOST_LISTED: usize = 8;

pub fn of_hint(hint: &Hint) -> String {
    let mut sentences = Vec::new();
    if hint.wrong_flag {
        sentences.push(format!("The flag at {} is wrong.", hint.cell));
    }
    if !hint.known_mines.is_empty() && !hint.reason.uses_total() {
        let verb =
            if hint.known_mines.len() == 1 { "is a proven mine" } else { "are proven mines" };
        sentences.push(capitalised(&format!("{} {verb}.", cells(&hint.known_mines))));
    }
    sentences.push(reason(hint));
    sentences.extend(hint.guess.as_deref().map(reason));
    sentences.join(" ")
}

fn reason(hint: &Hint) -> String {
    let ringed = |place: usize, value: u8| format!("{value} at {}", hint.numbers[place]);
    let (numbers, dotted) = (list(&hint.numbers), cells(&hint.shared));
    let safe =
        format!("{} {} safe", cells(&hint.safe), if hint.safe.len() == 1 { "is" } else { "are" });
    let crossed = cells(&hint.mines);
    let mines =
        format!("{crossed} {}", if hint.mines.len() == 1 { "is a mine" } else { "are mines" });
    let conclusion = if hint.kind == HintKind::Mine { &mines } else { &safe };
    let subject = if hint.numbers.len() == 1 { "number" } else { "numbers" };
    let counted = |left: u16| match hint.known_mines.len() {
        0 => format!("The board holds {}", count(left.into(), "mine")),
        known => format!("With {} proven, the mine total leaves {left}", count(known, "mine")),
    };
    match hint.reason {
        Reason::Empty => format!("No mine touches the {}, so {safe}.", ringed(0, 0)),
        Reason::Satisfied { number } => {
            format!("The {} needs no other mine, so {safe}.", ringed(0, number))
        }
        Reason::Full { number } => {
            let closed = count(number.into(), "closed cell");
            format!("The {} touches only {closed}, so {mines}.", ringed(0, number))
        }
        Reason::Subset { inner, outer, shared } => format!(
            "The {} puts {} in {dotted}. That is all the {} lacks, so {safe}.",
            ringed(0, inner),
            count(shared.into(), "mine"),
            ringed(1, outer),
        ),
        Reason::Overlap { limit, needy, shared } | Reason::Surplus { limit, needy, shared } => {
            let first = format!(
                "The {} allows only {} in {dotted}, so the {} needs {crossed} too",
                ringed(0, limit),
                count(shared.into(), "mine"),
                ringed(1, needy),
            );
            match hint.safe[..] {
                [] => format!("{first}: {mines}."),
                _ => format!("{first}. That fills the {limit}, so {safe}."),
            }
        }
        Reason::Run => format!(
            "The numbers at {numbers} can all be right only if {mines}. That fills them, so {safe}."
        ),
        Reason::Relay { number, shared } => format!(
            "The numbers at {} put {} in {dotted}. That is all the {} lacks, so {safe}.",
            list(&hint.numbers[1..]),
            count(shared.into(), "mine"),
            ringed(0, number),
        ),
        Reason::AllFound => format!("{}, so {safe}.", counted(0)),
        Reason::CountSpent { left } => {
            let spent = format!("the {subject} at {numbers} must have that many in {dotted}");
            format!("{}, and {spent}. So {safe}.", counted(left))
        }
        Reason::Count { left } if hint.numbers.is_empty() => {
            format!("{}, one for each closed cell left. So {conclusion}.", counted(left))
        }
        Reason::Count { left } => format!(
            "{}. Exactly that many fit the {subject} at {numbers} only if {conclusion}.",
            counted(left)
        ),
        Reason::Guess => format!(
            "No cell is certainly safe. The best guess is {}, with a risk of {}.",
            hint.cell,
            percent(hint.risk)
        ),
        _ => format!("The numbers at {numbers} can all be right only if {conclusion}."),
    }
}

pub fn of_judgement(judgement: &Judgement) -> String {
    let why = |proof: &Option<Hint>| {
        proof.as_ref().map(|hint| format!("\n{}", of_hint(hint))).unwrap_or_default()
    };
    match &judgement.verdict {
        Verdict::Won => "Won.".to_owned(),
        Verdict::Unfinished => "The game was not finished.".to_owned(),
        Verdict::OutOfTime => "The time ran out.".to_owned(),
        Verdict::KnownMine { mine, proof } => {
            format!("Lost on a mine that the numbers gave away, at {mine}.{}", why(proof))
        }
        Verdict::WrongFlag { number, flag, mine } => format!(
            "Lost to a wrong flag. The chord at {number} trusted the flag at {flag}, and so opened \
             the mine at {mine}."
        ),
        &Verdict::NeedlessGuess { cell, risk, .. } => match judgement.safe_cell() {
            Some(safe_cell) => format!(
                "Lost on a needless guess at {cell}, with a risk of {}. The cell at {safe_cell} was safe.{}",
                percent(risk),
                why(&judgement.first_step)
            ),
            None => of_early_guess(judgement, cell, risk),
        },
        &Verdict::ForcedGuess { cell, risk, .. } => of_forced_guess(judgement, cell, risk),
    }
}

fn of_early_guess(judgement: &Judgement, mine: Pos, risk: f64) -> String {
    let lost = format!("Lost on a guess at {mine}, with a risk of {}", percent(risk));
    if judgement.fate == Fate::EarlyStartGuess {
        return format!("{lost}, while looking for a start.");
    }
    let safer = judgement.safer.map_or_else(String::new, |safer| {
        format!(" The cell at {} had only {}.", safer.cell, percent(safer.risk))
    });
    format!("{lost}. Other cells were safe, but logic would never have settled this one.{safer}")
}

fn of_forced_guess(judgement: &Judgement, mine: Pos, risk: f64) -> String {
    let kind = if judgement.fate == Fate::PoorGuess { "poor" } else { "forced" };
    let lost = match judgement.chord {
        Some(FatalChord { number, wrong_flag }) => format!(
            "Lost on a {kind} guess by the chord at {number}, which trusted the wrong flag at \
             {wrong_flag}"
        ),
        None => format!("Lost on a {kind} guess at {mine}"),
    };
    if judgement.fate == Fate::FiftyFifty {
        return format!("{lost}: a 50/50 that no later click could resolve.");
    }
    let safer = judgement.safer.map_or_else(String::new, |safer| {
        format!(": the least risk was {}, at {}", percent(safer.risk), safer.cell)
    });
    format!("{lost}, with a risk of {}. No cell could be proved safe{safer}.", percent(risk))
}

/// 0% and 100% are kept for what is certain.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{}%", chance * 100.0),
        ..0.001 => "<0.1%".to_owned(),
        0.999.. => ">99.9%".to_owned(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

pub fn count(how_many: usize, noun: &str) -> String {
    format!("{how_many} {noun}{}", if how_many == 1 { "" } else { "s" })
}

/// As the command line takes it.
pub fn short(at: Pos) -> String {
    let [row, column] = counted(at);
    format!("{row},{column}")
}

/// From 1. No board has a row or column 256, which stands for the one before an open edge.
fn counted(at: Pos) -> [u8; 2] {
    [at.row.wrapping_add(1), at.column.wrapping_add(1)]
}

fn cells(all: &[Pos]) -> String {
    match all {
        [_] => list(all),
        _ => format!("the cells at {}", list(all)),
    }
}

fn list(cells: &[Pos]) -> String {
    let named = |cells: &[Pos]| {
        cells.iter().map(|&at| format!("({})", short(at))).collect::<Vec<_>>().join(", ")
    };
    match cells {
        [] => String::new(),
        &[only] => {
            let [row, column] = counted(only);
            format!("row {row}, column {column}")
        }
        _ if cells.len() > MOST_LISTED => {
            format!("{} and {} more", named(&cells[..MOST_LISTED]), cells.len() - MOST_LISTED)
        }
        [most @ .., last] => format!("{} and ({})", named(most), short(*last)),
    }
}

fn capitalised(sentence: &str) -> String {
    let (first, rest) = sentence.split_at(1);
    first.to_uppercase() + rest
}
