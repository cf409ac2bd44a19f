//! A position reads the same however it is drawn.

use minesweeper::board::Pos;
use minesweeper::picture::{self, Picture, PixelBox};

use crate::drawing::{Look, POSITION, fill, jpeg, on_page, read, window};

#[test]
fn every_look_is_read_right_and_without_doubt() {
    for look in Look::ALL {
        let reading = read(&window(look)).unwrap();
        assert_eq!(reading.rows(), POSITION, "{look:?}");
        assert_eq!(reading.doubtful, [], "{look:?}");
    }
}

#[test]
fn cells_may_be_small_large_fractional_or_not_square() {
    for cell in [[16.0, 16.0], [21.4, 21.4], [30.0, 24.5], [57.3, 57.3]] {
        assert_eq!(
            read(&Look::Bevelled.draw(&POSITION, cell)).unwrap().rows(),
            POSITION,
            "{cell:?}"
        );
    }
}

#[test]
fn a_jpeg_reads_like_a_png() {
    for look in Look::ALL {
        let picture = Picture::decode(&jpeg(&window(look), 75)).unwrap();
        assert_eq!(picture::read(&picture).unwrap().rows(), POSITION, "{look:?}");
    }
}

#[test]
fn every_digit_is_told_by_its_shape_alone() {
    let rows = ["FFFFFFF2", "F8F7F6F2", "FFFF4F21", "2445F310", "01F3F200", "01121100"];
    assert_eq!(read(&Look::DarkTiles.draw(&rows, [24.0; 2])).unwrap().rows(), rows);
}

#[test]
fn a_first_opening_without_flags_tells_closed_from_empty() {
    let rows = ["0001.....", "0001.....", "1111.....", ".........", ".........", "........."];
    for look in Look::ALL {
        assert_eq!(read(&look.draw(&rows, [20.0; 2])).unwrap().rows(), rows, "{look:?}");
    }
}

#[test]
fn a_lost_game_shows_its_mines() {
    let rows = POSITION.map(|row| row.replace('F', "*"));
    assert_eq!(read(&Look::Bevelled.draw(&rows, [24.0; 2])).unwrap().rows(), rows);
}

#[test]
fn a_picture_on_every_closed_cell_is_no_flag() {
    let rows = POSITION.map(|row| row.replace('.', "o"));
    assert_eq!(read(&Look::DarkTiles.draw(&rows, [24.0; 2])).unwrap().rows(), POSITION);
}

#[test]
fn empty_cells_may_have_a_colour_of_their_own() {
    let mut image = Look::DarkTiles.draw(&POSITION, [24.0; 2]);
    for (row, letters) in (0..).zip(POSITION) {
        for (column, _) in (0..).zip(letters.bytes()).filter(|&(_, letter)| letter == b'0') {
            fill(&mut image, [24 * column + 1, 24 * row + 1, 22, 22], [170; 3]);
        }
    }
    assert_eq!(read(&image).unwrap().rows(), POSITION);
}

#[test]
fn round_marks_beside_the_numbers_alone_are_flags() {
    let flags =
        ["01F......", "011......", "011......", "01F......", "011......", "011......", "01F......"];
    let rows = flags.map(|row| row.replace('F', "@"));
    assert_eq!(read(&Look::Bevelled.draw(&rows, [24.0; 2])).unwrap().rows(), flags);
}

#[test]
fn a_raised_board_that_is_not_begun_is_all_closed() {
    let rows = ["........."; 9];
    assert_eq!(read(&Look::Bevelled.draw(&rows, [16.0; 2])).unwrap().rows(), rows);
}

#[test]
fn a_board_is_found_on_a_desktop_beside_another_grid() {
    let mut desktop = on_page(&Look::Bevelled.draw(&POSITION, [18.0; 2]), [401, 173], [640, 400]);
    image::imageops::replace(&mut desktop, &Look::Table.draw(&["........"; 8], [31.0; 2]), 20, 30);
    let reading = read(&desktop).unwrap();
    assert_eq!(reading.rows(), POSITION);
    let PixelBox { left, top, right, bottom } = reading.cell_box(Pos::new(2, 3));
    let errors = [left.abs_diff(455), top.abs_diff(209), right.abs_diff(473), bottom.abs_diff(227)];
    assert!(errors.iter().all(|&error| error <= 1), "{errors:?}");
}

#[test]
fn a_clipboard_without_alpha_is_opaque() {
    let image = window(Look::Chequered);
    let rgba: Vec<u8> =
        image.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 0]).collect();
    let picture = Picture::from_rgba(220, 250, &rgba).unwrap();
    assert_eq!(
        picture.piece(PixelBox { left: 0, top: 0, right: 220, bottom: 250 }),
        image.into_raw()
    );
}
