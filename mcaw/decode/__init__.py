"""The one decoder: a file's bytes in, an upright 8-bit frame out, or a refusal that says why."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import IO, cast

import cv2
import numpy as np
from PIL import Image, ImageFile
from PIL.BmpImagePlugin import BmpImageFile
from PIL.ExifTags import Base as Tag
from PIL.PngImagePlugin import PngImageFile
from PIL.PpmImagePlugin import PpmImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from mcaw.decode import bit_fields, jpeg, uncompressed
from mcaw.decode.depth import to_eight_bits
from mcaw.errors import BadImage, ImageTooLarge
from mcaw.types import Array

MAX_BYTES = 512 * 2**20  # 8192x6000 in uncompressed 16-bit colour takes 281 MiB
MAX_PIXELS = 150_000_000  # three times 8192x6000

_SIGNATURES = {
    "JPEG": jpeg.SIGNATURE,
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "BMP": rb"BM",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "WebP": rb"(?s)RIFF....WEBP",
    "PGM": rb"P[25]\s",
    "PPM": rb"P[36]\s",
}
_SUFFIXES = {"JPEG": ".jpg", "TIFF": ".tif"}  # the others' is their name
_SUBTYPES = {"PGM": "x-portable-graymap", "PPM": "x-portable-pixmap"}
_READERS: dict[str, Callable[[IO[bytes]], ImageFile.ImageFile]] = {
    "PNG": PngImageFile,
    "BMP": BmpImageFile,
    "TIFF": TiffImageFile,
    "WebP": WebPImageFile,
    "PGM": PpmImageFile,
    "PPM": PpmImageFile,
}
_GREY_MODES = {"1", "L", "LA"}
_PNG_COLOUR_TYPE = 25  # offset in the file; types 0 and 4 are grey


@dataclass(frozen=True)
class Header:
    """What a file says of itself. The size is that of the upright frame."""

    format: str  # JPEG, PNG, BMP, TIFF, WebP, PGM or PPM
    suffix: str  # with its dot
    media_type: str
    width: int
    height: int


def probe(data: bytes | mmap) -> Header:
    """Check a file's format and limits without decoding it. `decode` may still find damage."""
    kind = _format_of(data)
    with _damage_refused(kind):
        if kind == "JPEG":
            width, height = jpeg.size(data)
            orientation = _orientation(jpeg.exif(data))
        else:
            image = _open(data, kind)
            width, height = image.size  # Pillow turns a TIFF upright by itself
            orientation = _orientation(image.info.get("exif", b""))
    _check_size(width, height)
    if orientation >= 5:
        width, height = height, width
    suffix, subtype = _SUFFIXES.get(kind, f".{kind.lower()}"), _SUBTYPES.get(kind, kind.lower())
    return Header(kind, suffix, f"image/{subtype}", width, height)


def canvas_for(data: bytes) -> Array | None:
    """A black frame for `decode` to fill from the top down, if the file is an upright JPEG."""
    if probe(data).format == "JPEG" and _orientation(jpeg.exif(data)) == 1:
        return np.zeros(jpeg.shape(data), np.uint8)
    return None


def decode(data: bytes, canvas: Array | None = None) -> Array:
    """The upright frame as contiguous uint8: (H, W) for a grey file, else (H, W, 3) in RGB."""
    kind = probe(data).format if canvas is None else "JPEG"  # `canvas_for` has probed it.
    with _damage_refused(kind):
        if kind == "JPEG":
            frame = _upright(jpeg.pixels(data, canvas), _orientation(jpeg.exif(data)))
        else:
            image = _open(data, kind)
            frame = _upright(_pixels(image, data), _orientation(image.info.get("exif", b"")))
    return np.require(frame, requirements=["C_CONTIGUOUS", "WRITEABLE"])


def read(path: Path) -> Array:
    """Decode a file. A refusal names its path."""
    with _path_named(path):
        return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """An image file's bytes. One that is past the limit is refused unread."""
    try:
        _check_length(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise BadImage(f"the file cannot be read: {error.strerror}") from error


def from_array(pixels: object) -> Array:
    """A frame from a caller's own pixels, which are left as they are."""
    frame = np.asarray(pixels)
    if frame.ndim == 3 and frame.shape[2] == 1:
        frame = frame[..., 0]
    if frame.dtype != np.uint8 or frame.ndim < 2 or frame.shape[2:] not in ((), (3,)):
        raise BadImage(
            f"the array is {frame.dtype} of shape {frame.shape}; "
            "give uint8, (H, W) if grey and (H, W, 3) if RGB"
        )
    _check_size(*frame.shape[1::-1])
    return np.ascontiguousarray(frame)


def read_header(path: Path) -> Header:
    """Probe a file, touching only the part of it that the header needs."""
    with _path_named(path), path.open("rb") as file:
        _check_length(path.stat().st_size)
        return probe(mmap(file.fileno(), 0, access=ACCESS_READ))


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise ImageTooLarge(f"the image is {width}x{height}; the limit is {MAX_PIXELS:,} pixels")


def _check_length(length: int) -> None:
    if length == 0:
        raise BadImage("the file is empty")
    if length > MAX_BYTES:
        raise ImageTooLarge(f"the file has {length:,} bytes; the limit is {MAX_BYTES:,}")


def _format_of(data: bytes | mmap) -> str:
    _check_length(len(data))
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data[:12]):
            return kind
    raise BadImage("the file is not a JPEG, PNG, BMP, TIFF, WebP, PGM or PPM image")


