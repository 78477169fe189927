"""Who changed a recipe, a model, a key, retention or the shifts. It commits with the change."""

from datetime import datetime
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from tilesight.db.tables import audit
from tilesight.records import Paging, Record, new_id, now

Kind = Literal["recipe", "model", "key", "retention", "calendar", "challenge"]


class Change(Record):
    id: str
    at: datetime
    by: str = Field(description="A key's name, or `cli:USER`")
    kind: Kind
    name: str
    what: str


class ChangeSearch(Paging):
    kind: Kind | None = None


class ChangePage(Record):
    items: list[Change]
    next: str | None


def note(connection: Connection, by: str, kind: Kind, name: str, what: str) -> None:
    change = Change(id=new_id(time := now()), at=time, by=by, kind=kind, name=name, what=what)
    connection.execute(audit.insert(), dict(change))


def page(connection: Connection, search: ChangeSearch) -> ChangePage:
    """Newest first."""
    query = select(audit).order_by(audit.c.id.desc()).limit(search.limit + 1)
    if search.kind:
        query = query.filter_by(kind=search.kind)
    if search.cursor:
        query = query.where(audit.c.id < search.cursor)
    found = [Change.model_validate(row._mapping) for row in connection.execute(query)]
    return ChangePage(**search.cut(found, lambda change: change.id))
