//! Rescued and punished games in the review, the report and EVF.

use minesweeper::app::report::{MomentKind, Report};
use minesweeper::coach::{self, Fate, Verdict};
use minesweeper::formats::{self, Content, Format};
use minesweeper::game::{Action, Status};
use minesweeper::record::Rules::{Classic, Fair, Strict};
use minesweeper::record::{Record, Unranked};
use minesweeper::solver::Budget;
use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::rulings::{A_WAY_ON, COIN_TOSS, NO_WAY_ON};
use crate::support::open;
use crate::table::Table;

fn evf(record: &Record) -> Vec<u8> {
    formats::write(Format::Evf, &Content::Replay(record.clone())).unwrap()
}

fn read(file: &[u8]) -> Record {
    let Content::Replay(record) = formats::read(file).unwrap().content else { panic!("a board") };
    record
}

fn strict_games() -> impl Iterator<Item = Table> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    (0..200).map(move |_| {
        let mut table = Table::dealt(Strict, "4x4/4", &mut rng);
        while !table.game.status().is_over() {
            table.random_turn(&mut rng).into_iter().for_each(|action| _ = table.play(action));
        }
        table
    })
}

#[test]
fn a_rescued_move_is_reviewed_and_reported_as_a_guess_that_was_no_mistake() {
    let mut rescues = 0;
    for Table { record, .. } in strict_games() {
        let review = coach::review(&record, &mut Budget::default()).unwrap();
        let report = Report::new(&record, &mut Budget::default());
        for &index in &record.rescued {
            let reviewed = review.moves.iter().find(|played| played.index == index).unwrap();
            assert!(reviewed.risk.is_some_and(|risk| 0.0 < risk && risk < 1.0), "{record:?}");
            assert!(reviewed.safe_cell.is_none() || reviewed.unavoidable, "{record:?}");
            assert!(!report.moves.iter().find(|timed| timed.index == index).unwrap().needless);
            assert!(report.moments.iter().all(|moment| moment.index != index));
            rescues += 1;
        }
    }
    assert!(rescues > 50, "{rescues}");
}

#[test]
fn a_coin_toss_rescued_early_is_reviewed_as_unavoidable() {
    let mut table = Table::drawn(Fair, &COIN_TOSS, &[open(2, 0)]);
    table.play(open(0, 0));
    let last = coach::review(&table.record, &mut Budget::default()).unwrap().moves[1];
    assert_eq!((table.record.rescued, last.risk, last.unavoidable), (vec![1], Some(0.5), true));
    assert!(last.safe_cell.is_some());
}

#[test]
fn a_punished_move_is_judged_as_the_needless_guess_that_it_was() {
    let mut table = Table::drawn(Strict, &A_WAY_ON, &[open(0, 1)]);
    table.play(open(0, 2));
    let judgement = coach::judge(&table.record, &mut Budget::default()).unwrap();
    assert_eq!((judgement.fate, judgement.fatal_move), (Fate::NeedlessGuess, Some(1)));
    assert!(matches!(judgement.verdict, Verdict::NeedlessGuess { risk: 0.5, .. }));
    let moment = Report::new(&table.record, &mut Budget::default()).moments[0];
    assert_eq!((moment.kind, moment.index), (MomentKind::Fatal, 1));
    assert!(moment.safe_cell.is_some());
}

#[test]
fn evf_plays_to_the_same_end_here_and_in_ms_toollib() {
    for Table { record, game } in strict_games() {
        let file = evf(&record);
        let ours = read(&file);
        assert_eq!((ours.rules, &ours.layout), (Strict, &record.layout));
        assert_eq!((ours.game().status(), ours.game().clues()), (game.status(), game.clues()));

        let mut video = EvfVideo::new(file, "game.evf");
        video.parse().unwrap();
        let theirs = &mut video.data;
        // Its analysis overwrites the two bits.
        assert_eq!((theirs.mode, theirs.is_official, theirs.is_fair), (7, false, false));
        theirs.analyse();
        assert_eq!(theirs.is_completed, game.status() == Status::Won, "{record:?}");
    }
}

#[test]
fn evf_names_the_mode_and_reads_back_even_without_an_ending() {
    for (rules, no_guess, mode, read_as) in [
        (Classic, false, 0, Classic),
        (Classic, true, 5, Classic),
        (Fair, false, 8, Fair),
        (Fair, true, 5, Classic),
        (Strict, false, 7, Strict),
        (Strict, true, 6, Strict),
    ] {
        for moves in [&[open(0, 1)][..], &[open(0, 1), Action::TimeOut]] {
            let mut record = Table::drawn(rules, &NO_WAY_ON, moves).record;
            record.no_guess = no_guess;
            let file = evf(&record);
            assert_eq!(
                (file[9], read(&file).rules, read(&file).no_guess),
                (mode, read_as, no_guess)
            );
            record.unranked = Some(Unranked::KnownBoard);
            assert_eq!(evf(&record)[9], 1);
        }
    }
}

#[test]
fn evf_does_not_call_a_board_no_guess_that_needed_a_rescue() {
    let mut table = Table::drawn(Fair, &NO_WAY_ON, &[open(0, 1)]);
    table.record.no_guess = true;
    table.play(open(0, 0));
    assert_eq!(evf(&table.record)[9], 8);
}
