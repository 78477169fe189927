"""Training and teaching, for a few steps each."""

import json
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch

from mcaw.card import STARTER, Card
from mcaw.detector import Detector
from mcaw.errors import BadModel, Refusal
from mcaw.labels import align, read_dataset
from mcaw.nets.serving import load_networks
from mcaw.render import render_tile
from mcaw.render.canvas import UNSURE, Mark, rectangle
from mcaw.training import export, false_rejects, train
from mcaw.training.crops import Crops, Mix
from mcaw.training.examples import load_examples
from mcaw.training.lesson import CHECKPOINT, Lesson
from mcaw.training.loop import Schedule
from mcaw.training.network import Network
from mcaw.training.sources import Pool, Source
from mcaw.training.targets import assign
from mcaw.training.tracing import specks
from mcaw.training.trial import Trial, at_defects

# NNCF still calls parts of OpenVINO that are deprecated.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def save_tile(path, seed, defects=(), size=(640, 640)):
    scene = render_tile(seed, size, defects, grey=True, surface="plain", colour=(170, 170, 170))
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), scene.frame)
    return scene


@pytest.fixture
def labelled(tmp_path):
    return write_labelled(tmp_path / "data", 640, 8)


def write_labelled(root, side, count):
    """A YOLO data set with a class that the starter does not know."""
    (root / "labels").mkdir(parents=True)
    for seed in range(count):
        box = (
            save_tile(root / "images" / f"{seed}.png", seed, ["dark_block"], (side, side)).boxes[0]
            / side
        )
        row = [0, *(box[:2] + box[2:]) / 2, *(box[2:] - box[:2])]
        (root / "labels" / f"{seed}.txt").write_text(" ".join(map(str, row)))
    (root / "data.yaml").write_text("train: images\nnames: [pit]\n")
    return root


def test_a_plants_own_class_is_trained_evaluated_and_kept_through_teaching(
    quick_cli, labelled, tmp_path
):
    own, taught = tmp_path / "own", tmp_path / "taught"
    status, out, err = quick_cli(
        "train", labelled, "--out", own, "--steps", 12, "--device", "cpu", int8=True
    )
    assert status == 0, err
    card = Card.read(own)
    assert (card.labels, card.training["from"]["name"]) == (["pit"], "starter")
    assert Detector(own, "cpu").runtime.name == "openvino-int8"
    assert "<svg" in (own / "report.html").read_text(encoding="utf-8")
    assert not (own / CHECKPOINT).exists()
    assert load_examples(own, card, ["pit"])[0]().marks[0].label == "pit"
    assert "already holds a model" in quick_cli("train", labelled, "--out", own)[2]

    save_tile(tmp_path / "good.png", 99, size=(900, 900))
    status, out, err = quick_cli(
        "teach", tmp_path / "good.png", "--out", taught, "--from", own, "--steps", 8
    )
    assert status == 0, err
    assert "of good tiles will fail (90% sure" in out
    assert Card.read(taught).training["network_false_rejects"]["held_out_tiles"] == 0.3
    status, out, _ = quick_cli("evaluate", taught, labelled, "--json")
    assert json.loads(out)["map50"] > 0.6


def test_faster_rcnn_is_trained_and_evaluated_by_the_same_commands(quick_cli, tmp_path):
    data, out = write_labelled(tmp_path / "data", 192, 4), tmp_path / "model"
    options = "--arch", "faster-rcnn", "--from", "scratch", "--steps", 1, "--device", "cpu"
    status, _, err = quick_cli("train", data, "--out", out, *options)
    assert status == 0, err
    card = Card.read(out)
    assert (card.arch, card.suppression, card.labels) == ("faster-rcnn", "soft-linear", ["pit"])
    assert json.loads(quick_cli("evaluate", out, data, "--json")[1])["defects"] == 4
    assert (
        "takes an mcaw-yolo"
        in quick_cli("teach", data, "--out", tmp_path / "tuned", "--from", out, "--steps", 1)[2]
    )


def test_teach_points_out_a_good_tile_that_is_not(quick_cli, tmp_path):
    for seed in range(5):
        save_tile(tmp_path / "good" / f"{seed}.png", seed, ["corner"] if seed == 3 else [])
    _, out, err = quick_cli("teach", tmp_path / "good", "--out", tmp_path / "model")
    suspects = [line for line in out.splitlines() if line.startswith("Left out")]
    assert len(suspects) == 1, err
    assert "3.png" in suspects[0]


