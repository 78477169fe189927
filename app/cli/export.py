"""tilesight export"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.database import image_store, named_database
from app.cli.selection import Line, Lot, Product, Since, Until, selection
from app.cli.terminal import printable


def export(
    out: Annotated[Path, typer.Argument(help="A new folder for the data set.")],
    form: Annotated[Literal["coco", "yolo"], typer.Option("--format")] = "coco",
    line: Line = None,
    product: Product = None,
    lot: Lot = None,
    since: Since = None,
    until: Until = None,
) -> None:
    """Write reviewed frames as a data set, which `tilesight train` reads."""
    from app.operations.export import export as write
    from app.operations.export import left_out
    from tilesight.history.stats import Selection

    wanted = selection(Selection, since, until, line=line, product=product, lot=lot)
    with named_database() as database:
        counts = write(
            database,
            image_store(),
            wanted,
            out,
            form,
            lambda text: typer.echo(printable(text), err=True),
        )
    typer.echo(f"Frames written to {printable(str(out))}: {counts['written']:,}")
    for note in left_out(counts):
        typer.echo(note)
