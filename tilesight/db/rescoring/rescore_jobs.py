"""Re-scoring jobs. All their state is here, so that they outlive any gateway, worker or queue."""

from collections import Counter
from datetime import datetime
from functools import partial
from typing import Any, Literal, NamedTuple

from pydantic import Field
from sqlalchemy import Connection, Row, select

from tilesight.db.database import Database, lock
from tilesight.db.products import models, recipes
from tilesight.db.rescoring import rescore_results
from tilesight.db.tables import rescore_parts, rescored_tiles, rescores
from tilesight.errors import BadRequest, NotFound
from tilesight.history.comparison import Comparison
from tilesight.history.rescoring import Plan, Rescored, RescoreRequest, Tiles
from tilesight.messages import WithCodes
from tilesight.recipes.recipe import DEFAULT
from tilesight.records import Paging, RecipeRef, Record, TileAssessment, new_id, now

JobStatus = Literal["queued", "running", "done", "cancelled", "failed"]

_OPEN = rescores.c.finished_at.is_(None)
_UNFINISHED = select(*rescores.c["id", "plan", "handed_out"]).where(_OPEN).order_by("served_at")


class Rescore(Record, WithCodes):
    id: str
    status: JobStatus
    total: int = Field(description="Tiles selected")
    done: int = Field(description="Tiles seen to, with those skipped")
    changed: int
    skipped: int
    tiles: Tiles
    model: str | None = Field(description="Null for the recipe's own")
    recipe: RecipeRef | None = Field(description="Null for each tile's own. Unsaved: version 0")
    infer: bool
    error: str | None
    created_by: str
    created_at: datetime
    finished_at: datetime | None


class RescorePage(Record):
    items: list[Rescore]
    next: str | None


class Score(Record, WithCodes):
    """What one job made of one tile."""

    job: Rescore
    result: TileAssessment


class Unfinished(NamedTuple):
    id: str
    plan: Plan
    handed_out: str


def make_plan(connection: Connection, asked: RescoreRequest) -> Plan:
    if asked.recipe_version and asked.rules:
        raise BadRequest("recipe_version: unsaved rules have no version")
    if asked.recipe_version and not asked.recipe:
        raise BadRequest("recipe_version: name the `recipe` too")
    if asked.ids and (unknown := rescore_results.unknown_ids(connection, asked.ids)):
        raise BadRequest(f"ids: no tile or inspection is stored as {', '.join(map(repr, unknown))}")
    if asked.model and asked.infer is False:
        raise BadRequest("infer: another `model` has to read the images")
    if asked.since and asked.until and asked.since >= asked.until:
        raise BadRequest("since: must be before `until`")
    recipe = None
    if asked.rules:
        recipe = recipes.draft(connection, asked.recipe or asked.product or DEFAULT, asked.rules)
    elif asked.recipe:
        recipe = recipes.find(connection, asked.recipe, asked.recipe_version)
    model = models.find(connection, asked.model) if asked.model else None
    infer = bool(model or not recipe) if asked.infer is None else asked.infer
    tiles = Tiles(**{name: getattr(asked, name) for name in Tiles.model_fields})
    return Plan(tiles=tiles, made_at=now(), recipe=recipe, model=model, infer=infer)


def start(database: Database, asked: RescoreRequest, by: str) -> Rescore:
    with database.reading() as connection:  # Counting may take long, so it holds no lock.
        plan = make_plan(connection, asked)
        total = rescore_results.count(connection, plan)
        if not total and asked.product and not recipes.versions(connection, asked.product):
            raise recipes.unknown(connection, asked.product)
    time, job = plan.made_at, new_id(plan.made_at)
    row = {"id": job, "created_at": time, "created_by": by, "plan": plan.model_dump(mode="json")}
    state = {"status": "queued", "total": total, "counts": {}, "handed_out": "", "served_at": time}
    with database.transaction() as connection:
        connection.execute(rescores.insert(), row | state)
        if not total:
            end(connection, job, "done")
        return get(connection, job)


def end(connection: Connection, job: str, status: JobStatus, error: str | None = None) -> None:
    """Cancel the job, unless it has ended. What was scored so far stays."""
    lock(connection, f"rescore {job}")
    ended = {"status": status, "error": error, "finished_at": now()}
    connection.execute(rescores.update().where(rescores.c.id == job, _OPEN), ended)
    connection.execute(rescore_parts.delete().filter_by(job=job))


def cancel(connection: Connection, job: str) -> Rescore:
    end(connection, _row(connection, job).id, "cancelled")
    return get(connection, job)


def get(connection: Connection, job: str) -> Rescore:
    return _as_rescore(_row(connection, job))


def page(connection: Connection, paging: Paging) -> RescorePage:
    """Newest first."""
    query = select(rescores).order_by(rescores.c.id.desc()).limit(paging.limit + 1)
    rows = connection.execute(
        query.where(rescores.c.id < paging.cursor) if paging.cursor else query
    )
    return RescorePage(**paging.cut([*map(_as_rescore, rows)], lambda job: job.id))


def unfinished(connection: Connection) -> list[Unfinished]:
    """Unfinished jobs, the longest waiting first, so that a slow job blocks no quick one."""
    rows = connection.execute(_UNFINISHED)
    return [Unfinished(row.id, Plan.model_validate(row.plan), row.handed_out) for row in rows]


def comparison(connection: Connection, job: str) -> Comparison:
    """Compare the tiles that are scored so far, using today's reviews."""
    row = _row(connection, job)
    find = partial(rescore_results.of_tiles, connection, job)
    agreement = rescore_results.agreement(connection, "", row.handed_out, find)
    compared, plan = Comparison.of(Counter(row.counts), agreement), Plan.model_validate(row.plan)
    if plan.model:
        usual = plan.recipe or recipes.find_or_default(connection, plan.tiles.product)
        sought = dict.fromkeys([*usual.classes_lost_in(usual.using(plan.model)), *compared.lost])
        if lacking := [label for label in sought if label not in plan.model.labels]:
            compared.notes.append(f"{plan.model.name} does not know {', '.join(lacking)}")
    return compared


def scores_of(connection: Connection, tile_key: str) -> list[Score]:
    """Oldest first."""
    of_tile = select(rescored_tiles.c.assessment).filter_by(tile_key=tile_key, job=rescores.c.id)
    assessment = of_tile.scalar_subquery()
    later = select(rescores, assessment.label("assessment")).where(rescores.c.id > tile_key)
    return [
        Score(job=_as_rescore(row), result=vars(Rescored.model_validate_json(row.assessment)))
        for row in connection.execute(later.where(assessment.is_not(None)).order_by(rescores.c.id))
    ]


def _row(connection: Connection, job: str) -> Row[Any]:
    if job.isalnum() and (row := connection.execute(select(rescores).filter_by(id=job)).first()):
        return row
    raise NotFound(f"no re-scoring job has the id {job!r}")


def _as_rescore(row: Row[Any]) -> Rescore:
    plan, counts = Plan.model_validate(row.plan), Counter(row.counts)
    return Rescore(
        **row._asdict(),
        done=counts["tiles"],
        changed=counts["changed"],
        skipped=counts["skipped"],
        tiles=plan.tiles,
        model=plan.model.pinned if plan.model else None,
        recipe=plan.recipe.ref if plan.recipe else None,
        infer=plan.infer,
    )
