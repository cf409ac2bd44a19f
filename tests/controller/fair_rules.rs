use minesweeper::app::controller::{GuessStatus, Input, Panel, Reply, Stride};
use minesweeper::board::Pos;
use minesweeper::coach::Fate;
use minesweeper::game::{Cell, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Deal, Move, Record, Rules};

use crate::rig::{Rig, assert_panel};
use crate::support::{open, record_from};

/// A click on the lower left shows a 1 beside three closed cells.
const GUESSES: [&str; 2] = [".*", ".."];
/// A click on the last row leaves a row that logic solves, and two unknown ones behind it.
const PROVABLE: [&str; 5] = ["*....", ".....", ".*.*.", ".....", "....."];

fn playing(rules: Rules, rows: &[&str]) -> Rig {
    let mut record = record_from(rows, &[open(rows.len() as u8 - 1, 0)]);
    record.rules = rules;
    Rig::resuming(record)
}

#[test]
fn a_forced_guess_is_rescued_marked_and_counted_and_all_that_outlasts_a_kill() {
    for rules in [Rules::Fair, Rules::Strict] {
        let mut rig = playing(rules, &GUESSES);
        assert_eq!(rig.standing().guess, Some(GuessStatus::Due));
        rig.click(0, 1);
        assert_eq!(rig.picture(), [".1", "1."]);
        assert!(rig.standing().was_just_rescued && rig.unranked().is_none());

        let mut rig = rig.crashed();
        rig.play(Input::TogglePause);
        assert_eq!((rig.board().rescued, rig.standing().rescues), (vec![Pos::new(0, 1)], 1));
        let mine = rig.layout().mines().next().unwrap();
        rig.click(mine.row, mine.column);
        assert_eq!((rig.status(), rig.result().rescues, rig.rank()), (Status::Won, 2, Some(1)));
        assert_eq!(rig.restarted().history().games().len(), 1);
    }
}

#[test]
fn the_classic_rules_say_nothing_of_guesses_and_rescue_none() {
    let mut rig = playing(Rules::Classic, &GUESSES);
    assert_eq!(rig.standing().guess, None);
    rig.click(0, 1);
    assert_eq!(rig.status(), Status::Lost);
}

#[test]
fn a_needless_guess_is_luck_if_fair_and_loses_if_strict() {
    let outcome = |rules, column| {
        let mut rig = playing(rules, &PROVABLE);
        assert_eq!(rig.standing().guess, Some(GuessStatus::Needless));
        rig.click(0, column);
        (rig.status() == Status::Lost).then(|| rig.result().fate.unwrap())
    };
    let lost = Some(Fate::NeedlessGuess);
    assert_eq!([0, 4].map(|column| outcome(Rules::Fair, column)), [lost, None]);
    assert_eq!([0, 4].map(|column| outcome(Rules::Strict, column)), [lost, lost]);
}

#[test]
fn a_board_that_a_punishment_has_changed_is_no_longer_called_no_guess() {
    let mut record = record_from(&PROVABLE, &[open(4, 0)]);
    (record.rules, record.no_guess) = (Rules::Strict, true);
    let mut rig = Rig::resuming(record);
    rig.click(0, 4);
    assert!(rig.result().dealt.is_no_guess());
    rig.play(Input::TakeBack);
    assert_eq!((rig.category().deal, rig.category().rules), (Deal::Random, Rules::Strict));
}

#[test]
fn a_replay_shows_each_rescue_from_its_move_on() {
    let mut rig = playing(Rules::Fair, &GUESSES);
    rig.click(0, 1);
    rig.win_by_logic();
    rig.plays([Input::Watch, Input::MoveCursor(Stride::Home)]);
    let mut step = || {
        rig.play(Input::MoveCursor(Stride::Right));
        (rig.board().rescued.len(), rig.replay().was_just_rescued())
    };
    assert_eq!([step(), step(), step()], [(0, false), (1, true), (1, false)]);
}

