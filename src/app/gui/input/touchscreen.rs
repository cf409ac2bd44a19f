//! Reads fingers as gestures. It knows no window and no clock. Lengths are logical pixels.

/// A finger that rests this long holds.
const HOLD_MS: u64 = 400;
/// A finger wobbles. Beyond this it drags.
pub const WOBBLE: f32 = 10.0;
/// Between fingers closer than this, a wobble would be a large zoom.
const LEAST_SPAN: f32 = 24.0;

pub type LogicalPoint = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Down,
    Move,
    Up,
    /// The system has taken the finger for a gesture of its own, or for a palm.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// A lone finger has come down. Exactly one of the next three follows.
    Rest(LogicalPoint),
    Tap(LogicalPoint),
    Hold(LogicalPoint),
    Abandon,
    Pan([f32; 2]),
    Pinch {
        ratio: f32,
        around: LogicalPoint,
    },
}

#[derive(Debug, Default)]
pub struct Touchscreen {
    /// In the order in which they came down. The first two steer.
    fingers: Vec<(u64, LogicalPoint)>,
    /// Where the only finger came down, and when it will hold, while it may still tap.
    resting: Option<(LogicalPoint, u64)>,
}

impl Touchscreen {
    pub fn read(
        &mut self,
        finger: u64,
        contact: Contact,
        at: LogicalPoint,
        now_ms: u64,
    ) -> Vec<Motion> {
        let index = self.fingers.iter().position(|known| known.0 == finger);
        match (contact, index) {
            (Contact::Down, _) => {
                let abandoned = self.abandon();
                // If the finger is known, its lift was lost.
                self.fingers.retain(|known| known.0 != finger);
                self.resting = self.fingers.is_empty().then_some((at, now_ms + HOLD_MS));
                self.fingers.push((finger, at));
                abandoned.into_iter().chain(self.resting.map(|_| Motion::Rest(at))).collect()
            }
            (_, None) => Vec::new(),
            (Contact::Move, Some(index)) => self.follow(index, at),
            (Contact::Up, Some(index)) => {
                let mut motions = self.follow(index, at);
                motions.extend(self.tick(now_ms));
                motions.extend(self.resting.take().map(|(start, _)| Motion::Tap(start)));
                self.fingers.remove(index);
                motions
            }
            (Contact::Cancel, Some(index)) => {
                self.fingers.remove(index);
                self.abandon().into_iter().collect()
            }
        }
    }

    /// Forgets the fingers that are no longer down.
    pub fn retain(&mut self, is_down: impl Fn(u64) -> bool) -> Option<Motion> {
        self.fingers.retain(|known| is_down(known.0));
        self.fingers.is_empty().then(|| self.abandon()).flatten()
    }

    /// When `tick` is due.
    pub fn wakeup(&self) -> Option<u64> {
        self.resting.map(|(_, due)| due)
    }

    pub fn tick(&mut self, now_ms: u64) -> Option<Motion> {
        self.resting.take_if(|(_, due)| now_ms >= *due).map(|(start, _)| Motion::Hold(start))
    }

    fn abandon(&mut self) -> Option<Motion> {
        self.resting.take().map(|_| Motion::Abandon)
    }

    fn follow(&mut self, index: usize, to: LogicalPoint) -> Vec<Motion> {
        let from = self.fingers[index].1;
        if from == to || (self.resting.is_some() && distance(from, to) <= WOBBLE) {
            return Vec::new();
        }
        self.fingers[index].1 = to;
        let way = |share: f32| Motion::Pan([0, 1].map(|axis| (to[axis] - from[axis]) * share));
        match (index, &self.fingers[..]) {
            (_, [_]) => self.abandon().into_iter().chain([way(1.0)]).collect(),
            (0, [_, (_, other), ..]) | (1, [(_, other), ..]) => {
                let span = |at| distance(at, *other).max(LEAST_SPAN);
                let around = [0, 1].map(|axis| to[axis].midpoint(other[axis]));
                vec![way(0.5), Motion::Pinch { ratio: span(to) / span(from), around }]
            }
            _ => Vec::new(),
        }
    }
}

fn distance(from: LogicalPoint, to: LogicalPoint) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}
