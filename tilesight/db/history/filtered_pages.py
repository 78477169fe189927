"""Finds a page under any mix of filters, however rare, without reading the rows between.

A stream is one line, camera, product and lot that occur together. A row's `place` is its stream and
then its rank, so a filter is a few ranges of one index, and a page is the merge of their tops.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from heapq import nlargest
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Select,
    Table,
    and_,
    func,
    literal,
    select,
    true,
    union_all,
)

from tilesight.db.tables import STREAM_NAMES, STREAM_WIDTH, frames, streams
from tilesight.records import Paging, first_id

# A common filter fills its page from this many rows, sooner than from its many streams.
PROBE = 1000
END = "z"  # after every rank
UNJUDGED = "queued"
VERDICTS = ("pass", "fail", "error")

Span = tuple[str, str]  # from the first, and up to the second


def newest(
    connection: Connection, table: Table, search: Paging, verdicts: Collection[str] | None
) -> list[str]:
    """The keys of a page of frames or tiles, and one more. `verdicts` may name UNJUDGED."""
    (key,), names, most = table.primary_key, names_of(search), search.limit + 1
    low, high = span_of(search)
    high = min(high, search.cursor or END)
    # With stale statistics, PostgreSQL takes any two bounds for a narrow range, and sorts it all.
    bounds = [key >= low] * bool(low) + [key < high] * (high != END)
    walk = select(key).where(*bounds).order_by(key.desc())
    wanted = [table.c[name] == value for name, value in names.items()]
    if verdicts is not None:
        wanted.append(func.coalesce(table.c.verdict, UNJUDGED).in_(verdicts))
    if tile_id := getattr(search, "tile_id", None):
        return [*connection.scalars(walk.where(table.c.tile_id == tile_id, *wanted).limit(most))]
    if (found := probe(connection, walk, wanted, most)) is not None:
        return found
    marks = [verdict[0] for verdict in ((*VERDICTS, UNJUDGED) if verdicts is None else verdicts)]
    return merge(connection, table.c.place, named(names), marks, (low, high), most) if marks else []


def named(names: Mapping[str, str]) -> ColumnElement[bool]:
    return and_(true(), *(streams.c[name] == value for name, value in names.items()))


def judged_in(span: Span) -> ColumnElement[bool]:
    """Whether a stream has a judged frame among these ids."""
    tops = (_top(frames.c.place, streams.c.id + each[0], span, 1) for each in VERDICTS)
    return func.coalesce(*(top.scalar_subquery() for top in tops)).is_not(None)


def names_of(search: Paging) -> dict[str, str]:
    return search.model_dump(include={*STREAM_NAMES}, exclude_none=True)


def span_of(search: Paging) -> Span:
    """The ids from `since`, and up to `until`."""
    since, until = getattr(search, "since", None), getattr(search, "until", None)
    return first_id(since) if since else "", first_id(until) if until else END


def probe(
    connection: Connection, walk: Select[Any], wanted: list[ColumnElement[bool]], most: int
) -> list[str] | None:
    """The first wanted ranks of `walk`. None if its first rows do not settle which they are."""
    reach = PROBE + most if wanted else most
    rows = connection.execute(walk.add_columns(and_(true(), *wanted)).limit(reach)).all()
    found = [rank for rank, fits in rows if fits]
    return found[:most] if len(found) >= most or len(rows) < reach else None


def merge(
    connection: Connection,
    place: Column[str],
    among: ColumnElement[bool],
    marks: list[str],
    span: Span,
    most: int,
    *only: ColumnElement[bool],
) -> list[str]:
    """The highest ranks in `span`, of the streams that are `among` the wanted.

    In `place`, one of `marks` stands between the stream and the rank.
    """
    top = partial(_top, place, span=span, only=only, skipped=STREAM_WIDTH + len(marks[0]))
    each = union_all(*(select(literal(mark).label("mark")) for mark in marks)).subquery()
    prefix = streams.c.id + each.c.mark
    heads = (
        select(prefix.label("prefix"))
        .join_from(streams, each, true())
        .where(among)
        .order_by(top(prefix, most=1).scalar_subquery().desc().nulls_last())
        .limit(most)
        .subquery()
    )
    ranks = top(heads.c.prefix, most=most).subquery()
    joined = select(func.aggregate_strings(ranks.c.rank, " ")).scalar_subquery()
    tops = connection.scalars(select(joined).select_from(heads))
    return nlargest(most, (rank for text in tops if text for rank in text.split()))


def _top(
    place: Column[str],
    prefix: ColumnElement[str],
    span: Span,
    most: int,
    only: Sequence[ColumnElement[bool]] = (),
    skipped: int = 0,
) -> Select[Any]:
    within = place >= prefix + span[0], place < prefix + span[1]
    ranks = select(func.substr(place, skipped + 1).label("rank")).where(*within, *only)
    return ranks.order_by(place.desc()).limit(most).correlate_except(place.table)
