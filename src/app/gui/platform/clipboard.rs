//! The desktop's clipboard, and pasting into a field.

use std::sync::{Arc, Mutex};

use crate::app::gui::App;
use crate::app::runtime::clipboard::Clipboard;
use crate::picture::{Picture, PictureError};

/// Keeps what it last copied with: under X11 a copy lasts only as long as its owner.
#[derive(Default)]
pub(crate) struct SystemClipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard for SystemClipboard {
    /// It takes no lock, so a read that hangs holds up no copy.
    fn text(&self) -> Option<String> {
        Some(arboard::Clipboard::new().ok()?.get_text().unwrap_or_default())
    }

    fn picture(&self) -> Option<Result<Picture, PictureError>> {
        super::clipboard_picture::read()
    }

    fn set_text(&self, text: String) -> bool {
        let Ok(mut owner) = self.0.lock() else { return false };
        *owner = owner.take().or_else(|| arboard::Clipboard::new().ok());
        owner.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}

impl App {
    pub fn use_clipboard(&self, clipboard: impl Clipboard + 'static) {
        self.worker.use_clipboard(Arc::new(clipboard));
    }

    /// Slint would read the clipboard on the UI thread. The text is dropped if it comes after the
    /// next key or click.
    pub(crate) fn paste_into_field(&self) {
        let (clipboard, presses) = (self.worker.clipboard(), self.devices.presses());
        std::thread::spawn(move || {
            let text = clipboard.text().unwrap_or_default();
            slint::invoke_from_event_loop(move || {
                if let Some(app) = App::running().filter(|app| app.devices.presses() == presses) {
                    app.type_text(&text);
                }
            })
        });
    }
}
