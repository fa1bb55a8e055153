"""A photo's pixels, upright and small enough to search. It never touches the disk."""

import io
import warnings

import numpy as np
from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from perception.errors import TooLarge, Unreadable

LARGEST_PHOTO = 25 * 1024 * 1024
MOST_PIXELS = 52_000_000  # a "50 megapixel" phone takes 8160 by 6144, which is a little more
LONGEST_SIDE = 640
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "BMP")
_MOST_JPEG_PIXELS = 110_000_000
_MOST_WEBP_PIXELS = 17_000_000
_MOST_ROWS_OR_COLUMNS = 20_000
_BAND = 32  # rows of the shrunken photo that are made at a time
_SMALLER = "Take it again at a smaller size."

register_heif_opener(thumbnails=False)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # we set our own limits


def pixels_of(photo: bytes) -> np.ndarray:
    """Rows of RGB, with LONGEST_SIDE pixels on the longer side."""
    if len(photo) > LARGEST_PHOTO:
        raise TooLarge(f"That photo is too large. The most is {LARGEST_PHOTO // 2**20} MB.")
    try:
        with Image.open(io.BytesIO(photo), formats=FORMATS) as image:
            _refuse_huge(image)
            image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE // 2))
            small = _resized(image)
            small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
            return np.asarray(ImageOps.exif_transpose(small))
    except TooLarge:
        raise
    except Image.DecompressionBombError as error:
        raise TooLarge(f"That photo has too many pixels. {_SMALLER}") from error
    except Image.UnidentifiedImageError as error:
        raise Unreadable("That is not a photo I can open. JPEG, PNG, WebP and HEIC work.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Unreadable("That photo is damaged or was cut short. Please take it again.") from error


def _refuse_huge(image: Image.Image) -> None:
    """Before it is decoded. The limits differ because the decoders' needs for memory do."""
    if image.format in ("JPEG", "MPO") and not image.info.get("progressive"):
        most = _MOST_JPEG_PIXELS  # it is decoded at an eighth of its size
    else:
        most = _MOST_WEBP_PIXELS if image.format == "WEBP" else MOST_PIXELS
    if image.width * image.height > most:
        raise TooLarge(
            f"That photo is too large. The most for its format is {most // 10**6} megapixels. {_SMALLER}"
        )
    if max(image.size) > _MOST_ROWS_OR_COLUMNS:
        raise TooLarge(f"That photo is more than {_MOST_ROWS_OR_COLUMNS:,} pixels long. {_SMALLER}")


def _opaque(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA")).convert("RGB")


def _resized(image: Image.Image) -> Image.Image:
    width, height = (max(8, round(side * LONGEST_SIDE / max(image.size))) for side in image.size)
    return _reduced(image).resize((width, height), Image.Resampling.BILINEAR)


def _reduced(image: Image.Image) -> Image.Image:
    """Opaque, and within a few times of its final size. Made in bands, so that it is never copied whole."""
    factor = max(1, max(image.size) // (2 * LONGEST_SIDE))
    reduced = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, _BAND * factor):
        band = image.crop((0, top, image.width, min(top + _BAND * factor, image.height)))
        reduced.paste(_opaque(band).reduce(factor), (0, top // factor))
    return reduced
