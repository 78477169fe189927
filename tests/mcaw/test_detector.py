"""The shipped model, through both runtimes."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import torch

from mcaw import boxes
from mcaw.card import CARD, STARTER, Card
from mcaw.detector import Detector
from mcaw.errors import BadModel, NoDevice
from mcaw.evaluation.scores import over
from mcaw.render import render_tile
from mcaw.runtimes import openvino
from mcaw.runtimes.pytorch import TorchRuntime

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")


@pytest.fixture(scope="module", params=["openvino", "cpu", pytest.param("cuda", marks=needs_gpu)])
def detector(request):
    detector = Detector(STARTER, "cpu")
    if request.param != "openvino":
        detector.runtime = TorchRuntime.load(STARTER, detector.card, request.param)
    return detector


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(STARTER, tmp_path / "model")


def glaze(width=704, height=704):
    return np.random.default_rng(0).normal(170, 2, (height, width)).astype(np.uint8)


def spot(frame, x, y):
    return cv2.circle(frame, (x, y), 5, 70, cv2.FILLED, cv2.LINE_AA)


def reported(detector, frame):
    return over(detector.detect(frame), [detector.card.thresholds[n] for n in detector.card.labels])


def test_the_starter_runs_in_int8_behind_its_screen():
    detector = Detector(STARTER, "cpu")
    assert detector.runtime.name == "openvino-int8"
    assert detector.card.screen_threshold is not None


def test_a_scratch_over_three_windows_is_one_defect(detector):
    found = reported(detector, cv2.line(glaze(), (60, 100), (650, 160), 90, 2, cv2.LINE_AA))
    assert len(found) == 1
    assert found.boxes[0] == pytest.approx([60, 100, 650, 160], abs=16)


@pytest.mark.parametrize("at", [224, 230, 240, 253, 256])
def test_a_spot_on_a_four_window_corner_is_one_defect(detector, at):
    found = reported(detector, spot(glaze(), at, at))
    assert len(found) == 1
    assert found.boxes[0] == pytest.approx([at - 6, at - 6, at + 7, at + 7], abs=4)


@pytest.mark.parametrize("at", [100, 230, 246])
def test_two_spots_side_by_side_are_two_defects(detector, at):
    assert len(reported(detector, spot(spot(glaze(), at, 240), at + 20, 240))) == 2


def test_a_stain_larger_than_a_window_is_one_defect(detector):
    frame = cv2.ellipse(
        glaze(1400, 1400), (700, 650), (330, 250), 20, 0, 360, 90, cv2.FILLED, cv2.LINE_AA
    )
    found = reported(detector, frame)
    assert len(found) == 1
    assert boxes.iou(found.boxes[0], np.array([378, 390, 1022, 910])) > 0.7


def test_thousands_of_specks_are_all_reported():
    frame = glaze(2000, 2000)
    for x in range(20, 2000, 40):
        for y in range(20, 2000, 40):
            spot(frame, x, y)
    assert len(reported(Detector(STARTER, "cpu"), frame)) == pytest.approx(2500, rel=0.02)


@pytest.mark.parametrize("shape", [(1, 1), (40, 3000), (300, 17), (255, 257)])
def test_a_clean_frame_of_any_shape_has_no_defects(detector, shape):
    assert len(reported(detector, glaze(*shape))) == 0


def test_grey_gives_what_its_colour_copy_does(detector):
    frame = spot(glaze(), 300, 400)
    grey, colour = detector.detect(frame), detector.detect(cv2.cvtColor(frame, cv2.COLOR_GRAY2RGB))
    assert len(grey)
    assert np.array_equal(grey.boxes, colour.boxes)


def test_frames_in_flight_together_keep_their_own_defects(detector):
    places = range(40, 460, 60)
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda x: reported(detector, spot(glaze(500, 256), x, 99)), places)
    assert [each.boxes[:, ::2].mean() for each in found] == pytest.approx(places, abs=3)


def test_more_threads_than_copies_of_a_network_give_the_same_result(monkeypatch):
    frame = render_tile(3, (1200, 1200), ["corner", "dark_block", "scratch"]).frame
    expected = Detector(STARTER, "cpu").detect(frame)
    monkeypatch.setattr(openvino, "cores", lambda: 5)
    monkeypatch.setattr(openvino, "MOST_COPIES", 2)
    found = Detector(STARTER, "cpu").detect(frame)
    assert len(expected)
    assert found.boxes == pytest.approx(expected.boxes, abs=0.01)


def test_skipping_belt_and_screening_lose_nothing_of_the_dense_pass():
    fast, dense = Detector(STARTER, "cpu"), Detector(STARTER, "cpu", dense=True)
    scene = render_tile(
        3, (2400, 1500), ["corner", "edge", "dark_block", "scratch"], surface="plain"
    )
    for each in (fast, dense):
        assert (
            boxes.iou(reported(each, scene.frame).boxes[:, None], scene.boxes).max(0) > 0.3
        ).all()


def test_out_of_memory_shrinks_the_batch_and_loses_no_frame(monkeypatch):
    detector = Detector(STARTER, "cpu")
    detector.runtime = runtime = TorchRuntime.load(STARTER, detector.card, "cpu")
    forward = runtime._forward

    def cramped(stack):
        if len(stack) > 2:
            raise torch.OutOfMemoryError
        return forward(stack)

    monkeypatch.setattr(runtime, "_forward", cramped)
    assert len(reported(detector, spot(glaze(), 600, 600))) == 1
    assert runtime.batch == 2


def test_a_non_finite_output_is_an_error_in_both_runtimes(monkeypatch):
    detector = Detector(STARTER, "cpu")
    runtime = TorchRuntime.load(STARTER, detector.card, "cpu")
    runtime._network.network.heads[0].bias[:] = torch.nan
    look = openvino.CompiledNetwork.look
    monkeypatch.setattr(openvino.CompiledNetwork, "look", lambda *args: look(*args) * np.nan)
    for each in (detector.runtime, runtime):
        detector.runtime = each
        with pytest.raises(BadModel, match="not finite"):
            detector.detect(glaze(256, 256))


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a CUDA device")
def test_cuda_asked_for_and_absent_is_refused():
    with pytest.raises(NoDevice, match="CUDA was asked for"):
        Detector(STARTER, "cuda")


def spoil(model, name):
    """Change a file's numbers as a faulty export would, with the card none the wiser."""
    data = bytearray((model / name).read_bytes())
    layers = re.findall(
        r'offset="(\d+)" size="(\d{4,})"', (model / name).with_suffix(".xml").read_text()
    )
    offset, size = map(int, layers[1])
    data[offset : offset + size] = bytes(size)
    (model / name).write_bytes(data)
    Card.read(model).holding(model, [name]).write(model)


