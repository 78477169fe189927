import numpy as np
import pytest

from mcaw.decode import read
from mcaw.errors import BadImage
from mcaw.exposure import check_exposure
from mcaw.files import find_images


def scene(tile, belt=None, noise=0.0, colour=False):
    frame = np.full((300, 400, 3) if colour else (300, 400), tile if belt is None else belt, float)
    frame[50:250, 100:300] = tile
    frame += np.random.default_rng(0).normal(0, noise, frame.shape)
    return frame.clip(0, 255).astype(np.uint8)


def with_hot_pixels(frame):
    frame[np.random.default_rng(1).random(frame.shape[:2]) < 0.02] = 255
    return frame


@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"tile": 0}, "black"),
        ({"tile": 255}, "blown out"),
        ({"tile": 254, "noise": 3}, "blown out"),
        ({"tile": 255, "belt": 10, "noise": 2}, "blown out"),
        ({"tile": 255, "belt": 90}, "blown out"),
        ({"tile": 14, "noise": 8}, "lamp is off"),
        ({"tile": 15, "belt": 2, "noise": 2}, "lamp is off"),
    ],
)
def test_a_frame_that_could_hide_a_defect_is_refused(settings, cause, colour):
    frame = scene(**settings, colour=colour)
    with pytest.raises(BadImage, match=cause):
        check_exposure(frame)
    with pytest.raises(BadImage, match=cause):
        check_exposure(with_hot_pixels(frame))


def test_a_tile_half_blown_out_is_refused():
    frame = scene(220, belt=10)
    frame[50:150, 100:300] = 255
    with pytest.raises(BadImage, match="50%"):
        check_exposure(frame)


@pytest.mark.parametrize("shape", [(1, 1), (31, 4000), (4000, 8, 3)])
def test_a_tiny_frame_is_refused(shape):
    with pytest.raises(BadImage, match="too small"):
        check_exposure(np.full(shape, 128, np.uint8))


@pytest.mark.parametrize(
    "frame",
    [
        scene(180),
        scene(244, noise=2),
        scene(32, belt=8, noise=3),
        scene((10, 10, 90), belt=5, colour=True),
        scene((255, 240, 120), belt=5, colour=True),
        scene(150, belt=255),
        np.full((32, 32), 128, np.uint8),
    ],
    ids=["plain", "white", "dark", "blue", "yellow", "backlit", "smallest"],
)
def test_a_tile_that_can_be_seen_is_accepted(frame):
    assert check_exposure(frame) is None


def test_real_frames_are_accepted(real_data):
    paths = list(find_images([real_data / "line-crops", real_data / "ceramic-tiles"]))
    assert [check_exposure(read(path)) for path in paths] == [None] * 1410
