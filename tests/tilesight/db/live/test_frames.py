from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from itertools import permutations

import pytest
from sqlalchemy import text

from app.gateway.background_jobs import close_due_tiles
from mcaw.errors import BadImage
from testbed.servers import eventually
from tests.worker.bench import found, open_bench
from tilesight.db.database import lock, open_database
from tilesight.db.live import frames, inspections, summaries
from tilesight.db.products import lines
from tilesight.errors import BadRequest, UnknownProduct
from tilesight.placement import LEAD, QUIET
from tilesight.records import now

pytestmark = pytest.mark.usefixtures("clock")


def close_due(bench):
    return close_due_tiles(bench.database, bench.book)


def tile(bench, tile_id="7", line=None):
    return bench.read(inspections.latest_tile, tile_id, line)


def test_a_frame_without_a_tile_id_closes_its_own_tile(bench):
    bench.inspect()
    bench.inspect()
    assert len({key for _, key in bench.feed}) == 2


def test_a_tile_has_no_verdict_until_it_has_been_quiet(bench, clock):
    bench.inspect(tile_id="7", camera="top")
    clock.time += QUIET * 0.9
    last = bench.inspect(found((0, 0.9)), tile_id="7", camera="side")
    clock.time += QUIET * 0.9
    assert close_due(bench) == last.received_at + QUIET
    assert (tile(bench).status, tile(bench).verdict, bench.feed) == ("open", None, [])

    clock.time += QUIET * 0.2
    assert close_due(bench) is None
    closed = tile(bench)
    assert (closed.verdict, closed.grade, len(closed.frames)) == ("fail", "reject", 2)
    assert closed.reasons == ("1 corner defect; first grade allows none",)
    assert [key for _, key in bench.feed] == [closed.key]


def test_a_quiet_tile_waits_for_its_last_result(bench, clock):
    bench.inspect(tile_id="7")
    late = bench.accept(tile_id="7")
    clock.time += QUIET
    close_due(bench)
    assert tile(bench).verdict is None
    bench.process(late)
    assert tile(bench).verdict == "pass"


def test_a_tile_id_comes_back_as_a_new_tile(bench, clock):
    bench.inspect(tile_id="7")
    first = tile(bench)
    clock.time += QUIET
    close_due(bench)
    bench.accept(tile_id="7")
    assert tile(bench).key != first.key
    assert len(tile(bench).frames) == 1


def test_lines_count_their_tiles_apart(bench):
    for line in (None, "a", "b", "a"):
        bench.accept(tile_id="7", line=line)
    assert [len(tile(bench, line=line).frames) for line in "ab"] == [2, 1]


def test_the_first_frame_fixes_product_and_lot(bench):
    bench.save("oak")
    bench.save("slate")
    bench.accept(tile_id="7", product="oak", lot="1")
    second = bench.accept(tile_id="7", product="slate")
    assert (second.product, second.lot) == ("oak", "1")


def test_views_that_race_make_one_tile_that_closes_once(bench, clock):
    with ThreadPoolExecutor(8) as pool:
        views = list(pool.map(lambda n: bench.accept(tile_id="7", camera=str(n)), range(8)))
        clock.time += QUIET * 2
        list(pool.map(bench.process, views))
    assert (len(tile(bench).frames), tile(bench).verdict, len(bench.feed)) == (8, "pass", 1)


def test_a_closed_tile_keeps_its_verdict(bench):
    bench.inspect(found((0, 0.9)), tile_id="7")
    for _ in range(2):
        with bench.database.transaction() as connection:
            frames.settle_tile(connection, tile(bench).key, bench.book, now() + timedelta(hours=1))
    assert (tile(bench).verdict, len(bench.feed)) == ("fail", 1)


@pytest.mark.parametrize("cameras", [("top", "side"), (None, None)])
def test_a_good_view_that_comes_late_does_not_mend_a_failed_tile(bench, clock, cameras):
    bench.inspect(found((0, 0.9)), tile_id="7", camera=cameras[0])
    clock.time += timedelta(seconds=2.5)
    close_due(bench)
    assert bench.inspect(tile_id="7", camera=cameras[1]).late
    assert (tile(bench).verdict, len(tile(bench).frames), len(bench.feed)) == ("fail", 2, 1)


@pytest.mark.parametrize(
    ("cameras", "verdict"), [("aB", "error"), ("Ba", "error"), ("bB", "error"), ("aBb", "pass")]
)
def test_a_tile_does_not_pass_without_a_view_that_was_refused(bench, clock, cameras, verdict):
    for camera in cameras:
        if camera.islower():
            bench.inspect(tile_id="7", camera=camera)
        else:
            with pytest.raises(BadImage):
                bench.accept(b"no image", tile_id="7", camera=camera.lower())
    clock.time += QUIET
    close_due(bench)
    assert (tile(bench).verdict, len(bench.feed)) == (verdict, 1)
    assert tile(bench).cause == ("refused" if verdict == "error" else None)


