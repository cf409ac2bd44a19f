use minesweeper::app::controller::Now;
use minesweeper::app::gui::parts::Standby;

fn at(ms: u64, wall_ms: i64) -> Now {
    Now { ms, wall: jiff::Timestamp::from_millisecond(wall_ms).unwrap() }
}

#[test]
fn either_clock_shows_a_sleep_but_only_if_a_tick_was_due() {
    for (woken, due_ms, slept) in [
        (at(60_000, 60_000), Some(2000), true),
        (at(2000, 60_000), Some(2000), true),
        (at(9000, 9000), Some(2000), false),
        (at(2000, -60_000), Some(2000), false),
        (at(60_000, 60_000), Some(59_000), false),
        (at(60_000, 60_000), None, false),
    ] {
        let standby = Standby::default();
        standby.slept_since(at(1000, 1000), None);
        assert_eq!(standby.slept_since(woken, due_ms), slept.then_some(at(1000, 1000)));
    }
}
