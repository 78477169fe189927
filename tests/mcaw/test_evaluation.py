import json
import subprocess
import sys
from dataclasses import astuple
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from mcaw.errors import BadLabels
from mcaw.evaluation import choose_thresholds, evaluate, score
from mcaw.evaluation.mistakes import confusion
from mcaw.evaluation.thresholds import DEFAULT_THRESHOLD
from mcaw.labels import read_dataset
from mcaw.types import Dataset, Detections, Sample
from tilesight import Inspector
from tilesight.vision.evaluation import WholeInspection

NAMES = ("spot", "line")
HALF = [0.5, 0.5]


def at(x, y=0, width=20, height=20):
    return [x, y, x + width, y + height]


def detections(*rows):
    """From rows of (box, label, score)."""
    boxes, labels, scores = zip(*rows, strict=True) if rows else ((), (), ())
    return Detections(
        np.array(boxes, np.float32).reshape(-1, 4),
        np.array(scores, np.float32),
        np.array(labels, np.int64),
    )


def frame(*rows, tile=None, path=Path("frame.png")):
    """From rows of (box, label)."""
    truth = detections(*((box, label, 1) for box, label in rows))
    return Sample(path, truth.boxes, truth.labels, tile)


def scored(defects, reports):
    return score(Dataset(NAMES, (frame(*defects),)), [detections(*reports)], HALF)


def test_average_precision_matches_a_worked_example():
    scores = scored(
        [(at(0), 0), (at(100), 0)], [(at(0), 0, 0.9), (at(200), 0, 0.8), (at(100), 0, 0.3)]
    )
    # Precision is 1 at the 51 recalls up to a half, and 2/3 at the other 50.
    assert scores.map50 == pytest.approx((51 + 50 * 2 / 3) / 101)
    spot = scores.classes["spot"]
    assert (spot.precision, spot.recall, spot.defects, spot.reports) == (0.5, 0.5, 2, 2)
    assert scores.classes["line"].ap50 is None


def test_a_box_at_iou_two_thirds_passes_four_of_the_ten_thresholds():
    scores = scored([(at(0), 0)], [(at(4), 0, 0.9)])
    assert (scores.map50, scores.map50_95) == pytest.approx((1, 0.4))


def test_there_is_no_cap_on_the_boxes_in_a_frame():
    boxes = [at(40 * n) for n in range(400)]
    scores = scored([(box, 0) for box in boxes], [(box, 0, 0.9) for box in boxes])
    assert (scores.map50, scores.defects_found, scores.reports_right) == pytest.approx((1, 1, 1))


CHAIN = [(at(21 * n, 21 * n), 1) for n in range(8)]


@pytest.mark.parametrize(
    ("defects", "reports", "found", "right"),
    [
        ([(at(0), 0)], [(at(16), 1, 0.9)], 1, 1),
        ([(at(0), 0)], [(at(17), 0, 0.9)], 0, 0),
        ([(at(0), 0)], [(at(0), 0, 0.9), (at(1), 1, 0.8)], 1, 0.5),
        ([(at(0), 0)], [(at(0), 0, 0.4)], 0, None),
        ([(at(0), 0)], [(at(0, 0, 200, 200), 0, 0.9)], 0, 0),
        (CHAIN, [(at(0, 0, 170, 170), 1, 0.9)], 1, 1),
        (CHAIN, [(at(0, 0, 84, 170), 1, 0.9)], 0.5, 1),
        (CHAIN, [(at(0, 0, 170, 170), 1, 0.9), (at(42, 42), 1, 0.8)], 1, 0.5),
        ([(at(0), 1), (at(8), 1)], [(at(0), 1, 0.9), (at(8), 1, 0.8)], 1, 1),
    ],
    ids=[
        "any label",
        "too loose",
        "twice",
        "under threshold",
        "huge box on a lone spot",
        "whole chain",
        "half a chain",
        "chain and link",
        "overlapping links",
    ],
)
def test_defects_found_and_reports_right_follow_the_lines_rule(defects, reports, found, right):
    scores = scored(defects, reports)
    assert (scores.defects_found, scores.reports_right) == (found, right)


