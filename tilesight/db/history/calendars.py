"""The shift calendar. Each save adds a version, and the latest groups all tiles."""

from sqlalchemy import Connection, select

from tilesight.db.access import audit
from tilesight.db.database import lock
from tilesight.db.tables import calendars
from tilesight.errors import Outdated
from tilesight.history.shifts import USUAL_CALENDAR, Calendar


def latest(connection: Connection) -> Calendar:
    row = connection.execute(select(calendars).order_by(calendars.c.version.desc())).first()
    return Calendar.model_validate(row._asdict()) if row else USUAL_CALENDAR


def save(connection: Connection, calendar: Calendar, *, by: str) -> Calendar:
    lock(connection, "calendars")
    if (version := latest(connection).version) != calendar.version:
        raise Outdated(f"the calendar is at version {version}, not {calendar.version}")
    saved = calendar.model_copy(update={"version": version + 1})
    connection.execute(calendars.insert(), saved.model_dump(mode="json"))
    audit.note(connection, by, "calendar", "shifts", f"saved version {saved.version}")
    return saved
