"""Lists of tiles, the line's pace, and trends."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request

from app.api.state import gateway_of
from app.gateway.bookkeeping import catch_up
from tilesight.db.history import browsing, trends
from tilesight.db.history.browsing import Pace, TileCount
from tilesight.db.history.trends import Trends, TrendsQuery
from tilesight.db.live import summaries
from tilesight.db.live.summaries import TilePage, TilePaging, TileSearch
from tilesight.records import Name

router = APIRouter()


@router.get("/tiles", tags=["inspections"])
def list_tiles(request: Request, search: Annotated[TilePaging, Query()]) -> TilePage:
    """Tiles without their frames, newest first. Pass `next` as `cursor` for the following page."""
    with gateway_of(request).database.reading() as connection:
        return summaries.newest(connection, search)


@router.get("/tile-count", tags=["figures"])
def count_tiles(request: Request, search: Annotated[TileSearch, Query()]) -> TileCount:
    """How many closed tiles match, and the time up to which they were counted."""
    gateway = gateway_of(request)
    catch_up(gateway.database, gateway.book, gateway.metrics.count_tile)
    with gateway.database.reading() as connection:
        return browsing.count(connection, search)


@router.get("/pace", tags=["figures"])
def get_pace(request: Request, line: Name | None = None) -> Pace:
    """Pace and latency of the last minute's closed tiles, or of the latest 200 if it had more."""
    with gateway_of(request).database.reading() as connection:
        return browsing.pace(connection, line)


@router.get("/trends", tags=["figures"])
async def get_trends(request: Request, query: Annotated[TrendsQuery, Query()]) -> Trends:
    """Shade over time and a heat map of defects, from up to 100 tiles in each of 48 steps."""
    gateway = gateway_of(request)

    def run() -> Trends:
        with gateway.database.reading() as connection:
            return trends.read(connection, query, gateway.book)

    return await to_thread.run_sync(run, limiter=gateway.drawing)
