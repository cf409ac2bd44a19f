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
        #[cfg(windows)]
        if let Some(answer) = before_decoding() {
            return Some(answer);
        }
        match arboard::Clipboard::new().ok()?.get_image() {
            Ok(image) => Some(Picture::from_rgba(image.width, image.height, &image.bytes)),
            Err(arboard::Error::ConversionFailure) => Some(Err(PictureError::Damaged)),
            Err(_) => None,
        }
    }

    /// Takes a PNG as a file, and refuses a huge bitmap by its header. arboard would decode both.
    #[cfg(windows)]
    fn before_decoding() -> Option<Result<Picture, PictureError>> {
        use clipboard_win::{Clipboard, formats, raw};

        let open = Clipboard::new_attempts(10).ok()?;
        let mut file = Vec::new();
        if raw::register_format("PNG").is_some_and(|png| raw::get_vec(png.get(), &mut file).is_ok())
        {
            drop(open);
            return Some(Picture::decode(&file));
        }
        // The header's own length, the width and the height, which is negative from the top down.
        let mut header = [[0; 4]; 3];
        raw::get(formats::CF_DIB, header.as_flattened_mut()).ok()?;
        let [_, width, height] =
            header.map(|field| i32::from_le_bytes(field).unsigned_abs() as usize);
        Picture::check_size(width, height).err().map(Err)
    }
}
