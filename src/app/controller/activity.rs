//! What the shell and an activity know of each other.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::effect::{self, Holder, Pending};
use super::play::Setup;
use super::scene::View;
use super::seeds::Seeds;
use super::training::Purpose;
use super::{
    Copyable, Counters, Cue, Effect, Errand, Input, Job, Now, Profile, Reply, Screen, Study, Tip,
};
use crate::app::report::Moment;
use crate::app::store::Storage;
use crate::app::training::Event;
use crate::board::Level;
use crate::record::Record;

/// Something that the player does at the board. It owns its state, and sees no other activity.
pub(super) trait Activity {
    /// Whether `input` means anything now. `handle` gets no other.
    fn allows(&self, input: &Input, profile: &Profile) -> bool;

    fn handle(&mut self, input: Input, cx: &mut Cx);

    /// Takes the reply to a request whose `Pending` it still holds.
    fn answer(&mut self, reply: Reply, cx: &mut Cx);

    /// When `tick` is next due. Only an activity that the player can see is asked.
    fn wakeup(&self, now: Now, profile: &Profile) -> Option<u64>;

    fn tick(&mut self, cx: &mut Cx);

    /// Before every command: accounts for the time since the last one.
    fn catch_up(&mut self, _: &mut Cx) {}

    /// After every command: starts and stops what runs only while it is seen.
    fn settle(&mut self, _: &mut Cx) {}

    /// Another activity is about to cover it.
    fn wait(&mut self) {}

    fn view<'a>(&'a self, now: Now, profile: &'a Profile) -> View<'a>;

    fn counters(&self, _: Now) -> Option<Counters> {
        None
    }

    /// What Ctrl+C takes.
    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        None
    }

    /// The game on screen, for saving to a file.
    fn record(&self, now: Now, profile: &Profile) -> Option<Arc<Record>>;
}

/// What only the shell can do.
#[derive(Debug)]
pub(super) enum Go {
    /// Ends the waiting game, and starts this one.
    Start(Setup),
    /// The same with a fresh board of this level and time limit.
    Level(Level, Option<u16>),
    Finished(Record),
    Learnt(Tip),
    Watch(Arc<Record>),
    /// Watches it from just before that move, paused.
    Look(Arc<Record>, Moment),
    /// Poses the position before each of these moves as an exercise. Whatever is on screen,
    /// a dialog included, comes back afterwards.
    Practise {
        record: Arc<Record>,
        moves: Vec<usize>,
    },
    /// Opens training, which leads back to whatever is on screen.
    Train(Purpose),
    Trained(Event),
    /// Uncovers what was there before.
    Back,
    Show(Screen),
    /// Plays, watches or analyses what the errand brings.
    Open(Errand),
    /// Races the replay that the errand brings.
    Race(Errand),
    /// Plays the board of this day, or goes on with it.
    Daily(Date),
    Analyse(Box<Study>),
    /// The player has been asked, and wants this all the same.
    Regardless(Box<Go>),
    /// Writes a file that gives no running game away.
    Export(Errand),
    /// Writes the game on screen to a file.
    Save {
        path: PathBuf,
        replace: bool,
    },
}

/// Collects what a command leads to.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    effects: Vec<Effect>,
    wishes: VecDeque<Go>,
}

impl Outbox {
    pub fn go(&mut self, go: Go) {
        self.wishes.push_back(go);
    }

    pub fn cue(&mut self, cue: Cue) {
        self.push(Effect::Cue(cue));
    }

    pub fn store(&mut self, task: Storage) {
        self.push(Effect::Storage(task));
    }

    pub fn compute(&mut self, holder: Holder, job: Job) -> Pending {
        self.request(holder, |ticket| Effect::Compute(ticket, job))
    }

    pub fn request(
        &mut self,
        holder: Holder,
        effect: impl FnOnce(effect::Ticket) -> Effect,
    ) -> Pending {
        let pending = Pending::new(holder);
        self.push(effect(pending.ticket()));
        pending
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn next_wish(&mut self) -> Option<Go> {
        self.wishes.pop_front()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

/// All that an activity can reach beyond itself.
pub(super) struct Cx<'a> {
    pub now: Now,
    /// The player can see this activity.
    pub attended: bool,
    /// The command comes from a click that was not aimed at a cell. Its double may land on one.
    pub by_click: bool,
    pub profile: &'a Profile,
    pub seeds: &'a mut Seeds,
    pub out: &'a mut Outbox,
    pub holder: Holder,
}

impl Cx<'_> {
    /// Starts a job whose reply comes back to this activity.
    pub fn compute(&mut self, job: Job) -> Pending {
        self.out.compute(self.holder, job)
    }
}
