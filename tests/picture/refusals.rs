//! No board is invented, and no picture is too bad to refuse.

use image::{Rgb, RgbImage};
use minesweeper::picture::{Picture, PictureError};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::drawing::{Look, jpeg, png, read, window};
use crate::sound::assert_refused_or_sound;

#[test]
fn other_grids_are_no_boards() {
    let sudoku =
        ["4.1..7..2", "..9.3.5..", "7..2..1.8", ".5..6..9.", "3..1.4..7", ".8..2..4.", "2.6..9..3"];
    let figures = ["1213121", "3121412", "2131213", "1412131", "2121312", "1312141"];
    let contradictory = ["4040404", "0.0.0.0", "3030303", "0000000", "5050505"];
    for (look, rows) in [
        (Look::Table, &sudoku[..]),
        (Look::Table, &figures),
        (Look::Table, &["........."; 9]),
        (Look::Chequered, &["........"; 8]),
        (Look::DarkTiles, &contradictory),
    ] {
        assert_eq!(read(&look.draw(rows, [22.0; 2])), Err(PictureError::NoBoard), "{rows:?}");
    }
}

#[test]
fn noise_and_plain_colour_of_any_size_are_no_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (width, height) in [(1, 1), (3000, 1), (24, 24), (25, 700), (200, 150)] {
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb(rng.random()));
        for image in [noise, RgbImage::new(width, height)] {
            assert_eq!(read(&image), Err(PictureError::NoBoard));
        }
    }
}

#[test]
fn a_file_cut_short_is_damaged() {
    let image = window(Look::Bevelled);
    for file in [png(&image), jpeg(&image, 80)] {
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(Picture::decode(&file[..length]), Err(PictureError::Damaged), "{length}");
        }
    }
    assert_eq!(Picture::from_rgba(2, 2, &[0; 15]), Err(PictureError::Damaged));
    assert_eq!(Picture::decode(b"GIF89a"), Err(PictureError::NotAPicture));
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = jpeg(&RgbImage::new(8, 8), 80);
    let frame = file.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    file[frame + 5..frame + 9]
        .copy_from_slice([6000_u16, 9000].map(u16::to_be_bytes).as_flattened());
    let too_large = Err(PictureError::TooLarge { width: 9000, height: 6000 });
    assert_eq!(Picture::decode(&file), too_large);
    assert_eq!(Picture::from_rgba(9000, 6000, &[]), too_large);
}

#[test]
fn changed_bytes_are_refused_or_read_soundly() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let image = Look::Bevelled.draw(&["001..", "012..", "01F..", "012..", "001.."], [16.0; 2]);
    for file in [png(&image), jpeg(&image, 80)] {
        for _ in 0..12 {
            let mut file = file.clone();
            let at = rng.random_range(0..file.len());
            file[at] = rng.random();
            assert_refused_or_sound(&file);
        }
    }
}
