"""Recording what arrives: a frame, a frame that was refused, or a PLC's trigger.

Each may begin a tile. This module reads the tiles in question, and `tilesight.placement` chooses.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, exists, select

from tilesight import placement
from tilesight.db.database import lock
from tilesight.db.live.frames import sent_before
from tilesight.db.products import lines
from tilesight.db.products.lines import Production
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import STREAM_NAMES, frames, stream_id, tiles
from tilesight.errors import BadRequest
from tilesight.placement import LATE, LOST_AFTER, QUIET, Arrival, KnownTile, Placement, unpadded
from tilesight.records import Inspection, Origin, first_id, new_id, now

MAX_DIGITS = 20  # of a number that a camera pads with zeros
MAX_OWED = 50  # triggers, and frames of one camera, that can fall within LOST_AFTER

# Statements on a frame's path are built once: building one costs more than running it.
_HAS_VIEW = exists().where(
    frames.c.tile_key == tiles.c.key,
    frames.c.camera == bindparam("by"),
    frames.c.mismatch.is_distinct_from("frozen"),
)
_ON_LINE = select(
    *tiles.c["key", "tile_id", "opened_at", "joins_until", "due_at", "announced_at", "verdict"],
    *tiles.c["recipe_id", "product", "lot", "refusals"],
    _HAS_VIEW.label("has_view"),
).where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
_LATEST = (
    _ON_LINE.where(tiles.c.tile_id == bindparam("named"), tiles.c.backlog == bindparam("old"))
    .where(tiles.c.backlog | ~tiles.c.superseded)
    .order_by(tiles.c.key.desc())
    .limit(1)
    # The tile must not close between this read and the insert of the frame.
    .with_for_update(key_share=True)
)
_TRIGGERS = (
    _ON_LINE.where(tiles.c.announced_at.between(bindparam("since"), bindparam("until")))
    .order_by(tiles.c.announced_at.desc())
    .limit(MAX_OWED)
)
_SUPERSEDE = (
    tiles.update()
    .where(tiles.c.tile_id == bindparam("named"), tiles.c.key > bindparam("newest"))
    .where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
    .values(superseded=True)
)
_UPDATE = tiles.update().where(tiles.c.key == bindparam("tile"))
_OPEN, _ADD = tiles.insert().inline(), frames.insert().inline()


class Placed(NamedTuple):
    """A frame's tile, with what its first frame or its trigger fixed."""

    key: str
    production: Production
    tile_id: str | None
    camera: str | None
    due_at: datetime | None = None  # if this frame set it
    deadline: datetime | None = None  # after which the frame no longer matters to the sorter
    mismatch: placement.Mismatch | None = None
    refusals: Mapping[str, str] = {}


