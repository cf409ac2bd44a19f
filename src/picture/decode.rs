//! From the bytes of a PNG or JPEG file to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::{Picture, PictureError};

pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg"];

/// Whether `file` begins as a PNG or JPEG file does.
pub fn is_picture(file: &[u8]) -> bool {
    format_of(file).is_some()
}

fn format_of(file: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(file).ok()?;
    matches!(format, ImageFormat::Png | ImageFormat::Jpeg).then_some(format)
}

impl Picture {
    /// Decodes a PNG or JPEG file. One that is too large is refused by its header alone.
    pub fn decode(file: &[u8]) -> Result<Self, PictureError> {
        let damaged = |error: image::ImageError| {
            log::debug!("cannot decode the picture: {error}");
            PictureError::Damaged
        };
        let format = format_of(file).ok_or(PictureError::NotAPicture)?;
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width as usize, height as usize)?;
        if format == ImageFormat::Jpeg && is_cut_short(file) {
            return Err(PictureError::Damaged);
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8().into();
        DynamicImage::apply_orientation(&mut image, orientation);
        Self::from_rgba(image.width() as usize, image.height() as usize, image.as_bytes())
    }
}

/// The decoder paints the missing part of a JPEG grey, which would pass for the board's border.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: u8 = 0xD9;
    let last = |marker| jpeg.windows(2).rposition(|pair| pair == [0xFF, marker]);
    last(END_OF_IMAGE) <= last(START_OF_SCAN)
}
