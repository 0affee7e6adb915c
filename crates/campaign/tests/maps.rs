use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use weathergage_campaign::{BadImage, Campaign, MOST_IMAGE_BYTES, MapImage};

fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, |x, y| Rgb([(x * y) as u8, x as u8, y as u8]))
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn an_image_is_kept_once_and_comes_back_unchanged_when_the_campaign_is_opened_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("campaign.db");
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let image = MapImage::read(picture(40, 30, format)).unwrap();
        let name = Campaign::open(&path).unwrap().keep_map(&image).unwrap();
        let mut reopened = Campaign::open(&path).unwrap();
        assert_eq!(reopened.keep_map(&image).unwrap(), name);
        let kept = reopened.map(&name).unwrap().unwrap();
        assert_eq!((kept.media_type.as_str(), kept.bytes), (format.to_mime_type(), image.bytes));
        assert!(reopened.map("coast.png").unwrap().is_none());
    }
}

#[test]
fn what_is_not_a_whole_image_of_a_fair_size_is_refused() {
    let png = picture(40, 30, ImageFormat::Png);
    for (bytes, fault) in [
        (Vec::new(), BadImage::Unknown),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>".to_vec(), BadImage::Unknown),
        (png[..png.len() / 2].to_vec(), BadImage::Damaged),
        (picture(12_001, 1, ImageFormat::Png), BadImage::TooLarge),
        ([png.clone(), vec![0; MOST_IMAGE_BYTES]].concat(), BadImage::TooLarge),
    ] {
        assert_eq!(MapImage::read(bytes).err(), Some(fault));
    }
}
