//! The player's own game. No other activity saves one, or sends one to the history.

mod aids;
mod coaching;
mod conditions;
mod confirmation;
mod dealing;
mod delay;
mod ending;
mod live_game;
mod rulings;
mod view;

use std::sync::Arc;

use jiff::civil::Date;

use crate::app::controller::protocol::{Awaited, Cue, Input, Now, Reply, Screen, Ticket};
use crate::app::controller::shared::{
    Activity, ActivityView, Copyable, Counters, Cx, Log, NoBoardError, OddsOverlay, Profile,
    Request, Seeds, Setup, Tip,
};
use crate::app::history::Category;
use crate::app::store::StoreRequest;
use crate::game::gesture::Gesture;
use crate::game::{Action, Cell, Layout, Status};
use crate::record::{Record, Unranked};
use coaching::{Coaching, Solving};
use conditions::Conditions;
use confirmation::Confirmation;
use dealing::Dealing;
use ending::Ending;
use live_game::LiveGame;
use rulings::PendingRuling;

#[derive(Debug)]
enum Phase {
    /// Before the first click too.
    Playing(Coaching),
    Paused(Option<Confirmation>),
    Dealing(Dealing),
    Ruling(PendingRuling),
    Solving(Solving),
    Over(Box<Ending>),
}

impl Phase {
    const PLAYING: Self = Self::Playing(Coaching::Quiet);
    const PAUSED: Self = Self::Paused(None);
}

#[derive(Debug)]
pub(crate) struct Play {
    live: LiveGame,
    phase: Phase,
    odds: OddsOverlay,
    /// `None` under the classic rules, and from a move until it has been looked into.
    guess_due: Option<Awaited<bool>>,
    /// Whether the player could see the board after the last command.
    was_seen: bool,
}

impl Play {
    pub fn new(setup: Setup, profile: &Profile, seeds: &Seeds, now: Now) -> Self {
        let is_foreknown = matches!(setup, Setup::Fresh) && seeds.is_chosen();
        let (log, mut conditions, time_ms) = setup.unfold(profile.settings(), now);
        if is_foreknown {
            conditions.unrank(Unranked::KnownBoard);
        }
        conditions.avoid_ids_in(profile.history());
        Self::of(LiveGame::new(log, conditions, time_ms), Phase::PLAYING)
    }

    pub fn resumed(record: Record) -> Self {
        let (conditions, time_ms) = (Conditions::of(&record), record.time_ms);
        Self::of(LiveGame::new(Log::of(record), conditions, time_ms), Phase::PAUSED)
    }

    fn of(live: LiveGame, phase: Phase) -> Self {
        Self { live, phase, odds: OddsOverlay::default(), guess_due: None, was_seen: false }
    }

    pub fn with_pointer_from(mut self, earlier: &Self) -> Self {
        self.live.table.take_pointer_from(&earlier.live.table);
        self.live.point_at_the_start();
        Self { was_seen: earlier.was_seen, ..self }
    }

    pub fn category(&self) -> Category {
        let conditions = &self.live.conditions;
        Category {
            level: self.live.game().level(),
            deal: conditions.deal(),
            rules: conditions.rules,
        }
    }

    /// The date of the daily board whose first try is on the table and not over.
    pub fn open_daily(&self) -> Option<Date> {
        Some(self.live.conditions.daily.filter(|_| !self.live.status().is_over())?.date)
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
            cx.out.store(StoreRequest::Leave(record));
        }
        self.live.run_clock(false, cx.now);
        (self.phase, self.odds) = (Phase::PAUSED, OddsOverlay::default());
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

    /// A daily board that left the table before its first click would still have its first try.
    fn layout_to_share(&self) -> Option<&Layout> {
        let is_sealed = self.live.conditions.daily.is_some() && self.live.status() == Status::Ready;
        self.live.game().layout().filter(|_| !is_sealed)
    }

    fn is_at_stake_in(&self, record: &Record) -> bool {
        // The rules may have moved the mines since the copy was made.
        let is_this_game =
            self.is_running() && record.started_at == self.live.conditions.started_at;
        (is_this_game || self.live.game().layout() == Some(&record.layout))
            && !self.live.status().is_over()
    }

    fn at_the_board(&mut self, input: &Input, cx: &mut Cx) {
        if *input == Input::FocusLost && cx.profile.settings().pause_unfocused && self.is_running()
        {
            self.phase = Phase::PAUSED;
        }
        match (&self.phase, input) {
            (Phase::Paused(_), Input::OpenAtCursor) => return self.phase = Phase::PLAYING,
            // While something is being told, the key turns its page.
            (Phase::Over(ending), Input::OpenAtCursor) if ending.loss_review.is_open() => {
                return self.turn_page(cx);
            }
            (Phase::Playing(Coaching::HintPager(_)), Input::OpenAtCursor)
                if !self.live.table.has_keyed_cell(cx.profile.settings()) =>
            {
                return self.turn_page(cx);
            }
            (Phase::Over(ending), Input::OpenAtCursor) if ending.has_rested(cx.now) => {
                // Whoever types their name during the fireworks must not lose the prompt to Enter.
                return cx.out.request(match ending.name_due(cx.profile) {
                    Some(_) => Request::Show(Screen::Heroes),
                    None => Request::Start(Setup::Fresh),
                });
            }
            _ => {}
        }
        let time_ms = matches!(self.phase, Phase::Playing(_)).then(|| self.live.time_ms(cx.now));
        if let Some(gesture) = self.live.table.read(input, time_ms, cx) {
            self.perform(gesture, cx);
        }
    }

