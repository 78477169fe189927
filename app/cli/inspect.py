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
    model: Annotated[str | None, typer.Option(help="A model's folder, or `starter`.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one record a line.")] = False,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="Lower every threshold to this.")
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(help="Save each frame here, with its defects drawn on it.")
    ] = None,
    recipe_file: Annotated[
        Path | None, typer.Option("--recipe", help="Grade by this recipe, in TOML.")
    ] = None,
    camera: Annotated[str | None, typer.Option(help="The recipe's camera that took them.")] = None,
    part: Annotated[
        bool, typer.Option("--part", help="The frames show only a part of a tile.")
    ] = False,
    device: DeviceOption = None,
) -> None:
    """Inspect images with no server. Exits 0 if all pass, 1 if any fails, 2 if any is in error."""
    from app.cli.batch import inspect_files
    from mcaw.files import find_images
    from tilesight import Inspector
    from tilesight.grading.verdicts import NO_WHOLE_TILE
    from tilesight.logs import configure_logs
    from tilesight.settings import load_settings

    settings = load_settings(model=model, device=device)
    configure_logs(settings.log_level)
    files = list(find_images(paths))
    inspector = Inspector(
        settings.model_folder,
        recipe_file,
        device=settings.device,
        min_score=min_score,
        whole_tile=not part,
    )
    inspector.recipe.view(camera)  # refuses one that the recipe does not list

    verdicts: Counter[str | None] = Counter()
    all_drawn, perhaps_parts = True, False
    for path, record, undrawn in inspect_files(files, inspector, camera, draw):
        verdicts[record.verdict] += 1
        perhaps_parts |= record.cause in NO_WHOLE_TILE
        typer.echo(_as_json(path, record) if as_json else _as_text(path, record, bool(recipe_file)))
        if undrawn:
            all_drawn = False
            typer.echo(f"error: {printable(undrawn)}", err=True)
    if len(files) > 1 and not as_json:
        typer.echo(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in COLOURS), err=True)
    if perhaps_parts and not as_json:
        typer.echo("If the frames show only a part of a tile, add --part.", err=True)
    raise typer.Exit(2 if verdicts["error"] or not all_drawn else 1 if verdicts["fail"] else 0)


def _as_json(path: Path, record: "Inspection") -> str:
    return json.dumps({"path": str(path), **record.model_dump(mode="json")})


def _as_text(path: Path, record: "Inspection", with_grade: bool) -> str:
    assert record.verdict
    verdict = typer.style(f"{record.verdict:5}", fg=COLOURS[record.verdict], bold=True)
    reasons = "".join(f"\n       {printable(reason)}" for reason in record.reasons)
    grade = f"{printable(record.grade or '-'):6}  " if with_grade else ""
    face = record.face and record.face.number and f"face {record.face.number}"
    seen = f"  ({face}, turned {record.face.turn}°)" if record.face and face else ""
    return f"{verdict}  {grade}{printable(str(path))}{seen}{reasons}"
