//! The figures, the chart and the list of My games.

use jiff::civil::Date;
use minesweeper::app::history::{
    ChartKind, Column, EarlierTime, Filter, GameId, GameMode, History, Order, Outcome, Row,
    Summary, WinRate,
};
use minesweeper::board::Level;
use minesweeper::coach::Fate;
use minesweeper::record::{DailyTry, Deal};
use proptest::prelude::*;

use crate::folder::*;

const DAY: u32 = 24 * 60;

/// An Expert win with 100 3BV, which began at that minute.
fn win(number: u32, seconds: u32) -> Summary {
    let game = won(number, seconds * 1000);
    let summary = Summary::new(GameId::of(&game), &game);
    Summary { level: Level::EXPERT, bbbv: 100, bbbv_solved: 100, clicks: 125, ..summary }
}

fn loss(number: u32, seconds: u32, bbbv_solved: u32) -> Summary {
    Summary {
        outcome: Outcome::Lost,
        fate: Some(Fate::BadLuck),
        bbbv_solved,
        ..win(number, seconds)
    }
}

fn restart(number: u32) -> Summary {
    loss(number, 1, 2)
}

fn imported(game: Summary) -> Summary {
    Summary { imported_at: Some(minute(0)), ..game }
}

fn day_of(number: u32) -> Date {
    win(number, 1).local_date()
}

/// Each row's seconds, and minus the number of restarts for a row of them.
fn rows(history: &History, by: Column, unfolded: Option<&GameId>) -> Vec<i32> {
    let order = Order { by, reversed: false };
    let listing = history.select(Filter::default()).listing(order, unfolded);
    let figure = |row: &Row| match row {
        Row::Game(place) => history.get(&listing.games[*place]).unwrap().time_ms as i32 / 1000,
        Row::Restarts { places, .. } => -(places.len() as i32),
    };
    listing.rows.iter().map(figure).collect()
}

#[test]
fn a_restart_is_given_up_within_two_clicks_or_over_soon_with_under_a_tenth_solved() {
    let left = |clicks| Summary { outcome: Outcome::Abandoned, clicks, ..loss(0, 60, 50) };
    let daily = Summary { daily: Some(DailyTry { date: day_of(0), late: false }), ..restart(0) };
    let late = Summary { time_ms: 5001, ..restart(0) };
    assert!([left(2), loss(0, 5, 9)].iter().all(Summary::is_restart));
    assert!(![left(3), loss(0, 5, 10), late, daily, win(0, 1)].iter().any(Summary::is_restart));
}

#[test]
fn the_restarts_of_a_day_fold_into_one_row_and_are_no_losses() {
    let games = [restart(0), win(1, 50), restart(DAY), loss(DAY + 1, 20, 40), restart(DAY + 2)];
    let history = History::new(games, None);
    assert_eq!(rows(&history, Column::Date, None), [20, -2, 50, -1]);
    assert_eq!(rows(&history, Column::Date, Some(&restart(DAY).id)), [20, -2, 1, 1, 50, -1]);
    assert_eq!(rows(&history, Column::Time, None), [50, 20, -3]);
    let chart = history.select(Filter::default()).chart(ChartKind::Losses, |_| None);
    assert_eq!(chart.losses, [(Some(Fate::BadLuck), 1)]);
    assert_eq!(history.statistics(win(0, 1).category()).restarts, 0, "the released meaning");
}

#[test]
fn the_order_by_pace_finds_the_loss_that_was_on_record_pace() {
    let beginner = Summary { level: Level::BEGINNER, ..win(5, 3) };
    let helped = Summary { ranked: false, ..win(6, 9) };
    let games = [win(0, 50), loss(1, 36, 90), loss(2, 6, 30), win(3, 45), beginner, helped];
    // 36 s for 90% is a pace of 40 s. The other loss had only begun.
    assert_eq!(rows(&History::new(games, None), Column::Pace, None), [36, 45, 50, 3, 9, 6]);
}

#[test]
fn imported_games_set_times_and_only_played_ones_make_rates() {
    let yesterday = [win(0, 60), loss(1, 30, 50)];
    let today = [restart(DAY), win(DAY + 1, 55), imported(win(DAY + 2, 40)), win(DAY + 3, 70)];
    let history = History::new(yesterday.into_iter().chain(today), None);
    let figures = history.select(Filter::default()).figures(day_of(DAY));
    assert_eq!((figures.today, figures.restarts_today), (WinRate { won: 2, played: 2 }, 1));
    assert_eq!((figures.recent, figures.streak), (WinRate { won: 3, played: 4 }, 2));
    assert_eq!((figures.best.unwrap().time_ms, figures.best_today_ms), (40_000, Some(55_000)));
    assert_eq!((figures.usual_ms, figures.earlier), (Some(57_500), None));
    assert_eq!(history.fastest(win(0, 1).category())[0].time_ms, 40_000);
}

