//! The three aids: hints, odds, and the solver at play.

use super::effect::Pending;
use super::{Awaited, Controller, Job, Mode};
use crate::coach::{Hint, HintKind};
use crate::game::{Action, Cell, Mark, Status};
use crate::record::Unranked;
use crate::solver::{Odds, opening_move};

/// How long the solver shows a move before playing it, at the lowest speed.
const SOLVER_PACE_MS: u64 = 1200;
const SOLVER_SPEEDS: [u8; 3] = [1, 3, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Odds,
    Solver,
}

/// The third step is the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Where,
    Why,
}

#[derive(Debug)]
pub enum Coaching {
    Quiet,
    /// The aid would unrank the game, and waits for a second press.
    Confirming(Aid),
    /// A hint was asked for before there was anything to reason from.
    FirstClick,
    Hint(Awaited<Hint>, HintStep),
    OddsTooHard,
}

#[derive(Debug)]
pub struct Solving {
    pub next: Awaited<Hint>,
    pub speed: u8,
    shown_at: u64,
}

impl Solving {
    pub fn wakeup(&self) -> Option<u64> {
        self.next.ready().map(|_| self.shown_at + SOLVER_PACE_MS / u64::from(self.speed))
    }
}

/// The last odds stay up while the next are counted, so the overlay does not flicker.
#[derive(Debug, Default)]
pub struct OddsOverlay {
    pub latest: Option<Odds>,
    job: Option<Pending>,
}

impl Controller {
    pub(super) fn ask_for(&mut self, aid: Aid) {
        let confirmed = match (&self.mode, aid) {
            (Mode::Playing(_) | Mode::Solving(_), Aid::Odds) if self.odds.is_some() => {
                return self.odds = None;
            }
            (Mode::Solving(_), Aid::Solver) => return self.mode = Mode::PLAYING,
            (Mode::Playing(Coaching::Confirming(asked)), _) => *asked == aid,
            (Mode::Playing(_) | Mode::Solving(_), _) => false,
            _ => return,
        };
        let running = self.session.status() == Status::Playing;
        if aid == Aid::Hint && !running {
            return self.mode = Mode::Playing(Coaching::FirstClick);
        }
        if running && self.session.unranked.is_none() && !confirmed {
            return self.mode = Mode::Playing(Coaching::Confirming(aid));
        }
        self.session.unrank(match aid {
            Aid::Hint => Unranked::Hint,
            Aid::Odds => Unranked::Odds,
            Aid::Solver => Unranked::Solver,
        });
        self.save_current();
        if let Mode::Playing(coaching @ Coaching::Confirming(_)) = &mut self.mode {
            *coaching = Coaching::Quiet;
        }
        match aid {
            Aid::Hint => self.next_hint_step(),
            Aid::Odds => self.show_odds(),
            Aid::Solver => self.start_solver(),
        }
    }

    fn next_hint_step(&mut self) {
        match &mut self.mode {
            // A quick second press is kept for when the hint arrives.
            Mode::Playing(Coaching::Hint(_, step @ HintStep::Where)) => *step = HintStep::Why,
            Mode::Playing(Coaching::Hint(hint, HintStep::Why)) => {
                // Tapping H must never lose a game: a guess is the player's own click.
                if hint.ready().is_some_and(|hint| hint.kind != HintKind::Guess) {
                    self.follow_hint();
                }
            }
            _ => self.mode = Mode::Playing(Coaching::Hint(self.seek_hint(), HintStep::Where)),
        }
    }

    fn seek_hint(&mut self) -> Awaited<Hint> {
        let game = &self.session.game;
        let (clues, flags) = (game.clues(), game.flags().collect());
        let job = Job::Hint { clues, flags, near: self.session.last_cell() };
        Awaited::Working(Pending::start(job, &mut self.effects))
    }

