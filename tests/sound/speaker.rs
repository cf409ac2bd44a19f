//! The speaker's thread, against a device that does what each test tells it.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use minesweeper::app::controller::Cue;
use minesweeper::app::runtime::sound::{Feed, Outlet, OutletError, Speaker};
use minesweeper::board::Pos;

const RATE: u32 = 8000;
const FLAG: [Cue; 1] = [Cue::Flagged(Pos::new(0, 0))];
const FLAG_MS: usize = 80;
const RIGHT_MS: usize = 430;
const WIN_MS: usize = 990;

#[derive(Clone, Copy)]
enum Device {
    Absent,
    Working,
    /// Fails once it has played this many milliseconds.
    Failing(usize),
}

#[derive(Debug, PartialEq)]
enum Event {
    Sought,
    /// For so many milliseconds, rounded up to ten.
    Sounded(usize),
    Closed,
}

struct Mock {
    feed: Feed,
    left_ms: usize,
    events: Sender<Event>,
}

impl Outlet for Mock {
    fn play(&mut self) -> Result<(), OutletError> {
        let (mut block, mut sounded_ms) = ([0.0; RATE as usize / 100], 0);
        loop {
            self.left_ms = self.left_ms.checked_sub(10).ok_or("unplugged")?;
            let has_more = self.feed.fill(&mut block, RATE);
            sounded_ms += if block.iter().any(|&sample| sample != 0.0) { 10 } else { 0 };
            if !has_more {
                return Ok(self.events.send(Event::Sounded(sounded_ms))?);
            }
        }
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        let _ = self.events.send(Event::Closed);
    }
}

struct Rig {
    speaker: Speaker,
    /// What each search for a device finds. A search hangs until there is one.
    devices: Sender<Device>,
    events: Receiver<Event>,
}

impl Rig {
    fn new(is_on: bool, found: &[Device]) -> Self {
        let ((devices, next), (told, events)) = (mpsc::channel(), mpsc::channel());
        found.iter().for_each(|&device| devices.send(device).unwrap());
        let next = Mutex::new(next);
        let speaker = Speaker::new(is_on, move |feed| {
            told.send(Event::Sought)?;
            let left_ms = match next.lock().unwrap().recv()? {
                Device::Absent => return Err("no device".into()),
                Device::Working => usize::MAX,
                Device::Failing(after_ms) => after_ms,
            };
            Ok(Box::new(Mock { feed, left_ms, events: told.clone() }))
        });
        Self { speaker, devices, events }
    }

    #[track_caller]
    fn expect(&self, events: &[Event]) {
        for event in events {
            assert_eq!(self.events.recv_timeout(Duration::from_secs(10)).as_ref(), Ok(event));
        }
    }

    /// All that happens until the thread has ended.
    fn rest(self) -> Vec<Event> {
        drop((self.speaker, self.devices));
        self.events.iter().collect()
    }
}

#[test]
fn while_off_no_device_is_sought() {
    let mut rig = Rig::new(false, &[Device::Working]);
    rig.speaker.play(false, &[Cue::Won]);
    assert_eq!(rig.rest(), []);
}

#[test]
fn one_device_serves_every_sound_and_rests_between_them() {
    let mut rig = Rig::new(true, &[Device::Working]);
    rig.expect(&[Event::Sought]);
    rig.speaker.play(true, &[Cue::Won]);
    rig.expect(&[Event::Sounded(WIN_MS)]);
    rig.speaker.play(true, &FLAG);
    rig.expect(&[Event::Sounded(FLAG_MS)]);
    rig.speaker.play(true, &[Cue::Cut]);
    assert_eq!(rig.rest(), [Event::Closed]);
}

#[test]
fn turning_it_on_is_heard_and_turning_it_off_closes_the_device() {
    let mut rig = Rig::new(false, &[Device::Working; 2]);
    for _ in 0..2 {
        rig.speaker.play(true, &[]);
        rig.expect(&[Event::Sought, Event::Sounded(RIGHT_MS)]);
        rig.speaker.play(false, &FLAG);
        rig.expect(&[Event::Closed]);
    }
    assert_eq!(rig.rest(), []);
}

#[test]
fn without_a_device_each_cue_looks_once_and_none_is_kept_for_later() {
    let mut rig = Rig::new(true, &[Device::Absent, Device::Absent, Device::Working]);
    rig.speaker.play(true, &[Cue::Won]);
    rig.expect(&[Event::Sought, Event::Sought]);
    rig.speaker.play(true, &FLAG);
    assert_eq!(rig.rest(), [Event::Sought, Event::Sounded(FLAG_MS), Event::Closed]);
}

#[test]
fn a_device_that_was_replaced_during_a_rest_costs_no_sound() {
    let mut rig = Rig::new(true, &[Device::Failing(0), Device::Working]);
    rig.speaker.play(true, &FLAG);
    rig.expect(&[Event::Sought, Event::Closed, Event::Sought, Event::Sounded(FLAG_MS)]);
}

#[test]
fn a_sound_that_was_cut_off_is_not_taken_up_again() {
    let mut rig = Rig::new(true, &[Device::Failing(100), Device::Working]);
    rig.speaker.play(true, &[Cue::Won]);
    rig.expect(&[Event::Sought, Event::Closed, Event::Sought, Event::Sounded(0)]);
}

#[test]
fn a_device_that_hangs_holds_up_nobody_and_plays_nothing_late() {
    let mut rig = Rig::new(true, &[]);
    rig.expect(&[Event::Sought]);
    (0..10_000).for_each(|_| rig.speaker.play(true, &[Cue::Won]));
    thread::sleep(Duration::from_millis(300));
    rig.devices.send(Device::Working).unwrap();
    assert_eq!(rig.rest(), [Event::Closed]);
}