#[test]
fn hints_and_the_solver_play_by_the_rules_too() {
    let mut rig = Rig::new();
    rig.set(|settings| settings.rules = Rules::Strict);
    rig.play(Input::SetLevel("5x5/10".parse().unwrap()));
    for _ in 0..8 {
        rig.plays([Input::NewGame, Input::ToggleSolver]);
        rig.wait(300_000);
        assert_eq!(rig.status(), Status::Won);
    }
    assert!(rig.history().games().any(|game| game.rescues > 0));
}

/// Numbers on every other cell of every other row tie all closed cells together. The cell is a
/// safe one that the quick budget cannot judge.
fn tangled() -> (Rig, Pos) {
    let layout = generate::random(
        "21x21/130".parse().unwrap(),
        Pos::new(1, 1),
        FirstClick::Safe,
        Seed::new(1),
    );
    let shows = |at: &Pos| {
        at.row % 2 == 1 && at.column % 2 == 1 && matches!(layout.number(*at), Some(2..=4))
    };
    let mut record = Record::new(layout.clone());
    let clicks = layout.size().positions().filter(shows).map(|at| open(at.row, at.column));
    record.moves = clicks.map(|action| Move { time_ms: 0, action }).collect();
    record.rules = Rules::Strict;
    let mut rig = Rig::resuming(record);
    rig.holds_answers = true;
    let at = layout.size().positions().find(|&at| at.row == 10 && !layout.is_mine(at)).unwrap();
    rig.click(at.row, at.column);
    assert!(rig.board().is_sunk(at), "the position is not hard enough for this test");
    (rig, at)
}

#[test]
fn a_ruling_that_takes_long_is_waited_for_and_can_be_called_off() {
    let (mut rig, at) = tangled();
    rig.wait(300);
    assert_panel!(rig, Panel::Thinking);
    rig.deliver();
    assert!(!rig.board().cell(at).can_open());

    let (mut rig, at) = tangled();
    rig.play(Input::Dismiss);
    rig.deliver();
    assert!(rig.board().cell(at).can_open() && rig.status() == Status::Playing);
}

#[test]
fn a_click_that_cannot_be_judged_counts_only_when_it_is_made_again() {
    let (mut rig, at) = tangled();
    // Not the second half of a double click.
    rig.click(at.row, at.column);
    rig.finds_too_hard = |reply| matches!(reply, Reply::Ruling(_));
    rig.deliver();
    assert_panel!(rig, Panel::Uncounted);
    assert!(rig.board().cell(at).can_open());
    rig.click(at.row, at.column);
    assert!(matches!(rig.board().cell(at), Cell::Open(_)));
}

#[test]
fn the_solver_goes_on_after_a_ruling_that_takes_long() {
    let (mut rig, _) = tangled();
    rig.holds_answers = false;
    rig.plays([Input::Dismiss, Input::ToggleSolver, Input::ToggleSolver]);
    while rig.slow_rulings < 2 {
        assert!(rig.standing().is_solving, "no guess was hard enough for this test");
        rig.wait(100);
    }
    rig.wait(100);
    assert!(rig.standing().is_solving);
}

#[test]
fn the_lifebuoy_of_a_chord_lies_on_the_cell_that_held_the_mine() {
    let mut rig = Rig::launch(tempfile::tempdir().unwrap().into(), 0, |start| {
        (start.level, start.chosen_seed) = ("9x9/14".parse().ok(), Some(Seed::new(38)));
        start.flags.rules = Some(Rules::Fair);
    })
    .appeared();
    rig.click(4, 4);
    rig.flag(2, 2);
    rig.click(3, 3);
    assert_eq!(rig.board().rescued, [Pos::new(3, 2)]);
    let mut rig = rig.restarted();
    rig.play(Input::TogglePause);
    assert_eq!(rig.board().rescued, [Pos::new(3, 2)]);
    rig.plays([Input::NewGame, Input::Watch, Input::Seek(1.0)]);
    assert_eq!(rig.board().rescued, [Pos::new(3, 2)]);
}
