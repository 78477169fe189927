"""JPEG: libjpeg-turbo in strict mode, and the checks of a file's structure that it leaves out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from mmap import mmap

import simplejpeg

from mcaw.errors import BadImage
from mcaw.types import Array

SIGNATURE = b"\xff\xd8\xff"

_PROGRESSIVE, _END, _SCAN, _APP0, _APP1 = 0xC2, 0xD9, 0xDA, 0xE0, 0xE1
_SEQUENTIAL = {0xC0, 0xC1}
_START = re.compile(SIGNATURE)  # twice as fast as bytes.find on compressed data
_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")  # not stuffing, a restart or padding
_PADDING = re.compile(rb"\x00\x00*+(\xff++[\xd0-\xd7\xd9])?")  # zeros, and the marker after them
# The pixels' own data may end in zeros too, so each of these counts is tried. To keep more would
# let zeros stand in for data that was lost.
_ZEROS_KEPT = (0, 1, 2, 3)


def size(data: bytes | mmap) -> tuple[int, int]:
    """Width and height as stored, before any EXIF rotation."""
    height, width, _, _ = simplejpeg.decode_jpeg_header(data, strict=False)
    return int(width), int(height)


def is_grey(data: bytes) -> bool:
    return bool(simplejpeg.decode_jpeg_header(data, strict=False)[2] == "Gray")


def shape(data: bytes) -> tuple[int, ...]:
    """Of the array that `pixels` gives."""
    width, height = size(data)
    return (height, width) if is_grey(data) else (height, width, 3)


def exif(data: bytes | mmap) -> bytes:
    """The EXIF block, empty if there is none."""
    for marker, body in _header_segments(data):
        if marker == _APP1 and data[body][:6] == b"Exif\0\0":
            return data[body]
    return b""


def pixels(data: bytes, into: Array | None) -> Array:
    """Grey or RGB as stored. What libjpeg complains of is an error, if tidying leaves it."""
    header = dict(_header_segments(data))
    _check_single(data, after=header[_SCAN].stop)
    if _PROGRESSIVE in header:
        _check_scans(data, components=data[header[_PROGRESSIVE]][5])
    try:
        return _strictly(data, into)
    except ValueError:
        for tidied in _tidied(data):
            with suppress(ValueError):
                return _strictly(tidied, into)
        raise


def _strictly(data: bytes, into: Array | None) -> Array:
    grey = is_grey(data)
    # The fast DCT and upsampling save 0.9 of 8.1 ms on 2000x2000, but move pixels by up to 7
    # levels: a JPEG would no longer give the same answer as its copy in a lossless format.
    frame: Array = simplejpeg.decode_jpeg(
        data, "GRAY" if grey else "RGB", fastdct=False, fastupsample=False, buffer=into, strict=True
    )
    return frame[..., 0] if grey else frame


def _tidied(data: bytes) -> Iterator[bytes]:
    """The file without the habits of cameras that libjpeg warns of, and that change no pixel."""
    header, end, segments = bytearray(data[:2]), 2, [*_header_segments(data)]
    for marker, body in segments:
        header += data[end : body.start - 4].strip(b"\0") + data[body.start - 4 : body.stop]
        end = body.stop
        if marker == _APP0 and data[body].startswith(b"JFIF\0"):
            header[body.start - end + 5] = 1  # the only major version
    if _SEQUENTIAL & {marker for marker, _ in segments}:
        header[-3:] = 0, 63, 0  # the only values that these fields of a sequential scan can have
    scans, tried = data[end:], data
    if (whole := bytes(header) + scans) != data:
        yield (tried := whole)
    for kept in _ZEROS_KEPT:
        unpadded = bytes(header) + _PADDING.sub(partial(_unpadded, kept=kept), scans)
        if unpadded not in (tried, whole):
            yield (tried := unpadded)


def _unpadded(found: re.Match[bytes], kept: int) -> bytes:
    if not found[1]:
        return found[0]
    stuffing = found.string[found.start() - 1] == 0xFF  # That zero is part of the 0xFF.
    return found[0].removesuffix(found[1])[: stuffing + kept] + found[1]


def _segments(data: bytes | mmap) -> Iterator[tuple[int, slice]]:
    position = 2
    while (found := _MARKER.search(data, position)) and found[1][0] != _END:
        start = found.end()
        position = start + int.from_bytes(data[start : start + 2])
        yield found[1][0], slice(start + 2, position)


def _header_segments(data: bytes | mmap) -> Iterator[tuple[int, slice]]:
    for marker, body in _segments(data):
        yield marker, body
        if marker == _SCAN:
            return


def _check_single(data: bytes, after: int) -> None:
    """A camera may append a smaller preview; a second image of the same size is another frame."""
    second = _START.search(data, after)
    if not second:
        return
    try:
        same_size = size(data[second.start() :]) == size(data)
    except ValueError:  # a maker's trailer that only looks like the start of an image
        return
    if same_size:
        raise BadImage("the JPEG file holds more than one image; send one frame a file")


def _check_scans(data: bytes, components: int) -> None:
    """A progressive file that ends between two scans decodes without complaint, but blurred."""
    finished: set[tuple[int, int]] = set()
    for marker, body in _segments(data):
        if marker == _SCAN:
            _, *selectors, first, last, precision = data[body]
            if precision & 0x0F == 0:
                finished |= {(c, k) for c in selectors[::2] for k in range(first, last + 1)}
    if len(finished) < 64 * components:
        raise BadImage("the JPEG file is damaged or cut short (its last scans are missing)")
