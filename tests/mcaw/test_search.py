"""Searching a frame while it decodes changes nothing of what is found."""

import io
import threading
from concurrent.futures import Future

import numpy as np
import pytest
from PIL import Image

from mcaw import windows
from mcaw.card import STARTER
from mcaw.decode import decode
from mcaw.decode.background import Decoding
from mcaw.detector import Detector
from mcaw.detector.search import Search
from mcaw.errors import BadImage, BadModel
from mcaw.render import render_tile
from mcaw.runtimes import Hits, openvino

DEFECTS = ["corner", "edge", "dark_block", "scratch", "white_dot", "broken"]


@pytest.fixture(scope="module")
def detector():
    detector = Detector(STARTER, "cpu")
    detector.runtime.eager = True  # on one core too
    return detector


def saved(frame, kind="JPEG", mode=None, **options):
    file = io.BytesIO()
    Image.fromarray(frame).convert(mode).save(file, kind, **options)
    return file.getvalue()


def assert_same(found, expected):
    assert len(expected)
    for name, column in vars(expected).items():
        assert np.array_equal(getattr(found, name), column)


class Stalling:
    """A decoder that gives just the rows that are waited for, and the rest at once from `last`."""

    def __init__(self, pixels, last):
        self.canvas, self.frame = np.zeros_like(pixels), Future()
        self._pixels, self._last = pixels, min(last, len(pixels))

    def passes(self, rows):
        if rows < self._last:
            self.canvas[:rows] = self._pixels[:rows]
            return True
        self.canvas[:] = self._pixels
        self.frame.set_result(self.canvas)
        return False


@pytest.mark.parametrize("last", [0, 700, 9999])
@pytest.mark.parametrize(
    ("size", "grey"), [((1803, 1531), False), ((1500, 2201), True), ((900, 900), False)]
)
def test_the_result_is_the_same_however_far_the_search_had_come(detector, size, grey, last):
    frame = render_tile(5, size, DEFECTS, grey=grey, surface="marble").frame
    frame[20:30, 20:30] = 255  # a crumb on the belt
    decoding = Stalling(frame, last)
    begun = detector.begin(decoding)
    assert_same(detector.detect(decoding.frame.result(30), None, begun), detector.detect(frame))


@pytest.mark.parametrize("size", [(200, 1300), (1300, 200), (3, 1300), (1030, 5)])
def test_a_strip_is_searched_whole(detector, size):
    frame = np.random.default_rng(0).integers(60, 255, size[::-1], np.uint8)
    decoding = Stalling(frame, 9999)
    begun = detector.begin(decoding)
    found = detector.detect(decoding.frame.result(30), None, begun)
    assert np.array_equal(found.boxes, detector.detect(frame).boxes)
    if begun.coarse:
        assert np.array_equal(begun.coarse.image, windows.resize(frame, 1 / windows.COARSE))


def test_each_window_of_the_tile_is_looked_at_once_and_most_before_the_end():
    class Counting:
        def run(self, frame, origins, *, large, alone):
            if not large:
                looked[alone] += map(tuple, origins.tolist())
            return Hits()

    class AtOnce:
        def submit(self, work, *arguments):
            work(*arguments)

    looked = {True: [], False: []}
    frame = np.full((3000, 3000), 10, np.uint8)
    frame[100:2000, 800:2200] = 200
    decoding, region = Stalling(frame, 9999), np.array([790, 90, 2210, 2010])
    search = Search(Counting(), 256, decoding.canvas)
    search.follow(decoding, AtOnce())
    search.fine_pass(region)
    wanted = search.fine.origins[search.fine.within(region)].tolist()
    assert sorted(looked[True] + looked[False]) == sorted(map(tuple, wanted))
    assert len(looked[False]) < len(wanted) / 4


def test_windows_that_failed_in_the_top_of_the_frame_are_not_lost(detector, monkeypatch):
    frame = render_tile(5, (900, 900), DEFECTS).frame
    decoding = Stalling(frame, 9999)
    with monkeypatch.context() as patch:
        patch.setattr(openvino.CompiledNetwork, "look", lambda *_: np.full((4, 1, 16, 16), np.nan))
        begun = detector.begin(decoding)
        begun._following.result(30)
        with pytest.raises(BadModel, match="not finite"):
            detector.detect(decoding.frame.result(30), None, begun)
    assert_same(detector.detect(decoding.frame.result(30), None, begun), detector.detect(frame))


def test_a_search_of_other_memory_than_the_frame_is_dropped(detector):
    frame = render_tile(5, (900, 900), DEFECTS).frame
    begun = detector.begin(Stalling(np.full_like(frame, 200), 9999))
    assert_same(detector.detect(frame, None, begun), detector.detect(frame))


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "L"},
        {"subsampling": "4:2:0"},
        {"subsampling": "4:4:4", "restart_marker_rows": 1},
        {"progressive": True},
        {"mode": "CMYK"},
    ],
    ids=str,
)
def test_rows_that_the_decoder_has_passed_are_final(options):
    noise = np.random.default_rng(0).integers(0, 256, (3000, 2000, 3), np.uint8)
    noise[900:1400] = 0
    data = saved(noise, **options)
    whole, checked = decode(data), 0
    for _ in range(20):  # A starved test may miss a decoding altogether.
        decoding = Decoding(data)
        for rows in range(50, 3000, 50):
            if decoding.passes(rows):
                assert np.array_equal(decoding.canvas[rows - 50 : rows], whole[rows - 50 : rows])
                checked += 1
        assert np.array_equal(decoding.frame.result(), whole)
        assert np.array_equal(decoding.canvas, whole)
        if checked:
            break
    assert checked


def test_a_real_decoding_gives_the_decoded_frame_s_result(detector):
    data = saved(render_tile(6, (3000, 3000), DEFECTS).frame, quality=95)
    decoding = Decoding(data)
    begun = detector.begin(decoding)
    assert_same(
        detector.detect(decoding.frame.result(), None, begun), detector.detect(decode(data))
    )


def test_a_turned_jpeg_and_a_png_are_decoded_first(detector):
    frame, exif = render_tile(1, (1600, 1500)).frame, Image.Exif()
    exif[0x0112] = 6
    for data in (saved(frame, exif=exif, quality=95), saved(frame, "PNG")):
        decoding = Decoding(data)
        assert detector.begin(decoding) is None
        assert np.array_equal(decoding.frame.result(), decode(data))


def test_a_file_cut_short_is_refused_though_its_top_was_searched(detector):
    data = saved(render_tile(6, (3000, 3000), DEFECTS).frame, quality=95)
    decoding = Decoding(data[: len(data) * 3 // 4] + b"\xff\xd9")
    begun = detector.begin(decoding)
    with pytest.raises(BadImage, match="cut short"):
        decoding.frame.result()
    begun._following.result(30)  # and it holds no thread


def test_a_black_belt_does_not_hide_how_far_the_decoder_has_come():
    decoding = Decoding(saved(np.zeros((8, 8), np.uint8)))
    decoding.canvas, decoding.frame = np.zeros((4000, 500), np.uint8), Future()
    decoding.canvas[2000:2100] = 180
    giving_up = threading.Timer(20, decoding.frame.set_result, [None])
    giving_up.start()
    assert decoding.passes(256)
    giving_up.cancel()
