"""Starts a teaching job, gives it files, and proposes the recipe that would use its models."""

from collections.abc import Sequence

from sqlalchemy import Connection

from mcaw.decode import probe
from tilesight.db.database import Database
from tilesight.db.products import recipes, teachings
from tilesight.db.products.teachings import Material
from tilesight.db.rescoring import rescore_jobs
from tilesight.errors import BadRequest, Conflict
from tilesight.history.rescoring import RescoreRequest
from tilesight.history.teaching_jobs import TeachingJob, TeachingRequest, proposed_rules
from tilesight.recipes.recipe import Recipe
from tilesight.records import new_id, now
from tilesight.storage.image_store import Store
from tilesight.storage.model_store import is_taught


def start(database: Database, store: Store, asked: TeachingRequest, by: str) -> TeachingJob:
    with database.reading() as connection:
        if asked.adds:
            models = recipes.of_product(connection, asked.product).models.values()
            if not all(is_taught(store, each.digest) for each in models):
                raise BadRequest(f"{asked.product!r} has not been taught; teach it first")
        keys = _stored_keys(connection, asked)
    with database.transaction() as connection:
        return teachings.start(connection, asked, keys, by)


def add_file(
    database: Database, store: Store, job: str, data: bytes, camera: str | None, name: str | None
) -> TeachingJob:
    probe(data)
    file = f"teaching/{new_id(now())}"
    store.put(file, data)
    try:
        with database.transaction() as connection:
            return teachings.add_file(connection, job, Material(file, camera, name or file))
    except Exception:
        store.remove(file)
        raise


def proposed_recipe(connection: Connection, job_id: str) -> Recipe:
    """Its version is the product's latest, which saving it would replace."""
    if (job := teachings.get(connection, job_id)).status != "done":
        raise Conflict(f"the job is {job.status}, so it has made no model")
    earlier = recipes.newest(connection, job.asked.product)
    rules = proposed_rules(job, earlier.rules if earlier else None)
    draft = recipes.draft(connection, job.asked.product, rules)
    return draft.model_copy(update={"version": earlier.version if earlier else 0})


def by_camera(found: Sequence[Material], recipe: Recipe | None) -> dict[str | None, list[Material]]:
    """As the product's recipe names the cameras. If it lists some, each needs frames."""
    listed = [*recipe.rules.cameras] if recipe else []
    groups: dict[str | None, list[Material]] = {}
    for each in found:
        camera = each.camera or (listed[0] if len(listed) == 1 else None)
        groups.setdefault(camera, []).append(each)
    if not groups:
        raise BadRequest("these tiles have no stored image")
    if listed and groups.keys() != {*listed}:
        raise BadRequest(
            f"the recipe lists the cameras {_named(listed)}, "
            f"and the frames are from {_named([*groups])}"
        )
    if len(groups) > 1 and None in groups:
        raise BadRequest("some frames name their camera and some do not; choose tiles of one line")
    return groups


def _named(cameras: Sequence[str | None]) -> str:
    return ", ".join(repr(name) if name else "a camera with no name" for name in cameras)


def _stored_keys(connection: Connection, asked: TeachingRequest) -> list[str]:
    if asked.source == "stored":
        plan = rescore_jobs.make_plan(connection, RescoreRequest(**dict(asked.stored)))
        if keys := teachings.latest_stored(connection, plan, asked.most_tiles):
            return keys
        raise BadRequest("stored: no tile matches")
    if asked.source == "false_alarms":
        if keys := teachings.false_alarms(connection, asked.product, asked.most_tiles):
            return keys
        raise BadRequest(f"no review has found a failed tile of {asked.product!r} to be good")
    return []
