//! Reads fingers as gestures. It knows no window and no clock. Lengths are logical pixels.

/// A finger that rests this long holds.
const HOLD_MS: u64 = 400;
/// A finger wobbles. Beyond this it drags.
const WOBBLE: f32 = 10.0;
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Contact::*;
    use super::Motion::*;
    use super::*;

    const START: LogicalPoint = [100.0, 0.0];

    /// What follows a finger that came down at `START` at time 0. Each step is (finger, contact, x, ms).
    fn after_a_rest(steps: &[(u64, Contact, f32, u64)]) -> Vec<Motion> {
        let mut screen = Touchscreen::default();
        assert_eq!(screen.read(1, Down, START, 0), [Rest(START)]);
        let mut motions = Vec::new();
        for &(finger, contact, x, ms) in steps {
            motions.extend(screen.tick(ms));
            motions.extend(screen.read(finger, contact, [x, 0.0], ms));
        }
        motions
    }

    #[test]
    fn a_tap_counts_where_it_began_however_the_finger_wobbles() {
        assert_eq!(after_a_rest(&[(1, Move, 109.0, 50), (1, Up, 92.0, 399)]), [Tap(START)]);
    }

    #[test]
    fn a_hold_comes_while_the_finger_rests_and_its_lift_is_nothing() {
        assert_eq!(after_a_rest(&[(1, Move, 100.0, 400)]), [Hold(START)]);
        assert_eq!(after_a_rest(&[(1, Up, 100.0, 2000)]), [Hold(START)]);
    }

    #[test]
    fn a_drag_pans_by_its_whole_way_even_if_it_returns() {
        let there_and_back = [(1, Move, 106.0, 9), (1, Move, 112.0, 20), (1, Up, 100.0, 900)];
        assert_eq!(after_a_rest(&there_and_back), [Abandon, Pan([12.0, 0.0]), Pan([-12.0, 0.0])]);
        assert_eq!(after_a_rest(&[(1, Up, 160.0, 30)]), [Abandon, Pan([60.0, 0.0])]);
    }

    #[test]
    fn two_fingers_pinch_around_their_middle() {
        let pinch = Pinch { ratio: 2.0, around: [200.0, 0.0] };
        let spread = [(2, Down, 200.0, 10), (2, Move, 300.0, 20)];
        assert_eq!(after_a_rest(&spread), [Abandon, Pan([50.0, 0.0]), pinch]);
    }

    #[test]
    fn a_finger_whose_lift_was_lost_can_tap_again() {
        let again = [(1, Down, 100.0, 10), (1, Up, 100.0, 20)];
        assert_eq!(after_a_rest(&again), [Abandon, Rest(START), Tap(START)]);
    }

    proptest! {
        #[test]
        fn a_rest_ends_once_and_only_an_undisturbed_one_plays(
            steps in prop::collection::vec((0..3u64, 0..4usize, 0..30u8, 0..300u64), 0..60)
        ) {
            let (mut screen, mut now_ms) = (Touchscreen::default(), 0);
            // The finger that rests, where, and whether anything has spoilt it.
            let mut rest: Option<(u64, f32, bool)> = None;
            for (finger, contact, x, wait) in steps {
                let (contact, x) = ([Down, Move, Up, Cancel][contact], f32::from(x));
                now_ms += wait;
                if let Some((resting, start, spoilt)) = &mut rest {
                    let strays = contact == Cancel || (x - *start).abs() > WOBBLE;
                    *spoilt |= contact == Down || (finger == *resting && strays);
                }
                for motion in screen.read(finger, contact, [x, 0.0], now_ms) {
                    match motion {
                        Rest(_) => prop_assert!(rest.replace((finger, x, false)).is_none()),
                        Tap(at) | Hold(at) => prop_assert_eq!(rest.take(), Some((finger, at[0], false))),
                        Abandon => prop_assert!(rest.take().is_some_and(|(.., spoilt)| spoilt)),
                        Pan(_) | Pinch { .. } => prop_assert!(rest.is_none()),
                    }
                }
            }
        }
    }
}
