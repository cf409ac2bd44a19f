//! My games.

use std::collections::BTreeMap;

use i_slint_backend_testing::AccessibleRole;
use slint::ComponentHandle;
use slint::platform::{Key, PointerEventButton};

use crate::rig::{Rig, at_level, middle};

/// Wins in 20, 10 and 30 seconds, and then a restart.
fn played() -> Rig {
    played_in(&[20_000, 10_000, 30_000])
}

fn played_in(times_ms: &[u64]) -> Rig {
    let rig = Rig::with(at_level("5x4/17"));
    for &ms in times_ms {
        rig.win_in(ms);
    }
    rig.key(Key::F2);
    rig.open(1, 1);
    rig.key(Key::F2);
    rig.key(Key::F8);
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
fn the_list_is_filtered_and_ordered_and_unfolds_its_restarts() {
    let rig = played();
    assert_eq!(rows(&rig), ["Won, 30", "Won · your best, 10", "Won, 20", "1 restart…"]);
    rig.key(Key::End);
    rig.key(Key::Return);
    assert_eq!(rows(&rig)[3..], ["1 restart", "Restarted, 0"]);
    rig.click("Order by: Time");
    assert_eq!(rows(&rig)[..3], ["Won · your best, 10", "Won, 20", "Won, 30"]);
    rig.click("Order by: Time");
    assert_eq!(rows(&rig)[..3], ["Won, 30", "Won, 20", "Won · your best, 10"]);
    rig.click("Expert");
    rig.expect("No game on this level yet.");
    rig.click("Other");
    rig.click("4×5/17: 4 games");
    assert_eq!(rows(&rig)[0], "Won, 30");
}

#[test]
fn the_figures_and_the_chart_are_told_in_words_and_a_point_leads_to_its_game() {
    let rig = played_in(&[20_000, 10_000, 30_000, 25_000, 22_000]);
    rig.expect("Today: 5 of 5 won. 1 restart · best 10.");
    rig.expect("Last 5, without restarts: 5 won. streak 0, best 5");
    rig.expect("Times: 4×5/17 · standard game");
    rig.click("Losses");
    rig.expect("No game was lost.");
    rig.click("Time");
    let chart = rig
        .find(|label| label.starts_with("Each dot is a win") && label.contains("From 20."))
        .remove(0);
    let mut spot = middle(&chart);
    spot.y += chart.size().height * 0.3;
    rig.click_at(spot, PointerEventButton::Left);
    let selected = rig.find(|_| true).into_iter().find(|it| {
        it.accessible_role() == Some(AccessibleRole::ListItem)
            && it.accessible_item_selected() == Some(true)
    });
    assert!(selected.unwrap().accessible_label().unwrap().starts_with("Won · your best"));
}

#[test]
fn after_a_few_games_only_what_has_something_to_say_is_shown() {
    let rig = played_in(&[20_000]);
    rig.expect("Best time: 20.");
    rig.expect("After five games, a chart");
    assert!(!rig.shows("Usual time") && !rig.shows("Last 1") && !rig.shows("Losses"));
    assert_eq!(rig.app.window.window().size().width, 400);
}

#[test]
fn neither_a_double_click_nor_enter_answers_the_question_before_deleting() {
    let rig = played();
    rig.key(Key::DownArrow);
    rig.key(Key::Delete);
    rig.key(Key::Return);
    rig.wait(600);
    let double_click = |label| {
        let spot = middle(&rig.labelled(label)[0]);
        (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
    };
    double_click("Delete…");
    rig.expect("for good?");
    assert_eq!(rows(&rig).len(), 4);
    double_click("Delete");
    assert_eq!(rows(&rig)[..2], ["Won, 30", "Won · your best, 20"], "Details came in its place");
    rig.expect("1 game was deleted.");
}

#[test]
fn a_double_click_on_save_replaces_no_file() {
    let rig = played();
    let path = rig.path("games.csv");
    std::fs::write(&path, "precious").unwrap();
    rig.click("Export…");
    rig.type_text(path.to_str().unwrap());
    rig.wait(600);
    let spot = middle(&rig.labelled("Save")[0]);
    (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    rig.wait(600);
    rig.click("Replace");
    rig.expect("Saved as games.csv");
    assert_eq!(std::fs::read_to_string(&path).unwrap().matches(",Anonymous,").count(), 4);
}

#[test]
fn with_no_games_it_invites_an_import_which_names_each_refusal() {
    let (other, rig) = (played(), Rig::new());
    std::fs::write(other.path("games/cut.avf"), "").unwrap();
    rig.key(Key::F7);
    rig.expect("Every game you play appears here.");
    assert!(!rig.shows("Best time") && !rig.shows("Export…"));
    rig.key(Key::Return);
    rig.type_text(other.path("games").to_str().unwrap());
    rig.key(Key::Return);
    rig.expect("4 games were added.\n1 file could not be read:");
    rig.expect("cut.avf: the file is empty");
    rig.click("Close");
    rig.expect("Best time · 4×5/17: 10.");
    assert_eq!(rows(&rig)[0], "Won · 4×5/17 · imported, 30");
}

#[test]
fn a_small_window_grows_for_several_games_and_goes_back() {
    let rig = played_in(&[20_000; 5]);
    let grown = rig.app.window.window().size();
    rig.key(Key::Escape);
    assert_eq!((grown.width, rig.app.window.window().size().width), (800, 400));
}