@pytest.mark.parametrize(
    ("reports", "cause", "lost"),
    [
        ([], "misses", 1),
        ([(at(0), 1, 0.9)], "wrong_classes", 1),
        ([(at(12), 0, 0.9)], "loose_boxes", 1),
        ([(at(100), 0, 0.9), (at(0), 0, 0.8)], "false_alarms", 0.5),
    ],
)
def test_lost_map_is_put_down_to_its_cause(reports, cause, lost):
    losses = scored([(at(0), 0)], reports).as_dict()["map50_lost_to"]
    assert losses == pytest.approx(dict.fromkeys(losses, 0) | {cause: lost})


@pytest.mark.parametrize("seed", range(5))
def test_the_losses_add_up_to_what_map_lacks(seed):
    rng = np.random.default_rng(seed)

    def rows(count):
        return [(at(*rng.uniform(0, 70, 2)), rng.integers(2), rng.random()) for _ in range(count)]

    dataset = Dataset(NAMES, tuple(frame(*(row[:2] for row in rows(n))) for n in range(8)))
    scores = score(dataset, [detections(*rows(n * 2)) for n in range(7, -1, -1)], HALF)
    assert scores.map50 + sum(astuple(scores.map50_lost_to)) == pytest.approx(1)


def test_a_tile_is_judged_on_all_its_frames():
    samples = (
        frame((at(0), 0), tile="caught"),
        frame(tile="caught"),
        frame((at(0), 0)),
        frame(tile="good"),
        frame(tile="good"),
        frame(),
    )
    alarm, nothing = detections((at(0), 0, 0.9)), Detections()
    scores = score(
        Dataset(NAMES, samples), [nothing, alarm, nothing, alarm, nothing, nothing], HALF
    )
    assert (scores.bad_tiles_passed, scores.good_tiles_failed) == (0.5, 0.5)
    assert astuple(scores.frames) == (2, 2, 4, 2)


def test_good_tiles_alone_give_plain_json():
    figures = json.loads(json.dumps(scored([], [(at(0), 0, 0.9)]).as_dict(), allow_nan=False))
    assert (figures["map50"], figures["defects"], figures["good_tiles_failed"]) == (0, 0, 1)
    assert figures["bad_tiles_passed"] is figures["defects_found"] is None


def thresholds_for(defects, reports):
    return choose_thresholds(Dataset(NAMES, (frame(*defects),)), [detections(*reports)])


SPOTS = [(at(100 * n), 0) for n in range(12)]
SPOT_REPORTS = [(box, 0, 0.805) for box, _ in SPOTS] + [(at(0, 100), 0, 0.405)]


def test_a_threshold_lies_midway_between_false_alarms_and_defects():
    assert thresholds_for(SPOTS, SPOT_REPORTS)[0] == pytest.approx(0.605)


def test_a_lone_example_moves_its_threshold_only_a_little():
    line = at(0, 300)
    usual, lone = thresholds_for([*SPOTS, (line, 1)], [*SPOT_REPORTS, (line, 1, 0.1)])
    assert usual - 0.1 < lone < usual


@pytest.mark.parametrize(("alarm", "expected"), [(0.1, 0.605), (0.6, 0.65), (0.99, 0.7)])
def test_a_class_without_examples_clears_its_false_alarms_but_is_not_silenced(alarm, expected):
    thresholds = thresholds_for(SPOTS, [*SPOT_REPORTS, (at(0, 300), 1, alarm)])
    assert thresholds[1] == pytest.approx(expected)


def test_with_nothing_to_go_by_thresholds_are_the_default():
    assert thresholds_for([], []) == [DEFAULT_THRESHOLD] * 2


def detector(*rows):
    thresholds = {"marker": 0.5, "edge": 0.3, "corner": 0.7}
    card = SimpleNamespace(labels=tuple(thresholds), thresholds=thresholds)
    return SimpleNamespace(card=card, detect=lambda _: detections(*rows))


