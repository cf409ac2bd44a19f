//! The verdict on a loss, and another try.

use minesweeper::board::Pos;
use minesweeper::coach::VerdictKind;
use minesweeper::controller::{Command, Play, Sign};
use minesweeper::game::Status;
use minesweeper::history::Outcome::{Abandoned, Lost, Won};
use minesweeper::record::Unranked;

use crate::rig::{LOGIC, Rig, WALL};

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
    assert_eq!(rig.ending().summary.verdict, Some(VerdictKind::KnownMine));
    rig.play(Play::ShowWhy);
    assert!(rig.app.board().signs.contains(&(Pos::new(0, 1), Sign::Cross)));
}

#[test]
fn a_chord_beside_a_wrong_flag_marks_the_number_the_flag_and_the_mine() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.flag(0, 0);
    rig.click(1, 0);
    let signs = [(1, 0, Sign::Ring), (0, 0, Sign::Target), (0, 1, Sign::Diamond)];
    assert_eq!(rig.app.board().signs, signs.map(|(row, col, sign)| (Pos::new(row, col), sign)));
}

#[test]
fn a_late_verdict_belongs_to_its_own_game() {
    let mut rig = Rig::playing(&["*...", "...."], 0, 3);
    rig.holds_answers = true;
    rig.click(0, 0);
    rig.win_in(1000);
    rig.deliver();
    let verdicts: Vec<_> = rig.app.history().games().map(|game| game.verdict).collect();
    assert_eq!(verdicts, [Some(VerdictKind::ForcedGuess), Some(VerdictKind::Won)]);
}

#[test]
fn taking_back_goes_on_unranked_and_the_loss_stays() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.wait(2000);
    rig.flag(0, 3);
    rig.click(1, 3);
    rig.play(Play::TakeBack);
    let mut rig = rig.restarted();
    rig.play(Play::TogglePause);
    assert_eq!(rig.picture(), ["002F.", "003..", "002.."]);
    assert_eq!((rig.app.clock_ms(), rig.app.unranked()), (2000, Some(Unranked::TakeBack)));
    rig.clear_board();
    rig.play(Play::TakeBack);
    assert_eq!((rig.app.status(), rig.heroes()), (Status::Won, vec![]));
    assert_eq!(rig.restarted().outcomes(), [Lost, Won]);
}

#[test]
fn a_game_taken_back_is_saved_before_its_clock_runs() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.click(1, 3);
    rig.send(Command::OnScreen(false));
    rig.play(Play::TakeBack);
    assert_eq!(rig.crashed().app.status(), Status::Playing);
}

#[test]
fn this_board_again_is_unranked_and_shows_where_it_began() {
    let mut rig = Rig::playing(&WALL, 2, 1);
    rig.wait(1000);
    rig.plays([Play::SameBoard, Play::SameBoard]);
    assert_eq!((rig.picture(), rig.app.clock_ms()), (vec![".....".to_owned(); 3], 0));
    assert_eq!(rig.app.board().signs, [(Pos::new(2, 1), Sign::Tick)]);
    rig.click(2, 1);
    rig.clear_board();
    assert_eq!(rig.picture(), ["002F2", "003F3", "002F2"]);
    assert_eq!(rig.app.unranked(), Some(Unranked::KnownBoard));
    assert_eq!(rig.restarted().outcomes(), [Abandoned, Won]);
}

#[test]
fn games_that_start_at_the_same_time_of_day_all_count() {
    let mut rig = Rig::new();
    rig.wall_clock_stands = true;
    rig.begin();
    rig.step_on_a_mine();
    rig.play(Play::TakeBack);
    rig.win_in(1000);
    assert_eq!(rig.restarted().outcomes(), [Lost, Abandoned, Won]);
}
