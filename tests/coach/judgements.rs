use minesweeper::board::{Level, Pos};
use minesweeper::coach::story::Sentence;
use minesweeper::coach::{self, FatalChord, Fate, Judgement};
use minesweeper::deduce::Theme;
use minesweeper::game::{Action, Game};
use minesweeper::generate::{FirstClick, Seed, random};
use minesweeper::record::{Move, Record};
use minesweeper::solver::{self, Budget};

use crate::at;
use crate::support::{chord, flag, open, record_from};

fn judge(rows: &[&str], actions: &[Action]) -> Judgement {
    let mut record = record_from(rows, actions);
    // Too late for a search for a start.
    record.moves.iter_mut().for_each(|played| played.time_ms += 6000);
    let judgement = coach::judge(&record, &mut Budget::default()).unwrap();
    assert_eq!(judgement.verdict, coach::verdict(&record, &mut Budget::default()).unwrap());
    assert_eq!(judgement.fate.kind(), judgement.verdict.kind());
    judgement
}

const ONE_TWO_ONE: [&str; 4] = ["...", "...", "*.*", ".*."];
/// A 1 at the top makes its five neighbours 20% each, and the rest 26%.
const LONE_ONE: [&str; 5] = ["*...*", ".....", "...*.", ".*...", "*...*"];

#[test]
fn a_game_that_hit_no_mine_has_no_fatal_move() {
    let won = judge(&["..*"], &[open(0, 0)]);
    assert_eq!((won.fate, won.fatal_move, won.story), (Fate::Won, None, None));
    let late = judge(&ONE_TWO_ONE, &[open(0, 0), Action::TimeOut]);
    assert_eq!((late.fate, late.fatal_move), (Fate::OutOfTime, None));
}

#[test]
fn a_mine_is_plain_only_if_one_or_two_numbers_prove_it() {
    let plain = judge(&ONE_TWO_ONE, &[open(0, 0), flag(3, 0), open(2, 2), open(2, 1)]);
    assert_eq!((plain.fate, plain.fatal_move), (Fate::PlainMine, Some(2)));
    assert_eq!(plain.theme(), Some(Theme::OneTwo));
    assert_eq!(plain.story.unwrap().pages.last().unwrap().mines, [at(2, 2)]);

    // The 1 holds one of the two mines, so the other is in the last cell.
    let counted = judge(&["*..*"], &[open(0, 1), open(0, 3)]);
    assert_eq!((counted.fate, counted.theme()), (Fate::SubtleMine, Some(Theme::MineCount)));
}

#[test]
fn a_wrong_flag_and_a_needless_guess_come_with_their_proofs() {
    let trusted = judge(&ONE_TWO_ONE, &[open(0, 0), flag(2, 1), chord(1, 0)]);
    assert_eq!(trusted.fate, Fate::WrongFlag);
    assert_eq!(trusted.chord, Some(FatalChord { number: at(1, 0), wrong_flag: at(2, 1) }));
    assert_eq!(trusted.story.unwrap().pages.last().unwrap().mines, [at(2, 0)]);

    let needless = judge(&["...", "...", "*.*", "...", "*.."], &[open(0, 0), open(4, 0)]);
    assert_eq!((needless.fate, needless.chord), (Fate::NeedlessGuess, None));
    assert_eq!(needless.story.unwrap().pages.last().unwrap().safe, [at(2, 1)]);
}

#[test]
fn a_forced_chord_names_its_flag_and_never_offers_the_exploded_cell() {
    let judgement = judge(&LONE_ONE, &[open(0, 1), flag(1, 1), chord(0, 1)]);
    assert_eq!(judgement.fate, Fate::PoorGuess);
    assert_eq!(judgement.chord, Some(FatalChord { number: at(0, 1), wrong_flag: at(1, 1) }));
    assert_eq!(judgement.safer.unwrap().cell, at(1, 0));
}

#[test]
fn a_guess_is_poor_only_if_it_is_clearly_riskier_than_the_safest() {
    let safest = judge(&LONE_ONE, &[open(0, 1), open(0, 0)]);
    assert_eq!((safest.fate, safest.safer), (Fate::BadLuck, None));
    let close = judge(&LONE_ONE, &[open(0, 1), open(4, 4)]);
    assert_eq!((close.fate, close.safer.is_some()), (Fate::BadLuck, true));
    let beside_a_two = judge(&[".*...", "*....", ".....", "....*"], &[open(0, 0), open(0, 1)]);
    assert_eq!(
        (beside_a_two.fate, beside_a_two.theme()),
        (Fate::PoorGuess, Some(Theme::BestGuess))
    );
    assert_eq!(judge(&LONE_ONE, &[open(0, 0)]).fate, Fate::BadLuck);
}

#[test]
fn a_fifty_fifty_shows_its_cells() {
    let judgement = judge(&["*....*.", ".....*."], &[open(0, 3), open(0, 0)]);
    assert_eq!((judgement.fate, judgement.safer), (Fate::FiftyFifty, None));
    let page = &judgement.story.unwrap().pages[0];
    assert!(matches!(page.sentence, Sentence::FiftyFifty { .. }));
    assert_eq!(page.areas[0].cells, [at(0, 0), at(1, 0)]);
}

#[test]
fn whoever_follows_the_coach_is_never_blamed() {
    let (level, mut lost_beside_a_safer_cell): (Level, _) = ("4x3/4".parse().unwrap(), 0);
    for index in 0..80 {
        let mut cell = Pos::new(0, 0);
        let mut record =
            Record::new(random(level, cell, FirstClick::Safe, Seed::new(3).nth(index)));
        let mut game = Game::new(record.layout.clone());
        while game.apply(Action::Open(cell)) {
            record.moves.push(Move { time_ms: 6000, action: Action::Open(cell) });
            if !game.status().is_over() {
                cell = solver::best_move(&game.clues(), &mut Budget::default()).unwrap().cell;
            }
        }
        let Judgement { fate, safer, .. } = coach::judge(&record, &mut Budget::default()).unwrap();
        assert!(matches!(fate, Fate::Won | Fate::BadLuck | Fate::FiftyFifty), "{index}: {fate:?}");
        lost_beside_a_safer_cell += usize::from(safer.is_some());
    }
    assert!(lost_beside_a_safer_cell > 0);
}
