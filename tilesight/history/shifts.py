"""A plant's shift calendar, and the figures of each shift. Pure functions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache, partial
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from tilesight.history.stats import QUARTER, Figures, Tally, figures_of
from tilesight.recipes.recipe import DEFAULT
from tilesight.recipes.rules import Section
from tilesight.records import EPOCH, Name, Record

DAY = timedelta(days=1)
WEEKDAYS = (1, 2, 3, 4, 5, 6, 7)
_A_MONDAY = date(2024, 1, 1)


def _on_a_quarter(clock: time) -> time:
    if clock.minute % 15 or clock.second or clock.microsecond or clock.tzinfo:
        raise ValueError("must be on a quarter of an hour, like 06:00 or 13:45")
    return clock


Clock = Annotated[time, AfterValidator(_on_a_quarter)]


class Shift(Section):
    name: Name
    starts: Clock = Field(description="On the plant's clocks")
    ends: Clock = Field(description="On the next day, unless it is later than `starts`")
    days: tuple[Annotated[int, Field(ge=1, le=7)], ...] = Field(
        default=WEEKDAYS, min_length=1, max_length=7, description="On which it starts; 1 is Monday"
    )

    def start_before(self, clock: datetime) -> datetime | None:
        """When this shift began, if it is running at this local time."""
        start = datetime.combine(clock.date(), self.starts)
        start -= DAY * (start > clock)
        length = (datetime.combine(start.date(), self.ends) - start) % DAY or DAY
        return start if start.isoweekday() in self.days and clock < start + length else None


class Calendar(Section):
    shifts: tuple[Shift, ...] = Field(max_length=50, description="No two may run at one time")
    version: int = Field(default=0, ge=0, description="To save, give that of the one you read")

    @model_validator(mode="after")
    def _has_no_overlap(self) -> Self:
        for shift in self.shifts:
            for day in shift.days:
                start = datetime.combine(_A_MONDAY + (day - 1) * DAY, shift.starts)
                for other in self.shifts:
                    if other is not shift and other.start_before(start):
                        raise ValueError(f"the shifts {other.name!r} and {shift.name!r} overlap")
        return self


USUAL_CALENDAR = Calendar(
    shifts=[
        Shift(name=str(number), starts=time(hour), ends=time((hour + 8) % 24))
        for number, hour in enumerate((6, 14, 22), 1)
    ]
)


class Output(Figures):
    square_metres: float | None = Field(description="Null if a product's recipe has no tile size")
    passed_square_metres: float | None = Field(description="Of the tiles that passed")


class ShiftRow(Output):
    day: date = Field(description="On which the shift began")
    shift: str | None = Field(description="Null for tiles outside every shift")
    line: str | None
    product: str | None


class ShiftReport(Record):
    time_zone: str
    total: Output
    rows: list[ShiftRow]


class _Turn(NamedTuple):
    start: datetime
    shift: str


def report(
    counts: Iterable[tuple[Tally, int]],
    calendar: Calendar,
    zone: tzinfo,
    tile_m2: Mapping[str, float],
) -> ShiftReport:
    """One row for each shift, line and product. `tile_m2` has the products whose size is known."""
    turn_of = cache(partial(_turn, calendar=calendar, zone=zone))
    groups: defaultdict[tuple[_Turn, str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for tally, count in counts:
        groups[turn_of(tally.quarter), tally.line, tally.product][tally.kind, tally.name] += count
    rows = []
    for (turn, line, product), counted in sorted(groups.items()):
        figures, area = figures_of(counted), tile_m2.get(product or DEFAULT)
        rows.append(
            ShiftRow(
                **dict(figures),
                square_metres=area and round(area * figures.tiles, 2),
                passed_square_metres=area and round(area * figures.passed, 2),
                day=turn.start.date(),
                shift=turn.shift or None,
                line=line or None,
                product=product or None,
            )
        )
    areas = {name: _sum(rows, name) for name in ("square_metres", "passed_square_metres")}
    total = Output(**dict(figures_of(sum(groups.values(), Counter()))), **areas)
    return ShiftReport(time_zone=str(zone), total=total, rows=rows)


def _turn(quarter: int, calendar: Calendar, zone: tzinfo) -> _Turn:
    clock = (EPOCH + quarter * QUARTER).astimezone(zone).replace(tzinfo=None)
    for shift in calendar.shifts:
        if start := shift.start_before(clock):
            return _Turn(start, shift.name)
    return _Turn(datetime.combine(clock.date(), time.max), "")


def _sum(rows: list[ShiftRow], name: str) -> float | None:
    areas = [getattr(row, name) for row in rows]
    return None if None in areas else round(sum(areas), 2)
