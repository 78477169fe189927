"""Every error leaves as an RFC 9457 problem document that names its cause."""

from http import HTTPStatus
from typing import Any

import structlog
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.constants import REF_TEMPLATE
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from app.api.state import gateway_of
from mcaw.errors import BadImage, BadModel, ImageTooLarge, Refusal
from tilesight.errors import (
    BadRecipe,
    BadView,
    Conflict,
    DropsClasses,
    Gone,
    NotFound,
    OnlyErrors,
    PassesChallenges,
    Unavailable,
    UnknownProduct,
    in_words,
    place,
    real_mistakes,
)
from tilesight.messages import WithCodes

log = structlog.get_logger()

MEDIA_TYPE = "application/problem+json"


class Unauthorized(Refusal):
    """The request lacks a valid key."""


class Forbidden(Refusal):
    """The request comes from where none is taken, or its key has another role."""


class TooSlow(Refusal):
    """The upload stalled."""


class WrongField(BaseModel):
    field: str = Field(description="Like `grades[2].name`. Items of a list count from 1")
    detail: str


class Problem(WithCodes):
    type: str = "about:blank"
    title: str
    status: int
    detail: str = Field(description="What happened, for people")
    cause: str = Field(description="A fixed word for programs, as in `tilesight_errors_total`")
    mistakes: list[WrongField] = Field([], description="Each field that is wrong, where known")
    classes: list[str] = Field([], description="For `drops_classes`: those that would be lost")
    tile_keys: list[str] = Field([], description="For `passes_challenges`: those that it passes")


# PlacedMessage is among the schema's records already, and WrongField is not.
_PROBLEM_SCHEMA = Problem.model_json_schema(ref_template=REF_TEMPLATE, mode="serialization")
_PROBLEM_SCHEMA["properties"]["mistakes"]["items"] = _PROBLEM_SCHEMA.pop("$defs")["WrongField"]
_PROBLEM_SCHEMA["required"].remove("coded")
ANY_PROBLEM: dict[int | str, dict[str, Any]] = {
    statuses: {
        "description": what,
        "content": {MEDIA_TYPE: {"schema": _PROBLEM_SCHEMA}},
    }
    for statuses, what in [("4XX", "Refused"), ("5XX", "Down or full; try again")]
}

# The first that matches counts.
_REFUSALS: list[tuple[type[Refusal], int, str]] = [
    (ImageTooLarge, 413, "too_large"),
    (BadImage, 422, "bad_image"),
    (BadModel, 422, "bad_model"),
    (BadRecipe, 422, "bad_recipe"),
    (UnknownProduct, 422, "unknown_product"),
    (Unauthorized, 401, "unauthorized"),
    (Forbidden, 403, "forbidden"),
    (Gone, 410, "image_removed"),
    (NotFound, 404, "not_found"),
    (TooSlow, 408, "too_slow"),
    (DropsClasses, 409, "drops_classes"),
    (OnlyErrors, 409, "only_errors"),
    (PassesChallenges, 409, "passes_challenges"),
    (Conflict, 409, "conflict"),
    (Refusal, 422, "bad_request"),
]
_LISTS = ("classes", "tile_keys")  # that some refusals carry
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    503: {"Retry-After": "2"},
}


def problem(status: int, cause: str, detail: str, **more: Any) -> Response:
    body = Problem(
        title=HTTPStatus(status).phrase, status=status, detail=detail, cause=cause, **more
    )
    unused = {name for name in ("mistakes", "coded", *_LISTS) if not getattr(body, name)}
    return JSONResponse(body.model_dump(exclude=unused), status, _HEADERS.get(status), MEDIA_TYPE)


async def refuse(request: Request, error: Exception) -> Response:
    status, cause, detail = _explain(error)
    if status not in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        gateway_of(request).metrics.count_error(cause)
        log.warning("request refused", path=request.scope["path"], cause=cause, detail=detail)
    lists = {name: getattr(error, name, []) for name in _LISTS}
    response = problem(status, cause, detail, mistakes=_mistakes(error), **lists)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def handle_errors(api: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(kind, refuse)


def _explain(error: Exception) -> tuple[int, str, str]:
    if isinstance(error, HTTPException) and isinstance(error.__cause__, Refusal):
        error = error.__cause__  # FastAPI wraps whatever is raised while it reads a body.
    if isinstance(error, Unavailable):
        return 503, error.cause, str(error)
    if isinstance(error, BadView):
        return 422, error.cause, str(error)
    if isinstance(error, RequestValidationError):
        if isinstance(error.body, bytes):  # It is left unparsed unless it is declared as JSON.
            return 422, "bad_request", "send the body as JSON, with Content-Type: application/json"
        wrong = (f"{each.field}: {each.detail}" for each in _mistakes(error))
        return 422, "bad_request", "; ".join(wrong)
    if isinstance(error, HTTPException):
        code = HTTPStatus(error.status_code)
        return code, "bad_request" if code == 422 else code.name.lower(), error.detail
    for kind, status, cause in _REFUSALS:
        if isinstance(error, kind):
            return status, cause, str(error)
    return 500, "internal", "an unexpected error; the gateway's log has the details"


def _mistakes(error: Exception) -> list[WrongField]:
    if isinstance(error, RequestValidationError):
        found = real_mistakes(error.errors())
        return [WrongField(field=_field(each["loc"]), detail=in_words(each)) for each in found]
    if isinstance(error, BadRecipe):
        return [WrongField(field=field, detail=what) for field, what in error.mistakes if field]
    return []


def _field(path: tuple[str | int, ...]) -> str:
    if path[0] == "body" and path[1:] and isinstance(path[1], str):
        return place(path[1:])
    return next(part for part in reversed(path) if isinstance(part, str))
