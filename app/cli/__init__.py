"""The `tilesight` command. Each command imports what it needs when it runs, for a fast start."""

import sys

import typer

from app.cli import (
    audit,
    backup,
    cameras,
    doctor,
    export,
    inspect,
    keys,
    learning,
    models,
    recipes,
    rescore,
    retention,
    serve,
    simulate,
    worker,
)
from app.cli.terminal import printable
from mcaw.errors import Refusal

cli = typer.Typer(
    help="Find surface defects on ceramic tiles.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.command()(serve.serve)
cli.command()(worker.worker)
cli.command()(inspect.inspect)
cli.command()(simulate.simulate)
cli.add_typer(learning.commands)
cli.add_typer(recipes.commands, name="recipes")
cli.add_typer(cameras.commands, name="cameras")
cli.add_typer(models.commands, name="models")
cli.add_typer(rescore.commands, name="rescore")
cli.command()(export.export)
cli.add_typer(keys.commands, name="keys")
cli.command()(audit.audit)
cli.command()(doctor.doctor)
cli.command()(retention.retention)
cli.command()(backup.backup)
cli.command()(backup.restore)


def main() -> None:
    try:
        cli(prog_name="tilesight")
    except Refusal as refusal:
        from tilesight.errors import CameraNotNamed

        hint = "; give --camera" if isinstance(refusal, CameraNotNamed) else ""
        typer.echo(f"error: {printable(str(refusal))}{hint}", err=True)
        sys.exit(2)
    except Exception:  # noqa: BLE001
        sys.excepthook(*sys.exc_info())
        sys.exit(2)  # Python's own status, 1, would say that a tile failed.
