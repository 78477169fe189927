"""tilesight keys"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.cli.database import named_database, user
from app.cli.options import checked_name
from app.cli.terminal import printable

if TYPE_CHECKING:
    from sqlalchemy import Connection

commands = typer.Typer(help="Make, list and revoke API keys.", no_args_is_help=True)


KeyName = Annotated[str, typer.Argument(help="Who or what holds the key.", callback=checked_name)]


@commands.command()
def create(
    name: KeyName,
    role: Annotated[
        Literal["camera", "viewer", "operator", "admin"] | None,
        typer.Option(help="What it may do. Only the first key needs none, and is then an admin's."),
    ] = None,
) -> None:
    """Make a key and print it, this once. From then on, the gateway asks everyone for a key."""
    from tilesight.db.access import keys
    from tilesight.errors import BadRequest

    with _transaction(create=True) as connection:
        first = not keys.ever_made(connection)
        if role is None and not first:
            raise BadRequest("give --role: camera, viewer, operator or admin")
        role = role or "admin"
        secret = keys.create(connection, name, role, by=user())
    typer.echo(secret)
    advice = "Keep it: only its hash is stored. Send it as `Authorization: Bearer`."
    typer.echo(f"Its role is {role}. {advice}", err=True)
    if first:
        typer.echo("From now on, every client and the console need a key.", err=True)
    if first and role != "admin":
        typer.echo("For an admin's, run `tilesight keys create NAME --role admin`.", err=True)


@commands.command("list")
def list_keys() -> None:
    """List the keys' names, roles and states."""
    from tilesight.db.access import keys

    with _transaction() as connection:
        if not (made_keys := keys.every(connection)):
            typer.echo("No keys.", err=True)
        for key in made_keys:
            state = "revoked" if key.revoked_at else "active"
            made = f"{key.created_at:%Y-%m-%d %H:%M} UTC"
            typer.echo(f"{made}  {key.role:8}  {state:7}  {printable(key.name)}")


@commands.command()
def revoke(
    key: Annotated[str, typer.Argument(help="Its name, or the key itself.", callback=checked_name)],
) -> None:
    """Stop a key from working, at once."""
    from tilesight.db.access import keys

    with _transaction() as connection:
        name = keys.revoke(connection, key, by=user())
    typer.echo(f"Revoked {printable(name)}.", err=True)


@contextmanager
def _transaction(*, create: bool = False) -> Iterator["Connection"]:
    with named_database(create=create) as database, database.transaction() as connection:
        yield connection
