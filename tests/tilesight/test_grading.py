from hypothesis import given
from hypothesis import strategies as st

from tests.worker.bench import ScriptedDetector, found
from tilesight.grading import find_defects, grade, grade_tile
from tilesight.records import Judgement

DETECTOR = ScriptedDetector()
PASS = Judgement(verdict="pass", grade="first")
FAIL = Judgement(verdict="fail", grade="reject", reasons=("chipped",))
ERROR = Judgement(verdict="error", reasons=("black",))


def defects(*rows, rules=DETECTOR.recipe.rules):
    return find_defects(found(*rows), DETECTOR.card.labels, rules)


def test_each_class_has_its_own_threshold_which_a_score_need_only_reach():
    kept = defects((0, 0.4), (1, 0.4), (1, 0.3), (1, 0.29))
    assert [(defect.label, defect.score) for defect in kept] == [("scratch", 0.4), ("scratch", 0.3)]


def test_lowering_thresholds_never_raises_one():
    assert DETECTOR.recipe.rules.lowered_to(0.4).thresholds == {"corner": 0.4, "scratch": 0.3}
    assert DETECTOR.recipe.rules.lowered_to(float("nan")) == DETECTOR.recipe.rules


def test_no_defects_is_first_grade():
    assert grade(defects()) == PASS


def test_reasons_count_each_class_in_plain_words():
    assert grade(defects((1, 0.9), (0, 0.8), (1, 0.7))).reasons == (
        "1 corner defect; first grade allows none",
        "2 scratch defects; first grade allows none",
    )


@given(st.permutations([("a", PASS), ("b", FAIL), ("c", ERROR)]))
def test_a_tile_is_as_bad_as_its_worst_view_in_any_order(views):
    assert grade_tile(views) == Judgement(verdict="error", reasons=("b: chipped", "c: black"))
