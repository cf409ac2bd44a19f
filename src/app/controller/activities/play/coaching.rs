//! Hints, and the solver at play.

use crate::app::controller::protocol::{ExplainedHint, Input, Job, Now, Pending};
use crate::app::controller::shared::{Aid, Cx, HintPager, Marks, Panel, Table};
use crate::board::Pos;
use crate::coach::{Hint, HintKind};
use crate::game::{Action, Cell, Game, Mark};

/// How long the solver shows a page before going on, at the lowest speed.
const SOLVER_PACE_MS: u64 = 1200;
const SOLVER_SPEEDS: [u8; 3] = [1, 3, 10];

#[derive(Debug, Default)]
pub(super) enum Coaching {
    #[default]
    Quiet,
    /// The aid would unrank the game, and waits for a second press.
    Confirming(Aid),
    /// The rules cannot be applied to this move, which is played on luck if it is made again.
    Uncounted(Action),
    /// A hint was asked for before there was anything to reason from.
    FirstClick,
    /// A quick second press is kept for when the hint arrives.
    Seeking {
        _job: Pending,
        is_impatient: bool,
    },
    TooHard,
    Hint(Box<HintPager>),
}

#[derive(Debug)]
pub(super) struct Solving {
    job: Option<Pending>,
    next: Option<Box<HintPager>>,
    speed: u8,
    shown_at: u64,
}

impl Solving {
    pub fn new() -> Self {
        Self { job: None, next: None, speed: SOLVER_SPEEDS[0], shown_at: 0 }
    }

    pub fn think(&mut self, table: &Table, cx: &mut Cx) {
        (self.job, self.next) = (Some(seek_hint(table, cx)), None);
    }

    pub fn found(&mut self, advice: ExplainedHint, now: Now) {
        (self.job, self.next) = (None, Some(Box::new(HintPager::new(advice, true))));
        self.shown_at = now.ms;
    }

    pub fn wakeup(&self) -> Option<u64> {
        self.next.as_ref().map(|_| self.shown_at + SOLVER_PACE_MS / u64::from(self.speed))
    }

    /// Turns the page when its time is up. After the last page it gives the hint to play.
    pub fn step(&mut self, game: &Game, now: Now) -> Option<Hint> {
        self.wakeup().filter(|&due| now.ms >= due)?;
        self.shown_at = now.ms;
        let next = self.next.as_mut()?;
        if next.is_told() {
            return Some(next.hint.clone());
        }
        next.turn_page(&Input::NextPage, game);
        None
    }

    pub fn cycle_speed(&mut self) {
        let faster = SOLVER_SPEEDS.into_iter().find(|&speed| speed > self.speed);
        self.speed = faster.unwrap_or(SOLVER_SPEEDS[0]);
    }

    /// At speed, dimming that comes and goes would flicker.
    pub fn marks(&self, game: &Game) -> Marks {
        let marks = self.next.as_ref().map(|next| next.marks(game)).unwrap_or_default();
        Marks { lit: Vec::new(), ..marks }
    }

    pub fn panel(&self) -> Panel<'_> {
        Panel::Solving { next: self.next.as_ref().map(|next| &next.pager), speed: self.speed }
    }
}

pub(super) fn seek_hint(table: &Table, cx: &mut Cx) -> Pending {
    let (clues, flags) = (table.game().clues(), table.game().flags().collect());
    cx.compute(Job::Hint { clues, flags, near: table.log().last_cell() })
}

/// What following a hint asks of each cell, in order: `true` for a flag, `false` for opening.
/// The solver also flags what it leans on, so that a watcher can follow its next step.
pub(super) fn steps_of(hint: &Hint, by_solver: bool) -> impl Iterator<Item = (Pos, bool)> {
    let leaned_on = hint.known_mines.iter().filter(move |_| by_solver);
    let to_open = hint.safe.iter().chain((hint.kind != HintKind::Mine).then_some(&hint.cell));
    leaned_on.chain(&hint.mines).map(|&at| (at, true)).chain(to_open.map(|&at| (at, false)))
}

/// The moves that flag or open a cell, whatever it shows now.
pub(super) fn moves_for(at: Pos, flags: bool, game: &Game) -> Vec<Action> {
    match (game.cells()[at], flags) {
        (Cell::Closed(Mark::Flag), false) => vec![Action::Mark(at, Mark::Blank), Action::Open(at)],
        (cell, true) if cell.can_open() => vec![Action::Mark(at, Mark::Flag)],
        (cell, false) if cell.can_open() => vec![Action::Open(at)],
        _ => Vec::new(),
    }
}
