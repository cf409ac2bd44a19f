//! Each rule on a drawn board.

use minesweeper::app::fair::Ruling;
use minesweeper::coach::VerdictKind::{self, KnownMine, NeedlessGuess, WrongFlag};
use minesweeper::game::{Action, Status};
use minesweeper::record::Rules::{self, Classic, Fair, Strict};

use crate::support::{chord, flag, layout_from, open, played};
use crate::table::Table;

/// After a click on the second cell, no cell is safe.
pub const NO_WAY_ON: [&str; 1] = ["*....*"];
/// After a click on the second cell, the last three are safe by the mine count.
pub const A_WAY_ON: [&str; 1] = ["*....."];
/// After a click in the middle, the top row is a 50/50 for good, and the last two rows are safe.
pub const COIN_TOSS: [&str; 8] = ["*.", "..", "..", "..", "..", "*.", "..", ".."];

#[derive(Debug, PartialEq)]
enum End {
    Survives,
    Rescued,
    Loses(VerdictKind),
    Punished(VerdictKind),
}
use End::{Loses, Punished, Rescued, Survives};

/// What becomes of the last of the `moves`, under the fair rules and under the strict ones.
fn ends(rows: &[&str], moves: &[Action]) -> [End; 2] {
    [Fair, Strict].map(|rules| end(rules, rows, moves))
}

fn end(rules: Rules, rows: &[&str], moves: &[Action]) -> End {
    let (&last, setup) = moves.split_last().unwrap();
    let mut table = Table::drawn(rules, rows, setup);
    match (table.play(last), table.game.status() == Status::Lost) {
        (Ruling::Stands, false) => Survives,
        (Ruling::Stands, true) => Loses(table.verdict()),
        (Ruling::Rescued(_), false) => Rescued,
        (Ruling::Punished(_), true) => Punished(table.verdict()),
        other => panic!("the layout does not do what the ruling says: {other:?}"),
    }
}

#[test]
fn a_forced_guess_never_loses() {
    assert_eq!(ends(&NO_WAY_ON, &[open(0, 1), open(0, 0)]), [Rescued, Rescued]);
    assert_eq!(ends(&NO_WAY_ON, &[open(0, 1), open(0, 5)]), [Rescued, Rescued]);
    assert_eq!(ends(&NO_WAY_ON, &[open(0, 1), open(0, 2)]), [Survives, Survives]);
}

#[test]
fn a_needless_guess_is_luck_under_fair_and_loses_under_strict() {
    assert_eq!(ends(&A_WAY_ON, &[open(0, 1), open(0, 2)]), [Survives, Punished(NeedlessGuess)]);
    assert_eq!(ends(&A_WAY_ON, &[open(0, 1), open(0, 0)]), [NeedlessGuess; 2].map(Loses));
    assert_eq!(ends(&A_WAY_ON, &[open(0, 1), open(0, 4)]), [Survives, Survives]);
}

#[test]
fn a_coin_toss_need_not_wait_for_the_safe_cells() {
    assert_eq!(ends(&COIN_TOSS, &[open(2, 0), open(0, 0)]), [Rescued, Rescued]);
    assert_eq!(ends(&COIN_TOSS, &[open(2, 0), open(0, 1)]), [Survives, Survives]);
    assert_eq!(ends(&COIN_TOSS, &[open(2, 0), flag(0, 1), chord(1, 0)]), [Rescued, Rescued]);
}

#[test]
fn a_certain_mine_loses_even_where_a_guess_is_due() {
    assert_eq!(ends(&[".*.*."], &[open(0, 0), open(0, 1)]), [KnownMine; 2].map(Loses));
}

#[test]
fn a_chord_on_a_guessed_flag_is_the_guess_that_it_opens() {
    assert_eq!(ends(&NO_WAY_ON, &[open(0, 1), flag(0, 2), chord(0, 1)]), [Rescued, Rescued]);
    let lucky = [open(0, 1), flag(0, 0), chord(0, 1)];
    assert_eq!(ends(&A_WAY_ON, &lucky), [Survives, Punished(WrongFlag)]);
}

#[test]
fn a_chord_over_a_coin_toss_and_a_needless_guess_forgives_only_the_first() {
    // The second row is a 50/50 for good. The last row is safe, and would tell about the fourth.
    let rows = ["..*", "*.*", "..*", "*.*", "..."];
    let known =
        [open(0, 0), open(0, 1), open(2, 0), open(2, 1), flag(1, 2), flag(2, 2), flag(3, 2)];
    let with = |a, b| ends(&rows, &[&known[..], &[a, b, chord(2, 1)]].concat());
    assert_eq!(with(flag(1, 0), flag(3, 0)), [Survives, Punished(WrongFlag)]);
    assert_eq!(with(flag(1, 1), flag(3, 0)), [Rescued, Punished(WrongFlag)]);
    assert_eq!(with(flag(1, 0), flag(3, 1)), [WrongFlag; 2].map(Loses));
    assert_eq!(with(flag(1, 1), flag(3, 1)), [WrongFlag; 2].map(Loses));
    // Each of these flags could be right, but not both.
    assert_eq!(with(flag(3, 0), flag(3, 1)), [WrongFlag; 2].map(Loses));
}

#[test]
fn classic_rules_first_clicks_marks_and_wasted_moves_stand() {
    let forced = [open(0, 1), open(0, 0)];
    assert_eq!(end(Classic, &NO_WAY_ON, &forced), Loses(VerdictKind::ForcedGuess));
    assert_eq!(Table::drawn(Strict, &NO_WAY_ON, &[]).ruling(open(0, 0), 0), Ruling::Stands);
    let table = Table::drawn(Strict, &A_WAY_ON, &[open(0, 1), flag(0, 2), flag(0, 0)]);
    let idle = [open(0, 2), open(0, 1), chord(0, 1), open(9, 9), chord(9, 9), flag(0, 3)];
    for action in idle.into_iter().chain([Action::WinByFlags, Action::TimeOut]) {
        assert_eq!(table.ruling(action, 0), Ruling::Stands, "{action:?}");
    }
    let lost = Table::drawn(Strict, &A_WAY_ON, &[open(0, 1), open(0, 0)]);
    assert_eq!(lost.ruling(open(0, 2), 0), Ruling::Stands);
}

#[test]
fn a_win_by_flags_follows_the_new_mines() {
    for (flagged, wins) in [(0, false), (2, true)] {
        let mut game = played(&A_WAY_ON, &[open(0, 1), flag(0, flagged)]);
        game.relay(layout_from(&["..*..."]));
        assert_eq!(game.apply(Action::WinByFlags), wins);
    }
}
