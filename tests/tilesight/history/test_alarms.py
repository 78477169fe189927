from datetime import timedelta
from typing import get_args

import numpy as np
import pytest

from tests.tilesight.products import CAMERA, LABELS, SURVEY, detections, sample_with
from tilesight.grading.verdicts import grade_tile, grade_view
from tilesight.history.alarms import Kind, Watch, after_silence, after_tile
from tilesight.records import FaceMatch, TileSummary, now

RECIPE = sample_with(cameras={"top": CAMERA})
UNNAMED = dict.fromkeys(["tile_id", "line", "lot"])


class Line:
    """Grades tiles that land up to 60 px from the middle of the frame, and watches them."""

    def __init__(self, recipe=RECIPE, seed=0):
        self.recipe, self.rng = recipe, np.random.default_rng(seed)
        self.watch, self.raised = Watch(line=None), {}

    def run(self, on_tile=(), in_frame=(), light=0.5, product="oak"):
        shift = self.rng.uniform(-60, 60, 2)
        rows = [(label, *(shift + 100 + 2 * np.array(mm)), 4, 4) for label, mm in on_tile]
        rows += [("dark_block", *pixel, 4, 4) for pixel in in_frame]
        corners = (SURVEY.corners + shift).tolist()
        seen = SURVEY.model_copy(update={"corners": corners, "colour": [light]})
        return self.close(detections(*rows), seen, product=product)

    def close(self, found, seen, face=None, product="oak"):
        view = grade_view(found, seen, self.recipe.view("top"), face)
        times = {"opened_at": now(), "closed_at": now()}
        graded = vars(grade_tile([("top", view)], self.recipe.rules)) | UNNAMED | times
        tile = TileSummary(
            **graded, key="", product=product, status="closed", recipe=self.recipe.ref
        )
        self.watch = after_tile(self.watch, tile, self.recipe.rules)
        self.raised |= {alarm.id: alarm for alarm in self.watch.standing}
        return [alarm.kind for alarm in self.watch.standing]

    def scattered(self):
        """Two defects a tile on average, and chips where chips can be: at edges and corners."""
        rng, found = self.rng, []
        for label in rng.choice(LABELS[:5], rng.poisson(2), p=[0.04, 0.14, 0.15, 0.07, 0.6]):
            place = rng.uniform(0, 600, 2)
            rim = {"corner": [0, 1], "edge": [rng.integers(2)]}.get(label, [])
            place[rim] = rng.choice([1, 599], len(rim))
            found.append((label, place))
        return found


@pytest.mark.parametrize("seed", range(5))
def test_a_nozzle_fault_raises_one_alarm_within_ten_tiles_and_it_clears(seed):
    line = Line(seed=seed)
    for number in range(10):  # It misses every fourth tile, and wanders by a millimetre.
        drip = [("dark_block", line.rng.normal((200, 350), 1))] * (number % 4 != 3)
        standing = line.run(line.scattered() + drip)
    assert standing == ["repeating_defect"]
    assert line.watch.standing[0].place_mm == pytest.approx((200, 350), abs=4)
    assert [line.run() for _ in range(8)][-1] == []
    assert len(line.raised) == 1


def test_two_thousand_tiles_with_scattered_defects_raise_no_alarm():
    line = Line()
    for _ in range(2000):
        line.run(line.scattered(), light=line.rng.normal(0.5, 0.006))
    assert line.raised == {}


def test_dirt_on_the_lens_repeats_in_the_frame():
    line = Line()
    assert [line.run(in_frame=[(500, 500)]) for _ in range(5)][3:] == [[], ["repeating_defect"]]


def test_a_corner_that_breaks_on_every_tile_raises_an_alarm():
    line = Line()
    assert [line.run([("corner", (1, 1))]) for _ in range(8)][6:] == [[], ["repeating_defect"]]


def test_a_run_of_rejects_stands_until_tiles_pass_again():
    line = Line()
    rejects = [line.run([("marker", (50 * n + 20, 300))]) for n in range(10)]
    assert rejects[8:] == [[], ["rejects"]]
    assert [line.run() for _ in range(3)] == [["rejects"], ["rejects"], []]


def test_a_drifting_shade_raises_its_alarm_while_tiles_still_pass():
    line = Line()
    drifting = [line.run(light=0.5 + 0.001 * n) for n in range(40)]
    assert (drifting[20], drifting[-1]) == ([], ["shade_drift"])
    assert [line.run() for _ in range(10)][-1] == []


def test_an_alarm_ends_with_its_product():
    line = Line()
    assert [line.run(light=0.54) for _ in range(10)][-1] == ["shade_drift"]
    assert [line.run(product="slate") for _ in range(10)][8:] == [["shade_drift"], []]


def test_a_camera_is_silent_if_it_misses_tiles_or_the_line_is_still():
    line = Line(sample_with(cameras={"top": CAMERA, "side": CAMERA}))
    assert [line.run() for _ in range(3)][1:] == [[], ["silent_camera"]]
    assert after_silence(line.watch, now()) is line.watch
    line.watch = after_silence(line.watch, now() + timedelta(seconds=61))
    assert [alarm.camera for alarm in line.watch.standing] == ["side", "top"]
    line.recipe = RECIPE
    assert line.run() == []


def test_a_stripe_repeats_across_faces_whichever_way_each_was_taught():
    line, matched = Line(), {"number": 1, "colour": [0.5], "reference_colour": [0.5]}
    for tile in range(5):
        across = 100 + 2 * (150 if tile % 2 else 450)
        stripe = ("stripe", across, 700, 6, 1200) if tile % 3 else ("stripe", 700, across, 1200, 6)
        kinds = line.close(detections(stripe), SURVEY, FaceMatch(**matched))
    assert kinds == ["repeating_defect"]
    assert line.watch.standing[0].place_across in (0.25, 0.75)


def test_tiles_that_drift_from_their_faces_raise_an_alarm_and_unlike_faces_do_not():
    def run(drift, shade=1.0):
        for light in [0.2, 0.6] * 5:
            face = FaceMatch(
                number=1, drift=drift, colour=[shade * light], reference_colour=[light]
            )
            kinds = line.close(detections(), SURVEY, face)
        return kinds

    line = Line()
    assert [run(0.8), run(1.5), run(0.8), run(0.8, 1.06)] == [
        [],
        ["print_drift"],
        [],
        ["shade_drift"],
    ]


def test_the_plcs_alarm_bits_keep_their_places():
    assert get_args(Kind)[:4] == ("repeating_defect", "rejects", "shade_drift", "silent_camera")
