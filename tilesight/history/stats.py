"""Yield, grades and defects over time, from counts that are kept by the quarter of an hour.

Every time zone's hours and days begin on one, so the counts serve any.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, tzinfo
from functools import cache, partial
from typing import Literal, NamedTuple

from pydantic import ConfigDict, Field

from tilesight.records import EPOCH, Name, Record, TileSummary, Time

QUARTER = timedelta(minutes=15)

Period = Literal["hour", "day", "week", "month", "all"]
Grouping = Literal["line", "product", "lot"]
GROUPINGS: tuple[Grouping, ...] = ("line", "product", "lot")


class Tally(NamedTuple):
    """One thing that is counted. An absent line, product or lot is the empty text."""

    quarter: int
    line: str
    product: str
    lot: str
    kind: str
    name: str


class Selection(Record):
    model_config = ConfigDict(extra="forbid")

    line: Name | None = None
    product: Name | None = None
    lot: Name | None = None
    since: Time | None = Field(None, description="The tile began at or after")
    until: Time | None = Field(None, description="The tile began before")


class StatsQuery(Selection):
    per: Period = "day"
    by: list[Grouping] = Field([], description="Repeat it to group by several")


class Figures(Record):
    tiles: int
    passed: int
    failed: int
    errors: int
    yield_: float = Field(serialization_alias="yield", description="Passed, of all tiles")
    grades: dict[str, int]
    defects: dict[str, int]
    size_classes: dict[str, int]
    shade_classes: dict[str, int]


class Row(Figures):
    start: datetime | None = Field(description="In the plant's time zone")
    line: str | None
    product: str | None
    lot: str | None


class Stats(Record):
    time_zone: str
    total: Figures
    rows: list[Row]


def quarter_of(time: datetime) -> int:
    return (time - EPOCH) // QUARTER


def tallies_of(tile: TileSummary) -> Iterator[Tally]:
    key = quarter_of(tile.opened_at), tile.line or "", tile.product or "", tile.lot or ""
    named = [
        ("verdicts", tile.verdict),
        ("grades", tile.grade),
        ("size_classes", tile.dimensions.size_class if tile.dimensions else None),
        ("shade_classes", tile.shade.shade_class if tile.shade else None),
        *(("defects", defect.label) for defect in tile.defects),
    ]
    return (Tally(*key, kind, name) for kind, name in named if name)


def summarise(counts: Iterable[tuple[Tally, int]], query: StatsQuery, zone: tzinfo) -> Stats:
    start_of = cache(partial(_start, per=query.per, zone=zone))
    groups: defaultdict[tuple[float, str, str, str], Counter[tuple[str, str]]] = defaultdict(
        Counter
    )
    for tally, count in counts:
        key = start_of(tally.quarter), tally.line, tally.product, tally.lot
        groups[key][tally.kind, tally.name] += count
    rows = [
        Row(
            **dict(figures_of(counted)),
            start=None if query.per == "all" else datetime.fromtimestamp(start, zone),
            line=line or None,
            product=product or None,
            lot=lot or None,
        )
        for (start, line, product, lot), counted in sorted(groups.items())
    ]
    return Stats(time_zone=str(zone), total=figures_of(sum(groups.values(), Counter())), rows=rows)


def _start(quarter: int, per: Period, zone: tzinfo) -> float:
    """As Unix time: the two hours that share a name when clocks go back compare as equal."""
    hour = (EPOCH + quarter * QUARTER).astimezone(zone).replace(minute=0)
    day = hour.replace(hour=0, fold=0)
    week = day - timedelta(days=day.weekday())
    starts = {"hour": hour, "day": day, "week": week, "month": day.replace(day=1), "all": EPOCH}
    return starts[per].timestamp()


def figures_of(counted: Counter[tuple[str, str]]) -> Figures:
    def of(wanted: str) -> dict[str, int]:
        return {name: count for (kind, name), count in counted.most_common() if kind == wanted}

    tiles, passed = sum(of("verdicts").values()), counted["verdicts", "pass"]
    return Figures(
        tiles=tiles,
        passed=passed,
        failed=counted["verdicts", "fail"],
        errors=counted["verdicts", "error"],
        yield_=round(passed / (tiles or 1), 4),
        **{kind: of(kind) for kind in ("grades", "defects", "size_classes", "shade_classes")},
    )
