//! The real window: its backend, its fonts and the system's clock.

use std::time::Instant;

use slint::ComponentHandle;

use super::fatal_error::{Alert, FatalError};
use super::{events, preflight};
use crate::app::controller::Now;
use crate::app::gui::{App, Fonts, Options, ui};

/// Plays until the window is closed. An error is a sentence for the player.
pub fn run(options: Options) -> Result<(), String> {
    let alert = Alert::new(&options);
    if cfg!(windows) {
        alert.explain_panics();
    }
    play(options, &alert).inspect_err(|failure| alert.show(failure)).map_err(|it| it.in_english())
}

fn play(options: Options, alert: &Alert) -> Result<(), FatalError> {
    if let Some(missing) = preflight::missing() {
        return Err(FatalError::Missing(missing));
    }
    let no_window = |error: slint::PlatformError| {
        log::debug!("{error}");
        FatalError::NoWindow(error.to_string())
    };
    let fonts = preflight::expecting_fonts(alert, || {
        let backend = slint::BackendSelector::new().backend_name("winit".to_owned());
        #[cfg(target_os = "macos")]
        let backend = super::macos::attend(backend);
        backend.renderer_name("software".to_owned()).select().map_err(no_window)?;
        Fonts::find().ok_or(FatalError::NoFont)
    })?;
    let launch = Instant::now();
    let clock =
        move || Now { ms: launch.elapsed().as_millis() as u64, wall: jiff::Timestamp::now() };
    let app = App::new(options, fonts, clock).map_err(no_window)?;
    slint::set_xdg_app_id("minesweeper").map_err(no_window)?;
    app.uses_system_picker.set(true);
    app.use_clipboard(super::clipboard::SystemClipboard::default());
    app.window.global::<ui::SystemMenu>().set_in_use(cfg!(target_os = "macos"));
    #[cfg(windows)]
    app.probe_contacts_with(super::windows::contact_state);
    app.sound_through(super::sound::open);
    // Winit reports no dropped file under Wayland.
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    app.window.global::<ui::Files>().set_takes_drops(!is_wayland);
    events::watch(&app, is_wayland);
    let played = app.window.run();
    // On macOS the event loop has done so.
    if !cfg!(target_os = "macos") {
        app.quit();
    }
    played.map_err(|error| FatalError::WindowLost(error.to_string()))
}
