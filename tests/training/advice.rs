use minesweeper::app::history::{GameId, Summary};
use minesweeper::app::report::{Digest, Mistake, MomentKind};
use minesweeper::app::training::{
    Attempt, DigestedGame, Drill, DrillReason, Feedback, Progress, ProgressEvent, Puzzle,
    Recommendation,
};
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;
use minesweeper::solver::Budget;

use crate::progress::{DAY, after, answer, minute};
use crate::support::{open, record_from};

fn loss(at: i64, digest: Digest) -> (Summary, Digest) {
    let mut record = record_from(&["*.", "..", ".."], &[open(2, 0), open(0, 0)]);
    record.ended_at = Some(minute(at));
    (Summary::new(GameId::started_at(minute(at)), &record), digest)
}

fn digested(games: &[(Summary, Digest)]) -> Vec<DigestedGame<'_>> {
    games.iter().rev().map(|(summary, digest)| DigestedGame { summary, digest }).collect()
}

fn learn(theme: Theme, at: i64) -> [ProgressEvent; 3] {
    [at; 3].map(|at| answer(at, theme, true))
}

fn advice(progress: &Progress, games: &[(Summary, Digest)], at: i64) -> (Drill, DrillReason) {
    let Recommendation { drill, motive } = progress.advice(&digested(games), minute(at));
    (drill, motive)
}

#[test]
fn without_games_the_advice_follows_the_course() {
    let first = (Drill::Lesson(Theme::Single), DrillReason::FirstLesson);
    assert_eq!(advice(&Progress::default(), &[], 0), first);
    let mut progress = after(learn(Theme::Single, 0));
    assert_eq!(advice(&progress, &[], 5), (Drill::Lesson(Theme::OneOne), DrillReason::NextLesson));
    let refresh = (Drill::Theme(Theme::Single), DrillReason::Refresh { days: 3 });
    assert_eq!(advice(&progress, &[], 3 * DAY), refresh);
    progress.apply(&answer(5, Theme::Single, false));
    assert_eq!(advice(&progress, &[], 9), (Drill::Theme(Theme::Single), DrillReason::Slipped));
    let all = after(Theme::ALL.into_iter().flat_map(|theme| learn(theme, 0)));
    assert_eq!(advice(&all, &[], 5), (Drill::Puzzles, DrillReason::AllLearnt));
}

#[test]
fn the_theme_that_costs_most_losses_is_advised_until_it_is_mastered() {
    let fatal = |at| match at {
        0 | 5 | 7 | 11 => Some(Theme::Reduction),
        3 | 4 => Some(Theme::OneTwo),
        _ => None,
    };
    let games: Vec<_> =
        (0..12).map(|at| loss(at, Digest { fatal: fatal(at), ..Digest::default() })).collect();
    let three = DrillReason::Losses { cost: 3, of: 10 };
    assert_eq!(advice(&Progress::default(), &games, 20), (Drill::Lesson(Theme::Reduction), three));

    let mut progress = after(learn(Theme::Reduction, 9));
    assert_eq!(advice(&progress, &games, 20), (Drill::Theme(Theme::Reduction), three));
    let stumbles = progress.stumbles(&digested(&games));
    assert_eq!(
        stumbles.last(),
        Some(&ProgressEvent::Stumble { at: minute(11), theme: Theme::Reduction })
    );
    stumbles.iter().for_each(|event| progress.apply(event));
    assert_eq!(progress.stumbles(&digested(&games)), []);

    for event in learn(Theme::Reduction, 15) {
        assert_eq!(advice(&progress, &games, 20).1, three);
        progress.apply(&event);
    }
    let two = DrillReason::Losses { cost: 2, of: 10 };
    assert_eq!(advice(&progress, &games, 20), (Drill::Lesson(Theme::OneTwo), two));
}

#[test]
fn a_theme_that_is_often_slow_is_advised() {
    let slow = |at| loss(at, Digest { slow: vec![Theme::Hole], ..Digest::default() });
    let games = [slow(0), slow(1), loss(2, Digest::default()), slow(3)];
    let expected = (Drill::Lesson(Theme::Hole), DrillReason::Slow { slow: 3, of: 4 });
    assert_eq!(advice(&Progress::default(), &games, 9), expected);
    assert_eq!(advice(&Progress::default(), &games[1..], 9).1, DrillReason::FirstLesson);
}

#[test]
fn what_the_games_show_to_be_known_is_never_advised() {
    let json = r#"{"rungs":{"single":{"moves":60,"median_ms":250}},"fluent":{"1-1":3},"fatal":"single",
        "mistakes":[{"index":1,"kind":"fatal","theme":"single","cost_ms":9000}]}"#;
    let games = [0, 1].map(|at| loss(at, serde_json::from_str(json).unwrap()));
    let progress = Progress::default();
    assert_eq!(advice(&progress, &games[..1], 9).0, Drill::Mistakes);
    assert_eq!(
        advice(&progress, &games, 9),
        (Drill::Lesson(Theme::OneTwo), DrillReason::NextLesson)
    );
    assert_eq!(progress.stumbles(&digested(&games)), []);
}

#[test]
fn a_high_rating_skips_the_lessons_far_below_it() {
    let solved = |right| ProgressEvent::Puzzle {
        at: minute(0),
        theme: Theme::Chain,
        rating: 2000,
        chosen: false,
        right,
    };
    let progress = after((0..200).map(|turn| solved(turn % 2 == 0)));
    assert!((1900..2050).contains(&progress.rating().points()), "{:?}", progress.rating());
    assert_eq!(advice(&progress, &[], 5).0, Drill::Lesson(Theme::Chain));
}

#[test]
fn fatal_mistakes_wait_first_and_then_the_newest() {
    let with = |at, kind| {
        let mistake = Mistake { index: at as usize, kind, theme: Theme::Hole, cost_ms: 5000 };
        loss(at, Digest { mistakes: vec![mistake], ..Digest::default() })
    };
    let games =
        [with(0, MomentKind::Pause), with(1, MomentKind::Fatal), with(2, MomentKind::Pause)];
    let waiting = Progress::default().waiting(&digested(&games), minute(9));
    assert_eq!(waiting.iter().map(|mistake| mistake.id.move_index).collect::<Vec<_>>(), [1, 2, 0]);
}

#[test]
fn a_lost_game_comes_back_as_an_exercise_until_it_is_solved() {
    let record = record_from(&["*.*", "...", "..."], &[open(2, 0), open(0, 0)]);
    let budget = &mut Budget::default();
    let games = [(Summary::new(GameId::of(&record), &record), Digest::new(&record, budget))];
    let mut progress = Progress::default();
    assert_eq!(advice(&progress, &games, 0), (Drill::Mistakes, DrillReason::Waiting { count: 1 }));

    let id = progress.waiting(&digested(&games), minute(0)).remove(0).id;
    let puzzle = Puzzle::find_safe(&record.game_after(id.move_index), Pos::new(0, 0), budget);
    let mut attempt = Attempt::new(puzzle.unwrap().unwrap());
    assert_eq!(attempt.play(open(0, 1)), Feedback::Solved);
    assert_eq!(attempt.take_event(minute(0), false), None, "a real board is not rated");
    progress.apply(&attempt.take_mistake_event(minute(0), &id).unwrap());
    assert_eq!(advice(&progress, &games, 0).1, DrillReason::FirstLesson);
}