#[test]
fn times_are_those_of_one_board_and_mode_whatever_the_filter_lets_through() {
    let no_guess = Summary { dealt: Deal::NoGuess(Default::default()), ..win(2, 30) };
    let beginner = Summary { level: Level::BEGINNER, ..win(3, 5) };
    let history = History::new([win(0, 60), win(1, 50), no_guess.clone(), beginner], None);
    let best_and_played = |level, mode| {
        let figures = history.select(Filter { level, mode }).figures(day_of(0));
        (figures.best.unwrap().time_ms / 1000, figures.recent.played)
    };
    assert_eq!(best_and_played(None, None), (50, 4));
    assert_eq!(best_and_played(Some(Level::EXPERT), None), (50, 3));
    assert_eq!(best_and_played(None, Some(GameMode::of(no_guess.category()))), (30, 1));
    assert_eq!(best_and_played(Some(Level::BEGINNER), None), (5, 1));
}

#[test]
fn a_change_within_the_noise_is_not_told() {
    let earlier = |gain| {
        let games = (0..40).map(|it| win(it, 60 + (it % 5) * 8 + if it < 20 { gain } else { 0 }));
        History::new(games, None).select(Filter::default()).figures(day_of(0)).earlier
    };
    assert_eq!([3, 20].map(earlier), [None, Some(EarlierTime::AtFirst(96_000))]);
}

#[test]
fn the_usual_time_is_set_beside_that_of_a_year_ago_or_else_the_first() {
    let spells = [(0, 90), (100, 80), (500, 60)];
    let games =
        spells.iter().flat_map(|&(day, time)| (0..20).map(move |it| win(day * DAY + it, time)));
    let history = History::new(games, None);
    let figures = |day| history.select(Filter::default()).figures(day_of(day * DAY));
    assert_eq!(figures(500).usual_ms, Some(60_000));
    assert_eq!(figures(500).earlier, Some(EarlierTime::YearAgo(80_000)));
    assert_eq!(figures(900).earlier, Some(EarlierTime::AtFirst(90_000)));
}

#[test]
fn a_chart_stands_on_real_dates_without_the_undated_and_a_tea_break() {
    let undated = Summary { ended_at: Default::default(), ..win(0, 10) };
    let games = (1..=60).map(|it| win(it * DAY, if it == 7 { 900 } else { 120 - it }));
    let history = History::new(games.chain([undated]), None);
    let chart = |kind| history.select(Filter::default()).chart(kind, |_| None);
    let times = chart(ChartKind::Time);
    assert_eq!((times.points.len(), times.points[0].x), (59, minute(DAY + 1).as_second() as f64));
    assert!(times.line.len() == 7 && times.line.is_sorted_by(|a, b| a[1] > b[1]));
    let best = chart(ChartKind::BestByBbbv).points;
    assert_eq!((best.len(), best[0].x, best[0].y), (1, 100.0, 10.0));
}

#[test]
fn the_first_chart_is_one_that_has_something_to_show() {
    let first =
        |games: [Summary; 2]| History::new(games, None).select(Filter::default()).fullest_chart();
    let undated = |number| Summary { ended_at: Default::default(), ..win(number, 50) };
    assert_eq!(first([win(0, 50), win(1, 60)]), ChartKind::Time);
    assert_eq!(first([undated(0), undated(1)]), ChartKind::BestByBbbv);
    assert_eq!(first([win(0, 50), loss(1, 20, 40)]), ChartKind::Losses);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_most_wins_are_those_of_the_best_hundred_games_in_a_row(
        wins in prop::collection::vec(any::<bool>(), 1..250),
    ) {
        let game = |(number, &won)| if won { win(number, 50) } else { loss(number, 20, 40) };
        let history = History::new((0..).zip(&wins).map(game), None);
        let counts = wins.windows(wins.len().min(100)).map(|run| run.iter().filter(|it| **it).count());
        let figures = history.select(Filter::default()).figures(day_of(0));
        prop_assert_eq!(Some(figures.most_recent_wins), counts.clone().max());
        prop_assert_eq!(Some(figures.recent.won), counts.clone().next_back());
    }
}
