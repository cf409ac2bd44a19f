//! Hints, odds and the solver at play.

use minesweeper::board::{Level, Pos};
use minesweeper::coach::HintKind;
use minesweeper::controller::{Aid, Command, HintStep, Notice, Panel, Play, Sign};
use minesweeper::game::Status;
use minesweeper::record::Unranked;

use crate::rig::{LOGIC, Rig, WALL, assert_panel};

const COIN_TOSS: [&str; 2] = ["*...", "...."];

fn has_sign(rig: &Rig, sign: Sign) -> bool {
    rig.app.board().signs.iter().any(|shown| shown.1 == sign)
}

#[test]
fn the_first_aid_in_a_ranked_game_needs_a_second_press() {
    let aids = [
        (Play::Hint, Unranked::Hint),
        (Play::ToggleOdds, Unranked::Odds),
        (Play::ToggleSolver, Unranked::Solver),
    ];
    for (key, reason) in aids {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.plays([key.clone(), Play::Dismiss, key.clone()]);
        assert_panel!(rig, Panel::Confirm(_));
        assert!(rig.app.board().signs.is_empty() && rig.app.board().odds.is_none());
        rig.flag(0, 1);
        rig.play(key.clone());
        assert_eq!(rig.app.unranked(), None);
        rig.play(key);
        assert_eq!(rig.app.unranked(), Some(reason));
    }
}

#[test]
fn one_aid_does_not_confirm_another() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.plays([Play::Hint, Play::ToggleOdds]);
    assert_panel!(rig, Panel::Confirm(Aid::Odds));
}

#[test]
fn a_notice_covers_neither_the_question_nor_the_hint() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.app.notify(Notice::NoChineseFont);
    rig.play(Play::Hint);
    assert_panel!(rig, Panel::Confirm(Aid::Hint));
    rig.play(Play::Hint);
    assert_panel!(rig, Panel::Hint(..));
    rig.play(Play::Dismiss);
    assert_panel!(rig, Panel::Notice(_));
    rig.play(Play::Dismiss);
    assert_panel!(rig, Panel::Status);
}

#[test]
fn a_hint_before_the_first_click_costs_nothing() {
    let mut rig = Rig::new();
    rig.plays([Play::Hint, Play::Hint]);
    assert_panel!(rig, Panel::FirstClick { is_safe: true });
    assert_eq!(rig.app.unranked(), None);
}

#[test]
fn a_hint_shows_where_then_why_then_moves() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    let before = rig.picture();
    rig.plays([Play::Hint, Play::Hint]);
    assert_panel!(rig, Panel::Hint(_, HintStep::Where));
    assert!(has_sign(&rig, Sign::Ring) && !has_sign(&rig, Sign::Tick));
    rig.play(Play::Hint);
    let Panel::Hint(hint, HintStep::Why) = rig.app.panel() else { panic!("no reason") };
    let cell = hint.cell;
    assert!(has_sign(&rig, Sign::Tick) && rig.picture() == before);
    rig.play(Play::Hint);
    assert!(!rig.app.board().cell(cell).can_open() && rig.app.status() != Status::Lost);
}

#[test]
fn tapping_for_hints_never_plays_a_guess() {
    let mut rig = Rig::playing(&COIN_TOSS, 0, 3);
    rig.plays(vec![Play::Hint; 8]);
    let Panel::Hint(hint, HintStep::Why) = rig.app.panel() else { panic!("no hint") };
    assert_eq!((hint.kind, hint.risk, rig.app.status()), (HintKind::Guess, 0.5, Status::Playing));
    rig.play(Play::FollowHint);
    assert!(rig.app.status().is_over());
}

#[test]
fn a_hint_for_an_earlier_position_is_dropped() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.holds_answers = true;
    rig.plays([Play::Hint, Play::Hint]);
    assert_panel!(rig, Panel::Thinking);
    rig.click(0, 0);
    rig.click(0, 2);
    rig.play(Play::Hint);
    rig.deliver();
    let Panel::Hint(hint, _) = rig.app.panel() else { panic!("no hint") };
    assert_eq!(hint.cell, Pos::new(0, 4));
}

#[test]
fn odds_keep_up_with_play_hide_in_a_pause_and_end_with_the_game() {
    let mut rig = Rig::playing(&["*..", "...", "..*"], 0, 1);
    let chance = |rig: &Rig| rig.app.board().odds.map(|odds| odds.at(Pos::new(0, 0)).unwrap());
    rig.plays([Play::ToggleOdds, Play::ToggleOdds]);
    assert!((chance(&rig).unwrap() - 0.2).abs() < 1e-9);
    rig.click(0, 2);
    assert!((chance(&rig).unwrap() - 0.5).abs() < 1e-9);
    rig.play(Play::TogglePause);
    assert_eq!(chance(&rig), None);

    rig.holds_answers = true;
    rig.plays([Play::TogglePause, Play::ToggleOdds, Play::ToggleOdds]);
    rig.begin();
    rig.deliver();
    assert_eq!((chance(&rig), rig.app.shows_odds(), rig.app.unranked()), (None, false, None));
}

#[test]
fn the_solver_wins_a_no_guess_board_from_the_first_click() {
    let mut rig = Rig::new();
    rig.plays([Play::ToggleNoGuess, Play::ToggleSolver, Play::CycleSpeed, Play::CycleSpeed]);
    assert_panel!(rig, Panel::Solving { next: Some(_), speed: 10 });
    rig.wait(60_000);
    assert_eq!((rig.app.status(), rig.app.unranked()), (Status::Won, Some(Unranked::Solver)));
}

#[test]
fn the_solver_plays_to_the_end_past_wrong_flags() {
    let mut rig = Rig::new();
    for _ in 0..5 {
        rig.play(Play::NewGame);
        Level::BEGINNER.size().positions().step_by(4).for_each(|at| rig.flag(at.row, at.column));
        rig.play(Play::ToggleSolver);
        rig.wait(300_000);
        assert!(rig.app.status().is_over(), "{:#?}", rig.picture());
    }
}

#[test]
fn the_solver_waits_while_unseen_and_stops_for_a_click() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    let before = rig.picture();
    rig.plays([Play::ToggleSolver, Play::ToggleSolver]);
    rig.send(Command::OnScreen(false));
    rig.wait(60_000);
    rig.send(Command::OnScreen(true));
    rig.click(0, 3);
    rig.wait(60_000);
    assert_eq!(rig.picture(), before);
}
