"""Reading tiles without their frames: from the feed, and by time."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select

from tilesight.db.history import filtered_pages
from tilesight.db.tables import feed, recipes, tiles
from tilesight.history.stats import GROUPINGS, Selection
from tilesight.records import Name, Paging, Record, TileSummary, Verdict, first_id

SUMMARIES = select(tiles, recipes.c.name, recipes.c.version).join_from(tiles, recipes)
_FEED = (
    SUMMARIES.add_columns(feed.c.number)
    .join(feed, feed.c.tile_key == tiles.c.key)
    .where(feed.c.number > bindparam("after"))
    .order_by(feed.c.number)
    .limit(bindparam("most"))
)


class TileSearch(Selection):
    verdict: Verdict | None = None
    tile_id: Name | None = None


class TilePaging(TileSearch, Paging):
    """A tile must match every filter that is given."""


class TilePage(Record):
    items: list[TileSummary]
    next: str | None


def as_summary(row: Row[Any]) -> TileSummary:
    state = {
        "status": "closed" if row.closed_at else "open",
        "recipe": {"name": row.name, "version": row.version},
    }
    return TileSummary.model_validate(row._asdict() | (row.details or {}) | state)


def from_feed(connection: Connection, after: int, limit: int) -> list[tuple[int, int, TileSummary]]:
    """Closed tiles in the order of closing, each with its number and its recipe's id."""
    rows = connection.execute(_FEED, {"after": after, "most": limit})
    return [(row.number, row.recipe_id, as_summary(row)) for row in rows]


def feed_end(connection: Connection) -> int:
    return connection.scalar(select(func.max(feed.c.number))) or 0


def page(connection: Connection, search: TileSearch, after: str, limit: int) -> list[TileSummary]:
    """Oldest first, from the key after `after`."""
    query = SUMMARIES.where(*matching(search, after)).order_by(tiles.c.key).limit(limit)
    return [*map(as_summary, connection.execute(query))]


def newest(connection: Connection, search: TilePaging) -> TilePage:
    keys = filtered_pages.newest(
        connection, tiles, search, [search.verdict] if search.verdict else None
    )
    return TilePage(**search.cut(by_keys(connection, keys)[::-1], lambda tile: tile.key))


def by_keys(connection: Connection, keys: Sequence[str]) -> list[TileSummary]:
    query = SUMMARIES.where(tiles.c.key.in_(keys)).order_by(tiles.c.key)
    return [*map(as_summary, connection.execute(query))]


def matching(search: Selection, after: str) -> list[ColumnElement[bool]]:
    wanted = search.model_dump(include={*GROUPINGS, "verdict", "tile_id"}, exclude_none=True)
    clauses = [tiles.c[name] == value for name, value in wanted.items()]
    clauses.append(tiles.c.key > max(after, first_id(search.since) if search.since else ""))
    if search.until:
        clauses.append(tiles.c.key < first_id(search.until))
    return clauses
