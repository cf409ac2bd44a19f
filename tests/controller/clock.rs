//! When time runs, and when it stands.

use minesweeper::coach::VerdictKind;
use minesweeper::controller::{Command, DialogCommand, Play, Screen};
use minesweeper::game::Status;

use crate::rig::{Rig, WALL};

#[test]
fn the_clock_runs_from_the_first_opening_to_the_last() {
    let mut rig = Rig::new();
    rig.flag(8, 8);
    rig.flag(8, 8);
    rig.mouse("L", 1, 1);
    rig.wait(5000);
    rig.mouse("l", 1, 1);
    assert_eq!(rig.app.clock_ms(), 0);
    rig.wait(2345);
    assert_eq!(rig.app.clock_ms(), 2000);
    rig.clear_board();
    rig.wait(9000);
    assert_eq!((rig.app.clock_ms(), rig.app.next_wakeup()), (2345, None));
}

#[test]
fn the_clock_stands_and_the_board_is_hidden_while_paused_minimised_or_covered() {
    let breaks = [
        (Command::Play(Play::TogglePause), Command::Play(Play::TogglePause)),
        (Command::OnScreen(false), Command::OnScreen(true)),
        (Command::Play(Play::Show(Screen::Settings)), Command::Dialog(DialogCommand::Cancel)),
    ];
    for (away, back) in breaks {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.wait(1500);
        rig.send(away);
        assert_eq!(rig.picture(), ["....."; 3]);
        assert_eq!(rig.app.next_wakeup(), None);
        rig.wait(60_000);
        rig.send(back);
        rig.wait(500);
        assert_eq!(rig.app.clock_ms(), 2000);
        assert_eq!(rig.picture(), ["002..", "003..", "002.."]);
    }
}

#[test]
fn no_move_is_made_while_the_clock_stands() {
    let covers = [Play::TogglePause, Play::Show(Screen::About)].map(Command::Play);
    for away in covers.into_iter().chain([Command::OnScreen(false)]) {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.send(away);
        rig.click(0, 3);
        assert_eq!(rig.app.status(), Status::Playing);
    }
}

#[test]
fn the_clock_waits_until_a_resumed_board_is_on_screen() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.wait(3000);
    let (folder, ms) = rig.killed();
    let mut rig = Rig::launch(folder, ms, |_| {});
    rig.play(Play::TogglePause);
    rig.wait(5000);
    rig = rig.appeared();
    rig.wait(1000);
    assert_eq!(rig.app.clock_ms(), 4000);
}

fn limited_to_five_seconds() -> Rig {
    let mut rig = Rig::new();
    rig.set(|settings| settings.time_limit_s = Some(5));
    rig.begin();
    rig
}

#[test]
fn the_time_limit_counts_only_time_played_even_across_a_restart() {
    let mut rig = limited_to_five_seconds();
    rig.wait(2500);
    let mut rig = rig.restarted();
    rig.wait(60_000);
    rig.play(Play::TogglePause);
    rig.wait(2499);
    assert_eq!(rig.app.status(), Status::Playing);
    rig.wait(1);
    assert_eq!((rig.app.status(), rig.app.clock_ms()), (Status::Lost, 5000));
    assert_eq!(rig.ending().summary.verdict, Some(VerdictKind::OutOfTime));
}

#[test]
fn a_late_tick_grants_no_extra_time() {
    let mut rig = limited_to_five_seconds();
    rig.ms += 8000;
    rig.play(Play::TogglePause);
    assert_eq!((rig.app.status(), rig.ending().summary.time_ms), (Status::Lost, 5000));
}

#[test]
fn taking_back_a_time_out_lifts_the_limit() {
    let mut rig = limited_to_five_seconds();
    rig.wait(5000);
    rig.play(Play::TakeBack);
    rig.wait(10_000);
    assert_eq!(rig.app.status(), Status::Playing);
}
