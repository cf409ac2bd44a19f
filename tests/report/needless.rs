//! Which guesses are blamed, beside an oracle that uses nothing of the coach.

use std::{env, fs};

use minesweeper::board::Pos;
use minesweeper::coach::{self, Fate, Verdict};
use minesweeper::formats::{self, Content};
use minesweeper::game::{Action, Game, Status};
use minesweeper::record::{Record, Rules};
use minesweeper::solver::{self, Budget};

use crate::results::careless_loss;
use crate::support::open;
use crate::{game_on, report_on};

/// Opens every cell without a risk until none is left, and tells whether `cells` are decided then.
fn is_settled(mut game: Game, cells: &[Pos]) -> bool {
    while game.status() != Status::Won {
        let odds = solver::odds(&game.clues(), &mut Budget::default()).unwrap();
        let safe = odds.grid().iter().filter(|(_, risk)| **risk == Some(0.0));
        let safe: Vec<Pos> = safe.map(|(at, _)| at).collect();
        if safe.is_empty() {
            return cells.iter().all(|&at| odds.at(at).is_none_or(|risk| risk == 1.0));
        }
        for at in safe {
            game.apply(Action::Mark(at, Default::default()));
            game.apply(Action::Open(at));
        }
    }
    true
}

/// How many guesses after the first five seconds were needless, and how many were coming anyway
/// although another cell was safe.
fn compare(record: &Record) -> [usize; 2] {
    let review = coach::review(record, &mut Budget::default()).unwrap();
    let mut counts = [0; 2];
    for (played, reviewed) in report_on(record).moves.iter().zip(&review.moves[1..]) {
        if played.risk.is_some_and(|risk| 0.0 < risk && risk < 1.0) {
            let game = record.game_after(played.index);
            let cells = game.targets(record.moves[played.index].action);
            let settled = is_settled(game, &cells);
            let is_late = played.time_ms > 5000;
            assert!(
                played.needless == settled || (settled && !is_late),
                "{played:?}\n{}",
                record.layout
            );
            counts[usize::from(!settled)] += usize::from(is_late && reviewed.safe_cell.is_some());
        }
    }
    counts
}

fn sum(counts: impl Iterator<Item = [usize; 2]>) -> [usize; 2] {
    counts.fold([0; 2], |sum, more| [sum[0] + more[0], sum[1] + more[1]])
}

#[test]
fn a_guess_is_needless_only_if_logic_would_have_settled_its_cell() {
    let [needless, coming] = sum((0..14).map(|seed| compare(&careless_loss(seed))));
    assert!(needless > 30 && coming > 3, "{needless} and {coming}");
}

#[test]
#[ignore = "needs MINESWEEPER_WINS, a folder of real replays"]
fn the_same_holds_in_real_games() {
    let folder = env::var_os("MINESWEEPER_WINS").expect("MINESWEEPER_WINS names the folder");
    let [needless, coming] = sum(fs::read_dir(folder).unwrap().map(|entry| {
        match formats::open(&entry.unwrap().path()).unwrap().content {
            Content::Replay(record) => compare(&record),
            Content::Board(_) => [0; 2],
        }
    }));
    println!("{needless} needless guesses, and {coming} that were coming anyway");
    assert!(needless > 0 && coming > 0);
}

/// Nothing leads through the wall of mines into the last column.
const WALLED: [&str; 5] = [".*..*.*.", "......*.", "*...*.*.", "......**", "......*."];

fn judged(record: &Record) -> coach::Judgement {
    coach::judge(record, &mut Budget::default()).unwrap()
}

#[test]
fn a_guess_that_was_coming_anyway_is_not_blamed() {
    let record = game_on(&WALLED, &[(9000, open(3, 7))]);
    let judgement = judged(&record);
    assert!(matches!(judgement.verdict, Verdict::NeedlessGuess { .. }));
    assert_eq!((judgement.fate, judgement.safe_cell()), (Fate::EarlyGuess, None));
    assert_eq!(
        (judgement.fate.charted(), report_on(&record).moments),
        (Some(Fate::BadLuck), vec![])
    );
    assert_eq!(report_on(&game_on(&WALLED, &[(9000, open(0, 7))])).moments, []);
}

#[test]
fn under_strict_rules_a_safe_cell_was_left_all_the_same() {
    let mut record = game_on(&WALLED, &[(9000, open(3, 7))]);
    record.rules = Rules::Strict;
    assert!(judged(&record).fate == Fate::NeedlessGuess && judged(&record).safe_cell().is_some());
}

#[test]
fn the_cell_shown_is_on_the_way_to_the_guessed_one() {
    let mut others = 0;
    for record in (0..25).map(careless_loss) {
        let judgement = judged(&record);
        let (Verdict::NeedlessGuess { cell, safe_cell, .. }, Some(step)) =
            (&judgement.verdict, judgement.safe_cell())
        else {
            continue;
        };
        let game = record.game_after(judgement.fatal_move.unwrap());
        let odds = solver::odds(&game.clues(), &mut Budget::default()).unwrap();
        assert!(odds.at(step) == Some(0.0) && is_settled(game, &[*cell]));
        others += usize::from(step != *safe_cell);
    }
    assert!(others > 0, "the easiest safe cell is often off the way");
}

#[test]
fn looking_for_a_start_is_no_mistake() {
    // The first click shows a 2, beside which it is far riskier than elsewhere.
    let rows = ["....*", ".....", "*....", ".*..."];
    let [early, late] = [700, 7000].map(|wait_ms| game_on(&rows, &[(wait_ms, open(2, 0))]));
    assert_eq!((judged(&early).fate.charted(), report_on(&early).moments), (None, vec![]));
    assert_eq!((judged(&late).fate, report_on(&late).moments.len()), (Fate::PoorGuess, 1));
}

#[test]
fn nobody_needs_to_look_for_a_start_on_a_no_guess_board() {
    let mut game = game_on(&["....*", ".....", "*....", ".*..."], &[(700, open(2, 0))]);
    game.no_guess = true;
    assert!(judged(&game).fate.is_a_mistake());
}