def test_bad_requests_are_refused_before_any_training(quick_cli, labelled, tmp_path):
    out = tmp_path / "model"
    save_tile(tmp_path / "good" / "small.png", 0, size=(300, 300))
    cv2.imwrite(str(tmp_path / "black.png"), np.zeros((900, 900), np.uint8))
    for arguments, cause in [
        (("train", tmp_path / "good", "--out", out), "use `tilesight teach`"),
        (("train", labelled, "--out", out, "--resume"), "nothing to resume"),
        (("train", labelled, "--out", labelled), "already holds other files"),
        (("train", labelled, "--out", out, "--from", tmp_path), "is not a model"),
        (("teach", tmp_path / "good", "--out", out), "too few to show a defect"),
        (("teach", tmp_path / "black.png", "--out", out), "black.png"),
        (("evaluate", "starter", labelled), "pit"),
        (("evaluate", "starter", labelled, "--map", "pit"), "LABEL=CLASS"),
    ]:
        status, _, err = quick_cli(*arguments)
        assert (status, cause in err) == (2, True), err
    assert not out.exists()


def blank(level=150):
    return Source(np.full((200, 200), level, np.uint8), rectangle(200, 200))


def tiny_lesson(steps, seed=0):
    card = Card(name="tiny", labels=["dark_block"], thresholds={"dark_block": 0.5}, window=128)
    return Lesson(card, [blank], Mix(drawn=1), Schedule(1, steps), seed=seed)


def learn(lesson, out, report=lambda progress: None):
    crops = lesson.crops()
    crops.batch = 4
    return lesson.learn(crops, out, report)


def test_a_tolerated_speck_is_background_as_photographed_and_unsure_otherwise():
    frame = cv2.circle(np.full((256, 256, 3), 150, np.uint8), (128, 128), 3, (40, 40, 40), -1)
    (speck,) = specks(frame, rectangle(256, 256), [])
    assert not specks(frame, rectangle(256, 256), [Mark("pit", speck.box + np.repeat([-4, 4], 2))])
    pool = Pool([partial(Source, frame, rectangle(256, 256), [speck])], np.random.default_rng(0))
    crops = Crops(pool, ["pit"], Mix(mosaic=0), window=256, batch=1, seed=0)
    rng = np.random.default_rng(0)
    labels = {tuple(mark.label for mark in crops.sample(rng)[0].marks) for _ in range(30)}
    assert labels == {(), (UNSURE,)}


def test_fine_tuning_on_a_few_labels_keeps_the_starts_thresholds(labelled):
    data = replace(read_dataset(labelled)[0], names=("dark_block",))
    card = train.plan(data, "own", Network(), Schedule(1), STARTER, 0).card
    assert card.thresholds == Card.read(STARTER).thresholds
    strict = card.model_copy(update={"thresholds": dict.fromkeys(card.labels, 0.9)})
    draft = SimpleNamespace(card=strict, detector=lambda: Detector(STARTER, "cpu"))
    few = align(data, card.labels)
    assert train._thresholds(draft, few) == [0.9] * len(card.labels)
    many = train._thresholds(draft, replace(few, samples=few.samples * 4))
    changed = [label for label, value in zip(card.labels, many, strict=True) if value != 0.9]
    assert changed == ["dark_block"]


def test_a_seed_repeats_a_run(tmp_path):
    runs = [learn(tiny_lesson(3, seed), tmp_path / str(n))[0] for n, seed in enumerate([5, 5, 6])]
    a, b, c = (run.detector.heads[0].weight for run in runs)
    assert torch.equal(a, b)
    assert not torch.equal(a, c)


def test_an_interrupted_run_resumes_with_its_steps_and_wise_ious_mean(tmp_path, monkeypatch):
    monkeypatch.setattr("mcaw.training.loop.CHECKPOINT_SECONDS", 0)

    def interrupt(progress):
        if progress.steps == 40:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        learn(tiny_lesson(60), tmp_path, interrupt)
    from safetensors.torch import load_file

    assert load_file(tmp_path / CHECKPOINT)["live.loss.mean"] < 1
    with pytest.raises(Refusal, match="began with --seed 0, not 3"):
        learn(tiny_lesson(60, seed=3), tmp_path)
    seen = []
    _, progress = learn(tiny_lesson(60), tmp_path, lambda progress: seen.append(progress.steps))
    assert seen == [40, 60]
    assert progress.history[-1]["score"] < progress.history[0]["score"]


