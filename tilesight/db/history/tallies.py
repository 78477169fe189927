"""The counts behind the figures."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import Connection, bindparam, func, literal, select

from tilesight.db.tables import tallies
from tilesight.history.stats import GROUPINGS, StatsQuery, Tally, quarter_of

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
    """Summed over what the query does not group by. Its times are widened to whole quarters."""
    kept = tallies.c["quarter", "kind", "name", *dict.fromkeys(query.by)]
    wanted = query.model_dump(include=set[str](GROUPINGS), exclude_none=True)
    shown = (kept.get(name, literal("")) for name in Tally._fields)
    sums = select(*shown, func.sum(tallies.c.total)).filter_by(**wanted).group_by(*kept)
    if query.since:
        sums = sums.where(tallies.c.quarter >= quarter_of(query.since))
    if query.until:
        sums = sums.where(tallies.c.quarter <= quarter_of(query.until - timedelta.resolution))
    for row in connection.execute(sums).all():
        yield Tally._make(row[:-1]), int(row[-1])