@contextmanager
def _damage_refused(kind: str) -> Iterator[None]:
    try:
        yield
    except (BadImage, MemoryError):
        raise
    except Exception as error:  # the codecs raise a dozen types on a damaged file
        cause = str(error).strip() or type(error).__name__
        raise BadImage(f"the {kind} file is damaged, cut short or unsupported ({cause})") from error


@contextmanager
def _path_named(path: Path) -> Iterator[None]:
    try:
        yield
    except BadImage as error:
        raise type(error)(f"{path}: {error}") from error
    except OSError as error:
        raise BadImage(f"{path}: {error.strerror}") from error


def _open(data: bytes | mmap, kind: str) -> ImageFile.ImageFile:
    if kind == "BMP" and bit_fields.has_masks(data):
        return bit_fields.header(data)
    image = _READERS[kind](cast(IO[bytes], data) if isinstance(data, mmap) else io.BytesIO(data))
    if _has_more_pages(image):
        raise BadImage(f"the {kind} file holds more than one image; send one frame a file")
    if image.mode in ("I", "F") and kind != "PGM":
        raise BadImage(f"the {kind} file has signed or 32-bit samples; save it with 8 or 16 bits")
    return image


def _has_more_pages(image: ImageFile.ImageFile) -> bool:
    if not isinstance(image, TiffImageFile) or not image.is_animated:
        return bool(getattr(image, "is_animated", False))
    try:
        for page in range(1, image.n_frames):
            image.seek(page)
            if not image.tag_v2.get(Tag.NewSubfileType, 0) & 1:  # 1 marks a thumbnail
                return True
        return False
    finally:
        image.seek(0)


def _pixels(image: ImageFile.ImageFile, data: bytes) -> Array:
    if isinstance(image, PngImageFile):  # libpng checks every checksum, and Pillow does not
        return _opencv_pixels(data, grey=data[_PNG_COLOUR_TYPE] in (0, 4))
    if isinstance(image, PpmImageFile):
        return _netpbm_pixels(image, data)
    if isinstance(image, BmpImageFile) and bit_fields.has_masks(data):
        return bit_fields.pixels(data)
    if isinstance(image, TiffImageFile):
        _check_coverage(image)
        bits = image.tag_v2.get(Tag.BitsPerSample, (1,))[0]
        if bits > 8 and image.mode != "CMYK":
            return _deep_tiff_pixels(image, data, bits)
    upright = image.getexif().get(Tag.Orientation, 1) == 1  # else Pillow turns it as it loads
    if upright and (plain := uncompressed.pixels(image, data)) is not None:
        return plain
    mode = "L" if image.mode in _GREY_MODES else "RGB"
    return np.asarray(image if image.mode == mode else image.convert(mode))


def _check_coverage(image: TiffImageFile) -> None:
    """Pillow leaves black whatever an uncompressed file's strips do not cover."""
    extents = (tile.extents for tile in image.tile if tile.extents)
    if sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in extents) < image.width * image.height:
        raise ValueError("its strips do not cover the image")


def _deep_tiff_pixels(image: TiffImageFile, data: bytes, bits: int) -> Array:
    if image.mode.startswith("I;16"):
        white_is_zero = image.tag_v2.get(Tag.PhotometricInterpretation) == 0
        samples = ~np.asarray(image) if white_is_zero else np.asarray(image)
        return to_eight_bits(samples, bits if bits < 16 else None)
    if image.tag_v2.get(Tag.PlanarConfiguration) == 2:
        raise BadImage("the TIFF file has 16-bit colour in separate planes; save it interleaved")
    return _opencv_pixels(data, grey=False)  # Pillow would drop the low byte of each sample


def _netpbm_pixels(image: PpmImageFile, data: bytes) -> Array:
    """The header states the level of white. Pillow would scale deep samples one at a time."""
    codec, _, offset, layout = image.tile[0]
    usual = 65535 if image.mode == "I" else 255
    white = int(layout[1]) if isinstance(layout, tuple) else usual
    end = offset + image.width * image.height * len(image.getbands()) * (1 + (white > 255))
    if codec != "ppm_plain" and data[end : end + 8].lstrip().startswith(data[:2]):
        raise BadImage("the file holds more than one image; send one frame a file")
    if white < 255:
        return np.asarray(image)
    bits = white.bit_length()
    return _opencv_pixels(data, grey=image.mode != "RGB", bits=bits if bits < 16 else None)


def _opencv_pixels(data: bytes, *, grey: bool, bits: int | None = None) -> Array:
    colour = cv2.IMREAD_GRAYSCALE if grey else cv2.IMREAD_COLOR
    flags = colour | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if pixels is None:
        raise ValueError("its pixels do not decode")
    if not grey:
        cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, dst=pixels)
    return pixels if pixels.dtype == np.uint8 else to_eight_bits(pixels, bits)


def _orientation(exif: bytes) -> int:
    """The EXIF orientation, 1 to 8. Unreadable EXIF means upright, as it does to viewers."""
    if not exif:
        return 1
    tags = Image.Exif()
    try:
        tags.load(exif)
        orientation = tags.get(Tag.Orientation, 1)
    except Exception:  # noqa: BLE001 - as many types as for a damaged image
        return 1
    return int(orientation) if orientation in range(1, 9) else 1


def _upright(frame: Array, orientation: int) -> Array:
    if orientation >= 5:
        frame = cv2.transpose(frame)
    flip = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)  # OpenCV's flip codes
    return frame if flip is None else cv2.flip(frame, flip)
