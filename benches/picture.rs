//! Decoding and reading a 1920x1080 screenshot of an Expert game. Further pictures to time may be
//! named as arguments.

#[path = "../tests/picture/drawing.rs"]
mod drawing;
mod support;

use minesweeper::picture::{self, PictureError, Reading};

use drawing::{Look, POSITION};
use support::Timings;

const RUNS: usize = 20;

fn main() {
    let rows = expert_position();
    for (look, cell) in [(Look::Bevelled, 16.0), (Look::Chequered, 30.0), (Look::DarkTiles, 56.0)] {
        let desktop = drawing::on_page(&look.draw(&rows, [cell; 2]), [130, 110], [1920, 1080]);
        for (format, file) in
            [("PNG", drawing::png(&desktop)), ("JPEG", drawing::jpeg(&desktop, 85))]
        {
            let reading = time(&format!("{look:?}, cells of {cell} pixels, {format}"), &file);
            assert_eq!(reading.unwrap().rows(), rows);
        }
    }
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        if let Err(error) = time(&path, &std::fs::read(&path).unwrap()) {
            println!("  {error}");
        }
    }
}

/// The tests' position and its mirror images, filled up with closed cells.
fn expert_position() -> Vec<String> {
    let rows = POSITION[1..].iter().chain(POSITION[1..].iter().rev());
    rows.map(|row| format!(".{}{row}{}..", row.chars().rev().collect::<String>(), ".".repeat(9)))
        .collect()
}

fn time(title: &str, file: &[u8]) -> Result<Reading, PictureError> {
    let read = || picture::read_file(file);
    let mut timings = Timings::default();
    for _ in 0..RUNS {
        timings.time(read).ok();
    }
    println!("{title}\n  {timings}");
    read()
}
