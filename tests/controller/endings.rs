//! The verdict on a loss, and another try.

use minesweeper::app::controller::{Command, Input, Panel, Sign, Stride, Weight};
use minesweeper::app::history::Outcome::{Abandoned, Lost, Won};
use minesweeper::board::Pos;
use minesweeper::coach::VerdictKind;
use minesweeper::coach::story::Tone;
use minesweeper::game::Status;
use minesweeper::record::Unranked;

use crate::rig::{ENTER, H, LOGIC, Rig, WALL, assert_panel};

#[test]
fn the_result_has_the_time_and_the_measures() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.flag(0, 3);
    rig.wait(2000);
    rig.clear_board();
    let result = &rig.ending().summary;
    assert_eq!((result.time_ms, result.bbbv, result.bbbv_solved, result.clicks), (2000, 4, 4, 5));
    assert_eq!((result.bbbv_per_second(), result.efficiency()), (2.0, 0.8));
}

#[test]
fn a_known_mine_is_proved_on_request() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.click(0, 1);
    assert_eq!(rig.result().verdict(), Some(VerdictKind::KnownMine));
    rig.play(Input::ShowWhy);
    assert_eq!(rig.picture(), [".....", "11211", "00000"], "the position before the move");
    while rig.can(H) {
        rig.play(H);
    }
    assert!(rig.signs().contains(&(Pos::new(0, 1), Sign::Flag(Weight::News))));
    rig.play(Input::Dismiss);
    assert_eq!(rig.picture()[0], ".*.*.");
}

#[test]
fn a_chord_beside_a_wrong_flag_outlines_the_number() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.flag(0, 0);
    rig.click(1, 0);
    assert_eq!(rig.signs(), [], "nothing is marked unasked");
    rig.play(Input::ShowWhy);
    assert_eq!(rig.signs(), [(Pos::new(1, 0), Sign::Outline { tone: Tone::First, needs: None })]);
}

#[test]
fn a_late_verdict_belongs_to_its_own_game() {
    let mut rig = Rig::playing(&["*...", "...."], 0, 3);
    rig.holds_answers = true;
    rig.click(0, 0);
    rig.win_in(1000);
    rig.deliver();
    let verdicts: Vec<_> = rig.history().games().map(|game| game.verdict()).collect();
    assert_eq!(verdicts, [Some(VerdictKind::ForcedGuess), Some(VerdictKind::Won)]);
}

#[test]
fn taking_back_goes_on_unranked_and_the_loss_stays() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.wait(2000);
    rig.flag(0, 3);
    rig.click(1, 3);
    rig.play(Input::TakeBack);
    let mut rig = rig.restarted();
    rig.play(Input::TogglePause);
    assert_eq!(rig.picture(), ["002F.", "003..", "002.."]);
    assert_eq!((rig.clock_ms(), rig.unranked()), (2000, Some(Unranked::TakeBack)));
    rig.clear_board();
    rig.play(Input::TakeBack);
    assert_eq!((rig.status(), rig.heroes()), (Status::Won, vec![]));
    assert_eq!(rig.restarted().outcomes(), [Lost, Won]);
}

#[test]
fn a_game_taken_back_is_saved_before_its_clock_runs() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.click(1, 3);
    rig.send(Command::OnScreen(false));
    rig.play(Input::TakeBack);
    assert_eq!(rig.crashed().status(), Status::Playing);
}

#[test]
fn this_board_again_is_unranked_and_shows_where_it_began() {
    let mut rig = Rig::playing(&WALL, 2, 1);
    rig.wait(1000);
    rig.plays([Input::SameBoard, Input::SameBoard]);
    assert_eq!((rig.picture(), rig.clock_ms()), (vec![".....".to_owned(); 3], 0));
    assert_eq!(rig.signs(), [(Pos::new(2, 1), Sign::Tick(Weight::News))]);
    rig.click(2, 1);
    rig.clear_board();
    assert_eq!(rig.picture(), ["002F2", "003F3", "002F2"]);
    assert_eq!(rig.unranked(), Some(Unranked::KnownBoard));
    assert_eq!(rig.restarted().outcomes(), [Abandoned, Won]);
}

#[test]
fn games_that_start_at_the_same_time_of_day_all_count() {
    let mut rig = Rig::new();
    rig.wall_clock_stands = true;
    rig.begin();
    rig.step_on_a_mine();
    rig.play(Input::TakeBack);
    rig.win_in(1000);
    assert_eq!(rig.restarted().outcomes(), [Lost, Abandoned, Won]);
}

#[test]
fn the_odds_after_a_loss_are_those_before_the_fatal_move() {
    let mut rig = Rig::playing(&["*...", "...."], 0, 3);
    rig.click(0, 0);
    rig.play(Input::ToggleOdds);
    assert_panel!(rig, Panel::Hindsight);
    assert_eq!(rig.board().odds.unwrap().at(Pos::new(0, 0)), Some(0.5));
}

#[test]
fn the_open_key_starts_a_new_game_but_not_in_the_first_half_second() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.play(Input::MoveCursor(Stride::Down));
    rig.click(0, 3);
    for (wait, status) in [(499, Status::Lost), (1, Status::Ready)] {
        rig.wait(wait);
        rig.play(ENTER);
        assert_eq!(rig.status(), status);
    }
}

#[test]
fn the_last_game_can_be_watched_after_a_new_one_and_after_a_restart() {
    let mut rig = Rig::new();
    assert!(!rig.can(Input::Watch));
    rig.win_in(4000);
    rig.plays([Input::NewGame, Input::Watch]);
    assert_eq!(rig.replay().record.time_ms, 4000);
    let mut rig = rig.restarted();
    rig.play(Input::Watch);
    assert_eq!(rig.replay().record.time_ms, 4000);
    rig.begin();
    assert!(!rig.can(Input::Watch), "R lies beside F");
}

#[test]
fn the_open_key_turns_the_pages_of_a_proof_then_practises_it_and_never_sweeps_it_away() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.click(0, 1);
    rig.wait(1000);
    rig.play(Input::ShowWhy);
    while rig.can(Input::NextPage) {
        rig.play(ENTER);
    }
    rig.play(ENTER);
    assert!(rig.session().played_move().is_some());
    rig.play(Input::Dismiss);
    assert!(matches!(rig.panel(), Panel::Proof(pager) if pager.is_at_its_end()));
}