class Arrivals:
    """Lives for one transaction."""

    def __init__(self, connection: Connection, book: RecipeBook) -> None:
        self._connection, self._book = connection, book
        self._rows: dict[str, Row[*tuple[Any, ...]]] = {}

    def add_frame(
        self,
        frame: Inspection,
        file: str,
        idempotency_key: str | None,
        arrival: Arrival,
        *,
        allow_unmatched: bool,
    ) -> tuple[Inspection, Placed]:
        """With `allow_unmatched`, a view that fits no tile begins its own, which ends as error."""
        assert frame.image
        tile = self._place(frame, arrival, frame.image.sha256, allow_unmatched)
        recipe_id, product, lot = tile.production
        fixed = {"tile_id": tile.tile_id, "camera": tile.camera, "product": product, "lot": lot}
        row = {name: getattr(frame, name) for name in ("id", "received_at", *Origin.model_fields)}
        row |= fixed | {"tile_key": tile.key, "recipe_id": recipe_id, "file": file, "attempts": 0}
        row |= {"stream": stream_id(*map(row.get, STREAM_NAMES)), "mismatch": tile.mismatch}
        listed = self._book.get(self._connection, recipe_id).rules.cameras
        row["sender"] = stream_id(frame.line, tile.camera) if listed else None
        row["idempotency_key"] = idempotency_key
        self._connection.execute(_ADD, row | vars(frame.image))
        if tile.camera in tile.refusals:  # The camera has sent that view again.
            others = {name: why for name, why in tile.refusals.items() if name != tile.camera}
            self._connection.execute(_UPDATE, {"tile": tile.key, "refusals": others})
        return frame.model_copy(update=fixed), tile

    def add_refusal(self, origin: Origin, arrival: Arrival, reason: str) -> datetime | None:
        """Keep a tile from passing without a view that was refused. Returns when it is due."""
        tile = self._place(origin, arrival, None, allow_unmatched=False)
        # A camera that the recipe lists is missed in any case.
        if not self._book.get(self._connection, tile.production.recipe_id).rules.cameras:
            refusals = {**tile.refusals, tile.camera or "": reason}
            self._connection.execute(_UPDATE, {"tile": tile.key, "refusals": refusals})
        return tile.due_at

    def add_trigger(self, origin: Origin, time: datetime) -> datetime | None:
        """Begin a tile for a PLC's trigger. Returns when it is due, unless it was known."""
        connection, production = self._connection, lines.making(self._connection, origin)
        recipe = self._book.get(connection, production.recipe_id)
        if not recipe.rules.cameras:
            raise BadRequest(f"the recipe {recipe.name!r} lists no cameras, so it has no deadline")
        assert origin.tile_id
        lock(connection, f"tile {unpadded(origin.tile_id)}")
        if last_announced(connection, origin.line) == origin.tile_id:
            return None
        # After the clock was set back, these would seem to be the latest triggers.
        later = tiles.update().filter_by(line=origin.line).where(tiles.c.announced_at > now())
        connection.execute(later.values(announced_at=None))
        tile = self._latest(origin, _last_spelling(connection, origin.line, origin.tile_id))
        if tile and not tile.announced_at and time < tile.joins_until:
            known = {"tile": tile.key, "announced_at": time, "joins_until": tile.joins_until + LATE}
            connection.execute(_UPDATE, known)  # Its frame came first.
            return None
        due_at = time + placement.time_allowed(recipe.rules)
        self._open(origin, production, time, due_at, due_at + LATE, announced_at=time)
        return due_at

    def _place(
        self, origin: Origin, arrival: Arrival, sha256: str | None, allow_unmatched: bool
    ) -> Placed:
        production = lines.making(self._connection, origin)
        recipe = self._book.get(self._connection, production.recipe_id)
        rules = recipe.rules
        if len(rules.cameras) == 1 and origin.camera is None:
            origin = origin.model_copy(update={"camera": recipe.view(None).name})
            arrival = arrival._replace(camera=origin.camera)
        if origin.tile_id:
            place = self._by_id(origin, origin.tile_id, arrival)
        elif rules.cameras and not arrival.backlog:
            place = self._by_trigger(origin, arrival, sha256)
        else:
            place = Placement(backlog=arrival.backlog)
        if place.tile:
            return self._join(place.tile, arrival, place.mismatch)
        recipe.view(origin.camera)  # Refuses a camera that it does not list.
        if len(rules.cameras) > 1 and not (origin.tile_id or allow_unmatched):
            raise BadRequest(
                f"tile_id: the recipe {recipe.name!r} has several views, which need one"
            )
        due_at, joins_until = placement.times_of_new_tile(
            arrival, rules, has_id=bool(origin.tile_id), backlog=place.backlog
        )
        kind = {"backlog": place.backlog, "superseded": place.superseded}
        key = self._open(origin, production, arrival.received_at, due_at, joins_until, **kind)
        deadline = due_at if rules.cameras else None
        names = origin.tile_id, origin.camera
        return Placed(key, production, *names, due_at, deadline, place.mismatch)

    def _by_id(self, origin: Origin, tile_id: str, arrival: Arrival) -> Placement:
        number, time = unpadded(tile_id), arrival.received_at
        lock(self._connection, f"tile {number}")  # Two gateways may each hold a first frame.
        live = self._latest(origin, number)
        if number != tile_id and not placement.is_announced(live, time):  # A PLC writes no zeros.
            live = self._latest(origin, tile_id)
        repeated = live and live.has_view and placement.is_announced(live, time)
        old = self._latest(origin, tile_id, backlog=True) if arrival.backlog or repeated else None
        return placement.place_by_id(arrival, live, old)

    def _by_trigger(self, origin: Origin, arrival: Arrival, sha256: str | None) -> Placement:
        sender = stream_id(origin.line, origin.camera)
        lock(self._connection, f"camera {sender}")
        span = {"since": arrival.began - LATE, "until": arrival.began}
        rows = self._connection.execute(_TRIGGERS, span | _seen_from(origin)).all()
        sent = sent_before(self._connection, sender, first_id(now()), MAX_OWED) if rows else ()
        sent_for = [
            frame.tile_id
            for frame in sent
            if frame.sha256 == sha256 and arrival.began - frame.received_at <= LOST_AFTER
        ]
        return placement.place_by_trigger(arrival, [*map(self._known, rows)], sent_for)

    def _latest(self, origin: Origin, tile_id: str, *, backlog: bool = False) -> KnownTile | None:
        wanted = {"named": tile_id, "old": backlog} | _seen_from(origin)
        row = self._connection.execute(_LATEST, wanted).first()
        if row is None or placement.is_from_the_future(row.opened_at, now()):
            return None
        return self._known(row)

    def _known(self, row: Row[*tuple[Any, ...]]) -> KnownTile:
        self._rows[row.key] = row
        cameras = self._book.get(self._connection, row.recipe_id).rules.cameras
        times = row.opened_at, row.joins_until, row.due_at, row.announced_at
        return KnownTile(row.key, row.tile_id, cameras, row.has_view, *times, row.verdict)

    def _join(
        self, tile: KnownTile, arrival: Arrival, mismatch: placement.Mismatch | None
    ) -> Placed:
        row, time = self._rows[tile.key], arrival.received_at
        production = Production(row.recipe_id, row.product, row.lot)
        placed = Placed(tile.key, production, tile.tile_id, arrival.camera, mismatch=mismatch)
        if tile.cameras or tile.verdict:
            return placed._replace(deadline=tile.due_at or time)
        quiet = {"tile": tile.key, "due_at": time + QUIET, "joins_until": time + QUIET}
        self._connection.execute(_UPDATE, quiet)
        return placed._replace(due_at=time + QUIET, refusals=row.refusals or {})

    def _open(
        self,
        origin: Origin,
        production: Production,
        time: datetime,
        due_at: datetime | None,
        joins_until: datetime | None,
        **more: object,
    ) -> str:
        key, line = new_id(time), origin.line
        names = {"key": key, "tile_id": origin.tile_id, "line": line, **production._asdict()}
        times = {"opened_at": time, "due_at": due_at, "joins_until": joins_until}
        stream = stream_id(line, None, production.product, production.lot)
        self._connection.execute(_OPEN, {**names, **times, **more, "stream": stream})
        if origin.tile_id and not more.get("backlog"):
            # Keys sort by time, so after the clock was set back an older tile's is the greater.
            self._connection.execute(
                _SUPERSEDE, {"named": origin.tile_id, "on_line": line, "newest": key}
            )
        return key


def last_announced(connection: Connection, line: str | None) -> str | None:
    announced = select(tiles.c.tile_id).where(tiles.c.announced_at.is_not(None))
    latest = announced.filter_by(line=line).order_by(tiles.c.announced_at.desc()).limit(1)
    tile_id: str | None = connection.scalar(latest)
    return tile_id and unpadded(tile_id)


def _last_spelling(connection: Connection, line: str | None, number: str) -> str:
    """The id, padded with zeros or not, of the line's latest live tile with this number."""
    spellings = {number.zfill(digits) for digits in range(MAX_DIGITS + 1)}
    named = select(tiles.c.tile_id).where(tiles.c.tile_id.in_(spellings), ~tiles.c.superseded)
    latest = named.filter_by(line=line, backlog=False).order_by(tiles.c.key.desc()).limit(1)
    return connection.scalar(latest) or number


def _seen_from(origin: Origin) -> dict[str, object]:
    return {"on_line": origin.line, "by": origin.camera}
