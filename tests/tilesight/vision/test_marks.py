import cv2
import numpy as np
import pytest

from mcaw.render import render_tile
from tilesight.findings import LIMIT, Findings
from tilesight.vision.locate import locate
from tilesight.vision.marks.finding import find_marks
from tilesight.vision.marks.measuring import measured

GLAZE = (190, 180, 165)
TURN = cv2.getRotationMatrix2D((400, 400), 4, 1)


def tile(draw=lambda face: None, glaze=GLAZE):
    """A tile from 60 to 740, drawn on while upright and then turned by four degrees."""
    face = np.full((800, 800, 3), glaze, np.uint8)
    draw(face)
    upright = np.full_like(face, 8)
    upright[60:740, 60:740] = face[60:740, 60:740]
    frame = cv2.warpAffine(upright, TURN, (800, 800), borderValue=(8, 8, 8))
    noise = np.random.default_rng(0).normal(0, 1.5, (800, 800, 1))
    return (frame + noise).clip(0, 255).astype(np.uint8)


def shade(levels):
    return np.add(GLAZE, levels).tolist()


def box_around(points, margin):
    turned = cv2.transform(np.array([points], float), TURN)[0] + 0.5
    return np.concatenate([turned.min(0) - margin, turned.max(0) + margin])


def marks_on(frame):
    found = find_marks(frame, locate(frame))
    return found[found.scores >= LIMIT]


def measure(frame, box, label, score=0.9, threshold=0.5):
    found = Findings.of("network", box, [score], label)
    return measured(frame, found, locate(frame), np.array([threshold]))


@pytest.mark.parametrize(
    ("change", "label"), [(-16, "dark_block"), (16, "light_block"), ((14, 0, -28), "anomaly")]
)
def test_a_wide_shallow_blotch_is_found_and_boxed(change, label):
    found = marks_on(tile(lambda face: cv2.circle(face, (300, 450), 90, shade(change), -1)))
    assert found.labels.tolist() == [label]
    assert found.boxes[0] == pytest.approx(box_around([(300, 450)], 90), abs=10)


@pytest.mark.parametrize("corners", [[(60, 300), (740, 380)], [(500, 60), (512, 740)]])
def test_a_band_from_edge_to_edge_is_a_stripe(corners):
    found = marks_on(tile(lambda face: cv2.rectangle(face, *corners, shade(15), -1)))
    assert found.labels.tolist() == ["stripe"]
    (x1, y1), (x2, y2) = corners
    whole = box_around([(x1, y1), (x2, y1), (x2, y2), (x1, y2)], 0)
    assert found.boxes[0] == pytest.approx(whole, abs=8)


@pytest.mark.parametrize(("end", "labels"), [((260, 220), []), ((680, 560), ["scratch"])])
def test_a_faint_line_counts_once_it_is_long(end, labels):
    frame = tile(lambda face: cv2.line(face, (130, 120), end, shade(-9), 2, cv2.LINE_AA))
    assert marks_on(frame).labels.tolist() == labels


@pytest.mark.parametrize("surface", ["plain", "cloudy", "marble", "wood", "granite"])
def test_a_good_print_has_no_marks(surface):
    for seed in range(4):
        assert not len(marks_on(render_tile(seed, (700, 700), surface=surface).frame))


def test_the_belt_in_the_corner_of_a_part_is_no_blotch():
    frame = np.full((500, 500), 170, np.uint8)
    frame[:90, :90] = 20
    assert not len(find_marks(frame, None))
    assert len(find_marks(np.roll(frame, (200, 200), (0, 1)), None)) == 1


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (70, 70, 3), (90, 4000)])
def test_a_frame_of_any_shape_is_taken(shape):
    frame = np.full(shape, 120, np.uint8)
    assert not len(find_marks(frame, None))
    found = Findings.of("network", [[0, 0, *shape[1::-1]]] * 2, [1, 1], ["scratch", "anomaly"])
    assert np.isnan(measured(frame, found, None, np.ones(2)).measures).all()


@pytest.mark.parametrize("diameter", [3, 6, 15, 120])
def test_a_spot_measures_as_its_pixels_whatever_its_box(diameter):
    fine = np.zeros((1600, 1600), np.uint8)
    cover = cv2.resize(
        cv2.circle(fine, (803, 805), 4 * diameter, 255, -1), (200, 200), None, 0, 0, 3
    )
    frame = tile()
    frame[300:500, 300:500] -= (cover * (90 / 255)).astype(np.uint8)[..., None]
    reach = diameter / 2 + 4
    length, width, area, contrast = measure(
        frame, [400 - reach] * 2 + [400 + reach] * 2, "dark_block"
    ).measures[0]
    assert (length, width) == pytest.approx((diameter, diameter), abs=0.7, rel=0.04)
    assert area == pytest.approx(np.pi * diameter**2 / 4, abs=3, rel=0.06)
    assert contrast == pytest.approx(90, abs=8)


def test_a_chip_is_measured_without_the_belt_beside_it():
    frame = tile(lambda face: cv2.rectangle(face, (380, 50), (419, 79), shade(-80), -1))
    length, width, *_ = measure(frame, box_around([(380, 60), (419, 79)], 5), "edge").measures[0]
    assert (length, width) == pytest.approx((40, 20), abs=3)


def test_a_slanted_line_has_its_own_width_and_area():
    def draw(face):
        corners = np.array([(200, 200), (500, 600), (504, 597), (204, 197)]) * 16
        cv2.fillPoly(face, [corners], shade(-60), shift=4)

    found = measure(tile(draw), box_around([(200, 200), (500, 600)], 8), "scratch")
    assert found.measures[0] == pytest.approx([500, 5.5, 2750, 60], rel=0.15)


@pytest.mark.parametrize(
    ("label", "points", "name"),
    [
        ("scratch", [(200, 200), (500, 320)], "scratch"),
        ("scratch", [(60, 200), (400, 320)], "crack"),
        ("anomaly", [(300, 740), (350, 400)], "crack"),
        ("scratch", [(60, 300), (400, 300)], "crack"),
        ("scratch", [(60, 300), (740, 300)], "stripe"),
        ("scratch", [(60, 300), (740, 400)], "crack"),
        ("stripe", [(60, 300), (250, 322), (500, 284), (740, 300)], "crack"),
        ("marker", [(60, 200), (400, 320)], "marker"),
    ],
)
def test_a_line_is_named_by_where_it_runs(label, points, name):
    frame = tile(lambda face: cv2.polylines(face, [np.array(points)], False, shade(-50), 2))
    assert measure(frame, box_around(points, 6), label).labels.tolist() == [name]


@pytest.mark.parametrize(("threshold", "unmeasured"), [(0.5, True), (0.1, False)])
def test_a_weak_finding_is_measured_only_if_it_is_reported(threshold, unmeasured):
    frame = tile(lambda face: cv2.circle(face, (400, 400), 5, shade(-50), -1))
    found = measure(frame, [390, 390, 410, 410], "dark_block", 0.1, threshold)
    assert np.isnan(found.measures).all() == unmeasured
