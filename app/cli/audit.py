"""tilesight audit"""

from typing import Annotated, Literal

import typer

from app.cli.database import named_database
from app.cli.terminal import printable


def audit(
    kind: Annotated[Literal["recipe", "model", "key", "retention"] | None, typer.Option()] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One change a line.")] = False,
) -> None:
    """List changes to recipes, models, keys and retention, and who made them, newest first."""
    from tilesight.db.access.audit import ChangeSearch, page

    search = ChangeSearch(kind=kind, limit=1000)
    with named_database() as database, database.reading() as connection:
        while True:
            found = page(connection, search)
            for each in found.items:
                what = f"{each.by}  {each.kind} {each.name}: {each.what}"
                line = printable(f"{each.at:%Y-%m-%d %H:%M:%S} UTC  {what}")
                typer.echo(each.model_dump_json() if as_json else line)
            if not found.next:
                return
            search = search.model_copy(update={"cursor": found.next})
