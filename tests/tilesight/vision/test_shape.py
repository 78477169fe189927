import cv2
import numpy as np
import pytest

from benchmarks.accuracy.conveyor import draw
from tests.tilesight.products import calibrate, sample_with
from tests.tilesight.vision.scenes import (
    CREAM,
    HEXAGON,
    PLANK,
    SQUARE,
    broken,
    judged,
    placed,
    scene,
)
from tilesight.findings import Findings
from tilesight.grading.verdicts import grade_tile
from tilesight.recipes.rules import Rules
from tilesight.vision.belt_reports import on_the_tile
from tilesight.vision.locate import locate
from tilesight.vision.side_tracing import trace
from tilesight.vision.taught_shape import TaughtShape, learn_shape, measure_shape

TILE = {"width_mm": 600, "height_mm": 600}
FINE = {"size": (1400, 1400), "scale": 2}
ALONG = np.linspace(-1, 1, 50)
HALF = SQUARE.real / 2 + 1j * SQUARE.imag


def notched(at, length=40, depth=12):
    notch = np.array([0, length / 4 + 1j * depth, 3 * length / 4 + 1j * depth, length]) + at - 300j
    return np.array([SQUARE[0], *notch, *SQUARE[1:]])


def taught_on(frames):
    taught = learn_shape([measure_shape(frame, locate(frame)) for frame in frames])
    return TaughtShape.model_validate_json(taught.model_dump_json())


@pytest.mark.parametrize("mm", [5, 30, 250])
@pytest.mark.parametrize(("colour", "belt", "rails"), [(CREAM, 30, 120), (55, 150, None)])
def test_a_broken_corner_has_its_true_size(mm, colour, belt, rails):
    frame = scene((broken(SQUARE, mm), colour), belt=belt, rails=rails, skew=-6, **FINE)
    (defect,) = judged(frame, tile=TILE, thresholds={"corner": 1}).defects
    assert (defect.label, defect.source) == ("corner", "shape")
    assert defect.size_mm == pytest.approx(mm, rel=0.1)


def test_a_hexagon_s_corner_and_a_bite_out_of_a_side_are_found():
    hexagon = judged(scene((broken(HEXAGON, 40), CREAM)), tile={"width_mm": 600, "height_mm": 520})
    bitten = judged(scene((notched(50), CREAM)), tile=TILE)
    found = [(d.label, d.size_mm) for d in (*hexagon.defects, *bitten.defects)]
    assert found == [("corner", pytest.approx(40, rel=0.1)), ("edge", pytest.approx(40, rel=0.1))]


@pytest.mark.parametrize("side_mm", [600, 200])
def test_corners_rounded_by_three_millimetres_are_no_findings(side_mm):
    radius, turns = 3 * 600 / side_mm, np.linspace(np.pi, 1.5 * np.pi, 9)
    arc = SQUARE[0] + radius * (1 + 1j + np.exp(1j * turns))
    rounded = np.concatenate([arc * 1j**n for n in range(4)])
    assert judged(scene((rounded, CREAM), **FINE)).verdict == "pass"


def test_a_vein_of_the_belt_s_colour_is_no_chip():
    vein = np.array([-300j, 8 - 300j, 208 - 100j, 200 - 100j])
    assert judged(scene((SQUARE, CREAM), (vein, 30), **FINE)).verdict == "pass"


def test_grains_of_nearly_the_belt_s_colour_are_no_chips_in_a_side():
    rng = np.random.default_rng(3)
    grains = cv2.resize(rng.standard_normal((80, 80)), (900, 900), interpolation=cv2.INTER_CUBIC)
    frame = scene(belt=22)
    frame[(grains > 1.3) & (frame[..., 1] > 34)] = 34
    result = judged(cv2.GaussianBlur(frame, (0, 0), 0.7))
    assert (result.cause, [d for d in result.defects if d.label == "edge"]) == (None, [])


