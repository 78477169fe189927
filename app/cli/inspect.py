"""tilesight inspect"""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.options import DeviceOption
from app.cli.terminal import printable

if TYPE_CHECKING:
    from tilesight.records import Inspection

COLOURS = {"pass": "green", "fail": "red", "error": "yellow"}


def inspect(
    paths: Annotated[list[Path], typer.Argument(help="Image files, or folders of them.")],
    model: Annotated[Path | None, typer.Option(help="A model folder.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one record a line.")] = False,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="Lower every class's threshold to this.")
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(help="Save each frame here, with its defects drawn on it.")
    ] = None,
    device: DeviceOption = None,
) -> None:
    """Inspect images with no server. Exits 0 if all pass, 1 if any fails, 2 if any is in error."""
    from app.cli.batch import inspect_files
    from mcaw.detector import Detector
    from mcaw.files import find_images
    from tilesight.logs import configure_logs
    from tilesight.recipes import DEFAULT, Recipe, Rules
    from tilesight.settings import load_settings

    settings = load_settings(model=model, device=device)
    configure_logs(settings.log_level)
    files = list(find_images(paths))
    detector = Detector(settings.model_folder, device=settings.device)
    rules = Rules.of(detector.card)
    rules = rules if min_score is None else rules.lowered_to(min_score)
    recipe = Recipe(name=DEFAULT, version=0, rules=rules)  # Stored versions count from 1.

    verdicts: Counter[str | None] = Counter()
    for path, record in inspect_files(files, detector, recipe, draw):
        verdicts[record.verdict] += 1
        typer.echo(_as_json(path, record) if as_json else _as_text(path, record))
    if len(files) > 1 and not as_json:
        typer.echo(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in COLOURS), err=True)
    raise typer.Exit(2 if verdicts["error"] else 1 if verdicts["fail"] else 0)


def _as_json(path: Path, record: "Inspection") -> str:
    return json.dumps({"path": str(path), **record.model_dump(mode="json")})


def _as_text(path: Path, record: "Inspection") -> str:
    assert record.verdict
    verdict = typer.style(f"{record.verdict:5}", fg=COLOURS[record.verdict], bold=True)
    reasons = "".join(f"\n       {printable(reason)}" for reason in record.reasons)
    return f"{verdict}  {printable(str(path))}{reasons}"
