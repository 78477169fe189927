"""Teaches simulated products, and counts what is then found: `python -m benchmarks.teaching`."""

import json
import tempfile
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from app.simulator.printed import PRINT_FAULTS, TEXTURE_FAULTS, WRONG_TILES, PrintedProduct
from benchmarks.accuracy import teaching_cost
from benchmarks.accuracy.teaching_trials import Source, Trials, save_unsorted
from benchmarks.accuracy.unseen.factory import Factory
from benchmarks.report import Row, Tables, progress, show
from mcaw.files import find_images
from tilesight import Inspector

TILES_A_FACE, TILES_OF_A_TEXTURE = 5, 40
SIMULATED = {  # the design, and its faces
    "plank": ("wood", 8),
    "black_marble": ("black_marble", 6),
    "forty_faces": ("marble", 40),
    "granite": ("granite", 4),
    "ornament": ("ornament", 4),
    "stone": ("stone", 4),
    "endless_granite": ("granite", 0),
    "endless_stone": ("stone", 0),
    "endless_plank": ("wood", 0),
}
UNSEEN = {"unseen_ornament": ("patchwork", 4), "unseen_granite": ("flakes", 6)}
USUAL = ["plank", "black_marble", "forty_faces", "photographs"]
ENDLESS = [name for name, (_, faces) in SIMULATED.items() if not faces]
ProductName = StrEnum("ProductName", [*SIMULATED, "photographs", *UNSEEN])  # type: ignore[misc]
FaultName = StrEnum("FaultName", sorted({*PRINT_FAULTS, *TEXTURE_FAULTS, *WRONG_TILES}))  # type: ignore[misc]


def main(
    products: Annotated[
        list[ProductName] | None, Option("--product", help=f"Default: {', '.join(USUAL)}.")
    ] = None,
    unseen: Annotated[
        bool, Option("--unseen", help="The two products by other code. Tune nothing on them.")
    ] = False,
    endless: Annotated[
        bool, Option("--endless", help="The three products that never repeat.")
    ] = False,
    cost: Annotated[
        bool, Option("--cost", help="Time and memory, for 1 to 1,000 tiles and for 40 faces.")
    ] = False,
    line_scan: Annotated[
        bool, Option("--line-scan", help="Time and memory, for 40 faces at 8192×6000.")
    ] = False,
    good: Annotated[int, Option(min=0, help="Good tiles of each product.")] = 1000,
    each: Annotated[int, Option(min=0, help="Tiles with each kind of fault.")] = 100,
    faults: Annotated[list[FaultName] | None, Option("--fault", help="Default: all.")] = None,
    seed: Annotated[int, Option(min=0, help="Chooses the faces, tiles and cameras.")] = 0,
    untaught: Annotated[bool, Option("--untaught", help="Try the starter instead.")] = False,
    pictures: Annotated[Path | None, Option(help="Save misses and false rejects here.")] = None,
    keep: Annotated[Path | None, Option(help="Keep the tiles and models, in a new folder.")] = None,
    save: Annotated[Path | None, Option("--json", help="Also save the figures here.")] = None,
    data: Annotated[
        Path | None, Option(envvar="TILESIGHT_TEST_DATA", help="Its faces/ has the photographs.")
    ] = None,
) -> None:
    """Each product is taught on five unsorted tiles a face, or 40 tiles if it has no faces."""
    names = [*map(str, products or []), *[*UNSEEN] * unseen, *ENDLESS * endless]
    names = [*dict.fromkeys(names)] or ([] if cost or line_scan else USUAL)
    photographs = [*find_images([data / "faces"])] if data and "photographs" in names else []
    if "photographs" in names and not photographs:
        raise typer.BadParameter("the product `photographs` needs --data, with images in faces/")
    tables: Tables = {}
    with tempfile.TemporaryDirectory() as scratch:
        work = keep or Path(scratch)
        for name in names:
            source = _source(name, seed, photographs)
            kinds = [*(PRINT_FAULTS if source.faces else TEXTURE_FAULTS), *WRONG_TILES]
            kinds = [kind for kind in kinds if each and kind in (faults or kinds)]
            model, lesson = (None, {}) if untaught else _teach(source, work / name)
            progress(f"Inspecting {name}")
            trials = Trials(source, Inspector(model=model), pictures and pictures / name)
            summary = {"product": name, "faces": source.faces, **lesson, **trials.good_tiles(good)}
            tables.setdefault("Good tiles", []).append(summary)
            tables[name] = [trials.faulty_tiles(kind, each) for kind in kinds]
            show({"Good tiles": [summary], name: tables[name]})
        costs = teaching_cost.area_scan(work, seed) if cost else []
        costs += teaching_cost.line_scan(work, seed) if line_scan else []
    if costs:
        tables["Cost"] = costs
    show({title: tables[title] for title in ("Good tiles", "Cost") if title in tables})
    if save:
        save.write_text(json.dumps(tables, indent=2))


def _source(name: str, seed: int, photographs: Sequence[Path]) -> Source:
    if name in UNSEEN:
        return Factory(*UNSEEN[name], seed)
    seed = 100 * seed + [*ProductName].index(ProductName(name))  # Each has a camera of its own.
    if name in SIMULATED:
        return PrintedProduct(*SIMULATED[name], seed)
    return PrintedProduct(photographs, len(photographs), seed, belt=20)


def _teach(source: Source, folder: Path) -> tuple[Path, Row]:
    progress(f"Teaching {folder.name}")
    save_unsorted(source, TILES_A_FACE * source.faces or TILES_OF_A_TEXTURE, folder / "tiles")
    figures = teaching_cost.teach(folder / "tiles", folder / "model")
    card = json.loads((folder / "model" / "card.json").read_text())
    rate = card["training"]["false_rejects"]["rate"]
    return folder / "model", {**figures, "predicted": "none" if rate is None else f"{rate:.2%}"}


if __name__ == "__main__":
    typer.run(main)
