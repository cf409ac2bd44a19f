//! What must hold for any bytes at all. The fuzzer checks it too.

use minesweeper::picture::{self, Picture};

/// Takes the bytes as a file, and as pixels too, since few changed files still decode.
pub fn assert_refused_or_sound(bytes: &[u8]) {
    let width = usize::from(bytes.first().copied().unwrap_or(0)) + 1;
    let height = bytes.len() / width;
    let grey: Vec<u8> =
        bytes[..width * height].iter().flat_map(|&grey| [grey, grey, grey, 255]).collect();
    for picture in [Picture::decode(bytes), Picture::from_rgba(width, height, &grey)] {
        match picture.and_then(|picture| Ok((picture::read(&picture)?, picture))) {
            Err(error) => assert!(!error.in_chinese().is_ascii()),
            Ok((reading, picture)) => {
                let size = reading.cells.size();
                assert!(reading.doubtful.iter().all(|&at| size.contains(at)));
                for (at, shown) in reading.cells.iter() {
                    assert!(shown.number() <= Some(8));
                    assert!(!picture.piece(reading.cell_box(at)).is_empty());
                }
            }
        }
    }
}
