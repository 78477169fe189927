from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from tilesight.history.shifts import USUAL_CALENDAR, Calendar, report
from tilesight.history.stats import Tally, quarter_of

ROME = ZoneInfo("Europe/Rome")


def rows_of(times, calendar=USUAL_CALENDAR):
    quarters = [quarter_of(datetime.fromisoformat(f"2026-10-{time}")) for time in times]
    counts = [(Tally(quarter, "1", "oak", "", "verdicts", "pass"), 1) for quarter in quarters]
    return [(r.day.day, r.shift, r.tiles) for r in report(counts, calendar, ROME, {}).rows]


def calendar(*shifts):
    keys = "name", "starts", "ends", "days"
    return Calendar(shifts=[dict(zip(keys, shift, strict=False)) for shift in shifts])


def test_a_night_belongs_to_the_day_that_it_began_on_though_the_clocks_go_back():
    times = [
        "24T21:59+02",
        "24T22:00+02",
        "25T02:30+02",
        "25T02:30+01",
        "25T05:59+01",
        "25T06:00+01",
    ]
    assert rows_of(times) == [(24, "2", 1), (24, "3", 4), (25, "1", 1)]


def test_tiles_outside_every_shift_are_still_counted():
    fridays = calendar(("night", "22:00", "06:15", [5]))
    assert rows_of(["24T06:14+02", "24T06:15+02", "24T23:00+02"], fridays) == [
        (23, "night", 1),
        (24, None, 2),
    ]


def test_square_metres_are_unknown_where_a_size_is():
    counts = [
        (Tally(0, "", product, "", "verdicts", verdict), 10)
        for product, verdict in [("oak", "pass"), ("oak", "fail"), ("elm", "pass")]
    ]
    found = report(counts, USUAL_CALENDAR, ROME, {"oak": 0.36})
    areas = [(each.square_metres, each.passed_square_metres) for each in (*found.rows, found.total)]
    assert areas == [(None, None), (7.2, 3.6), (None, None)]


@pytest.mark.parametrize(
    ("shifts", "words"),
    [
        ([("a", "22:00", "06:00", [7]), ("b", "05:45", "14:00", [1])], "overlap"),
        ([("a", "06:00", "06:00"), ("b", "07:00", "08:00")], "overlap"),
        ([("a", "06:10", "14:00")], "quarter of an hour"),
    ],
)
def test_a_calendar_that_cannot_be_counted_by_is_refused(shifts, words):
    with pytest.raises(ValidationError, match=words):
        calendar(*shifts)
