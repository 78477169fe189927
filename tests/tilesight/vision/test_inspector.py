import gc
import weakref

import numpy as np
import pytest

from mcaw.card import STARTER
from mcaw.decode import background, canvas_for
from mcaw.detector import Detector
from mcaw.errors import BadModel
from mcaw.runtimes.openvino import CompiledNetwork
from tests.worker.bench import ScriptedDetector, encode, found, glaze
from tilesight import Inspector


def run(data, answer=None):
    detector = ScriptedDetector(answer)
    return Inspector(detector).examine(data, detector.recipe)


def test_a_plain_tile_passes_and_names_its_model_and_recipe():
    result = run(encode(glaze())).result
    assert (result.verdict, result.grade, result.reasons) == ("pass", "first", ())
    assert (result.model.digest, result.model.runtime) == (ScriptedDetector().card.digest, "script")
    assert (result.recipe.name, result.recipe.version) == ("default", 1)
    assert set(result.timings_ms) == {"decode", "exposure", "survey", "detect", "marks", "grade"}


def test_weak_detections_are_kept_but_are_no_defects():
    outcome = run(encode(glaze()), found((0, 0.9), (0, 0.06)))
    assert [defect.score for defect in outcome.result.defects] == [0.9]
    assert len(outcome.findings) == 2


def test_thousands_of_specks_fail_and_none_is_dropped():
    result = run(encode(glaze()), found(*[(1, 0.8)] * 5000)).result
    assert (result.verdict, len(result.defects)) == ("fail", 5000)


JPEG = encode(glaze())
UNFIT = {
    "cut": JPEG[: len(JPEG) * 6 // 10],
    "cut, with an end marker": JPEG[: len(JPEG) * 6 // 10] + b"\xff\xd9",
    "black": encode(np.zeros((240, 320), np.uint8)),
    "white": encode(np.full((240, 320), 255, np.uint8)),
    "lamp off": encode(glaze() // 48),
    "lamp off in 16 bits": encode(glaze().astype(np.uint16) // 48, ".png"),
}


@pytest.mark.parametrize("name", UNFIT)
def test_a_frame_that_cannot_be_inspected_is_an_error(name):
    outcome = run(UNFIT[name])
    assert (outcome.result.verdict, outcome.result.cause) == ("error", "bad_image")
    assert outcome.result.reasons
    assert (outcome.result.grade, outcome.findings) == (None, None)


@pytest.mark.parametrize(
    ("error", "cause"),
    [(BadModel("not finite"), "bad_model"), (MemoryError(), "internal"), (KeyError(), "internal")],
)
def test_a_failing_detector_never_passes_a_tile(error, cause):
    def fail(_):
        raise error

    result = run(JPEG, fail).result
    assert (result.verdict, result.cause) == ("error", cause)


def test_a_path_its_bytes_and_its_pixels_get_one_answer(tmp_path):
    frame = glaze()
    frame[100:112, 150:162] = 40
    path = tmp_path / "tile.png"
    path.write_bytes(encode(frame, ".png"))
    inspector = Inspector()
    first, *others = (
        inspector.inspect(each) for each in (path, str(path), path.read_bytes(), frame)
    )
    assert (first.verdict, first.defects[0].source) == ("fail", "network")
    assert [other.defects for other in others] == [first.defects] * 3


@pytest.mark.parametrize(
    ("image", "reason"),
    [("absent.jpg", "No such file"), (glaze() / 255, "float64"), (np.dstack([glaze()] * 2), "6)")],
    ids=["path", "type", "shape"],
)
def test_what_is_no_frame_is_an_error_that_says_why(image, reason):
    result = run(image).result
    assert (result.verdict, result.cause) == ("error", "bad_image")
    assert reason in result.reasons[0]


def test_the_detector_sees_rgb():
    seen = []
    run(encode(glaze(), ".png"), lambda frame: seen.append(frame) or found())
    np.testing.assert_array_equal(seen[0], glaze())


@pytest.mark.parametrize("fault", ["cut short", "not finite"])
def test_failed_frames_do_not_pile_up_in_memory(monkeypatch, fault):
    canvases = []

    def remembered(data):
        canvas = canvas_for(data)
        canvases.append(weakref.ref(canvas))
        return canvas

    detector = Detector(STARTER, "cpu")
    data = encode(glaze(2000, 2000))
    if fault == "cut short":
        data = data[:-50_000]
    else:
        monkeypatch.setattr(CompiledNetwork, "look", lambda *_: np.full((4, 1, 16, 16), np.nan))
    monkeypatch.setattr(background, "canvas_for", remembered)
    gc.disable()
    try:
        for _ in range(12):
            assert Inspector(detector).inspect(data).verdict == "error"
        assert sum(canvas() is not None for canvas in canvases) <= 4  # threads may be at work
    finally:
        gc.enable()
