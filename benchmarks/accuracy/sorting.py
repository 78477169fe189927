"""What grading by a recipe costs, and how well it measures. All tiles are rendered.

Run it as `python -m benchmarks.accuracy.sorting`, on an idle machine.
"""

import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import cv2
import httpx
import numpy as np
import typer

from benchmarks.__main__ import SCRATCH
from benchmarks.report import Row, percentiles, show
from benchmarks.service import serving
from mcaw.card import STARTER, Card
from mcaw.decode import decode
from mcaw.render.scene import render_tile
from mcaw.render.surfaces import PRINTS
from tilesight.findings import Findings
from tilesight.grading.colour import delta_e, to_lab
from tilesight.grading.verdicts import grade_tile, grade_view
from tilesight.recipes import recipe_files
from tilesight.recipes.recipe import Model, Recipe
from tilesight.vision.calibration import Reference, calibrated
from tilesight.vision.survey import survey

GLAZE, LIGHTER = (190, 175, 150), (194, 179, 154)  # about ΔE 1 apart
SIDE_PX, SIDE_MM = 1600, 600


def jpeg(
    seed: int,
    surface: str,
    angle: float = 0,
    colour: tuple[int, int, int] = GLAZE,
    defects: tuple[str, ...] = (),
) -> bytes:
    tile = SIDE_PX, SIDE_PX
    scene = render_tile(
        seed, defects=defects, tile=tile, surface=surface, colour=colour, angle=angle
    )
    return cv2.imencode(".jpg", scene.frame[..., ::-1])[1].tobytes()


def sample_calibrated_by(reference: bytes) -> Recipe:
    model = Model.of(Card.read(STARTER))
    recipe = Recipe.bind(*recipe_files.read(recipe_files.SAMPLE), lambda _: model)
    rules = calibrated(recipe.view(None), reference, Reference())
    return Recipe(name=recipe.name, rules=rules, models=recipe.models)


def frame_times(rounds: int) -> list[Row]:
    """The same frames, in turn under the default recipe and under the calibrated sample."""
    frames = [
        jpeg(seed, "plain", seed - 2, defects=("dark_block",) * (seed % 3)) for seed in range(6)
    ]
    product, rules = recipe_files.read(recipe_files.SAMPLE)
    times: defaultdict[str, list[float]] = defaultdict(list)
    SCRATCH.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as work, serving(Path(work)) as service:
        client = service.client
        client.put(f"/recipes/{product}", json=rules.model_dump()).raise_for_status()
        client.post("/calibrate", params={"product": product}, content=frames[0]).raise_for_status()
        for frame in frames * (rounds + 1):
            for name in ("default", product):
                times[name].append(request_ms(client, name, frame))
    figures = {name: percentiles(each[len(frames) :]) for name, each in times.items()}
    base = figures["default"]["p50 ms"]
    return [
        {"recipe": name, **row, "added %": 100 * (row["p50 ms"] / base - 1)}
        for name, row in figures.items()
    ]


def request_ms(client: httpx.Client, product: str, frame: bytes) -> float:
    start = time.perf_counter()
    reply = client.post("/inspect", params={"product": product}, content=frame)
    elapsed = time.perf_counter() - start
    if reply.raise_for_status().json()["verdict"] == "error":
        raise RuntimeError(f"The frame was not inspected: {reply.text}")
    return 1000 * elapsed


def regrading_rate(count: int = 5000) -> list[Row]:
    """Grading alone, on one core: a view with two defects, and its tile."""
    reference = jpeg(0, "plain")
    recipe, seen = sample_calibrated_by(reference), survey(decode(reference))
    boxes = np.array([[500, 500, 506, 506], [900, 700, 905, 705]], np.float32)
    found = Findings.of("network", boxes, [1, 1], ["white_dot", "dark_block"])
    view, start = recipe.view(None), time.process_time()
    for _ in range(count):
        grade_tile([(view.name, grade_view(found, seen, view))], recipe.rules)
    return [{"tiles a CPU second": round(count / (time.process_time() - start))}]


def accuracy(seed: int, surface: str) -> Row:
    """One print, calibrated lying straight, then turned, in two shades."""
    view = sample_calibrated_by(jpeg(seed, surface)).view(None)
    errors, shades = [], defaultdict(list)
    for angle in (-10, -5, 1, 7, 10):
        for colour in (GLAZE, LIGHTER):
            seen = survey(decode(jpeg(seed, surface, angle, colour)))
            graded = grade_view(Findings(), seen, view)
            assert graded.dimensions, graded.reasons
            assert graded.shade
            errors.append(100 * abs(graded.dimensions.error_mm) / SIDE_MM)
            shades[colour].append(graded.shade.delta_e)
    return {
        "print": surface,
        "worst side, %": f"{max(errors):.3f}",
        "ΔE, same glaze": f"{min(shades[GLAZE]):.2f} to {max(shades[GLAZE]):.2f}",
        "ΔE, lighter glaze": f"{min(shades[LIGHTER]):.2f} to {max(shades[LIGHTER]):.2f}",
    }


def main(rounds: Annotated[int, typer.Option(min=1, help="Of six frames each.")] = 40) -> None:
    glazes = (((np.array([GLAZE, LIGHTER]) / 255 + 0.055) / 1.055) ** 2.4).tolist()
    step = delta_e(*map(to_lab, glazes))
    show({"A 2000×2000 frame, from request to reply": frame_times(rounds)})
    show({"Grading stored detections": regrading_rate()})
    rows = [accuracy(seed, surface) for seed, surface in enumerate(PRINTS)]
    show({f"Tiles turned by up to 10°, in glazes ΔE {step:.2f} apart": rows})


if __name__ == "__main__":
    typer.run(main)
