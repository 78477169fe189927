from functools import cache

import cv2
import numpy as np
import pytest

from mcaw.decode import read
from tests.tilesight.products import calibrate, sample_with
from tests.tilesight.vision.scenes import CREAM, SQUARE, judged, scene
from tilesight.db.products import recipes
from tilesight.errors import BadRequest, NotFound
from tilesight.vision.lens_calibration import Board, calibrate_lens

BOARD = Board(15, 14, 50)


def through_a_tilted_lens(flat):
    z = (
        np.arange(900, dtype="f4") + 1j * np.arange(900, dtype="f4")[:, None] - 449.5 * (1 + 1j)
    ) / 450
    z = z * (1 + 0.04 * np.abs(z) ** 2)
    z = z / (1 + 0.03 * z.real + 0.02 * z.imag) * 450 + 449.5 * (1 + 1j)
    return cv2.remap(
        flat, z.real.copy(), z.imag.copy(), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )


@cache
def board_frame():
    squares = (np.indices((14, 15)).sum(0) % 2 * 200 + 20).astype(np.uint8)
    flat = np.pad(squares.repeat(50, 0).repeat(50, 1), [(100, 100), (75, 75)], constant_values=220)
    return through_a_tilted_lens(cv2.GaussianBlur(flat, (0, 0), 1))


@cache
def lens():
    return calibrate_lens([("board", board_frame())], BOARD)[0]


@pytest.mark.parametrize(("side", "offset", "skew"), [(600, 0, 8), (400, 120 - 90j, -5)])
def test_one_board_serves_every_size_and_place_with_no_reference_tile(side, offset, skew):
    flat = scene((SQUARE * side / 600 + offset, CREAM), skew=skew)
    tile, unit = {"width_mm": side, "height_mm": side}, {"calibration": {"mm_per_px": [1, 1]}}
    true = judged(flat, tile=tile, cameras={"top": unit}).dimensions
    size = judged(
        through_a_tilted_lens(flat), tile=tile, cameras={"top": {"lens": lens()}}
    ).dimensions
    assert size.sides_mm == pytest.approx(true.sides_mm, abs=0.2)
    assert size.squareness_mm == pytest.approx(true.squareness_mm, abs=0.2)
    assert size.straightness_mm < 0.2


def test_a_lens_does_not_serve_frames_of_another_size():
    assert (
        judged(scene(size=(1000, 900)), cameras={"top": {"lens": lens()}}).cause == "uncalibrated"
    )


@pytest.mark.parametrize(
    ("frames", "board", "reason"),
    [
        (lambda: [scene()], BOARD, "no board of 15 by 14"),
        (lambda: [board_frame()], Board(9, 7, 50), "no board of 9 by 7"),
        (lambda: [np.pad(board_frame(), 300, "edge")], BOARD, "covers only"),
        (lambda: [board_frame(), board_frame()[10:]], BOARD, "differ in size"),
    ],
)
def test_frames_that_cannot_calibrate_are_refused(frames, board, reason):
    with pytest.raises(BadRequest, match=reason):
        calibrate_lens([("frame", frame) for frame in frames()], board)


def test_a_lens_belongs_to_its_camera_in_every_recipe_old_or_new(bench):
    def set_lens(camera, to):
        with bench.database.transaction() as connection:
            return [each.name for each in recipes.set_lens(connection, camera, to, by="test")]

    bench.save("oak", cameras={"top": {}, "low": {}})
    assert set_lens("top", lens()) == ["oak"]
    cameras = bench.save("ash", cameras={"top": {}, "low": {}}).rules.cameras
    assert (cameras["top"].lens, cameras["low"].lens) == (lens(), None)
    assert set_lens("top", None) == ["ash", "oak"]
    assert bench.save("elm", cameras={"top": {}}).rules.cameras["top"].lens is None
    with pytest.raises(NotFound, match="no recipe lists"):
        set_lens("side", lens())


def test_a_real_reference_tile_under_a_real_lens_passes_itself(real_data):
    frame = read(next(real_data.glob("ceramic-tiles/train/images/_MG_2295*")))
    result = judged(frame, **calibrate(sample_with(), frame).rules.model_dump())
    assert (result.grade, result.dimensions.squareness_mm) == ("first", pytest.approx(0, abs=0.1))
