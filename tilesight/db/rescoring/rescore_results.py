"""Tiles as re-scoring sees them: those that it selects, and what it made of them."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter

from sqlalchemy import ColumnElement, Connection, case, func, select, text, union

from tilesight.db.history import reviews
from tilesight.db.live.summaries import SUMMARIES, as_summary, matching
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import frames, rescored_tiles, results, tiles
from tilesight.db.tables import reviews as review_rows
from tilesight.history.comparison import Agreement, ChangedTile, Counts, count_frame, count_verdict
from tilesight.history.rescoring import Plan, Rescored, StoredFrame, StoredTile
from tilesight.records import LIVE, Paging, Record, first_id

BATCH = 200

_CHANGED = text("changed")  # SQLite uses a partial index only if its condition is spelt the same.
_PASSES = '"verdict":"pass"'  # In a text of the JSON, the quotes would be escaped.
_STORED = (
    select(*tiles.c["key", "recipe_id", "verdict", "grade", "details"])
    .add_columns(*frames.c["id", "camera", "file", "verdict"])
    .add_columns(*results.c["cause", "detections", "survey", "face"])
    .add_columns(case((results.c.detections.is_(None), results.c.reasons)))
    .outerjoin_from(tiles, frames)
    .outerjoin(results, (results.c.frame_id == frames.c.id) & (results.c.run == LIVE))
    .order_by(tiles.c.key)
)


class ChangedPage(Record):
    items: list[ChangedTile]
    next: str | None


def count(connection: Connection, plan: Plan) -> int:
    return connection.scalar(select(func.count()).select_from(tiles).where(*_selected(plan))) or 0


def unknown_ids(connection: Connection, ids: Sequence[str]) -> list[str]:
    columns = tiles.c.key, tiles.c.tile_id, frames.c.id
    known = {*connection.scalars(union(*(select(c).where(c.in_(ids)) for c in columns)))}
    return [each for each in dict.fromkeys(ids) if each not in known]


def following(connection: Connection, plan: Plan, after: str, limit: int) -> list[tuple[str, bool]]:
    """The next selected tiles' keys, and whether each has closed."""
    query = select(tiles.c.key, tiles.c.closed_at.is_not(None)).where(*_selected(plan, after))
    return [*connection.execute(query.order_by(tiles.c.key).limit(limit))]


def latest(connection: Connection, plan: Plan, limit: int) -> tuple[str, str]:
    """The range of keys that holds the last closed tiles of the selection."""
    query = select(tiles.c.key).where(*_selected(plan), tiles.c.closed_at.is_not(None))
    keys = connection.scalars(query.order_by(tiles.c.key.desc()).limit(limit + 1)).all()
    return keys[limit] if keys[limit:] else "", keys[0] if keys else ""


def stored(
    connection: Connection, plan: Plan, after: str, last: str, book: RecipeBook
) -> list[StoredTile]:
    rows = connection.execute(_STORED.where(*_selected(plan, after, last))).all()
    found = []
    for _, group in groupby(map(tuple, rows), itemgetter(0)):
        views = sorted(group, key=itemgetter(5))
        key, recipe_id, verdict, grade, details = views[0][:5]
        own = [StoredFrame._make(row[5:]) for row in views if row[5]]
        found.append(StoredTile(key, book.get(connection, recipe_id), verdict, grade, details, own))
    return found


def changes(
    connection: Connection, job: str, paging: Paging, *, newly_passed: bool = False
) -> ChangedPage:
    """Oldest first."""
    rows = rescored_tiles.c
    query = (
        SUMMARIES.add_columns(rows.assessment)
        .join(rescored_tiles, rows.tile_key == tiles.c.key)
        .where(rows.job == job, _CHANGED, rows.tile_key > (paging.cursor or ""))
        .order_by(rows.tile_key)
        .limit(paging.limit + 1)
    )
    if newly_passed:
        query = query.where(tiles.c.verdict != "pass", rows.assessment.contains(_PASSES))
    found = [
        ChangedTile.of(as_summary(row), Rescored.model_validate_json(row.assessment))
        for row in connection.execute(query)
    ]
    return ChangedPage(**paging.cut(found, lambda tile: tile.key))


def of_tiles(connection: Connection, job: str, keys: Sequence[str]) -> dict[str, Rescored]:
    query = select(*rescored_tiles.c["tile_key", "assessment"]).filter_by(job=job)
    rows = connection.execute(query.where(rescored_tiles.c.tile_key.in_(keys)))
    return {key: Rescored.model_validate_json(text) for key, text in rows}


def agreement(
    connection: Connection, after: str, last: str, find: Callable[[list[str]], dict[str, Rescored]]
) -> Agreement | None:
    """Over the reviewed tiles in a range of keys, of which `find` gives those that were scored."""
    counts: Counts = Counter()
    key = review_rows.c.tile_key
    reviewed = select(key).distinct().where(key <= last).order_by(key).limit(BATCH)
    while keys := [*connection.scalars(reviewed.where(key > after))]:
        scored, after = find(keys), keys[-1]
        for tile in reviews.of_tiles(connection, [*keys & scored.keys()]):
            new = scored[tile.key]
            if tile.verdict:
                count_verdict(counts, tile.verdict, tile.live_verdict, new.verdict)
            for frame in tile.frames:
                if frame.sheet.complete:
                    live = frame.inspection
                    count_frame(
                        counts, frame.sheet.truth, live.defects, new.frames.get(live.id, ())
                    )
    return Agreement.of(counts)


def _selected(plan: Plan, after: str = "", last: str | None = None) -> list[ColumnElement[bool]]:
    wanted = plan.tiles
    until = min(wanted.until or plan.made_at, plan.made_at)
    # One bound a side: of two, SQLite may scan to the wider.
    clauses = matching(wanted.model_copy(update={"until": None}), after)
    clauses.append(tiles.c.key < first_id(until) if last is None else tiles.c.key <= last)
    if wanted.verdict:
        clauses.append(tiles.c.closed_at <= plan.made_at)
    if ids := wanted.ids:
        named = tiles.alias()
        owners = union(
            select(named.c.key).where(named.c.key.in_(ids)),
            select(named.c.key).where(named.c.tile_id.in_(ids)),
            select(frames.c.tile_key).where(frames.c.id.in_(ids)).correlate(None),
        )
        clauses.append(tiles.c.key.in_(owners))
    return clauses
