"""The counts behind the figures."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, bindparam, func, literal, select

from tilesight.db.live.summaries import SUMMARIES, as_summary, matching
from tilesight.db.tables import tallies, tiles
from tilesight.history.stats import (
    GROUPINGS,
    QUARTER,
    Selection,
    StatsQuery,
    Tally,
    quarter_of,
    tallies_of,
)
from tilesight.records import EPOCH

S = TypeVar("S", bound=Selection)

_ADD = (
    tallies.update()
    .where(*(tallies.c[name] == bindparam(f"of_{name}") for name in Tally._fields))
    .values(total=tallies.c.total + bindparam("more"))
)


def add(connection: Connection, counts: Counter[Tally]) -> None:
    """The caller holds the feed's cursor, so nobody else inserts."""
    for tally, count in counts.items():
        key = {f"of_{name}": value for name, value in tally._asdict().items()}
        if not connection.execute(_ADD, key | {"more": count}).rowcount:
            connection.execute(tallies.insert(), tally._asdict() | {"total": count})


def read(connection: Connection, query: StatsQuery) -> Iterator[tuple[Tally, int]]:
    """Summed over what the query does not group by."""
    whole, ends = cut_at_quarters(query)
    if whole:
        yield from of_quarters(connection, whole)
    blank: dict[str, Any] = {name: "" for name in GROUPINGS if name not in query.by}
    for end in ends:
        closed = SUMMARIES.where(*matching(end, ""), tiles.c.closed_at.is_not(None))
        counts = Counter(
            t for row in connection.execute(closed) for t in tallies_of(as_summary(row))
        )
        yield from ((tally._replace(**blank), count) for tally, count in counts.items())


def cut_at_quarters(query: S) -> tuple[S | None, list[S]]:
    """The whole quarters of an hour in its time, and what is left at either end."""

    def between(since: datetime | None, until: datetime | None) -> S:
        return query.model_copy(update={"since": since, "until": until})

    first = query.since and query.since + (EPOCH - query.since) % QUARTER
    last = query.until and query.until - (query.until - EPOCH) % QUARTER
    if first and last and first >= last:
        return None, [query]
    ends = [(query.since, first), (last, query.until)]
    return between(first, last), [between(*end) for end in ends if end[0] != end[1]]


def of_quarters(connection: Connection, query: StatsQuery) -> Iterator[tuple[Tally, int]]:
    kept = tallies.c["quarter", "kind", "name", *dict.fromkeys(query.by)]
    wanted = query.model_dump(include=set[str](GROUPINGS), exclude_none=True)
    shown = (kept.get(name, literal("")) for name in Tally._fields)
    sums = select(*shown, func.sum(tallies.c.total)).filter_by(**wanted).group_by(*kept)
    if query.since:
        sums = sums.where(tallies.c.quarter >= quarter_of(query.since))
    if query.until:
        sums = sums.where(tallies.c.quarter < quarter_of(query.until))
    for row in connection.execute(sums).all():
        yield Tally._make(row[:-1]), int(row[-1])
