from functools import cache

import cv2
import numpy as np
import pytest

from mcaw.decode import decode, read
from mcaw.render.scene import render_tile
from tests.tilesight.products import calibrate, detections, sample_with
from tests.worker.bench import ScriptedDetector, encode
from tilesight import Inspector
from tilesight.errors import BadRequest, BadView
from tilesight.grading.colour import delta_e
from tilesight.grading.verdicts import grade_view
from tilesight.vision.survey import survey

SIZE, TILE, GLAZE = (900, 900), (660, 660), (190, 175, 150)
PATCH = (4, 4, 40, 40)
OBLONG = {"width_mm": 600, "height_mm": 300}


@cache
def scene(seed=0, angle=0, tile=TILE, surface="plain", colour=GLAZE, defects=()):
    return render_tile(seed, SIZE, defects, tile=tile, angle=angle, surface=surface, colour=colour)


@cache
def usual():
    return calibrate(sample_with(), scene().frame)


def measured(frame, recipe, *rows):
    view = recipe.view(None)
    seen = survey(decode(encode(frame)), view.camera.calibration.white_patch)
    return grade_view(detections(*rows), seen, view)


def exposed(frame, gain):
    linear = ((np.arange(256)[:, None] / 255 + 0.055) / 1.055) ** 2.4
    levels = 255 * (1.055 * (linear * gain) ** (1 / 2.4) - 0.055)
    table = np.broadcast_to(levels.round().clip(0, 255), (256, 3)).astype(np.uint8)
    return cv2.LUT(frame, np.ascontiguousarray(table)[None])


@pytest.mark.parametrize(
    ("first", "second", "distance"),
    [
        ((50, 2.6772, -79.7751), (50, 0, -82.7485), 2.0425),
        ((50, 2.5, 0), (73, 25, -18), 27.1492),
        ((50, 0, 0), (50, -1, 2), 2.3669),
        ((50, 2.49, -0.001), (50, -2.49, 0.0009), 7.1792),
        ((50, 2.49, -0.001), (50, -2.49, 0.0011), 7.2195),
        ((60.2574, -34.0099, 36.2677), (60.4626, -34.1751, 39.4387), 1.2644),
    ],
)
def test_delta_e_agrees_with_published_pairs(first, second, distance):
    assert [delta_e(first, second), delta_e(second, first)] == pytest.approx(
        [distance] * 2, abs=1e-4
    )


@pytest.mark.parametrize(
    ("angle", "surface"),
    [(-10, "marble"), (-4, "wood"), (0.3, "granite"), (6, "cloudy"), (10, "plain")],
)
def test_sides_are_within_a_thousandth_on_turned_and_chipped_tiles(angle, surface):
    frame = scene(1, angle, (662, 657), surface, defects=("edge",)).frame
    recipe = sample_with(cameras={"top": {"whole_tile": True, "max_exposure_stops": 2}})
    size = measured(frame, calibrate(recipe, scene().frame)).dimensions
    assert size.sides_mm == pytest.approx(np.array([662, 657] * 2) * 600 / 660, rel=0.001)
    assert size.squareness_mm < 0.001 * 600


def test_each_axis_has_its_own_scale():
    def stretched(frame):
        return cv2.resize(frame, None, fx=1, fy=1.3)

    line_scan = sample_with(cameras={"top": {"whole_tile": True, "line_scan": True}})
    recipe = calibrate(line_scan, stretched(scene(angle=2).frame))
    size = measured(stretched(scene(1, 10).frame), recipe).dimensions
    assert size.sides_mm == pytest.approx([600] * 4, rel=0.001)
    assert (size.squareness_mm, size.size_class) == (pytest.approx(0, abs=0.3), "nominal")


def test_a_skewed_or_small_tile_loses_its_grade():
    skewed = cv2.warpAffine(scene().frame, np.array([[1, 2 / 600, 0], [0, 1, 0]]), SIZE)
    result = measured(skewed, usual())
    assert (result.grade, result.dimensions.squareness_mm) == ("second", pytest.approx(2, abs=0.2))
    result = measured(scene(tile=(658, 658)).frame, usual())
    assert (result.grade, result.dimensions.size_class) == ("second", "small")


def test_half_a_tile_is_a_reject_even_with_no_limit_on_size():
    recipe = calibrate(sample_with(grades=[{"name": "first", "passes": True}]), scene().frame)
    assert "too short" in measured(scene(tile=(660, 330)).frame, recipe).reasons[0]


@pytest.mark.parametrize(("colour", "name"), [((194, 179, 154), "B"), ((186, 171, 146), "C")])
def test_a_shade_step_of_one_is_told_apart(colour, name):
    for angle in (10, -7):
        same = measured(scene(0, angle).frame, usual()).shade
        other = measured(scene(0, angle, colour=colour).frame, usual()).shade
        assert (same.shade_class, other.shade_class) == ("A", name)
        assert (same.delta_e, other.delta_e) == pytest.approx((0, 1), abs=0.3)


def test_a_grey_camera_reports_lightness_only():
    grey = cv2.cvtColor(scene().frame, cv2.COLOR_RGB2GRAY)
    shade = measured(grey + 4, calibrate(sample_with(), grey)).shade
    assert (len(shade.lab), shade.delta_e) == (1, pytest.approx(1, abs=0.2))
    assert measured(grey, usual()).cause == "uncalibrated"


