import cv2
import numpy as np
import pytest

from mcaw.decode import decode, read
from testbed.images import encode
from tests.tilesight.products import calibrate, detections, sample_with
from tests.tilesight.vision.scenes import CREAM, SQUARE, judged, scene
from tilesight.grading.verdicts import grade_view
from tilesight.vision.survey import look_over

GOOD = scene()
BLURRED = cv2.GaussianBlur(GOOD, (0, 0), 6)
ROWS = np.arange(900)[:, None, None]
NOISE = np.random.default_rng(0).standard_normal((900, 900, 1))
CORNER = np.exp(-((np.hypot(ROWS - 150, ROWS.swapaxes(0, 1) - 150) / 200) ** 6))


def replaced(where, pixels):
    frame = GOOD.copy()
    frame[where] = pixels
    return frame


def lit(frame, share):
    return (frame * np.interp(np.arange(900), [447, 453], [1, share])[:, None]).astype(np.uint8)


ANY_CAMERA = {
    "half black": ("bad_image", replaced(np.s_[450:], 0)),
    "half grey": ("bad_image", replaced(np.s_[:, 450:], 128)),
    "a dead column": ("bad_image", replaced(np.s_[:, 400], 0)),
    "every other row dead": ("bad_image", replaced(np.s_[::2], 0)),
    "repeated rows": ("bad_image", replaced(np.s_[400:480], GOOD[400])),
    "glare": ("exposure", cv2.circle(GOOD.copy(), (400, 400), 70, (255,) * 3, -1)),
    "two channels clipped": ("exposure", cv2.convertScaleAbs(GOOD, alpha=1.42)),
    "defocused": ("focus", BLURRED),
}
WHOLE_TILE = {
    "half of the lamps off": ("exposure", lit(GOOD, 0.45)),
    "no light on one half": ("exposure", lit(GOOD, 0.01)),
    "one half defocused": ("focus", replaced(np.s_[:, 450:], BLURRED[:, 450:])),
    "smeared": ("focus", replaced(np.s_[300:600, 300:600], BLURRED[300:600, 300:600])),
    "a blurred band": ("focus", replaced(np.s_[:, 380:520], BLURRED[:, 380:520])),
    "flicker": ("exposure", (GOOD * (0.72 + 0.28 * np.sin(ROWS / 11))).astype(np.uint8)),
    "no blue on one half": ("exposure", np.dstack([GOOD[..., :2], lit(GOOD, 0.1)[..., 2]])),
    "clipped in video range": ("exposure", cv2.convertScaleAbs(GOOD, alpha=1.6).clip(max=235)),
    "a silhouette": ("exposure", scene((SQUARE, 3), belt=180)),
    "drowned in noise": ("exposure", (GOOD + 25 * NOISE).clip(0, 255).astype(np.uint8)),
    "lost rows": ("bad_image", np.delete(GOOD, np.s_[400:450], 0)),
    "shifted rows": ("bad_image", replaced(np.s_[400:], np.roll(GOOD[400:], 2, 1))),
    "copied rows": ("bad_image", replaced(np.s_[400:416], GOOD[384:400])),
    "rows of noise": ("bad_image", replaced(np.s_[400:420], (128 + 70 * NOISE[:20]).clip(0, 255))),
    "paper across a side": ("no_tile", scene((SQUARE, CREAM), (SQUARE / 4 - 300j, CREAM))),
    "a fogged lens": ("focus", cv2.addWeighted(GOOD, 0.3, cv2.blur(GOOD, (150, 150)), 0.7, 0)),
    "a shadow on a corner": ("exposure", (GOOD * (1 - 0.8 * CORNER)).astype(np.uint8)),
    "a label on the belt": ("no_tile", scene((SQUARE * 0.55, 230), size=(1400, 1400))),
    "a raw colour frame": ("bad_image", GOOD[:, np.arange(900), np.arange(900) % 2]),
    "sheared": ("bad_image", scene((SQUARE + 0.12 * SQUARE.imag, CREAM))),
    "a lost block": ("focus", replaced(np.s_[400:520, 400:520], CREAM)),
    "a thumbnail": ("bad_image", cv2.resize(GOOD, (160, 160), interpolation=cv2.INTER_AREA)),
}


@pytest.mark.parametrize("name", ANY_CAMERA | WHOLE_TILE)
def test_a_tile_that_was_not_fully_seen_is_an_error_with_its_cause(name):
    cause, frame = (ANY_CAMERA | WHOLE_TILE)[name]
    assert judged(frame).cause == cause


def test_a_prints_flat_dots_are_no_lost_block():
    frame = GOOD.copy()
    for x, y in [(250, 250), (450, 330), (620, 520), (300, 600), (500, 640)]:
        frame[y : y + 50, x : x + 62] = 120
    assert judged(frame).cause is None


@pytest.mark.parametrize("name", ANY_CAMERA)
def test_a_part_gets_the_checks_that_need_no_outline(name):
    cause, frame = ANY_CAMERA[name]
    assert judged(frame, whole_tile=False).cause == cause


@pytest.mark.parametrize("name", ["half black", "half grey", "repeated rows"])
def test_jpeg_does_not_hide_lost_rows(name):
    assert judged(decode(encode(ANY_CAMERA[name][1]))).cause == "bad_image"


@pytest.mark.parametrize(
    "frame",
    [
        np.pad(np.full((600, 600), 200, np.uint8), 100),  # with no noise and no lens
        scene((SQUARE, (255, 60, 50))),
        scene((SQUARE, CREAM), (SQUARE.real / 2 + 150 + 1j * SQUARE.imag, 80)),
        scene((SQUARE, 90), belt=255),
    ],
)
def test_what_is_only_unusual_is_healthy(frame):
    assert judged(frame).verdict == "pass"


def test_a_small_tile_passes_once_the_recipe_gives_its_size():
    small = WHOLE_TILE["a label on the belt"][1]
    assert judged(small, tile={"width_mm": 150, "height_mm": 150}).verdict == "pass"


def test_a_frame_with_no_whole_tile_can_fail_but_a_blown_out_one_is_an_error():
    view = sample_with(grades=[{"name": "first", "passes": True}], size={}, shade={}).view(None)
    speck = detections(("dark_block", 300, 300, 9, 9))
    cut, glare = (
        grade_view(speck, look_over(frame, view).survey, view)
        for frame in (GOOD[:500], ANY_CAMERA["glare"][1])
    )
    assert (cut.verdict, glare.verdict, len(cut.defects), len(glare.defects)) == (
        "fail",
        "error",
        1,
        1,
    )
    assert "cut off" in cut.reasons[1]


def test_another_product_in_the_same_light_is_a_reject_and_no_fault_of_exposure():
    rules = calibrate(sample_with(), GOOD).rules.model_dump()
    result = judged(scene((SQUARE, 110)), **rules)
    assert (result.verdict, "check the product" in result.reasons[-1]) == ("fail", True)
    assert judged(cv2.convertScaleAbs(GOOD, alpha=0.6), **rules).cause == "exposure"


def test_real_parts_are_healthy(real_data):
    paths = [*real_data.glob("line-crops/val/*/*"), *real_data.glob("textures/*/t*/*/*")]
    assert len(paths) == 542
    assert [path.name for path in paths if judged(read(path), whole_tile=False).cause] == []
