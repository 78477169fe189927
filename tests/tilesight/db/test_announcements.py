"""Announced tiles, late results and backlog."""

from datetime import timedelta

import pytest

from app.gateway.background_jobs import close_due_tiles
from tests.tilesight.db.test_tiles import clock, tile  # noqa: F401
from tests.worker.bench import encode, found, glaze
from tilesight.db.live import inspections
from tilesight.errors import NotFound
from tilesight.queue import Lane
from tilesight.records import Origin


@pytest.fixture(autouse=True)
def one_camera(bench):
    bench.save("default", cameras={"top": {}}, deadline_ms=300)


def test_a_frame_long_after_its_trigger_is_late_and_sends_no_second_verdict(bench, clock):  # noqa: F811
    bench.intake.announce(None, "7")
    clock.time += timedelta(seconds=10)
    close_due_tiles(bench.database, bench.book)
    frame = bench.inspect()
    assert (frame.tile_id, frame.verdict, bench.record(frame).late) == ("7", "pass", True)
    assert (tile(bench).verdict, len(bench.feed)) == ("error", 1)


def test_a_frame_that_could_be_of_two_tiles_passes_neither(bench):
    for number in "78":
        bench.intake.announce(None, number)
    bench.inspect()
    assert (tile(bench, "8").cause, tile(bench, "7").verdict) == ("unmatched", None)
    bench.intake.announce(None, "9")
    assert not bench.inspect().late
    assert tile(bench, "9").verdict == "pass"


def test_the_time_of_capture_chooses_the_trigger(bench, clock):  # noqa: F811
    bench.intake.announce(None, "7")
    taken = clock()
    bench.intake.announce(None, "8")
    bench.intake.announce("other line", "9")
    assert [bench.inspect(captured_at=taken).tile_id, bench.inspect().tile_id] == ["7", "8"]


def test_a_trigger_after_its_frame_makes_no_second_tile(bench):
    bench.inspect(tile_id="7")
    bench.intake.announce(None, "7")
    assert tile(bench).verdict == "pass"


def test_a_repeated_view_of_an_announced_tile_sends_no_second_verdict(bench):
    bench.intake.announce(None, "7")
    bench.inspect(found((0, 0.9)), tile_id="7")
    assert tile(bench).verdict == "fail"
    bench.inspect(tile_id="7")
    assert (tile(bench).verdict, tile(bench).backlog) == ("pass", True)


def test_a_number_padded_with_zeros_is_the_announced_tiles(bench):
    bench.intake.announce(None, "7")
    frame = bench.accept(key="once", tile_id="007")
    assert (frame.tile_id, bench.accept(key="once", tile_id="007").id) == ("7", frame.id)
    bench.inspect(tile_id="008")
    for _ in range(2):
        bench.intake.announce(None, "8")
    with pytest.raises(NotFound):
        bench.read(inspections.latest_tile, "8")


def test_backlog_has_no_deadline_and_joins_no_live_tile(bench, clock):  # noqa: F811
    bench.intake.announce(None, "7")
    old = bench.intake.accept(encode(glaze()), Origin(tile_id="7"), lane=Lane.BACKLOG)
    clock.time += timedelta(hours=1)
    close_due_tiles(bench.database, bench.book)
    assert not bench.process(old).inspection.late
    assert (tile(bench).backlog, tile(bench).verdict, len(bench.feed)) == (True, "pass", 2)
