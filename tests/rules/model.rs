//! Random play against the rules written a second time, as plainly as possible.

use std::collections::HashSet;

use minesweeper::board::{Level, Pos, Size};
use minesweeper::game::{Action, Game, Layout, Mark, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Record, clean_name, stored};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::picture;

#[derive(Clone, Default, PartialEq)]
struct Model {
    cells: Vec<Pos>,
    mines: HashSet<Pos>,
    open: HashSet<Pos>,
    flags: HashSet<Pos>,
    questions: HashSet<Pos>,
    declared: Option<Status>,
}

impl Model {
    fn around(&self, at: Pos) -> Vec<Pos> {
        self.cells.iter().copied().filter(|near| near.distance(at) == 1).collect()
    }

    fn count(&self, at: Pos, among: &HashSet<Pos>) -> usize {
        self.around(at).iter().filter(|near| among.contains(near)).count()
    }

    fn status(&self) -> Status {
        self.declared.unwrap_or(match self.open.len() {
            0 => Status::Ready,
            _ if !self.open.is_disjoint(&self.mines) => Status::Lost,
            open if open + self.mines.len() == self.cells.len() => Status::Won,
            _ => Status::Playing,
        })
    }

    fn reveal(&mut self, at: Pos) {
        let is_new = self.cells.contains(&at) && !self.flags.contains(&at) && self.open.insert(at);
        if is_new && !self.mines.contains(&at) && self.count(at, &self.mines) == 0 {
            self.around(at).into_iter().for_each(|near| self.reveal(near));
        }
    }

    fn apply(&mut self, action: Action) {
        let playing = self.status() == Status::Playing;
        match action {
            _ if self.status().is_over() => {}
            Action::Open(at) => self.reveal(at),
            Action::Chord(at)
                if self.open.contains(&at)
                    && self.count(at, &self.flags) == self.count(at, &self.mines) =>
            {
                self.around(at).into_iter().for_each(|near| self.reveal(near));
            }
            Action::Mark(at, mark) if self.cells.contains(&at) && !self.open.contains(&at) => {
                for (set, kind) in
                    [(&mut self.flags, Mark::Flag), (&mut self.questions, Mark::Question)]
                {
                    _ = if mark == kind { set.insert(at) } else { set.remove(&at) };
                }
            }
            Action::WinByFlags if playing && self.flags == self.mines => {
                self.declared = Some(Status::Won);
            }
            Action::TimeOut if playing => self.declared = Some(Status::Lost),
            _ => {}
        }
    }

    fn picture(&self) -> String {
        let (won, lost) = (self.status() == Status::Won, self.status() == Status::Lost);
        let symbol = |at: &Pos| match (self.mines.contains(at), self.flags.contains(at)) {
            (true, _) if self.open.contains(at) => '@',
            (false, _) if won || self.open.contains(at) => {
                char::from(b'0' + self.count(*at, &self.mines) as u8)
            }
            (false, true) if lost => 'X',
            (_, flagged) if flagged || won => 'F',
            (true, _) if lost => '*',
            _ if self.questions.contains(at) => '?',
            _ => '.',
        };
        self.cells.iter().map(symbol).collect()
    }

    fn mines_left(&self) -> i32 {
        let left = self.mines.len() as i32 - self.flags.len() as i32;
        if self.status() == Status::Won { 0 } else { left }
    }
}

fn random_layout(rng: &mut ChaCha8Rng) -> Layout {
    let size = Size::new(rng.random_range(1..=6), rng.random_range(1..=6)).unwrap();
    let level = Level::new(size, rng.random_range(0..=size.cells() / 3)).unwrap();
    generate::random(level, Pos::new(0, 0), FirstClick::Safe, Seed::new(rng.random()))
}

/// Mostly sound moves, so that games last, and some off the board.
fn random_action(rng: &mut ChaCha8Rng, layout: &Layout) -> Action {
    let size = layout.size();
    let at = Pos::new(rng.random_range(0..=size.rows()), rng.random_range(0..=size.columns()));
    match rng.random_range(0..100) {
        0 => Action::TimeOut,
        1..8 => Action::WinByFlags,
        8..12 => Action::Open(at),
        12..35 => Action::Chord(at),
        35..55 => {
            Action::Mark(at, [Mark::Blank, Mark::Flag, Mark::Question][rng.random_range(0..3)])
        }
        _ if size.contains(at) && layout.is_mine(at) => Action::Mark(at, Mark::Flag),
        _ => Action::Open(at),
    }
}

#[test]
fn any_sequence_of_actions_plays_as_in_the_model() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut ends = Vec::new();
    for _ in 0..400 {
        let layout = random_layout(&mut rng);
        let (cells, mines) = (layout.size().positions().collect(), layout.mines().collect());
        let mut model = Model { cells, mines, ..Model::default() };
        let mut game = Game::new(layout.clone());
        for _ in 0..50 {
            let (action, before) = (random_action(&mut rng, &layout), picture(&game));
            let (status, changed) = (game.status(), game.apply(action));
            model.apply(action);
            assert_eq!(picture(&game).concat(), model.picture(), "{action:?} on\n{layout}");
            assert_eq!((game.status(), game.mines_left()), (model.status(), model.mines_left()));
            assert_eq!(changed, (status, before) != (game.status(), picture(&game)));
        }
        ends.push(game.status());
    }
    for status in [Status::Won, Status::Lost, Status::Playing] {
        assert!(ends.iter().filter(|&&end| end == status).count() > 20, "few games {status:?}");
    }
}

#[test]
fn a_saved_game_reloads_equal() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..200 {
        let mut record = Record::new(random_layout(&mut rng));
        for _ in 0..rng.random_range(0..40) {
            let action = random_action(&mut rng, &record.layout);
            record.time_ms += rng.random_range(0..2000);
            if action.cell().is_none_or(|at| record.layout.size().contains(at)) {
                record.moves.push(Move { time_ms: record.time_ms, action });
            }
        }
        record.player = clean_name(&(0..8).map(|_| rng.random::<char>()).collect::<String>());
        record.no_guess = rng.random();
        assert_eq!(stored::from_json(&stored::to_json(&record)), Ok(record));
    }
}
