//! The hero lists, the statistics, the list of games and its export.

use std::collections::BTreeMap;

use minesweeper::app::history::{
    self, Criterion, GameId, HERO_PLACES, HeroList, History, Outcome, Query, SortBy, Summary,
};
use minesweeper::coach::Fate;
use minesweeper::record::{Record, Unranked};
use proptest::prelude::*;

use crate::folder::*;

fn summary(game: &Record) -> Summary {
    Summary::new(GameId::of(game), game)
}

fn numbers(games: &[&Summary]) -> Vec<u32> {
    let number = |game: &&Summary| (0..99).find(|&it| GameId::started_at(minute(it)) == game.id);
    games.iter().filter_map(number).collect()
}

fn any_win() -> impl Strategy<Value = Summary> {
    (0..40u32, [1..6u32, 1..6, 1..6], any::<bool>(), 0..9).prop_map(
        |(number, [seconds, bbbv_solved, clicks], no_flags, luck)| Summary {
            bbbv_solved,
            clicks,
            no_flags,
            ranked: luck > 0,
            no_guess: luck == 1,
            ..summary(&won(number, seconds * 1000))
        },
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_hero_list_is_the_top_of_a_full_sort(
        changes in prop::collection::vec((any_win(), 0..6), 0..120),
    ) {
        let (mut history, mut games) = (History::default(), BTreeMap::new());
        history.set_heroes_since(Some(minute(3)));
        for (game, kind) in changes {
            if kind == 0 {
                history.remove(&game.id);
                games.remove(&game.id);
            } else {
                history.insert(game.clone());
                games.insert(game.id.clone(), game);
            }
        }
        let category = summary(&won(0, 1)).category();
        for (by, no_flags) in Criterion::ALL.into_iter().flat_map(|by| [(by, false), (by, true)]) {
            let mut best: Vec<_> = games.values().collect();
            best.retain(|it| it.ranked && !it.no_guess && it.ended_at > minute(3));
            best.retain(|it| !no_flags || it.no_flags);
            // Cross-multiplied, so that no rounding decides.
            best.sort_by(|a, b| match by {
                Criterion::Time => a.time_ms.cmp(&b.time_ms),
                Criterion::Rate => (b.bbbv_solved * a.time_ms).cmp(&(a.bbbv_solved * b.time_ms)),
                Criterion::Efficiency => (b.bbbv_solved * a.clicks).cmp(&(a.bbbv_solved * b.clicks)),
            });
            best.truncate(HERO_PLACES);
            prop_assert_eq!(history.heroes_by(category, HeroList { by, no_flags }), best);
        }
    }
}

/// Two wins around two games of the solver, a loss, a restart, a game given up, and a helped win.
fn evening() -> History {
    let helped = |mut game: Record, aid| {
        game.unranked = Some(aid);
        summary(&game)
    };
    let mut loss = summary(&lost(4));
    loss.judge(Some(Fate::PoorGuess));
    let games = [
        summary(&won(0, 5000)),
        helped(won(1, 500), Unranked::Solver),
        helped(lost(2), Unranked::Solver),
        Summary { clicks: 4, ..summary(&won(3, 3000)) },
        loss,
        Summary { clicks: 2, ..summary(&unfinished(5)) },
        Summary { clicks: 3, ..summary(&unfinished(6)) },
        helped(won(7, 4000), Unranked::Hint),
    ];
    History::new(games, None)
}

#[test]
fn the_statistics_leave_out_the_solver_and_fold_restarts_away() {
    let history = evening();
    let stats = history.statistics(summary(&lost(0)).category());
    assert_eq!((stats.played, stats.won, stats.best_streak), (6, 3, 2));
    assert_eq!((stats.by_solver, stats.restarts), (2, 1));
    assert_eq!(stats.how_lost, [(Some(Fate::Unfinished), 1), (Some(Fate::PoorGuess), 1)].into());
}

#[test]
fn a_query_filters_and_sorts() {
    let (history, all) = (evening(), Query::default());
    let find = |query| numbers(&history.find(&query).games);
    assert_eq!((find(all), history.find(&all).restarts_folded), (vec![7, 6, 4, 3, 2, 1, 0], 1));
    assert_eq!(
        find(Query { with_restarts: true, reversed: true, ..all }),
        [0, 1, 2, 3, 4, 5, 6, 7]
    );
    assert_eq!(find(Query { ranked: Some(false), ..all }), [7, 2, 1]);
    assert_eq!(find(Query { outcome: Some(Outcome::Lost), ..all }), [4]);
    let no_guess = Summary { no_guess: true, ..summary(&lost(0)) }.category();
    assert_eq!(history.find(&Query { category: Some(no_guess), ..all }), Default::default());

    let best = |by, reversed| find(Query { sort: SortBy::Best(by), reversed, ..all })[..3].to_vec();
    assert_eq!(best(Criterion::Time, false), [3, 7, 0]);
    assert_eq!(best(Criterion::Rate, true), [0, 7, 3]);
    assert_eq!(best(Criterion::Efficiency, false), [0, 7, 3]);
}

#[test]
fn a_late_echo_of_a_loss_does_not_undo_its_verdict() {
    let mut history = evening();
    history.insert(summary(&lost(4)));
    assert_eq!(history, evening());
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let cases = [
        ("李雷", "李雷"),
        ("Ada, \"the\" 1st", "Ada, \"the\" 1st"),
        ("May", "May"),
        ("", "无名侠"),
        ("Anonymous", "无名侠"),
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        ("-_-", "'-_-"),
        ("＝1+1", "'＝1+1"),
        ("007", "'007"),
        ("True", "'True"),
        ("Sept 2", "'Sept 2"),
        ("a;=1+1", "a;'=1+1"),
    ];
    for (player, cell) in cases {
        let game = Summary { player: player.to_owned(), ..summary(&lost(0)) };
        let file = history::csv([&game], "无名侠");
        let row = csv::Reader::from_reader(file.as_bytes()).into_records().next();
        assert_eq!(&row.unwrap().unwrap()[5], cell);
    }
    assert_eq!(history::csv([], "").lines().count(), 1);
}
