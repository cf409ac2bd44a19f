//! The picture on the desktop's clipboard.

pub use desktop::read;

/// Here the clipboard offers a file's bytes, so a huge picture is refused before it is decoded.
#[cfg(all(unix, not(target_os = "macos")))]
mod desktop {
    use std::io::Read;
    use std::time::Duration;

    use wl_clipboard_rs::paste::{self, ClipboardType, MimeType, Seat};

    use crate::formats::MAX_BYTES;
    use crate::picture::{Picture, PictureError};

    const MIME_TYPES: [&str; 2] = ["image/png", "image/jpeg"];
    /// How long the owner of an X11 selection may take to hand it over.
    const PATIENCE: Duration = Duration::from_secs(10);

    pub fn read() -> Option<Result<Picture, PictureError>> {
        let offered = |kind| from_wayland(kind).unwrap_or_else(|_| from_x11(kind));
        Some(Picture::decode(&MIME_TYPES.into_iter().find_map(offered)?))
    }

    /// Fails without a compositor that shares its clipboard, where XWayland may still do so.
    fn from_wayland(kind: &str) -> Result<Option<Vec<u8>>, paste::Error> {
        match paste::get_contents(
            ClipboardType::Regular,
            Seat::Unspecified,
            MimeType::Specific(kind),
        ) {
            Ok((pipe, _)) => {
                let mut file = Vec::new();
                Ok(pipe.take(MAX_BYTES as u64).read_to_end(&mut file).ok().map(|_| file))
            }
            Err(paste::Error::ClipboardEmpty | paste::Error::NoMimeType) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn from_x11(kind: &str) -> Option<Vec<u8>> {
        let clipboard = x11_clipboard::Clipboard::new().ok()?;
        let (atoms, target) = (&clipboard.getter.atoms, clipboard.getter.get_atom(kind).ok()?);
        let file = clipboard.load(atoms.clipboard, target, atoms.property, PATIENCE).ok()?;
        // Some owners answer every request with their text.
        crate::picture::is_picture(&file).then_some(file)
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod desktop {
    use crate::picture::{Picture, PictureError};

    pub fn read() -> Option<Result<Picture, PictureError>> {
        match arboard::Clipboard::new().ok()?.get_image() {
            Ok(image) => Some(Picture::from_rgba(image.width, image.height, &image.bytes)),
            Err(arboard::Error::ConversionFailure) => Some(Err(PictureError::Damaged)),
            Err(_) => None,
        }
    }
}
