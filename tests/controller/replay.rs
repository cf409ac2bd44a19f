//! Watching games, and files.

use minesweeper::app::controller::{
    Command, Cost, DialogCommand, FilePurpose, Input, Landmark, Notice, Panel, Reply, Screen, Sign,
    Stride, Weight,
};
use minesweeper::app::history::Outcome::{Abandoned, Won};
use minesweeper::board::Pos;
use minesweeper::game::Status;
use minesweeper::record::{Point, Unranked, stored};

use crate::rig::{H, LOGIC, Rig, WALL, assert_panel};
use crate::support::{flag, open, record_from};

/// A win in five seconds, a move each second, of which the third is wasted.
fn replay_file() -> String {
    let actions = [open(0, 0), flag(0, 3), open(0, 0), open(0, 4), open(1, 4), open(2, 4)];
    stored::to_json(&record_from(&WALL, &actions))
}

fn watching() -> Rig {
    let mut rig = Rig::new();
    rig.open_file("game.msreplay", &replay_file());
    rig
}

#[test]
fn a_replay_plays_at_its_speed_pauses_and_starts_over() {
    let mut rig = watching();
    rig.wait(1600);
    assert_eq!((rig.clock_ms(), rig.picture()[0].as_str()), (1600, "002F."));
    rig.plays([Input::CycleSpeed]);
    rig.wait(800);
    rig.play(Input::TogglePause);
    rig.wait(9000);
    assert_eq!((rig.clock_ms(), rig.picture()[0].as_str()), (3200, "002F2"));
    rig.play(Input::TogglePause);
    rig.wait(9000);
    assert!(rig.replay().is_at_end() && rig.app.next_wakeup().is_none());
    rig.play(Input::TogglePause);
    assert_eq!((rig.clock_ms(), rig.replay().is_playing()), (0, true));
}

#[test]
fn seeking_and_stepping_go_both_ways() {
    let mut rig = watching();
    for (share, time_ms) in [(0.9, 4500), (0.1, 500), (7.0, 5000), (f32::NAN, 0), (-1.0, 0)] {
        rig.play(Input::Seek(share));
        assert_eq!(rig.clock_ms(), time_ms);
        assert_eq!(rig.replay().game, rig.replay().record.game_after(time_ms as usize / 1000 + 1));
    }
    let steps =
        [Stride::Right, Stride::Right, Stride::Left, Stride::End, Stride::Right, Stride::Home];
    let stops = steps.map(|step| {
        rig.play(Input::MoveCursor(step));
        (rig.replay().steps_taken(), rig.clock_ms())
    });
    assert_eq!(stops, [(2, 1000), (3, 3000), (2, 1000), (5, 5000), (5, 5000), (0, 0)]);
}

#[test]
fn a_replay_opened_at_launch_starts_when_the_window_shows() {
    let mut rig = Rig::launch(tempfile::tempdir().unwrap().into(), 0, |_| {});
    rig.open_file("game.msreplay", &replay_file());
    rig.wait(3000);
    let mut rig = rig.appeared();
    rig.wait(160);
    assert_eq!(rig.clock_ms(), 160);
}

#[test]
fn a_replay_shows_the_pointer_the_sunk_cell_the_odds_and_the_risks() {
    let mut rig = Rig::playing(&["*..", "...", "..*"], 0, 1);
    rig.wait(1000);
    rig.mouse("L", 2, 2);
    rig.wait(1000);
    rig.mouse("l", 2, 2);
    rig.plays([Input::Watch, Input::ToggleOdds, Input::Seek(0.75)]);
    assert_eq!(rig.picture(), [".1.", "...", ".._"]);
    assert_eq!(rig.board().trail.last(), Some(&Point::centre_of(Pos::new(2, 2))));
    // Five cells beside the 1 share one mine, and the last row the other.
    let odds = rig.board().odds.unwrap();
    assert!((odds.rest.unwrap() - 1.0 / 3.0).abs() < 1e-9 && (odds.least - 0.2).abs() < 1e-9);
    assert!(rig.replay().landmarks.contains(&Landmark::Risk { time_ms: 2000 }));
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Over { .. });
}

