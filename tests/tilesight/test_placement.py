from datetime import UTC, datetime, timedelta

import pytest

from tilesight.placement import (
    Arrival,
    KnownTile,
    Placement,
    SentFrame,
    is_frozen,
    place_by_id,
    place_by_trigger,
)


def at(seconds):
    return datetime(2027, 1, 4, tzinfo=UTC) + timedelta(seconds=seconds)


def frame(time, camera="a", captured=None, backlog=False):
    return Arrival(camera, at(time), at(time), None if captured is None else at(captured), backlog)


def begun(cameras="", has_view=False, verdict=None):
    """A tile whose first frame came at 0."""
    return KnownTile("key", "7", cameras, has_view, at(0), at(2), verdict=verdict)


def trigger(time, has_view=False, verdict=None):
    name = str(time)
    return KnownTile(name, name, "ab", has_view, at(time), at(time + 60), None, at(time), verdict)


@pytest.mark.parametrize(
    ("tile", "arrival", "joins"),
    [
        (begun("ab"), frame(1), True),
        (begun("ab"), frame(2), False),
        (begun("ab", has_view=True), frame(1), False),
        (begun("bc"), frame(1), False),
        (begun(has_view=True), frame(1), True),
        (begun(verdict="pass"), frame(2.5), False),
        (begun(verdict="fail"), frame(2.5), True),
        (begun(verdict="error"), frame(59, camera=None), True),
        (begun(), frame(2.5), True),
        (begun(verdict="fail", has_view=True), frame(2.5), False),
        (begun(verdict="fail"), frame(60), False),
    ],
)
def test_a_frame_joins_the_tile_of_its_id_or_begins_one(tile, arrival, joins):
    assert place_by_id(arrival, tile, None) == Placement(tile if joins else None)


@pytest.mark.parametrize(("verdict", "superseded"), [("pass", False), ("fail", True), (None, True)])
def test_a_repeated_view_is_backlog_and_hides_no_failure(verdict, superseded):
    live = trigger(0, has_view=True, verdict=verdict)
    assert place_by_id(frame(1), live, None) == Placement(backlog=True, superseded=superseded)
    assert place_by_id(frame(1), live, begun("ab")) == Placement(begun("ab"))


@pytest.mark.parametrize(("captured", "mismatch"), [(9, None), (7.9, "stale"), (-3600, "stale")])
def test_a_frame_captured_long_before_its_trigger_is_stale(captured, mismatch):
    tile, arrival = trigger(10), frame(10.1, captured=captured)
    assert place_by_id(arrival, tile, None) == Placement(tile, mismatch)
    assert place_by_trigger(arrival, [tile, trigger(5, has_view=True)]).mismatch == mismatch


@pytest.mark.parametrize(
    ("triggers", "taker", "mismatch"),
    [
        ([], None, None),
        ([trigger(9, has_view=True)], None, None),
        ([trigger(9), trigger(8, has_view=True)], "9", None),
        ([trigger(9), trigger(8, has_view=True), trigger(5)], "9", "unmatched"),
        ([trigger(9, has_view=True), trigger(8)], "8", "unmatched"),
        ([trigger(9), trigger(4.9)], "9", None),
        ([trigger(9), trigger(4)._replace(due_at=at(14))], "9", "unmatched"),
        ([trigger(9), trigger(8)._replace(cameras="b")], "9", None),
    ],
)
def test_a_frame_with_no_id_is_in_doubt_while_its_camera_owes_another(triggers, taker, mismatch):
    placed = place_by_trigger(frame(10), triggers)
    assert (placed.tile and placed.tile.key, placed.mismatch) == (taker, mismatch)


def test_the_time_of_capture_ends_the_doubt_unless_it_cannot_be_true():
    triggers = [trigger(9), trigger(8)]
    assert place_by_trigger(frame(10, captured=8.1), triggers) == Placement(triggers[1])
    assert place_by_trigger(frame(10, captured=3600), triggers).mismatch == "unmatched"


def test_a_file_that_comes_again_is_never_the_next_tiles_frame():
    assert place_by_trigger(frame(10), [trigger(9)], ["8"]) == Placement(trigger(9), "frozen")
    assert place_by_trigger(frame(10), [trigger(9)], ["9", "8"]) == Placement(backlog=True)


@pytest.mark.parametrize(
    ("earlier", "frozen"),
    [
        ([], False),
        ([("6", "other file", "pixels")], True),
        ([("007", "file", "pixels")], False),
        ([("7", "file", "pixels"), ("6", "file", "pixels")], True),
        ([("6", "other file", "other pixels"), ("5", "file", "pixels")], False),
        ([("6", "file", None)], True),
        ([("6", "other file", None), ("5", "third file", "pixels")], True),
    ],
)
def test_a_camera_is_frozen_if_another_tile_had_these_pixels_last(earlier, frozen):
    sent = [SentFrame(tile_id, at(0), *digests) for tile_id, *digests in earlier]
    assert is_frozen(SentFrame("7", at(1), "file", "pixels"), sent) == frozen
