from types import SimpleNamespace

import numpy as np
import pytest

from app.simulator.printed import PrintedProduct
from benchmarks.accuracy.teaching_trials import Trials, is_on, save_unsorted
from benchmarks.accuracy.unseen.factory import Factory

PRODUCT = PrintedProduct("granite", 4, 0, (400, 400))


def always(verdict, *boxes, cause=None):
    defects = [SimpleNamespace(label="anomaly", score=0.9, box=box) for box in boxes]
    result = SimpleNamespace(verdict=verdict, cause=cause, defects=defects, reasons=["why"])
    return SimpleNamespace(inspect=lambda data: result)


@pytest.mark.parametrize(
    ("report", "truth", "counts"),
    [
        ((95, 95, 112, 112), (100, 100, 104, 104), True),
        ((110, 100, 120, 110), (100, 100, 104, 104), False),
        ((0, 0, 400, 400), (100, 100, 104, 104), False),
        ((120, 300, 130, 340), (100, 0, 200, 1500), True),
    ],
)
def test_a_report_counts_if_it_is_on_the_fault_or_on_a_piece_of_it(report, truth, counts):
    assert is_on(np.array(report, float), np.array(truth, float)) is counts


def test_a_tile_that_fails_for_something_else_is_a_miss_and_is_pictured(tmp_path):
    row = Trials(PRODUCT, always("fail", (0, 0, 9, 9)), tmp_path).faulty_tiles("speck", 2)
    assert (row["tiles"], row["found"], row["passed"]) == (2, "0.0%", 0)
    assert len([*tmp_path.glob("speck-*.png")]) == 2


def test_an_error_rejects_a_good_tile_and_stops_a_wrong_one_but_finds_no_defect():
    trials = Trials(PRODUCT, always("error", cause="unknown_print"), None)
    assert trials.good_tiles(2)["rejected"] == "100.00%"
    assert trials.faulty_tiles("empty", 2)["found as"] == "2 unknown_print"
    assert trials.faulty_tiles("shifted", 2)["found"] == "0.0%"


def test_teaching_gets_each_tile_once_and_some_are_defective(tmp_path):
    save_unsorted(PRODUCT, 20, tmp_path / "tiles")
    _, numbers, faults = zip(
        *(p.stem.split("-") for p in sorted(tmp_path.glob("*/*"))), strict=True
    )
    assert [*map(int, numbers)] != sorted(map(int, numbers)) == [*range(20)]
    assert faults.count("good") == 17


def test_the_other_code_puts_its_box_on_its_defect():
    factory = Factory("patchwork", 1, 0)
    for number in range(2):
        good, bad = factory.frame(number), factory.frame(number, "speck")
        rows, columns = np.nonzero(abs(bad.pixels.astype(int) - good.pixels).max(2) > 30)
        middle = np.array([columns.mean(), rows.mean()]) + 0.5
        assert abs(middle - bad.box.reshape(2, 2).mean(0)).max() < 1
