import shutil

import pytest

from app.gateway.bookkeeping import catch_up
from app.gateway.metrics import MAX_CAMERAS, MAX_LINES, OTHER, Metrics
from tests.worker.bench import found
from tilesight.db.history import alarms
from tilesight.db.live import summaries
from tilesight.history.alarms import Alarm
from tilesight.records import new_id, now


def samples(metrics, name):
    return [s for family in metrics.registry.collect() for s in family.samples if s.name == name]


def test_frames_defects_stages_and_the_queue_are_counted(bench):
    metrics = Metrics(bench.database, bench.dispatch)
    metrics.count_frame(bench.inspect(found((0, 0.9), (0, 0.8)), line="1", camera="top"))
    bench.accept()
    value = metrics.registry.get_sample_value
    assert value("tilesight_frames_total", {"verdict": "fail", "line": "1", "camera": "top"}) == 1
    assert value("tilesight_defects_total", {"label": "corner", "line": "1"}) == 2
    assert value("tilesight_stage_seconds_count", {"stage": "detect"}) == 1
    assert (value("tilesight_queue_depth"), value("tilesight_workers")) == (1, 0)
    assert value("tilesight_queue_age_seconds") > 0


def test_one_gateway_counts_each_tile(bench):
    gateways = [Metrics(bench.database, bench.dispatch) for _ in range(2)]
    for order in (gateways, gateways[::-1]):
        bench.inspect(line="1")
        for metrics in order:
            catch_up(bench.database, bench.book, metrics.count_tile)
    passed = {"line": "1", "verdict": "pass"}
    for metrics in gateways:
        assert metrics.registry.get_sample_value("tilesight_tiles_total", passed) == 1


def test_a_lines_first_missed_deadline_is_an_increase(bench):
    metrics = Metrics(bench.database, bench.dispatch)
    bench.inspect(line="1")
    ((_, _, tile),) = bench.read(summaries.from_feed, 0, 1)
    seen = []
    for each in (tile, tile.model_copy(update={"verdict": "error", "cause": "deadline"})):
        metrics.count_tile(each)
        seen += [sample.value for sample in samples(metrics, "tilesight_missed_deadlines_total")]
    assert seen == [0, 1]


def test_clients_cannot_make_label_values_grow_without_bound(bench):
    metrics, frame = Metrics(bench.database, bench.dispatch), bench.inspect(found((0, 0.9)))
    ((_, _, tile),) = bench.read(summaries.from_feed, 0, 1)
    names = [f'"{number}\\ü' for number in range(3 * MAX_LINES)]
    alarm = Alarm(id="", kind="rejects", line=None, product=None, message="", raised_at=now())
    with bench.database.transaction() as connection:
        for name in names:
            alarms.add(connection, [alarm.model_copy(update={"id": new_id(now()), "line": name})])
    for name in names:
        metrics.count_frame(frame.model_copy(update={"line": name}))
        metrics.count_tile(tile.model_copy(update={"line": name}))
    for metric in ["frames_total", "tiles_total", "defects_total", "alarms"]:
        counted = [sample for sample in samples(metrics, f"tilesight_{metric}") if sample.value]
        assert (len(counted), sum(s.value for s in counted)) == (MAX_LINES + 1, len(names))


def test_one_lines_flood_of_cameras_hides_no_other_line(bench):
    metrics, frame = Metrics(bench.database, bench.dispatch), bench.inspect(line="1")
    for number in range(1000):
        metrics.count_frame(frame.model_copy(update={"camera": str(number)}))
    metrics.count_frame(frame.model_copy(update={"line": "2", "camera": "top"}))
    counts = {
        (sample.labels["line"], sample.labels["camera"]): sample.value
        for sample in samples(metrics, "tilesight_frames_total")
        if sample.value
    }
    assert len(counts) == MAX_CAMERAS + 2
    assert (counts["1", OTHER], counts["2", "top"]) == (1000 - MAX_CAMERAS, 1)


def test_a_disk_that_cannot_be_read_is_left_out(bench, tmp_path):
    metrics = Metrics(bench.database, bench.dispatch, {"images": tmp_path, "data": tmp_path / "no"})
    (free,) = samples(metrics, "tilesight_disk_free_bytes")
    assert free.labels == {"folder": "images"}
    assert free.value == pytest.approx(shutil.disk_usage(tmp_path).free, abs=2**30)
