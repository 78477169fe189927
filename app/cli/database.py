"""The gateway's database, for commands that work on it directly."""

import os
import pwd
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

import typer

from app.cli.terminal import printable

if TYPE_CHECKING:
    from tilesight.db.database import Database
    from tilesight.storage.image_store import Store

_WHERE = (
    "To use the database of an existing gateway, run this command in the gateway's folder, or set "
    "TILESIGHT_DATA_DIR or TILESIGHT_DATABASE_URL."
)


@contextmanager
def named_database(
    *, create: bool = False, migrate: bool = True, meant_to_be_new: bool = False
) -> Iterator["Database"]:
    """Says which it is, since by default that depends on the folder that the command runs in.

    Only a command that may come before the first `serve` gives `create`.
    """
    from tilesight.db.database import Database
    from tilesight.db.storage.copying import needs_copy
    from tilesight.errors import NotFound
    from tilesight.settings import load_settings

    with closing(Database(load_settings().database)) as database:
        name = printable(database.name)
        is_new = not needs_copy(database) and database.revision() is None
        if is_new and not create:
            raise NotFound(f"there is no database at {name}; `tilesight serve` makes one. {_WHERE}")
        if migrate:
            database.migrate()
        surprising = is_new and not meant_to_be_new
        told = (
            f"Made a new, empty database: {name}. {_WHERE}" if surprising else f"Database: {name}"
        )
        typer.echo(told, err=True)
        yield database


@contextmanager
def with_recipes(*, create: bool = True) -> Iterator["Database"]:
    """The database, with a default recipe even if no gateway has run on it yet."""
    from tilesight.db.products import recipes
    from tilesight.recipes.recipe import DEFAULT
    from tilesight.settings import load_settings
    from tilesight.storage.model_store import keep_model

    with named_database(create=create) as database:
        with database.transaction() as connection:
            # Only if there is none: this shell's TILESIGHT_MODEL must not change a running line's.
            if not recipes.versions(connection, DEFAULT):
                card = keep_model(image_store(database), load_settings().model_folder)
                recipes.ensure_default(connection, card)
        yield database


def image_store(writing_for: "Database | None" = None) -> "Store":
    """To be written to, it must be known as that database's."""
    from tilesight.settings import load_settings
    from tilesight.storage.image_store import open_store
    from tilesight.storage.marker import claim_store

    settings = load_settings()
    return claim_store(settings, writing_for) if writing_for else open_store(settings)


def user() -> str:
    """Who is running this command, for the record."""
    with suppress(KeyError):  # A container's user may have no name.
        return f"cli:{pwd.getpwuid(os.getuid()).pw_name}"
    return f"cli:{os.getuid()}"
