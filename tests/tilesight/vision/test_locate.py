import cv2
import numpy as np
import pytest

from benchmarks.accuracy.conveyor import draw
from mcaw.decode import read
from tests.tilesight.vision.scenes import CREAM, HEXAGON, PLANK, SQUARE, judged, placed, scene
from tilesight.vision.locate import locate

WIDE = 1500, 900


@pytest.mark.parametrize(("shape", "size"), [(SQUARE, (900, 900)), (PLANK, WIDE), (HEXAGON, WIDE)])
@pytest.mark.parametrize(
    ("colour", "belt", "rails", "skew"),
    [(CREAM, 30, None, 0), (28, 14, None, 7), (55, 150, 220, -10), (CREAM, 60, CREAM, 25)],
)
def test_the_corners_are_found_whatever_the_tile_lies_on(shape, size, colour, belt, rails, skew):
    frame = scene((shape, colour), size=size, belt=belt, rails=rails, skew=skew)
    assert locate(frame).corners == pytest.approx(placed(shape, size, skew), abs=1)
    assert judged(frame).verdict == "pass"


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_corners_are_found_through_a_lens_and_under_a_print(seed):
    drawn = draw(1000 + seed, px_per_mm=1.5)
    misses = np.hypot(*(locate(drawn.frame).corners[:, None] - drawn.corners).T)
    assert misses.min(1).max() < 6 * drawn.px_per_mm  # the widest shadow


@pytest.mark.parametrize("panel", [0.5, 0.95])
def test_a_light_panel_is_not_taken_for_its_dark_tile(panel):
    frame = scene((SQUARE, 45), (SQUARE * panel, CREAM), belt=20)
    assert locate(frame).corners == pytest.approx(placed(SQUARE), abs=1)


def test_a_plank_s_dark_border_is_not_taken_for_its_shadow():
    panel = PLANK - 18 * (np.sign(PLANK.real) + 1j * np.sign(PLANK.imag))
    frame = scene((PLANK, 34), (panel, 120), belt=14, size=WIDE)
    assert locate(frame).corners == pytest.approx(placed(PLANK, WIDE), abs=1)


def test_a_patchwork_on_rollers_is_not_taken_for_some_of_its_panels():
    rollers = 45 + 35 * np.sin(np.arange(900) / 7)[:, None, None] * np.ones((1, 900, 3))
    dots = [
        (SQUARE / 16 + 60 * complex(*at) - 300 - 300j, (20, 80, 90)) for at in np.ndindex(11, 7)
    ]
    lines = [(SQUARE.real / 100 + 1j * SQUARE.imag + x, 25) for x in (-100, 100)]
    tile, mask = scene((SQUARE, CREAM), *dots, *lines), scene((SQUARE, 255), belt=0) > 128
    frame = np.where(mask, tile, rollers).astype(np.uint8)
    assert locate(frame).corners == pytest.approx(placed(SQUARE), abs=2)


@pytest.mark.parametrize("skew", [0, 4])
def test_the_edge_of_a_roller_beside_the_tile_is_not_taken_for_its_own(skew):
    rollers = np.where((np.arange(900) - 142) % 60 < 40, 160, 10)[:, None, None]
    tile, mask = scene((SQUARE, 85), skew=skew), scene((SQUARE, 255), belt=0, skew=skew) > 128
    frame = cv2.GaussianBlur(np.where(mask, tile, rollers).astype(np.uint8), (0, 0), 0.7)
    assert locate(frame).corners == pytest.approx(placed(SQUARE, skew=skew), abs=2)


def test_a_hard_shadow_is_no_part_of_the_tile():
    frame = scene((SQUARE + 9j, 70), (SQUARE, 40), belt=160)
    assert locate(frame).corners == pytest.approx(placed(SQUARE), abs=1)


def test_neighbours_that_the_frame_cuts_off_and_small_shards_are_ignored():
    others = SQUARE - 620, SQUARE + 620, SQUARE / 10 + 380j
    frame = scene((SQUARE, CREAM), *((other, CREAM) for other in others))
    assert locate(frame).corners == pytest.approx(placed(SQUARE), abs=1)


@pytest.mark.parametrize(
    ("second", "colour"),
    [(SQUARE + 340, CREAM), (SQUARE + 340, 90), (SQUARE[:3] * 0.6 + 340, CREAM)],
)
def test_a_second_tile_or_a_large_piece_is_refused(second, colour):
    result = judged(scene((SQUARE - 340, CREAM), (second, colour), size=WIDE, rails=120))
    assert (result.verdict, "more than one tile" in result.reasons[0]) == ("error", True)


@pytest.mark.parametrize("slant", [0, 90])
def test_a_tile_in_two_pieces_does_not_pass(slant):
    crack = np.array([-slant - 300j, slant / 3, slant + 300j])
    halves = np.r_[crack, SQUARE[[3, 0]]] - 6, np.r_[crack, SQUARE[[2, 1]]] + 6
    assert "more than one tile" in judged(scene(*((half, CREAM) for half in halves))).reasons[0]


@pytest.mark.parametrize(
    "frame",
    [
        scene()[:500],
        scene((SQUARE, CREAM), (SQUARE.real + 1j * SQUARE.imag / 100, 90))[:500],
        scene()[300:600, 300:600],
        scene((SQUARE, 30), rails=150),
        scene()[:40, :900],
    ],
)
def test_no_whole_tile_is_an_error_that_says_how_to_send_parts(frame):
    result = judged(frame)
    assert (result.verdict, result.cause in ("no_tile", "cut_off")) == ("error", True)
    assert "`whole_tile = false`" in result.reasons[0]
    assert judged(frame, whole_tile=False).verdict == "pass"


def test_the_real_conveyor_s_rails_and_bolts_lie_outside_the_outline(real_data):
    frame = read(real_data / "marble-print" / "good.png")
    corners = np.array([[77, 76], [1628, 74], [1629, 1603], [77, 1604]])
    assert locate(frame).corners == pytest.approx(corners, abs=3)
    assert judged(frame).verdict == "pass"
