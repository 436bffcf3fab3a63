//! Makes a profile's small picture from a PNG or JPEG file.

use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba};
use store::Picture;

pub const MAX_MEGABYTES: u64 = 50;
pub const MAX_MEGAPIXELS: u64 = 65;
/// In pixels. It is the largest avatar at the largest text size.
const SIDE: u32 = 192;
const JPEG_QUALITY: u8 = 88;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PictureError {
    Missing,
    /// With the system's words for it.
    Unreadable(String),
    Folder,
    Empty,
    TooManyBytes,
    TooManyPixels {
        width: u32,
        height: u32,
    },
    /// With the format's name.
    OtherFormat(String),
    NoPicture,
    Damaged,
}

/// The middle square of the picture, upright. It is encoded anew, so none of the file's metadata is in it.
pub fn read(path: &Path) -> Result<Picture, PictureError> {
    let file = read_file(path)?;
    let format = format_of(&file)?;
    if format == ImageFormat::Jpeg && !is_whole_jpeg(&file) {
        return Err(PictureError::Damaged);
    }
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooManyPixels { width, height });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut small = small_square(DynamicImage::from_decoder(decoder)?);
    small.apply_orientation(orientation);
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&small.into_rgb8())?;
    Picture::new(&bytes).ok_or(PictureError::Damaged)
}

fn read_file(path: &Path) -> Result<Vec<u8>, PictureError> {
    let metadata = fs::metadata(path)?;
    match metadata.len() {
        _ if metadata.is_dir() => Err(PictureError::Folder),
        // A pipe or a device might never end.
        _ if !metadata.is_file() => Err(PictureError::NoPicture),
        0 => Err(PictureError::Empty),
        length if length > MAX_MEGABYTES * 1_000_000 => Err(PictureError::TooManyBytes),
        _ => Ok(fs::read(path)?),
    }
}

/// By the file's first bytes, whatever its name says.
fn format_of(start: &[u8]) -> Result<ImageFormat, PictureError> {
    match image::guess_format(start) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => Ok(format),
        Ok(other) => Err(PictureError::OtherFormat(format!("{other:?}").to_uppercase())),
        // What phones save. The `image` crate does not know it.
        Err(_) if matches!(start.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")) => {
            Err(PictureError::OtherFormat("HEIC".into()))
        }
        Err(_) => Err(PictureError::NoPicture),
    }
}

