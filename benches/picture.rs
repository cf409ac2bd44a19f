//! Decoding and reading a 1920x1080 screenshot of an Expert game. Further pictures to time may be
//! named as arguments.

#[path = "../tests/picture/drawing.rs"]
mod drawing;
mod support;

use minesweeper::board::{Level, Pos};
use minesweeper::game::{Action, Cell, Game, Mark};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::picture::{self, PictureError, Reading};

use drawing::Look;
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

/// A game whose left half is cleared and flagged.
fn expert_position() -> Vec<String> {
    let start = Pos::new(3, 3);
    let layout = generate::random(Level::EXPERT, start, FirstClick::Opening, Seed::new(4));
    let mut game = Game::new(layout.clone());
    for at in layout.size().positions().filter(|at| at.column < 15) {
        game.apply(if layout.is_mine(at) {
            Action::Mark(at, Mark::Flag)
        } else {
            Action::Open(at)
        });
    }
    let symbol = |cell: &Cell| match *cell {
        Cell::Open(number) => char::from(b'0' + number),
        Cell::Closed(Mark::Flag) => 'F',
        _ => '.',
    };
    game.cells().rows().map(|row| row.iter().map(symbol).collect()).collect()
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
