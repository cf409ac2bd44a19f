//! Which sound each move makes.

use minesweeper::app::controller::{Input, TrainingChoice};
use minesweeper::app::runtime::sound::Sound;
use minesweeper::deduce::Theme;

use crate::rig::Rig;

const FIELD: [&str; 3] = ["*..*....", "........", "...*...*"];

fn heard(rig: &mut Rig, act: impl FnOnce(&mut Rig)) -> Option<Sound> {
    rig.cues.clear();
    act(rig);
    Sound::of(&rig.cues)
}

#[test]
fn each_move_has_its_sound() {
    let rig = &mut Rig::playing(&FIELD, 1, 1);
    assert_eq!(heard(rig, |rig| rig.click(0, 1)), Some(Sound::Open));
    assert_eq!(heard(rig, |rig| rig.click(0, 5)), Some(Sound::Area));
    assert_eq!(heard(rig, |rig| rig.flag(0, 0)), Some(Sound::Flag));
    assert_eq!(heard(rig, |rig| rig.mouse("Mm", 1, 1)), Some(Sound::Chord));
    assert_eq!(heard(rig, |rig| rig.flag(0, 0)), Some(Sound::Unflag));
}

#[test]
fn a_click_that_changes_nothing_is_silent() {
    let rig = &mut Rig::playing(&FIELD, 1, 1);
    assert_eq!(heard(rig, |rig| rig.mouse("Mm", 1, 1)), None);
    assert_eq!(heard(rig, |rig| rig.flag(1, 1)), None);
    rig.flag(0, 0);
    assert_eq!(heard(rig, |rig| rig.click(0, 0)), None);
}

#[test]
fn the_last_move_is_heard_as_the_end_of_the_game() {
    let rig = &mut Rig::playing(&FIELD, 1, 1);
    assert_eq!(heard(rig, |rig| rig.click(0, 3)), Some(Sound::Loss));
    assert_eq!(heard(rig, |rig| rig.win_in(1000)), Some(Sound::Win));
}

#[test]
fn a_puzzle_tells_a_wrong_answer_from_a_right_one() {
    let rig = &mut Rig::new();
    rig.play(Input::Train(TrainingChoice::Puzzles(Some(Theme::OneTwo))));
    assert_eq!(heard(rig, Rig::solve), Some(Sound::Right));
    assert_eq!(heard(rig, |rig| rig.play(Input::GoOn)), None);
    assert_eq!(heard(rig, |rig| _ = rig.miss()), Some(Sound::Wrong));
}
