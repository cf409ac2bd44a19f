use minesweeper::app::controller::{
    Command, Cost, CustomForm, DialogCommand, Input, Panel, Screen,
};
use minesweeper::app::history::Outcome;
use minesweeper::board::Level;
use minesweeper::game::Status;
use minesweeper::record::{Category, Rules};

use crate::rig::{ENTER, LOGIC, Rig, assert_panel};

const CODE: &str = "9x9:4,4,mb071b49fbd1cb6a0d5868";

#[test]
fn what_may_not_be_meant_to_end_a_game_asks_first() {
    for input in [Input::Paste(CODE.to_owned()), Input::Daily, Input::ToggleNoGuess] {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.plays([input.clone(), input.clone()]);
        assert_panel!(rig, Panel::Question(Cost::Game));
        rig.wait(5000);
        assert!(rig.board().hidden && rig.clock_ms() == 0 && rig.outcomes().is_empty());
        rig.play(Input::Confirm);
        assert_eq!((rig.status(), rig.outcomes()), (Status::Ready, vec![Outcome::Abandoned]));
    }
}

#[test]
fn choosing_another_game_asks_nothing() {
    let choices: [fn(&mut Rig); 4] = [
        |rig| rig.play(Input::NewGame),
        |rig| rig.play(Input::SameBoard),
        |rig| rig.play(Input::SetLevel(Level::EXPERT)),
        |rig| rig.open_file("board.txt", CODE),
    ];
    for choose in choices {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        choose(&mut rig);
        assert_eq!((rig.status(), rig.outcomes()), (Status::Ready, vec![Outcome::Abandoned]));
    }
}

#[test]
fn a_request_that_is_declined_changes_nothing() {
    let requests: [fn(&mut Rig); 5] = [
        |rig| rig.play(Input::ToggleNoGuess),
        |rig| rig.play(Input::SetLevel(Level::EXPERT)),
        |rig| rig.paste(CODE),
        |rig| {
            rig.play(Input::Show(Screen::BoardOptions));
            rig.answer(DialogCommand::Choose(Category {
                rules: Rules::Fair,
                ..Category::plain(Level::EXPERT, true)
            }));
            rig.answer(DialogCommand::Accept);
        },
        |rig| {
            rig.play(Input::Show(Screen::Custom));
            rig.answer(DialogCommand::EditCustom(CustomForm::new(Level::EXPERT, Some(9))));
            rig.answer(DialogCommand::Accept);
        },
    ];
    let mut rig = Rig::new();
    rig.play(Input::Daily);
    let (start, _) = rig.signs()[0];
    rig.click(start.row, start.column);
    let mine = rig.layout().mines().next().unwrap();
    let state = |rig: &Rig| {
        (rig.settings().clone(), rig.picture(), rig.category(), rig.unranked(), rig.outcomes())
    };
    let before = state(&rig);
    let declines: [&dyn Fn(&mut Rig); 4] = [
        &|rig| rig.play(Input::Dismiss),
        &|rig| rig.play(Input::TogglePause),
        &|rig| rig.play(ENTER),
        &|rig| rig.mouse(">LlLl", mine.row, mine.column),
    ];
    for request in requests {
        for decline in declines {
            request(&mut rig);
            assert_panel!(rig, Panel::Question(Cost::OnlyTry));
            decline(&mut rig);
            assert_eq!(state(&rig), before);
        }
    }
    assert_eq!(*rig.restarted().settings(), before.0);
}

#[test]
fn a_declined_request_leaves_what_covers_the_game_on_screen() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.paste("4x2x1\nHHHH\n1100");
    assert_panel!(rig, Panel::Analysis);
    rig.plays([Input::Daily, Input::Dismiss]);
    assert_panel!(rig, Panel::Analysis);
}

#[test]
fn a_paste_without_a_mine_is_refused_and_the_game_goes_on() {
    for text in ["...", "0"] {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.paste(text);
        assert_panel!(rig, Panel::Notice(_));
        assert_eq!((rig.status(), rig.outcomes()), (Status::Playing, vec![]));
    }
}

#[test]
fn quitting_works_from_within_the_details() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.step_on_a_mine();
    rig.play(Input::Show(Screen::Details));
    assert!(rig.dialog().is_some());
    rig.send(Command::AskToQuit);
    assert!(rig.has_quit);
}

// Windows does not let a folder go while a file in it is open.
#[cfg(unix)]
#[test]
fn quitting_asks_only_while_a_result_is_unsaved() {
    for makes_room in [false, true] {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        std::fs::remove_dir_all(rig.path("data")).unwrap();
        std::fs::write(rig.path("data"), "").unwrap();
        rig.step_on_a_mine();
        rig.play(Input::Show(Screen::Details));
        rig.send(Command::AskToQuit);
        assert_panel!(rig, Panel::Question(Cost::UnsavedResult));
        assert!(!rig.has_quit && rig.dialog().is_none());
        if makes_room {
            std::fs::remove_file(rig.path("data")).unwrap();
            rig.send(Command::AskToQuit);
            assert_eq!(rig.second_window().outcomes(), [Outcome::Lost]);
        } else {
            rig.play(Input::Confirm);
        }
        assert!(rig.has_quit);
    }
}
