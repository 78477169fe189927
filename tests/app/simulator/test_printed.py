import cv2
import numpy as np
import pytest

from app.simulator.designs import DESIGNS
from app.simulator.printed import PRINT_FAULTS, TEXTURE_FAULTS, PrintedProduct
from mcaw.errors import Refusal

SIZE = (520, 480)


def upright(frame, side=200):
    square = np.float32([[0, 0], [side, 0], [side, side], [0, side]])
    matrix = cv2.getPerspectiveTransform(np.float32(frame.corners), square)
    return cv2.warpPerspective(cv2.blur(frame.pixels, (3, 3)), matrix, (side, side))[20:-20, 20:-20]


def likeness(one, other):
    details = [cv2.blur(upright(frame)[..., 1].astype(float), (5, 5)) for frame in (one, other)]
    return np.corrcoef([(each - cv2.blur(each, (31, 31))).ravel() for each in details])[0, 1]


def change(product, number, fault):
    good, bad = product.frame(number), product.frame(number, fault)
    return bad, bad.pixels.astype(int) - good.pixels


def test_a_seed_gives_the_same_frame_again():
    first, again, other = (
        PrintedProduct("wood", 2, seed, SIZE).frame(3, "drip") for seed in (1, 1, 2)
    )
    assert first.jpeg() == again.jpeg() != other.jpeg()


@pytest.mark.parametrize("design", ["granite", "wood"])
def test_every_frame_has_the_whole_tile_in_one_of_its_turns(design):
    product = PrintedProduct(design, 2, 0, SIZE)
    frames = [product.frame(number) for number in range(30)]
    assert {frame.turn for frame in frames} == ({0, 2} if design == "wood" else {0, 1, 2, 3})
    for frame in frames:
        assert ((frame.corners > 5) & (frame.corners < np.subtract(SIZE, 5))).all()
        x, y = frame.corners[1] - frame.corners[0]
        assert abs((np.degrees(np.arctan2(y, x)) - 90 * frame.turn + 180) % 360 - 180) < 10.5


def test_tiles_are_alike_only_if_they_share_a_face():
    product, endless = PrintedProduct("marble", 2, 0, SIZE), PrintedProduct("marble", 0, 0, SIZE)
    assert likeness(product.frame(0), product.frame(2)) > 0.7
    assert likeness(product.frame(0), product.frame(1)) < 0.3
    assert likeness(product.frame(0), product.frame(0, "other_print")) < 0.3
    assert likeness(endless.frame(0), endless.frame(2)) < 0.3


@pytest.mark.parametrize("design", DESIGNS)
def test_a_fault_shows_in_its_box_and_nowhere_else(design):
    product = PrintedProduct(design, 1, 3, SIZE)
    for number, fault in enumerate(PRINT_FAULTS + TEXTURE_FAULTS * (design == "granite")):
        frame, levels = change(product, number, fault)
        rows, columns = np.nonzero(abs(levels).max(2) >= 8)
        assert len(rows) >= 8, fault
        seen = np.array([columns.min(), rows.min(), columns.max(), rows.max()])
        assert ((seen - frame.box) * [-1, -1, 1, 1] < 7).all(), fault


def test_the_finest_faults_are_as_fine_as_they_are_said_to_be():
    product = PrintedProduct("stone", 1, 0, (900, 900), grey=True)
    for number in range(4):
        levels = abs(change(product, number, "speck")[1])
        assert 45 <= levels.max() <= 150
        assert 9 <= (levels > levels.max() / 2).sum() <= 16  # a disc of 4 px has 12.6
        frame, levels = change(product, number, "hairline")
        length = np.hypot(*(frame.box[2:] - frame.box[:2]))
        assert abs(levels).max() <= 20
        assert 32 < abs(levels.sum()) / length < 42  # 2 px of 20 levels, under a light of 0.9


@pytest.mark.parametrize("design", ["marble", "black_marble"])
def test_another_colourway_is_far_from_any_good_shade(design):
    def lab(frame):
        mean = np.float32([[upright(frame).mean((0, 1)) / 255]])
        return cv2.cvtColor(mean, cv2.COLOR_RGB2Lab)[0, 0]

    product = PrintedProduct(design, 1, 0, SIZE)
    good = np.array([lab(product.frame(number)) for number in range(10)])
    other = np.array([lab(product.frame(number, "other_colourway")) for number in range(10)])
    assert np.linalg.norm(good - good.mean(0), axis=1).max() < 2
    assert np.linalg.norm(other - good.mean(0), axis=1).min() > 6.5


def test_a_fault_that_would_not_show_is_refused(tmp_path):
    cv2.imwrite(str(tmp_path / "plain.png"), np.full((50, 80), 150, np.uint8))
    with pytest.raises(Refusal, match="no smear would show"):
        PrintedProduct([tmp_path / "plain.png"], 1, 0, SIZE).frame(0, "smear")
