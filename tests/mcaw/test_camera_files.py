"""Files as cameras write them, which are sound although a strict reader complains."""

import re
import struct

import cv2
import numpy as np
import pytest
from PIL import Image

from mcaw.decode import decode, probe, read_header
from mcaw.errors import BadImage
from tests.mcaw.test_decode import saved, tile, turned


def scan_fields_zeroed(data):
    start = data.index(b"\xff\xda") + 2
    end = start + int.from_bytes(data[start : start + 2])
    return data[: end - 3] + bytes(3) + data[end:]


HABITS = {
    "padded end": lambda data: data[:-2] + bytes(16) + data[-2:],
    "padded to a block": lambda data: data[:-2] + bytes(65536) + data[-2:] + bytes(100),
    "zero scan fields": scan_fields_zeroed,
    "both": lambda data: scan_fields_zeroed(data)[:-2] + bytes(700) + data[-2:],
    "padded header": lambda data: data.replace(b"\xff\xc4", b"\0\0\0\xff\xc4", 1),
    "JFIF 2": lambda data: data.replace(b"JFIF\0\1", b"JFIF\0\2", 1),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_cameras_jpeg_gives_the_plain_ones_pixels(habit):
    rng = np.random.default_rng(0)
    for n in range(60):  # Some end in a stuffed 0xFF, and some in zeros of their own.
        frame = rng.integers(0, 256, (24, 40, 3), np.uint8) // (1, 8, 255)[n % 3]
        frame[:8] = rng.integers(0, 256, (8, 40, 1))
        data = saved(frame[..., 0] if n % 2 else frame, "JPEG", quality=40 + n)
        np.testing.assert_array_equal(decode(HABITS[habit](data)), decode(data))


def test_padding_before_each_restart_is_ignored():
    data = saved(tile()[..., 0], "JPEG", restart_marker_rows=1)
    padded = re.sub(rb"\xff[\xd0-\xd7]", lambda marker: bytes(12) + marker[0], data)
    np.testing.assert_array_equal(decode(padded), decode(data))


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("lost", [100, 300, 1500])
def test_a_jpeg_that_lost_data_is_refused_whatever_its_habit(habit, lost):
    data = saved(tile(), "JPEG", quality=95)
    with pytest.raises(BadImage):
        decode(HABITS[habit](data[: -lost - 2] + data[-2:]))


def bmp(words, masks, header=40):
    rows = [row.tobytes().ljust(-(-row.nbytes // 4) * 4, b"\0") for row in words[::-1]]
    info = struct.pack("<IiiHHI20x3I", header, *words.shape[::-1], 1, 8 * words.itemsize, 3, *masks)
    info = info.ljust(header, b"\0")
    return b"BM" + struct.pack("<8xI", 14 + len(info)) + info + b"".join(rows)


@pytest.mark.parametrize("header", [40, 124])
@pytest.mark.parametrize(
    ("word", "fields"),
    [
        ("<u4", [(8, 24), (8, 0), (8, 16)]),
        ("<u4", [(8, 16), (8, 8), (8, 0)]),
        ("<u4", [(10, 20), (10, 10), (10, 0)]),
        ("<u2", [(5, 11), (6, 5), (5, 0)]),
        ("<u2", [(4, 0), (4, 4), (4, 8)]),
    ],
)
def test_a_bmp_gives_the_colours_that_its_masks_say(word, fields, header):
    frame, tops = tile(40, 41), np.array([2**bits - 1 for bits, _ in fields])
    shifts = np.array([shift for _, shift in fields])
    words = (np.rint(frame / 255 * tops).astype(int) << shifts).sum(axis=2).astype(word)
    data = bmp(words, tops << shifts, header)
    np.testing.assert_allclose(decode(data), frame.astype(int), atol=128 // tops.min())
    with pytest.raises(BadImage):
        decode(data[:-8])


@pytest.mark.parametrize(
    ("frame", "kind", "media_type"),
    [
        (tile()[..., 0], "PPM", "image/x-portable-graymap"),
        (tile(), "PPM", "image/x-portable-pixmap"),
        (tile(), "WebP", "image/webp"),
    ],
)
def test_netpbm_and_webp_are_read_whole_or_refused(tmp_path, frame, kind, media_type):
    (tmp_path / "frame").write_bytes(data := saved(frame, kind, lossless=True))
    np.testing.assert_array_equal(decode(data), frame, strict=True)
    assert read_header(tmp_path / "frame") == probe(data)
    assert probe(data).media_type == media_type
    with pytest.raises(BadImage):
        decode(data[:-40])


@pytest.mark.parametrize("white", [63, 1023, 4095, 16383, 65535])
@pytest.mark.parametrize("grey", [False, True])
def test_netpbm_is_scaled_by_its_stated_white(white, grey):
    frame = tile()[..., 0] if grey else tile()
    samples = np.rint(frame / 255 * white).astype(">u2" if white > 255 else "u1")
    data = f"P{6 - grey}\n# a camera\n128 96\n{white}\n".encode() + samples.tobytes()
    np.testing.assert_allclose(decode(data), frame.astype(int), atol=2 * (white < 255))


def test_netpbm_as_text_and_a_turned_webp_are_read():
    text = cv2.imencode(".pgm", tile()[..., 0], [cv2.IMWRITE_PXM_BINARY, 0])[1].tobytes()
    np.testing.assert_array_equal(decode(text), tile()[..., 0])
    data = saved(tile(), "WebP", lossless=True, exif=turned(6))
    np.testing.assert_array_equal(decode(data), np.rot90(tile(), -1))


def test_several_frames_in_netpbm_or_webp_are_refused():
    moving = saved(tile(), "WebP", save_all=True, append_images=[Image.fromarray(255 - tile())])
    for data in (moving, saved(tile(), "PPM") * 2):
        with pytest.raises(BadImage, match="more than one image"):
            decode(data)
