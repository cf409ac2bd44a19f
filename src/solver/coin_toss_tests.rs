use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Budget, is_unavoidable_guess};
use crate::board::{Clues, Grid, Pos, Size};

/// `?` is a closed cell of an unavoidable guess, and `.` or `*` any other closed cell.
#[track_caller]
fn check(rows: &[&str], mines: usize) {
    let symbol = |at: Pos| rows[usize::from(at.row)].as_bytes()[usize::from(at.column)];
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let number = |at| symbol(at).is_ascii_digit().then(|| symbol(at) - b'0');
    let clues = Clues::new(Grid::from_fn(size, number), mines);
    let odds = super::odds(&clues, &mut Budget::default()).unwrap();
    for at in size.positions() {
        assert_eq!(is_unavoidable_guess(&clues, &odds, at), symbol(at) == b'?', "{at}");
    }
}

#[test]
fn a_walled_pair_is_unavoidable() {
    check(&["??*2..", "13*3..", "012*.."], 6);
}

#[test]
fn a_pair_that_a_closed_cell_can_see_is_not() {
    check(&["1...", "1...", "...."], 3);
}

#[test]
fn a_box_that_only_the_mine_total_closes_is_unavoidable() {
    check(&["??1", "??2", "12*"], 3);
}

#[test]
fn a_long_chain_is_unavoidable() {
    check(&["?1?1?1?"], 2);
}

#[test]
fn a_chain_that_the_mine_total_could_decide_is_not() {
    check(&[".1.1..."], 2);
}

#[test]
fn every_layout_of_an_unavoidable_guess_has_a_twin_that_looks_the_same() {
    let size = Size::new(3, 4).unwrap();
    let bit = |at: Pos| 1u32 << size.index(at);
    let shows = |mines: u32, at: Pos| {
        let around = size.neighbours(at).filter(|&near| mines & bit(near) != 0);
        (mines & bit(at) == 0).then(|| around.count() as u8)
    };
    let (mut rng, mut found) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..600 {
        let dealt = rng.random_range(0..1u32 << 12) & (rng.random::<u32>() | rng.random::<u32>());
        let numbers = Grid::from_fn(size, |at| shows(dealt, at).filter(|_| rng.random()));
        let clues = Clues::new(numbers.clone(), dealt.count_ones() as usize);
        let odds = super::odds(&clues, &mut Budget::default()).unwrap();
        let fits = |mines: &u32| {
            mines.count_ones() == dealt.count_ones()
                && numbers.iter().all(|(at, &n)| n.is_none() || n == shows(*mines, at))
        };
        let layouts: Vec<u32> = (0..1 << 12).filter(fits).collect();
        let alike = |a, b, at| shows(a, at).zip(shows(b, at)).is_none_or(|(a, b)| a == b);
        for at in size.positions().filter(|&at| is_unavoidable_guess(&clues, &odds, at)) {
            let is_toss = |swap: u32| {
                layouts.iter().all(|&a| {
                    layouts.contains(&(a ^ swap))
                        && size.positions().all(|at| alike(a, a ^ swap, at))
                })
            };
            let mut swaps = layouts.iter().map(|other| other ^ dealt);
            assert!(swaps.any(|swap| swap & bit(at) != 0 && is_toss(swap)), "{at} in {clues:?}");
            found += 1;
        }
    }
    assert!(found > 50, "only {found} cells were checked");
}
