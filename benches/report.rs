//! Reports and digests of whole games, beside the review that they build on.
//! `MINESWEEPER_WINS` may name a folder of real replays to time as well. With the argument
//! `growth` it only compares the times on two sizes of board.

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
use support::{Timings, fastest_of};

const START: Pos = Pos::new(3, 3);
const STYLES: [(&str, bool); 2] = [("step by step", true), ("row by row", false)];

fn main() {
    for (style, is_careful) in STYLES {
        growth(style, is_careful);
    }
    if std::env::args().any(|argument| argument == "growth") {
        return;
    }
    let huge = "255x255/13400".parse().unwrap();
    for (level, games) in [(Level::EXPERT, 60), (huge, 1)] {
        for (style, is_careful) in STYLES {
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

/// How much longer a win takes to judge on ten times the cells, with 20% mines.
fn growth(style: &str, is_careful: bool) {
    let [small, large] = [("80x80/1280", 30), ("255x255/13005", 3)].map(|(level, games)| {
        let [mut reviews, mut reports] = [(); 2].map(|()| Timings::default());
        for index in 0..games {
            let record = won_game(level.parse().unwrap(), index, is_careful);
            reviews.add(fastest_of(3, || coach::review(&record, &mut Budget::default())));
            reports.add(fastest_of(3, || Report::new(&record, &mut Budget::default())));
        }
        [reviews.mean_ms(), reports.mean_ms()]
    });
    for (job, (small, large)) in ["review", "report"].iter().zip(small.iter().zip(large)) {
        let ratio = large / small;
        println!("{job}, {style}: 80x80 {small:.1} ms, 255x255 {large:.1} ms, {ratio:.1} times");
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
