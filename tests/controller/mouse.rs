//! The mouse and the cell cursor on a board.

use minesweeper::board::{Level, Pos};
use minesweeper::controller::{Animation, Command, DialogCommand, Face, Play, Screen, Step};
use minesweeper::game::{Cell, Status};
use minesweeper::generate::FirstClick;

use crate::rig::{Rig, WALL};
use crate::support::{chord, flag, open};

const FIELD: [&str; 3] = ["*..*.", ".....", "...*."];
const UNTOUCHED: [&str; 3] = [".....", ".1...", "....."];
const CHORDED: [&str; 3] = ["F11..", "112..", "001.."];

/// The 1 has its flag.
fn ready_to_chord() -> Rig {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.flag(0, 0);
    rig
}

#[test]
fn the_sunk_cell_follows_a_drag_and_is_the_one_that_opens() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.mouse("L", 0, 0);
    assert_eq!(rig.picture(), ["_....", ".1...", "....."]);
    rig.mouse(">", 0, 1);
    assert_eq!(rig.picture(), ["._...", ".1...", "....."]);
    assert_eq!(rig.app.board().face(), Face::Surprised);
    rig.mouse("l", 0, 1);
    assert_eq!(rig.picture(), [".1...", ".1...", "....."]);
    assert_eq!(rig.app.board().face(), Face::Smiling);
}

#[test]
fn a_release_off_the_board_does_nothing() {
    for press in ["L", "M", "LR"] {
        let mut rig = Rig::playing(&FIELD, 1, 1);
        rig.mouse(press, 0, 0);
        rig.mouse(&press.to_lowercase(), 3, 0);
        rig.mouse(">", 0, 0);
        assert_eq!(rig.picture(), UNTOUCHED);
    }
}

#[test]
fn right_and_control_mark_on_the_press() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    for (script, mark) in [("R", "F"), ("rC", "?"), ("lR", "."), ("rC", "F")] {
        rig.mouse(script, 0, 0);
        assert_eq!(&rig.picture()[0][..1], mark);
    }
    rig.set(|settings| settings.question_marks = false);
    rig.mouse("lRr", 0, 0);
    assert_eq!(rig.picture(), UNTOUCHED);
}

#[test]
fn every_way_to_chord_sinks_the_block_and_gives_exactly_one_chord() {
    for script in ["LR lr", "LR rl", "RL lr", "RL rl", "M m", "S l", "L l"] {
        let (presses, releases) = script.split_once(' ').unwrap();
        let mut rig = ready_to_chord();
        rig.mouse(presses, 1, 1);
        assert_eq!(rig.picture(), ["F__..", "_1_..", "___.."], "{script}");
        rig.mouse(&releases[..1], 1, 1);
        // The second release comes over a mine, where a stray click or flag would show.
        rig.mouse(&releases[1..], 0, 3);
        assert_eq!(rig.picture(), CHORDED, "{script}");
        assert_eq!(rig.actions(), [open(1, 1), flag(0, 0), chord(1, 1)], "{script}");
    }
}

#[test]
fn one_and_a_half_clicks_flag_and_chord() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.mouse("R", 0, 0);
    rig.mouse(">Llr", 1, 1);
    assert_eq!(rig.picture(), CHORDED);
}

#[test]
fn a_plain_click_need_not_chord() {
    let mut rig = ready_to_chord();
    rig.set(|settings| settings.click_chords = false);
    rig.click(1, 1);
    assert_eq!(rig.picture(), ["F....", ".1...", "....."]);
}

#[test]
fn nothing_stays_held_when_the_player_is_called_away() {
    let interruptions = [
        vec![Command::Play(Play::PointerLost)],
        vec![Command::OnScreen(false), Command::OnScreen(true)],
        vec![Command::Play(Play::Show(Screen::About)), Command::Dialog(DialogCommand::Cancel)],
        vec![Command::Play(Play::TogglePause); 2],
    ];
    for commands in interruptions {
        let mut rig = Rig::playing(&FIELD, 1, 1);
        rig.mouse("LR", 0, 0);
        commands.into_iter().for_each(|command| rig.send(command));
        rig.mouse(">", 0, 0);
        assert_eq!(rig.picture(), UNTOUCHED);
        rig.click(0, 1);
        assert_eq!(rig.picture(), [".1...", ".1...", "....."]);
    }
}

#[test]
fn thirteen_flags_on_ten_mines_read_minus_three() {
    let mut rig = Rig::new();
    let cells = || Level::BEGINNER.size().positions().take(13);
    cells().for_each(|at| rig.flag(at.row, at.column));
    assert_eq!(rig.app.board().mines_left(), -3);
    cells().for_each(|at| rig.flag(at.row, at.column));
    assert_eq!(rig.app.board().mines_left(), 10);
}

#[test]
fn the_first_click_is_safe_and_opens_an_area_if_so_set() {
    let mut rig = Rig::new();
    rig.play(Play::SetLevel("5x5/14".parse().unwrap()));
    for rule in [FirstClick::Opening, FirstClick::Safe] {
        rig.set(|settings| settings.first_click = rule);
        let mut areas = 0;
        for at in rig.app.board().level().size().positions() {
            rig.plays([Play::NewGame, Play::Activate(at)]);
            assert_ne!(rig.app.status(), Status::Lost);
            areas += usize::from(rig.app.board().cell(at) == Cell::Open(0));
        }
        assert_eq!(areas == 25, rule == FirstClick::Opening);
    }
}

#[test]
fn a_click_on_a_flag_neither_lays_the_mines_nor_counts() {
    let mut rig = Rig::new();
    rig.flag(0, 0);
    rig.mouse("LlMm", 0, 0);
    assert!(!rig.app.has_mines_on_screen());
    rig.click(4, 4);
    assert_eq!(rig.actions(), [flag(0, 0), open(4, 4)]);
}

#[test]
fn the_face_and_the_animations_tell_the_result() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.click(1, 3);
    assert_eq!(rig.app.board().face(), Face::Pained);
    assert_eq!(rig.animations.last(), Some(&Animation::Explode { from: Pos::new(1, 3) }));
    rig.win_in(1000);
    assert_eq!(rig.app.board().face(), Face::Cool);
    assert_eq!(rig.animations.last(), Some(&Animation::Celebrate));

    rig.set(|settings| settings.animations = false);
    rig.animations.clear();
    rig.win_in(2000);
    assert_eq!(rig.animations, [Animation::Stop]);
}

#[test]
fn the_keys_mark_and_chord_but_the_first_only_shows_the_cursor() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.play(Play::MarkAtCursor);
    assert_eq!(rig.app.board().cursor, Some(Pos::new(1, 1)));
    rig.plays([Step::Up, Step::Up, Step::End, Step::Home].map(Play::MoveCursor));
    rig.play(Play::MarkAtCursor);
    rig.plays([Step::Down, Step::Right].map(Play::MoveCursor));
    rig.play(Play::OpenAtCursor);
    assert_eq!(rig.picture(), CHORDED);
}
