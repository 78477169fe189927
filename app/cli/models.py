"""tilesight models"""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.database import image_store, user, with_recipes
from app.cli.options import checked_name
from app.cli.terminal import printable

if TYPE_CHECKING:
    from app.operations.models import Ready
    from tilesight.db.database import Database
    from tilesight.recipes.recipe import Model, Recipe

commands = typer.Typer(help="Add, list, activate and roll back models.", no_args_is_help=True)

Product = Annotated[str, typer.Option(help="Whose recipe changes.", callback=checked_name)]
DropClasses = Annotated[
    bool, typer.Option("--drop-classes", help="Allow a model that lacks classes now looked for.")
]


@commands.command()
def add(
    folder: Annotated[
        str, typer.Argument(help="A model's folder, a ZIP file of it, or `starter`.")
    ],
) -> None:
    """Make a model known, and print its full name. No product uses it yet."""
    with with_recipes() as database:
        typer.echo(printable(add_folder(database, folder).pinned))


@commands.command("list")
def list_models() -> None:
    """List the known models, newest first, and the products that use each."""
    from tilesight.db.products import recipes

    with with_recipes() as database, database.reading() as connection:
        for model in recipes.models_in_use(connection):
            used = f"  active for {', '.join(model.products)}" if model.products else ""
            added = f"{model.added_at:%Y-%m-%d %H:%M} UTC"
            typer.echo(printable(f"{added}  {model.arch:11}  {model.pinned}{used}"))


@commands.command()
def activate(
    model: Annotated[str, typer.Argument(help="NAME or NAME@DIGEST.", callback=checked_name)],
    product: Product = "default",
    camera: Annotated[
        str | None, typer.Option(help="Only for this camera.", callback=checked_name)
    ] = None,
    drop_classes: DropClasses = False,
) -> None:
    """Have a product use a model, once the workers have loaded it."""
    from app.operations import models

    asked = models.Activation(
        model=model, product=product, camera=camera, drop_classes=drop_classes
    )
    with with_recipes() as database, scoring_challenges(database, product):
        _report(models.activate(database, asked, _ready(database), user()))


@commands.command()
def rollback(product: Product = "default", drop_classes: DropClasses = False) -> None:
    """Give a product the models that it had before its present ones."""
    from app.operations import models

    with with_recipes() as database:
        asked = models.Rollback(product=product, drop_classes=drop_classes)
        _report(models.roll_back(database, asked, _ready(database), user()))


def add_folder(database: "Database", name: str) -> "Model":
    from app.operations import models
    from tilesight import Inspector
    from tilesight.settings import model_folder

    path = model_folder(name)
    with models.unzipped(path.read_bytes()) if path.is_file() else nullcontext(path) as folder:
        Inspector(folder, device="cpu")  # One that does not load is never known.
        return models.add(database, image_store(database), folder, user())


def scoring_challenges(database: "Database", product: str) -> AbstractContextManager[None]:
    """With no worker running, the command inspects the product's challenge set itself."""
    from app.operations.changeover import count_workers
    from tilesight.db.products import challenges
    from tilesight.settings import load_settings
    from worker.rescoring import rescoring

    with database.reading() as connection:
        needed = challenges.of_product(connection, product)
    alone = needed and not count_workers(database)
    return rescoring(load_settings(), database, line_runs=False) if alone else nullcontext()


def _ready(database: "Database") -> "Ready":
    from app.operations.changeover import count_workers, load_models

    if workers := count_workers(database):
        return partial(load_models, database, lambda: workers)
    return _load_here


def _load_here(wanted: Iterable["Model"]) -> None:
    from tilesight import Inspector
    from tilesight.storage.model_store import load_model

    for model in wanted:
        load_model(image_store(), model.digest, partial(Inspector, device="cpu"))


def _report(recipe: "Recipe") -> None:
    names = ", ".join(recipe.models)
    typer.echo(printable(f"{recipe.name} is at version {recipe.version}, with {names}."))
