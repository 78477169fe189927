import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tilesight.products import CAMERA, SURVEY, detections, sample_with
from tests.worker.bench import ScriptedDetector, findings
from tilesight.findings import Findings
from tilesight.grading.verdicts import grade_tile, grade_view
from tilesight.records import Assessment

DEFAULT = ScriptedDetector().recipe
RECIPE = sample_with(cameras=dict.fromkeys("abc", CAMERA))
DOT = ("white_dot", 700, 700, 4, 4)


def graded(*rows, recipe=RECIPE, survey=SURVEY):
    return grade_view(detections(*rows), survey, recipe.view("a"))


def views_of(sightings, recipe=RECIPE):
    rows = {name: [row for by, *row in sightings if by == name] for name in recipe.rules.cameras}
    return [(name, grade_view(detections(*rows[name]), SURVEY, recipe.view(name))) for name in rows]


def tile_of(sightings, recipe=RECIPE):
    return grade_tile(views_of(sightings, recipe), recipe.rules)


def test_each_class_has_its_own_threshold_which_a_score_need_only_reach():
    kept = grade_view(findings((0, 0.4), (1, 0.4), (1, 0.3), (1, 0.29)), None, DEFAULT.view(None))
    assert [(d.label, d.score) for d in kept.defects] == [("scratch", 0.4), ("scratch", 0.3)]


@pytest.mark.parametrize(("score", "expected"), [(0.4, [0.4, 0.3]), (float("nan"), [0.5, 0.3])])
def test_lowering_thresholds_never_raises_one(score, expected):
    view = DEFAULT.view(None).lowered_to(score)
    assert view.thresholds(findings((0, 1), (1, 1))) == pytest.approx(expected)


def test_by_default_any_defect_rejects_and_reasons_count_each_class():
    assert grade_view(findings(), SURVEY, DEFAULT.view(None)) == Assessment(
        verdict="pass", grade="first"
    )
    assert grade_view(
        findings((1, 0.9), (0, 0.8), (1, 0.7)), SURVEY, DEFAULT.view(None)
    ).reasons == (
        "1 corner defect; first grade allows none",
        "2 scratch defects; first grade allows none",
    )


def test_only_the_defects_that_a_reason_counts_are_not_tolerated():
    tile = tile_of([("a", "aperture", 200, 700, 14, 14), ("a", "edge", 110, 102, 10, 4)])
    assert tile.grade == "reject"
    assert {d.label: d.tolerated for d in tile.defects} == {"aperture": True, "edge": False}


SPOTS = [("aperture", 200 + 100 * n, 700, 14, 14) for n in range(3)]


@pytest.mark.parametrize(
    ("rows", "grade", "reason"),
    [
        ([DOT], "first", None),
        ([DOT, (DOT[0], 704, 700, 4, 4)], "second", "2 white_dot defects; first grade allows 1"),
        ([("white_dot", 700, 700, 8, 4)], "second", "of 4 mm; first grade allows 3 mm"),
        (SPOTS, "reject", "3 aperture defects of 147 mm² in all; second grade allows 120 mm²"),
        ([("edge", 700, 102, 10, 4)], "second", "1 edge defect; first grade allows none"),
        ([("edge", 110, 102, 10, 4)], "reject", "in the corner zone; second grade allows none"),
        ([("scratch", 700, 700, 8, 2)], "second", "1 scratch defect; first grade allows none"),
        ([("scratch", 700, 700, 9, 9)], "reject", "of 6.36 mm; second grade allows 5 mm"),
        ([("scratch", 700, 108, 2, 8)], "reject", "in the edge zone"),
    ],
)
def test_the_sample_recipe_sorts_by_count_size_area_and_zone(rows, grade, reason):
    result = graded(*rows)
    assert (result.grade, result.verdict) == (grade, "fail" if grade == "reject" else "pass")
    assert reason in result.reasons[0] if reason else not result.reasons


