//! The images that a GM lays under the chart.

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader};
use rusqlite::OptionalExtension;

use crate::{Campaign, Error, file};

pub const MOST_IMAGE_BYTES: usize = 25 << 20;
const MOST_PIXELS_A_SIDE: u32 = 12_000;
/// Decoding takes up to 12 bytes a pixel, so of a larger image only the header is read.
const MOST_PIXELS_DECODED: u64 = 36_000_000;

/// A picture that a browser can show.
pub struct MapImage {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadImage {
    #[error("That is not a PNG, JPEG or WebP image.")]
    Unknown,
    #[error("That image is damaged, or was cut short.")]
    Damaged,
    #[error("That image is too large: a map may have {} MB, and {MOST_PIXELS_A_SIDE} pixels a side.", MOST_IMAGE_BYTES >> 20)]
    TooLarge,
}

impl BadImage {
    pub const fn help(&self) -> &'static str {
        match self {
            Self::Unknown | Self::Damaged => "Open it in an image editor, and save it as a PNG or a JPEG.",
            Self::TooLarge => "Scale it down, or save it as a JPEG.",
        }
    }
}

impl From<ImageError> for BadImage {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooLarge } else { Self::Damaged }
    }
}

impl MapImage {
    pub fn read(bytes: Vec<u8>) -> Result<Self, BadImage> {
        if bytes.len() > MOST_IMAGE_BYTES {
            return Err(BadImage::TooLarge);
        }
        let shown = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
        let format = image::guess_format(&bytes)
            .ok()
            .filter(|format| shown.contains(format))
            .ok_or(BadImage::Unknown)?;
        let reader = || ImageReader::with_format(Cursor::new(&bytes), format);
        let (width, height) = reader().into_dimensions()?;
        if width.max(height) > MOST_PIXELS_A_SIDE {
            return Err(BadImage::TooLarge);
        }
        if u64::from(width) * u64::from(height) <= MOST_PIXELS_DECODED {
            reader().decode()?;
        }
        Ok(Self { media_type: format.to_mime_type().to_owned(), bytes })
    }
}

impl Campaign {
    /// Gives the name that it is kept under, which cannot be guessed. The same image is kept only once.
    pub fn keep_map(&mut self, MapImage { media_type, bytes }: &MapImage) -> Result<String, Error> {
        self.write(|db| {
            let same = "SELECT name FROM maps WHERE length(bytes) = length(?1) AND bytes = ?1";
            if let Some(name) = db.query_row(same, [bytes], |row| row.get(0)).optional()? {
                return Ok(name);
            }
            let name = file::new_token()?;
            db.execute("INSERT INTO maps VALUES (?1, ?2, ?3)", (&name, media_type, bytes))?;
            Ok(name)
        })
    }

    pub fn map(&self, name: &str) -> Result<Option<MapImage>, Error> {
        self.read(|db| {
            let found = db.query_row("SELECT media_type, bytes FROM maps WHERE name = ?1", [name], |row| {
                Ok(MapImage { media_type: row.get(0)?, bytes: row.get(1)? })
            });
            Ok(found.optional()?)
        })
    }
}
