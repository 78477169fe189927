"""tilesight keys"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.database import named_database
from app.cli.options import checked_name
from app.cli.terminal import printable

if TYPE_CHECKING:
    from sqlalchemy import Connection

commands = typer.Typer(help="Make, list and revoke API keys.", no_args_is_help=True)


KeyName = Annotated[str, typer.Argument(help="Who or what holds the key.", callback=checked_name)]


@commands.command()
def create(name: KeyName) -> None:
    """Make a key and print it, this once. From then on, the gateway asks everyone for a key."""
    from tilesight.db import keys

    with _transaction() as connection:
        secret = keys.create(connection, name)
    typer.echo(secret)
    typer.echo("Keep it: only its hash is stored. Send it as `Authorization: Bearer`.", err=True)


@commands.command("list")
def list_keys() -> None:
    """List the keys' names and states."""
    from tilesight.db import keys

    with _transaction() as connection:
        for key in keys.every(connection):
            state = "revoked" if key.revoked_at else "active"
            typer.echo(f"{key.created_at:%Y-%m-%d %H:%M} UTC  {state:7}  {printable(key.name)}")


@commands.command()
def revoke(name: KeyName) -> None:
    """Stop a key from working, at once."""
    from tilesight.db import keys

    with _transaction() as connection:
        keys.revoke(connection, name)
    typer.echo(f"Revoked {name}.", err=True)


@contextmanager
def _transaction() -> Iterator["Connection"]:
    with named_database() as database, database.transaction() as connection:
        yield connection
