from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta

import pytest

from app.duties import close_due_tiles
from tests.worker.bench import found
from tilesight.db import inspections, tiles
from tilesight.records import Judgement, now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time stands still until a test moves it."""

    class Clock:
        time = now()

        def __call__(self):
            self.time += timedelta(microseconds=1)
            return self.time

    clock = Clock()
    for module in ("app.intake", "app.duties", "worker.worker"):
        monkeypatch.setattr(f"{module}.now", clock)
    return clock


def close_due(bench):
    return close_due_tiles(bench.database)


def tile(bench, tile_id="7", line=None):
    return bench.read(inspections.latest_tile, tile_id, line)


def test_a_frame_without_a_tile_id_closes_its_own_tile(bench):
    bench.inspect()
    bench.inspect()
    assert len({key for _, key in bench.feed}) == 2


def test_a_tile_has_no_verdict_until_it_has_been_quiet(bench, clock):
    bench.inspect(tile_id="7", camera="top")
    clock.time += tiles.QUIET * 0.9
    last = bench.inspect(found((0, 0.9)), tile_id="7", camera="side")
    clock.time += tiles.QUIET * 0.9
    assert close_due(bench) == last.received_at + tiles.QUIET
    assert (tile(bench).status, tile(bench).verdict, bench.feed) == ("open", None, [])

    clock.time += tiles.QUIET * 0.2
    assert close_due(bench) is None
    closed = tile(bench)
    assert (closed.verdict, closed.grade, len(closed.frames)) == ("fail", "reject", 2)
    assert closed.reasons == ("side: 1 corner defect; first grade allows none",)
    assert [key for _, key in bench.feed] == [closed.key]


def test_a_quiet_tile_waits_for_its_last_result(bench, clock):
    bench.inspect(tile_id="7")
    late = bench.accept(tile_id="7")
    clock.time += tiles.QUIET
    close_due(bench)
    assert tile(bench).verdict is None
    bench.process(late)
    assert tile(bench).verdict == "pass"


def test_a_tile_id_comes_back_as_a_new_tile(bench, clock):
    bench.accept(tile_id="7")
    first = tile(bench)
    clock.time += tiles.QUIET
    bench.accept(tile_id="7")
    assert tile(bench).key != first.key
    assert len(tile(bench).frames) == 1


def test_lines_count_their_tiles_apart(bench):
    for line in (None, "a", "b", "a"):
        bench.accept(tile_id="7", line=line)
    assert [len(tile(bench, line=line).frames) for line in "ab"] == [2, 1]


def test_the_first_frame_fixes_product_and_lot(bench):
    bench.accept(tile_id="7", product="oak", lot="1")
    second = bench.accept(tile_id="7", product="slate")
    assert (second.product, second.lot) == ("oak", "1")


def test_views_that_race_make_one_tile_that_closes_once(bench, clock):
    with ThreadPoolExecutor(8) as pool:
        views = list(pool.map(lambda n: bench.accept(tile_id="7", camera=str(n)), range(8)))
        clock.time += tiles.QUIET * 2
        list(pool.map(bench.process, views))
    assert (len(tile(bench).frames), tile(bench).verdict, len(bench.feed)) == (8, "pass", 1)


def test_a_closed_tile_keeps_its_verdict(bench):
    bench.accept(tile_id="7")
    for verdict in ("error", "pass"):
        with bench.database.transaction() as connection:
            tiles.close(connection, tile(bench).key, Judgement(verdict=verdict), now())
    assert (tile(bench).verdict, len(bench.feed)) == ("error", 1)


def test_a_reader_that_follows_the_feed_skips_nothing(bench):
    frames, seen = [bench.accept() for _ in range(60)], []

    def follow():
        seen.extend(bench.read(tiles.read_feed, seen[-1][0] if seen else 0))

    with ThreadPoolExecutor(6) as pool:
        work = [pool.submit(bench.process, frame) for frame in frames]
        while wait(work, timeout=0.002).not_done:
            follow()
    follow()
    assert len({key for _, key in seen}) == 60