@pytest.mark.parametrize("lost", [15j * (1 + ALONG), 14j * (1 - ALONG**2)], ids=["wedge", "hollow"])
def test_a_break_along_all_of_a_side_is_found(lost):
    side = 300 * ALONG - 300j + lost
    (defect,) = judged(scene((np.array([*side, *SQUARE[2:]]), CREAM)), tile=TILE).defects
    assert (defect.label, defect.size_mm) == ("edge", pytest.approx(600, rel=0.05))


@pytest.mark.parametrize("seed", [11131, 11335, 11400, 11312])
def test_a_broken_corner_is_found_among_shadows_rollers_and_terrazzo(seed):
    assert "corner" in [defect.label for defect in judged(draw(seed, broken=True).frame).defects]


def test_an_edge_at_the_end_of_its_profiles_is_traced_again():
    rough = placed(SQUARE + np.array([0, 0, 42j, 42j]))
    assert trace(scene(), rough, 6).blurs.max() < 4


def test_a_bowed_plank_is_no_finding_but_breaks_a_limit_on_straightness():
    side = 600 * ALONG + 3j * (1 - ALONG**2)
    straight, bowed = (
        scene((shape, CREAM), size=(1400, 500))
        for shape in (PLANK, np.concatenate([side - 100j, side[::-1] + 100j]))
    )
    assert judged(bowed).verdict == "pass"
    recipe = calibrate(sample_with(tile={"width_mm": 1200, "height_mm": 200}), straight)
    result = judged(bowed, **recipe.rules.model_dump())
    assert (result.verdict, "bowed" in result.reasons[0]) == ("fail", True)
    assert result.dimensions.straightness_mm == pytest.approx(3, abs=0.3)


def test_half_a_tile_fails_once_a_recipe_or_teaching_gives_its_size():
    half, taught = scene((HALF, CREAM)), taught_on([scene(), scene(skew=-8)])
    by_recipe = judged(half, tile=TILE)
    assert (by_recipe.verdict, judged(half, taught).verdict) == ("fail", "fail")
    assert grade_tile([(None, by_recipe)], Rules(tile=TILE)).reasons == by_recipe.reasons
    assert judged(scene(skew=6), taught, tile=TILE).verdict == "pass"


def test_teaching_learns_a_product_s_notch_in_any_turn_and_not_one_tile_s_chip():
    shapes = [notched(50), notched(50) * 1j, notched(50) * -1, notched(-200)]
    frames = [scene((shape, CREAM)) for shape in shapes]
    taught = taught_on(frames)
    assert judged(frames[0]).verdict == "fail"
    assert [judged(frame, taught).verdict for frame in frames] == ["pass"] * 3 + ["fail"]


def test_teaching_learns_a_rustic_edge_and_still_finds_a_break():
    def rustic(seed, shape=SQUARE):
        points = np.linspace(shape, np.roll(shape, -1), 60, endpoint=False).T.ravel()
        return scene(
            (points * (1 - np.random.default_rng(seed).exponential(0.003, len(points))), CREAM),
            **FINE,
        )

    taught = taught_on([rustic(seed) for seed in range(5)])
    assert [judged(rustic(seed), taught).verdict for seed in (5, 6)] == ["pass"] * 2
    assert judged(rustic(7, broken(SQUARE, 30)), taught).verdict == "fail"


def test_the_network_s_reports_of_the_belt_and_of_a_sound_edge_are_taken_out():
    flake = np.array([-100 - 300j, -80 - 285j, 60 - 288j, 100 - 300j])
    frame = scene((SQUARE, CREAM), (flake, (150, 110, 80)), skew=0)
    boxes = [[340, 145, 560, 170], [340, 730, 560, 755], [400, 100, 440, 151], [400, 400, 410, 410]]
    found = Findings.of("network", boxes, [0.9] * 4, ["edge", "edge", "dark_block", "dark_block"])
    kept = on_the_tile(frame, found, locate(frame))
    assert kept[kept.scores > 0.5].boxes.tolist() == [boxes[0], boxes[3]]
