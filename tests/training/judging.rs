use minesweeper::app::training::{
    Attempt, Feedback, FirstTry, Miss, ProgressEvent, Puzzle, examples,
};
use minesweeper::board::{Level, Pos};
use minesweeper::deduce::Theme;
use minesweeper::game::{Action, Game, Mark, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::{self, Budget};

use crate::progress::minute;
use crate::puzzles::{fits, puzzle};
use crate::support::{chord, flag, open, picture, played};

fn example(theme: Theme) -> Attempt {
    Attempt::new(examples(theme).remove(0))
}

#[test]
fn a_right_click_shows_a_tick_and_no_number_and_a_chord_ticks_too() {
    let mut attempt = example(Theme::OneTwoOne);
    assert_eq!(picture(attempt.board()), [".......", ".21212."]);
    assert_eq!(attempt.play(open(0, 1)), Feedback::Right);
    for idle in [open(0, 1), flag(0, 1), open(1, 2), chord(1, 3), open(9, 9), flag(9, 9)] {
        assert_eq!(attempt.play(idle), Feedback::Ignored);
    }
    for click in [flag(0, 2), flag(0, 4), chord(1, 3)] {
        assert_eq!(attempt.play(click), Feedback::Right);
    }
    assert_eq!(attempt.found(), (4, 5));
    assert_eq!(attempt.play(chord(1, 4)), Feedback::Solved);
    assert_eq!(picture(attempt.board()), ["..F.F..", ".21212."]);
    assert_eq!(attempt.ticked(), [1, 3, 5].map(|column| Pos::new(0, column)));
}

#[test]
fn only_the_first_try_is_reported_and_only_once() {
    let rated = puzzle(Theme::OneOne, 0);
    let wrong = Action::Mark(rated.to_open()[0], Mark::Flag);
    let reports = |before: &dyn Fn(&mut Attempt)| {
        let mut attempt = Attempt::new(rated.clone());
        before(&mut attempt);
        let mut events = Vec::new();
        for &click in rated.clicks() {
            attempt.play(click);
            events.extend(attempt.take_event(minute(0), false));
        }
        assert!(attempt.is_solved());
        let is_right =
            |event: &ProgressEvent| matches!(event, ProgressEvent::Puzzle { right: true, .. });
        (attempt.first_try().unwrap(), events.iter().map(is_right).collect::<Vec<_>>())
    };
    assert_eq!(reports(&|_| {}), (FirstTry::Right, vec![true]));
    assert_eq!(reports(&|attempt| _ = attempt.play(wrong)), (FirstTry::Missed, vec![false]));
    assert_eq!(reports(&|attempt| _ = attempt.give_up()), (FirstTry::Missed, vec![false]));
    assert_eq!(reports(&|attempt| _ = attempt.hint()), (FirstTry::Helped, vec![]));
}

#[test]
fn a_wrong_guess_is_told_its_risk() {
    let mut attempt = example(Theme::BestGuess);
    let odds = attempt.puzzle().odds().clone();
    let best = attempt.puzzle().to_open()[0];
    let (cell, risk) = odds.grid().iter().find(|&(at, risk)| at != best && risk.is_some()).unwrap();
    let (risk, least_risk) = (risk.unwrap(), odds.at(best).unwrap());
    assert!(risk > least_risk);
    let miss = Miss::Riskier { cell, risk, least_risk };
    assert_eq!(attempt.play(Action::Open(cell)), Feedback::Miss(miss));
    assert_eq!(attempt.play(Action::Open(best)), Feedback::Solved);
}

#[test]
fn a_click_is_wasteful_exactly_when_it_lengthens_the_shortest_way() {
    let mut wasted = 0;
    for attempt in [example(Theme::Efficiency), Attempt::new(puzzle(Theme::Efficiency, 0))] {
        let puzzle = attempt.puzzle();
        let flags = puzzle.to_flag().iter().map(|&at| Action::Mark(at, Mark::Flag));
        for click in puzzle.to_open().iter().map(|&at| Action::Open(at)).chain(flags) {
            let mut board = attempt.board().clone();
            board.apply(click);
            let clicks = 1 + crate::oracle::fewest_clicks(&board);
            let expected = match clicks > puzzle.clicks().len() {
                true => Feedback::Miss(Miss::Wasteful { clicks, better: puzzle.clicks().to_vec() }),
                false => Feedback::Right,
            };
            wasted += usize::from(expected != Feedback::Right);
            assert_eq!(attempt.clone().play(click), expected);
        }
    }
    assert!(wasted > 0);
}

fn find_safe(game: &Game) -> Option<Puzzle> {
    Puzzle::find_safe(game, Pos::new(0, 0), &mut Budget::default()).unwrap()
}

#[test]
fn a_real_board_keeps_only_the_flags_that_are_proven() {
    let rows = ["*.*..", ".....", "....*", "...*."];
    let game = played(&rows, &[open(3, 0), flag(0, 0), flag(0, 1), flag(3, 4)]);
    assert_eq!(find_safe(&game).unwrap().flags(), [Pos::new(0, 0)]);
}

#[test]
fn a_real_board_without_a_safe_cell_is_no_exercise() {
    assert_eq!(find_safe(&played(&["*.", "..", ".."], &[open(2, 0)])), None);
    assert_eq!(find_safe(&played(&["*.", "..", ".."], &[open(2, 0), open(0, 0)])), None);
    assert_eq!(find_safe(&played(&["*.", "..", ".."], &[])), None);
}

#[test]
fn on_a_real_board_any_provable_cell_is_right_and_any_other_is_refuted() {
    let (mut right, mut lucky) = (0, 0);
    for (seed, level) in (0..).zip(["30x16/99", "16x16/40", "9x9/16", "255x255/11000"]) {
        let (level, start): (Level, _) = (level.parse().unwrap(), Pos::new(4, 4));
        let layout = generate::random(level, start, FirstClick::Opening, Seed::new(seed));
        let mut game = Game::new(layout.clone());
        game.apply(Action::Open(start));
        for _ in 0..8 {
            let (before, clues) = (game.clone(), game.clues());
            game.apply(Action::Open(
                solver::best_move(&clues, &mut Budget::default()).unwrap().cell,
            ));
            if game.status() != Status::Playing || find_safe(&game).is_none() {
                game = before;
                break;
            }
        }
        let Some(puzzle) = find_safe(&game) else { continue };
        let (clues, attempt) = (game.clues(), Attempt::new(puzzle));
        let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
        let closed = level.size().positions().filter(|&at| odds.at(at).is_some());
        for at in closed.filter(|at| at.distance(start) < 6).step_by(1 + level.mines() / 1000) {
            match attempt.clone().play(Action::Open(at)) {
                Feedback::Miss(Miss::Unproven { layout: Some(shown), risk, .. }) => {
                    assert!(risk > 0.0 && fits(&shown, &clues) && shown.is_mine(at));
                    lucky += usize::from(!layout.is_mine(at));
                }
                ruling => {
                    assert_eq!((ruling, odds.at(at)), (Feedback::Solved, Some(0.0)));
                    right += 1;
                }
            }
        }
    }
    assert!(right > 5 && lucky > 50, "{right}, {lucky}");
}
