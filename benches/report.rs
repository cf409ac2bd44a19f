//! Reports and digests of whole games, beside the review that they build on.
//! `MINESWEEPER_WINS` may name a folder of real replays to time as well.

mod support;

use minesweeper::app::report::{Digest, Report};
use minesweeper::board::{Level, Pos};
use minesweeper::coach;
use minesweeper::deduce::{Ladder, Rung};
use minesweeper::formats::{self, Content};
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Record};
use minesweeper::solver::{self, Budget};
use support::Timings;

const START: Pos = Pos::new(3, 3);

fn main() {
    let huge = "255x255/13400".parse().unwrap();
    for (level, games) in [(Level::EXPERT, 60), (huge, 1)] {
        for (style, is_careful) in [("step by step", true), ("row by row", false)] {
            let records = (0..games).map(|index| won_game(level, index, is_careful));
            time(&format!("{level}, {style}"), records.collect());
        }
    }
    let lost =
        (0..200).filter_map(|index| lost_at_last_guess(won_game(Level::EXPERT, index, true)));
    time("30x16/99, lost on a forced guess", lost.collect());
    if let Some(folder) = std::env::var_os("MINESWEEPER_WINS") {
        let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let records = files.filter_map(|path| match formats::open(&path).ok()?.content {
            Content::Replay(record) if record.layout.level() == Level::EXPERT => Some(record),
            _ => None,
        });
        time("real Expert games", records.collect());
    }
}

fn time(title: &str, records: Vec<Record>) {
    let [mut reports, mut digests, mut reviews] = [(); 3].map(|()| Timings::default());
    let (mut moves, mut unjudged) = (0, 0);
    for record in &records {
        let report = reports.time(|| Report::new(record, &mut Budget::default()));
        digests.time(|| Digest::new(record, &mut Budget::default()));
        reviews.time(|| coach::review(record, &mut Budget::default())).unwrap();
        moves += report.moves.len();
        unjudged += report.moves.iter().filter(|played| played.rung.is_none()).count();
    }
    println!("{title}: {moves} moves, {unjudged} beyond the budget");
    println!("  report: {reports}\n  digest: {digests}\n  review: {reviews}");
}

/// A careful player climbs the ladder. The other ignores the numbers, so that many positions have
/// to be solved. Both are lucky, and pause at every twentieth move.
fn won_game(level: Level, index: u64, is_careful: bool) -> Record {
    let layout = generate::random(level, START, FirstClick::Opening, Seed::new(5).nth(index));
    let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
    let mut ladder = Ladder::closed(level);
    let mut lucky = layout.size().positions().filter(|&at| !layout.is_mine(at));
    let mut next = vec![START];
    while !game.status().is_over() {
        if next.is_empty() && is_careful {
            next = ladder.step(&mut Budget::default()).map_or(Vec::new(), |step| step.safe);
        }
        let action = Action::Open(
            next.pop().or_else(|| lucky.find(|&at| game.cells()[at].can_open())).unwrap(),
        );
        if game.apply(action) {
            record.moves.push(Move { time_ms: record.time_ms, action });
            record.time_ms += if record.moves.len().is_multiple_of(20) { 3000 } else { 300 };
        }
        game.just_opened().iter().for_each(|&at| ladder.open(at, layout.number(at).unwrap()));
    }
    record
}

/// The game up to its last guess, which goes to the riskiest mine that is not certain. Judging it
/// takes the solver's choice of a move, the slowest part of any verdict.
fn lost_at_last_guess(mut record: Record) -> Option<Record> {
    let moves = Report::new(&record, &mut Budget::default()).moves;
    let index = moves.iter().rfind(|played| played.rung == Some(Rung::Guess))?.index;
    let odds = solver::odds(&record.game_after(index).clues(), &mut Budget::default()).ok()?;
    let risks = record.layout.mines().filter_map(|at| Some((at, odds.at(at)?)));
    let (mine, _) = risks.filter(|&(_, risk)| risk < 1.0).max_by(|a, b| a.1.total_cmp(&b.1))?;
    record.moves.truncate(index + 1);
    record.moves[index].action = Action::Open(mine);
    Some(record)
}
