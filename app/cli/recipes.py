"""tilesight recipes"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.database import user, with_recipes
from app.cli.models import add_folder, scoring_challenges
from app.cli.options import checked_name
from app.cli.terminal import printable

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from app.operations.changeover import Calibrated
    from tilesight.recipes.recipe import Recipe

commands = typer.Typer(help="Write, check and calibrate products' recipes.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(help="A recipe in TOML.")]
Product = Annotated[str, typer.Argument(help="The product's name.", callback=checked_name)]
Models = Annotated[
    list[str] | None,
    typer.Option("--model", help="A model folder that the recipe names. Repeatable."),
]


@commands.command()
def sample() -> None:
    """Print a recipe to start from."""
    from tilesight.recipes.recipe_files import SAMPLE

    typer.echo(SAMPLE.read_bytes(), nl=False)


@commands.command()
def check(file: File, model: Models = None) -> None:
    """Print a recipe as it would be saved, or its mistakes."""
    from tilesight.db.products import recipes
    from tilesight.recipes.recipe_files import to_toml

    with _checked(file, model) as (connection, recipe):
        latest = len(recipes.versions(connection, recipe.name))
    typer.echo(to_toml(recipe.model_copy(update={"version": latest})).encode(), nl=False)


@commands.command("import")
def import_recipe(file: File, model: Models = None) -> None:
    """Save a recipe as its product's next version. Tiles that begin from now on follow it."""
    from tilesight.db.products import recipes

    with _checked(file, model, goes_live=True) as (connection, draft):
        recipe = recipes.save(connection, draft, by=user())
    _report(recipe)


@commands.command()
def export(
    product: Product, version: Annotated[int | None, typer.Option(min=1, max=2**31 - 1)] = None
) -> None:
    """Print a product's recipe as TOML."""
    from tilesight.db.products import recipes
    from tilesight.recipes.recipe_files import to_toml

    with with_recipes() as database, database.reading() as connection:
        typer.echo(to_toml(recipes.find(connection, product, version)).encode(), nl=False)


@commands.command("list")
def list_recipes(
    product: Annotated[str | None, typer.Argument(callback=checked_name)] = None,
) -> None:
    """List the recipes, or all versions of one."""
    from tilesight.db.products import recipes

    with with_recipes() as database, database.reading() as connection:
        for each in recipes.versions(connection, product):
            saved = f"{each.created_at:%Y-%m-%d %H:%M} UTC"
            typer.echo(f"{saved}  version {each.version:<4} {printable(each.name)}")


@commands.command()
def calibrate(
    product: Product,
    image: Annotated[typer.FileBinaryRead, typer.Argument(help="A frame of the reference tile.")],
    camera: Annotated[str | None, typer.Option(help="Needed if the recipe has several.")] = None,
    width_mm: Annotated[float | None, typer.Option(help="If it is not the nominal one.")] = None,
    height_mm: Annotated[float | None, typer.Option(help="If it is not the nominal one.")] = None,
    white_patch: Annotated[
        tuple[float, float, float, float] | None,
        typer.Option(help="X1 Y1 X2 Y2 of a white patch that is always beside the tile."),
    ] = None,
    drop_white_patch: Annotated[
        bool, typer.Option("--drop-white-patch", help="Stop using the earlier patch.")
    ] = False,
) -> None:
    """Take a camera's scale, shade, focus and exposure from a frame of the reference tile.

    Exits 1 if that tile, as now measured, misses the recipe's best grade.
    """
    from pydantic import ValidationError

    from app.operations import changeover
    from tilesight.errors import BadRecipe, mistakes
    from tilesight.vision.calibration import Reference

    try:
        reference = Reference(
            width_mm=width_mm,
            height_mm=height_mm,
            white_patch=white_patch,
            drop_white_patch=drop_white_patch,
        )
    except ValidationError as error:
        raise BadRecipe(mistakes(error)) from None
    with with_recipes() as database:
        recipe = changeover.calibrate(database, product, camera, image.read(), reference, user())
    _report(recipe)
    _report_reference(recipe, camera)
    raise typer.Exit(1 if recipe.reference.reasons else 0)


@contextmanager
def _checked(
    file: Path, folders: list[str] | None, *, goes_live: bool = False
) -> Iterator[tuple["Connection", "Recipe"]]:
    """The file's recipe, and the transaction in which it was found fit to save."""
    from app.operations.challenges import check_challenges
    from tilesight.db.products import recipes
    from tilesight.errors import BadRecipe
    from tilesight.recipes.recipe_files import load

    written = load(file)
    with with_recipes() as database:
        added = [add_folder(database, folder) for folder in folders or ()]
        with database.reading() as connection:
            recipe = recipes.draft(connection, written.product, written.rules)
        if goes_live:
            with scoring_challenges(database, recipe.name):
                check_challenges(database, recipe, user())
        with database.transaction() as connection:
            recipe = recipes.draft(connection, written.product, written.rules)
            if unused := [model.pinned for model in added if model.pinned not in recipe.models]:
                hint = f'the recipe does not name it; write model = "{unused[0]}"'
                raise BadRecipe([("model", hint)])
            recipes.check_edit(connection, recipe, written.version)
            yield connection, recipe


def _report(recipe: "Recipe") -> None:
    typer.echo(f"{printable(recipe.name)} is at version {recipe.version}.")


def _report_reference(recipe: "Calibrated", camera: str | None) -> None:
    calibration, graded = recipe.view(camera).camera.calibration, recipe.reference
    assert calibration
    typer.echo("Scale: {:.5f} mm a pixel across, {:.5f} down.".format(*calibration.mm_per_px))
    if size := graded.dimensions:
        sides = ", ".join(f"{side:.2f}" for side in size.sides_mm)
        typer.echo(f"Sides: {sides} mm; {size.squareness_mm:.2f} mm out of square.")
    if graded.reasons:
        outcome = printable(f"{graded.grade or graded.verdict} ({'; '.join(graded.reasons)})")
        typer.echo(
            f"The reference tile misses its own recipe's best grade, and so will tiles like it: "
            f"{outcome}. Check its measured size and the lens's calibration, or widen the limits."
        )
