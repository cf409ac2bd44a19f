//! My games.

use std::collections::BTreeMap;

use i_slint_backend_testing::AccessibleRole;
use slint::ComponentHandle;
use slint::platform::{Key, PointerEventButton};

use crate::rig::{Rig, at_level, middle};

/// Wins in 20, 10 and 30 seconds, and then a restart.
fn played() -> Rig {
    let rig = Rig::with(at_level("5x4/17"));
    for ms in [20_000, 10_000, 30_000] {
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
    rig.expect("No game fits these filters.");
    rig.click("Other");
    rig.click("4×5/17: 4 games");
    assert_eq!(rows(&rig)[0], "Won, 30");
}

#[test]
fn the_figures_and_the_chart_are_told_in_words_and_a_point_leads_to_its_game() {
    let rig = played();
    rig.expect("Today: 3 of 3 won. 1 restart · best 10.");
    rig.expect("Last 3, without restarts: 3 won. streak 0, longest 3");
    rig.expect("Times: 4×5/17 · standard game");
    rig.click("Losses");
    rig.expect("No game was lost.");
    rig.click("Time");
    let chart = rig.find(|label| label.starts_with("Time: from 20.")).remove(0);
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
    rig.expect("4 added, 0 already known, 1 refused.");
    rig.expect("cut.avf: the file is empty");
    rig.click("Close");
    rig.expect("Best time: 10.");
    assert_eq!(rows(&rig)[0], "Won · 4×5/17 · imported, 30");
}

#[test]
fn a_small_window_grows_for_the_screen_and_goes_back() {
    let rig = played();
    let grown = rig.app.window.window().size();
    rig.key(Key::Escape);
    assert_eq!((grown.width, rig.app.window.window().size().width), (800, 400));
}