    fn turn_page(&mut self, cx: &mut Cx) {
        if self.allows(&Input::Hint, cx.profile) {
            self.handle(Input::Hint, cx);
        }
    }

    fn perform(&mut self, gesture: Gesture, cx: &mut Cx) {
        match &mut self.phase {
            // The board is hidden and the clock stands, so a move would be blind and cost no time.
            Phase::Playing(_) if !cx.attended && self.live.status() == Status::Playing => {}
            Phase::Playing(_) => {
                let action = self.live.table.action(gesture, cx.profile.settings());
                if action.is_some_and(|action| self.act(action, cx)) {
                    let tip = action.and_then(Tip::followed_by);
                    tip.into_iter().for_each(|tip| LiveGame::learn(tip, cx));
                }
            }
            Phase::Dealing(Dealing { delay, .. }) | Phase::Ruling(PendingRuling { delay, .. }) => {
                delay.keep(gesture);
            }
            // The click that takes over from the solver or ends a pause was not aimed at a cell.
            Phase::Solving(_) | Phase::Paused(_) => {
                self.phase = Phase::PLAYING;
                self.live.table.ignore_double_click(cx.now.ms);
            }
            Phase::Over(_) => {}
        }
    }

    /// Plays `action`, laying the mines first if it is the first opening. Tells whether it did
    /// anything.
    fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        let game = self.live.game();
        if let (None, Action::Open(at)) = (game.layout(), action)
            && game.cells()[at].can_open()
        {
            self.deal(at, cx);
            return true;
        }
        if let (Status::Ready, Action::Open(at)) = (game.status(), action)
            && let Some(start) = self.live.conditions.required_start().filter(|&start| start != at)
        {
            self.live.table.draw_attention_to(start);
            self.phase = Phase::Playing(Coaching::FirstClick);
            return false;
        }
        self.submit(action, cx)
    }

    /// Plays `action` on the mines as they lie.
    fn commit(&mut self, action: Action, cx: &mut Cx) -> bool {
        if !self.live.play(action, cx) {
            return false;
        }
        if let Phase::Playing(coaching) = &mut self.phase {
            *coaching = Coaching::Quiet;
        }
        if self.live.status().is_over() {
            self.finish(cx);
        } else {
            self.live.save(cx);
            if !matches!(action, Action::Mark(..)) {
                self.odds.refresh(self.live.game(), cx);
                self.guess_due = None;
            }
        }
        true
    }

    fn finish(&mut self, cx: &mut Cx) {
        self.live.run_clock(false, cx.now);
        (self.phase, self.odds) = (Phase::Over(Box::new(Ending::new(cx.now))), Default::default());
        self.guess_due = None;
        let exploded = self.live.game().cells().iter().find(|cell| *cell.1 == Cell::Exploded);
        let from = exploded.map_or(self.live.table.centre_of_interest(), |(at, _)| at);
        cx.out.cue(if self.live.status() == Status::Won { Cue::Won } else { Cue::Lost { from } });
        if let Some(record) = self.live.record(cx.now, cx.profile) {
            self.live.conditions.unranked = record.unranked;
            cx.out.request(Request::Finished(Record { ended_at: Some(cx.now.wall), ..record }));
        }
    }

    fn dismiss(&mut self) {
        match &mut self.phase {
            Phase::Playing(Coaching::Quiet) if self.odds.is_too_hard() => {
                self.odds = OddsOverlay::default();
            }
            Phase::Playing(_) | Phase::Solving(_) | Phase::Dealing(_) | Phase::Ruling(_) => {
                self.phase = Phase::PLAYING
            }
            Phase::Over(ending) => ending.loss_review.dismiss(),
            Phase::Paused(confirmation) => *confirmation = None,
        }
    }
}

