"""Figures, exports and alarms over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.api.browsing import count_tiles
from app.api.downloads import CSV, XLSX, csv_file, workbook
from app.api.state import gateway_of
from app.gateway.bookkeeping import catch_up
from app.operations import sheets
from app.operations.spreadsheets import check_xlsx_size
from tilesight.db.history import alarms, tallies
from tilesight.db.history.alarms import AlarmPage, AlarmSearch
from tilesight.db.live.summaries import TileSearch
from tilesight.history.stats import Stats, StatsQuery, summarise

router = APIRouter(tags=["figures"])


@router.get("/stats")
def get_stats(request: Request, query: Annotated[StatsQuery, Query()]) -> Stats:
    """Yield, grades and defects by class of closed tiles, in the plant's time zone."""
    gateway = gateway_of(request)
    catch_up(gateway.database, gateway.book, gateway.metrics.count_tile)
    with gateway.database.reading() as connection:
        return summarise(tallies.read(connection, query), query, gateway.settings.zone)


@router.get("/stats.csv", response_class=Response, responses=CSV)
def export_stats(request: Request, query: Annotated[StatsQuery, Query()]) -> Response:
    """The rows of `/stats`, for programs."""
    return csv_file("stats", sheets.of_figures(get_stats(request, query), sheets.STATS))


@router.get("/stats.xlsx", response_class=Response, responses=XLSX)
def export_stats_workbook(request: Request, query: Annotated[StatsQuery, Query()]) -> Response:
    """The rows of `/stats`, for people."""
    return workbook(request, "stats", sheets.of_figures(get_stats(request, query), sheets.STATS))


@router.get("/tiles.csv", response_class=Response, responses=CSV)
def export_tiles(request: Request, search: Annotated[TileSearch, Query()]) -> Response:
    """One row for each tile, oldest first, streamed."""
    gateway = gateway_of(request)
    return csv_file("tiles", sheets.of_tiles(gateway.database, search, gateway.settings.zone))


@router.get("/tiles.xlsx", response_class=Response, responses=XLSX)
def export_tiles_workbook(request: Request, search: Annotated[TileSearch, Query()]) -> Response:
    """One row for each tile, oldest first, for people. It takes up to 100,000 tiles."""
    gateway = gateway_of(request)
    check_xlsx_size(count_tiles(request, search).closed)
    return workbook(
        request, "tiles", sheets.of_tiles(gateway.database, search, gateway.settings.zone)
    )


@router.get("/alarms")
def list_alarms(request: Request, search: Annotated[AlarmSearch, Query()]) -> AlarmPage:
    """Process alarms, newest first. One that stands has no `cleared_at`."""
    gateway = gateway_of(request)
    catch_up(gateway.database, gateway.book, gateway.metrics.count_tile)
    with gateway.database.reading() as connection:
        return alarms.page(connection, search)
