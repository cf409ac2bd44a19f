use jiff::{SignedDuration, Timestamp};
use minesweeper::app::history::GameId;
use minesweeper::app::training::{
    MISTAKES_KEPT, MistakeId, Progress, ProgressEvent, RATINGS_KEPT, Rush,
};
use minesweeper::deduce::Theme;
use minesweeper::generate::Seed;
use minesweeper::record::stored::StoredError;

pub fn minute(count: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000).unwrap() + SignedDuration::from_mins(count)
}

pub const DAY: i64 = 24 * 60;

pub fn answer(at: i64, theme: Theme, right: bool) -> ProgressEvent {
    ProgressEvent::Puzzle { at: minute(at), theme, rating: 900, chosen: false, right }
}

pub fn after(events: impl IntoIterator<Item = ProgressEvent>) -> Progress {
    let mut progress = Progress::default();
    events.into_iter().for_each(|event| progress.apply(&event));
    progress
}

fn mistake(game: i64) -> MistakeId {
    MistakeId { game: GameId::started_at(minute(game)), move_index: 7 }
}

#[test]
fn a_lesson_is_learnt_by_three_right_in_a_row_and_stays_learnt() {
    let mut progress = Progress::default();
    let learnt = [true, true, false, true, true, true, false].map(|right| {
        progress.apply(&answer(0, Theme::Hole, right));
        progress.lessons_learnt()
    });
    assert_eq!(learnt, [0, 0, 0, 0, 0, 1, 1]);
    assert_eq!((progress.solved(), progress.missed()), (5, 2));
}

#[test]
fn a_mastered_theme_returns_at_doubling_intervals_and_a_missed_one_soon() {
    let mut progress = after([0; 3].map(|at| answer(at, Theme::Hole, true)));
    let mut now = 0;
    for wait in [1, 2, 4, 8, 16, 32, 64, 128, 128] {
        progress.apply(&answer(now + 1, Theme::Hole, true));
        now += wait * DAY;
        assert_eq!(progress.theme(Theme::Hole).due_at, Some(minute(now)), "cramming adds nothing");
        progress.apply(&answer(now, Theme::Hole, true));
    }
    progress.apply(&answer(now, Theme::Hole, false));
    assert_eq!(progress.theme(Theme::Hole).due_at, Some(minute(now + 2)));
}

#[test]
fn a_stumble_in_a_game_brings_a_theme_back_but_only_once() {
    let mut progress = after([0; 3].map(|at| answer(at, Theme::Hole, true)));
    let stumble = ProgressEvent::Stumble { at: minute(10), theme: Theme::Hole };
    progress.apply(&stumble);
    assert!(progress.theme(Theme::Hole).is_due(minute(10)));
    let served = |progress: &Progress| {
        let themes =
            (0..200).map(|seed| progress.next_puzzle(minute(30), &[], Seed::new(seed)).theme);
        themes.filter(|&theme| theme == Theme::Hole).count()
    };
    let while_due = served(&progress);

    (20..23).for_each(|at| progress.apply(&answer(at, Theme::Hole, true)));
    progress.apply(&stumble);
    assert!(!progress.theme(Theme::Hole).is_due(minute(30)));
    assert!(while_due >= 60 && served(&progress) < 45, "{while_due}, {}", served(&progress));
}

#[test]
fn a_chosen_theme_gains_half_and_loses_as_much() {
    let change = |chosen, right| {
        let event =
            ProgressEvent::Puzzle { at: minute(0), theme: Theme::Hole, rating: 900, chosen, right };
        i32::from(after([event]).rating().points()) - 900
    };
    assert!(change(false, true) > 50 && (change(false, true) - 2 * change(true, true)).abs() <= 1);
    assert!(change(true, false) < -50 && change(true, false) == change(false, false));
}

#[test]
fn a_missed_mistake_returns_the_next_day_and_a_solved_one_never() {
    let try_it = |at, right| ProgressEvent::Mistake { at: minute(at), id: mistake(0), right };
    let waits = |progress: &Progress, at| progress.is_waiting(&mistake(0), minute(at));
    let mut progress = Progress::default();
    assert!(waits(&progress, 0));
    progress.apply(&try_it(5, false));
    assert_eq!([waits(&progress, DAY), waits(&progress, DAY + 5)], [false, true]);
    progress.apply(&try_it(DAY + 5, true));
    assert!(!waits(&progress, 1000 * DAY));
}

