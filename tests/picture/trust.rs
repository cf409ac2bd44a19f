//! What the reader is not sure of, it says.

use image::Rgb;
use image::imageops::crop_imm;
use minesweeper::board::{Edges, Pos};
use minesweeper::picture::Total;

use crate::drawing::{Look, POSITION, add_counter, fill, on_page, read, window};

#[test]
fn an_edge_is_a_wall_only_where_its_border_is_seen() {
    for look in Look::ALL {
        assert_eq!(read(&window(look)).unwrap().open_edges, Edges::default(), "{look:?}");
        assert_eq!(read(&look.draw(&POSITION, [20.0; 2])).unwrap().open_edges, Edges::ALL);
    }
}

#[test]
fn a_cut_through_cells_leaves_them_out_and_the_edge_open() {
    for look in Look::ALL {
        let reading = read(&crop_imm(&window(look), 0, 0, 169, 200).to_image()).unwrap();
        assert_eq!(reading.rows(), POSITION.map(|row| &row[..7])[..7], "{look:?}");
        assert_eq!(reading.open_edges.names(), ["bottom", "right"], "{look:?}");
    }
}

#[test]
fn a_border_that_the_numbers_deny_is_open() {
    let rows = POSITION.map(|row| &row[1..]);
    let page = on_page(&Look::Bevelled.draw(&rows, [20.0; 2]), [20, 20], [200, 220]);
    assert_eq!(read(&page).unwrap().open_edges.names(), ["left"]);
}

#[test]
fn a_number_that_breaks_the_rules_is_doubtful() {
    let mut rows = POSITION;
    rows[4] = "000213...";
    let reading = read(&Look::Bevelled.draw(&rows, [20.0; 2])).unwrap();
    assert!(reading.doubtful.contains(&Pos::new(4, 3)), "{:?}", reading.doubtful);
    assert!(reading.doubtful.len() <= 3, "{:?}", reading.doubtful);
}

#[test]
fn a_flag_on_a_cell_that_is_proven_safe_is_doubtful() {
    let mut rows = POSITION;
    rows[4] = "000F13...";
    let reading = read(&Look::Bevelled.draw(&rows, [20.0; 2])).unwrap();
    assert_eq!(reading.doubtful, [Pos::new(4, 3)]);
}

#[test]
fn a_number_that_has_faded_to_a_smudge_is_told_by_its_flags_and_doubtful() {
    let mut rows = POSITION;
    rows[6] = ".10000121";
    let mut image = Look::DarkTiles.draw(&rows, [20.0; 2]);
    fill(&mut image, [107, 127, 6, 6], [70; 3]);
    let reading = read(&image).unwrap();
    assert_eq!(reading.rows(), POSITION);
    assert_eq!(reading.doubtful, [Pos::new(6, 5)]);
}

#[test]
fn red_beside_the_middle_of_a_closed_cell_is_doubtful() {
    let mut image = window(Look::Chequered);
    fill(&mut image, [164, 73, 12, 2], [240, 0, 0]);
    assert_eq!(read(&image).unwrap().doubtful, [Pos::new(1, 7)]);
}

#[test]
fn a_covered_cell_is_doubtful_and_the_rest_is_right() {
    for (covered, blot) in
        [(Pos::new(3, 5), [123, 113, 15, 9]), (Pos::new(1, 7), [160, 70, 20, 20])]
    {
        let mut image = window(Look::Bevelled);
        fill(&mut image, blot, [90, 20, 130]);
        let reading = read(&image).unwrap();
        assert_eq!(reading.doubtful, [covered], "{:?}", reading.rows());
        for (at, shown) in reading.cells.iter().filter(|&(at, _)| at != covered) {
            let drawn = POSITION[usize::from(at.row)].as_bytes()[usize::from(at.column)];
            assert_eq!(shown.letter(), char::from(drawn), "{at}");
        }
    }
}