def test_loading_falls_back_to_float_when_int8_strays_and_refuses_when_both_do(model):
    spoil(model, "detector-int8.bin")
    assert Detector(model, "cpu").runtime.name == "openvino-float"
    spoil(model, "detector-float.bin")
    with pytest.raises(BadModel, match="reference scores"):
        Detector(model, "cpu")


def test_a_cpu_without_vnni_finds_the_same_spot(tmp_path):
    np.save(tmp_path / "frame.npy", spot(glaze(), 300, 400))
    script = (
        "import sys, numpy; from mcaw.card import STARTER; from mcaw.detector import Detector;"
        "found = Detector(STARTER, 'cpu').detect(numpy.load(sys.argv[1]));"
        "print(found.scores[0], 'torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path / "frame.npy"]
    score, torch_loaded = subprocess.check_output(
        command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    ).split()
    assert float(score) == pytest.approx(
        Detector(STARTER, "cpu").detect(spot(glaze(), 300, 400)).scores[0], abs=0.05
    )
    assert torch_loaded == b"False"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3, "novel": 1}, "its format is 3"),
        ({"thresholds": {"edge": 0.5}}, "must name each of `labels`"),
        ({"window": 100}, "window"),
        ({"window": 320}, "reference scores"),
        ({"labels": ["a"], "thresholds": {"a": 0.5}}, "reference scores"),
        ({"files": {"../outside": "0"}}, "files"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(model, change, cause):
    (model / CARD).write_text(json.dumps(json.loads((model / CARD).read_bytes()) | change))
    with pytest.raises(BadModel, match=cause):
        Detector(model, "cpu")


def test_a_damaged_or_missing_file_is_named(model):
    (model / "detector-int8.bin").write_bytes(b"cut")
    with pytest.raises(BadModel, match=r"detector-int8\.bin is damaged"):
        Detector(model, "cpu")
    with pytest.raises(BadModel, match="is not a model"):
        Detector(model / "absent", "cpu")


def test_a_card_saved_by_notepad_is_the_same_model(model):
    text = (model / CARD).read_text(encoding="utf-8")
    (model / CARD).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert Card.read(model).digest == Card.read(STARTER).digest
