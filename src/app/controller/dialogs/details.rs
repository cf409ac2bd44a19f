//! The details of a game: its time, its clicks and its figures, beside the player's best game.

use std::sync::Arc;

use super::after::After;
use super::clicks_page::ClicksPage;
use super::result_copy::ResultCopy;
use crate::app::controller::protocol::{
    DialogCommand, Effect, FileRequest, Holder, Job, Pending, Reply, Ticket,
};
use crate::app::controller::shared::{GameSource, Outbox, Profile, Request};
use crate::app::history::{GameId, Summary};
use crate::app::report::{Moment, ProgressPoint, Report};
use crate::formats::share;
use crate::record::{Record, Rival};

#[derive(Debug, PartialEq)]
pub struct DetailsDialog {
    pub summary: Summary,
    /// `None` while it is being loaded.
    pub record: Option<Arc<Record>>,
    pub report: Option<Box<Report>>,
    pub best: Option<ComparedGame>,
    pub clicks: ClicksPage,
    pub copy: ResultCopy,
    /// The one request under way for this game, and the one for the best game.
    pending: [Option<Pending>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComparedGameKind {
    Best(GameId),
    /// The game on screen is the best, so this is the one after it.
    RunnerUp(GameId),
    Rival,
}

/// The player's fastest other game on the level, or the rival in a race.
#[derive(Debug, PartialEq)]
pub struct ComparedGame {
    pub kind: ComparedGameKind,
    pub time_ms: u32,
    pub bbbv: u32,
    /// Empty until it is worked out.
    pub progress: Vec<ProgressPoint>,
}

impl ComparedGame {
    fn of_rival(rival: &Rival, bbbv: u32) -> Self {
        let times = [0].into_iter().chain(rival.solved_ms.iter().copied());
        let points = times
            .zip(0..=bbbv)
            .map(|(time_ms, bbbv_solved)| ProgressPoint { time_ms, bbbv_solved });
        let time_ms = rival.solved_ms.last().copied().unwrap_or(0);
        Self { kind: ComparedGameKind::Rival, time_ms, bbbv, progress: points.collect() }
    }

    fn id(&self) -> Option<&GameId> {
        match &self.kind {
            ComparedGameKind::Best(id) | ComparedGameKind::RunnerUp(id) => Some(id),
            ComparedGameKind::Rival => None,
        }
    }
}

impl DetailsDialog {
    pub(super) fn new(game_source: GameSource, profile: &Profile, out: &mut Outbox) -> Self {
        let (summary, record) = match game_source {
            GameSource::Held(record) => (Summary::new(GameId::of(&record), &record), Some(record)),
            GameSource::Stored(summary) => (summary, None),
        };
        let heroes = profile.history().fastest(summary.category());
        let other = heroes.iter().position(|hero| hero.id != summary.id);
        let best = other.filter(|_| !summary.by_solver).map(|place| ComparedGame {
            kind: (if place > 0 { ComparedGameKind::RunnerUp } else { ComparedGameKind::Best })(
                heroes[place].id.clone(),
            ),
            time_ms: heroes[place].time_ms,
            bbbv: heroes[place].bbbv,
            progress: Vec::new(),
        });
        let mut dialog = Self {
            summary,
            record: None,
            report: None,
            best,
            clicks: ClicksPage::default(),
            copy: ResultCopy::NotAsked,
            pending: [None, None],
        };
        match record {
            Some(record) => dialog.study(record, out),
            None => dialog.pending[0] = Some(load(&dialog.summary.id, out)),
        }
        dialog
    }

    /// In the order of the game. The solver's pace and choices are nobody's mistakes.
    pub fn moments(&self) -> Vec<Moment> {
        let report = self.report.as_ref().filter(|_| !self.summary.by_solver);
        let mut moments = report.map(|report| report.moments.clone()).unwrap_or_default();
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    /// The moves of the moments that can be practised.
    pub fn exercises(&self) -> Vec<usize> {
        self.moments().iter().filter_map(exercise).collect()
    }

    fn study(&mut self, record: Arc<Record>, out: &mut Outbox) {
        let report = out.compute(Holder::Dialog, Job::Report(record.clone()));
        if let Some(rival) = record.mode.rival() {
            self.best = Some(ComparedGame::of_rival(rival, self.summary.bbbv));
        }
        self.pending =
            [Some(report), self.best.as_ref().and_then(ComparedGame::id).map(|id| load(id, out))];
        self.record = Some(record);
    }

    /// `Accept` practises all the moments, and closes a report that has none to practise.
    pub(super) fn handle(&mut self, command: DialogCommand, out: &mut Outbox) -> After {
        match (&command, &self.record) {
            (DialogCommand::SearchClicks, Some(record)) => self.clicks.ask(record, out),
            (DialogCommand::CopyResult(words), Some(record)) => {
                // A daily board goes by its date, since its code would spoil a friend's first try.
                let line = match self.summary.daily {
                    Some(_) => words.clone(),
                    None => {
                        format!("{words} {}", share::code(&record.layout, record.first_opening()))
                    }
                };
                self.copy = ResultCopy::of(line, out);
            }
            (&DialogCommand::SelectPlace(index), _) => self.clicks.select(index),
            _ => {}
        }
        let moment = |number| self.moments().into_iter().nth(number);
        let practise = |moves| Some(Request::Practise { record: self.record.clone()?, moves });
        let request = match command {
            DialogCommand::Cancel => return After::Close,
            DialogCommand::Accept if self.exercises().is_empty() => return After::Close,
            DialogCommand::Accept => practise(self.exercises()),
            DialogCommand::Practise(number) => {
                moment(number).as_ref().and_then(exercise).and_then(|index| practise(vec![index]))
            }
            DialogCommand::Look(number) => self
                .record
                .clone()
                .zip(moment(number))
                .map(|(record, at)| Request::Look(record, at)),
            DialogCommand::WatchGame => self.record.clone().map(Request::Watch),
            DialogCommand::WatchBestWay => {
                let best_way = self.record.as_ref().and_then(|played| self.clicks.best_way(played));
                best_way.map(|record| Request::BestWay(Arc::new(record)))
            }
            _ => None,
        };
        if let Some(request) = request {
            self.clicks.stop_search();
            out.request(request);
        }
        After::Stay
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        self.pending.iter().flatten().any(|pending| pending.is(ticket))
            || self.clicks.waits_for(ticket)
            || self.copy.waits_for(ticket)
    }

    pub(super) fn answer(&mut self, reply: Reply, out: &mut Outbox) -> After {
        match (reply, &self.record) {
            (Reply::Replay(record), None) => self.study(record, out),
            // The store says why, in the strip.
            (Reply::Missing, None) => return After::Close,
            (Reply::Replay(best), Some(_)) => {
                self.pending[1] = Some(out.compute(Holder::Dialog, Job::Curve(best)));
            }
            (Reply::Missing, Some(_)) => self.best = None,
            (reply @ Reply::Copied { .. }, _) => self.copy = ResultCopy::after(&reply),
            (Reply::Report(report), _) => self.report = Some(report),
            (Reply::Clicks(review), _) => self.clicks.review = Some(review),
            (Reply::Curve(progress), _) => {
                if let Some(best) = &mut self.best {
                    best.progress = progress;
                }
            }
            _ => {}
        }
        After::Stay
    }
}

/// Without a safe cell there is nothing to find, and a slip or a search needs no practice.
fn exercise(moment: &Moment) -> Option<usize> {
    moment.safe_cell.and(moment.lesson).map(|_| moment.index)
}

fn load(id: &GameId, out: &mut Outbox) -> Pending {
    out.expect_reply(Holder::Dialog, |ticket| Effect::File(ticket, FileRequest::Load(id.clone())))
}
