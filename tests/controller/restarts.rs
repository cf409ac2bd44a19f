//! Quitting, crashing, a second window, and a folder that takes nothing.

use std::fs;

use minesweeper::app::controller::{Command, Input, Notice, Panel, Screen};
use minesweeper::app::history::Outcome::{Abandoned, Won};
use minesweeper::app::store::StoreError;
use minesweeper::board::Level;
use minesweeper::game::Status;

use crate::rig::{Rig, WALL, assert_panel};

#[test]
fn a_game_resumes_paused_and_at_most_a_second_behind() {
    for (relaunch, time_ms) in [(Rig::restarted as fn(Rig) -> Rig, 3999), (Rig::crashed, 3000)] {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.flag(0, 3);
        rig.wait(3999);
        let mut rig = relaunch(rig);
        assert_panel!(rig, Panel::Paused);
        rig.click(1, 3);
        rig.click(1, 3);
        assert_eq!(rig.picture(), ["002F.", "003..", "002.."]);
        assert_eq!((rig.clock_ms(), rig.unranked()), (time_ms, None));
        rig.clear_board();
        let rig = relaunch(rig);
        assert_eq!((rig.status(), rig.outcomes()), (Status::Ready, vec![Won]));
    }
}

#[test]
fn a_game_not_started_comes_back_as_a_fresh_board_of_its_level() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.play(Input::SetLevel(Level::EXPERT));
    rig.flag(0, 0);
    let rig = rig.crashed();
    assert_eq!((rig.board().level(), rig.board().mines_left()), (Level::EXPERT, 99));
    assert_eq!(rig.outcomes(), [Abandoned]);
}

#[test]
fn a_level_on_the_command_line_abandons_the_saved_game_once() {
    let (folder, ms) = Rig::playing(&WALL, 0, 0).killed();
    let rig = Rig::launch(folder, ms, |start| start.level = Some(Level::EXPERT)).appeared();
    assert_eq!(rig.outcomes(), [Abandoned]);
    let rig = rig.restarted();
    assert_eq!((rig.status(), rig.outcomes()), (Status::Ready, vec![Abandoned]));
}

#[test]
fn a_second_window_leaves_the_saved_game_alone_and_both_games_are_resumed() {
    let first = Rig::playing(&WALL, 0, 0);
    let mut second = first.second_window();
    assert_eq!(second.status(), Status::Ready);
    second.win_in(2000);
    second.begin();
    second.wait(5000);
    second.send(Command::Quit);
    second.killed();
    let rig = first.crashed();
    assert_eq!((rig.status(), rig.outcomes()), (Status::Playing, vec![Won]));
    let other = rig.second_window();
    assert_eq!((other.status(), other.second_window().status()), (Status::Playing, Status::Ready));
}

#[test]
fn a_rank_counts_what_another_window_won_meanwhile() {
    let mut first = Rig::new();
    let mut second = first.second_window();
    first.begin();
    second.win_in(1000);
    first.wait(3000);
    first.clear_board();
    assert_eq!(first.rank(), Some(2));
    second.play(Input::Show(Screen::Heroes));
    assert_eq!(second.heroes(), [("", 1000), ("", 3000)]);
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), "").unwrap();
    let mut rig = Rig::launch(folder.into(), 0, |_| {}).appeared();
    rig.begin();
    assert_panel!(rig, Panel::Notice(Notice::Storage(StoreError::NotSaved { .. })));
    // One for the game, and one for the tip that the first click outgrew.
    rig.plays([Input::Dismiss, Input::Dismiss]);
    rig.wait(5000);
    assert_panel!(rig, Panel::Running { .. });
    rig.clear_board();
    assert_panel!(rig, Panel::Notice(Notice::Storage(StoreError::NotSaved { .. })));
    assert_eq!(rig.heroes(), [("", 5000)]);

    rig.begin();
    rig.step_on_a_mine();
    assert!(!rig.statistics().losses.contains_key(&None));
}

#[test]
fn each_size_of_board_keeps_its_window() {
    let mut rig = Rig::new();
    rig.set(|settings| settings.window = Some([500, 600]));
    rig.play(Input::SetLevel(Level::EXPERT));
    assert_eq!(rig.settings().window, None);
    rig.set(|settings| settings.window = Some([1200, 800]));
    let mut rig = rig.restarted();
    for (level, window) in [(Level::BEGINNER, [500, 600]), (Level::EXPERT, [1200, 800])] {
        rig.play(Input::SetLevel(level));
        assert_eq!(rig.settings().window, Some(window));
    }
}
