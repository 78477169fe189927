"""Each product's challenge set: stored tiles that are known to be defective."""

from datetime import datetime

from sqlalchemy import Connection, select

from tilesight.db.access import audit
from tilesight.db.database import lock
from tilesight.db.live import inspections
from tilesight.db.products import recipes
from tilesight.db.tables import challenges
from tilesight.errors import BadRequest, NotFound
from tilesight.records import Record, now

MOST = 100  # of one product: each change of model waits for them


class Challenge(Record):
    key: str
    product: str
    created_by: str
    created_at: datetime


def of_product(connection: Connection, product: str | None) -> list[Challenge]:
    """A product's challenges, or with no product, all challenges."""
    query = select(challenges).order_by(challenges.c.key)
    rows = connection.execute(query.filter_by(product=product) if product else query)
    return [Challenge.model_validate(row._mapping) for row in rows]


def keep(connection: Connection, key: str, product: str | None, *, by: str) -> Challenge:
    """By default in the set of the recipe that graded it. Retention then spares its images."""
    lock(connection, "challenges")
    tile = inspections.tile_of(connection, key)
    name = recipes.of_product(connection, product or tile.recipe.name).name
    if not tile.verdict or not tile.frames or tile.missing_cameras:
        raise BadRequest("a challenge must be a closed tile with all of its views")
    for frame in tile.frames:
        inspections.with_file(connection, frame.id)  # This refuses an image that is gone.
    if len([each for each in of_product(connection, name) if each.key != tile.key]) >= MOST:
        raise BadRequest(f"{name!r} has {MOST} challenges, which is the limit; remove one first")
    challenge = Challenge(key=tile.key, product=name, created_by=by, created_at=now())
    connection.execute(challenges.delete().filter_by(key=tile.key, product=name))
    connection.execute(challenges.insert(), dict(challenge))
    audit.note(connection, by, "challenge", name, f"added the tile {tile.key}")
    return challenge


def remove(connection: Connection, key: str, product: str, *, by: str) -> None:
    if not connection.execute(challenges.delete().filter_by(key=key, product=product)).rowcount:
        raise NotFound(f"the tile {key} is not in the challenge set of {product!r}")
    audit.note(connection, by, "challenge", product, f"removed the tile {key}")
