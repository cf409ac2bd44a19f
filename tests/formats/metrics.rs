//! The measures of a board, on drawn boards and beside ms_toollib.

use minesweeper::board::Size;
use minesweeper::game::Layout;
use minesweeper::metrics::{bbbv, bbbv_solved, islands, openings, zini};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::random_layout;
use crate::samples::BOARD;
use crate::support::{clear, flag, layout_from, open, played};

fn measures(layout: &Layout) -> [u32; 4] {
    [bbbv(layout), openings(layout), islands(layout), zini(layout)]
}

#[test]
fn drawn_boards_have_their_measures() {
    assert_eq!(measures(&layout_from(&BOARD)), [4, 2, 2, 4]);
    assert_eq!(measures(&layout_from(&["."])), [1, 1, 0, 1]);
    // Open a side, flag and chord; then open the far side and chord.
    assert_eq!(measures(&layout_from(&["...", ".*.", "..."])), [8, 0, 1, 5]);
}

#[test]
fn random_boards_measure_as_in_ms_toollib() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for _ in 0..300 {
        let layout = random_layout(&mut rng, 18);
        let cells: Vec<i32> =
            layout.size().positions().map(|at| layout.number(at).map_or(-1, i32::from)).collect();
        let board: Vec<Vec<i32>> =
            cells.chunks(layout.size().columns().into()).map(<[i32]>::to_vec).collect();
        let theirs = [
            ms_toollib::cal_bbbv(&board),
            ms_toollib::cal_op(&board),
            ms_toollib::cal_isl(&board),
            ms_toollib::cal_zini(&board),
        ];
        assert_eq!(measures(&layout), theirs.map(|count| count as u32), "\n{layout}");
    }
}

#[test]
fn the_largest_board_is_measured() {
    let size = Size::new(255, 255).unwrap();
    // A mine in the middle of each 3x3 block leaves no zero.
    let mines = size.positions().filter(|at| at.row % 3 == 1 && at.column % 3 == 1);
    let [bbbv, openings, islands, zini] = measures(&Layout::new(size, mines).unwrap());
    assert_eq!([bbbv, openings, islands], [8 * 85 * 85, 0, 1]);
    assert!((bbbv / 8..bbbv / 2).contains(&zini), "{zini}");
}

#[test]
fn only_finished_openings_and_isolated_numbers_are_solved() {
    let solved = |actions: &[_]| bbbv_solved(&layout_from(&BOARD), &played(&BOARD, actions));
    assert_eq!(solved(&[open(1, 1)]), 0);
    assert_eq!(solved(&[open(0, 1), open(3, 0), open(0, 0)]), 2);
    assert_eq!(solved(&[flag(1, 1), open(3, 0)]), 1);
    assert_eq!(solved(&[flag(2, 1), open(3, 0)]), 0);
    assert_eq!(solved(&[flag(2, 1), open(3, 0), clear(2, 1), open(2, 1)]), 1);
}