def photographed(path, level, *rows):
    Image.new("L", (64, 64), level).save(path)
    return frame(*rows, path=path)


def test_mapped_labels_keep_their_own_thresholds(tmp_path):
    dataset = Dataset(("chip",), (photographed(tmp_path / "a.png", 128, (at(0), 0), (at(40), 0)),))
    model = detector((at(0), 1, 0.5), (at(40), 2, 0.5), (at(0, 40), 0, 0.5))
    seen = []
    evaluation = evaluate(model, dataset, {"edge": "chip", "corner": "chip"}, seen.append)
    assert evaluation.dataset.names == ("marker", "chip")
    assert evaluation.thresholds == ([0.5], [0.3, 0.7])
    scores = evaluation.scores
    assert (scores.map50, scores.defects_found, scores.reports_right) == pytest.approx(
        (1, 0.5, 0.5)
    )
    assert confusion(evaluation).tolist() == [[0, 0, 0], [0, 1, 1], [1, 0, 0]]
    assert [sample.path.name for sample in seen] == ["a.png"]


@pytest.mark.parametrize(
    ("label_map", "message"),
    [
        (None, "not known: chip.*Map"),
        ({"egde": "chip"}, "renames egde"),
        ({"edge": "chip", "corner": "chipp"}, "names chipp"),
    ],
)
def test_classes_that_the_model_lacks_are_refused(label_map, message):
    with pytest.raises(BadLabels, match=message):
        evaluate(detector(), Dataset(("chip",), (frame((at(0), 0)),)), label_map)


def test_auroc_ranks_frames_by_their_best_score_and_counts_a_tie_as_half():
    samples = (frame((at(0), 0)), frame((at(0), 0)), frame(), frame())
    best = [[0.1, 0.3], [], [0.2], []]
    found = [detections(*((at(99), 1, value) for value in values)) for values in best]
    assert score(Dataset(NAMES, samples), found, HALF).auroc == (2 + 0.5) / 4
    assert score(Dataset(NAMES, samples[2:]), found[2:], HALF).auroc is None


def test_a_taught_model_counts_classes_that_it_cannot_name_as_anomalies(tmp_path):
    taught = SimpleNamespace(
        card=SimpleNamespace(labels=("crack", "anomaly"), thresholds={"crack": 1, "anomaly": 0.5}),
        detect=lambda _: detections((at(0), 1, 0.9)),
    )
    sample = photographed(tmp_path / "a.png", 128, (at(0), 0), (at(30), 1), (at(60), 2))
    dataset = Dataset(("oil", "crack", "glue"), (sample,))
    classes = evaluate(taught, dataset, taught=True).scores.classes
    assert {name: (c.defects, c.matched) for name, c in classes.items()} == {
        "crack": (1, 0),
        "anomaly": (2, 1),
    }


def test_a_refused_frame_does_not_pass_and_its_defects_are_missed(tmp_path):
    samples = photographed(tmp_path / "dark.png", 0, (at(0), 0)), frame(path=tmp_path / "gone.png")
    evaluation = evaluate(WholeInspection(Inspector()), Dataset(("edge",), samples))
    scores = evaluation.scores
    assert (scores.defects_found, scores.bad_tiles_passed, scores.good_tiles_failed) == (0, 0, 1)
    assert "black" in evaluation.refused[samples[0].path]
    assert scores.as_dict()["refused"] == [str(sample.path) for sample in samples]


def test_real_labels_score_perfectly_against_themselves(real_data):
    dataset, _ = read_dataset(real_data / "ceramic-tiles")
    found = [Detections(s.boxes, np.ones(len(s.labels)), s.labels) for s in dataset.samples]
    scores = score(dataset, found, [0.5] * 3)
    assert (scores.map50_95, scores.defects_found, scores.reports_right) == pytest.approx((1, 1, 1))


def test_importing_loads_neither_torch_nor_the_coco_library():
    code = "import sys, mcaw.report; print({'torch', 'faster_coco_eval'} & set(sys.modules))"
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    assert run.stdout.strip() == b"set()"
