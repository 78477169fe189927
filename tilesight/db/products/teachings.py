"""Teaching jobs, and the frames or files that each learns from. They outlive any gateway."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, func, select

from tilesight.db.database import lock
from tilesight.db.history import reviews
from tilesight.db.history.reviews import ReviewedTile
from tilesight.db.rescoring import rescore_results
from tilesight.db.tables import frames, recipes, teaching_files, teachings, tiles
from tilesight.db.tables import reviews as review_rows
from tilesight.errors import BadRequest, Conflict, NotFound
from tilesight.history.rescoring import Plan
from tilesight.history.teaching_jobs import (
    MOST_TILES,
    TeachingJob,
    TeachingPage,
    TeachingRequest,
    TeachingStatus,
)
from tilesight.records import Paging, new_id, now

_JOBS = select(*(column for column in teachings.c if column.name != "pictures"))
_OPEN = teachings.c.finished_at.is_(None)


class Material(NamedTuple):
    """One image to learn from."""

    file: str  # in the image store
    camera: str | None
    name: str
    key: str | None = None  # of its tile


def start(connection: Connection, asked: TeachingRequest, keys: list[str], by: str) -> TeachingJob:
    waits = asked.source in ("next", "files")
    row = {
        "id": (job := new_id(time := now())),
        "status": "collecting" if waits else "running",
        "asked": asked.model_dump(mode="json"),
        "created_at": time,
        "created_by": by,
    }
    empty = {"taught_on": 0, "progress": 0, "cameras": [], "pictures": {}}
    connection.execute(teachings.insert(), row | empty | {"tile_keys": keys})
    return get(connection, job)


def get(connection: Connection, job: str) -> TeachingJob:
    if job.isalnum() and (row := connection.execute(_JOBS.filter_by(id=job)).first()):
        return _as_job(connection, row)
    raise NotFound(f"no teaching job has the id {job!r}")


def page(connection: Connection, paging: Paging) -> TeachingPage:
    """Newest first."""
    query = _JOBS.where(teachings.c.id < (paging.cursor or "z")).order_by(teachings.c.id.desc())
    rows = connection.execute(query.limit(paging.limit + 1)).all()
    return TeachingPage(**paging.cut([_as_job(connection, r) for r in rows], lambda job: job.id))


def unfinished(connection: Connection) -> list[TeachingJob]:
    rows = connection.execute(_JOBS.where(_OPEN).order_by(teachings.c.id)).all()
    return [_as_job(connection, row) for row in rows]


def pictures(connection: Connection, job: str) -> Any:
    return connection.scalar(select(teachings.c.pictures).filter_by(id=get(connection, job).id))


def update(connection: Connection, job: str, **values: Any) -> bool:
    """False if the job has ended, and then nothing changes."""
    lock(connection, f"teaching {job}")
    changing = teachings.update().where(teachings.c.id == job, _OPEN)
    return bool(connection.execute(changing, values).rowcount)


def end(connection: Connection, job: str, status: TeachingStatus, error: str | None = None) -> None:
    update(connection, job, status=status, error=error, step=None, finished_at=now())


def stop_collecting(connection: Connection, job_id: str) -> TeachingJob:
    if (job := get(connection, job_id)).status == "collecting":
        if not job.tiles:
            raise Conflict("there is no tile to learn from yet")
        update(connection, job.id, status="running", tile_keys=keys_of(connection, job))
    return get(connection, job.id)


def add_file(connection: Connection, job_id: str, file: Material) -> TeachingJob:
    lock(connection, f"teaching {job_id}")
    job = get(connection, job_id)
    if (job.asked.source, job.status) != ("files", "collecting"):
        raise Conflict("this job takes no files, or no more")
    if job.tiles >= MOST_TILES:
        raise BadRequest(f"a job takes at most {MOST_TILES} files")
    row = {"job": job.id, "file": file.file, "camera": file.camera, "name": file.name}
    connection.execute(teaching_files.insert(), row)
    return get(connection, job.id)


def spent_files(connection: Connection) -> list[str]:
    """The uploaded files of jobs that have ended."""
    return [*connection.scalars(select(teaching_files.c.file).join(teachings).where(~_OPEN))]


def forget_files(connection: Connection, files: Sequence[str]) -> None:
    connection.execute(teaching_files.delete().where(teaching_files.c.file.in_(files)))


def keys_of(connection: Connection, job: TeachingJob) -> list[str]:
    if (job.asked.source, job.status) == ("next", "collecting"):
        return [*connection.scalars(_next_tiles(job.id, job.asked))]
    return job.tile_keys


def materials(connection: Connection, job: str, keys: Sequence[str]) -> list[Material]:
    sent = select(*teaching_files.c["file", "camera", "name"]).filter_by(job=job).order_by("file")
    taken = (
        select(*frames.c["file", "camera"], func.coalesce(frames.c.tile_id, frames.c.id))
        .add_columns(frames.c.tile_key)
        .where(frames.c.tile_key.in_(keys), frames.c.removed_at.is_(None))
        .order_by(frames.c.id)
    )
    return [Material(*row) for query in (sent, taken) for row in connection.execute(query)]


def latest_stored(connection: Connection, plan: Plan, most: int) -> list[str]:
    after, _ = rescore_results.latest(connection, plan, most)
    following = rescore_results.following(connection, plan, after, 2 * most)
    return [key for key, closed in following if closed][:most]


def false_alarms(connection: Connection, product: str, most: int) -> list[str]:
    """The latest tiles of this recipe that failed, and that reviews have found good."""
    recipe_ids = select(recipes.c.id).filter_by(name=product)
    failed = tiles.c.verdict == "fail", tiles.c.recipe_id.in_(recipe_ids)
    reviewed = select(tiles.c.key).distinct().join(review_rows).where(*failed)
    keys = connection.scalars(reviewed.order_by(tiles.c.key.desc()).limit(MOST_TILES)).all()
    marked = select(frames.c.tile_key).where(frames.c.tile_key.in_(keys))
    waiting = {*connection.scalars(marked.where(frames.c.doubt.is_not(None)))}
    good = [tile.key for tile in reviews.of_tiles(connection, keys) if _is_good(tile)]
    return [key for key in good if key not in waiting][-most:]


def _is_good(tile: ReviewedTile) -> bool:
    sheets = [frame.sheet for frame in tile.frames]
    cleared = tile.verdict == "pass" or (tile.verdict is None and any(s.marks for s in sheets))
    return cleared and all(sheet.complete and not sheet.truth for sheet in sheets)


def _next_tiles(job: str, asked: TeachingRequest) -> Select[Any]:
    on_line = tiles.c.line == asked.line if asked.line else tiles.c.line.is_(None)
    closed = select(tiles.c.key).where(tiles.c.key > job, on_line, tiles.c.closed_at.is_not(None))
    return closed.where(~tiles.c.backlog).order_by(tiles.c.key).limit(asked.most_tiles)


def _as_job(connection: Connection, row: Row[Any]) -> TeachingJob:
    job = TeachingJob.model_validate(row._asdict() | {"tiles": row.taught_on})
    if job.finished_at:
        return job
    files = connection.scalar(select(func.count()).where(teaching_files.c.job == job.id)) or 0
    return job.model_copy(update={"tiles": files + len(keys_of(connection, job))})
