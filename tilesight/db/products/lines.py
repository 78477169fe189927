"""What each line is making. Frames that name no line are a line too, stored as the empty text."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Text, bindparam, func, select

from tilesight.db.database import lock
from tilesight.db.products.recipes import unknown
from tilesight.db.tables import lines, recipes
from tilesight.errors import Outdated
from tilesight.recipes.recipe import DEFAULT
from tilesight.records import Origin, Record, now

_LINE = select(lines).where(lines.c.line == bindparam("line"))
_PRODUCT, _LOT = (_LINE.with_only_columns(c).scalar_subquery() for c in lines.c["product", "lot"])
_LATEST = (
    select(recipes.c.id)
    .where(recipes.c.name == func.coalesce(bindparam("product", type_=Text), _PRODUCT, DEFAULT))
    .order_by(recipes.c.version.desc())
    .limit(1)
)
_CURRENT = select(_LATEST.scalar_subquery(), _PRODUCT, _LOT)


class LineSetting(Record):
    line: str | None
    product: str | None
    lot: str | None
    changed_at: datetime


class Production(NamedTuple):
    recipe_id: int
    product: str | None
    lot: str | None


def making(connection: Connection, origin: Origin) -> Production:
    """The names and recipe of a tile that began now. The line fills in what is missing."""
    asked = {"line": origin.line or "", "product": origin.product}
    recipe_id, product, lot = connection.execute(_CURRENT, asked).one()
    if recipe_id is None:
        raise unknown(connection, origin.product)
    if origin.product not in (None, product):
        return Production(recipe_id, origin.product, origin.lot)
    return Production(recipe_id, product, origin.lot or lot)


def change(
    connection: Connection,
    line: str | None,
    product: str | None,
    lot: str | None,
    unchanged_since: datetime | None = None,
) -> LineSetting:
    """With no product, only the lot changes."""
    lock(connection, "lines")
    key = {"line": line or ""}
    before = connection.execute(_LINE, key).first()
    if before and unchanged_since and before.changed_at > unchanged_since:
        raise Outdated("someone else has changed this line over in the meantime")
    product = product or (before.product if before else None)
    row = {"product": product, "lot": lot, "changed_at": now()}
    if before:
        connection.execute(lines.update().filter_by(**key), row)
    else:
        connection.execute(lines.insert(), row | key)
    return LineSetting.model_validate(row | {"line": line})


def every(connection: Connection) -> list[LineSetting]:
    rows = connection.execute(select(lines).order_by(lines.c.line))
    return [LineSetting.model_validate({**row._mapping, "line": row.line or None}) for row in rows]
