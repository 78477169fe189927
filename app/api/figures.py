"""Figures, exports and alarms over HTTP."""

from collections.abc import Iterable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from app.api.state import gateway_of
from app.gateway.bookkeeping import catch_up
from app.operations.spreadsheets import stats_csv, tiles_csv
from tilesight.db.history import alarms, tallies
from tilesight.db.history.alarms import AlarmPage, AlarmSearch
from tilesight.db.live.summaries import TileSearch
from tilesight.history.stats import Stats, StatsQuery, summarise

router = APIRouter(tags=["figures"])

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


@router.get("/stats")
def get_stats(request: Request, query: Annotated[StatsQuery, Query()]) -> Stats:
    """Yield, grades and defects by class of closed tiles, in the plant's time zone."""
    gateway = gateway_of(request)
    catch_up(gateway.database, gateway.book, gateway.metrics.count_tile)
    with gateway.database.reading() as connection:
        return summarise(tallies.read(connection, query), query, gateway.settings.zone)


@router.get("/stats.csv", response_class=Response, responses=CSV)
def export_stats(request: Request, query: Annotated[StatsQuery, Query()]) -> Response:
    """The rows of `/stats`, for a spreadsheet."""
    return download("stats.csv", [stats_csv(get_stats(request, query))])


@router.get("/tiles.csv", response_class=Response, responses=CSV)
def export_tiles(request: Request, search: Annotated[TileSearch, Query()]) -> Response:
    """One row for each tile, oldest first, streamed."""
    gateway = gateway_of(request)
    return download("tiles.csv", tiles_csv(gateway.database, search, gateway.settings.zone))


@router.get("/alarms")
def list_alarms(request: Request, search: Annotated[AlarmSearch, Query()]) -> AlarmPage:
    """Process alarms, newest first. One that stands has no `cleared_at`."""
    gateway = gateway_of(request)
    catch_up(gateway.database, gateway.book, gateway.metrics.count_tile)
    with gateway.database.reading() as connection:
        return alarms.page(connection, search)


def download(name: str, chunks: Iterable[str]) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(chunks, media_type="text/csv", headers=headers)
