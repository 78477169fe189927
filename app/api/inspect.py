"""POST /inspect: a frame in, its record out."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field, ValidationError

from app.api.state import gateway_of
from app.api.upload import read_upload
from mcaw.errors import Refusal
from tilesight.errors import BadRequest, mistakes
from tilesight.records import Inspection, Origin, now

router = APIRouter(tags=["inspections"])

MAX_KEY_LENGTH = 255


class Options(Origin):
    # A misspelt `tile_id` must not quietly split a tile.
    model_config = ConfigDict(extra="forbid")

    wait: float = Field(30, ge=0, le=600, description="Seconds to wait for the verdict")


def _schema() -> dict[str, Any]:
    """The handler reads the request itself, so FastAPI cannot tell what it takes."""
    fields = Options.model_json_schema()["properties"]
    file = {"type": "string", "format": "binary"}
    form = {"type": "object", "required": ["image"], "properties": {"image": file, **fields}}
    key = {"type": "string", "maxLength": MAX_KEY_LENGTH}
    return {
        "parameters": [
            *({"name": name, "in": "query", "schema": schema} for name, schema in fields.items()),
            {"name": "Idempotency-Key", "in": "header", "schema": key},
        ],
        "requestBody": {
            "required": True,
            "content": {
                "multipart/form-data": {"schema": form},
                "application/octet-stream": {"schema": file},
            },
        },
    }


@router.post(
    "/inspect",
    response_model=Inspection,
    responses={202: {"model": Inspection, "description": "Stored, and still queued"}},
    openapi_extra=_schema(),
)
async def inspect(request: Request) -> Response:
    """Inspect one frame: a JPEG, PNG, BMP or TIFF, as the form field `image` or as the body.

    Any 2xx means that the frame is stored. With an `Idempotency-Key`, a retry returns the first
    request's record instead of making another.
    """
    gateway = gateway_of(request)
    frame, seconds = await _accept(request)
    request.state.body.release()
    frame = await gateway.waiters.wait(frame, seconds)
    status = 200 if frame.status == "done" else 202
    headers = {"Location": f"/inspections/{frame.id}"}
    return Response(frame.model_dump_json(), status, headers, "application/json")


async def _accept(request: Request) -> tuple[Inspection, float]:
    """Apart from the wait, so that a waiting request does not keep its image in memory."""
    key = request.headers.get("idempotency-key") or None
    intake, fields, began = gateway_of(request).intake, _query(request), now()
    try:
        upload = await read_upload(request)
        fields += upload.fields
        options = _options(fields)
        if key and len(key) > MAX_KEY_LENGTH:
            raise BadRequest(f"Idempotency-Key: must have at most {MAX_KEY_LENGTH} characters")
    except Refusal as refusal:
        await asyncio.to_thread(intake.record_refusal, _valid_part(fields), refusal)
        raise
    origin = Origin.model_validate(vars(options))
    frame = await asyncio.to_thread(
        intake.accept, upload.image, origin, key, began=began, awaited_s=options.wait
    )
    return frame, options.wait


def _query(request: Request) -> list[tuple[str, str]]:
    # Starlette replaces bytes that are not UTF-8, which could give two tiles one id.
    try:
        return parse_qsl(request.scope["query_string"].decode(), errors="strict")
    except UnicodeDecodeError:
        raise BadRequest("the query must be UTF-8 text") from None


def _options(fields: Iterable[tuple[str, str]]) -> Options:
    given: dict[str, str] = {}
    for name, value in fields:
        if value and given.setdefault(name, value) != value:
            raise BadRequest(f"{name}: given twice, with different values")
    try:
        return Options.model_validate(given)
    except ValidationError as error:
        raise BadRequest("; ".join(map(": ".join, mistakes(error)))) from None


def _valid_part(fields: Iterable[tuple[str, str]]) -> Origin:
    """What a request that is refused still tells of its tile."""
    valid: dict[str, str] = {}
    for name, value in fields:
        with suppress(ValidationError):
            Origin.model_validate({name: value})
            valid[name] = value
    return Origin.model_validate(valid)
