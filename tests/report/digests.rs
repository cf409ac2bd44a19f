use minesweeper::app::report::{Digest, Mistake, MomentKind};
use minesweeper::board::Pos;
use minesweeper::deduce::{Rung, Theme};
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Record, Unranked};
use minesweeper::solver::{self, Budget};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::support::open;
use crate::{WALL, game_on, report_on, win_on_wall};

fn digest_of(record: &Record) -> Digest {
    Digest::new(record, &mut Budget::default())
}

#[test]
fn a_digest_is_written_briefly_and_read_back() {
    let digest = digest_of(&win_on_wall(5000));
    let pause =
        Mistake { index: 1, kind: MomentKind::Pause, theme: Theme::OneTwoOne, cost_ms: 4700 };
    assert_eq!((&digest.mistakes[..], &digest.slow[..]), (&[pause][..], &[Theme::OneTwoOne][..]));
    let json = concat!(
        r#"{"rungs":{"single":{"moves":8,"median_ms":300},"pair":{"moves":2,"median_ms":2650}},"#,
        r#""fluent":{"reduction":1},"slow":["1-2-1"],"mistakes":[{"index":1,"kind":"pause","theme":"1-2-1","cost_ms":4700}]}"#
    );
    assert_eq!(serde_json::to_string(&digest).unwrap(), json);
    assert_eq!(serde_json::from_str::<Digest>(json).unwrap(), digest);
}

#[test]
fn a_pause_before_a_single_is_a_moment_but_no_mistake() {
    let mut record = win_on_wall(300);
    record.moves[2..].iter_mut().for_each(|played| played.time_ms += 5000);
    assert_eq!(report_on(&record).moments[0].theme, Theme::Single);
    assert_eq!(digest_of(&record).mistakes, []);
}

#[test]
fn a_fatal_move_without_a_safe_cell_leaves_a_theme_but_no_exercise() {
    let digest = digest_of(&game_on(&["....*", ".....", "*....", ".*..."], &[(7000, open(2, 0))]));
    assert_eq!((digest.fatal, digest.mistakes), (Some(Theme::BestGuess), vec![]));
}

#[test]
fn only_what_tells_of_the_players_skill_is_kept() {
    use MomentKind::{Fatal, NeedlessGuess, Pause};
    let actions = [(5000, open(2, 4)), (300, open(0, 3)), (300, open(2, 2)), (300, open(2, 1))];
    for (unranked, is_timed, kinds) in [
        (None, true, &[Fatal, Pause, NeedlessGuess][..]),
        (Some(Unranked::Hint), false, &[Fatal, NeedlessGuess]),
        (Some(Unranked::TakeBack), false, &[Fatal]),
        (Some(Unranked::KnownBoard), false, &[Fatal]),
        (Some(Unranked::Solver), false, &[]),
    ] {
        let mut record = game_on(&WALL, &actions);
        record.unranked = unranked;
        let digest = digest_of(&record);
        let kept: Vec<MomentKind> = digest.mistakes.iter().map(|mistake| mistake.kind).collect();
        assert_eq!((digest.rungs.at(Rung::Pair).moves > 0, &kept[..]), (is_timed, kinds));
    }
}

#[test]
fn every_mistake_of_a_careless_player_has_a_safe_cell_to_find() {
    let (level, start) = ("9x9/16".parse().unwrap(), Pos::new(4, 4));
    let mut mistakes = 0;
    for seed in 0..60 {
        let layout = generate::random(level, start, FirstClick::Opening, Seed::new(seed));
        let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut cells: Vec<Pos> = level.size().positions().collect();
        cells.retain(|&at| !layout.is_mine(at) || random.random_bool(0.1));
        cells.shuffle(random);
        for action in [start].into_iter().chain(cells).map(Action::Open) {
            if game.apply(action) {
                record.moves.push(Move { time_ms: record.time_ms, action });
                record.time_ms += if random.random_bool(0.2) { 6000 } else { 300 };
            }
        }
        let digest = digest_of(&record);
        assert!(digest.mistakes.len() <= 3);
        for mistake in digest.mistakes {
            let clues = record.game_after(mistake.index).clues();
            let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
            assert!(odds.grid().values().contains(&Some(0.0)), "{seed} {mistake:?}");
            mistakes += 1;
        }
    }
    assert!(mistakes > 100, "{mistakes}");
}