@pytest.mark.parametrize("step_s", [0.5, 3, 3600])
@pytest.mark.parametrize("cameras", [{}, {"a": {}, "b": {}}])
def test_an_id_that_is_used_again_after_the_clock_was_set_back_is_a_new_tile(
    bench, clock, cameras, step_s
):
    bench.save("default", cameras=cameras)
    for answer, verdict in [(None, "pass"), (found((0, 0.9)), "fail")]:
        for camera in "ab":
            bench.inspect(answer, tile_id="7", camera=camera)
        clock.time += QUIET
        close_due(bench)
        assert (tile(bench).verdict, len(tile(bench).frames)) == (verdict, 2)
        clock.time -= QUIET + timedelta(seconds=step_s)


def test_a_reader_that_follows_the_feed_skips_nothing(bench):
    queued, seen = [bench.accept() for _ in range(60)], []

    def follow():
        seen.extend(bench.read(summaries.from_feed, seen[-1][0] if seen else 0, 100))

    with ThreadPoolExecutor(6) as pool:
        work = [pool.submit(bench.process, frame) for frame in queued]
        while wait(work, timeout=0.002).not_done:
            follow()
    follow()
    assert len({tile.key for *_, tile in seen}) == 60


def test_a_tile_draws_its_number_in_the_feed_only_once_it_has_the_lock(postgres_url, tmp_path):
    waits = text("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted")
    drawn = text("SELECT is_called FROM feed_number_seq")
    with (
        open_database(postgres_url) as database,
        open_bench(database, tmp_path) as bench,
        ThreadPoolExecutor() as pool,
    ):
        frame = bench.accept()
        with database.transaction() as connection:
            lock(connection, "feed")
            closing = pool.submit(bench.process, frame)
            eventually(lambda: connection.scalar(waits))
            assert not connection.scalar(drawn)
        closing.result()
        assert len(bench.feed) == 1


DEADLINE = timedelta(milliseconds=300)


@pytest.fixture
def oak(bench):
    """The line makes a product of three views."""
    bench.save("oak", cameras={name: {} for name in "abc"}, deadline_ms=300)
    change_over(bench, "oak", "L1")


def change_over(bench, product, lot):
    with bench.database.transaction() as connection:
        lines.change(connection, None, product, lot)


def test_a_tile_closes_with_its_last_view_in_any_order(bench, oak):
    for closed, order in enumerate(permutations("abc")):
        for camera in order:
            assert len(bench.feed) == closed
            bench.inspect(found((0, 0.9)) if camera == "b" else None, tile_id="7", camera=camera)
        seen = [defect.camera for defect in tile(bench).defects]
        assert (tile(bench).verdict, seen, len(tile(bench).frames)) == ("fail", ["b"], 3)


def test_listed_views_that_race_close_their_tile_once(bench, oak):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda name: bench.inspect(tile_id="7", camera=name), "abc"))
    assert (tile(bench).verdict, len(bench.feed)) == ("pass", 1)


def test_a_missed_deadline_is_an_error_that_late_views_do_not_change(bench, oak, clock):
    first = bench.inspect(tile_id="7", camera="a")
    waiting = bench.accept(tile_id="7", camera="b")
    assert close_due(bench) == first.received_at + DEADLINE - LEAD
    clock.time += DEADLINE
    close_due(bench)
    bench.process(waiting)
    bench.inspect(tile_id="7", camera="c")
    closed = tile(bench)
    assert (closed.verdict, closed.cause, closed.missing_cameras) == ("error", "deadline", ("c",))
    assert [reason[:12] for reason in closed.reasons] == ["b: no result", "c: no frame "]
    assert (len(closed.frames), len(bench.feed)) == (3, 1)


def test_a_deadline_may_count_from_the_capture(bench, clock):
    bench.save("ash", cameras={"a": {}}, deadline_ms=300, deadline_from="capture")
    for age, verdict in [(DEADLINE / 2, "pass"), (DEADLINE, "error")]:
        frame = bench.inspect(tile_id="7", product="ash", captured_at=clock.time - age)
        assert (frame.camera, tile(bench).verdict) == ("a", verdict)


def test_a_cameras_second_frame_never_completes_the_tile_before(bench, oak):
    bench.inspect(tile_id="7", camera="a")
    earlier = tile(bench).key
    for camera in "abc":
        bench.inspect(tile_id="7", camera=camera)
    assert [key for _, key in bench.feed] == [tile(bench).key] != [earlier]


def test_a_changeover_spares_tiles_that_have_begun(bench, oak):
    bench.inspect(tile_id="7", camera="a")
    bench.save("slate")
    change_over(bench, "slate", None)
    *_, last = (bench.inspect(tile_id="7", camera=name) for name in "bc")
    assert (last.recipe.name, last.lot, tile(bench).verdict) == ("oak", "L1", "pass")
    change_over(bench, None, "L2")
    judged = [bench.inspect(), bench.inspect(product="default"), bench.inspect(line="other")]
    made = [(frame.recipe.name, frame.lot) for frame in judged]
    assert made == [("slate", "L2"), ("default", None), ("default", None)]


def test_a_frame_that_no_recipe_covers_is_refused_and_leaves_nothing(bench, oak):
    with pytest.raises(UnknownProduct, match="'Oak'"):
        bench.accept(product="Oak")
    with pytest.raises(BadRequest, match="lists 'a', 'b', 'c', not 'd'"):
        bench.accept(tile_id="7", camera="d")
    with pytest.raises(BadRequest, match="tile_id"):
        bench.accept(camera="a")
    assert bench.files == []
