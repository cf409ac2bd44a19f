//! The hero lists, the statistics and the export.

use std::collections::BTreeMap;

use minesweeper::app::history::{self, Criterion, GameId, HERO_PLACES, HeroList, History, Summary};
use minesweeper::coach::Fate;
use minesweeper::record::{Deal, Record, Unranked};
use proptest::prelude::*;

use crate::folder::*;

fn summary(game: &Record) -> Summary {
    Summary::new(GameId::of(game), game)
}

fn any_win() -> impl Strategy<Value = Summary> {
    (0..40u32, [1..6u32, 1..6, 1..6], any::<bool>(), 0..9).prop_map(
        |(number, [seconds, bbbv_solved, clicks], no_flags, luck)| Summary {
            bbbv_solved,
            clicks,
            no_flags,
            ranked: luck > 0,
            dealt: Deal::new(luck == 1, Default::default()),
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
            best.retain(|it| it.ranked && !it.dealt.is_no_guess() && it.ended_at > minute(3));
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
fn the_statistics_leave_out_the_solver_and_count_the_restarts() {
    let history = evening();
    let stats = history.statistics(summary(&lost(0)).category());
    assert_eq!((stats.played, stats.won, stats.best_streak), (6, 3, 2));
    assert_eq!((stats.by_solver, stats.restarts), (2, 1));
    assert_eq!(stats.losses.into_values().collect::<Vec<_>>(), [2, 1]);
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
