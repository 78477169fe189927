"""Frames as any browser can show them: reduced or cut, as JPEG, and at little cost to the line."""

import time
from collections import OrderedDict
from math import ceil
from typing import NamedTuple

import cv2
import simplejpeg

from mcaw.decode import decode, jpeg
from mcaw.errors import BadImage
from mcaw.types import Array
from tilesight.db.history.browsing import FrameFile
from tilesight.errors import BadRequest
from tilesight.storage.image_store import Store

Region = tuple[int, int, int, int]

SHRINKS = (8, 4, 2)  # that JPEG decodes to directly
LIVE_SIDE = 0.75  # of the side asked for, which may halve the work
PICTURE_BYTES = 32 * 2**20
PIXEL_BYTES = 200 * 2**20  # every level of 8192x6000 in colour


class Picture(NamedTuple):
    frame: FrameFile
    data: bytes


class CpuBudget:
    """Processor time that grows by `share` of each second, up to `most` seconds."""

    def __init__(self, share: float, most: float) -> None:
        self._share, self._most = share, most
        self._left, self._at = most, time.monotonic()

    def spend(self, seconds: float) -> None:
        self._left, self._at = self.left() - seconds, time.monotonic()

    def left(self) -> float:
        return min(self._left + self._share * (time.monotonic() - self._at), self._most)


class PictureMaker:
    """One thread at a time may `make`; any may look at what is `ready`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.ready: OrderedDict[object, Picture] = OrderedDict()
        self._levels: OrderedDict[tuple[str, int], Array] = OrderedDict()

    def make(self, frame: FrameFile, part: Region | None, side: int, *, live: bool) -> Picture:
        """The decoded pixels stay for the next part, until `forget_pixels`; not if it is `live`."""
        x1, y1, x2, y2 = part or (0, 0, frame.width, frame.height)
        if not (x1 < x2 <= frame.width and y1 < y2 <= frame.height):
            size = f"{frame.width}x{frame.height}"
            raise BadRequest(f"box: must have an area, and lie inside the frame of {size} pixels")
        ratio = max(max(x2 - x1, y2 - y1) / side, 1)
        shrink = next((each for each in SHRINKS if each * (LIVE_SIDE if live else 1) <= ratio), 1)
        pixels = self._level(frame, shrink, keep=not live)
        cut = pixels[y1 // shrink : ceil(y2 / shrink), x1 // shrink : ceil(x2 / shrink)]
        if ratio > shrink:
            cut = _resized(cut, (x2 - x1) / ratio, (y2 - y1) / ratio)
        return Picture(frame, _encode(cut))

    def remember(self, asked: object, picture: Picture) -> None:
        self.ready[asked] = picture
        held = sum(len(each.data) for each in self.ready.values())
        while held > PICTURE_BYTES or len(self.ready) > 500:
            held -= len(self.ready.popitem(last=False)[1].data)

    def forget_pixels(self) -> None:
        self._levels = OrderedDict()

    def _level(self, frame: FrameFile, shrink: int, *, keep: bool) -> Array:
        levels, key = self._levels, (frame.id, shrink)
        if key in levels:
            levels.move_to_end(key)
            return levels[key]
        whole = levels.get((frame.id, 1))
        if whole is None:
            data = self._store.get(frame.file)
            # Only the full decoder turns a frame upright.
            if shrink > 1 and data.startswith(jpeg.SIGNATURE) and not jpeg.exif(data):
                return self._kept(key, _reduced_jpeg(data, frame, shrink), keep=keep)
            whole = self._kept((frame.id, 1), decode(data), keep=keep)
        if shrink == 1:
            return whole
        reduced = _resized(whole, ceil(frame.width / shrink), ceil(frame.height / shrink))
        return self._kept(key, reduced, keep=keep)

    def _kept(self, key: tuple[str, int], pixels: Array, *, keep: bool) -> Array:
        if keep:
            levels = self._levels
            levels[key] = pixels
            while len(levels) > 1 and sum(each.nbytes for each in levels.values()) > PIXEL_BYTES:
                levels.popitem(last=False)
        return pixels


def _reduced_jpeg(data: bytes, frame: FrameFile, shrink: int) -> Array:
    width, height = ceil(frame.width / shrink), ceil(frame.height / shrink)
    grey = jpeg.is_grey(data)
    try:
        pixels: Array = simplejpeg.decode_jpeg(
            data, "GRAY" if grey else "RGB", True, True, min_width=width, min_height=height
        )
    except ValueError as error:
        raise BadImage(f"the JPEG file is damaged or cut short ({error})") from error
    pixels = pixels[..., 0] if grey else pixels
    return pixels if pixels.shape[:2] == (height, width) else _resized(pixels, width, height)


def _resized(pixels: Array, width: float, height: float) -> Array:
    size = max(round(width), 1), max(round(height), 1)
    gentle = pixels.shape[1] < 2 * width  # Then no pixel is skipped, and linear is far quicker.
    return cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR if gentle else cv2.INTER_AREA)


def _encode(pixels: Array) -> bytes:
    grey = pixels.ndim == 2
    image = (pixels[..., None] if grey else pixels).copy()
    data: bytes = simplejpeg.encode_jpeg(image, 88, "GRAY" if grey else "RGB", "420")
    return data
