use std::collections::HashMap;

use minesweeper::board::Level;
use minesweeper::generate::{FirstClick, Seed, random};

use crate::at;

#[test]
fn the_first_click_gets_what_the_rule_promises_wherever_it_falls() {
    for level in ["9x9/72", "5x4/11", "2x6/6", "1x5/2"].map(|text| text.parse::<Level>().unwrap()) {
        for (index, start) in (0..).zip(level.size().positions()) {
            let deal = |rule| random(level, start, rule, Seed::new(index));
            assert_eq!(deal(FirstClick::Opening).number(start), Some(0));
            assert!(!deal(FirstClick::Safe).is_mine(start));
            assert_eq!(deal(FirstClick::Opening).level(), level);
        }
    }
}

#[test]
fn a_board_too_dense_for_an_opening_has_a_safe_first_click() {
    for level in ["9x9/73", "9x9/80", "2x2/1"].map(|text| text.parse::<Level>().unwrap()) {
        assert_eq!(FirstClick::Opening.on(level), FirstClick::Safe);
        assert!(!random(level, at(1, 1), FirstClick::Opening, Seed::new(0)).is_mine(at(1, 1)));
    }
}

#[test]
fn every_allowed_layout_is_as_likely_as_any_other() {
    // Both leave 8 cells for 3 mines, which makes 56 layouts.
    for (level, rule) in [("3x3/3", FirstClick::Safe), ("4x3/3", FirstClick::Opening)] {
        let mut counts = HashMap::<String, f64>::new();
        for index in 0..5600 {
            let layout = random(level.parse().unwrap(), at(0, 0), rule, Seed::new(9).nth(index));
            *counts.entry(layout.to_string()).or_default() += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        assert_eq!(counts.len(), 56);
        // With 55 degrees of freedom, a fair deal exceeds this once in a thousand times.
        assert!(chi_squared < 93.2, "{chi_squared}");
    }
}

#[test]
fn a_seed_fixes_the_board() {
    let deal = |seed| random(Level::EXPERT, at(3, 3), FirstClick::Opening, seed);
    assert_eq!(deal(Seed::new(4)), deal(Seed::new(4).nth(0)));
    assert_ne!(deal(Seed::new(4)), deal(Seed::new(4).nth(1)));
    assert_ne!(deal(Seed::new(4).nth(1)), deal(Seed::new(5)));
}
