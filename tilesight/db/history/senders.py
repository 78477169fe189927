"""The lines and cameras that frames have come from."""

from pydantic import Field
from sqlalchemy import Connection, select

from tilesight.db.tables import streams
from tilesight.records import Record


class Sender(Record):
    line: str | None = Field(description="Null for frames that name no line")
    camera: str | None = Field(description="Null on a line whose frames name no camera")


def every(connection: Connection) -> set[Sender]:
    rows = connection.execute(select(*streams.c["line", "camera"]).distinct()).all()
    named = {line for line, camera in rows if camera}  # Each tile has a stream with no camera too.
    return {
        Sender(line=line, camera=camera) for line, camera in rows if camera or line not in named
    }
