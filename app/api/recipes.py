"""Recipes, calibration and changeover over HTTP."""

from typing import Annotated, Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from app.api.state import caller_of, gateway_of
from app.api.upload import read_body, read_upload
from app.operations import changeover, readiness
from app.operations.changeover import Calibrated, Changeover
from tilesight.db.history.senders import Sender
from tilesight.db.live import inspections
from tilesight.db.products import lines, recipes
from tilesight.db.products.lines import LineSetting
from tilesight.db.products.recipes import Version
from tilesight.errors import BadRequest
from tilesight.recipes import recipe_files
from tilesight.recipes.recipe import Recipe
from tilesight.records import Id, Name
from tilesight.vision.calibration import Reference

router = APIRouter(tags=["recipes"])

Number = Annotated[int | None, Query(ge=0, lt=2**31)]

_RULES = {"schema": {"$ref": "#/components/schemas/Rules"}}
_RULES_BODY: dict[str, Any] = {
    "requestBody": {"content": {"application/json": _RULES, "application/toml": _RULES}}
}


class Calibrating(Reference):
    product: Name
    camera: Name | None = None
    inspection: Id | None = Field(None, description="A stored frame, in place of an upload")
    replaces: int | None = Field(
        None, ge=1, description="Refuse it unless this is the recipe's latest version"
    )


class CheckedChangeover(Changeover):
    anyway: bool = Field(False, description="Allow a product that can only give `error` for now")


@router.get("/recipes")
def list_recipes(request: Request, product: Name | None = None) -> list[Version]:
    """The latest version of each recipe, or every version of one product's."""
    with gateway_of(request).database.reading() as connection:
        return recipes.versions(connection, product)


@router.get(
    "/recipes/{product:path}",
    response_model=Recipe,
    responses={200: {"content": {"application/toml": {}}}},
)
def get_recipe(
    request: Request,
    product: Name,
    version: Number = None,
    form: Annotated[Literal["json", "toml"], Query(alias="format")] = "json",
) -> Recipe | Response:
    """A product's recipe: the latest, or an earlier version."""
    with gateway_of(request).database.reading() as connection:
        recipe = recipes.find(connection, product, version)
    if form == "json":
        return recipe
    return Response(recipe_files.to_toml(recipe), media_type="application/toml")


@router.put("/recipes/{product:path}", openapi_extra=_RULES_BODY)
async def put_recipe(request: Request, product: Name, replaces: Number = None) -> Recipe:
    """Save rules as the product's next version, for tiles that begin from now on.

    The body is JSON or TOML. With `replaces`, or a `version` in the body, it is refused unless
    that is still the latest version. Changing a measured calibration needs one of the two.
    """
    gateway, by = gateway_of(request), caller_of(request).name
    text = await read_body(request)
    is_json = text.lstrip().startswith(b"{")  # as no TOML does
    parse = recipe_files.from_json if is_json else recipe_files.from_toml
    return await to_thread.run_sync(
        lambda: changeover.save_recipe(
            gateway.database, gateway.dispatch, parse(text, product), replaces, by
        )
    )


@router.post("/calibrate")
async def calibrate(request: Request, asked: Annotated[Calibrating, Query()]) -> Calibrated:
    """Calibrate a camera from a frame of the reference tile, uploaded as to `/inspect` or stored.

    This makes a new version of the recipe. `reference` is how that version grades the frame.
    """
    gateway, upload = gateway_of(request), await read_upload(request)
    if upload.fields or bool(upload.image) == bool(asked.inspection):
        raise BadRequest("send an image or name an `inspection`, with all options in the query")

    def run() -> Calibrated:
        data = upload.image
        if asked.inspection:
            with gateway.database.reading() as connection:
                _, file = inspections.with_file(connection, asked.inspection)
            data = gateway.store.get(file)
        by = caller_of(request).name
        return changeover.calibrate(
            gateway.database, asked.product, asked.camera, data, asked, by, asked.replaces
        )

    return await to_thread.run_sync(run, limiter=gateway.drawing)


@router.get("/lines")
def list_lines(request: Request) -> list[LineSetting]:
    """The product and lot of each line that has had a changeover."""
    with gateway_of(request).database.reading() as connection:
        return lines.every(connection)


@router.get("/senders")
def list_senders(request: Request) -> list[Sender]:
    """Each line and camera that is wired, or that has sent a frame."""
    gateway = gateway_of(request)
    return readiness.known_senders(gateway.database, gateway.settings)


@router.post("/changeover")
def change_over(request: Request, change: CheckedChangeover) -> LineSetting:
    """Set a line's product and lot, once every worker has the product's models.

    It is refused if the product lacks a calibration that it needs, or the line one of its cameras.
    """
    gateway = gateway_of(request)
    if change.product and not change.anyway:
        readiness.check_product(
            gateway.database, gateway.store, gateway.settings, change.product, change.line
        )
    return changeover.change_over(gateway.database, gateway.dispatch, change)
