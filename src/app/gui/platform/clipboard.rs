//! Copying and pasting.

use std::rc::Rc;

use crate::app::controller::{Command, Input, Notice};
use crate::app::gui::App;

/// `None` and `false` say that the clipboard cannot be reached.
pub trait Clipboard {
    /// Empty if it holds no text.
    fn text(&mut self) -> Option<String>;

    fn set_text(&mut self, text: String) -> bool;
}

/// Opened at its first use, and then kept: under X11 a copy lasts only as long as its owner.
#[derive(Default)]
pub(crate) struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> Option<String> {
        Some(self.open()?.get_text().unwrap_or_default())
    }

    fn set_text(&mut self, text: String) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}

impl App {
    /// For tests, which have no desktop.
    pub fn use_clipboard(&self, clipboard: impl Clipboard + 'static) {
        self.clipboard.replace(Box::new(clipboard));
    }

    pub(crate) fn copy(&self, text: String) -> bool {
        self.clipboard.borrow_mut().set_text(text)
    }

    pub(crate) fn paste(self: &Rc<Self>) {
        let text = self.clipboard.borrow_mut().text();
        self.send(
            text.map_or(Command::Notify(Notice::NoClipboard), |it| {
                Command::Input(Input::Paste(it))
            }),
        );
    }
}
