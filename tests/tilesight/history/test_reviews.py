import numpy as np
import pytest

from app.operations.export import export
from mcaw.errors import Refusal
from mcaw.labels.layout import read_dataset
from tests.worker.bench import findings, found
from tilesight.db.history import reviews
from tilesight.db.history.reviews import QueueSearch
from tilesight.history.reviews import near_misses
from tilesight.history.stats import Selection

CHIP = {"label": "corner", "box": [380.5, 260, 400, 300]}


def test_reviews_amend_each_other_and_leave_the_record(bench):
    frame = bench.inspect(found((0, 0.9), (1, 0.8), (0, 0.7), (0, 0.3)))
    sheet = bench.review(frame, dismiss=[0], add=[CHIP])
    assert (sheet.complete, [each.score for each in sheet.near_misses]) == (False, [0.3])
    sheet = bench.review(frame, relabel={1: "corner"}, add=[CHIP], rest="confirm", verdict="fail")
    assert [(mark.label, mark.score) for mark in sheet.truth] == [
        ("corner", 0.8),
        ("corner", 0.7),
        ("corner", None),
    ]
    assert (sheet.complete, [each.by for each in sheet.reviews]) == (True, ["ann", "ann"])
    assert not bench.review(frame, dismiss=[1, 2, 3]).complete  # It is to fail, and shows no cause.
    assert bench.record(frame) == frame


def test_a_review_that_cannot_be_meant_is_refused(bench):
    frame = bench.inspect(found((0, 0.9)))
    for remarks, cause in [
        ({"confirm": [1]}, "no mark 1"),
        ({"confirm": [0], "dismiss": [0]}, "named twice"),
        ({"relabel": {0: "Corner"}}, "use one of corner, scratch"),
        ({"add": [CHIP | {"box": [0, 0, 401, 9]}]}, "outside the image"),
    ]:
        with pytest.raises(Refusal, match=cause):
            bench.review(frame, **remarks)
    with pytest.raises(Refusal, match="still queued"):
        bench.review(bench.accept())
    assert len(bench.review(frame, relabel={0: "pit"}, new_classes=True).reviews) == 1


def test_a_frame_in_error_shows_its_sure_detections_too(bench):
    frame = bench.inspect()
    view, detections = bench.detector.recipe.view(None), findings((0, 0.9), (1, 0.2))
    broken = frame.model_copy(update={"verdict": "error"})
    assert [len(near_misses(detections, view, each)) for each in (frame, broken)] == [1, 2]


def test_the_queue_has_the_doubtful_first_until_they_are_reviewed(bench):
    sure, _, near, barely = (bench.inspect(found((0, s)), line="1") for s in (1, 0.1, 0.4, 0.51))

    def queue(**search):
        page = bench.read(reviews.queue, QueueSearch(limit=2, line="1", **search))
        return [each.id for each in page.items] + (queue(cursor=page.next) if page.next else [])

    assert queue() == [barely.id, near.id, sure.id]
    bench.review(near)
    bench.review(barely, note="ask the next shift")
    assert queue() == [barely.id, sure.id]


@pytest.mark.parametrize("form", ["coco", "yolo"])
def test_an_export_reads_back_as_what_was_reviewed(bench, tmp_path, form):
    def run():
        return export(bench.database, bench.store, Selection(), tmp_path / "set", form, said.append)

    said = []
    gone, marked, false, unsure, _ = (bench.inspect(found((1, 0.9))) for _ in range(5))
    bench.review(unsure, verdict="pass")
    with pytest.raises(Refusal, match="1 left out: a defect is still open"):
        run()
    assert said == [f"{unsure.id}: a defect is still open"]
    bench.review(gone, confirm=[0])
    min(bench.files).unlink()
    bench.review(marked, relabel={0: "no: ü"}, add=[CHIP], new_classes=True)
    bench.review(false, dismiss=[0])
    assert run() == {"written": 2, "open": 1, "image_gone": 1}
    data, validation = read_dataset(tmp_path / "set")
    first, second = data.samples
    assert [data.names[n] for n in first.labels] == ["no: ü", "corner"]
    np.testing.assert_allclose(first.boxes, [marked.defects[0].box, CHIP["box"]], atol=1e-3)
    assert (second.path.stem, len(second.boxes), validation) == (false.id, 0, None)
    with pytest.raises(Refusal, match="already holds"):
        run()
