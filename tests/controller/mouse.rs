//! The mouse and the cell cursor on a board.

use minesweeper::app::controller::{Command, Cue, DialogCommand, Face, Input, Screen, Stride};
use minesweeper::board::{Level, Pos};
use minesweeper::game::gesture::Button;
use minesweeper::game::{Cell, Status};
use minesweeper::generate::FirstClick;
use minesweeper::record::{Point, PointerEvent, PointerKind};

use crate::rig::{ENTER, H, Rig, WALL};
use crate::support::{chord, flag, open, record_from};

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
    assert_eq!(rig.board().face(), Face::Surprised);
    rig.mouse("l", 0, 1);
    assert_eq!(rig.picture(), [".1...", ".1...", "....."]);
    assert_eq!(rig.board().face(), Face::Smiling);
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
        vec![Command::Input(Input::PointerLost)],
        vec![Command::OnScreen(false), Command::OnScreen(true)],
        vec![Command::Input(Input::Show(Screen::About)), Command::Dialog(DialogCommand::Cancel)],
        vec![Command::Input(Input::TogglePause); 2],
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
    assert_eq!(rig.board().mines_left(), -3);
    cells().for_each(|at| rig.flag(at.row, at.column));
    assert_eq!(rig.board().mines_left(), 10);
}

#[test]
fn the_first_click_is_safe_and_opens_an_area_if_so_set() {
    let mut rig = Rig::new();
    rig.play(Input::SetLevel("5x5/14".parse().unwrap()));
    for rule in [FirstClick::Opening, FirstClick::Safe] {
        rig.set(|settings| settings.first_click = rule);
        let mut areas = 0;
        for at in rig.board().level().size().positions() {
            rig.plays([Input::NewGame, Input::Activate(at)]);
            assert_ne!(rig.status(), Status::Lost);
            areas += usize::from(rig.board().cell(at) == Cell::Open(0));
        }
        assert_eq!(areas == 25, rule == FirstClick::Opening);
    }
}

#[test]
fn a_click_on_a_flag_neither_lays_the_mines_nor_counts() {
    let mut rig = Rig::new();
    rig.flag(0, 0);
    rig.mouse("LlMm", 0, 0);
    assert!(!rig.has_mines_on_screen());
    rig.click(4, 4);
    assert_eq!(rig.actions(), [flag(0, 0), open(4, 4)]);
}

#[test]
fn the_face_and_the_cues_tell_the_result() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.click(1, 3);
    assert_eq!(rig.board().face(), Face::Pained);
    assert_eq!(rig.cues.last(), Some(&Cue::Lost { from: Pos::new(1, 3) }));
    rig.win_in(1000);
    assert_eq!(rig.board().face(), Face::Cool);
    assert_eq!(rig.cues.last(), Some(&Cue::Won));

    rig.set(|settings| settings.animations = false);
    rig.cues.clear();
    rig.win_in(2000);
    assert_eq!(rig.cues.last(), Some(&Cue::Won), "the settings are the adapter's business");
}

#[test]
fn the_keys_mark_and_chord_but_the_first_only_shows_the_cursor() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.play(Input::MarkAtCursor);
    assert_eq!(rig.board().cursor, Some(Pos::new(1, 1)));
    rig.plays([Stride::Up, Stride::Up, Stride::End, Stride::Home].map(Input::MoveCursor));
    rig.play(Input::MarkAtCursor);
    rig.plays([Stride::Down, Stride::Right].map(Input::MoveCursor));
    rig.play(ENTER);
    assert_eq!(rig.picture(), CHORDED);
}

#[test]
fn keys_can_act_on_the_cell_under_the_pointer() {
    for (follows, top_row) in [(false, "002.."), (true, "002F.")] {
        let mut rig = Rig::playing(&WALL, 0, 0);
        rig.set(|settings| settings.keys_follow_pointer = follows);
        rig.mouse(">", 0, 3);
        rig.play(Input::MarkAtCursor);
        assert_eq!(rig.picture()[0], top_row);
    }
}

#[test]
fn each_tip_stops_once_the_player_has_done_the_thing() {
    use minesweeper::app::controller::{Panel, Tip};
    let tip = |rig: &Rig| match rig.panel() {
        Panel::Ready { tip, .. } | Panel::Running { tip } => tip,
        other => panic!("{other:?}"),
    };
    assert_eq!(tip(&Rig::new()), Some(Tip::Open));
    let mut rig = Rig::playing(&crate::rig::LOGIC, 2, 0);
    assert_eq!(tip(&rig), Some(Tip::Flag));
    rig.flag(0, 1);
    assert_eq!(tip(&rig), Some(Tip::Chord));
    rig.click(1, 0);
    assert_eq!(tip(&rig), Some(Tip::Hint));
    rig.plays([H, H, Input::Dismiss]);
    let mut rig = rig.restarted();
    rig.play(Input::TogglePause);
    assert_eq!(tip(&rig), None);
}

#[test]
fn the_path_and_the_presses_of_a_very_long_game_are_kept_to_its_end() {
    let mut record = record_from(&WALL, &[open(0, 0)]);
    let at = Point::centre_of(Pos::new(0, 0));
    record.pointer = (0..50_000)
        .map(|step| PointerEvent { time_ms: 20 * step, kind: PointerKind::Move, at })
        .collect();
    record.time_ms = 1_000_000;
    let mut rig = Rig::resuming(record);
    rig.ms += 100;
    rig.mouse(">R", 0, 3);
    let latest: Vec<_> = rig.saved.unwrap().pointer[50_000..].iter().map(|it| it.kind).collect();
    assert_eq!(latest, [PointerKind::Move, PointerKind::Press(Button::Right)]);
}
