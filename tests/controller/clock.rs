//! When time runs, and when it stands.

use minesweeper::app::controller::{Command, DialogCommand, Input, Screen};
use minesweeper::coach::VerdictKind;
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
    assert_eq!(rig.clock_ms(), 0);
    rig.wait(2345);
    assert_eq!(rig.clock_ms(), 2000);
    rig.clear_board();
    rig.wait(9000);
    assert_eq!((rig.clock_ms(), rig.app.next_wakeup()), (2345, None));
}

#[test]
fn the_clock_stands_and_the_board_is_hidden_while_paused_minimised_or_covered() {
    let breaks = [
        (Command::Input(Input::TogglePause), Command::Input(Input::TogglePause)),
        (Command::OnScreen(false), Command::OnScreen(true)),
        (Command::Input(Input::Show(Screen::Settings)), Command::Dialog(DialogCommand::Cancel)),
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
        assert_eq!(rig.clock_ms(), 2000);
        assert_eq!(rig.picture(), ["002..", "003..", "002.."]);
    }
}

#[test]
fn no_move_is_made_while_the_clock_stands() {
    let covers = [Input::TogglePause, Input::Show(Screen::About)].map(Command::Input);
    for away in covers.into_iter().chain([Command::OnScreen(false)]) {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.send(away);
        rig.click(0, 3);
        assert_eq!(rig.status(), Status::Playing);
    }
}

#[test]
fn the_clock_waits_until_a_resumed_board_is_on_screen() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.wait(3000);
    let (folder, ms) = rig.killed();
    let mut rig = Rig::launch(folder, ms, |_| {});
    rig.play(Input::TogglePause);
    rig.wait(5000);
    rig = rig.appeared();
    rig.wait(1000);
    assert_eq!(rig.clock_ms(), 4000);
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
    rig.play(Input::TogglePause);
    rig.wait(2499);
    assert_eq!(rig.status(), Status::Playing);
    rig.wait(1);
    assert_eq!((rig.status(), rig.clock_ms()), (Status::Lost, 5000));
    assert_eq!(rig.result().verdict(), Some(VerdictKind::OutOfTime));
}

#[test]
fn a_late_tick_grants_no_extra_time() {
    let mut rig = limited_to_five_seconds();
    rig.ms += 8000;
    rig.play(Input::TogglePause);
    assert_eq!((rig.status(), rig.ending().summary.time_ms), (Status::Lost, 5000));
}

#[test]
fn taking_back_a_time_out_lifts_the_limit() {
    let mut rig = limited_to_five_seconds();
    rig.wait(5000);
    rig.play(Input::TakeBack);
    rig.wait(10_000);
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn a_double_click_that_brings_the_board_back_plays_nothing() {
    let pause = Command::Input(Input::TogglePause);
    let dialog = Command::Input(Input::Show(Screen::About));
    let ways = [
        (pause.clone(), vec![], "LlLl"),
        (pause.clone(), vec![Command::Clicked, pause], "Ll"),
        (dialog, vec![Command::Clicked, Command::Dialog(DialogCommand::Accept)], "Ll"),
        (Command::OnScreen(false), vec![Command::OnScreen(true)], "LlLl"),
    ];
    for (away, back, clicks) in ways {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.send(away);
        rig.wait(5000);
        back.into_iter().for_each(|command| rig.send(command));
        rig.mouse(clicks, 0, 3);
        assert_eq!((rig.status(), rig.board().hidden), (Status::Playing, false));
        rig.click(0, 4);
        assert_eq!(rig.picture()[0], "002.2", "a click on another cell is meant");
    }
}

#[test]
fn losing_the_focus_pauses_only_if_the_player_wants_it() {
    for wanted in [false, true] {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.set(|settings| settings.pause_unfocused = wanted);
        rig.play(Input::FocusLost);
        assert_eq!(rig.board().hidden, wanted);
    }
}

#[test]
fn the_game_is_saved_once_a_second_however_often_the_clock_ticks() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.set(|settings| settings.counters = true);
    let before = rig.saves;
    rig.wait(3250);
    assert_eq!((rig.saves - before, rig.clock_ms()), (3, 3200));
}