def test_export_leaves_out_an_int8_form_that_strays_and_refuses_a_float_one(tmp_path, monkeypatch):
    monkeypatch.setattr(export, "CHECKED", 4)
    card = Card.read(STARTER).model_copy(update={"files": {}})
    networks = load_networks(STARTER, Card.read(STARTER))
    windows = np.zeros((8, 256, 256, 3), np.uint8)
    convert = export._convert

    converted = {}

    def untrained(network, example):
        if example.shape not in converted:
            part = type(networks)(8).get_submodule("screen" if len(example) > 1 else "detector")
            converted[example.shape] = convert(part, example)
        return converted[example.shape]

    monkeypatch.setattr(
        export, "_quantise", lambda _, windows, batch: untrained(None, windows[:batch])
    )
    card = export.export(networks, card, windows, tmp_path)
    assert Detector(tmp_path, "cpu", card=card).runtime.name == "openvino-float"
    monkeypatch.setattr(export, "_convert", untrained)
    with pytest.raises(BadModel, match="detector-float strays"):
        export.export(networks, card, windows, tmp_path)


def test_frames_that_do_not_fit_in_memory_take_turns():
    rng = np.random.default_rng(0)
    pool = Pool([partial(blank, level) for level in range(10)], rng, budget=3 * 200 * 200)
    seen = set()
    for _ in range(60 * Pool.CROPS_PER_TURN):
        pool.turn(rng)
        seen.add(pool.any_source(rng))
        assert len(pool.held) <= 3
    assert seen == set(range(10))


def test_loaders_divide_the_pools_budget_among_them():
    rng = np.random.default_rng(0)
    pool = Pool([partial(blank, level) for level in range(10)], rng, budget=6 * 200 * 200)
    pool.share_among(3)
    for _ in range(Pool.CROPS_PER_TURN):
        pool.turn(rng)
    assert len(pool.held) == 2


def test_a_screen_is_kept_only_if_it_keeps_the_defects_and_spares_work():
    def threshold(right, empty):
        defects = np.column_stack([np.full(len(right), 0.8), right])
        unreported = [[0.1, -9]] * 100  # what the detector misses anyway does not count
        windows = np.column_stack([np.zeros(len(empty)), empty])
        return Trial(np.vstack([defects, unreported]), windows).screen_threshold(0.6)

    rng = np.random.default_rng(0)
    right, empty = rng.normal(4, 1, 4000), rng.normal(-4, 1, 4000)
    assert 0.7 < threshold(right, empty) < 0.8
    assert threshold(right, empty + 8) is None
    assert threshold(right[:100], empty) is None
    right[1:100:2] = -9
    assert threshold(right, empty) is None


def test_the_screen_is_judged_at_each_defect_and_not_by_the_plainest_in_its_window():
    logits = np.full((16, 16), -5, np.float32)
    logits[1, 1], logits[12, 12] = 6, -1
    marks = [Mark("spot", np.array(box)) for box in ([16, 16, 30, 30], [195, 195, 205, 205])]
    truth = assign(marks, ["spot"], 256)
    assert at_defects(np.ones(len(truth)), logits, truth, 256) == [(1, 6), (1, -1)]


def test_the_false_reject_estimate_holds_on_alarms_of_a_known_law():
    covered, rates = 0, []
    for seed in range(50):
        rng = np.random.default_rng(seed)
        logits = -2.9 + rng.exponential(0.4, rng.poisson(20 * 10))  # 20 a tile, on 10 tiles
        found = false_rejects.estimate(1 / (1 + np.exp(-logits)), 10, 0.01, 0.05, 0.9)
        margin = np.log(found.threshold / (1 - found.threshold)) + 2.9
        rates.append(1 - np.exp(-20 * np.exp(-margin / 0.4)))
        covered += found.low <= rates[-1] <= found.high
    assert 0.005 < np.median(rates) < 0.02
    assert covered >= 40