def test_only_what_lies_wholly_in_an_ignored_region_is_ignored():
    recipe = sample_with(cameras={"a": CAMERA | {"ignore": [[690, 690, 710, 710]]}})
    kept = graded(DOT, ("scratch", 700, 700, 200, 4), recipe=recipe).defects
    assert [defect.label for defect in kept] == ["scratch"]


def test_a_cameras_thresholds_come_before_the_recipes():
    cameras = {"a": CAMERA | {"thresholds": {"white_dot": 0.8}}, "b": CAMERA}
    recipe = sample_with(cameras=cameras, thresholds={"white_dot": 0.95})
    assert [len(view.defects) for _, view in views_of([("a", *DOT), ("b", *DOT)], recipe)] == [1, 0]


def test_a_defect_seen_by_three_views_counts_once_and_different_ones_add_up():
    thrice = [("a", *DOT), ("b", "dark_block", 702, 701, 5, 5), ("c", *DOT)]
    (defect,) = (tile := tile_of(thrice)).defects
    assert (tile.grade, defect.camera, defect.also_seen_by) == ("first", "b", ("a", "c"))
    tile = tile_of([("a", *DOT), ("b", "white_dot", 300, 700, 4, 4)])
    assert (tile.grade, len(tile.defects)) == ("second", 2)


@pytest.mark.parametrize(
    ("mounting", "pixel"),
    [
        ({"turn": 90}, (1200, 300)),
        ({"turn": 180}, (1100, 1200)),
        ({"turn": 270}, (200, 1100)),
        ({"mirrored": True}, (1100, 200)),
    ],
)
def test_views_agree_on_a_place_however_their_cameras_are_mounted(mounting, pixel):
    recipe = sample_with(cameras={"a": CAMERA, "b": CAMERA | mounting})
    tile = tile_of([("a", DOT[0], 300, 200, 4, 4), ("b", DOT[0], *pixel, 4, 4)], recipe)
    assert [defect.place_mm for defect in tile.defects] == [(100, 50)]


def test_a_defect_of_unknown_place_must_be_allowed_in_every_zone():
    recipe = sample_with(cameras={"b": CAMERA, "a": CAMERA | {"whole_tile": False}})
    result = graded(("scratch", 700, 700, 8, 2), recipe=recipe, survey=None)
    assert (result.grade, result.defects[0].size_mm) == ("reject", 4.12)


def test_one_view_in_error_or_missing_makes_the_tile_an_error():
    a, b, _ = views_of([])
    black = Assessment(verdict="error", cause="bad_image", reasons=["black"])
    assert grade_tile([a, b, ("c", black)], RECIPE.rules).reasons == ("c: black",)
    for views in ([a, b], [a, b, ("c", None)]):
        tile = grade_tile(views, RECIPE.rules)
        assert (tile.verdict, tile.cause, tile.grade) == ("error", "deadline", None)


