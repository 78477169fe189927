"""tilesight cameras"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.database import user, with_recipes
from app.cli.options import checked_name
from app.cli.terminal import printable

if TYPE_CHECKING:
    from tilesight.recipes.rules import Lens

commands = typer.Typer(help="Calibrate a camera's lens, for all products.", no_args_is_help=True)

CameraName = Annotated[str, typer.Argument(help="As recipes list it.", callback=checked_name)]
Columns = Annotated[int, typer.Option(min=4, max=100, help="The board's squares in a row.")]
Rows = Annotated[int, typer.Option(min=4, max=100, help="The board's squares in a column.")]


@commands.command()
def board(
    columns: Columns = 15,
    rows: Rows = 14,
    square_mm: Annotated[float, typer.Option(min=1, max=1000, help="A square's side.")] = 40,
) -> None:
    """Print a chessboard as SVG, to calibrate with."""
    from tilesight.vision.lens_calibration import Board

    typer.echo(Board(columns, rows, square_mm).to_svg())


@commands.command()
def calibrate(
    camera: CameraName,
    images: Annotated[
        list[Path], typer.Argument(help="The first shows the board where a tile's face would be.")
    ],
    square_mm: Annotated[float, typer.Option(min=1, max=1000, help="As measured on the print.")],
    columns: Columns = 15,
    rows: Rows = 14,
) -> None:
    """Correct a camera's distortion and perspective, in every recipe that lists it."""
    from mcaw.decode import read
    from tilesight.vision.lens_calibration import Board, calibrate_lens

    frames = ((str(path), read(path)) for path in images)
    lens, miss_mm = calibrate_lens(frames, Board(columns, rows, square_mm))
    _save(camera, lens)
    typer.echo(f"After correction, the board is true to {miss_mm:.2f} mm.")


@commands.command()
def forget(camera: CameraName) -> None:
    """Remove a camera's lens calibration from every recipe."""
    _save(camera, None)


def _save(camera: str, lens: "Lens | None") -> None:
    from tilesight.db.products import recipes

    with with_recipes(create=False) as database, database.transaction() as connection:
        saved = recipes.set_lens(connection, camera, lens, by=user())
    for recipe in saved:
        typer.echo(f"{printable(recipe.name)} is at version {recipe.version}.")
