//! The player's own game. No other activity saves one, or sends one to the history.

mod aids;
mod coaching;
mod moves;
mod phase;

mod dealing;
mod delay;
mod ending;
mod live_game;
mod rulings;
mod view;

use std::sync::Arc;

use jiff::civil::Date;

use crate::app::controller::protocol::{
    AnalysisPosition, Awaited, Input, Now, Reply, Screen, Ticket, TrainingChoice,
};
use crate::app::controller::shared::{
    Activity, ActivityView, Conditions, Copyable, Counters, Cx, NextGame, NoBoardError,
    OddsOverlay, Profile, Request, Seeds, Setup, TrainingEntry,
};
use crate::app::history::Category;
use crate::app::store::StoreRequest;
use crate::deduce::Theme;
use crate::game::{Action, Layout, Status};
use crate::record::{Record, Unranked};
use coaching::Coaching;
use dealing::Dealing;
use live_game::LiveGame;
use phase::{Phase, PhaseMachine};
use rulings::PendingRuling;

#[derive(Debug)]
pub(crate) struct Play {
    live: LiveGame,
    phase: PhaseMachine,
    odds: OddsOverlay,
    /// `None` under the classic rules, and from a move until it has been looked into.
    guess_due: Option<Awaited<bool>>,
    /// Whether the player could see the board after the last command.
    was_seen: bool,
    /// What each hint was about.
    hinted: Vec<Theme>,
}

impl Play {
    pub fn new(setup: Setup, profile: &Profile, seeds: &Seeds, now: Now) -> Self {
        let mut live = match setup {
            Setup::Fresh => LiveGame::fresh(profile.settings()),
            Setup::Laid(record, start) => LiveGame::laid(*record, start),
        };
        if live.game().layout().is_none() && seeds.is_chosen() {
            live.mark_unranked(Unranked::KnownBoard);
        }
        if live.status() != Status::Ready {
            live.note_start(now, profile.history());
        }
        Self::of(live)
    }

    pub fn resumed(record: Record) -> Self {
        let mut play = Self::of(LiveGame::laid(record, None));
        play.phase.pause();
        play
    }

    fn of(mut live: LiveGame) -> Self {
        live.point_at_the_start();
        Self {
            live,
            phase: PhaseMachine::new(),
            odds: OddsOverlay::default(),
            guess_due: None,
            was_seen: false,
            hinted: Vec::new(),
        }
    }

    pub fn with_pointer_from(mut self, earlier: &Self) -> Self {
        self.live.table.take_pointer_from(&earlier.live.table);
        self.live.point_at_the_start();
        Self { was_seen: earlier.was_seen, ..self }
    }

    pub fn conditions(&self) -> &Conditions {
        &self.live.conditions
    }

    pub fn category(&self) -> Category {
        self.live.conditions.category(self.live.game().level())
    }

    /// The date of the daily board whose first try is on the table and not over.
    pub fn open_daily(&self) -> Option<Date> {
        Some(self.conditions().mode.daily_try().filter(|_| !self.live.status().is_over())?.date)
    }

    /// The game is an only try, and can still be the player's own win.
    pub fn has_try_to_forfeit(&self) -> bool {
        self.live.policy().is_only_try()
            && !self.live.status().is_over()
            && self.live.unranked() != Some(Unranked::Solver)
    }

    /// Analysing `position` would be help in this game, which has had none.
    pub fn is_unranked_by(&self, position: &AnalysisPosition) -> bool {
        self.is_running()
            && self.live.unranked().is_none()
            && position.could_be_of(self.live.game())
    }

    pub fn unrank(&mut self, reason: Unranked, cx: &mut Cx) {
        self.live.unrank(reason, cx);
    }

    pub fn is_running(&self) -> bool {
        self.live.status() == Status::Playing
    }

    pub fn is_running_ranked(&self, profile: &Profile) -> bool {
        self.is_running() && self.standing(profile).unranked.is_none()
    }

    /// The game as the history takes it if it is left now. `None` if there is nothing to leave.
    pub fn abandoned(&self, now: Now, profile: &Profile) -> Option<Record> {
        Some(Record { ended_at: Some(now.wall), ..self.live.unfinished(now, profile)? })
    }

    pub fn save(&mut self, cx: &mut Cx) {
        self.live.save(cx);
    }

    /// The last save before quitting.
    pub fn leave(&mut self, cx: &mut Cx) {
        if let Some(record) = self.abandoned(cx.now, cx.profile) {
            cx.out.store(StoreRequest::Leave(record.into()));
        }
        self.live.run_clock(false, cx.now);
        self.phase.pause();
        self.odds = OddsOverlay::default();
    }

    /// The saved game is a replay too, and would show its board and odds off the clock.
    pub fn shown_elsewhere(&mut self, record: &Record, cx: &mut Cx) {
        if self.is_at_stake_in(record) {
            self.live.unrank(Unranked::KnownBoard, cx);
        }
    }

