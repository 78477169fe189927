"""The shift calendar, and the report by shift."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.api.downloads import XLSX, workbook
from app.api.state import caller_of, gateway_of
from app.gateway.bookkeeping import catch_up
from app.operations import sheets
from tilesight.db.history import calendars, tallies
from tilesight.db.history.tile_areas import tile_areas
from tilesight.history.shifts import Calendar, ShiftReport, report
from tilesight.history.stats import Selection, StatsQuery

router = APIRouter(tags=["figures"])


@router.get("/shifts")
def get_calendar(request: Request) -> Calendar:
    """The shift calendar. Until one is saved, shifts start at 06:00, 14:00 and 22:00."""
    with gateway_of(request).database.reading() as connection:
        return calendars.latest(connection)


@router.put("/shifts")
def put_calendar(request: Request, calendar: Calendar) -> Calendar:
    """Save the shift calendar. Reports group earlier tiles by it too."""
    with gateway_of(request).database.transaction() as connection:
        return calendars.save(connection, calendar, by=caller_of(request).name)


@router.get("/shift-report")
def get_shift_report(request: Request, wanted: Annotated[Selection, Query()]) -> ShiftReport:
    """Tiles, yield, grades and square metres of each shift, line and product."""
    gateway = gateway_of(request)
    catch_up(gateway.database, gateway.book, gateway.metrics.count_tile)
    with gateway.database.reading() as connection:
        counts = tallies.read(connection, StatsQuery(**dict(wanted), by=["line", "product"]))
        calendar, areas = calendars.latest(connection), tile_areas(connection)
        return report(counts, calendar, gateway.settings.zone, areas)


@router.get("/shift-report.xlsx", response_class=Response, responses=XLSX)
def export_shift_report(request: Request, wanted: Annotated[Selection, Query()]) -> Response:
    """The rows of `/shift-report`, for people."""
    return workbook(
        request, "shifts", sheets.of_figures(get_shift_report(request, wanted), sheets.SHIFTS)
    )
