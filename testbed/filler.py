"""Fills a database quickly, with copies of frames that were really inspected.

Each copy is a tile of one frame, in the feed and the figures, and shares its original's file.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Integer, MetaData, Table, Text, select

from app.gateway.bookkeeping import READER, catch_up
from tilesight.db import cursors, tables
from tilesight.db.database import Database
from tilesight.db.history import tallies
from tilesight.db.live import summaries
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import ID, STREAM_NAMES, UtcTime, stream_id
from tilesight.history.stats import Tally, quarter_of, tallies_of
from tilesight.records import TileSummary, first_id, now

BATCH = 50_000
LINES, CAMERAS, PRODUCTS = 8, 3, 12
LOT = 10_000  # frames of the whole plant, after which every line changes its lot


class Original(NamedTuple):
    frame_id: str
    camera: str | None
    doubt: int | None
    tile: TileSummary


class Copy(NamedTuple):
    original: Original
    time: datetime
    tile_id: str | None
    line: str | None
    camera: str | None
    product: str | None
    lot: str | None
    doubt: int | None


def originals(database: Database, **wanted: str | None) -> list[Original]:
    """The frames with these values. Their tiles must have closed."""
    frames = tables.frames
    with database.reading() as connection:
        query = (
            select(*frames.c["id", "camera", "doubt", "tile_key"])
            .filter_by(**wanted)
            .order_by("id")
        )
        return [
            Original(frame_id, camera, doubt, *summaries.by_keys(connection, [key]))
            for frame_id, camera, doubt, key in connection.execute(query).all()
        ]


def plant(known: Sequence[Original], count: int, days: float = 7) -> Iterator[Copy]:
    """A plant's last days. Line N has the cameras `N-1` to `N-3`, and the lots `N-0` and up.

    The line `8` stops after the first fifth. One frame in 10,000 is from the camera `spare`.
    """
    chance, step = random.Random(0), timedelta(days=days) / count
    start = now() - step * count
    for number in range(count):
        line = 1 + number % (LINES - (number > count / 5))
        camera = "spare" if number % 10_000 == 77 else f"{line}-{1 + number // LINES % CAMERAS}"
        product, lot = f"P{(line + number // (5 * LOT)) % PRODUCTS}", f"{line}-{number // LOT}"
        original = chance.choice(known)
        doubt = None if original.doubt is None else chance.randrange(101)
        names = str(number // LINES % 65_536), str(line), camera, product, lot
        yield Copy(original, start + step * number, *names, doubt)


def fill(database: Database, copies: Iterable[Copy]) -> None:
    """Call it while no frames arrive."""
    catch_up(database, RecipeBook())
    remaining = iter(copies)
    while batch := list(islice(remaining, BATCH)):
        rows, counts = _rows(batch), _counts(batch)
        with database.transaction() as connection:
            _insert(connection, rows)
            tallies.add(connection, counts)
            start = cursors.read(connection, READER)
            cursors.move(connection, READER, start, summaries.feed_end(connection))
            connection.execute(tables.volumes.delete())  # so that they are counted anew
    with database.unsynced() as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")  # as the server would have, while they came


_STAGED = Table(
    "copies",
    MetaData(),
    *(Column(name, ID) for name in ("key", "frame_id", "tile_key")),
    Column("time", UtcTime),
    *(Column(name, Text) for name in ("tile_id", *STREAM_NAMES, "frame_stream", "tile_stream")),
    Column("doubt", Integer),
    prefixes=["TEMPORARY"],
)


def _rows(batch: list[Copy]) -> list[tuple[Any, ...]]:
    streams = {
        names: (stream_id(*names), stream_id(names[0], None, *names[2:]))
        for names in {copy[3:7] for copy in batch}
    }
    return [
        (
            f"{first_id(copy.time)}{random.getrandbits(72):018x}",
            copy.original.frame_id,
            copy.original.tile.key,
            copy.time.isoformat(" ", "microseconds"),
            *copy[2:7],
            *streams[copy[3:7]],
            copy.doubt,
        )
        for copy in batch
    ]


def _counts(batch: list[Copy]) -> Counter[Tally]:
    tiles = {copy.original.tile.key: copy.original.tile for copy in batch}
    alike = Counter(
        (c.original.tile.key, quarter_of(c.time), c.line or "", c.product or "", c.lot or "")
        for c in batch
    )
    counted = {key: [*tallies_of(tile)] for key, tile in tiles.items()}
    counts: Counter[Tally] = Counter()
    for (key, quarter, line, product, lot), times in alike.items():
        for tally in counted[key]:
            counts[Tally(quarter, line, product, lot, tally.kind, tally.name)] += times
    return counts


def _insert(connection: Connection, rows: list[tuple[Any, ...]]) -> None:
    """Only the short rows pass through Python. The database joins them to their originals."""
    _STAGED.create(connection)
    cursor: Any = connection.connection.cursor()
    if connection.dialect.name == "postgresql":
        with cursor.copy("COPY copies FROM STDIN") as stream:
            for row in rows:
                stream.write_row(row)
    else:
        stamped = ((*row[:3], row[3].removesuffix("+00:00"), *row[4:]) for row in rows)
        marks = ", ".join("?" * len(_STAGED.c))
        cursor.executemany(f"INSERT INTO copies VALUES ({marks})", stamped)  # noqa: S608
    new = _STAGED.c
    own = {name: new[name] for name in ("tile_id", *STREAM_NAMES, "doubt")}
    own |= dict.fromkeys(("key", "id", "tile_key", "frame_id"), new.key)
    own |= dict.fromkeys(("opened_at", "closed_at", "received_at", "finished_at"), new.time)
    for table, link, stream in [
        (tables.tiles, tables.tiles.c.key == new.tile_key, new.tile_stream),
        (tables.frames, tables.frames.c.id == new.frame_id, new.frame_stream),
        (tables.results, tables.results.c.frame_id == new.frame_id, new.frame_stream),
    ]:
        columns = [column for column in table.c if not column.computed]
        values = [stream if c.name == "stream" else own.get(c.name, c) for c in columns]
        joined = select(*values).join_from(_STAGED, table, link).order_by(new.key)
        connection.execute(table.insert().from_select(columns, joined))
    connection.execute(tables.feed.insert().from_select(["tile_key"], select(new.key)))
    _STAGED.drop(connection)
