//! The choice of a level, a kind of board and the rules.

use slint::ComponentHandle;

use crate::app::controller::Scene;
use crate::app::gui::present::convert::{level_info, refusal_info, synced};
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::board::Level;
use crate::generate::graded::Grade;
use crate::record::{Category, Deal};

/// The best-known hard level, which minesweeper.online calls Evil.
const EVIL_LEVEL: &str = "30x20/130";

pub fn show(window: &MainWindow, scene: &Scene, chosen: Category) -> DialogKind {
    let (evil, in_play) =
        (EVIL_LEVEL.parse().expect("a valid level"), scene.profile.settings().level);
    let custom = Some(in_play).filter(|it| !Level::STANDARD.contains(it) && *it != evil);
    let sizes = Level::STANDARD.into_iter().chain(custom).map(|it| Category::plain(it, false));
    let preset = Category { deal: Deal::NoGuess(Grade::Evil), ..Category::plain(evil, true) };
    let levels = sizes.chain([preset]);

    let modes = window.global::<ui::BoardOptions>();
    modes.set_chosen(level_info(chosen));
    modes.set_level(levels.clone().position(|it| it.level == chosen.level).unwrap_or(0) as i32);
    modes.set_levels(synced(modes.get_levels(), levels.map(level_info)));
    let refusal = chosen.deal.grade().and_then(|grade| grade.refusal(chosen.level));
    modes.set_refusal(refusal.map(refusal_info).unwrap_or_default());
    DialogKind::BoardOptions
}
