use minesweeper::app::gui::parts::axis;

#[test]
fn the_time_axis_has_a_few_round_steps_that_cover_the_game() {
    let axes = [0, 4_300, 96_400, 120_001, u32::MAX.into()].map(axis);
    assert_eq!(axes, [(5, 200), (5, 1000), (5, 20_000), (3, 50_000), (5, 1_000_000_000)]);
}
