"""Reading the record over HTTP."""

from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response

from app.api.state import gateway_of
from app.gateway.parts import Gateway
from app.operations.overlay import draw_overlay
from mcaw.decode import decode
from tilesight.db.live import inspections
from tilesight.db.live.inspections import InspectionSearch, Page
from tilesight.records import Inspection, Name, Tile

router = APIRouter(tags=["inspections"])

_PICTURE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/*": {}}}}
_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}


@router.get("/inspections")
def list_inspections(request: Request, search: Annotated[InspectionSearch, Query()]) -> Page:
    """Inspections, newest first. Pass `next` as `cursor` for the following page."""
    with gateway_of(request).database.reading() as connection:
        return inspections.page(connection, search)


@router.get("/inspections/{frame_id}")
def get_inspection(request: Request, frame_id: str) -> Inspection:
    """One frame and its live result."""
    with gateway_of(request).database.reading() as connection:
        return inspections.get(connection, frame_id)


@router.get("/inspections/{frame_id}/image", response_class=Response, responses=_PICTURE)
def get_image(request: Request, frame_id: str) -> Response:
    """The file, byte for byte as the camera sent it."""
    data, inspection = _load(gateway_of(request), frame_id)
    assert inspection.image
    return Response(data, headers=_NO_SNIFFING, media_type=inspection.image.media_type)


@router.get("/inspections/{frame_id}/overlay", response_class=Response, responses=_PICTURE)
async def get_overlay(request: Request, frame_id: str) -> Response:
    """A JPEG of the upright frame with its defects and verdict drawn on it."""
    gateway = gateway_of(request)
    picture = await to_thread.run_sync(lambda: _overlay(gateway, frame_id), limiter=gateway.drawing)
    return Response(picture, media_type="image/jpeg")


@router.get("/tiles/{tile_id:path}")
def get_tile(request: Request, tile_id: Name, line: Name | None = None) -> Tile:
    """The latest tile of this id, with its frames. It has a verdict once it has closed."""
    with gateway_of(request).database.reading() as connection:
        return inspections.latest_tile(connection, tile_id, line)


def _overlay(gateway: Gateway, frame_id: str) -> bytes:
    data, inspection = _load(gateway, frame_id)
    return draw_overlay(decode(data), inspection)


def _load(gateway: Gateway, frame_id: str) -> tuple[bytes, Inspection]:
    with gateway.database.reading() as connection:
        inspection, file = inspections.with_file(connection, frame_id)
    return gateway.store.get(file), inspection
