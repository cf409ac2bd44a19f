//! How a mouse log becomes moves and click counts.

use minesweeper::game::{Action, Status};
use minesweeper::record::Record;

use crate::samples::{Event, Sample};
use crate::support::{chord, clear, flag, open};
use crate::{clicks, replay};

const START: [Event; 2] = [(0, "lc", 3, 0), (0, "lr", 3, 0)];

/// Each step is the names of some events, and the cell that they happen on.
fn logged(steps: &[(&'static str, i32, i32)]) -> Record {
    let events = steps
        .iter()
        .flat_map(|&(names, row, column)| names.split(' ').map(move |name| (name, row, column)));
    let events: Vec<Event> =
        (0..).zip(events).map(|(i, (name, row, column))| (i * 10, name, row, column)).collect();
    replay(Sample::playing(&events).rawvf())
}

fn actions(record: &Record) -> Vec<Action> {
    record.moves.iter().map(|played| played.action).collect()
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    for order in ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr", "sc lr"] {
        let record = logged(&[("lc lr", 3, 0), (order, 2, 2), ("lc lr", 0, 1)]);
        assert_eq!(actions(&record), [open(3, 0), chord(2, 2), open(0, 1)], "{order}");
        assert_eq!(record.clicks(), clicks(2, 0, 1), "{order}");
    }
}

#[test]
fn a_flag_and_a_chord_can_share_one_right_press() {
    let record = logged(&[("lc lr", 3, 0), ("rc", 3, 3), ("lc lr", 2, 2), ("lc lr rr", 2, 3)]);
    assert_eq!(actions(&record), [open(3, 0), flag(3, 3), chord(2, 2), chord(2, 3)]);
    assert_eq!(record.clicks(), clicks(1, 1, 2));
}

#[test]
fn beside_the_board_clicks_count_and_chords_do_not() {
    let record = logged(&[("lc lr", 3, 0), ("lc lr rc rr", -1, 0), ("rc lc lr rr mc mr", 0, 5)]);
    assert_eq!((actions(&record), record.clicks()), (vec![open(3, 0)], clicks(2, 1, 0)));
}

#[test]
fn a_click_acts_where_the_button_comes_up() {
    assert_eq!(actions(&logged(&[("lc", 0, 0), ("lr", 3, 0)])), [open(3, 0)]);
}

#[test]
fn the_counts_begin_again_while_an_unstarted_board_has_no_flag() {
    let record = logged(&[("rc rr lc lr rc rr", 0, 0), ("mc mr lc lr", 3, 0)]);
    assert_eq!(actions(&record), [flag(0, 0), open(0, 0), clear(0, 0), open(3, 0)]);
    assert_eq!(record.clicks(), clicks(1, 0, 0));
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end() {
    let record = logged(&[("rc rr", 3, 3), ("lc lr", 3, 0), ("lc lr", 0, 0), ("lc lr", 0, 1)]);
    let times: Vec<u32> = record.moves.iter().map(|played| played.time_ms).collect();
    assert_eq!((times, record.time_ms), (vec![0, 0, 20], 20));
    assert_eq!((record.game().status(), record.clicks()), (Status::Lost, clicks(2, 1, 0)));
    assert!(record.pointer[..4].iter().all(|event| event.time_ms == 0));
}

#[test]
fn impossible_events_are_ignored() {
    let record = logged(&[("lc lc lr lr rr", 3, 0), ("rc rc rr", 3, 3)]);
    assert_eq!(
        (actions(&record), record.clicks()),
        (vec![open(3, 0), flag(3, 3)], clicks(1, 1, 0))
    );
}

#[test]
fn time_never_runs_backwards() {
    let events = [&START[..], &[(900, "lc", 0, 1), (400, "lr", 0, 1)]].concat();
    assert_eq!(replay(Sample::playing(&events).rawvf()).moves[1].time_ms, 900);
}