def test_a_white_patch_cancels_an_ageing_lamp():
    frame = scene().frame.copy()
    frame[:48, :48] = 230
    aged = exposed(frame, np.array([0.9, 0.85, 0.75]))
    assert measured(aged, usual()).shade.delta_e > 3
    assert measured(aged, calibrate(usual(), frame, white_patch=PATCH)).shade.delta_e < 0.5
    with pytest.raises(BadRequest, match="bright"):
        calibrate(usual(), scene().frame // 2, white_patch=PATCH)


@pytest.mark.parametrize("angle", [0, -10, 10, -90, -80])
def test_a_defect_keeps_its_size_and_place_however_the_tile_lies(angle):
    recipe = calibrate(sample_with(tile=OBLONG), scene(tile=(600, 300)).frame)
    lying = scene(angle=-angle if angle < -45 else angle, tile=(600, 300))
    origin, right, _, down = lying.corners
    along = (right - origin) / 600
    centre = origin + 150 * along + 60 * (down - origin) / 300
    (defect,) = measured(lying.frame, recipe, ("scratch", *centre, *np.abs(40 * along))).defects
    assert (*defect.place_mm, defect.size_mm) == pytest.approx((150, 60, 40), abs=0.5)


def shifted(frame, x):
    return cv2.warpAffine(
        frame, np.array([[1.0, 0, x], [0, 1, 0]]), SIZE, borderMode=cv2.BORDER_WRAP
    )


UNFIT = [
    ("no_tile", lambda frame: np.full_like(frame, 60)),
    ("no_tile", lambda frame: frame[300:600, 300:600]),
    ("no_tile", lambda frame: cv2.circle(np.full_like(frame, 30), (450, 450), 300, GLAZE, -1)),
    ("cut_off", lambda frame: shifted(frame, 200)),
    ("cut_off", lambda _: shifted(scene(angle=10).frame, -95)),
    ("focus", lambda frame: cv2.GaussianBlur(frame, (0, 0), 4)),
    ("focus", lambda frame: cv2.blur(frame, (12, 1))),
    ("exposure", lambda frame: exposed(frame, 0.5)),
    ("exposure", lambda frame: exposed(frame, 1.6)),
]


@pytest.mark.parametrize(("cause", "harm"), UNFIT)
def test_an_unhealthy_camera_gives_an_error_with_its_cause(cause, harm):
    result = Inspector(ScriptedDetector()).examine(encode(harm(scene().frame)), usual()).result
    assert (result.verdict, result.cause) == ("error", cause)


def test_limits_on_size_or_shade_are_never_met_without_a_calibration():
    data, detector = encode(scene().frame), ScriptedDetector()
    assert Inspector(detector).examine(data, sample_with()).result.cause == "uncalibrated"
    assert Inspector(detector).examine(data, usual()).result.verdict == "pass"


@pytest.mark.parametrize("patch", [(400, 400, 440, 440), (60, 400, 160, 440), (0, 0, 900, 900)])
def test_a_white_patch_on_the_tile_is_refused(patch):
    with pytest.raises(BadView, match="lies on the tile"):
        calibrate(usual(), scene().frame, white_patch=patch)


def test_a_white_patch_is_kept_until_it_is_dropped():
    frame = scene().frame.copy()
    frame[:48, :48] = 230
    kept = calibrate(calibrate(usual(), frame, white_patch=PATCH), frame)
    dropped = calibrate(kept, frame, drop_white_patch=True)
    assert [r.view(None).camera.calibration.white_patch for r in (kept, dropped)] == [PATCH, None]


def test_a_reference_tile_must_have_the_recipes_size_and_shape():
    with pytest.raises(BadRequest, match="60 by 600 mm is over 30 mm from"):
        calibrate(sample_with(), scene().frame, width_mm=60)
    with pytest.raises(BadRequest, match="does not have the shape of 600 by 300"):
        calibrate(sample_with(tile=OBLONG), scene().frame)


def test_a_reference_tile_must_lie_straight():
    with pytest.raises(BadRequest, match="turned by 40°"):
        calibrate(sample_with(), scene(angle=40, tile=(500, 500)).frame)


def test_the_outline_lies_on_the_edge_of_every_real_tile(real_data):
    paths = sorted(real_data.glob("ceramic-tiles/*/images/*"))
    assert len(paths) == 22
    along = np.linspace(-0.95, 0.95, 100)[:, None]
    for path in paths:
        frame = read(path)
        seen = survey(frame)
        corners = np.array(seen.corners)
        for start, end, bow in zip(corners, np.roll(corners, -1, 0), seen.bows_px, strict=True):
            inward = (end - start)[::-1] * [-1, 1] / np.hypot(*(end - start))
            curve = start + (end - start) * (along + 1) / 2 - inward * bow * (1 - along**2)
            face, belt = (frame[*(curve + px * inward).astype(int).T[::-1]] for px in (5, -5))
            assert np.mean((face > 80) & (belt < 80)) > 0.75, path.name  # The rest is chipped.
