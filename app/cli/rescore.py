"""tilesight rescore"""

import sys
import time
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.cli.database import named_database, user
from app.cli.options import checked_name
from app.cli.selection import Line, Lot, Product, Since, Until, selection
from app.cli.terminal import printable
from mcaw.errors import Refusal

if TYPE_CHECKING:
    from tilesight.db.database import Database
    from tilesight.db.rescoring.rescore_jobs import Rescore
    from tilesight.history.comparison import Comparison

commands = typer.Typer()

POLL_S = 0.2

JobId = Annotated[str, typer.Argument(help="A job's id.", callback=checked_name)]
AsJson = Annotated[bool, typer.Option("--json", help="The job and its comparison as JSON.")]


@commands.callback(invoke_without_command=True)
def rescore(
    context: typer.Context,
    model: Annotated[str | None, typer.Option(help="One that `tilesight models` lists.")] = None,
    recipe: Annotated[str | None, typer.Option(help="A product, or a .toml file to try.")] = None,
    recipe_version: Annotated[int | None, typer.Option(help="Default: its latest.")] = None,
    infer: Annotated[
        bool | None, typer.Option(help="Read the images. Default: unless only --recipe is given.")
    ] = None,
    line: Line = None,
    product: Product = None,
    lot: Lot = None,
    since: Since = None,
    until: Until = None,
    verdict: Annotated[Literal["pass", "fail", "error"] | None, typer.Option()] = None,
    ids: Annotated[
        list[str] | None, typer.Option("--id", help="An inspection's or a tile's. Repeatable.")
    ] = None,
    wait: Annotated[bool, typer.Option(help="Follow the job, or only print its id.")] = True,
    as_json: AsJson = False,
) -> None:
    """Score stored tiles again with another model or recipe, and compare."""
    if context.invoked_subcommand:
        return
    from tilesight.db.rescoring import rescore_jobs
    from tilesight.history.rescoring import RescoreRequest
    from tilesight.recipes import recipe_files

    rules = None
    if recipe and recipe.lower().endswith(".toml"):
        recipe, rules = recipe_files.read(Path(recipe))
    tiles = {"line": line, "product": product, "lot": lot, "verdict": verdict, "ids": ids or None}
    how = {"model": model, "recipe": recipe, "recipe_version": recipe_version, "rules": rules}
    asked = selection(RescoreRequest, since, until, **tiles, **how, infer=infer)
    with named_database() as database:
        job = rescore_jobs.start(database, asked, user())
        if not wait:
            typer.echo(job.id)
            return
        typer.echo(f"Job {job.id}. Ctrl-C stops watching it, and does not cancel it.", err=True)
        _follow(database, job)
        _report(database, job.id, as_json)


@commands.command("list")
def list_jobs() -> None:
    """List the latest 50 jobs."""
    from tilesight.db.rescoring import rescore_jobs
    from tilesight.records import Paging

    with named_database() as database, database.reading() as connection:
        for job in rescore_jobs.page(connection, Paging()).items:
            typer.echo(f"{job.created_at:%Y-%m-%d %H:%M} UTC  {job.id}  {_state(job)}")


@commands.command()
def show(job: JobId, as_json: AsJson = False) -> None:
    """Print a job's progress and comparison."""
    with named_database() as database:
        _report(database, job, as_json)


@commands.command()
def changes(job: JobId) -> None:
    """Print the tiles that a job changed, as CSV."""
    from app.operations import sheets
    from app.operations.spreadsheets import as_csv
    from tilesight.db.rescoring import rescore_jobs
    from tilesight.settings import load_settings

    with named_database() as database:
        with database.reading() as connection:
            rescore_jobs.get(connection, job)
        sys.stdout.buffer.writelines(
            map(str.encode, as_csv(sheets.of_changes(database, job, load_settings().zone)))
        )


