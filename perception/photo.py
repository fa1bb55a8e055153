"""A photo's pixels, upright and small enough to search. It never touches the disk."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from perception.errors import TooLarge, Unreadable

LARGEST_PHOTO = 25 * 1024 * 1024
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 640
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "BMP")
_TOO_MANY_PIXELS = f"That photo is too large. The most is {MOST_PIXELS // 10**6} megapixels."

register_heif_opener(thumbnails=False)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # our own limit is lower


def pixels_of(photo: bytes) -> np.ndarray:
    """Rows of RGB, with LONGEST_SIDE pixels on the longer side."""
    if len(photo) > LARGEST_PHOTO:
        raise TooLarge(f"That photo is too large. The most is {LARGEST_PHOTO // 2**20} MB.")
    try:
        with Image.open(io.BytesIO(photo), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE // 2))
            return np.asarray(_resized(_opaque(ImageOps.exif_transpose(image))))
    except Image.DecompressionBombError as error:
        raise TooLarge(_TOO_MANY_PIXELS) from error
    except Image.UnidentifiedImageError as error:
        raise Unreadable("That is not a photo I can open. JPEG, PNG, WebP and HEIC work.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Unreadable("That photo is damaged or was cut short. Please take it again.") from error


def _opaque(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA")).convert("RGB")


def _resized(image: Image.Image) -> Image.Image:
    width, height = (max(8, round(side * LONGEST_SIDE / max(image.size))) for side in image.size)
    return image.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)
