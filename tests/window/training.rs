use minesweeper::app::controller::{TrainingChoice, TrainingView};
use minesweeper::app::gui::{Options, ui};
use minesweeper::app::training::{Progress, ProgressEvent};
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;
use minesweeper::game::Action;
use slint::ComponentHandle;
use slint::platform::{Key, PointerEventButton};

use crate::rig::{Rig, at_level, middle};

fn puzzles_of(theme: Theme) -> Rig {
    Rig::with(Options { train: Some(TrainingChoice::Puzzles(Some(theme))), ..Options::default() })
}

pub fn answer(rig: &Rig) -> Vec<Action> {
    rig.app.read(|scene| {
        let Some(TrainingView::Series(series)) = scene.training else { panic!("no puzzle") };
        series.session.unwrap().attempt().puzzle().clicks().to_vec()
    })
}

fn solve_by_mouse(rig: &Rig) {
    rig.wait(600);
    for click in answer(rig) {
        let Pos { row, column } = click.cell().unwrap();
        if let Action::Mark(..) = click {
            rig.flag(row + 1, column + 1);
        } else {
            rig.open(row + 1, column + 1);
            assert_eq!(rig.state(row + 1, column + 1), "safe");
        }
    }
}

#[test]
fn a_newcomer_learns_the_first_lesson_by_mouse() {
    let rig = Rig::new();
    for label in ["Coach", "Training…", "Learn"] {
        rig.click(label);
    }
    rig.expect("A number counts the mines");
    while !rig.shows("Your turn") {
        rig.click("Next");
    }
    rig.click("Your turn");
    for _ in 0..3 {
        rig.expect(" in all");
        solve_by_mouse(&rig);
        rig.expect("Right!");
        rig.click("Next puzzle");
    }
    rig.expect("Learnt: three right in a row");
    rig.click("Leave");
    rig.expect("1 of 14 learnt");
    rig.expect("Next for you: Pattern 1-1");
    rig.click("Leave");
    rig.expect("Beginner");
}

#[test]
fn a_lesson_and_its_puzzle_are_taken_by_keyboard_alone() {
    let rig = Rig::new();
    for key in [Key::F9, Key::DownArrow, Key::RightArrow, Key::RightArrow, Key::Return] {
        rig.key(key);
    }
    rig.expect("Lesson 3 of 14");
    (0..20).take_while(|_| rig.shows("Lesson 3 of 14")).for_each(|_| rig.key(Key::Space));
    rig.key(Key::Home);
    for click in answer(&rig) {
        let at = click.cell().unwrap();
        [Key::Home, Key::PageUp].into_iter().for_each(|key| rig.key(key));
        (0..at.row).for_each(|_| rig.key(Key::DownArrow));
        (0..at.column).for_each(|_| rig.key(Key::RightArrow));
        rig.key(if let Action::Mark(..) = click { "f" } else { " " });
    }
    rig.expect("1 of 3 in a row");
    rig.key(Key::Return);
    rig.expect("Click the safe ones");
    // The card that was chosen has the keyboard again.
    rig.key(Key::Escape);
    rig.key(Key::Return);
    rig.expect("Pattern 1-2");
    rig.expect("1 of 3 in a row");
}

#[test]
fn the_daily_tile_opens_the_calendar_which_leads_back() {
    let rig = Rig::new();
    rig.key(Key::F9);
    rig.click("Daily board");
    rig.click("Close");
    rig.expect("0 of 14 learnt");
    rig.click("Daily board");
    rig.click("Play");
    rig.expect("The first try counts");
}

#[test]
fn a_rating_shows_only_once_it_means_something_and_a_puzzles_own_after_the_answer() {
    let rig = puzzles_of(Theme::Single);
    solve_by_mouse(&rig);
    assert!(!rig.shows("your rating") && !rig.shows("rated"));
    let mut progress = Progress::default();
    for right in [true, false].repeat(10) {
        let (at, theme) = (Default::default(), Theme::Single);
        progress.apply(&ProgressEvent::Puzzle { at, theme, rating: 900, chosen: false, right });
    }
    std::fs::write(rig.path("training.json"), progress.to_json()).unwrap();
    let rig = rig.restart();
    rig.key(Key::F9);
    rig.click("Puzzles");
    assert!(rig.shows("your rating") && !rig.shows("rated"));
    rig.key("w");
    (0..40).take_while(|_| !rig.shows("That is the answer")).for_each(|_| rig.key(Key::Return));
    rig.expect(" in all · rated ");
}

#[test]
fn a_double_click_on_next_costs_no_first_try() {
    let rig = puzzles_of(Theme::OneOne);
    solve_by_mouse(&rig);
    let spot = middle(&rig.labelled("Next puzzle").pop().unwrap());
    (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
    rig.expect("Click the safe ones");
}

#[test]
fn the_window_keeps_one_size_and_the_game_comes_back_where_it_was() {
    for plain in [false, true] {
        let rig = Rig::with(Options { plain, ..at_level("intermediate") });
        rig.open(8, 8);
        rig.wait(1000);
        let size = || rig.app.window.window().size();
        let (own, place) = (size(), rig.cell(3, 3));
        rig.key(Key::F9);
        rig.wait(1000);
        let grown = size();
        assert_eq!(grown != own, plain);
        rig.click("Puzzles");
        for _ in 0..2 {
            rig.key("w");
            (0..60).take_while(|_| !rig.shows("Show me")).for_each(|_| rig.key(Key::Space));
            rig.wait(1000);
            assert_eq!(size(), grown);
        }
        (0..2).for_each(|_| rig.key(Key::Escape));
        rig.wait(1000);
        assert_eq!((size(), rig.cell(3, 3)), (own, place));
        assert_eq!(rig.app.read(|scene| scene.profile.settings().window), None);
    }
}

#[test]
fn a_scrolled_board_comes_back_scrolled() {
    let rig = Rig::with(at_level("100x100/1500"));
    let board = rig.app.window.global::<ui::Board>();
    board.invoke_scroll_to(40, 30);
    rig.key(Key::F9);
    rig.click("Hole");
    (0..2).for_each(|_| rig.key(Key::Escape));
    rig.wait(1000);
    assert_eq!((board.get_first_row(), board.get_first_column()), (40, 30));
}

#[test]
fn a_result_leads_to_its_exercise_and_its_lesson() {
    let rig = Rig::on_board(&[".*.*.", ".....", "....."]);
    rig.open(3, 3);
    rig.open(1, 2);
    rig.wait(600);
    rig.click("Why?");
    rig.click("Practise");
    rig.expect("provably safe. framed at row 1, column 2");
    rig.wait(600);
    rig.open(1, 3);
    rig.expect("Right!");
    rig.click("Lesson");
    rig.expect(" of 14");
    (0..2).for_each(|_| rig.key(Key::Escape));
    rig.expect("Take back");
}

#[test]
fn a_rush_counts_down_to_its_result() {
    let rig = Rig::new();
    rig.key(Key::F9);
    rig.click("Rush");
    rig.key(Key::Return);
    solve_by_mouse(&rig);
    rig.wait(400);
    rig.wait(60_000);
    rig.expect("2:00 1 solved");
    rig.wait(120_000);
    rig.expect("A new best score!");
}

#[test]
fn a_question_is_in_sight_on_the_train_screen() {
    let rig = Rig::with(crate::rig::at_level("2x2/1"));
    rig.open(1, 1);
    rig.key(Key::F9);
    rig.control("g");
    rig.click("End it");
    rig.cell(2, 2);
}
