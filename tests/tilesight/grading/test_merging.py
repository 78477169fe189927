import numpy as np
import pytest

from mcaw.detector.joining import WindowBoxes, join
from tilesight.findings import Findings
from tilesight.grading.merging import merged

SPOT, CHIP = [100, 100, 112, 112], [0, 0, 200, 150]


def merging(*rows, limits=0.5):
    found = Findings.concatenate(
        [Findings.of(s, box, score, label) for s, label, score, box in rows]
    )
    kept = merged(found, found.scores >= limits)
    return [(*kind, box) for kind, box in zip(kept.kinds, kept.boxes.tolist(), strict=True)]


def test_a_class_under_its_threshold_removes_none_that_is_over_its_own():
    boxes, windows = np.array([SPOT, SPOT], "f4"), np.array([[0, 0, 256, 256]] * 2, "f4")
    seen = WindowBoxes(boxes, np.array([0.75, 0.7]), np.array([0, 1]), windows, np.zeros(2, bool))
    for suppression in ("nms", "soft-linear", "soft-gaussian"):
        found = Findings.named(join(seen, suppression), ["aperture", "dark_block"])
        kept = merged(found, found.scores >= [0.8, 0.6])
        assert (kept.labels.tolist(), *kept.scores) == (["dark_block"], pytest.approx(0.7))


def test_two_classes_on_one_spot_are_one_defect():
    rows = ("network", "aperture", 0.7, SPOT), ("network", "dark_block", 0.9, SPOT)
    assert merging(*rows) == [("dark_block", "network", SPOT)]


def test_a_broken_corner_keeps_the_size_that_its_shape_has():
    rows = ("network", "corner", 0.99, [150, 0, 190, 30]), ("shape", "corner", 0.6, CHIP)
    assert merging(*rows) == [("corner", "shape", CHIP)]


def test_a_large_finding_does_not_shrink_to_a_small_one_inside_it():
    rows = ("network", "edge", 0.9, CHIP), ("shape", "edge", 0.6, [0, 0, 10, 10])
    assert ("edge", "network", CHIP) in merging(*rows)


def test_the_network_names_an_anomaly_even_under_its_threshold():
    rows = ("texture", "anomaly", 0.8, SPOT), ("network", "white_dot", 0.3, SPOT)
    assert merging(*rows) == [("white_dot", "texture", SPOT)]


def test_a_speck_within_the_box_of_a_slanting_line_is_a_defect_of_its_own():
    assert len(merging(("face", "scratch", 0.9, CHIP), ("network", "dark_block", 0.8, SPOT))) == 2


@pytest.mark.parametrize(
    ("whole", "piece"),
    [
        (("network", "dark_block"), ("network", "edge", 0.99, [150, 20, 205, 60])),
        (("network", "corner"), ("network", "edge", 0.99, [100, 100, 200, 155])),
        (("network", "edge"), ("shape", "edge", 0.6, [0, 0, 200, 6])),
        (("network", "scratch"), ("marks", "scratch", 0.99, [0, 0, 80, 60])),
    ],
)
def test_a_piece_of_a_larger_defect_is_not_reported_again(whole, piece):
    assert merging((*whole, 0.8, CHIP), piece) == [(*whole[::-1], CHIP)]


def test_a_chip_in_the_outline_is_not_lost_in_a_blotch_beside_it():
    rows = ("marks", "dark_block", 0.9, CHIP), ("shape", "edge", 0.6, [0, 0, 20, 10])
    assert len(merging(*rows)) == 2
