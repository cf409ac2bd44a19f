//! Chooses the language on screen.

use slint::ComponentHandle;

use super::fonts::Fonts;
use crate::app::gui::ui::{self, MainWindow};
use crate::app::store::Language;

pub fn means_chinese(language: Language) -> bool {
    match language {
        Language::En => false,
        Language::Zh => true,
        Language::System => sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")),
    }
}

/// Without a Chinese font the window stays in English.
pub fn apply(window: &MainWindow, wants_chinese: bool, fonts: &Fonts) {
    let chinese = fonts.chinese.as_deref().filter(|_| wants_chinese);
    if let Err(error) = slint::select_bundled_translation(chinese.map_or("en", |_| "zh_CN")) {
        log::warn!("cannot switch the language: {error}");
    }
    let theme = window.global::<ui::Skin>();
    theme.set_font(chinese.or(fonts.latin.as_deref()).unwrap_or_default().into());
    theme.set_chinese_font(fonts.chinese.as_deref().unwrap_or_default().into());
    let app = window.global::<ui::App>();
    app.set_in_chinese(chinese.is_some());
    app.set_has_chinese_font(fonts.chinese.is_some());
}
