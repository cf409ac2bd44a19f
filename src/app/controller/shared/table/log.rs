//! A game with the moves and the pointer's path that led to it.

use std::cell::RefCell;

use crate::app::controller::shared::counters::Counters;
use crate::board::{Level, Pos};
use crate::game::gesture::{Button, Modifier};
use crate::game::{Action, Game, Layout, Status};
use crate::metrics::{Measures, Tracker};
use crate::record::{Clicks, Move, Point, PointerEvent, PointerKind, Record};

/// The path is for the eye, so this many samples a second are enough.
const PATH_STEP_MS: u32 = 20;
/// Every move saves the whole log, so each time it has grown by this much the samples lie a step
/// further apart.
const EVENTS_PER_STEP: usize = 40_000;

#[derive(Debug)]
pub(crate) struct Log {
    game: Game,
    moves: Vec<Move>,
    rescued: Vec<usize>,
    rescued_by_chords: Vec<(usize, Pos)>,
    pointer: Vec<PointerEvent>,
    /// For each button that is down, the one that was logged for it.
    logged_down: [Option<Button>; 3],
    /// Built when the counters first ask.
    tracker: RefCell<Option<Box<Tracker>>>,
}

impl Log {
    /// A board whose mines are yet to be laid.
    pub fn unlaid(level: Level) -> Self {
        Self::at(Game::unlaid(level))
    }

    /// A position whose past does not matter.
    pub fn at(game: Game) -> Self {
        Self {
            game,
            moves: Vec::new(),
            rescued: Vec::new(),
            rescued_by_chords: Vec::new(),
            pointer: Vec::new(),
            logged_down: [None; 3],
            tracker: RefCell::default(),
        }
    }

    pub fn of(record: Record) -> Self {
        let game = record.game();
        let Record { moves, rescued, rescued_by_chords, pointer, .. } = record;
        Self { moves, rescued, rescued_by_chords, pointer, ..Self::at(game) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn last_cell(&self) -> Option<Pos> {
        self.moves.iter().rev().find_map(|played| played.action.cell())
    }

    /// Wasted ones included.
    pub fn clicks(&self) -> u32 {
        self.moves.iter().filter(|played| played.action.cell().is_some()).count() as u32
    }

    pub fn counters(&self, time_ms: u32, may_tell_of_mines: bool) -> Counters {
        let all = may_tell_of_mines.then(|| self.measures(time_ms)).flatten();
        all.map_or_else(
            || Counters::Clicks { clicks: Clicks::of(&self.moves), time_ms },
            Counters::All,
        )
    }

    /// `None` until the mines are laid.
    pub fn measures(&self, time_ms: u32) -> Option<Measures> {
        let (layout, mut tracker) = (self.game.layout()?, self.tracker.borrow_mut());
        let tracker = tracker.get_or_insert_with(|| Box::new(Tracker::new(layout)));
        Some(tracker.follow(&self.moves, &self.pointer, time_ms))
    }

    pub fn rescued_cells(&self) -> Vec<Pos> {
        rescued_cells(&self.moves, &self.rescued, &self.rescued_by_chords)
    }

    pub fn rescues(&self) -> usize {
        self.rescued.len()
    }

    /// Whether the latest move was a guess that had to be rescued.
    pub fn was_just_rescued(&self) -> bool {
        self.rescued.last().is_some_and(|index| index + 1 == self.moves.len())
    }

    /// The layout, the moves and the path. `None` until the mines are laid.
    pub fn record(&self) -> Option<Record> {
        let bare = Record::new(self.game.layout()?.clone());
        let (moves, rescued) = (self.moves.clone(), self.rescued.clone());
        Some(Record {
            moves,
            rescued,
            rescued_by_chords: self.rescued_by_chords.clone(),
            pointer: self.pointer.clone(),
            ..bare
        })
    }

    pub(super) fn lay(&mut self, layout: Layout) {
        self.game.lay(layout);
    }

    pub(super) fn relay(&mut self, layout: Layout) {
        self.game.relay(layout);
        self.tracker.take();
    }

    pub(super) fn rescue(&mut self, action: Action, layout: Layout) {
        if let (Action::Chord(_), Some(before)) = (action, self.game.layout()) {
            let hit = self.game.targets(action).into_iter().filter(|&at| before.is_mine(at));
            self.rescued_by_chords.extend(hit.map(|at| (self.moves.len(), at)));
        }
        self.relay(layout);
        self.rescued.push(self.moves.len());
    }

    pub(super) fn play(&mut self, action: Action, time_ms: u32) -> bool {
        let has_begun = self.game.status() != Status::Ready;
        let changed = self.game.apply(action);
        // A click is wasted only once the game has begun.
        if changed || has_begun {
            self.moves.push(Move { time_ms, action });
        }
        changed
    }

    /// The log has no keys, so a button with Ctrl or Shift goes in as the one that it stands for.
    pub(super) fn note_pointer(
        &mut self,
        kind: PointerKind,
        at: Point,
        modifier: Modifier,
        time_ms: u32,
    ) {
        let kind = match kind {
            PointerKind::Move => kind,
            PointerKind::Press(button) => {
                let meant = match (button, modifier) {
                    (Button::Left, Modifier::Control) => Button::Right,
                    (Button::Left, Modifier::Shift) => Button::Middle,
                    _ => button,
                };
                self.logged_down[button as usize] = Some(meant);
                PointerKind::Press(meant)
            }
            PointerKind::Release(button) => {
                PointerKind::Release(self.logged_down[button as usize].take().unwrap_or(button))
            }
        };
        self.note(PointerEvent { time_ms, kind, at });
    }

    /// Lets go, off the board, of the buttons whose release never came, so no replay holds them.
    pub(super) fn note_lost_releases(&mut self, time_ms: u32) {
        for button in std::mem::take(&mut self.logged_down).into_iter().flatten() {
            let (kind, at) = (PointerKind::Release(button), Point::OFF_THE_BOARD);
            self.note(PointerEvent { time_ms, kind, at });
        }
    }

    fn note(&mut self, event: PointerEvent) {
        if self.game.status() == Status::Ready {
            self.pointer.clear();
        }
        let step_ms = PATH_STEP_MS * (1 + self.pointer.len() / EVENTS_PER_STEP) as u32;
        let is_recent = |last: &PointerEvent| event.time_ms.saturating_sub(last.time_ms) < step_ms;
        let too_soon =
            event.kind == PointerKind::Move && self.pointer.last().is_some_and(is_recent);
        if !too_soon {
            self.pointer.push(event);
        }
    }
}

/// The cells that had held a mine when one of `moves` opened them. An older file does not tell
/// which cell of a chord that was.
pub(crate) fn rescued_cells(
    moves: &[Move],
    rescued: &[usize],
    by_chords: &[(usize, Pos)],
) -> Vec<Pos> {
    let opened = rescued.iter().filter_map(|&index| {
        if let Action::Open(at) = moves.get(index)?.action { Some(at) } else { None }
    });
    opened
        .chain(by_chords.iter().filter(|(index, _)| *index < moves.len()).map(|&(_, at)| at))
        .collect()
}
