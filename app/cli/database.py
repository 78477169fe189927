"""The gateway's database, for commands that work on it directly."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from app.cli.terminal import printable

if TYPE_CHECKING:
    from tilesight.db.database import Database


@contextmanager
def named_database() -> Iterator["Database"]:
    """Says which it is, since by default that depends on the folder that the command runs in."""
    from tilesight.db.database import open_database
    from tilesight.settings import load_settings

    with open_database(load_settings().database) as database:
        name = printable(database.name)
        if database.is_new:
            typer.echo(
                f"Made a new, empty database: {name}. To reach an existing gateway's, run this in "
                "its folder, or set TILESIGHT_DATA_DIR or TILESIGHT_DATABASE_URL.",
                err=True,
            )
        else:
            typer.echo(f"Database: {name}", err=True)
        yield database
