"""Pictures of frames, and how well a camera is set up."""

import asyncio
import time
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field

from app.api.state import gateway_of
from app.gateway.parts import Gateway
from app.gateway.thumbnails import CpuBudget, Picture, PictureMaker
from app.operations.face_pictures import draw_comparison
from mcaw.decode import decode
from tilesight.db.history import browsing
from tilesight.db.live import inspections
from tilesight.records import Id, Name, Record
from tilesight.vision.camera_check import CameraCheck, check_frame

router = APIRouter(tags=["pictures"])

LIVE_SHARE, LIVE_BURST_S = 0.03, 0.5  # of one core, for all live pictures together
KEEP_PIXELS_S = 60

_JPEG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}}
_ANSWERS: dict[int | str, dict[str, Any]] = {
    200: {
        "content": {"image/jpeg": {}},
        "headers": {
            "Frame-Size": {"description": "Like `2000x2000`", "schema": {"type": "string"}}
        },
    },
    204: {"description": "With `live`: skipped, to leave the time to the line"},
}


class Wanted(Record):
    model_config = ConfigDict(extra="forbid")

    side: int = Field(1024, ge=16, le=2048, description="The most pixels along the longer side")
    box: str | None = Field(
        None, pattern=r"^[0-9]{1,6}(,[0-9]{1,6}){3}$", description="Only this part: `x1,y1,x2,y2`"
    )
    camera: Name | None = Field(None, description="Which of a tile's views. By default the first")
    live: bool = Field(False, description="It may be up to a quarter smaller, or skipped")


class Pictures:
    """Makes each picture once, however many ask for it, and one at a time."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._maker = gateway, PictureMaker(gateway.store)
        self._budget = CpuBudget(LIVE_SHARE, LIVE_BURST_S)
        self._forgetting: asyncio.TimerHandle | None = None

    async def get(self, key: str, wanted: Wanted) -> Picture | None:
        if ready := self._maker.ready.get((key, wanted)):
            return ready
        try:
            return await to_thread.run_sync(self._make, key, wanted, limiter=self._gateway.drawing)
        finally:
            if not wanted.live:
                self._forget_pixels_later()

    def _make(self, key: str, wanted: Wanted) -> Picture | None:
        if ready := self._maker.ready.get((key, wanted)):  # made while this request waited
            return ready
        if wanted.live and self._budget.left() <= 0:
            return None
        began, part = time.thread_time(), None
        if wanted.box:
            x1, y1, x2, y2 = map(int, wanted.box.split(","))
            part = x1, y1, x2, y2
        with self._gateway.database.reading() as connection:
            frame = browsing.frame_file(connection, key, wanted.camera)
        try:
            picture = self._maker.make(frame, part, wanted.side, live=wanted.live)
        finally:
            if wanted.live:
                self._budget.spend(time.thread_time() - began)
        self._maker.remember((key, wanted), picture)
        return picture

    def _forget_pixels_later(self) -> None:
        if self._forgetting:
            self._forgetting.cancel()
        loop = asyncio.get_running_loop()
        self._forgetting = loop.call_later(KEEP_PIXELS_S, self._maker.forget_pixels)


@router.get("/pictures/{key}", response_class=Response, responses=_ANSWERS)
async def get_picture(request: Request, key: Id, wanted: Annotated[Wanted, Query()]) -> Response:
    """An upright 8-bit JPEG of a frame or a part of it, by an inspection's id or a tile's `key`.

    It is reduced to fit `side`, and never enlarged.
    """
    pictures: Pictures = request.app.state.pictures
    if (picture := await pictures.get(key, wanted)) is None:
        return Response(status_code=204)
    size = f"{picture.frame.width}x{picture.frame.height}"
    return Response(picture.data, 200, {"Frame-Size": size}, "image/jpeg")


@router.get("/inspections/{frame_id}/comparison", response_class=Response, responses=_JPEG)
async def get_face_comparison(request: Request, frame_id: str) -> Response:
    """A JPEG of three equal parts: the tile, its taught face, and their difference.

    All are in the face's own turn. The difference is grey where the two agree.
    """
    gateway = gateway_of(request)

    def run() -> bytes:
        with gateway.database.reading() as connection:
            frame, file = inspections.with_file(connection, frame_id)
        return draw_comparison(gateway.store, frame, file)

    return Response(await to_thread.run_sync(run, limiter=gateway.drawing), media_type="image/jpeg")


@router.get("/inspections/{frame_id}/camera-check")
async def check_camera(request: Request, frame_id: str) -> CameraCheck:
    """A frame's exposure, outline and focus, against the recipe that it was taken under."""
    gateway = gateway_of(request)

    def run() -> CameraCheck:
        with gateway.database.reading() as connection:
            row = inspections.frame_row(connection, frame_id)
            camera = gateway.book.get(connection, row.recipe_id).view(row.camera).camera
            _, file = inspections.with_file(connection, frame_id)
        return check_frame(decode(gateway.store.get(file)), camera)

    return await to_thread.run_sync(run, limiter=gateway.drawing)
