use minesweeper::app::gui::{Options, ui};
use slint::ComponentHandle;
use slint::platform::Key;

use crate::rig::{Rig, at_level};

fn with_counters(rig: Rig) -> Rig {
    rig.app.window.global::<ui::App>().invoke_ask(ui::Intent::Counters);
    rig.wait(500);
    rig
}

/// A click on a mine that a 1-2-1 gives away.
fn lost_by_a_blunder() -> Rig {
    let rig = Rig::on_board(&[".*.*.", ".....", "....."]);
    rig.open(3, 1);
    rig.wait(2000);
    rig.open(1, 2);
    rig.wait(600);
    rig
}

#[test]
fn a_moment_leads_to_its_place_in_the_replay_and_back() {
    let rig = lost_by_a_blunder();
    rig.click("Why?");
    rig.click("Details");
    rig.expect("Lost after 2.0");
    rig.expect("Lost on a provable mine");
    rig.expect("25% of the board solved at half time");
    rig.click("Look at moment 1");
    rig.expect("The framed cell is provably a mine. The ticked cell is safe.");
    rig.key(Key::Escape);
    rig.expect("Practise moment 1");
    rig.wait(600);
    rig.click("Replay");
    rig.expect("Move 1 of 2");
    rig.key(Key::Escape);
    rig.expect("Practise moment 1");
}

#[test]
fn the_clicks_page_names_each_place_and_plays_the_best_way() {
    let rig = Rig::on_board(&["*.......*", ".........", "........."]);
    // Numbers at both ends, which the opening would have uncovered.
    for (row, column) in [(1, 2), (2, 2), (1, 8), (3, 5)] {
        rig.open(row, column);
    }
    rig.key('d');
    rig.key(Key::RightArrow);
    rig.wait(100);
    rig.expect("4 clicks without flags, where 1 would do");
    rig.expect("Place 1 of 2: 2 wasted. From row 1, column 2. You took 2 here. Your other clicks");
    rig.key(Key::DownArrow);
    rig.expect("Place 2 of 2: 1 wasted");
    rig.click("Next place");
    rig.expect("Place 1 of 2");
    rig.click("Place 2: 1 wasted");
    rig.click("Best way");
    rig.expect("a player who knows every mine");
    assert!(!rig.shows("Place 2"));
    rig.key(Key::Escape);
    rig.expect("Place 2 of 2");
}

#[test]
fn the_figures_are_explained_and_their_page_is_remembered() {
    let rig = lost_by_a_blunder();
    rig.key('d');
    rig.key(Key::RightArrow);
    rig.key(Key::RightArrow);
    rig.key('d');
    assert!(!rig.shows("Lost after"));
    rig.key('d');
    for figure in ["3BV: 1/4", "Left clicks: 2", "Efficiency: 50%", "STNB: –", "Unranked: "] {
        rig.expect(figure);
    }
    // One of four parts in a little over two seconds.
    rig.expect("Estimated time: 8.0");
    let meaning = rig.labelled("Openings: 1")[0].accessible_description().unwrap();
    assert!(meaning.starts_with("Blank areas"), "{meaning}");
}

#[test]
fn the_counters_tell_of_the_board_only_once_the_ranking_is_gone() {
    let rig = with_counters(Rig::with(at_level("9x9/30")));
    rig.open(5, 5);
    rig.expect("Left clicks: 1");
    assert!(!rig.shows("3BV") && !rig.shows("Correctness"));
    rig.key('o');
    rig.key('o');
    rig.expect("3BV: 1/");
}

#[test]
fn the_plain_view_shows_the_counters_only_with_the_strip() {
    let rig = with_counters(Rig::with(Options { plain: true, ..at_level("9x9/30") }));
    rig.open(5, 5);
    assert!(!rig.shows("Left clicks"));
    rig.key('h');
    rig.expect("Left clicks: 1");
}

#[test]
fn the_estimated_time_of_a_win_is_its_time() {
    let rig = Rig::on_board(&["..*."]);
    rig.open(1, 1);
    rig.wait(1004);
    rig.open(1, 4);
    rig.key('d');
    rig.key(Key::RightArrow);
    rig.key(Key::RightArrow);
    // The game took 1008 ms, and a time is cut, not rounded.
    rig.expect("Time: 1.00");
    rig.expect("Estimated time: 1.00");
}