#[test]
fn a_replay_sinks_what_sank_in_play() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.mouse("S", 0, 4);
    rig.wait(1000);
    rig.play(Input::PointerLost);
    rig.wait(500);
    rig.mouse(">", 2, 4);
    rig.wait(500);
    rig.click(0, 3);
    rig.plays([Input::Watch, Input::Seek(0.25)]);
    assert_eq!(rig.picture(), ["002__", "003__", "002.."]);
    rig.play(Input::Seek(0.9));
    assert_eq!(rig.picture(), ["002..", "003..", "002.."]);
}

#[test]
fn watching_leaves_the_game_in_progress_untouched() {
    let mut rig = Rig::new();
    rig.win_in(3000);
    let id = rig.ending().summary.id.clone();
    rig.begin();
    rig.wait(1234);
    let before = rig.picture();
    rig.play(Input::Show(Screen::MyGames));
    rig.answer(DialogCommand::Watch(id));
    rig.plays([Input::ToggleOdds, H, Input::ToggleSolver, Input::MarkAtCursor]);
    rig.click(8, 8);
    rig.wait(5000);
    assert_eq!(rig.replay().game.status(), Status::Won);
    rig.plays([Input::TakeBack, Input::Dismiss, Input::Dismiss]);
    assert!(matches!(rig.dialog(), Some(minesweeper::app::controller::Dialog::MyGames(_))));
    rig.answer(DialogCommand::Cancel);
    assert_panel!(rig, Panel::Paused);
    rig.play(Input::TogglePause);
    assert_eq!((rig.picture(), rig.clock_ms()), (before, 1234));
    assert_eq!((rig.unranked(), rig.shows_odds()), (None, false));
}

#[test]
fn play_from_here_asks_before_it_ends_a_game_and_is_unranked() {
    let mut rig = Rig::new();
    rig.begin();
    rig.open_file("game.msreplay", &replay_file());
    rig.plays([Input::Seek(0.7), Input::TakeBack]);
    assert_panel!(rig, Panel::Question(Cost::Game));
    assert!(rig.outcomes().is_empty());
    rig.play(Input::Confirm);
    assert_eq!(rig.picture(), ["002F2", "003..", "002.."]);
    assert_eq!((rig.clock_ms(), rig.unranked()), (3000, Some(Unranked::TakeBack)));
    rig.clear_board();
    assert_eq!((rig.outcomes(), rig.heroes()), (vec![Abandoned, Won], vec![]));
}

#[test]
fn an_opened_replay_never_enters_the_history() {
    let mut rig = watching();
    rig.wait(9000);
    rig.play(Input::NewGame);
    assert_eq!(rig.restarted().outcomes(), []);
}

#[test]
fn a_bad_file_is_told_until_the_player_moves_on() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.open_file("cut.msreplay", &replay_file()[..50]);
    assert_panel!(rig, Panel::Notice(Notice::FileFailed(_)));
    rig.clear_board();
    assert_panel!(rig, Panel::Over { .. });
}

#[test]
fn a_file_is_replaced_only_when_named_twice() {
    let mut rig = Rig::new();
    rig.play(Input::Show(Screen::File(FilePurpose::Save)));
    assert_panel!(rig, Panel::Notice(Notice::NothingToSave));
    rig.win_in(3000);
    let (record, path) = (rig.ending().record.clone(), rig.path("game.msreplay"));
    std::fs::write(&path, replay_file()).unwrap();
    rig.play(Input::Show(Screen::File(FilePurpose::Save)));
    for stays_open in [true, false] {
        rig.answer(DialogCommand::UsePath(path.clone()));
        assert_eq!(rig.dialog().is_some(), stays_open);
    }
    rig.play(Input::OpenFile(path));
    assert_eq!((&rig.replay().record, rig.heroes().len()), (&record, 1));
}

