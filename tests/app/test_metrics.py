from app.metrics import MAX_SOURCES, Metrics
from tests.worker.bench import found


def test_frames_defects_stages_and_the_queue_are_counted(bench):
    metrics = Metrics(bench.database, bench.dispatch)
    metrics.count_frame(bench.inspect(found((0, 0.9), (0, 0.8)), line="1", camera="top"))
    bench.accept()
    value = metrics.registry.get_sample_value
    assert value("tilesight_frames_total", {"verdict": "fail", "line": "1", "camera": "top"}) == 1
    assert value("tilesight_defects_total", {"label": "corner"}) == 2
    assert value("tilesight_stage_seconds_count", {"stage": "detect"}) == 1
    assert (value("tilesight_queue_depth"), value("tilesight_workers")) == (1, 0)
    assert value("tilesight_queue_age_seconds") > 0


def test_clients_cannot_make_label_values_grow_without_bound(bench):
    metrics, frame = Metrics(bench.database, bench.dispatch), bench.inspect()
    for number in range(3 * MAX_SOURCES):
        metrics.count_frame(frame.model_copy(update={"camera": str(number)}))
    samples = [sample for family in metrics.registry.collect() for sample in family.samples]
    counts = [sample.value for sample in samples if sample.name == "tilesight_frames_total"]
    assert (len(counts), sum(counts)) == (MAX_SOURCES + 1, 3 * MAX_SOURCES)
