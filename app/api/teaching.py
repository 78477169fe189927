"""Teaching a product, and its challenge set, over HTTP."""

from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from app.api.state import caller_of, gateway_of
from app.api.upload import read_upload
from app.teaching import requests
from tilesight.db.products import challenges, teachings
from tilesight.db.products.challenges import Challenge
from tilesight.history.teaching_jobs import TeachingJob, TeachingPage, TeachingRequest
from tilesight.recipes.recipe import Recipe
from tilesight.records import Id, Name, Paging, Record

router = APIRouter(tags=["teaching"])

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_FILE_BODY: dict[str, Any] = {"requestBody": {"required": True, "content": _FILE}}


class Thumbnail(Record):
    url: str = Field(description="A square JPEG, as a data URL")
    box: list[float] | None = Field(description="In it: x, y, width, height")


class CameraPictures(Record):
    faces: list[Thumbnail] = Field(description="Each face's reference")
    left_out: list[Thumbnail | None] = Field(description="The first 24. Null if it is unreadable")
    suspects: list[Thumbnail | None] = Field(description="The first 24")


@router.post("/teach", status_code=202)
def start_teaching(request: Request, response: Response, asked: TeachingRequest) -> TeachingJob:
    """Teach a product, one model for each of its cameras. No recipe uses the models yet."""
    gateway = gateway_of(request)
    job = requests.start(gateway.database, gateway.store, asked, caller_of(request).name)
    response.headers["Location"] = f"/teach/{job.id}"
    return job


@router.get("/teach")
def list_teachings(request: Request, paging: Annotated[Paging, Query()]) -> TeachingPage:
    """The jobs, newest first."""
    with gateway_of(request).database.reading() as connection:
        return teachings.page(connection, paging)


@router.get("/teach/{job_id}")
def get_teaching(request: Request, job_id: str) -> TeachingJob:
    """A job, its progress, and what it has learnt so far."""
    with gateway_of(request).database.reading() as connection:
        return teachings.get(connection, job_id)


@router.get("/teach/{job_id}/pictures")
def get_teaching_pictures(request: Request, job_id: str) -> list[CameraPictures]:
    """Small pictures of what the job's `cameras` list, in the same order."""
    with gateway_of(request).database.reading() as connection:
        return [*map(CameraPictures.model_validate, teachings.pictures(connection, job_id))]


@router.post("/teach/{job_id}/files", openapi_extra=_FILE_BODY)
async def add_teaching_file(
    request: Request, job_id: Id, camera: Name | None = None, name: Name | None = None
) -> TeachingJob:
    """Give one image to a job whose source is `files`. It is not inspected, and no PLC hears."""
    gateway, data = gateway_of(request), (await read_upload(request)).image
    return await to_thread.run_sync(
        requests.add_file, gateway.database, gateway.store, job_id, data, camera, name
    )


@router.post("/teach/{job_id}/finish")
def finish_teaching(request: Request, job_id: str) -> TeachingJob:
    """Stop collecting, and teach with the tiles or files that have come."""
    with gateway_of(request).database.transaction() as connection:
        return teachings.stop_collecting(connection, job_id)


@router.post("/teach/{job_id}/cancel")
def cancel_teaching(request: Request, job_id: str) -> TeachingJob:
    """Stop a job, unless it has ended. It makes no model."""
    with gateway_of(request).database.transaction() as connection:
        teachings.end(connection, teachings.get(connection, job_id).id, "cancelled")
        return teachings.get(connection, job_id)


@router.get("/teach/{job_id}/recipe")
def get_proposed_recipe(request: Request, job_id: str) -> Recipe:
    """The product's recipe with the job's models, unsaved.

    To go live, save its `rules` with `PUT /recipes/{product}`, and its `version` as `replaces`.
    """
    with gateway_of(request).database.reading() as connection:
        return requests.proposed_recipe(connection, job_id)


@router.get("/challenges")
def list_challenges(request: Request, product: Name | None = None) -> list[Challenge]:
    """Tiles that are known to be defective. No model goes live that passes one of its product's."""
    with gateway_of(request).database.reading() as connection:
        return challenges.of_product(connection, product)


@router.put("/challenges/{key}")
def keep_challenge(request: Request, key: Id, product: Name | None = None) -> Challenge:
    """Add a tile to the challenge set of `product`, or else of the recipe that graded it."""
    with gateway_of(request).database.transaction() as connection:
        return challenges.keep(connection, key, product, by=caller_of(request).name)


@router.delete("/challenges/{key}", status_code=204)
def remove_challenge(request: Request, key: Id, product: Name) -> None:
    """Take a tile out of a product's challenge set."""
    with gateway_of(request).database.transaction() as connection:
        challenges.remove(connection, key, product, by=caller_of(request).name)
