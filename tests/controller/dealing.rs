//! No-guess boards, which are dealt off the UI thread.

use minesweeper::app::controller::{Input, NoBoardError, Panel};
use minesweeper::board::Pos;
use minesweeper::game::{Cell, Status};
use minesweeper::solver::{self, Budget};

use crate::rig::{Rig, assert_panel};
use crate::support::{flag, open};

fn waiting_for_a_deal() -> Rig {
    let mut rig = Rig::new();
    rig.play(Input::ToggleNoGuess);
    rig.holds_answers = true;
    rig.click(1, 1);
    rig
}

#[test]
fn a_slow_deal_shows_progress_and_is_off_the_clock() {
    let mut rig = waiting_for_a_deal();
    assert_panel!(rig, Panel::Ready { .. });
    rig.wait(5000);
    assert_panel!(rig, Panel::Dealing { .. });
    rig.click(8, 8);
    rig.deliver();
    assert_eq!((rig.actions(), rig.clock_ms()), (vec![open(1, 1)], 0));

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
    for cancel in [Input::Dismiss, Input::NewGame, Input::ToggleNoGuess] {
        let mut rig = waiting_for_a_deal();
        rig.play(cancel);
        rig.deliver();
        assert!(!rig.has_mines_on_screen() && rig.outcomes().is_empty());
    }
}

#[test]
fn a_board_dealt_for_an_earlier_click_is_dropped() {
    let mut rig = waiting_for_a_deal();
    rig.play(Input::SetLevel("12x12/20".parse().unwrap()));
    rig.click(11, 11);
    rig.deliver();
    assert_eq!(rig.board().cell(Pos::new(11, 11)), Cell::Open(0));
}

#[test]
fn a_failed_deal_offers_a_choice_and_an_ordinary_board_loses_the_name() {
    let mut rig = Rig::new();
    rig.plays([Input::ToggleNoGuess, Input::SetLevel("2x2/1".parse().unwrap())]);
    rig.click(0, 0);
    assert_panel!(rig, Panel::DealFailed(NoBoardError::NoneExists));
    assert!(!rig.can(Input::DealAgain));
    assert!(!rig.has_mines_on_screen());

    rig.play(Input::DealOrdinary);
    assert_eq!(rig.status(), Status::Playing);
    rig.clear_board();
    assert!(!rig.ending().summary.dealt.is_no_guess());
    rig.play(Input::NewGame);
    assert!(rig.category().deal.is_no_guess());
}

#[test]
fn a_level_without_a_no_guess_board_is_called_so() {
    let mut rig = Rig::new();
    rig.plays([Input::ToggleNoGuess, Input::SetLevel("30x2/11".parse().unwrap())]);
    rig.click(0, 9);
    assert_panel!(rig, Panel::DealFailed(NoBoardError::NoneExists));
}
