"""Reviews, and a tile's history, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from app.api.state import caller_of, gateway_of
from tilesight.db.history import reviews
from tilesight.db.history.reviews import QueuePage, QueueSearch, Worksheet
from tilesight.db.live import inspections
from tilesight.db.rescoring import rescore_jobs
from tilesight.db.rescoring.rescore_jobs import Score
from tilesight.errors import NotFound
from tilesight.history.reviews import Remarks, Review, Ruling, ruling
from tilesight.records import Name, Record, Tile

router = APIRouter(tags=["reviews"])

Seen = Annotated[
    int | None, Query(ge=0, description="Refuse it unless the frame has this many reviews")
]


class History(Record):
    tile: Tile = Field(description="As the line sorted it")
    scores: list[Score]
    reviews: list[Review]
    reviewed_verdict: Ruling | None


@router.get("/review-queue")
def list_doubtful(request: Request, search: Annotated[QueueSearch, Query()]) -> QueuePage:
    """Frames whose defects or near misses await a review, the most doubtful first."""
    with gateway_of(request).database.reading() as connection:
        return reviews.queue(connection, search)


@router.get("/inspections/{frame_id}/reviews")
def get_reviews(request: Request, frame_id: str) -> Worksheet:
    """A frame's reviews, and its marks as they leave them."""
    gateway = gateway_of(request)
    with gateway.database.reading() as connection:
        return reviews.worksheet(connection, frame_id, gateway.book)


@router.post("/inspections/{frame_id}/reviews", status_code=201)
def add_review(request: Request, frame_id: str, remarks: Remarks, seen: Seen = None) -> Worksheet:
    """Confirm, dismiss, relabel or add defects, or overrule the verdict. The record stays."""
    with gateway_of(request).database.transaction() as connection:
        reviews.add(connection, frame_id, remarks, caller_of(request).name, seen)
    return get_reviews(request, frame_id)


@router.get("/history/{key}")
def get_history(request: Request, key: Name) -> History:
    """A tile's scores and reviews, oldest first, by its `key`, `tile_id` or an inspection's id."""
    with gateway_of(request).database.reading() as connection:
        try:
            tile = inspections.tile_of(connection, key)
        except NotFound:
            tile = inspections.latest_tile(connection, key)
        said, scores = (
            reviews.of_tile(connection, tile.key),
            rescore_jobs.scores_of(connection, tile.key),
        )
    return History(tile=tile, scores=scores, reviews=said, reviewed_verdict=ruling(said))
