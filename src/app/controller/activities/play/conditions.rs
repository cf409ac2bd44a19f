//! The conditions under which a game is played.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use crate::app::controller::protocol::Now;
use crate::app::controller::shared::{Log, Setup, rival_of};
use crate::app::history::{GameId, History};
use crate::app::store::Settings;
use crate::board::Pos;
use crate::game::{Game, Status};
use crate::generate::daily::Daily;
use crate::generate::graded::Grade;
use crate::record::{DailyTry, Deal, Record, Rival, Rules, Unranked};

#[derive(Debug, Default)]
pub(super) struct Conditions {
    pub no_guess: bool,
    pub grade: Grade,
    pub rules: Rules,
    pub time_limit_s: Option<u16>,
    pub unranked: Option<Unranked>,
    /// Where a board whose mines are laid is to be opened first.
    pub known_start: Option<Pos>,
    /// Whoever gave the board chose its start, and may have vouched for it only from there.
    pub is_start_given: bool,
    pub started_at: Option<Timestamp>,
    /// Of a daily board, at whichever try.
    pub day: Option<Date>,
    pub daily: Option<DailyTry>,
    pub rival: Option<Arc<Rival>>,
}

impl Setup {
    /// The log so far, the conditions, and the time on the clock.
    pub(super) fn unfold(self, settings: &Settings, now: Now) -> (Log, Conditions, u32) {
        let closed = |layout| Log::of(Record::new(layout));
        match self {
            Self::Fresh => {
                let Settings { no_guess, grade, rules, time_limit_s, .. } = *settings;
                let conditions =
                    Conditions { no_guess, grade, rules, time_limit_s, ..Conditions::default() };
                (Log::unlaid(settings.level), conditions, 0)
            }
            Self::Board { layout, start } => {
                let unranked = Some(Unranked::KnownBoard);
                let conditions = Conditions {
                    unranked,
                    known_start: start,
                    is_start_given: true,
                    ..Conditions::default()
                };
                (closed(layout), conditions, 0)
            }
            Self::Daily(Daily { date, grade, start, layout, .. }) => {
                let (known_start, daily) = (Some(start), Some(DailyTry { date, late: false }));
                let conditions = Conditions {
                    no_guess: true,
                    grade,
                    known_start,
                    day: Some(date),
                    daily,
                    ..Conditions::default()
                };
                (closed(layout), conditions, 0)
            }
            Self::Again { record, start } => {
                let conditions = Conditions::after(&record);
                let conditions =
                    Conditions { known_start: conditions.known_start.or(start), ..conditions };
                (closed(record.layout.clone()), conditions, 0)
            }
            Self::Race(record) => {
                let conditions = Conditions {
                    rules: Rules::Classic,
                    time_limit_s: None,
                    rival: Some(Arc::new(rival_of(&record))),
                    ..Conditions::after(&record)
                };
                (closed(record.layout.clone()), conditions, 0)
            }
            Self::Branch { record, moves } => {
                let conditions = Conditions {
                    time_limit_s: None,
                    unranked: Some(Unranked::TakeBack),
                    started_at: Some(now.wall),
                    ..Conditions::after(&record)
                };
                let branch = branch(&record, moves);
                let time_ms = branch.time_ms;
                (Log::of(branch), conditions, time_ms)
            }
        }
    }
}

impl Conditions {
    pub fn of(record: &Record) -> Self {
        let Record { no_guess, grade, rules, time_limit_s, unranked, started_at, daily, .. } =
            *record;
        let (day, rival) = (daily.map(|it| it.date), record.rival.clone());
        Self {
            no_guess,
            grade,
            rules,
            time_limit_s,
            unranked,
            started_at,
            day,
            daily,
            rival,
            ..Self::default()
        }
    }

    /// For another game on the board of `record`.
    fn after(record: &Record) -> Self {
        // The mines that punished a guess were laid without a thought for the rest of the game.
        let was_laid_again =
            record.rules == Rules::Strict && record.game().status() == Status::Lost;
        Self {
            no_guess: record.no_guess && !was_laid_again,
            unranked: Some(Unranked::KnownBoard),
            known_start: record.first_opening(),
            daily: None,
            ..Self::of(record)
        }
    }

    pub fn deal(&self) -> Deal {
        Deal::new(self.no_guess, self.grade)
            .daily_if(self.daily.is_some())
            .race_if(self.rival.is_some())
    }

    /// Only a classic game that is played again may begin anywhere, since that click can lose.
    pub fn required_start(&self) -> Option<Pos> {
        let is_compared = self.day.is_some() || self.rival.is_some();
        self.known_start
            .filter(|_| self.is_start_given || is_compared || self.rules != Rules::Classic)
    }

    /// Whether the history has an earlier try at this daily board. It may load late, or hear of
    /// another window's game.
    pub fn is_second_try(&self, history: &History) -> bool {
        let first = self.daily.and_then(|daily| history.first_try(daily.date));
        first
            .is_some_and(|first| self.started_at.is_none_or(|it| first.id < GameId::started_at(it)))
    }

    pub fn time_limit_ms(&self) -> Option<u32> {
        self.time_limit_s.map(|seconds| u32::from(seconds) * 1000)
    }

    /// The first reason stays, since it is the one that the player was told. Only the solver's
    /// play overrides it, because that game is not the player's at all.
    pub fn unrank(&mut self, reason: Unranked) {
        if self.unranked.is_none() || reason == Unranked::Solver {
            self.unranked = Some(reason);
        }
    }

    /// A game is filed under its start, which a wall clock that stands or was set back can repeat.
    pub fn avoid_ids_in(&mut self, history: &History) {
        while let Some(start) = self.started_at
            && history.get(&GameId::started_at(start)).is_some()
        {
            self.started_at = start.checked_add(SignedDuration::from_micros(1)).ok();
        }
    }
}

fn branch(record: &Record, moves: usize) -> Record {
    let mut game = Game::new(record.layout.clone());
    let kept = record.moves.iter().take(moves).take_while(|played| {
        game.apply(played.action);
        !game.status().is_over()
    });
    let mut branch = Record { moves: kept.copied().collect(), ..record.clone() };
    branch.time_ms = branch.moves.last().map_or(0, |last| last.time_ms);
    branch.rescued.retain(|&index| index < branch.moves.len());
    branch.pointer.retain(|event| event.time_ms < branch.time_ms);
    branch
}
