"""Shade over time and where defects fall, from a bounded sample: any span costs the same."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from statistics import median
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Connection, Row, bindparam, select

from tilesight.db.history import filtered_pages
from tilesight.db.live.summaries import TilePaging
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import frames, tallies, tiles
from tilesight.history.stats import GROUPINGS, QUARTER, Selection, quarter_of
from tilesight.records import EPOCH, Name, Record, first_id

STEPS, STEP_TILES = 48, 100
SHORTEST_STEP = timedelta(seconds=30)
GRID = 12

Rows = Sequence[Row[Any]]

_BY_KEYS = (
    select(*tiles.c["key", "opened_at", "recipe_id", "verdict", "details"])
    .where(tiles.c.key.in_(bindparam("keys", expanding=True)))
    .order_by(tiles.c.key.desc())
)


class TrendsQuery(Selection):
    label: Name | None = Field(None, description="Only this class in the heat map")


class Step(Record):
    start: datetime
    tiles: int = Field(description=f"Those that were read: the step's last {STEP_TILES}")
    passed: int
    delta_e: float | None = Field(description="The median, where shade was measured")
    delta_l: float | None


class HeatMap(Record):
    on: Literal["tile", "frame"] = Field(description="`frame` if no defect has a place on its tile")
    cells: list[list[int]] = Field(description=f"Defects' centres, in {GRID} rows from the top")
    in_frame: int = Field(
        description="Defects with no place on a tile, put where they lie in the frame"
    )


class Trends(Record):
    sampled: bool = Field(description="Some step had more tiles than were read")
    steps: list[Step] = Field(description="From the first tile to the last, without empty steps")
    heat_map: HeatMap


def read(connection: Connection, query: TrendsQuery, book: RecipeBook) -> Trends:
    found = [(start, rows) for start, rows in _sample(connection, query) if rows]
    kept = [row for _, rows in found for row in rows[:STEP_TILES]]
    return Trends(
        sampled=any(len(rows) > STEP_TILES for _, rows in found),
        steps=[_step(start, rows[:STEP_TILES]) for start, rows in found],
        heat_map=_heat_map(connection, kept, query.label, book),
    )


def _sample(connection: Connection, query: Selection) -> Iterator[tuple[datetime, Rows]]:
    names = query.model_dump(include=set[str](GROUPINGS), exclude_none=True)

    def newest(since: datetime | None, until: datetime | None, limit: int) -> Rows:
        search = TilePaging(**names, since=since, until=until, limit=limit)
        keys = filtered_pages.newest(connection, tiles, search, filtered_pages.VERDICTS)
        return connection.execute(_BY_KEYS, {"keys": keys}).all() if keys else []

    if not (latest := newest(query.since, query.until, 1)):
        return
    last = latest[0].opened_at
    start = _first_time(connection, query, names, last)
    length = max((last - start) / STEPS + timedelta(milliseconds=1), SHORTEST_STEP)
    while start <= last:
        end = min(start + length, last + timedelta.resolution)
        yield start, newest(start, end, STEP_TILES)
        start = end


def _first_time(
    connection: Connection, query: Selection, names: dict[str, str], last: datetime
) -> datetime:
    """The counts tell the first quarter of an hour, so that few tiles are walked over."""
    since = query.since or EPOCH
    quarters = select(tallies.c.quarter).filter_by(**names).order_by(tallies.c.quarter).limit(1)
    counted = connection.scalar(quarters.where(tallies.c.quarter >= quarter_of(since)))
    begins = EPOCH + QUARTER * min(counted or quarter_of(last), quarter_of(last))
    times = select(tiles.c.opened_at).filter_by(**names).order_by(tiles.c.key).limit(1)
    first: datetime = connection.scalars(
        times.where(tiles.c.key >= first_id(max(since, begins)))
    ).one()
    return first


def _step(start: datetime, rows: Rows) -> Step:
    shades = [shade for row in rows if (shade := row.details.get("shade"))]
    middle = {
        name: round(median(shade[name] for shade in shades), 2) if shades else None
        for name in ("delta_e", "delta_l")
    }
    passed = sum(row.verdict == "pass" for row in rows)
    return Step(start=start, tiles=len(rows), passed=passed, **middle)


def _heat_map(connection: Connection, rows: Rows, label: str | None, book: RecipeBook) -> HeatMap:
    defects = [
        (row, defect)
        for row in rows
        for defect in row.details.get("defects", ())
        if label in (None, defect["label"])
    ]
    on_tile, others = [], []
    for row, defect in defects:
        place, tile = defect.get("place_mm"), book.get(connection, row.recipe_id).rules.tile
        if place and tile:
            on_tile.append((place[0] / tile.width_mm, place[1] / tile.height_mm))
        else:
            others.append((row, defect))
    in_frame = _in_frames(connection, others)
    counts = Counter((_cell(x), _cell(y)) for x, y in on_tile + in_frame)
    cells = [[counts[x, y] for x in range(GRID)] for y in range(GRID)]
    return HeatMap(
        on="frame" if in_frame and not on_tile else "tile", cells=cells, in_frame=len(in_frame)
    )


def _in_frames(
    connection: Connection, defects: list[tuple[Row[Any], dict[str, Any]]]
) -> list[tuple[float, float]]:
    views = select(*frames.c["tile_key", "camera", "width", "height"])
    found = connection.execute(views.where(frames.c.tile_key.in_({row.key for row, _ in defects})))
    sizes = {(key, camera): (width, height) for key, camera, width, height in found}
    return [
        (sum(defect["box"][::2]) / 2 / size[0], sum(defect["box"][1::2]) / 2 / size[1])
        for row, defect in defects
        if (size := sizes.get((row.key, defect["camera"])) or sizes.get((row.key, None)))
    ]


def _cell(share: float) -> int:
    return min(max(int(share * GRID), 0), GRID - 1)
