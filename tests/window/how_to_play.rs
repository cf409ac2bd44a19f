//! The pictures of "How to play" are checked against every layout of mines that fits them.

use minesweeper::board::{Pos, Size};
use slint::platform::Key;

use crate::rig::Rig;

const TEACHINGS: &str = include_str!("../../ui/dialogs/help-pages.slint");

fn after<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split_once(key)?.1.split('"').next()
}

#[test]
fn every_picture_is_possible_and_every_sign_in_it_is_proven() {
    let mut signs_checked = 0;
    for line in TEACHINGS.lines() {
        let Some(cells) = after(line, "cells: \"") else { continue };
        let size = Size::new(cells.split('/').count(), cells.find('/').unwrap()).unwrap();
        let placed = |picture: &str| -> Vec<(Pos, char)> {
            size.positions().zip(picture.replace('/', "").chars()).collect()
        };
        let (cells, signs) = (placed(cells), placed(after(line, "signs: \"").unwrap_or("")));
        let among = |all: &[(Pos, char)], symbols: &str| -> Vec<Pos> {
            all.iter().filter(|it| symbols.contains(it.1)).map(|it| it.0).collect()
        };
        let (closed, shown) = (among(&cells, "._%"), among(&cells, "F*!"));
        let layouts = (0..1_u32 << closed.len()).map(|bits| -> Vec<Pos> {
            let chosen = closed.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            chosen.map(|it| *it.1).chain(shown.iter().copied()).collect()
        });
        let fits = |mines: &Vec<Pos>| {
            cells.iter().all(|&(at, symbol)| {
                let near = size.neighbours(at).filter(|it| mines.contains(it)).count();
                symbol.to_digit(10).is_none_or(|number| number as usize == near)
            })
        };
        let layouts: Vec<_> = layouts.filter(fits).collect();
        assert!(!layouts.is_empty(), "{line}");
        for group in ["s", "mk", "a", "b", "c"] {
            let marked = among(&signs, group);
            let claimed = match group {
                "s" => 0,
                "mk" => marked.len(),
                _ => marked.len().min(1),
            };
            for mines in &layouts {
                assert_eq!(
                    marked.iter().filter(|at| mines.contains(at)).count(),
                    claimed,
                    "{line}"
                );
            }
            signs_checked += marked.len();
        }
    }
    assert!(signs_checked > 50);
}

#[test]
fn the_pages_show_the_signs_the_patterns_and_the_keys() {
    let rig = Rig::new();
    rig.key(Key::F1);
    for page in [
        ["A chord trusts your flags", "marked number at row 2, column 2."],
        ["Question marks: so many mines", "safe at row 1, column 3."],
        ["Pattern 1-2-1", "proven mine at row 1, column 1."],
        ["F4", "Plain view"],
        ["3BV/s", "The fewest left clicks"],
    ] {
        rig.key(Key::RightArrow);
        page.into_iter().for_each(|words| rig.expect(words));
    }
}
