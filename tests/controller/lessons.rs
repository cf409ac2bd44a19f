//! Lessons cost nothing, and what was missed comes back.

use minesweeper::app::controller::{
    Command, Input, Panel, PuzzlePhase, PuzzleSession, SeriesKind, Sign, TrainingChoice,
    TrainingView, Weight,
};
use minesweeper::app::training::{Progress, examples};
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;
use minesweeper::game::{Cell, Status};

use crate::rig::{H, LOGIC, Rig, assert_panel};

const DAY_MS: u64 = 24 * 3600 * 1000;

fn choose(rig: &mut Rig, choice: TrainingChoice) {
    rig.plays([Input::Train(TrainingChoice::Overview), Input::Train(choice)]);
}

fn trial(rig: &Rig) -> &PuzzleSession {
    let Some(TrainingView::Lesson(_, _, Some(trial))) = rig.training() else { panic!() };
    trial
}

fn waiting(rig: &mut Rig) -> usize {
    rig.play(Input::Train(TrainingChoice::Overview));
    let Some(TrainingView::Overview(Some(overview))) = rig.training() else { panic!() };
    overview.mistakes_waiting()
}

/// Misses the puzzle, lets its answer be shown and goes on. Gives its picture.
fn miss_and_go_on(rig: &mut Rig) -> Vec<String> {
    let picture = rig.picture();
    rig.miss();
    rig.play(Input::Dismiss);
    rig.wait(600);
    rig.solve();
    rig.play(Input::GoOn);
    picture
}

#[test]
fn a_lesson_costs_no_rating_and_leaves_no_mistake_and_a_miss_makes_its_puzzles_small_again() {
    let mut rig = Rig::new();
    choose(&mut rig, TrainingChoice::Lesson(Theme::Single));
    rig.play(Input::Skip);
    for _ in 0..2 {
        rig.solve();
        rig.play(Input::GoOn);
    }
    miss_and_go_on(&mut rig);
    assert!(rig.board().level().size().cells() <= 25 && rig.session().attempt().found().1 <= 2);
    assert_eq!(
        (rig.progress().rating(), rig.progress().ratings()),
        (Progress::default().rating(), &[][..])
    );
    assert_eq!(waiting(&mut rig), 0);
}

#[test]
fn an_example_can_be_clicked_and_nothing_is_stored_of_it() {
    let mut rig = Rig::new();
    choose(&mut rig, TrainingChoice::Lesson(Theme::OneOne));
    rig.click(0, 0);
    assert!(matches!(trial(&rig).phase(), PuzzlePhase::Refuted { .. }));
    rig.wait(600);
    rig.click(0, 0);
    rig.wait(600);
    for at in trial(&rig).attempt().puzzle().to_open().to_vec() {
        rig.click(at.row, at.column);
    }
    assert!(matches!(trial(&rig).phase(), PuzzlePhase::Done));
    assert_eq!(*rig.progress(), Progress::default());
}

#[test]
fn a_lesson_reopens_where_it_was_left_until_it_is_learnt() {
    let reopened = |rig: Rig| {
        let mut rig = rig.restarted();
        choose(&mut rig, TrainingChoice::Lesson(Theme::Single));
        rig
    };
    let step = |rig: &Rig| match rig.training() {
        Some(TrainingView::Lesson(_, walk, _)) => Some(walk.place().0),
        _ => None,
    };
    let mut rig = reopened(Rig::new());
    rig.plays([Input::GoOn, Input::GoOn]);
    let mut rig = reopened(rig);
    assert_eq!(step(&rig), Some(3));
    rig.play(Input::Skip);
    for run_before in 0..3 {
        rig = reopened(rig);
        assert!(matches!(rig.series().kind, SeriesKind::Lesson { run, .. } if run == run_before));
        rig.solve();
    }
    assert_eq!(step(&reopened(rig)), Some(1));
}

#[test]
fn the_lesson_on_guessing_shows_nine_layouts_and_one_has_a_mine_in_the_middle() {
    let mut rig = Rig::new();
    choose(&mut rig, TrainingChoice::Lesson(Theme::BestGuess));
    rig.play(Input::GoOn);
    let count = |sign| rig.signs().iter().filter(|it| it.1 == sign).count();
    let signs = [Sign::Tick(Weight::News), Sign::Flag(Weight::News), Sign::Flag(Weight::Supposed)];
    assert_eq!(signs.map(count), [8, 1, 9 * 3 - 1]);
}