    pub(super) fn hint_found(&mut self, hint: Option<Hint>) {
        // A mine is of no use to a player who sets no flags.
        let never_flags = self.session.game.flags().next().is_none();
        let hint = hint.map(|mut hint| hint.guess.take_if(|_| never_flags).map_or(hint, |it| *it));
        let guess = hint.as_ref().filter(|hint| hint.kind == HintKind::Guess).map(|hint| hint.cell);
        match &mut self.mode {
            Mode::Playing(Coaching::Hint(awaited, step)) => {
                *awaited = hint.into();
                if guess.is_some() {
                    *step = HintStep::Why;
                    self.cursor = self.cursor.and(guess);
                }
            }
            Mode::Solving(solving) if hint.is_some() => {
                solving.next = hint.into();
                solving.shown_at = self.now.ms;
            }
            Mode::Solving(_) => {
                self.mode = Mode::Playing(Coaching::Hint(Awaited::TooHard, HintStep::Why));
            }
            _ => {}
        }
    }

    pub(super) fn follow_hint(&mut self) {
        if let Mode::Playing(Coaching::Hint(Awaited::Ready(hint), _)) = &self.mode {
            let hint = hint.clone();
            self.cursor = self.cursor.and(Some(hint.cell));
            self.play_out(&hint);
        }
    }

    /// Flags the mines that `hint` proves, and opens its safe cells or its guess.
    fn play_out(&mut self, hint: &Hint) {
        let to_open = (hint.kind != HintKind::Mine).then_some(&hint.cell);
        // The solver also flags what it leans on, so that a watcher can follow its next step.
        let leaned_on = hint.known_mines.iter().filter(|_| matches!(self.mode, Mode::Solving(_)));
        for at in leaned_on.chain(&hint.mines).copied().collect::<Vec<_>>() {
            if self.session.game.cells()[at].can_open() {
                self.act(Action::Mark(at, Mark::Flag));
            }
        }
        for &at in hint.safe.iter().chain(to_open) {
            if self.session.status().is_over() {
                return;
            }
            if self.session.game.cells()[at] == Cell::Closed(Mark::Flag) {
                self.act(Action::Mark(at, Mark::Blank));
            }
            if self.session.game.cells()[at].can_open() {
                self.act(Action::Open(at));
            }
        }
    }

    pub(super) fn start_solver(&mut self) {
        self.mode = Mode::Solving(Solving {
            next: Awaited::TooHard,
            speed: SOLVER_SPEEDS[0],
            shown_at: self.now.ms,
        });
        if self.session.status() == Status::Ready {
            let start =
                self.session.known_start.unwrap_or(opening_move(self.session.game.level().size()));
            if !self.session.game.cells()[start].can_open() {
                self.act(Action::Mark(start, Mark::Blank));
            }
            self.act(Action::Open(start));
        }
        self.let_solver_think();
    }

    pub(super) fn solver_step(&mut self) {
        if let Mode::Solving(solving) = &self.mode
            && solving.wakeup().is_some_and(|due| self.now.ms >= due)
            && let Some(hint) = solving.next.ready().cloned()
        {
            self.play_out(&hint);
            self.let_solver_think();
        }
    }

    fn let_solver_think(&mut self) {
        let next = matches!(self.mode, Mode::Solving(_)).then(|| self.seek_hint());
        if let (Mode::Solving(solving), Some(next)) = (&mut self.mode, next) {
            solving.next = next;
        }
    }

    pub(super) fn cycle_solver_speed(&mut self) {
        if let Mode::Solving(solving) = &mut self.mode {
            let faster = SOLVER_SPEEDS.into_iter().find(|&speed| speed > solving.speed);
            solving.speed = faster.unwrap_or(SOLVER_SPEEDS[0]);
        }
    }

    pub(super) fn show_odds(&mut self) {
        self.odds = Some(OddsOverlay::default());
        self.refresh_odds();
    }

    /// Before the first click there are no odds, since that click is safe wherever it falls.
    pub(super) fn refresh_odds(&mut self) {
        let game = self.game_on_screen();
        let clues = (self.odds.is_some() && game.status() == Status::Playing).then(|| game.clues());
        if let Some(overlay) = &mut self.odds {
            overlay.job = clues.map(|clues| Pending::start(Job::Odds(clues), &mut self.effects));
            if overlay.job.is_none() {
                overlay.latest = None;
            }
        }
    }

    pub(super) fn odds_found(&mut self, odds: Option<Odds>) {
        if let (None, Mode::Playing(coaching)) = (&odds, &mut self.mode) {
            *coaching = Coaching::OddsTooHard;
        }
        if let Some(overlay) = &mut self.odds {
            *overlay = OddsOverlay { latest: odds, job: None };
        }
    }
}
