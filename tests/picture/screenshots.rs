//! Real screenshots, which are other people's and so no part of the project.

use std::path::PathBuf;
use std::{env, fs};

use minesweeper::picture::{self, PictureError};
use serde::Deserialize;

/// A line of `expected.jsonl`.
#[derive(Deserialize)]
struct Expected {
    file: String,
    /// `playing`, `finished` or `none`.
    state: String,
    counter: Option<usize>,
    position: Option<Vec<String>>,
}

#[test]
#[ignore = "needs MINESWEEPER_PICTURES, a folder of screenshots with an expected.jsonl"]
fn games_in_progress_are_read_right_and_no_wrong_cell_is_unmarked() {
    let folder = PathBuf::from(env::var_os("MINESWEEPER_PICTURES").unwrap());
    let (mut cells, mut needless_doubts) = (0, 0);
    for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let Expected { file, state, counter, position } = serde_json::from_str(line).unwrap();
        let reading = picture::read_file(&fs::read(folder.join(&file)).unwrap());
        let Some(rows) = position else {
            assert_eq!(reading, Err(PictureError::NoBoard), "{file}");
            continue;
        };
        let reading = reading.unwrap_or_else(|error| panic!("{file}: {error}"));
        let size = reading.cells.size();
        assert_eq!(
            (size.rows().into(), size.columns().into()),
            (rows.len(), rows[0].len()),
            "{file}"
        );
        for ((at, shown), letter) in reading.cells.iter().zip(rows.concat().chars()) {
            let (is_right, is_doubtful) =
                (shown.letter() == letter, reading.doubtful.contains(&at));
            assert!(is_right || (is_doubtful && state != "playing"), "{file}: {at} is {letter}");
            needless_doubts += usize::from(is_right && is_doubtful);
        }
        assert!(reading.counter.is_none() || reading.counter == counter, "{file}");
        cells += size.cells();
    }
    assert!(200 * needless_doubts < cells, "{needless_doubts} of {cells} right cells are doubtful");
}
