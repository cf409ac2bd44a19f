//! Reviews and hints over whole games.

mod support;

use minesweeper::board::{Level, Pos};
use minesweeper::coach::{self, HintKind};
use minesweeper::game::{Action, Game, Layout};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Record};
use minesweeper::solver::Budget;
use support::Timings;

const START: Pos = Pos::new(3, 3);

fn main() {
    let board =
        |level, index| generate::random(level, START, FirstClick::Opening, Seed::new(5).nth(index));
    let mut hints = Timings::default();
    let by_hints = (0..60).map(|index| by_hints(board(Level::EXPERT, index), &mut hints));
    review("Expert, by hints", by_hints.collect());
    println!("a hint in those games: {hints}");
    review(
        "Expert, row by row",
        (0..60).map(|index| row_by_row(board(Level::EXPERT, index))).collect(),
    );
    review(
        "255x255/13400, row by row",
        vec![row_by_row(board("255x255/13400".parse().unwrap(), 0))],
    );
}

fn review(title: &str, records: Vec<Record>) {
    let mut timings = Timings::default();
    let (mut moves, mut unjudged) = (0, 0);
    for record in &records {
        let review = timings.time(|| coach::review(record, &mut Budget::default())).unwrap();
        moves += review.moves.len();
        unjudged += review.moves.iter().filter(|played| played.risk.is_none()).count();
    }
    println!("review of {title}: {timings}; {moves} moves, {unjudged} beyond the budget");
}

/// A won game in which `choose` names each cell. A guess that would lose is made elsewhere.
fn won_game(layout: Layout, mut choose: impl FnMut(&Game, Pos) -> Option<Pos>) -> Record {
    let mut record = Record::new(layout.clone());
    let mut game = Game::new(layout.clone());
    let mut safe_cells = layout.size().positions().filter(|&at| !layout.is_mine(at));
    let mut cell = START;
    loop {
        game.apply(Action::Open(cell));
        record.moves.push(Move { time_ms: 0, action: Action::Open(cell) });
        if game.status().is_over() {
            return record;
        }
        cell = choose(&game, cell)
            .filter(|&at| !layout.is_mine(at))
            .or_else(|| safe_cells.find(|&at| game.cells()[at].can_open()))
            .unwrap();
    }
}

/// A careful player who never flags.
fn by_hints(layout: Layout, timings: &mut Timings) -> Record {
    won_game(layout, |game, last| {
        let clues = game.clues();
        let hint =
            timings.time(|| coach::hint(&clues, &[], Some(last), &mut Budget::default())).unwrap();
        Some(if hint.kind == HintKind::Mine { hint.guess?.cell } else { hint.cell })
    })
}

/// A lucky player who ignores the numbers, so that many positions have to be solved.
fn row_by_row(layout: Layout) -> Record {
    won_game(layout, |_, _| None)
}