#[test]
fn the_file_is_bounded_and_no_forgotten_mistake_returns() {
    let progress = after((0..3 * MISTAKES_KEPT as i64).flat_map(|at| {
        let theme = Theme::ALL[at as usize % 14];
        let done = ProgressEvent::Mistake { at: minute(at), id: mistake(at), right: at < 9 };
        [answer(at, theme, at % 4 > 0), done]
    }));
    assert_eq!(progress.ratings().len(), RATINGS_KEPT);
    assert_eq!(progress.ratings().last(), Some(&progress.rating().points()));
    assert!(progress.to_json().len() < 50_000, "{}", progress.to_json().len());
    assert!(!progress.is_waiting(&mistake(3), minute(9 * DAY)));
    assert!(progress.is_waiting(&mistake(DAY * 2), minute(9 * DAY)));
}

#[test]
fn windows_that_take_turns_at_the_file_lose_nothing() {
    let events = || {
        (0..300).map(|at| match at % 7 {
            0 => ProgressEvent::Rush { score: at as u32 % 23 },
            1 => ProgressEvent::Mistake { at: minute(at), id: mistake(-at), right: at % 2 == 0 },
            _ => answer(at, Theme::ALL[at as usize % 5], at % 3 > 0),
        })
    };
    let file = events().fold(Progress::default().to_json(), |file, event| {
        let mut progress = Progress::from_json(&file).unwrap();
        progress.apply(&event);
        progress.to_json()
    });
    assert_eq!(Progress::from_json(&file), Ok(after(events())));
    assert_eq!(after(events()).best_rush(), 22);
}

const VERSION_1: &str = include_str!("version-1.json");

#[test]
fn version_1_opens_whole() {
    let progress = Progress::from_json(VERSION_1).unwrap();
    assert_eq!((progress.rating().points(), progress.best_rush()), (1043, 17));
    assert_eq!((progress.solved(), progress.missed(), progress.lessons_learnt()), (4, 1, 1));
    assert_eq!(progress.theme(Theme::OneOne).due_at, Some(minute(DAY)));
    let waiting = [-1, 0, 1].map(|game| progress.is_waiting(&mistake(game), minute(2 * DAY)));
    assert_eq!(waiting, [false, false, true]);
    let value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(value(&progress.to_json()), value(VERSION_1));
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_its_cause() {
    assert_eq!(Progress::from_json(r#"{"version":2}"#), Err(StoredError::Newer(2)));
    for (old, new, cause) in [
        ("minesweeper-training", "minesweeper-replay", "its format is"),
        ("0.06", "1e300", "rating is out of range"),
        ("\"1-1\"", "\"2-7\"", "there is no theme \"2-7\""),
        ("\"best_rush\"", "\"rush\"", "best_rush"),
    ] {
        let error = Progress::from_json(&VERSION_1.replace(old, new)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_rush_rises_and_each_miss_costs_ten_seconds() {
    let mut rush = Rush::new(Seed::new(1));
    let (first, third, late) = (rush.order(0), rush.order(2), rush.order(25));
    assert!(first.theme == Theme::Single && late.theme >= Theme::Corner);
    assert!(first.near < third.near && third.near < late.near);
    rush.answer(true, 4_000);
    rush.answer(false, 9_000);
    assert_eq!((rush.order(0), rush.left_ms(9_000)), (third, 161_000));
    rush.answer(true, 169_999);
    rush.answer(true, 170_000);
    assert_eq!((rush.is_over(170_000), rush.event()), (true, ProgressEvent::Rush { score: 2 }));
}

#[test]
fn a_rush_never_poses_a_theme_three_times_in_a_row() {
    for rush in (0..10).map(|seed| Rush::new(Seed::new(seed))) {
        let themes: Vec<Theme> = (0..50).map(|ahead| rush.order(ahead).theme).collect();
        assert!(themes.windows(3).all(|three| three != [three[0]; 3]), "{themes:?}");
    }
}

#[test]
fn each_rush_of_a_run_has_its_own_puzzles() {
    let [first, second] = [1, 2].map(|index| Rush::new(Seed::new(7).nth(index)));
    assert_ne!(first.order(0).seed, second.order(0).seed);
}