#[test]
fn a_round_of_ten_ends_with_its_score_and_its_misses_which_come_back_until_they_are_solved() {
    let mut rig = Rig::new();
    choose(&mut rig, TrainingChoice::Puzzles(Some(Theme::Single)));
    let mut missed = Vec::new();
    for place in 1..=10 {
        assert!(!rig.series().is_over);
        if place % 4 == 0 {
            missed.push(miss_and_go_on(&mut rig));
        } else {
            rig.solve();
            rig.play(Input::GoOn);
        }
    }
    let rating = rig.progress().rating();
    let kind = SeriesKind::Rated {
        theme: Some(Theme::Single),
        right: 8,
        change: i32::from(rating.points()) - 900,
    };
    assert_eq!((rig.series().is_over, rig.series().kind), (true, kind));
    rig.play(Input::Practise);
    assert_eq!(miss_and_go_on(&mut rig), missed[0]);
    assert_eq!(rig.picture(), missed[1]);
    rig.solve();
    assert_eq!((waiting(&mut rig), rig.progress().rating()), (0, rating));
    rig.ms += DAY_MS;
    rig.send(Command::Tick);
    let mut rig = rig.restarted();
    assert_eq!(waiting(&mut rig), 1);
    rig.play(Input::Train(TrainingChoice::Mistakes));
    assert_eq!(rig.picture(), missed[0]);
}

#[test]
fn a_rush_ends_with_its_misses() {
    let mut rig = Rig::new();
    choose(&mut rig, TrainingChoice::Rush);
    rig.play(Input::GoOn);
    let picture = rig.picture();
    rig.miss();
    rig.wait(180_000);
    rig.play(Input::Practise);
    assert_eq!(rig.picture(), picture);
    assert_eq!(waiting(&mut rig), 1);
}

#[test]
fn a_win_with_hints_offers_their_lesson_and_one_without_offers_none() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.clear_board();
    assert!(!rig.can(Input::Lesson));
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.plays([H, H, H]);
    let Panel::Why(_, pager) = rig.panel() else { panic!() };
    let theme = pager.story().theme;
    rig.play(Input::Dismiss);
    [0, 2, 4].into_iter().for_each(|column| rig.play(Input::Activate(Pos::new(0, column))));
    assert_eq!(rig.status(), Status::Won);
    rig.play(Input::Lesson);
    assert!(matches!(rig.training(), Some(TrainingView::Lesson(shown, ..)) if shown == theme));
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Over { .. });
}

#[test]
fn a_lesson_takes_at_most_eight_steps_an_example_and_fourteen_in_all() {
    let mut rig = Rig::new();
    for theme in Theme::ALL {
        choose(&mut rig, TrainingChoice::Lesson(theme));
        let Some(TrainingView::Lesson(_, walk, _)) = rig.training() else { panic!() };
        assert!(walk.place().1 <= 14.min(8 * examples(theme).len()), "{theme}: {}", walk.place().1);
    }
}

#[test]
fn a_click_on_the_board_ends_neither_the_answer_to_a_miss_nor_its_explanation() {
    let mut rig = Rig::new();
    choose(&mut rig, TrainingChoice::Puzzles(Some(Theme::OneOne)));
    rig.miss();
    rig.wait(600);
    rig.click(0, 0);
    assert!(matches!(rig.session().phase(), PuzzlePhase::Refuted { .. }));
    rig.play(Input::GoOn);
    rig.wait(600);
    rig.click(0, 0);
    assert!(matches!(rig.session().phase(), PuzzlePhase::Walking(_)));
}

#[test]
fn following_a_hint_opens_every_cell_that_it_ticked() {
    let corners = [
        ["...**", ".....", "*...*", ".....", ".*.**"],
        ["**.*.", ".....", "....*", "*...*", ".*..*"],
    ];
    for rows in [&corners[0][..], &corners[1], &LOGIC] {
        let mut rig = Rig::playing(rows, 2, 2);
        rig.plays([H, H]);
        let mut ticked = Vec::new();
        while !rig.can(Input::FollowHint) {
            rig.play(Input::NextPage);
            ticked.extend(rig.signs().into_iter().filter(|it| it.1 == Sign::Tick(Weight::News)));
        }
        rig.play(Input::FollowHint);
        let is_open = |&(at, _): &(Pos, Sign)| matches!(rig.board().cell(at), Cell::Open(_));
        assert!(!ticked.is_empty() && ticked.iter().all(is_open), "{:?}", rig.picture());
    }
}
