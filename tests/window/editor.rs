//! The editor of an analysis, by keyboard and by mouse.

use slint::platform::Key;

use crate::rig::Rig;

fn empty_analysis() -> Rig {
    let rig = Rig::new();
    ["Coach", "Analyse any game…"].into_iter().for_each(|label| rig.click(label));
    rig.expect("Paste a screenshot of any Minesweeper");
    rig
}

#[test]
fn keys_fill_the_cells_in_reading_order_and_undo_takes_them_back() {
    let rig = empty_analysis();
    rig.type_text("1f.2");
    assert_eq!([1, 2, 3, 4].map(|column| rig.state(1, column)), ["1", "flag", "closed", "2"]);
    rig.control("z");
    assert_eq!(rig.state(1, 4), "closed");
    rig.key(Key::Escape);
    rig.type_text("3");
    assert_eq!(rig.state(1, 4), "closed", "the tools are put away");
}

#[test]
fn a_tile_sets_the_clicked_cell_and_an_open_edge_ends_a_contradiction() {
    let rig = empty_analysis();
    rig.open(5, 1);
    rig.click("Set the cell to: 7");
    rig.expect("fits only if the board goes on beyond the edge");
    rig.click("It goes on");
    rig.expect("Risks are estimates");
    assert_eq!([0, 1].map(|column| rig.state(5, column)), ["beyond the edge", "7"]);
}

#[test]
fn a_total_that_is_no_number_is_called_so() {
    let rig = empty_analysis();
    rig.type_text("1");
    rig.click("Total mines");
    rig.type_text("p");
    rig.expect("The mine total is not a number.");
}

#[test]
fn a_click_on_an_edge_opens_it_and_another_closes_it() {
    let rig = empty_analysis();
    rig.type_text("1");
    rig.click("The board goes on above");
    assert_eq!([0, 1].map(|row| rig.state(row, 1)), ["beyond the edge", "1"]);
    rig.expect("Click a dashed edge");
    rig.click("The board goes on above");
    rig.expect("Click an edge if the board goes on past it.");
}

#[test]
fn a_position_that_was_left_is_offered_again() {
    let rig = empty_analysis();
    rig.type_text("12");
    ["Leave", "Coach", "Analyse any game…", "Last position"]
        .into_iter()
        .for_each(|it| rig.click(it));
    assert_eq!([1, 2].map(|column| rig.state(1, column)), ["1", "2"]);
}
