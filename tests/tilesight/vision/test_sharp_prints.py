"""A print of sharp, repeating motifs, which wanders a little and whose inks are out of register."""

import cv2
import numpy as np
import pytest

from testbed.images import encode
from tilesight import Inspector
from tilesight.vision.teaching.teach import Options, teach

SIDE, BELT, PERIOD = 700, 50, 58
GLAZE = (225, 220, 210)


def printed(seed, shift=None):
    rng = np.random.default_rng(seed)
    places = np.mgrid[:SIDE, :SIDE].astype(np.float32)
    places += np.reshape(rng.uniform(-5, 5, 2) if shift is None else shift, (2, 1, 1))
    places += [cv2.resize(rng.normal(0, 0.4, (5, 5)), (SIDE, SIDE)) for _ in "yx"]
    inks = []
    for glaze, ink in zip(GLAZE, (50, 70, 130), strict=True):
        y, x = (places + rng.normal(0, 0.25, (2, 1, 1))) % PERIOD - PERIOD / 2
        inks.append(glaze + (ink - glaze) * (12 - np.hypot(x, y)).clip(0, 1))
    return np.dstack(inks)


def photographed(tile):
    frame = cv2.copyMakeBorder(tile, *[BELT] * 4, cv2.BORDER_CONSTANT, value=(30, 30, 30))
    noise = np.random.default_rng(int(tile.sum())).normal(0, 1.5, frame.shape)
    return encode((cv2.GaussianBlur(frame, (0, 0), 0.7) + noise).clip(0, 255).astype(np.uint8))


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """The first tile's print is shifted too far."""
    folder = tmp_path_factory.mktemp("dots")
    for seed in range(6):
        (folder / f"{seed}.jpg").write_bytes(photographed(printed(seed, None if seed else (0, 26))))
    summary = teach(sorted(folder.iterdir()), folder / "model", Options())
    return summary, Inspector(folder / "model")


def test_a_shifted_tile_makes_no_face_of_its_own(taught):
    assert taught[0].counts == [6]
    assert [each.reason for each in taught[0].left_out] == ["its print is shifted"]


def test_fringes_are_no_defects_and_the_nearest_period_is_taken(taught):
    results = [taught[1].inspect(photographed(printed(seed))) for seed in range(10, 20)]
    assert {each.verdict for each in results} == {"pass"}
    assert max(each.face.shift for each in results) < 0.015


def test_two_specks_side_by_side_are_no_line(taught):
    tile = printed(20, (0, 0))
    tile[346:350, 340:344] = tile[346:350, 356:360] = 110
    result = taught[1].inspect(photographed(tile))
    assert result.verdict == "fail"
    assert not {each.label for each in result.defects} & {"scratch", "crack"}


def test_a_chip_that_differs_only_in_colour_is_found_at_the_rim(taught):
    tile = cv2.circle(printed(21, (0, 0)), (6 * PERIOD, 0), 13, (255, 215, 160), -1)
    assert [each.label for each in taught[1].inspect(photographed(tile)).defects] == ["edge"]


def test_the_network_finds_a_speck_in_a_strip_that_no_taught_tile_showed(tmp_path):
    """On clouds, because it cannot tell a speck there from a print's own dark dots."""
    clouds = np.random.default_rng(0).normal(190, 9, (20, 20))
    clouds = cv2.resize(clouds, (SIDE, SIDE + 17), interpolation=cv2.INTER_CUBIC)
    (tmp_path / "0.jpg").write_bytes(photographed(clouds[17:]))
    teach([tmp_path / "0.jpg"], tmp_path / "model", Options())
    inspector, tile = Inspector(tmp_path / "model"), clouds[:-17]
    assert inspector.inspect(photographed(tile)).verdict == "pass"
    tile[9:14, 346:351] = 60
    assert inspector.inspect(photographed(tile)).verdict == "fail"


def test_a_nearly_symmetric_print_is_not_turned_to_make_its_shift_smaller(tmp_path):
    def rosette(shift):
        tile, middle = np.full((SIDE, SIDE, 3), GLAZE, float), SIDE // 2 + shift
        for radius in (60, 150, 200, 290):
            cv2.circle(tile, (middle, SIDE // 2), radius, (50, 70, 130), 12)
        return photographed(cv2.circle(tile, (middle + 100, 310), 15, (50, 70, 130), -1))

    (tmp_path / "0.jpg").write_bytes(rosette(12))
    teach([tmp_path / "0.jpg"], tmp_path / "model", Options())
    assert Inspector(tmp_path / "model").inspect(rosette(-14)).face.turn == 0


def test_a_small_patch_in_a_part_is_not_refused_as_a_small_tile(tmp_path):
    for seed in range(4):
        part = np.random.default_rng(seed).normal(120, 4, (256, 256))
        part[50:200, 50:200] += 60 * (seed == 0)
        (tmp_path / f"{seed}.jpg").write_bytes(encode(part.astype(np.uint8)))
    summary = teach(sorted(tmp_path.iterdir()), tmp_path / "model", Options())
    assert summary.kind == "parts"
    assert not [each for each in summary.left_out if "pixels long" in each.reason]
