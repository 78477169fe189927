"""Copying a whole database, between SQLite and PostgreSQL too."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Table, func, select, text

from tilesight.db.database import Database, open_database
from tilesight.db.tables import feed, metadata, recipes, streams
from tilesight.errors import DatabaseDown

BATCH = 2000


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def needs_copy(database: Database) -> bool:
    """SQLite needs its two side files even to read, and cannot make them in a read-only folder."""
    file = database.file
    if file is None or not file.exists() or os.access(file.parent, os.W_OK):
        return False
    return not all(Path(f"{file}{side}").exists() for side in ("-wal", "-shm"))


@contextmanager
def readable(database: Database, scratch: Path) -> Iterator[Database]:
    """The database, or a copy if it needs one. A running line keeps both side files in place."""
    if not (database.file and needs_copy(database)):
        yield database
        return
    copy = shutil.copyfile(database.file, scratch / "source.db")
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{database.file}-wal", f"{copy}-wal")
    with closing(Database(sqlite_url(copy))) as copied:
        yield copied


def is_sound(file: Path) -> bool:
    """Whether an SQLite file holds records, and passes SQLite's own check."""
    with suppress(DatabaseDown), closing(Database(sqlite_url(file))) as database:
        with database.reading() as connection:
            checked = connection.scalar(text("PRAGMA integrity_check(1)"))
        return checked == "ok" and database.revision() is not None
    return False


def snapshot(database: Database, file: Path) -> None:
    """Write the database as it was at one moment to a new SQLite file. No writer waits for it."""
    with database.reading() as source:
        if database.file:
            source.execute(text("VACUUM INTO :file"), {"file": str(file)})
            return
        with open_database(sqlite_url(file)) as new, new.transaction() as target:
            source.execution_options(isolation_level="REPEATABLE READ")
            source.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            copy(source, target)


def is_empty(connection: Connection) -> bool:
    return not any(connection.execute(select(table).limit(1)).first() for table in _tables())


def copy(source: Connection, target: Connection) -> None:
    """Every row, into an empty database of the same schema."""
    for table in _tables():
        stored = select(*(column for column in table.c if not column.computed))
        rows = source.execute(stored, execution_options={"yield_per": BATCH})
        for batch in rows.mappings().partitions(BATCH):
            target.execute(table.insert(), [*map(dict, batch)])
    if target.dialect.name == "postgresql":
        for column in (recipes.c.id, feed.c.number):
            sequence = func.pg_get_serial_sequence(column.table.name, column.name)
            target.execute(select(func.setval(sequence, func.max(column))))


def _tables() -> list[Table]:
    """Tables that others refer to come first. Triggers fill `streams`."""
    return [table for table in metadata.sorted_tables if table is not streams]