#[test]
fn this_board_again_asks_too() {
    let mut rig = Rig::new();
    rig.begin();
    rig.open_file("game.msreplay", &replay_file());
    rig.plays([Input::TakeBack, Input::SameBoard]);
    assert_panel!(rig, Panel::Question(Cost::Game));
    assert!(rig.outcomes().is_empty());
    rig.play(Input::Confirm);
    assert_eq!((rig.status(), rig.outcomes()), (Status::Ready, vec![Abandoned]));
}

#[test]
fn playing_from_before_the_first_click_shows_where_it_fell() {
    let mut rig = Rig::new();
    rig.play(Input::ToggleNoGuess);
    rig.win_in(1000);
    rig.plays([Input::Watch, Input::MoveCursor(Stride::Home), Input::TakeBack]);
    assert_eq!(rig.signs(), [(Pos::new(1, 1), Sign::Tick(Weight::News))]);
}

#[test]
fn a_replay_goes_from_mistake_to_mistake() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.wait(1000);
    rig.click(0, 0);
    rig.wait(1000);
    rig.click(0, 3);
    rig.play(Input::Watch);
    assert!(!rig.can(Input::PreviousMistake));
    rig.play(Input::NextMistake);
    assert_eq!((rig.clock_ms(), rig.can(Input::NextMistake)), (2000, false));
    rig.play(Input::ShowWhy);
    assert_panel!(rig, Panel::Proof(_));
}

#[test]
fn a_pickers_answer_belongs_to_its_request() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    let (path, board) = (rig.path("precious.txt"), rig.path("board.txt"));
    std::fs::write(&path, "precious").unwrap();
    std::fs::write(&board, LOGIC.join("\n")).unwrap();
    rig.has_picker = true;
    rig.play(Input::Show(Screen::File(FilePurpose::Open)));
    rig.answer(DialogCommand::Cancel);
    assert!(rig.dialog().is_some(), "the picker is modal");

    rig.play(Input::OpenFile(board));
    assert_eq!((rig.dialog(), rig.status()), (None, Status::Ready), "a drop is taken");
    rig.play(Input::Show(Screen::File(FilePurpose::Save)));
    rig.send(Command::Reply(rig.pickers[0].clone(), Reply::Picked(path.clone())));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "precious");
}

#[test]
fn saving_opens_the_picker_only_when_asked_and_survives_its_cancel() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.has_picker = true;
    rig.play(Input::Show(Screen::File(FilePurpose::Save)));
    assert!(rig.pickers.is_empty(), "the format comes first");

    rig.answer(DialogCommand::Browse);
    rig.send(Command::Reply(rig.pickers[0].clone(), Reply::PickCancelled));
    rig.answer(DialogCommand::Browse);
    let path = rig.path("board.mbf");
    rig.send(Command::Reply(rig.pickers[1].clone(), Reply::Picked(path.clone())));
    assert!(path.exists() && rig.dialog().is_none());
}

#[test]
fn a_file_that_comes_after_the_player_has_moved_on_does_nothing() {
    for by_dialog in [true, false] {
        let mut rig = Rig::playing(&WALL, 0, 0);
        let path = rig.path("slow.txt");
        std::fs::write(&path, LOGIC.join("\n")).unwrap();
        rig.holds_answers = true;
        if by_dialog {
            rig.play(Input::Show(Screen::File(FilePurpose::Open)));
            rig.answer(DialogCommand::UsePath(path));
            rig.answer(DialogCommand::Cancel);
        } else {
            rig.play(Input::OpenFile(path));
            rig.flag(0, 3);
        }
        rig.deliver();
        assert_eq!((rig.status(), rig.outcomes()), (Status::Playing, vec![]));
    }
}