impl Activity for Play {
    fn allows(&self, input: &Input, profile: &Profile) -> bool {
        let verdict = profile.last_game().and_then(|last| last.judgement.ready());
        match (input, &self.phase) {
            (input, _) if input.is_at_the_board() => true,
            (Input::SameBoard, _) => self.layout_to_share().is_some(),
            (Input::TogglePause, _) => self.is_running(),
            (Input::TakeBack, _) => self.live.status() == Status::Lost,
            (Input::DealAgain, Phase::Dealing(it)) => it.failure() == Some(NoBoardError::NotFound),
            (Input::DealOrdinary, Phase::Dealing(it)) => it.failure().is_some(),
            (Input::CycleSpeed, Phase::Solving(_)) => true,
            (Input::Insist, Phase::Paused(Some(_))) => true,
            (Input::ToggleOdds | Input::ToggleSolver, Phase::Playing(_) | Phase::Solving(_)) => {
                true
            }
            (_, Phase::Playing(Coaching::HintPager(hint_pager))) => hint_pager.allows(input),
            (Input::Hint, Phase::Playing(_) | Phase::Solving(_)) => true,
            (_, Phase::Over(ending)) => ending.loss_review.allows(input, verdict),
            _ => false,
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (&input, &mut self.phase) {
            (input, _) if input.is_at_the_board() => self.at_the_board(input, cx),
            (Input::Dismiss, _) => self.dismiss(),
            (Input::TogglePause, Phase::Paused(_)) => self.phase = Phase::PLAYING,
            (Input::TogglePause, _) => self.phase = Phase::PAUSED,
            (Input::Lesson, Phase::Playing(Coaching::HintPager(hint_pager))) => {
                cx.out.request(hint_pager.lesson());
            }
            (Input::Insist, Phase::Paused(confirmation)) => {
                confirmation
                    .take()
                    .into_iter()
                    .for_each(|confirmation| self.insist(confirmation, cx));
            }
            (Input::DealAgain, _) => self.deal_again(true, cx),
            (Input::DealOrdinary, _) => self.deal_again(false, cx),
            // After a take-back the loss stays in the history, and play goes on as a game of its own.
            (Input::SameBoard | Input::TakeBack, _) => {
                let Some(record) = self.record(cx.now, cx.profile) else { return };
                cx.out.request(Request::Start(match input {
                    Input::TakeBack => Setup::Branch { moves: record.moves.len(), record },
                    _ => Setup::Again { record, start: self.live.conditions.known_start },
                }));
            }
            (_, Phase::Over(ending)) => {
                if let Some(last) = cx.profile.last_game()
                    && let Some(judgement) = last.judgement.ready()
                {
                    ending.loss_review.handle(&input, &last.record, judgement, cx);
                }
            }
            _ => self.aid(&input, cx),
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        match (reply, &mut self.phase) {
            (Reply::Progress(share), Phase::Dealing(dealing)) => dealing.advance(share),
            (Reply::Dealt(Err(error)), Phase::Dealing(dealing)) => dealing.fail(&error),
            (Reply::Dealt(Ok(layout)), _) => self.dealt(layout, cx),
            (Reply::Ruling(ruling), _) => self.ruled(ruling, cx),
            (Reply::GuessDue(is_due), _) => self.guess_due = Some(is_due.into()),
            (Reply::Odds(odds), Phase::Over(ending)) => ending.loss_review.odds_found(odds),
            (Reply::Odds(odds), _) => self.odds_found(odds, cx),
            (Reply::Hint(advice), _) => self.hint_found(advice.map(|it| *it), cx),
            _ => {}
        }
    }

    fn wakeup(&self, now: Now, profile: &Profile) -> Option<u64> {
        // The counters and a race show tenths of a second.
        let tick_ms = if profile.settings().counters || self.live.conditions.rival.is_some() {
            100
        } else {
            1000
        };
        let next_tick = now.ms + u64::from(tick_ms - self.live.time_ms(now) % tick_ms);
        let for_the_phase = match &self.phase {
            Phase::Dealing(dealing) if dealing.failure().is_some() => None,
            Phase::Dealing(Dealing { delay, .. }) | Phase::Ruling(PendingRuling { delay, .. }) => {
                delay.wakeup(now)
            }
            Phase::Solving(solving) => solving.wakeup(),
            Phase::Over(ending) => ending.name_due(profile),
            Phase::Playing(_) | Phase::Paused(_) => None,
        };
        self.live.clock_runs().then_some(next_tick).into_iter().chain(for_the_phase).min()
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.live.save_when_due(cx);
        match &self.phase {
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
        let is_seen = cx.attended && !matches!(self.phase, Phase::Paused(_));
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
        if self.open_daily().is_some() && self.live.conditions.is_second_try(cx.profile.history()) {
            self.live.conditions.daily = None;
            self.live.unrank(Unranked::KnownBoard, cx);
        }
        self.look_ahead(cx);
    }

    /// The game is found paused afterwards.
    fn wait(&mut self) {
        match self.live.status() {
            Status::Playing => self.phase = Phase::PAUSED,
            Status::Ready => self.phase = Phase::PLAYING,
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
        match &self.phase {
            Phase::Over(ending) => Some(ending.loss_review.copyable(&profile.last_game()?.record)),
            // A paused game is hidden, and so is its position.
            _ if self.is_running() => self.live.clock_runs().then_some(Copyable::Position(game)),
            _ => Some(Copyable::Board(self.layout_to_share()?, self.live.conditions.known_start)),
        }
    }

    fn record(&self, now: Now, profile: &Profile) -> Option<Arc<Record>> {
        match self.phase {
            Phase::Over(_) => profile.last_game().map(|last| last.record.clone()),
            _ => self.layout_to_share().and(self.live.record(now, profile)).map(Arc::new),
        }
    }
}
