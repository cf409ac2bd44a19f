//! Checks for what Slint would panic without, so that the player gets a sentence instead.

use super::fatal_error::{Alert, FatalError};

/// A sentence that says what to install or set, if anything is missing.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn missing() -> Option<String> {
    use super::fatal_error::NEEDS_A_DISPLAY;

    /// Each library with its package on Debian and Ubuntu.
    const ALWAYS: [(&str, &str); 2] =
        [("libfontconfig.so.1", "libfontconfig1"), ("libxkbcommon.so.0", "libxkbcommon0")];
    const WAYLAND: [(&str, &str); 1] = [("libwayland-client.so.0", "libwayland-client0")];
    const X11: [(&str, &str); 5] = [
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
    ];
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let for_display: &[_] = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        &WAYLAND
    } else if is_set("DISPLAY") {
        &X11
    } else {
        return Some(format!("neither DISPLAY nor WAYLAND_DISPLAY is set. {NEEDS_A_DISPLAY}"));
    };
    // SAFETY: these are the system libraries that the window is about to load anyway.
    // Each stays loaded, so that it is not read twice.
    let loads =
        |library| unsafe { libloading::Library::new(library) }.map(std::mem::forget).is_ok();
    let (libraries, packages): (Vec<_>, Vec<_>) =
        ALWAYS.iter().chain(for_display).copied().filter(|&(library, _)| !loads(library)).unzip();
    (!libraries.is_empty()).then(|| {
        let (libraries, packages) = (libraries.join(", "), packages.join(" "));
        format!("cannot load {libraries}. On Debian or Ubuntu: sudo apt install {packages}")
    })
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub fn missing() -> Option<String> {
    None
}

/// The font library panics on a system without fonts, and offers no way to ask beforehand.
pub fn expecting_fonts<T>(alert: &Alert, load: impl FnOnce() -> T) -> T {
    let usual = std::sync::Arc::new(std::panic::take_hook());
    let (otherwise, alert) = (usual.clone(), alert.clone());
    std::panic::set_hook(Box::new(move |panic| {
        if panic.location().is_some_and(|place| place.file().contains("fontique")) {
            eprintln!("error: {}", FatalError::NoFont.in_english());
            alert.show(&FatalError::NoFont);
            std::process::exit(1);
        }
        otherwise(panic);
    }));
    let loaded = load();
    std::panic::set_hook(Box::new(move |panic| usual(panic)));
    loaded
}
