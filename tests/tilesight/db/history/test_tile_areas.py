import cv2
import numpy as np
import pytest

from testbed.images import encode
from tilesight.db.history.tile_areas import tile_areas


def drawn(corners):
    frame = np.full((520, 560, 3), 25, np.uint8)
    cv2.fillConvexPoly(frame, np.round(corners).astype(np.int32), (190, 180, 160), cv2.LINE_AA)
    noise = np.random.default_rng(0).normal(0, 2, (*frame.shape[:2], 1))
    return encode(np.uint8(noise + cv2.GaussianBlur(frame, (0, 0), 0.8)))


def test_a_hexagon_has_its_own_area_and_not_that_of_the_rectangle_around_it(bench):
    turns = np.radians(np.arange(0, 360, 60))
    shapes = {
        "hexagon": np.c_[280 + 220 * np.cos(turns), 260 + 220 * np.sin(turns)],
        "oblong": [(60, 70), (500, 70), (500, 451), (60, 451)],
    }
    for product, corners in shapes.items():
        bench.save(product, tile={"width_mm": 400, "height_mm": 346.4})
        assert bench.inspect(data=drawn(corners), product=product).verdict == "pass"
    hexagon = 3 * np.sqrt(3) / 2 * 0.2**2
    expected = {"hexagon": hexagon, "oblong": 0.4 * 0.3464}
    assert bench.read(tile_areas) == pytest.approx(expected, rel=1e-3)
