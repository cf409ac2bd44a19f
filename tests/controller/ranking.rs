//! Ways to a time that must not reach the hero list.

use std::fs;

use minesweeper::app::controller::{Dialog, DialogCommand, FilePurpose, Input, Screen};
use minesweeper::game::Status;
use minesweeper::generate::{self, Seed};
use minesweeper::record::Unranked;

use crate::rig::{H, Rig, WALL};

#[track_caller]
fn assert_won_unranked(rig: Rig, reason: Unranked) {
    assert_eq!((rig.status(), rig.unranked()), (Status::Won, Some(reason)));
    assert!(rig.restarted().history().hero_lists().is_empty());
}

fn save_as(rig: &mut Rig, name: &str) {
    rig.play(Input::Show(Screen::File(FilePurpose::Save)));
    rig.answer(DialogCommand::UsePath(rig.path(name)));
}

#[test]
fn a_win_in_one_click() {
    let mut rig = Rig::new();
    rig.play(Input::SetLevel("3x3/8".parse().unwrap()));
    rig.click(1, 1);
    assert_eq!((rig.statistics().won, rig.statistics().best_ms), (1, None));
    assert_won_unranked(rig, Unranked::OneClick);
}

#[test]
fn a_win_by_flags_which_is_off_at_first() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    (0..3).for_each(|row| rig.flag(row, 3));
    assert_eq!(rig.status(), Status::Playing);
    rig.set(|settings| settings.win_by_flags = true);
    rig.flag(0, 4);
    assert_eq!(rig.status(), Status::Playing);
    rig.flag(0, 4);
    assert_won_unranked(rig, Unranked::WinByFlags);
}

#[test]
fn probing_with_win_by_flags_and_switching_it_off() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.set(|settings| settings.win_by_flags = true);
    rig.flag(0, 3);
    rig.set(|settings| settings.win_by_flags = false);
    rig.clear_board();
    assert_won_unranked(rig, Unranked::WinByFlags);
}

#[test]
fn a_hint_and_a_crash() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.plays([H, H]);
    let mut rig = rig.crashed();
    rig.play(Input::TogglePause);
    rig.clear_board();
    assert_won_unranked(rig, Unranked::Hint);
}

#[test]
fn a_board_from_a_file() {
    let mut rig = Rig::new();
    rig.open_file("board.txt", &WALL.join("\n"));
    rig.click(0, 0);
    rig.clear_board();
    assert_won_unranked(rig, Unranked::KnownBoard);
}

#[test]
fn a_chosen_seed_which_deals_one_game() {
    let folder = tempfile::tempdir().unwrap().into();
    let mut rig = Rig::launch(folder, 0, |it| it.chosen_seed = Some(Seed::new(9))).appeared();
    rig.win_in(1000);
    let (settings, start) = (rig.settings(), rig.actions()[0].cell().unwrap());
    let dealt = generate::random(settings.level, start, settings.first_click, Seed::new(9));
    assert_eq!((rig.layout(), rig.unranked()), (dealt, Some(Unranked::KnownBoard)));
    rig.win_in(2000);
    assert_eq!(rig.heroes(), [("", 2000)]);
}

#[test]
fn saving_the_mines_to_a_file() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    save_as(&mut rig, "board.txt");
    assert_eq!(fs::read_to_string(rig.path("board.txt")).unwrap(), WALL.join("\n") + "\n");
    rig.clear_board();
    assert_won_unranked(rig, Unranked::KnownBoard);
}

#[test]
fn saving_the_mines_and_crashing_before_the_answer() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.holds_answers = true;
    save_as(&mut rig, "board.txt");
    assert_eq!(rig.crashed().unranked(), Some(Unranked::KnownBoard));
}

#[test]
fn watching_the_saved_game_as_a_replay() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.plays([Input::OpenFile(rig.path("data/current.msreplay")), Input::ToggleOdds]);
    rig.plays([Input::Dismiss, Input::TogglePause]);
    rig.clear_board();
    assert_won_unranked(rig, Unranked::KnownBoard);
}

#[test]
fn a_file_that_was_not_written_costs_no_rank() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    fs::write(rig.path("taken.txt"), "mine").unwrap();
    for name in ["no/such/folder.txt", "taken.txt"] {
        save_as(&mut rig, name);
        assert!(matches!(rig.dialog(), Some(Dialog::File(_))));
    }
    assert_eq!(fs::read_to_string(rig.path("taken.txt")).unwrap(), "mine");
    assert_eq!(rig.crashed().unranked(), None);
}

#[test]
fn a_slow_save_does_not_unrank_the_next_game() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.holds_answers = true;
    save_as(&mut rig, "board.txt");
    rig.answer(DialogCommand::Cancel);
    rig.begin();
    rig.deliver();
    assert_eq!(rig.unranked(), None);
}
