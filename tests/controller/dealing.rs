//! No-guess boards, which are dealt off the UI thread.

use minesweeper::board::Pos;
use minesweeper::controller::{Panel, Play};
use minesweeper::game::{Cell, Status};
use minesweeper::solver::{self, Budget};

use crate::rig::{Rig, assert_panel};
use crate::support::{flag, open};

fn waiting_for_a_deal() -> Rig {
    let mut rig = Rig::new();
    rig.play(Play::ToggleNoGuess);
    rig.holds_answers = true;
    rig.click(1, 1);
    rig
}

#[test]
fn a_slow_deal_shows_progress_and_is_off_the_clock() {
    let mut rig = waiting_for_a_deal();
    assert_panel!(rig, Panel::Status);
    rig.wait(5000);
    assert_panel!(rig, Panel::Dealing { .. });
    rig.click(8, 8);
    rig.deliver();
    assert_eq!((rig.actions(), rig.app.clock_ms()), (vec![open(1, 1)], 0));

    let mut game = rig.saved.unwrap().game();
    while !game.status().is_over() {
        let choice = solver::best_move(&game.clues(), &mut Budget::default()).unwrap();
        assert_eq!(choice.risk, 0.0);
        game.apply(open(choice.cell.row, choice.cell.column));
    }
}

#[test]
fn a_quick_deal_loses_no_click() {
    let mut seen = waiting_for_a_deal();
    seen.deliver();
    let mine = seen.layout().mines().next().unwrap();
    let mut rig = waiting_for_a_deal();
    rig.flag(mine.row, mine.column);
    rig.deliver();
    assert_eq!(rig.actions(), [open(1, 1), flag(mine.row, mine.column)]);
}

#[test]
fn a_cancelled_deal_lays_nothing() {
    for cancel in [Play::Dismiss, Play::NewGame, Play::ToggleNoGuess] {
        let mut rig = waiting_for_a_deal();
        rig.play(cancel);
        rig.deliver();
        assert!(!rig.app.has_mines_on_screen() && rig.outcomes().is_empty());
    }
}

#[test]
fn a_board_dealt_for_an_earlier_click_is_dropped() {
    let mut rig = waiting_for_a_deal();
    rig.play(Play::SetLevel("12x12/20".parse().unwrap()));
    rig.click(11, 11);
    rig.deliver();
    assert_eq!(rig.app.board().cell(Pos::new(11, 11)), Cell::Open(0));
}

#[test]
fn a_failed_deal_offers_a_choice_and_an_ordinary_board_loses_the_name() {
    let mut rig = Rig::new();
    rig.plays([Play::ToggleNoGuess, Play::SetLevel("2x2/1".parse().unwrap())]);
    rig.click(0, 0);
    assert_panel!(rig, Panel::DealFailed);
    rig.play(Play::DealAgain);
    assert_panel!(rig, Panel::DealFailed);
    assert!(!rig.app.has_mines_on_screen());

    rig.play(Play::DealOrdinary);
    assert_eq!(rig.app.status(), Status::Playing);
    rig.clear_board();
    assert!(!rig.ending().summary.no_guess);
    rig.play(Play::NewGame);
    assert!(rig.app.category().no_guess);
}
