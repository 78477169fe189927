"""Models over HTTP."""

from functools import partial
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Request

from app.api.state import caller_of, gateway_of
from app.api.upload import read_body
from app.gateway.parts import Gateway
from app.operations import models
from app.operations.changeover import load_models
from app.operations.models import Activation, Ready, Rollback
from tilesight.db.products import recipes
from tilesight.db.products.recipes import ModelInUse
from tilesight.findings import LIMIT, STEP_LABELS
from tilesight.recipes.recipe import Model, Recipe
from tilesight.records import Name

router = APIRouter(tags=["models"])

_ZIP = {"application/zip": {"schema": {"type": "string", "format": "binary"}}}
_ZIP_BODY: dict[str, Any] = {"requestBody": {"required": True, "content": _ZIP}}


@router.get("/models")
def list_models(request: Request) -> list[ModelInUse]:
    """The known models, newest first, and the products that use each."""
    with gateway_of(request).database.reading() as connection:
        return recipes.models_in_use(connection)


@router.get("/classes")
async def list_classes() -> dict[str, float]:
    """The classes that are found with any model, and the default threshold of each."""
    return dict.fromkeys(STEP_LABELS, LIMIT)


@router.post("/models", status_code=201, openapi_extra=_ZIP_BODY)
async def add_model(request: Request) -> Model:
    """Add a model's folder, sent as a ZIP file in the body. No product uses it yet.

    The workers that are running load it first, and one that does not load is refused.
    """
    gateway, data, by = gateway_of(request), await read_body(request), caller_of(request).name

    def run() -> Model:
        ready = _ready(gateway) if gateway.dispatch.workers() else None
        return models.add_zipped(gateway.database, gateway.store, data, by, ready)

    return await to_thread.run_sync(run, limiter=gateway.drawing)


@router.delete("/models/{model:path}", status_code=204)
def remove_model(request: Request, model: Name) -> None:
    """Take a model off the list, unless a version of a recipe names it."""
    models.remove(gateway_of(request).database, model, caller_of(request).name)


@router.post("/models/activate")
def activate_model(request: Request, asked: Activation) -> Recipe:
    """Save a version of the product's recipe with this model, once every worker has loaded it."""
    gateway = gateway_of(request)
    return models.activate(gateway.database, asked, _ready(gateway), caller_of(request).name)


@router.post("/models/rollback")
def roll_back_model(request: Request, asked: Rollback) -> Recipe:
    """Save a version of the product's recipe with the models that it had before these."""
    gateway = gateway_of(request)
    return models.roll_back(gateway.database, asked, _ready(gateway), caller_of(request).name)


def _ready(gateway: Gateway) -> Ready:
    return partial(load_models, gateway.database, gateway.dispatch.workers)
