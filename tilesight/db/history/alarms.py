"""Alarms' history, and each line's watch."""

from collections.abc import Iterable
from datetime import datetime

from pydantic import ConfigDict, Field
from sqlalchemy import Connection, bindparam, func, select

from tilesight.db.tables import alarms, watches
from tilesight.history.alarms import Alarm, Kind, Watch
from tilesight.messages import WithCodes
from tilesight.records import Id, Name, Record

_STANDING = alarms.c.cleared_at.is_(None)
_WATCHES = select(watches.c.state)
_KEEP = watches.update().where(watches.c.line == bindparam("of_line"))


class AlarmSearch(Record):
    model_config = ConfigDict(extra="forbid")

    active: bool | None = Field(None, description="Only those that stand, or only cleared ones")
    kind: Kind | None = None
    line: Name | None = None
    limit: int = Field(50, ge=1, le=1000)
    cursor: Id | None = Field(None, description="`next` of the page before")


class AlarmPage(Record, WithCodes):
    items: list[Alarm]
    next: str | None


def read_watches(connection: Connection) -> dict[str | None, Watch]:
    return {w.line: w for w in map(Watch.model_validate_json, connection.scalars(_WATCHES))}


def keep_watch(connection: Connection, watch: Watch) -> None:
    state, line = {"state": watch.model_dump_json()}, watch.line or ""
    if not connection.execute(_KEEP, state | {"of_line": line}).rowcount:
        connection.execute(watches.insert(), state | {"line": line})


def add(connection: Connection, raised: Iterable[Alarm]) -> None:
    for alarm in raised:
        connection.execute(alarms.insert(), alarm.model_dump())


def clear(connection: Connection, times: dict[str, datetime]) -> None:
    for alarm_id, time in times.items():
        connection.execute(alarms.update().filter_by(id=alarm_id).values(cleared_at=time))


def page(connection: Connection, search: AlarmSearch) -> AlarmPage:
    """Newest first."""
    query = select(alarms).filter_by(
        **search.model_dump(include={"kind", "line"}, exclude_none=True)
    )
    if search.active is not None:
        query = query.where(_STANDING if search.active else ~_STANDING)
    if search.cursor:
        query = query.where(alarms.c.id < search.cursor)
    rows = connection.execute(query.order_by(alarms.c.id.desc()).limit(search.limit + 1)).all()
    items = [Alarm.model_validate(row._mapping) for row in rows[: search.limit]]
    return AlarmPage(items=items, next=items[-1].id if len(rows) > search.limit else None)


def standing(connection: Connection) -> list[tuple[str, str | None, int]]:
    """How many alarms are active, by kind and line."""
    key = alarms.c.kind, alarms.c.line
    rows = connection.execute(select(*key, func.count()).where(_STANDING).group_by(*key))
    return [(kind, line, count) for kind, line, count in rows]
