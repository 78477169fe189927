"""Announced tiles, late results, frozen cameras and backlog."""

from datetime import timedelta

import pytest

from app.gateway.background_jobs import close_due_tiles
from app.gateway.bookkeeping import catch_up
from testbed.images import encode, glaze, retaken
from tests.tilesight.db.live.test_frames import tile
from tests.worker.bench import found
from tilesight.db.history import alarms
from tilesight.db.live import inspections
from tilesight.errors import NotFound
from tilesight.placement import LOST_AFTER
from tilesight.queue import Lane
from tilesight.records import Origin


@pytest.fixture(autouse=True)
def one_camera(bench, clock):
    bench.save("default", cameras={"top": {}}, deadline_ms=300)


def test_a_frame_long_after_its_trigger_is_late_and_sends_no_second_verdict(bench, clock):
    bench.intake.announce(None, "7")
    clock.time += timedelta(seconds=10)
    close_due_tiles(bench.database, bench.book)
    frame = bench.inspect()
    assert (frame.tile_id, frame.verdict, bench.record(frame).late) == ("7", "pass", True)
    assert (tile(bench).verdict, len(bench.feed)) == ("error", 1)


def test_a_late_frame_with_no_id_passes_no_tile(bench, clock):
    for number in "78":
        clock.time += timedelta(seconds=0.5)
        close_due_tiles(bench.database, bench.book)
        bench.intake.announce(None, number)
    assert [bench.inspect().cause for _ in "78"] == ["unmatched"] * 2
    assert [tile(bench, number).cause for number in "78"] == ["deadline", "unmatched"]
    bench.intake.announce(None, "9")
    assert (bench.inspect().tile_id, tile(bench, "9").verdict) == ("9", "pass")


def test_a_running_line_falls_back_into_step_after_a_lost_frame(bench, clock):
    bench.intake.announce(None, "1")
    verdicts = []
    for number in range(2, 8):
        clock.time += LOST_AFTER / 4.5
        bench.intake.announce(None, str(number))
        verdicts.append(bench.inspect().verdict)
    assert verdicts == ["error"] * 4 + ["pass"] * 2


def test_a_frame_captured_long_before_its_trigger_does_not_pass(bench, clock):
    for number, tile_id in [("7", "7"), ("8", None)]:
        bench.intake.announce(None, number)
        bench.inspect(tile_id=tile_id, captured_at=clock.time - timedelta(minutes=10))
        assert (tile(bench, number).verdict, tile(bench, number).cause) == ("error", "stale")


def test_a_trigger_after_the_clock_was_set_back_is_a_new_tile(bench, clock):
    for answer, verdict in [(None, "pass"), (found((0, 0.9)), "fail")]:
        for number in "78":
            bench.intake.announce(None, number)
            bench.inspect(answer)
            assert tile(bench, number).verdict == verdict
        clock.time -= timedelta(seconds=10)


@pytest.mark.parametrize("named", [True, False])
def test_a_frozen_camera_passes_nothing_and_raises_an_alarm(bench, clock, named):
    def run(number, data):
        clock.time += LOST_AFTER / 2
        bench.intake.announce(None, str(number))
        bench.process(bench.accept(data, tile_id=str(number) if named else None))
        catch_up(bench.database, bench.book)
        standing = [kind for kind, *_ in bench.read(alarms.standing)]
        return tile(bench, str(number)).cause, standing

    png, bmp = encode(glaze(), ".png"), encode(glaze(), ".bmp")
    assert run(1, png) == (None, [])
    assert [run(2, bmp), run(3, bmp)] == [("frozen", ["frozen_camera"])] * 2
    assert [run(number, retaken(glaze())) for number in (4, 5, 6)][-1] == (None, [])


def test_rescoring_does_not_pass_the_tile_of_a_frozen_camera(bench, clock):
    clock.time -= timedelta(minutes=1)
    data = retaken(glaze())
    for number in "78":
        bench.process(bench.accept(data, tile_id=number))
    job = bench.rescore()
    assert (job.total, job.skipped, job.changed) == (2, 1, 0)


def test_a_retry_is_no_frozen_camera_and_nor_is_a_camera_that_no_recipe_lists(bench):
    data = retaken(glaze())
    frames = [bench.accept(data, key, tile_id="7") for key in ("once", "once", None)]
    bench.save("unlisted")
    frames += [bench.accept(data, product="unlisted", camera="top") for _ in range(2)]
    assert {bench.process(frame).inspection.verdict for frame in frames} == {"pass"}


def test_the_time_of_capture_chooses_the_trigger(bench, clock):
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
    assert (tile(bench).verdict, tile(bench).backlog, len(bench.feed)) == ("fail", False, 2)


def test_a_number_padded_with_zeros_is_the_announced_tiles(bench):
    bench.intake.announce(None, "7")
    frame = bench.accept(key="once", tile_id="007")
    assert (frame.tile_id, bench.accept(key="once", tile_id="007").id) == ("7", frame.id)
    bench.inspect(tile_id="008")
    for _ in range(2):
        bench.intake.announce(None, "8")
    with pytest.raises(NotFound):
        bench.read(inspections.latest_tile, "8")


def test_backlog_has_no_deadline_and_joins_no_live_tile(bench, clock):
    bench.intake.announce(None, "7")
    old = bench.intake.accept(encode(glaze()), Origin(tile_id="7"), lane=Lane.BACKLOG)
    clock.time += timedelta(hours=1)
    close_due_tiles(bench.database, bench.book)
    assert not bench.process(old).inspection.late
    kept = bench.read(inspections.tile_of, old.id)
    assert (kept.backlog, kept.verdict, tile(bench).verdict) == (True, "pass", "error")
