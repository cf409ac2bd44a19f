use std::ops::ControlFlow;

use minesweeper::app::store::Language;
use slint::ComponentHandle;
use slint::private_unstable_api::re_exports::{ItemRc, Path, WindowInner};

use crate::tour;

/// The renderer goes over every pixel of a path's box in each frame, even if the path is empty.
#[test]
fn no_large_path_lies_over_a_game() {
    tour::game(Language::En, &mut |name, rig| {
        if !["first-launch", "playing", "odds", "loss", "win"].contains(&name) {
            return;
        }
        let root = ItemRc::new_root(WindowInner::from_pub(rig.app.window.window()).component());
        root.visit_descendants(|item| {
            let is_drawn = item.downcast::<Path>().is_some() && item.is_visible();
            assert!(!is_drawn || item.geometry().area() < 2500.0, "{name}: {:?}", item.geometry());
            ControlFlow::<()>::Continue(())
        });
    });
}
