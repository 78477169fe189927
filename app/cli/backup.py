"""tilesight backup and restore"""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.database import image_store, named_database
from app.cli.terminal import printable


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder, or an earlier backup's.")],
    images: Annotated[
        Literal["all", "reviewed"],
        typer.Option(help="`reviewed` takes only the images that retention never removes."),
    ] = "all",
) -> None:
    """Copy the records, models and images to a folder. The line may run meanwhile."""
    from app.operations.backup import back_up, lacking_in_backup

    with named_database(migrate=False) as database:
        os.nice(10)  # A backup holds no lock that the line needs, so low priority is safe.
        counts, mended_models = back_up(database, store := image_store(), folder.absolute(), images)
    images_held = counts["copied"] + counts["mended"] + counts["present"]
    held = f"{images_held:,} images, {counts['copied']:,} of them new"
    typer.echo(f"Backed up {counts.total():,} frames to {printable(str(folder))}, with {held}.")
    if counts["mended"] or mended_models:
        damaged = f"{counts['mended']:,} images and {mended_models} models were damaged"
        typer.echo(f"{damaged} in the backup, and are now mended. Check the backup's disk.")
    _fail_if_lacking(counts["missing"], lacking_in_backup(folder), f"{store}; is its disk mounted?")


def restore(folder: Annotated[Path, typer.Argument(help="A backup's folder.")]) -> None:
    """Fill an empty database, of either kind, and the image store from a backup."""
    from app.operations.backup import check_backup, lacking_models
    from app.operations.backup import restore as fill
    from tilesight.settings import load_settings

    check_backup(folder)  # first, so that a wrong path leaves no database behind
    with named_database(create=True, meant_to_be_new=True) as database:
        store = image_store(database)
        counts, mended_models = fill(folder, database, store, load_settings().data_dir)
        models = lacking_models(database, store)
    held = counts["copied"] + counts["present"]
    typer.echo(f"Restored {counts.total():,} frames, {held:,} of them with their images.")
    if mended_models:
        typer.echo(f"{mended_models} models were damaged in the image store, and are now mended.")
    if left_out := counts["left_out"]:
        typer.echo(f"{left_out:,} images were left out by `--images reviewed`.")
    _fail_if_lacking(counts["missing"], models, "the backup; the images now count as removed")


def _fail_if_lacking(images: int, models: list[str], place: str) -> None:
    if images or models:
        lacking = f"{images:,} images and {len(models)} models are missing or damaged"
        typer.echo(f"error: the copy is incomplete: {lacking} in {printable(place)}", err=True)
        raise typer.Exit(1)
