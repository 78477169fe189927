"""How far each reader has followed the feed, and a turn that lets one gateway at a time move it."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from tilesight.db.database import lock
from tilesight.db.tables import cursors

_READ = select(*cursors.c["number", "turn"]).where(cursors.c.reader == bindparam("name"))
_MOVE = cursors.update().where(cursors.c.reader == bindparam("name"))


class Cursor(NamedTuple):
    number: int = 0
    turn: int = 0


def read(connection: Connection, reader: str) -> Cursor:
    return Cursor(*connection.execute(_READ, {"name": reader}).first() or ())


def move(connection: Connection, reader: str, start: Cursor, number: int) -> bool:
    """False if someone else has moved it since `start` was read."""
    lock(connection, f"cursor {reader}")
    if read(connection, reader) != start:
        return False
    moved = {"number": number, "turn": start.turn + 1}
    if start.turn:
        connection.execute(_MOVE, moved | {"name": reader})
    else:
        connection.execute(cursors.insert(), moved | {"reader": reader})
    return True
