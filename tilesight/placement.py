"""Which tile a frame belongs to, and whether it may be another's. Pure functions."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from tilesight.recipes.rules import Rules
from tilesight.records import Verdict

# Where the recipe lists no cameras, a tile is complete after this long without another frame.
# Where it does, a view up to this late is still recorded with its tile, and begins no other.
QUIET = timedelta(seconds=2)
# A frame up to this late is recorded with a tile that was announced, or that did not pass. As a
# tile of its own it could give a pass after that tile's error.
LATE = timedelta(seconds=60)
# A frame with no id that has not come this long after its trigger counts as lost. Until then,
# "one frame was lost" and "every frame is one trigger late" look the same.
LOST_AFTER = timedelta(seconds=5)
STALE = timedelta(seconds=2)  # A frame that was taken this long before a trigger is not its own.
# A tile is due this long before its deadline, so that its `error` is at the sorter by then.
LEAD = timedelta(milliseconds=20)
# A backlog tile has no deadline. It waits this long for its views, and for their results for ever.
BACKLOG_WAIT = timedelta(seconds=60)
CLOCK_SKEW = timedelta(seconds=1)  # between gateways; more means that the clock was set back

Mismatch = Literal["unmatched", "stale", "frozen"]
MISMATCHES: dict[Mismatch, str] = {
    "unmatched": "the frame has no id, and may show another tile, whose frame had not come",
    "stale": "the frame was captured long before its tile's trigger; check the camera's clock",
    "frozen": "the camera sent the same pixels for an earlier tile; restart the camera",
}


class Arrival(NamedTuple):
    """A frame that has not yet been given to a tile."""

    camera: str | None
    received_at: datetime
    began: datetime  # to arrive; a stalled transfer may end after the next trigger
    captured_at: datetime | None = None
    backlog: bool = False


class KnownTile(NamedTuple):
    """A stored tile, as one camera's frame finds it."""

    key: str
    tile_id: str | None
    cameras: Collection[str]  # that its recipe lists
    has_view: bool  # from this camera
    opened_at: datetime
    joins_until: datetime
    due_at: datetime | None = None  # None once it has closed
    announced_at: datetime | None = None
    verdict: Verdict | None = None


class SentFrame(NamedTuple):
    tile_id: str | None
    received_at: datetime
    sha256: str  # of its file
    pixel_digest: str | None = None  # once it has been decoded


class Placement(NamedTuple):
    tile: KnownTile | None = None  # None if the frame begins a tile
    mismatch: Mismatch | None = None  # why the frame cannot pass
    backlog: bool = False  # of the tile that it begins
    superseded: bool = False  # likewise: an earlier tile goes on answering for the id


def place_by_id(frame: Arrival, live: KnownTile | None, backlog: KnownTile | None) -> Placement:
    """`live` and `backlog` are the latest tile of each kind that has the frame's id."""
    time = frame.received_at
    if live and not frame.backlog and _takes(live, frame):
        return Placement(live, "stale" if _is_stale(frame, live) else None)
    # A trigger has one result. A repeated view is kept, and must not send another.
    if not (frame.backlog or is_announced(live, time)):
        return Placement()
    if backlog and _takes(backlog, frame):
        return Placement(backlog)
    recent = live is not None and time < max(live.joins_until, live.opened_at + LATE)
    return Placement(backlog=True, superseded=bool(recent and live and live.verdict != "pass"))


def place_by_trigger(
    frame: Arrival, triggers: Sequence[KnownTile], sent_for: Collection[str | None] = ()
) -> Placement:
    """For a frame with no id. `triggers` came before it began to arrive, and are newest first.

    `sent_for` holds the ids of the tiles for which this camera has just sent the same file.
    """
    triggers = [tile for tile in triggers if frame.camera in tile.cameras]
    if not triggers:
        return Placement()
    last = triggers[0]
    # The file is a repeat, or the camera froze. Either way, the tile's frame is still due.
    if sent_for:
        if last.has_view or last.tile_id in sent_for:
            return Placement(backlog=True)
        return Placement(last, "frozen")
    if frame.captured_at and frame.captured_at <= frame.began:  # A later one is a wrong clock's.
        return _place_by_capture(frame, frame.captured_at, triggers)
    owed = [
        tile for tile in triggers if not tile.has_view and (tile is last or _awaits(tile, frame))
    ]
    if not owed:
        return Placement()
    # The newest trigger takes the frame. The oldest stays open until the camera catches up.
    return Placement(owed[0], None if owed == [last] else "unmatched")


def is_frozen(frame: SentFrame, earlier: Sequence[SentFrame]) -> bool:
    """Whether a camera's last frame of another tile had the same pixels. Newest come first."""
    for other in earlier:
        if frame.tile_id and unpadded(frame.tile_id) == unpadded(other.tile_id or ""):
            continue
        if other.pixel_digest:
            return other.pixel_digest == frame.pixel_digest
        if other.sha256 == frame.sha256:  # Another worker has not finished it yet.
            return True
    return False


def is_announced(tile: KnownTile | None, time: datetime) -> bool:
    return bool(tile and tile.announced_at and time < tile.joins_until)


def is_from_the_future(opened_at: datetime, time: datetime) -> bool:
    """Whether the clock was set back since a tile began. Such a tile takes nothing more."""
    return opened_at > time + CLOCK_SKEW


def unpadded(tile_id: str) -> str:
    """An id as a PLC would write it."""
    return (tile_id.lstrip("0") or "0") if tile_id.isascii() and tile_id.isdigit() else tile_id


def time_allowed(rules: Rules) -> timedelta:
    deadline = timedelta(milliseconds=rules.deadline_ms)
    return deadline - min(LEAD, deadline / 10)


def times_of_new_tile(
    frame: Arrival, rules: Rules, *, has_id: bool, backlog: bool
) -> tuple[datetime | None, datetime | None]:
    """When a tile is due, and until when frames may join it."""
    time = frame.received_at
    if not rules.cameras:
        return (time + QUIET, time + QUIET) if has_id else (None, None)
    if backlog:
        return time + BACKLOG_WAIT, time + BACKLOG_WAIT
    captured = frame.captured_at if rules.deadline_from == "capture" else None
    return min(captured or time, time) + time_allowed(rules), time + time_allowed(rules) + QUIET


def _takes(tile: KnownTile, frame: Arrival) -> bool:
    in_time = frame.received_at < tile.joins_until
    if tile.cameras:
        # A camera's second frame shows another tile, and must not help to complete this one.
        return in_time and frame.camera in tile.cameras and not tile.has_view
    if in_time and tile.verdict is None:
        return True
    may_be_late = frame.received_at < tile.opened_at + LATE and not (frame.camera and tile.has_view)
    return may_be_late and tile.verdict != "pass"


def _place_by_capture(
    frame: Arrival, captured_at: datetime, triggers: Sequence[KnownTile]
) -> Placement:
    before = (tile for tile in triggers if tile.announced_at and tile.announced_at <= captured_at)
    if (own := next(before, None)) and not own.has_view:
        return Placement(own)
    if _is_stale(frame, last := triggers[0]):
        return Placement(None if last.has_view else last, "stale")
    return Placement()


def _awaits(tile: KnownTile, frame: Arrival) -> bool:
    assert tile.announced_at
    return frame.began <= max(tile.announced_at + LOST_AFTER, tile.due_at or tile.announced_at)


def _is_stale(frame: Arrival, tile: KnownTile) -> bool:
    taken, triggered = frame.captured_at, tile.announced_at
    return bool(taken and triggered and taken < triggered - STALE)
