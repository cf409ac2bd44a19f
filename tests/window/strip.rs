use std::collections::BTreeSet;

use i_slint_backend_testing::{AccessibleRole, ElementHandle};
use minesweeper::app::gui::ui::{self, PanelKind};
use slint::platform::{Key, PointerEventButton};
use slint::{ComponentHandle, LogicalPosition, LogicalSize};

use crate::rig::{Rig, at_level, middle};

const HARMFUL: [&str; 8] = [
    "Analyse",
    "Give it up",
    "Take back",
    "Risk it",
    "Use hint",
    "Use odds",
    "Let it play",
    "End it",
];

/// The kinds, as the markup declares them.
fn declared_kinds() -> usize {
    let state = include_str!("../../ui/strip/state.slint");
    let list = state.split("enum PanelKind {").nth(1).unwrap().split('}').next().unwrap();
    list.split(',').filter(|name| !name.trim().is_empty()).count()
}

#[test]
fn every_panel_has_its_own_words_and_a_way_on() {
    use PanelKind::*;
    let kinds = [
        Ready,
        Running,
        Odds,
        Paused,
        Notice,
        Dealing,
        NoDealFound,
        NoSuchBoard,
        ConfirmHint,
        ConfirmOdds,
        ConfirmSolver,
        FirstClick,
        Thinking,
        TooHard,
        Where,
        Why,
        Solving,
        Won,
        Lost,
        Verdict,
        Proof,
        Hindsight,
        Replay,
        ConfirmLeaving,
        ConfirmQuit,
        Training,
        Refereed,
        Uncounted,
        Racing,
        GradeRefused,
        ConfirmForfeit,
        ConfirmAnalysis,
        Analysis,
    ];
    assert_eq!(kinds.len(), declared_kinds(), "a new panel belongs in this list");
    let (rig, mut seen) = (Rig::new(), BTreeSet::new());
    for kind in kinds {
        rig.app.window.global::<ui::Strip>().set_kind(kind);
        let panel = rig.app.window.global::<ui::Panels>().get_shown();
        let buttons: Vec<_> = slint::Model::iter(&panel.buttons).map(|it| it.text).collect();
        assert!(!panel.title.is_empty() && !buttons.is_empty(), "{kind:?}");
        assert!(
            seen.insert((panel.title, panel.body, panel.aside, buttons)),
            "{kind:?} shows another's panel"
        );
    }
}

/// The buttons under the board.
fn buttons(rig: &Rig) -> Vec<ElementHandle> {
    let is_button = |it: &ElementHandle| it.accessible_role() == Some(AccessibleRole::Button);
    let board = rig.cell(1, 1).y;
    let all = rig.find(|label| !label.starts_with("Row ")).into_iter();
    all.filter(|it| is_button(it) && it.absolute_position().y > board).collect()
}

fn label_at(buttons: &[ElementHandle], spot: LogicalPosition) -> Option<String> {
    let covers = |it: &&ElementHandle| {
        let (corner, size) = (it.absolute_position(), it.size());
        (corner.x..corner.x + size.width).contains(&spot.x)
            && (corner.y..corner.y + size.height).contains(&spot.y)
    };
    buttons.iter().find(covers).map(|it| it.accessible_label().unwrap().into())
}

/// Starts a ranked game that needs a guess, and presses `keys`. A `!` steps on the mine.
fn reach(rig: &Rig, keys: &[char]) {
    rig.key(Key::Escape);
    rig.key(Key::F2);
    rig.open(1, 1);
    for &key in keys {
        let mine = || rig.saved_board().concat().find('*').unwrap() as u8;
        match key {
            '!' => rig.open(mine() / 2 + 1, mine() % 2 + 1),
            _ => rig.key(key),
        }
    }
    rig.wait(600);
}

#[test]
fn no_click_on_a_harmless_button_puts_a_harmful_one_under_the_pointer() {
    let over_a_game = [Key::F8.into(), Key::Return.into()];
    let ways: [&[char]; 7] =
        [&[], &['h'], &['h', 'h'], &['!'], &['!', 'w'], &['!', 'r'], &over_a_game];
    let mut harmful_met = BTreeSet::new();
    let is_harmful = |label: &str| HARMFUL.contains(&label);
    for width in [400.0, 1000.0] {
        let rig = Rig::with(at_level("2x2/1"));
        rig.app.window.window().set_size(LogicalSize::new(width, 560.0));
        // An empty history has no replay to show, so a loss comes first.
        reach(&rig, &['!']);
        for keys in ways {
            reach(&rig, keys);
            let spots = buttons(&rig).into_iter().map(|it| {
                (
                    String::from(it.accessible_label().unwrap()),
                    middle(&it),
                    it.size().width / 2.0 - 1.0,
                )
            });
            for (label, centre, half) in spots.collect::<Vec<_>>() {
                if is_harmful(&label) {
                    harmful_met.insert(label);
                    continue;
                }
                rig.click_at(centre, PointerEventButton::Left);
                let after = buttons(&rig);
                for x in [centre.x - half, centre.x, centre.x + half] {
                    let now = label_at(&after, LogicalPosition::new(x, centre.y));
                    assert!(!now.as_deref().is_some_and(is_harmful), "{label} became {now:?}");
                }
                reach(&rig, keys);
            }
        }
    }
    assert_eq!(harmful_met, ["Risk it", "Take back", "Use hint"].map(String::from).into());
}

#[test]
fn a_double_click_passes_no_question_and_sweeps_no_result_away() {
    let rig = Rig::with(at_level("2x2/1"));
    rig.open(1, 1);
    let double_click = |label| {
        let spot = middle(&rig.labelled(label).pop().unwrap());
        (0..2).for_each(|_| rig.click_at(spot, PointerEventButton::Left));
        rig.wait(600);
    };
    double_click("Hint");
    rig.expect("Give up the ranking?");
    double_click("Use hint");
    rig.expect("Risk it");
    double_click("Risk it");
    assert!(!rig.shows("How to play") && !rig.shows("goes on from an earlier game"));
}

#[test]
fn a_double_click_that_closes_a_proof_starts_no_game() {
    let rig = Rig::on_board(&[".*.*.", ".....", "....."]);
    rig.open(3, 1);
    rig.open(1, 2);
    rig.key("w");
    let spot = middle(&rig.labelled("Close").pop().unwrap());
    rig.click_at(spot, PointerEventButton::Left);
    assert_eq!(label_at(&buttons(&rig), spot).as_deref(), Some("New game"));
    rig.click_at(spot, PointerEventButton::Left);
    rig.expect("You hit a mine");
}
