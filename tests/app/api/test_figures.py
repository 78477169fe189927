import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook

from app.gateway import bookkeeping
from app.gateway.metrics import Metrics
from app.operations import sheets
from app.operations.spreadsheets import as_csv, as_xlsx
from tests.worker.bench import found
from tilesight.db.history import alarms, browsing, tallies
from tilesight.db.history.alarms import AlarmSearch
from tilesight.db.live.summaries import TileSearch
from tilesight.history.stats import StatsQuery, Tally, quarter_of, summarise


def catch_up(bench):
    bookkeeping.catch_up(bench.database, bench.book)


def stats(bench, **asked):
    query = StatsQuery(**asked)
    return summarise(bench.read(lambda c: list(tallies.read(c, query))), query, UTC)


def test_each_tile_counts_once_however_many_gateways_keep_the_books(bench, monkeypatch):
    monkeypatch.setattr(bookkeeping, "BATCH", 2)
    for lot in "112":
        bench.inspect(line="a", lot=lot)
    bench.inspect(found((0, 0.9), (1, 0.9), (1, 0.8)), line="b")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(catch_up, [bench] * 4))
    figures = stats(bench, per="all", by=["line", "lot"])
    assert (figures.total.yield_, figures.total.grades) == (0.75, {"first": 3, "reject": 1})
    assert figures.total.defects == {"scratch": 2, "corner": 1}
    rows = [(row.line, row.lot, row.tiles) for row in figures.rows]
    assert rows == [("a", "1", 2), ("a", "2", 1), ("b", None, 1)]
    assert stats(bench, lot="1").total.tiles == 2
    assert stats(bench, until="2020-01-01T00:00:00Z").rows == []
    *_, last = csv.DictReader(
        "".join(as_csv(sheets.of_figures(figures, sheets.STATS))).splitlines()
    )
    assert (last["line"], last["yield"], last["defects: scratch"]) == ("b", "0.0", "2")


def test_any_span_counts_exactly_its_tiles(bench):
    times = [bench.inspect(line="a").received_at for _ in range(3)]
    catch_up(bench)
    hour = timedelta(hours=1)
    for since, until, count in [
        (times[1], times[2], 1),
        (times[1], times[2] + hour, 2),
        (times[0] - hour, times[2], 2),
        (times[0] - hour, times[2] + hour, 3),
        (None, times[1], 1),
    ]:
        figures = stats(bench, since=since, until=until, per="all")
        assert [(row.line, row.tiles) for row in figures.rows] == [(None, count)]
        assert bench.read(browsing.count, TileSearch(since=since, until=until)).closed == count


@pytest.mark.parametrize(
    ("zone", "per", "times", "starts"),
    [
        ("Asia/Kolkata", "day", ["24T18:29", "24T18:31"], ["24T00:00+05:30", "25T00:00+05:30"]),
        ("Europe/Rome", "hour", ["25T00:30", "25T01:30"], ["25T02:00+02:00", "25T02:00+01:00"]),
        ("Europe/Rome", "day", ["24T22:00", "25T22:59"], ["25T00:00+02:00"]),
        ("Europe/Rome", "week", ["25T22:59", "25T23:00"], ["19T00:00+02:00", "26T00:00+01:00"]),
    ],
)
def test_periods_are_the_plants_own(zone, per, times, starts):
    quarters = [quarter_of(datetime.fromisoformat(f"2026-10-{time}Z")) for time in times]
    counts = [(Tally(quarter, "", "", "", "verdicts", "pass"), 1) for quarter in quarters]
    rows = summarise(counts, StatsQuery(per=per), ZoneInfo(zone)).rows
    assert [row.start.isoformat(timespec="minutes")[8:] for row in rows] == starts


def test_the_export_comes_in_pages_and_holds_no_formula(bench, monkeypatch):
    monkeypatch.setattr(sheets, "PAGE", 2)
    lots = {"=1+1": "'=1+1", "@a": "'@a", "a;-2": "a;'-2", 'ü, "x"': 'ü, "x"', "007": "007"}
    for lot in lots:
        bench.inspect(lot=lot)
    chunks = list(as_csv(sheets.of_tiles(bench.database, TileSearch(), UTC)))
    assert len(chunks) == 4
    assert [row["lot"] for row in csv.DictReader("".join(chunks).splitlines())] == [*lots.values()]
    assert not list(sheets.of_tiles(bench.database, TileSearch(verdict="fail"), UTC).pages)


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    texts = ["3-12", "007", "=1+1", "{=A1}", "http://plant", "瓷砖", "<r><t>x</t></r>"]
    time = datetime(2027, 1, 4, 8, 15, tzinfo=ZoneInfo("Asia/Shanghai"))
    sheet = sheets.Sheet(["id", "yield", "at"], [[[text, 0.875, time] for text in texts]])
    _, *rows = load_workbook(io.BytesIO(as_xlsx(sheet, sheet.columns))).active.rows
    assert [(row[0].value, row[0].data_type) for row in rows] == [(text, "s") for text in texts]
    assert [cell.value for cell in rows[0][1:]] == [0.875, time.replace(tzinfo=None)]


def test_an_alarm_shows_clears_and_stays_in_the_history(bench):
    def run(count, answer):
        for _ in range(count):
            bench.inspect(answer, line="2")
            catch_up(bench)
        labels = {"kind": "repeating_defect", "line": "2"}
        gauge = registry.get_sample_value("tilesight_alarms", labels)
        return gauge, len(bench.read(alarms.page, AlarmSearch(active=True)).items)

    registry = Metrics(bench.database, bench.dispatch).registry
    assert (run(5, found((1, 0.9))), run(8, found())) == ((1, 1), (None, 0))
    (alarm,) = bench.read(alarms.page, AlarmSearch(line="2")).items
    assert alarm.message == "scratch at one place on 5 of the last 5 tiles"
    assert alarm.cleared_at > alarm.raised_at