    /// A file shows where the mines are, so a game that goes on after it is unranked.
    pub fn saving_began(&mut self, ticket: Ticket, record: &Record, cx: &mut Cx) {
        if self.is_at_stake_in(record) {
            self.live.expose(ticket, cx);
        }
    }

    pub fn saving_ended(&mut self, ticket: &Ticket, written: bool, cx: &mut Cx) {
        self.live.end_exposure(ticket, written, cx);
    }

    /// An only try whose board was shared before its first click would be no first try.
    fn layout_to_share(&self) -> Option<&Layout> {
        let is_sealed = self.live.policy().is_only_try() && self.live.status() == Status::Ready;
        self.live.game().layout().filter(|_| !is_sealed)
    }

    fn is_at_stake_in(&self, record: &Record) -> bool {
        // The rules may have moved the mines since the copy was made.
        let is_this_game = self.is_running() && record.started_at == self.live.started_at();
        (is_this_game || self.live.game().layout() == Some(&record.layout))
            && !self.live.status().is_over()
    }

    fn proceed(&mut self, cx: &mut Cx) {
        match self.phase.get() {
            Phase::Paused => self.phase.play_on(),
            Phase::Over(ending) if ending.tells_verdict || ending.loss_review.has_proof_open() => {
                self.take_first_of([Input::NextPage, Input::Practise], cx)
            }
            Phase::Over(ending) if !ending.loss_review.is_open() => {
                if ending.has_rested(cx.now) {
                    // Whoever types their name during the fireworks must not lose the prompt to Enter.
                    cx.out.request(match ending.name_due(cx.profile) {
                        Some(_) => Request::Show(Screen::Heroes),
                        None => Request::Start(NextGame::FRESH),
                    });
                }
            }
            _ => self.take_first_of([Input::NextPage, Input::FollowProvenHint], cx),
        }
    }

    fn take_first_of(&mut self, steps: [Input; 2], cx: &mut Cx) {
        if let Some(step) = steps.into_iter().find(|step| self.allows(step, cx.profile)) {
            self.handle(step, cx);
        }
    }

    fn dismiss(&mut self) {
        if let Some(ending) = self.phase.ending_mut() {
            return ending.dismiss();
        }
        match self.phase.get() {
            Phase::Playing(Coaching::Quiet) if self.odds.is_too_hard() => {
                self.odds = OddsOverlay::default()
            }
            Phase::Paused => {}
            _ => self.phase.play_on(),
        }
    }
}

