//! The way from a cue to a device. A thread of its own does all the waiting, and sleeps between
//! sounds. While sound is off there is no thread and no device.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Mixer, Sound};
use crate::app::controller::Cue;

/// A sound that has waited longer for the device would be taken for that of a later move.
const TOO_LATE: Duration = Duration::from_millis(250);
/// Only a device that is stuck lets this many pile up.
const MOST_WAITING: usize = 64;

pub type OutletError = Box<dyn Error>;

/// An open sound device, at rest between calls.
pub trait Outlet {
    /// Plays its [`Feed`] until that has no more.
    fn play(&mut self) -> Result<(), OutletError>;
}

type Opener = dyn Fn(Feed) -> Result<Box<dyn Outlet>, OutletError> + Send + Sync;

pub struct Speaker {
    open: Arc<Opener>,
    /// The thread ends once this is dropped.
    calls: Option<SyncSender<Call>>,
}

impl Speaker {
    /// `open` is called on the speaker's thread, and again whenever the device is lost.
    pub fn new(
        is_on: bool,
        open: impl Fn(Feed) -> Result<Box<dyn Outlet>, OutletError> + Send + Sync + 'static,
    ) -> Self {
        let mut speaker = Self { open: Arc::new(open), calls: None };
        speaker.calls = is_on.then(|| speaker.spawn());
        speaker
    }

    /// Follows the setting, and sounds the cues of one command. Never waits.
    pub fn play(&mut self, is_on: bool, cues: &[Cue]) {
        let mut sound = Sound::of(cues);
        if is_on != self.calls.is_some() {
            self.calls = is_on.then(|| self.spawn());
            // Whoever turns sound on wants to hear that it works.
            sound = Some(Sound::Right);
        }
        if let (Some(calls), Some(sound)) = (&self.calls, sound) {
            log::debug!("sound: {sound:?}");
            let _ = calls.try_send(Call { sound, made_at: Instant::now() });
        }
    }

    fn spawn(&self) -> SyncSender<Call> {
        let (sender, calls) = mpsc::sync_channel(MOST_WAITING);
        let open = self.open.clone();
        let feed = Feed(Arc::new(Mutex::new(Supply { calls, first: None, mixer: None })));
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || run(&*open, &feed));
        if let Err(error) = spawned {
            log::info!("no sound: {error}");
        }
        sender
    }
}

fn run(open: &Opener, feed: &Feed) {
    let complain = |error: &OutletError| log::info!("no sound: {error}");
    let open = || open(feed.clone()).inspect_err(complain).ok();
    let play = |mut outlet: Box<dyn Outlet>| {
        let Err(error) = outlet.play() else { return Some(outlet) };
        complain(&error);
        drop(outlet);
        // The next device must not begin in the middle of a sound.
        feed.change(|supply| supply.mixer = None);
        None
    };
    // Opening can be slow, so it does not wait for the first sound.
    let mut outlet = open();
    while feed.wait() {
        // That a device went away during the rest shows only now, in time to try its successor.
        outlet = outlet.and_then(play).or_else(|| open().and_then(play));
        if outlet.is_none() {
            feed.change(|supply| supply.first = None);
        }
    }
}

struct Call {
    sound: Sound,
    made_at: Instant,
}

impl Call {
    fn is_in_time(&self) -> bool {
        self.made_at.elapsed() < TOO_LATE
    }
}

struct Supply {
    calls: Receiver<Call>,
    /// The call that woke the thread.
    first: Option<Call>,
    /// Made when a device asks for samples, and so tells its rate.
    mixer: Option<Mixer>,
}

/// Where a device gets its samples, on any thread.
#[derive(Clone)]
pub struct Feed(Arc<Mutex<Supply>>);

impl Feed {
    /// Writes the next samples of one channel at `rate` a second, and tells whether more follow.
    pub fn fill(&self, samples: &mut [f32], rate: u32) -> bool {
        // A device may ask once more after it was told to stop, when `wait` holds the lock.
        let Ok(mut supply) = self.0.try_lock() else {
            samples.fill(0.0);
            return false;
        };
        let Supply { calls, first, mixer } = &mut *supply;
        let mixer = mixer.get_or_insert_with(|| Mixer::new(rate));
        for call in first.take().into_iter().chain(calls.try_iter()).filter(Call::is_in_time) {
            let waited_ms = call.made_at.elapsed().as_secs_f32() * 1000.0;
            log::trace!("{:?} begins {waited_ms:.2} ms after its cue", call.sound);
            mixer.start(call.sound);
        }
        mixer.fill(samples);
        !mixer.is_at_rest()
    }

    /// Sleeps until there is something to play, or returns false once sound is off.
    fn wait(&self) -> bool {
        self.change(|supply| {
            // A device's last request before it stopped may have begun a sound.
            if supply.mixer.as_ref().is_some_and(|mixer| !mixer.is_at_rest()) {
                return true;
            }
            supply.first =
                supply.first.take().into_iter().chain(&supply.calls).find(Call::is_in_time);
            supply.first.is_some()
        })
    }

    fn change<T>(&self, change: impl FnOnce(&mut Supply) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
