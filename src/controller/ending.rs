//! What follows a win or a loss: the result, the verdict, the name, and another try.

use std::sync::Arc;

use super::effect::Pending;
use super::session::Session;
use super::{Animation, Awaited, Controller, Job, Mode, Screen, Storage};
use crate::coach::{Hint, Verdict};
use crate::game::{Action, Cell, Status};
use crate::history::Summary;
use crate::record::Record;

/// Leaves the fireworks their moment before the hero list covers them.
const ASK_NAME_AFTER_MS: u64 = 2700;
const ASK_NAME_WITHOUT_ANIMATION_MS: u64 = 600;

#[derive(Debug)]
pub struct Ending {
    pub record: Arc<Record>,
    pub summary: Summary,
    /// The place on the hero list, from 1.
    pub rank: Option<usize>,
    pub verdict: Awaited<Verdict>,
    pub shows_why: bool,
    pub(super) ask_name_at: Option<u64>,
}

impl Ending {
    /// The deduction that the player missed.
    pub fn proof(&self) -> Option<&Hint> {
        match self.verdict.ready()? {
            Verdict::KnownMine { proof, .. } | Verdict::NeedlessGuess { proof, .. } => {
                proof.as_ref()
            }
            _ => None,
        }
    }
}

impl Mode {
    /// The finished game on the table, even under a replay.
    pub(super) fn ending(&mut self) -> Option<&mut Ending> {
        match self {
            Self::Over(ending) => Some(ending),
            Self::Watching { behind, .. } => behind.ending(),
            _ => None,
        }
    }
}

impl Controller {
    pub(super) fn finish(&mut self, last: Action) {
        self.session.clock.set_running(false, self.now.ms);
        self.odds = None;
        let Some(record) = self.signed_record() else { return };
        self.session.unranked = record.unranked;
        let (record, summary) = self.archive(record);
        // Another window may have set a better time during this game.
        self.store(Storage::Refresh);
        self.drop_passing_notices();
        let rank = self.history.rank(&summary.id);
        if rank.is_some() {
            self.latest_hero = Some(summary.id.clone());
        }
        let verdict = if self.session.status() == Status::Won {
            self.animate(Animation::Celebrate);
            Awaited::Ready(Verdict::Won)
        } else {
            let exploded = self.session.game.cells().iter().find(|cell| *cell.1 == Cell::Exploded);
            let fatal = exploded.map(|(at, _)| at).or(last.cell());
            self.animate(Animation::Explode { from: fatal.unwrap_or(self.starting_cell()) });
            Awaited::Working(Pending::start(Job::Verdict(record.clone()), &mut self.effects))
        };
        let wait = if self.settings.animations {
            ASK_NAME_AFTER_MS
        } else {
            ASK_NAME_WITHOUT_ANIMATION_MS
        };
        let ask_name_at = (rank == Some(1)).then_some(self.now.ms + wait);
        let ending = Ending { record, summary, rank, verdict, shows_why: false, ask_name_at };
        self.mode = Mode::Over(Box::new(ending));
    }

    pub(super) fn verdict_found(&mut self, verdict: Option<Verdict>) {
        let Some(ending) = self.mode.ending() else { return };
        ending.summary.verdict = verdict.as_ref().map(Verdict::kind);
        ending.verdict = verdict.into();
        // The store judges the loss too, but only where it can write.
        self.history.insert(ending.summary.clone());
    }

    /// A rank is told at once, perhaps before the history has loaded or another window is heard.
    pub(super) fn correct_rank(&mut self) {
        if let Some(ending) = self.mode.ending() {
            ending.rank = self.history.rank(&ending.summary.id);
            ending.ask_name_at = ending.ask_name_at.filter(|_| ending.rank == Some(1));
        }
    }

    pub(super) fn ask_name_when_due(&mut self) {
        if let Mode::Over(ending) = &self.mode
            && ending.ask_name_at.is_some_and(|due| self.now.ms >= due)
        {
            self.show(Screen::Heroes);
        }
    }

    pub(super) fn show_why(&mut self) {
        if let Mode::Over(ending) = &mut self.mode {
            ending.shows_why = !ending.shows_why && ending.proof().is_some();
            self.animate(Animation::Stop);
        }
    }

    /// The loss stays in the history, and play goes on as a game of its own.
    pub(super) fn take_back(&mut self) {
        if let (Mode::Over(ending), Status::Lost) = (&self.mode, self.session.status()) {
            let record = &ending.record;
            self.replace_session(Session::branched(record, record.moves.len(), self.now));
        }
    }
}
