//! What outlasts a game: the settings and the history. Activities can only read it.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::outbox::Outbox;
use super::preferences::{Flags, Preferences};
use super::request::Request;
use crate::app::controller::protocol::{
    AnalysisPosition, Awaited, FileRequest, Holder, Job, Notice, Pending, Reply, Ticket,
};
use crate::app::history::Outcome::Lost;
use crate::app::history::{Category, GameId, Glimpse, History, Seen, Summary};
use crate::app::store::{Language, Settings, StoreEvent, StoreRequest, TrainingState};
use crate::app::training::ProgressEvent;
use crate::coach::Judgement;
use crate::game::Layout;
use crate::generate::daily;
use crate::record::Record;

const EXPERIENCED_AFTER_GAMES: usize = 20;

/// The game that ended last in this window.
#[derive(Debug)]
pub struct LastGame {
    pub record: Arc<Record>,
    pub summary: Summary,
    pub judgement: Awaited<Judgement>,
    /// It was a best time when it ended, and nobody has been asked for a name.
    wants_name: bool,
}

/// A game that is at hand, or else in the store.
pub(crate) enum GameSource {
    Held(Arc<Record>),
    Stored(Summary),
}

#[derive(Debug)]
pub struct Profile {
    preferences: Preferences,
    history: History,
    edition: u32,
    last_game: Option<LastGame>,
    /// Earlier games whose verdicts are still being worked out.
    judging: Vec<(Pending, GameId)>,
    latest_hero: Option<GameId>,
    /// Read when training first opens.
    training: Option<Box<TrainingState>>,
    /// A friend's time on the board of that day, from the result that was pasted last.
    pub daily_time_to_beat: Option<(Date, u32)>,
}

