//! The clipboard as the worker sees it.

use crate::picture::{Picture, PictureError};

/// Every call can wait on another program, so none is made on the UI thread. `None` and `false`
/// say that the clipboard cannot be reached.
pub trait Clipboard: Send + Sync {
    /// Empty if it holds no text.
    fn text(&self) -> Option<String>;

    /// `None` also if it holds no picture.
    fn picture(&self) -> Option<Result<Picture, PictureError>> {
        None
    }

    fn set_text(&self, text: String) -> bool;
}

/// Stands in until there is a desktop.
pub struct NoClipboard;

impl Clipboard for NoClipboard {
    fn text(&self) -> Option<String> {
        None
    }

    fn set_text(&self, _: String) -> bool {
        false
    }
}
