"""Connections, transactions, locks and migrations, alike on SQLite and PostgreSQL."""

import fcntl
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    create_engine,
    event,
    exc,
    inspect,
    make_url,
    text,
)

from tilesight.errors import BadSettings, DatabaseDown
from tilesight.storage.image_store import make_folder

_ADVISORY_LOCK = text("SELECT pg_advisory_xact_lock(:key)")
# For one transaction only: behind PgBouncer, a session's settings go to whoever comes next.
# The timeout is so that a frozen process cannot keep the feed's lock from all the others.
_TRANSACTION_SETTINGS = text(
    "SELECT set_config('synchronous_commit', :synced, true),"
    " set_config('idle_in_transaction_session_timeout', '10s', true)"
)
OLDEST_SQLITE = 3, 31  # for generated columns. RHEL 9 has 3.34, so no statement uses RETURNING.


class Database:
    def __init__(self, url: str) -> None:
        parsed = _parse(url)
        self.file = Path(parsed.database or "") if parsed.drivername == "sqlite" else None
        self.name = str(self.file or parsed.set(drivername="postgresql", query={}))  # no password
        self._durable = _engine(parsed, durable=True)
        self._quick = _engine(parsed, durable=False)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, and synced to disk when the block ends."""
        with _outages(), self._write_lock(), self._durable.begin() as connection:
            if not self.file:
                connection.execute(_TRANSACTION_SETTINGS, {"synced": "on"})
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _outages(), self._quick.connect() as connection:
            yield connection

    @contextmanager
    def unsynced(self) -> Iterator[Connection]:
        """For single writes that must outlive a crashed process, but not a power cut."""
        opening = self._quick.connect if self.file else self._durable.begin
        with _outages(), self._write_lock(), opening() as connection:
            if not self.file:
                connection.execute(_TRANSACTION_SETTINGS, {"synced": "off"})
            yield connection

    def revision(self) -> str | None:
        """The schema's, if there is one. This changes nothing, and refuses a newer release's."""
        if self.file and not self.file.exists():
            return None
        with self.reading() as connection:
            return _revision(connection)

    def migrate(self) -> None:
        """Bring the schema up to date. Any number of processes may try at once."""
        current = self.revision() == head()
        if self.file:
            with _outages():
                make_folder(self.file.parent)
            with self.unsynced() as connection:  # A restored copy may be in another mode.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if not current:
            self._upgrade()

    def close(self) -> None:
        self._durable.dispose()
        self._quick.dispose()

    def _upgrade(self) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(_migrations()).replace("%", "%%"))
        with self.transaction() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN")  # sqlite3 opens no transaction for DDL.
            lock(connection, "migrations")
            _revision(connection)  # A newer release may have migrated it while we waited.
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def _write_lock(self) -> AbstractContextManager[None]:
        # SQLite's own wait sleeps and retries, for up to 100 ms a time. This one wakes at once.
        return _file_lock(Path(f"{self.file}.lock")) if self.file else nullcontext()


def lock(connection: Connection, name: str) -> None:
    """Hold `name` until the transaction ends. On SQLite, a transaction already runs alone."""
    if connection.dialect.name == "postgresql":
        connection.execute(_ADVISORY_LOCK, {"key": zlib.crc32(name.encode())})


@contextmanager
def open_database(url: str) -> Iterator[Database]:
    with closing(Database(url)) as database:
        database.migrate()
        yield database


def head() -> str:
    """This release's revision. Migrations are numbered, and their files begin with the number."""
    return max(path.name[:4] for path in (_migrations() / "versions").glob("[0-9]*.py"))


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found and found > head():
        raise BadSettings(
            f"the database is of a newer release: its schema is {found}, and ours is {head()}."
            " Install that release, or restore a backup"
        )
    return found


def _parse(url: str) -> URL:
    expected = "TILESIGHT_DATABASE_URL must be postgresql://user:password@host/db or sqlite:///file"
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise BadSettings(expected) from None
    backend = parsed.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and parsed.database not in (None, "", ":memory:"):
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise BadSettings(
                f"this Python has SQLite {sqlite3.sqlite_version}, and 3.31 or later is needed."
                " Upgrade it, or set TILESIGHT_DATABASE_URL to a PostgreSQL database"
            )
        return parsed.set(drivername="sqlite")
    raise BadSettings(expected)


def _engine(url: URL, *, durable: bool) -> Engine:
    if url.drivername == "sqlite":
        limits = {"timeout": 10}
    else:
        limits = {"connect_timeout": 5, "tcp_user_timeout": 15_000}
    engine = create_engine(
        url,
        connect_args=limits,
        isolation_level=None if durable else "AUTOCOMMIT",
        pool_size=12,
        max_overflow=8,
        pool_use_lifo=True,  # the connection whose caches are warm
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        if url.drivername == "sqlite":
            synchronous = "FULL" if durable else "NORMAL"
            for pragma in ("foreign_keys=ON", "fullfsync=ON", f"{synchronous=!s}"):
                connection.execute(f"PRAGMA {pragma}")
        elif _is_pooled(connection):
            connection.prepare_threshold = None  # The next transaction may be in another session.
        else:
            connection.execute("SET jit=off")  # Compiling a page's query takes longer than its run.
        connection.commit()

    return engine


def _is_pooled(connection: Any) -> bool:
    """A pooler such as PgBouncer greets its client with a process id that it has made up."""
    (server_process,) = connection.execute("SELECT pg_backend_pid()").fetchone()
    return bool(server_process != connection.info.backend_pid)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
        raise
    except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise DatabaseDown(f"the database is unavailable: {cause}") from error


@contextmanager
def _file_lock(path: Path) -> Iterator[None]:
    with path.open("ab", buffering=0) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _migrations() -> Path:
    package = Path(__file__).parents[1]
    in_wheel = package / "migrations"
    return in_wheel if in_wheel.is_dir() else package.parent / "migrations"