impl Activity for Play {
    fn allows(&self, input: &Input, profile: &Profile) -> bool {
        let verdict = profile.last_game().and_then(|last| last.judgement.ready());
        match (input, self.phase.get()) {
            (input, _) if input.is_at_the_board() => true,
            (Input::Proceed, Phase::Paused | Phase::Over(_)) => true,
            (Input::Proceed, Phase::Playing(Coaching::Hint(_))) => {
                !self.live.table.has_keyed_cell(profile.settings())
            }
            (Input::SameBoard, _) => self.layout_to_share().is_some(),
            (Input::TogglePause, _) => self.is_running(),
            (Input::Lesson, _) if self.lesson_needed().is_some() => true,
            (Input::TakeBack, _) => self.live.status() == Status::Lost,
            (Input::DealAgain, Phase::Dealing(it)) => it.failure() == Some(NoBoardError::NotFound),
            (Input::DealOrdinary, Phase::Dealing(it)) => it.failure().is_some(),
            (Input::CycleSpeed, Phase::Solving(_)) => true,
            (Input::ToggleOdds | Input::ToggleSolver, Phase::Playing(_) | Phase::Solving(_)) => {
                true
            }
            (_, Phase::Playing(Coaching::Hint(pager))) => pager.allows(input),
            (Input::Hint, Phase::Playing(_) | Phase::Solving(_)) => true,
            (Input::ShowWhy, Phase::Over(ending))
                if verdict.is_some_and(|it| ending.owes_verdict(it)) =>
            {
                true
            }
            (_, Phase::Over(ending)) => ending.loss_review.allows(input, verdict),
            _ => false,
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (&input, self.phase.get()) {
            (input, _) if input.is_at_the_board() => self.at_the_board(input, cx),
            (Input::Proceed, _) => self.proceed(cx),
            (Input::Dismiss, _) => self.dismiss(),
            (Input::Lesson, _) if let Some(theme) = self.lesson_needed() => {
                cx.out.request(Request::Train(TrainingEntry::Chosen(TrainingChoice::Lesson(theme))))
            }
            (Input::TogglePause, Phase::Paused) => self.phase.play_on(),
            (Input::TogglePause, _) => self.phase.pause(),
            (Input::DealAgain, _) => self.deal_again(cx),
            (Input::DealOrdinary, _) => {
                self.live.conditions.no_guess = None;
                self.deal_again(cx);
            }
            // After a take-back the loss stays in the history, and play goes on as a game of its own.
            (Input::SameBoard | Input::TakeBack, _) => {
                let Some(record) = self.record(cx.now, cx.profile) else { return };
                cx.out.request(Request::Start(NextGame::Setup(match input {
                    Input::TakeBack => Setup::branch(&record, record.moves.len()),
                    _ => Setup::again(&record, self.live.start_cell()),
                })));
            }
            (_, Phase::Over(_)) => {
                if let Some(last) = cx.profile.last_game()
                    && let Some(judgement) = last.judgement.ready()
                    && let Some(ending) = self.phase.ending_mut()
                {
                    if input == Input::ShowWhy && ending.owes_verdict(judgement) {
                        ending.tells_verdict = true;
                    } else {
                        ending.loss_review.handle(&input, &last.record, judgement, cx);
                    }
                }
            }
            _ => self.aid(&input, cx),
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        match reply {
            Reply::Progress(share) if let Some(dealing) = self.phase.dealing_mut() => {
                dealing.advance(share)
            }
            Reply::Dealt(Err(error)) if let Some(dealing) = self.phase.dealing_mut() => {
                dealing.fail(&error)
            }
            Reply::Dealt(Ok(layout)) => self.dealt(layout, cx),
            Reply::Ruling(ruling) => self.ruled(ruling, cx),
            Reply::GuessDue(is_due) => self.guess_due = Some(is_due.into()),
            Reply::Odds(odds) if let Some(review) = self.phase.loss_review_mut() => {
                review.odds_found(odds)
            }
            Reply::Odds(odds) => self.odds_found(odds, cx),
            Reply::Hint(hint) => self.hint_found(hint.map(|it| *it), cx),
            _ => {}
        }
    }

    fn wakeup(&self, now: Now, profile: &Profile) -> Option<u64> {
        let tick_ms = if profile.settings().counters || self.live.policy().shows_tenths() {
            100
        } else {
            1000
        };
        let next_tick = now.ms + u64::from(tick_ms - self.live.time_ms(now) % tick_ms);
        let for_the_phase = match self.phase.get() {
            Phase::Dealing(dealing) if dealing.failure().is_some() => None,
            Phase::Dealing(Dealing { delay, .. }) | Phase::Ruling(PendingRuling { delay, .. }) => {
                delay.wakeup(now)
            }
            Phase::Solving(solving) => solving.wakeup(),
            Phase::Over(ending) => ending.name_due(profile),
            Phase::Playing(_) | Phase::Paused => None,
        };
        self.live.clock_runs().then_some(next_tick).into_iter().chain(for_the_phase).min()
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.live.save_when_due(cx);
        match self.phase.get() {
            _ if !cx.attended => {}
            Phase::Solving(_) => self.solver_step(cx),
            Phase::Over(it) if it.name_due(cx.profile).is_some_and(|due| cx.now.ms >= due) => {
                cx.out.request(Request::Show(Screen::Heroes));
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, cx: &mut Cx) {
        if self.live.is_out_of_time(cx.now) {
            self.commit(Action::TimeOut, cx);
        }
    }

    /// The one place that starts the clock, and it stops it too, so no path can leave it running.
    fn settle(&mut self, cx: &mut Cx) {
        let is_seen = cx.attended && !matches!(*self.phase.get(), Phase::Paused);
        if std::mem::replace(&mut self.was_seen, is_seen) != is_seen {
            self.live.table.let_go();
            if cx.by_click && is_seen && self.is_running() {
                self.live.table.ignore_double_click(cx.now.ms);
            }
        }
        self.live.table.note_lost_releases(self.live.time_ms(cx.now));
        let runs = is_seen && self.is_running();
        if self.live.clock_runs() != runs {
            self.live.run_clock(runs, cx.now);
            self.live.save(cx);
        }
        if !self.live.status().is_over() {
            self.live.check_first_try(cx);
        }
        self.look_ahead(cx);
    }

    /// The game is found paused afterwards.
    fn wait(&mut self) {
        match self.live.status() {
            Status::Playing => self.phase.pause(),
            Status::Ready => self.phase.play_on(),
            Status::Won | Status::Lost => {}
        }
    }

    fn view<'a>(&'a self, now: Now, profile: &'a Profile) -> ActivityView<'a> {
        self.compose(now, profile)
    }

    fn counters(&self, now: Now) -> Option<Counters> {
        Some(self.live.counters(now))
    }

    fn copyable<'a>(&'a self, profile: &'a Profile) -> Option<Copyable<'a>> {
        let game = self.live.game();
        match self.phase.get() {
            Phase::Over(ending) => Some(ending.loss_review.copyable(&profile.last_game()?.record)),
            // A paused game is hidden, and so is its position.
            _ if self.is_running() => self.live.clock_runs().then_some(Copyable::Position(game)),
            _ => Some(Copyable::Board(self.layout_to_share()?, self.live.start_cell())),
        }
    }

    fn record(&self, now: Now, profile: &Profile) -> Option<Arc<Record>> {
        match self.phase.get() {
            Phase::Over(_) => profile.last_game().map(|last| last.record.clone()),
            _ => self.layout_to_share().and(self.live.record(now, profile)).map(Arc::new),
        }
    }
}
