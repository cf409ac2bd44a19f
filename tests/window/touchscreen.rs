use minesweeper::app::gui::parts::Contact::*;
use minesweeper::app::gui::parts::Motion::*;
use minesweeper::app::gui::parts::{Contact, LogicalPoint, Motion, Touchscreen, WOBBLE};
use proptest::prelude::*;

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
