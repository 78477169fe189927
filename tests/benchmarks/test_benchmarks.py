import io

import numpy as np
from PIL import Image

from benchmarks.frames import Layout, distinct
from benchmarks.report import percentiles
from benchmarks.speed import line
from benchmarks.speed.crops import crops
from benchmarks.speed.products import Product

SMALL = Layout((700, 700), tile=(600, 600), defects=3)


def test_distinct_frames_differ_in_bytes_and_not_in_pixels(tmp_path):
    (path,) = SMALL.write(tmp_path / "frames", 1)
    first, second = distinct(path.read_bytes()), distinct(path.read_bytes())
    assert first != second
    with Image.open(path) as original, Image.open(io.BytesIO(first)) as copy:
        assert np.array_equal(original, copy)


def test_each_crop_holds_a_defect_where_the_tile_had_it():
    def pixels(scene):
        return {scene.frame[y1:y2, x1:x2].tobytes() for x1, y1, x2, y2 in scene.boxes.astype(int)}

    tile = SMALL.render(seed=0)
    cut = list(crops([tile], 512))
    assert {crop.frame.shape for crop in cut} == {(512, 512, 3)}
    assert set().union(*map(pixels, cut)) == pixels(tile)


def test_p99_of_few_times_is_the_slowest():
    assert percentiles([1, 2, 30]) == {"n": 3, "p50 ms": 2, "p99 ms": 30}


def test_the_line_counts_every_view_and_leaves_no_data(tmp_path, monkeypatch):
    product = Product("small", "marble", faces=1, taught=1, size=(600, 600))
    monkeypatch.setitem(line.VIEWS, line.Cameras.AREA_SCAN, (product, 3))
    tables = line.run(tmp_path, tmp_path / "kept", [line.Cameras.AREA_SCAN], 0.01, rate=1000)
    ((*periods, whole),) = tables.values()
    assert [period["n"] for period in periods] == [1] * 10
    assert whole["frames"] == "30 pass"
    assert [path.name for path in tmp_path.iterdir()] == ["kept"]
