use minesweeper::app::gui::parts::{ChartAxis, even_line};

#[test]
fn an_axis_has_a_few_round_steps_that_cover_its_values() {
    let axes =
        [1000, 4_300, 96_400, 120_001, u32::MAX].map(|most| ChartAxis::around(0.0, most.into(), 6));
    assert_eq!(
        axes.map(|it| (it.steps(), it.step)),
        [(5, 200.0), (5, 1000.0), (5, 20_000.0), (3, 50_000.0), (5, 1e9)]
    );
    assert!(ChartAxis::around(1.21, 1.38, 3).labels().eq(["1.2", "1.3", "1.4"]));
}

#[test]
fn a_line_needs_two_values() {
    assert_eq!(even_line(&[1.0], |it| it), "");
    assert_eq!(even_line(&[0.0, 1.0], |it| it), "M0.0 1000.0L1000.0 0.0");
}
