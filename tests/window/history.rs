//! The history and the statistics.

use std::collections::BTreeMap;

use i_slint_backend_testing::AccessibleRole;
use slint::platform::{Key, PointerEventButton};

use crate::rig::{Rig, at_level, middle};

/// Wins in 20, 10 and 30 seconds, and then a restart.
fn played() -> Rig {
    let rig = Rig::with(at_level("5x4/17"));
    [20_000, 10_000, 30_000].into_iter().for_each(|ms| rig.win_in(ms));
    rig.key(Key::F2);
    rig.open(1, 1);
    rig.key(Key::F2);
    rig
}

/// Each row's result and whole seconds, from the top.
fn rows(rig: &Rig) -> Vec<String> {
    let all = rig.find(|_| true).into_iter();
    let by_height: BTreeMap<_, _> = all
        .filter(|it| it.accessible_role() == Some(AccessibleRole::ListItem))
        .map(|it| (it.absolute_position().y as i32, it.accessible_label().unwrap()))
        .collect();
    by_height.values().map(|label| label.split('.').next().unwrap().to_owned()).collect()
}

#[test]
fn the_history_is_filtered_and_ordered_and_unfolds_its_restarts() {
    let rig = played();
    rig.key(Key::F8);
    assert_eq!(rows(&rig), ["Won, 30", "Won, 10", "Won, 20"]);
    rig.click("Show 1 restart");
    assert_eq!(rows(&rig)[0], "Restarted, 0");
    rig.click("Wins");
    rig.click("Order by: Time");
    assert_eq!(rows(&rig), ["Won, 10", "Won, 20", "Won, 30"]);
    rig.click("Order by: Time");
    assert_eq!(rows(&rig), ["Won, 30", "Won, 20", "Won, 10"]);
    rig.click("Expert");
    rig.expect("No game fits these filters.");
}

#[test]
fn neither_a_double_click_nor_enter_answers_the_question_before_deleting() {
    let rig = played();
    rig.key(Key::F8);
    rig.key(Key::DownArrow);
    rig.key(Key::Delete);
    rig.key(Key::Return);
    rig.wait(600);
    let spot = middle(&rig.labelled("Delete…")[0]);
    (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
    rig.expect("for good?");
    assert_eq!(rows(&rig).len(), 3);
    let spot = middle(&rig.labelled("Delete")[0]);
    (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
    assert_eq!(rows(&rig), ["Won, 30", "Won, 20"], "Replay came in the button's place");
}

#[test]
fn a_double_click_on_save_replaces_no_file() {
    let rig = played();
    let path = rig.path("games.csv");
    std::fs::write(&path, "precious").unwrap();
    rig.key(Key::F8);
    rig.click("Export…");
    rig.type_text(path.to_str().unwrap());
    rig.wait(600);
    let spot = middle(&rig.labelled("Save")[0]);
    (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    rig.wait(600);
    rig.click("Replace");
    rig.expect("Saved as games.csv");
    assert_eq!(std::fs::read_to_string(&path).unwrap().matches(",Anonymous,").count(), 3);
}

#[test]
fn the_statistics_tell_a_chart_in_words_and_leave_restarts_out_of_the_losses() {
    let rig = played();
    rig.key(Key::F7);
    rig.expect("Time (s): from 20.");
    rig.expect("over 3 ranked wins, lowest 10.");
    rig.expect("No game was lost.");
    rig.expect("Not listed: 1 restart.");
}