#[test]
fn on_dither_or_hatching_a_cell_is_right_or_doubtful() {
    let textures: [fn(u32, u32) -> bool; 3] =
        [|x, y| (x + y) % 2 == 0, |x, y| (x / 2 + y / 2) % 2 == 0, |x, y| (x + y) % 4 == 0];
    let mut right = 0;
    for (texture, is_black) in textures.into_iter().enumerate() {
        for cell in [16, 20, 24] {
            let mut board = Look::Bevelled.draw(&POSITION, [cell as f32; 2]);
            for (x, y, pixel) in board.enumerate_pixels_mut() {
                let letter = POSITION[(y / cell) as usize].as_bytes()[(x / cell) as usize];
                let is_white = match pixel.0 {
                    [195, 195, 195] => letter.is_ascii_digit() || !is_black(x, y),
                    [_, green, _] => green > 160,
                };
                *pixel = Rgb([255 * u8::from(is_white); 3]);
            }
            let case = format!("texture {texture}, {cell} pixels");
            let reading = read(&on_page(&board, [20, 20], [9 * cell + 40; 2]));
            let Ok(reading) = reading else { continue };
            right += usize::from(reading.rows() == POSITION);
            for (at, shown) in reading.cells.iter() {
                let piece = reading.cell_box(at);
                let index = |start: usize| (start + cell as usize / 2 - 20) / cell as usize;
                let drawn = char::from(POSITION[index(piece.top)].as_bytes()[index(piece.left)]);
                assert!(shown.letter() == drawn || reading.doubtful.contains(&at), "{case}: {at}");
            }
        }
    }
    assert!(right >= 3, "some may be refused or read in part, but only {right} of 9 are right");
}

#[test]
fn a_lit_empty_cell_does_not_pass_for_a_closed_one() {
    for grey in [53, 55] {
        let mut image = Look::DarkTiles.draw(&["000001"; 6], [20.0; 2]);
        fill(&mut image, [81, 1, 18, 18], [grey; 3]);
        fill(&mut image, [81, 21, 18, 18], [grey; 3]);
        let reading = read(&image).unwrap();
        for at in [Pos::new(0, 4), Pos::new(1, 4)] {
            assert!(reading.cells[at].number() == Some(0) || reading.doubtful.contains(&at));
        }
    }
}

#[test]
fn a_line_of_scrawl_with_a_digit_is_no_part_of_the_board() {
    let rows = [&["...1.....", "........."], &POSITION[..]].concat();
    let mut image = Look::DarkTiles.draw(&rows, [20.0; 2]);
    for column in [0, 1, 5, 6, 7] {
        let left = 20 * column;
        fill(&mut image, [left + 2 + column % 3 * 3, 4 + column, 5 + column, 5], [245; 3]);
        fill(&mut image, [left + 6, 5 + column % 4, 3, 6 + column % 5], [245; 3]);
    }
    let reading = read(&image).unwrap();
    assert_eq!(reading.rows(), POSITION);
    assert!(reading.open_edges.top);
}

#[test]
fn the_total_is_the_counter_plus_the_flags() {
    let mut image = window(Look::Bevelled);
    add_counter(&mut image, ["abcdef", "bc", "abdeg"]);
    let reading = read(&image).unwrap();
    assert_eq!((reading.counter, reading.total), (Some(12), Total::Counted(15)));

    fill(&mut image, [160, 70, 20, 20], [90, 20, 130]);
    assert_eq!(read(&image).unwrap().total, Total::Suggested(15), "a flag may be covered");
}

#[test]
fn a_total_is_only_suggested_without_a_counter_that_fits_a_whole_board() {
    let mut image = window(Look::Bevelled);
    assert_eq!(read(&image).unwrap().total, Total::Suggested(10));

    for (digits, width) in [
        (["abcdef", "abcdfg", "abcdfg"], 220),
        (["g", "abcdef", "bc"], 220),
        (["abcdef", "bc", "abdeg"], 200),
    ] {
        add_counter(&mut image, digits);
        let part = crop_imm(&image, 0, 0, width, 250).to_image();
        assert_eq!(read(&part).unwrap().total, Total::Suggested(10), "{digits:?}");
    }
}
