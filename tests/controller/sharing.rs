use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use minesweeper::app::controller::{Command, Input, Notice, Panel, Stride, TrainingChoice};
use minesweeper::app::runtime::clipboard::Clipboard;
use minesweeper::board::Pos;
use minesweeper::formats::share;
use minesweeper::game::Status;
use minesweeper::record::Unranked;

use crate::rig::{LOGIC, Rig, assert_panel};
use crate::support::layout_from;

const POSITION: &str = "5x3x2\nHHHHH\n11211\n00000";

fn copied(rig: &mut Rig) -> &str {
    rig.play(Input::Copy);
    rig.clipboard.trim_end()
}

#[test]
fn a_puzzle_gives_its_position() {
    let mut rig = Rig::new();
    rig.play(Input::Train(TrainingChoice::Puzzles(None)));
    let puzzle = rig.session().attempt().puzzle();
    let position = share::position_text(&puzzle.clues(), &puzzle.flags());
    assert_eq!(copied(&mut rig), position.trim_end());
}

#[test]
fn a_running_game_gives_its_position_and_a_finished_one_its_board() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    assert_eq!(copied(&mut rig), POSITION);
    assert_eq!(rig.unranked(), None);
    rig.play(Input::TogglePause);
    assert!(!rig.can(Input::Copy), "a paused game is hidden");
    rig.play(Input::TogglePause);
    rig.click(0, 1);
    let code = share::code(&layout_from(&LOGIC), Some(Pos::new(2, 0)));
    assert_eq!(copied(&mut rig), code);

    rig.play(Input::ShowWhy);
    assert_eq!(copied(&mut rig), POSITION);
    rig.plays([Input::Watch, Input::MoveCursor(Stride::Home)]);
    assert_eq!(copied(&mut rig), code);
    rig.play(Input::MoveCursor(Stride::Right));
    assert_eq!(copied(&mut rig), POSITION);
    rig.play(Input::NewGame);
    assert!(!rig.can(Input::Copy), "the mines are not laid");
}

#[test]
fn a_pasted_board_is_dealt_unranked_with_its_start_marked() {
    let (mut rig, start) = (Rig::new(), Pos::new(2, 3));
    let code = share::code(&layout_from(&LOGIC), Some(start));
    rig.paste(&format!("Try this one: {code}!"));
    assert_eq!((rig.signs()[0].0, rig.unranked()), (start, Some(Unranked::KnownBoard)));
    assert_eq!(copied(&mut rig), code);
    rig.click(0, 1);
    assert_eq!(rig.status(), Status::Ready, "only the start is known to be safe");
    rig.click(2, 3);
    assert_eq!(rig.layout(), layout_from(&LOGIC));
}

#[test]
fn a_bad_paste_names_its_cause_costs_no_game_and_goes_with_the_next_click() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.paste(" \n");
    assert_panel!(rig, Panel::Notice(Notice::NothingToPaste));
    rig.paste("9x9:4,4,mb071b49fbd1cb6a0d58");
    let Panel::Notice(Notice::PasteFailed(cause)) = rig.panel() else { panic!() };
    assert!(cause.english.contains("21") && cause.chinese.contains("21"), "{cause:?}");
    rig.flag(0, 1);
    assert_panel!(rig, Panel::Running { .. });
    assert_eq!((rig.status(), rig.unranked()), (Status::Playing, None));
}

/// A clipboard whose owner answers only when it is told to.
struct Stopped(Mutex<Receiver<String>>);

impl Clipboard for Stopped {
    fn text(&self) -> Option<String> {
        self.0.lock().unwrap().recv_timeout(Duration::from_secs(20)).ok()
    }

    fn set_text(&self, _: String) -> bool {
        false
    }
}

#[test]
fn play_goes_on_while_the_clipboard_hangs_and_a_paste_that_comes_after_a_move_is_dropped() {
    for plays_on in [false, true] {
        let (mut rig, (owner, text)) = (Rig::playing(&LOGIC, 2, 0), mpsc::channel());
        rig.worker.use_clipboard(Arc::new(Stopped(text.into())));
        rig.dispatch(Command::Input(Input::PasteClipboard));
        if plays_on {
            rig.dispatch(Command::Input(Input::Activate(Pos::new(0, 0))));
            assert_eq!(rig.picture()[0], "1....");
        }
        owner.send(share::code(&layout_from(&LOGIC), None)).unwrap();
        rig.send(Command::Tick);
        assert_eq!(matches!(rig.panel(), Panel::Question(_)), !plays_on);
    }
}