/// Whether the pixels come to their end marker. The decoder would fill in the rest with grey.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = file.get(2..).unwrap_or_default();
    // The segments before the pixels are skipped, since a thumbnail among them has its own end.
    while let &[0xff, marker @ 0xc0..=0xfe, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

fn small_square(whole: DynamicImage) -> DynamicImage {
    let side = whole.width().min(whole.height());
    let (left, top) = ((whole.width() - side) / 2, (whole.height() - side) / 2);
    let mut square = whole.crop_imm(left, top, side, side);
    drop(whole);
    if square.color().has_alpha() {
        let mut pixels = square.into_rgba8();
        pixels.pixels_mut().for_each(lay_on_white);
        square = pixels.into();
    }
    // The quick filter does most of the way, and the fine one the rest.
    if side > 4 * SIDE {
        square = square.thumbnail_exact(2 * SIDE, 2 * SIDE);
    }
    square.resize_exact(SIDE, SIDE, FilterType::CatmullRom)
}

fn lay_on_white(pixel: &mut Rgba<u8>) {
    let [red, green, blue, alpha] = pixel.0.map(u16::from);
    let mixed = |value: u16| (255 - (255 - value) * alpha / 255) as u8;
    pixel.0 = [mixed(red), mixed(green), mixed(blue), 255];
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<ImageError> for PictureError {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgb, RgbImage, RgbaImage};

    use super::*;

    const RED: [u8; 3] = [255, 0, 0];
    const BLUE: [u8; 3] = [0, 0, 255];

    fn read_bytes(bytes: &[u8]) -> Result<Picture, PictureError> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.png");
        fs::write(&path, bytes).unwrap();
        read(&path)
    }

    fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        image.into().write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    /// At the top left and the bottom left, rounded to full colours.
    fn left_corners(picture: &Picture) -> [[u8; 3]; 2] {
        let image = image::load_from_memory(picture.bytes()).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), (SIDE, SIDE));
        [10, SIDE - 10].map(|y| image[(10, y)].0.map(|value| value / 128 * 255))
    }

    /// Its middle square is red on the left and blue on the right, and the rest is green.
    fn wide_picture() -> RgbImage {
        RgbImage::from_fn(128, 64, |x, _| {
            Rgb([[0, 255, 0], RED, BLUE, [0, 255, 0]][x as usize / 32])
        })
    }

    #[test]
    fn a_photo_is_turned_upright_and_cropped_and_loses_its_metadata() {
        let turned_right = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let mut photo = Vec::new();
        let mut encoder = JpegEncoder::new(&mut photo);
        encoder.set_exif_metadata([&turned_right[..], b"Taken at home"].concat()).unwrap();
        encoder.encode_image(&wide_picture()).unwrap();
        let has_place = |bytes: &[u8]| bytes.windows(7).any(|part| part == b"at home");
        let picture = read_bytes(&photo).unwrap();
        assert_eq!(left_corners(&picture), [RED, BLUE]);
        assert!(has_place(&photo) && !has_place(picture.bytes()));

        let upright = read_bytes(&encoded(wide_picture(), ImageFormat::Png)).unwrap();
        assert_eq!(left_corners(&upright), [RED, RED]);
    }

    #[test]
    fn what_is_transparent_turns_white() {
        let picture = read_bytes(&encoded(RgbaImage::new(1, 1), ImageFormat::Png)).unwrap();
        assert_eq!(left_corners(&picture), [[255; 3]; 2]);
    }

    #[test]
    fn the_most_restless_picture_fits_the_store() {
        use rand::{RngExt, SeedableRng};
        let mut random = rand::rngs::StdRng::seed_from_u64(1);
        let noise = RgbImage::from_fn(SIDE, SIDE, |_, _| {
            Rgb([(); 3].map(|()| 255 * u8::from(random.random::<bool>())))
        });
        assert!(read_bytes(&encoded(noise, ImageFormat::Png)).is_ok());
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let png = encoded(wide_picture(), ImageFormat::Png);
        let jpeg = encoded(wide_picture(), ImageFormat::Jpeg);
        let mut huge = jpeg.clone();
        let frame_header = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
        huge[frame_header + 5..][..4].copy_from_slice(&[0x30, 0, 0x40, 0]);
        let other = |name: &str| PictureError::OtherFormat(name.into());
        for (bytes, error) in [
            (&b""[..], PictureError::Empty),
            (b"\0\0\0\x18ftypheic\0\0\0\0", other("HEIC")),
            (b"GIF89a\x01\0\x01\0", other("GIF")),
            (b"RIFF\0\0\0\0WEBPVP8 ", other("WEBP")),
            (b"h8 i9", PictureError::NoPicture),
            (&png[..png.len() / 2], PictureError::Damaged),
            (&jpeg[..100], PictureError::Damaged),
            (&jpeg[..jpeg.len() - 20], PictureError::Damaged),
            (&huge, PictureError::TooManyPixels { width: 16384, height: 12288 }),
        ] {
            assert_eq!(read_bytes(bytes), Err(error));
        }

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("film.jpg");
        assert_eq!(read(folder.path()), Err(PictureError::Folder));
        assert_eq!(read(&path), Err(PictureError::Missing));
        fs::File::create(&path).unwrap().set_len(MAX_MEGABYTES * 1_000_000 + 1).unwrap();
        assert_eq!(read(&path), Err(PictureError::TooManyBytes));
    }
}
