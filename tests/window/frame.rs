use minesweeper::app::gui::parts::{DESKTOP_MARGIN, Style};
use minesweeper::board::Level;

fn style(scale: f32, plain: bool) -> Style {
    Style {
        plain,
        counters: false,
        cramped_replay: false,
        system_menu: false,
        zoom: None,
        scale,
        study: None,
    }
}

#[test]
fn all_of_expert_fits_small_and_scaled_screens() {
    for (screen, scale) in [([1920, 1080], 2.0), ([1366, 768], 1.0), ([1920, 1080], 1.5)] {
        let (style, size) = (style(scale, false), Level::EXPERT.size());
        let most = [0, 1].map(|axis| screen[axis] - style.physical(DESKTOP_MARGIN[axis]));
        let window = style.window(size, most);
        let cell = style.cell(size, window);
        let room = style.room(cell, window);
        assert!(window[0] <= most[0] && window[1] <= most[1], "{window:?} in {most:?}");
        assert!(room.width >= 30 * cell && room.height >= 16 * cell, "{room:?} for {cell}");
        assert!(cell >= style.physical(19.0) && style.chrome(cell, window[0]).strip <= 56.0);
    }
}

#[test]
fn the_plain_view_is_no_wider_than_its_board_needs() {
    let windows = Level::STANDARD.map(|it| style(1.0, true).window(it.size(), [1900, 1000]));
    assert_eq!(windows, [[156, 232], [268, 344], [492, 344]]);
}