def test_thousands_of_specks_in_each_view_are_a_reject():
    specks = [(DOT[0], 200 + 4 * (n % 50), 200 + 4 * (n // 50), 2, 2) for n in range(1000)]
    assert tile_of([(name, *speck) for name in "abc" for speck in specks]).grade == "reject"


# Crowded about a corner, where zones meet and views overlap, under limits that few defects reach.
KINDS = st.sampled_from(["white_dot", "scratch"])
PIXEL, SIDE = st.integers(100, 124), st.integers(1, 8)
SIGHTING = st.tuples(st.sampled_from("abc"), KINDS, PIXEL, PIXEL, SIDE, SIDE)
ALLOWANCE = st.fixed_dictionaries(
    {"labels": st.lists(KINDS, min_size=1, unique=True), "count": st.integers(0, 5)},
    optional={
        "zones": st.lists(st.sampled_from(["corner", "edge", "face"]), min_size=1, unique=True),
        "size_mm": st.integers(2, 6),
        "area_mm2": st.integers(4, 40),
    },
)


def recipe_of(allowances):
    ladder = [[{"labels": ["white_dot", "scratch"], "count": count}] for count in range(1, 9)]
    grades = [
        {"name": str(n), "passes": n < 2, "allow": allow}
        for n, allow in enumerate(allowances + ladder)
    ]
    tile = {"width_mm": 600, "height_mm": 600, "edge_mm": 3, "corner_mm": 6}
    return sample_with(cameras=dict.fromkeys("abc", CAMERA), grades=grades, tile=tile)


RECIPES = st.lists(st.lists(ALLOWANCE, max_size=3), max_size=3).map(recipe_of)
SIGHTINGS = st.lists(SIGHTING, min_size=1, max_size=16)
thorough = settings(max_examples=300, deadline=None)


def rank(sightings, recipe):
    return int(tile_of(sightings, recipe).grade.replace("reject", "99"))


@thorough
@given(SIGHTINGS, SIGHTING, RECIPES)
def test_one_more_defect_never_improves_a_grade(sightings, another, recipe):
    assert rank([*sightings, another], recipe) >= rank(sightings, recipe)


@thorough
@given(SIGHTINGS, st.integers(0, 30), st.integers(0, 30), RECIPES)
def test_a_larger_defect_never_improves_a_grade(sightings, wider, taller, recipe):
    *same, width, height = sightings[0]
    grown = [(*same, width + wider, height + taller), *sightings[1:]]
    assert rank(grown, recipe) >= rank(sightings, recipe)


@thorough
@given(SIGHTINGS, st.permutations(range(3)), RECIPES)
def test_the_order_of_views_does_not_matter(sightings, order, recipe):
    views = views_of(sightings, recipe)
    assert grade_tile([views[n] for n in order], recipe.rules) == grade_tile(views, recipe.rules)


def test_a_sighting_between_two_defects_does_not_make_them_one():
    two = [("a", DOT[0], 696, 700, 4, 4), ("b", DOT[0], 704, 700, 4, 4)]
    assert tile_of([*two, ("c", *DOT)]).grade == tile_of(two).grade == "second"


def speck(*measures):
    return Findings.of("network", [695, 695, 705, 705], [0.9], "white_dot", measures or np.nan)


def test_a_defect_is_sized_by_its_pixels_and_without_them_by_its_box():
    by_box, by_pixels = (
        grade_view(found, SURVEY, RECIPE.view("a")).defects[0]
        for found in (speck(), speck(4, 2, 6, 80.4))
    )
    mm = by_box.size_mm / 10
    assert (by_box.width_mm, by_box.contrast, by_pixels.contrast) == (None, None, 80)
    sizes = by_pixels.size_mm, by_pixels.width_mm, by_pixels.area_mm2
    assert sizes == pytest.approx((4 * mm, 2 * mm, 6 * mm**2), abs=0.01)


@pytest.mark.parametrize(
    ("found", "reason"),
    [
        (speck(4, 4, 12, 70), None),
        (speck(4, 4, 12, 71), "1 white_dot defect of contrast 71"),
        (speck(), "1 white_dot defect of unknown contrast"),
    ],
)
def test_a_grade_may_tolerate_only_faint_defects(found, reason):
    allow = [{"labels": ["white_dot"], "count": 3, "contrast": 70}]
    grades = [{"name": "first", "passes": True, "allow": allow}]
    recipe = sample_with(cameras={"a": CAMERA}, grades=grades)
    reasons = grade_view(found, SURVEY, recipe.view("a")).reasons
    assert reasons == ((f"{reason}; first grade allows a contrast of 70",) if reason else ())


def test_a_line_that_the_outline_renamed_keeps_the_threshold_of_a_scratch():
    view = DEFAULT.view(None)
    assert view.threshold("crack", "network") == view.threshold("scratch", "network") == 0.3
