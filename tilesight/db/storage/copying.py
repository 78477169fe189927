"""Copying a whole database, between SQLite and PostgreSQL too."""

from pathlib import Path

from sqlalchemy import URL, Connection, Table, func, select, text

from tilesight.db.database import Database, open_database
from tilesight.db.tables import feed, metadata, recipes, streams

BATCH = 2000


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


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
    """Those that others refer to come first. Triggers fill `streams`."""
    return [table for table in metadata.sorted_tables if table is not streams]