impl Profile {
    pub(crate) fn new(settings: Settings, flags: Flags) -> Self {
        Self {
            preferences: Preferences::new(settings, flags),
            history: History::default(),
            edition: 0,
            last_game: None,
            judging: Vec::new(),
            latest_hero: None,
            training: None,
            daily_time_to_beat: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.preferences.in_force()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Changes whenever the history may have, so that what takes all games is worked out once.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    fn history_mut(&mut self) -> &mut History {
        self.edition = self.edition.wrapping_add(1);
        &mut self.history
    }

    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    pub fn training(&self) -> Option<&TrainingState> {
        self.training.as_deref()
    }

    /// Shows at once what the store will tell when it has written it.
    pub(crate) fn train(&mut self, event: ProgressEvent, out: &mut Outbox) {
        if let Some(state) = &mut self.training {
            state.progress.apply(&event);
        }
        out.store(StoreRequest::Train(event));
    }

    /// The entry to mark on the list of `category`: the one just won, or else the newest.
    pub fn latest_hero(&self, category: Category) -> Option<&GameId> {
        let heroes = self.history.heroes(category).into_iter();
        let is_ours = |id| Some(id) == self.latest_hero.as_ref();
        heroes.max_by_key(|&hero| (is_ours(&hero.id), hero.ended_at)).map(|hero| &hero.id)
    }

    pub(crate) fn has_played(&self) -> bool {
        self.history.games().len() > 0
    }

    pub(crate) fn is_experienced(&self) -> bool {
        self.history.games().len() >= EXPERIENCED_AFTER_GAMES
    }

    /// The way to the replay of the last game, of this run or an earlier one.
    pub(crate) fn last_replay(&self) -> Option<Request> {
        let stored =
            || Some(Request::Open(FileRequest::Load(self.history.games().next_back()?.id.clone())));
        self.last_game.as_ref().map(|last| Request::Watch(last.record.clone())).or_else(stored)
    }

    pub(crate) fn last_game_source(&self) -> Option<GameSource> {
        let stored = || self.history.games().next_back().cloned().map(GameSource::Stored);
        self.last_game.as_ref().map(|last| GameSource::Held(last.record.clone())).or_else(stored)
    }

    /// The rank is looked up each time, since the history may load late or another window be heard.
    pub(crate) fn unnamed_best(&self) -> Option<&Summary> {
        let last = self.last_game.as_ref().filter(|last| last.wants_name)?;
        (self.history.rank(&last.summary.id) == Some(1)).then_some(&last.summary)
    }

    /// The name is asked for once.
    pub(crate) fn take_unnamed_best(&mut self) -> Option<Summary> {
        let best = self.unnamed_best().cloned();
        self.skip_name();
        best
    }

    pub(crate) fn skip_name(&mut self) {
        if let Some(last) = &mut self.last_game {
            last.wants_name = false;
        }
    }

    pub(crate) fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub(crate) fn set_preferences(&mut self, preferences: Preferences, out: &mut Outbox) {
        if preferences.stored() != self.preferences.stored() {
            out.store(StoreRequest::SaveSettings(preferences.stored().clone()));
        }
        self.preferences = preferences;
    }

    pub(crate) fn change(&mut self, out: &mut Outbox, change: impl FnOnce(&mut Settings)) {
        self.set_preferences(self.preferences.changed(change), out);
    }

    pub(crate) fn choose(&mut self, language: Language, out: &mut Outbox) {
        self.set_preferences(self.preferences.with_language(language), out);
    }

    /// Takes in a game that is over or abandoned.
    pub(crate) fn archive(&mut self, record: Record, out: &mut Outbox) {
        let (summary, record) = (Summary::new(GameId::of(&record), &record), Arc::new(record));
        self.history_mut().insert(summary.clone());
        out.store(StoreRequest::AddGame(record.clone()));
        let rank = self.history.rank(&summary.id);
        if rank.is_some() {
            self.latest_hero = Some(summary.id.clone());
        }
        let judgement = Awaited::Working(out.compute(Holder::Profile, Job::Judge(record.clone())));

        let wants_name = rank == Some(1) && record.mode.policy().asks_for_a_name();
        let last = LastGame { record, summary, judgement, wants_name };
        if let Some(LastGame { judgement: Awaited::Working(pending), summary, .. }) =
            self.last_game.replace(last)
        {
            self.judging.push((pending, summary.id));
        }
    }

    /// Passes a verdict on to the store, which then need not work it out.
    pub(crate) fn answer(&mut self, ticket: &Ticket, reply: Reply, out: &mut Outbox) {
        let Reply::Judgement(judgement) = reply else { return };
        let fate = judgement.as_ref().map(|judgement| judgement.fate);
        let earlier = self.judging.iter().position(|(pending, _)| pending.is(ticket));
        let id = match (earlier, &mut self.last_game) {
            (Some(index), _) => self.judging.remove(index).1,
            (None, Some(last)) => {
                last.judgement = judgement.map(|it| *it).into();
                last.summary.id.clone()
            }
            (None, None) => return,
        };
        if let Some(mut game) = self.history.get(&id).filter(|it| it.outcome == Lost).cloned() {
            game.judge(fate);
            self.history_mut().insert(game);
            out.store(StoreRequest::Judged(id, fate));
        }
    }

    /// Gives what the player should be told of it.
    pub(crate) fn take_news(&mut self, news: StoreEvent) -> Option<Notice> {
        match news {
            StoreEvent::History(stored) => {
                let meanwhile = std::mem::replace(self.history_mut(), stored);
                self.history.see(meanwhile.seen().clone());
                let unstored =
                    meanwhile.games().filter(|game| self.history.get(&game.id).is_none());
                self.take_in(unstored.cloned().collect(), meanwhile.heroes_since());
            }
            StoreEvent::Games { games, heroes_since } => self.take_in(games, heroes_since),
            StoreEvent::Training(state) => {
                let failure = state.not_saved;
                let told = self.training.replace(state).and_then(|before| before.not_saved);
                return failure.filter(|_| failure != told).map(Notice::ProgressNotSaved);
            }
            StoreEvent::Seen(seen) => self.history_mut().see(seen),
            StoreEvent::Error(problem) => return Some(Notice::Storage(problem)),
            StoreEvent::Deleted(ids) => ids.iter().for_each(|id| _ = self.history_mut().remove(id)),
        }
        None
    }

    fn take_in(&mut self, games: Vec<Summary>, heroes_since: Option<Timestamp>) {
        for game in games {
            self.history_mut().insert(game);
        }
        if heroes_since > self.history.heroes_since() {
            self.history_mut().set_heroes_since(heroes_since);
        }
    }

    /// A daily board that the player has seen before its first try is unranked. Which date it
    /// belongs to need not be known, only that some day has its level.
    pub(crate) fn see_board(&mut self, layout: &Layout, out: &mut Outbox) {
        if daily::has_level(layout.level()) {
            self.see(Seen::board(layout), out);
        }
    }

    /// So is one that `position` turns out to be from, whichever day that is played on.
    pub(crate) fn see_position(
        &mut self,
        position: &AnalysisPosition,
        today: Date,
        out: &mut Outbox,
    ) {
        if let Some(glimpse) = Glimpse::new(&position.sure_numbers(), today) {
            self.see(Seen::position(glimpse), out);
        }
    }

    fn see(&mut self, seen: Seen, out: &mut Outbox) {
        if !self.history.seen().includes(&seen) {
            self.history_mut().see(seen.clone());
        }
        out.store(StoreRequest::See(seen));
    }

    /// An empty name is the anonymous hero's.
    pub(crate) fn rename(&mut self, id: GameId, name: String, out: &mut Outbox) {
        let Some(game) = self.history.get(&id).cloned() else { return };
        if let Some(last) = self.last_game.as_mut().filter(|last| last.summary.id == id) {
            Arc::make_mut(&mut last.record).player = name.clone();
        }
        // Correcting an old entry, which may be someone else's, does not sign the next win.
        if self.latest_hero(game.category()) == Some(&id) {
            self.change(out, |settings| settings.name = name.clone());
        }
        out.store(StoreRequest::Rename(id, name.clone()));
        // News that is already on its way still has the old name.
        out.store(StoreRequest::Refresh);
        self.history_mut().insert(Summary { player: name, ..game });
    }

    pub(crate) fn delete(&mut self, ids: Vec<GameId>, out: &mut Outbox) {
        for id in &ids {
            self.history_mut().remove(id);
        }
        out.store(StoreRequest::Delete(ids));
    }

    pub(crate) fn reset_heroes(&mut self, since: Timestamp, out: &mut Outbox) {
        self.history_mut().set_heroes_since(Some(since));
        out.store(StoreRequest::ResetHeroes(since));
    }
}