@commands.command()
def cancel(job: JobId) -> None:
    """Stop a job. What it has scored can still be compared."""
    from tilesight.db.rescoring import rescore_jobs

    with named_database() as database, database.transaction() as connection:
        if (found := rescore_jobs.get(connection, job)).finished_at:
            raise Refusal(f"there is nothing to cancel; the job is {_state(found)}")
        typer.echo(_state(rescore_jobs.cancel(connection, job)))


def _follow(database: "Database", job: "Rescore") -> None:
    from rich.console import Console
    from rich.progress import Progress

    from app.operations.changeover import count_workers
    from tilesight.db.rescoring import rescore_jobs
    from tilesight.logs import configure_logs
    from tilesight.settings import load_settings
    from worker.rescoring import rescoring

    if alone := not (job.finished_at or count_workers(database)):
        typer.echo("No worker is running, so this command does the work while it runs.", err=True)
        configure_logs("warning")
    with (
        rescoring(load_settings(), database, line_runs=False) if alone else nullcontext(),
        Progress(console=Console(stderr=True), transient=True) as progress,
    ):
        bar = progress.add_task("Re-scoring", total=job.total)
        while not job.finished_at:
            time.sleep(POLL_S)
            with database.reading() as connection:
                job = rescore_jobs.get(connection, job.id)
            progress.update(bar, completed=job.done)


def _report(database: "Database", job_id: str, as_json: bool) -> None:
    import json

    from tilesight.db.rescoring import rescore_jobs

    with database.reading() as connection:
        job, comparison = (
            rescore_jobs.get(connection, job_id),
            rescore_jobs.comparison(connection, job_id),
        )
    if as_json:
        compared = {"comparison": comparison.model_dump(mode="json", by_alias=True)}
        typer.echo(json.dumps(job.model_dump(mode="json") | compared))
    else:
        typer.echo(_state(job))
        for text in [*(_table(comparison) if comparison.compared else ()), *comparison.notes]:
            typer.echo(printable(text))
        if comparison.notes and not job.infer:
            typer.echo("To read the images again, add --infer.")
    if job.error:
        raise Refusal(job.error)


def _state(job: "Rescore") -> str:
    progress = (
        f"{job.done:,} of {job.total:,} tiles, {job.changed:,} changed, {job.skipped:,} skipped"
    )
    recipe = ""
    if ref := job.recipe:
        recipe = f"{ref.name} v{ref.version}" if ref.version else f"an unsaved edit of {ref.name}"
    tried = " and ".join(filter(None, [job.model, recipe])) or "their own models and recipes"
    return printable(f"{job.status}: {progress}; by {tried}")


def _table(compared: "Comparison") -> list[str]:
    from tilesight.history.comparison import KINDS

    def row(name: str, before: object, after: object, remark: str = "") -> str:
        return f"{name:28}{before:>9}{after:>9}  {remark}".rstrip()

    before, after = compared.before, compared.after
    lines = [
        "",
        row("", "before", "after"),
        row("yield", f"{before.yield_:.1%}", f"{after.yield_:.1%}"),
    ]
    for kind in KINDS:
        old, new = getattr(before, kind), getattr(after, kind)
        for name in sorted(old | new):
            gained, lost = compared.gained.get(name, 0), compared.lost.get(name, 0)
            remark = f"{gained} gained, {lost} lost" if kind == "defects" else ""
            lines.append(row(f"{kind[:-1]} {name}", old.get(name, 0), new.get(name, 0), remark))
    if agreement := compared.agreement:
        lines += [
            "",
            f"Against {agreement.verdicts} reviewed verdicts and {agreement.frames} frames:",
        ]
        for name, count in agreement.before:
            if agreement.verdicts if name == "verdicts_right" else agreement.frames:
                lines.append(row(name.replace("_", " "), count, getattr(agreement.after, name)))
        lines.append(f"Closer to the reviews: {agreement.better}")
    return [*lines, "", *(f"{count:,} moved: {move}" for move, count in compared.moves.items())]
