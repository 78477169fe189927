"""How locate, health and shape judge drawn tiles, and what they cost.

Run it as `python -m benchmarks.accuracy.outlines`. No network runs.
"""

import time
from collections import defaultdict
from typing import Annotated, Literal

import cv2
import numpy as np
import typer

from benchmarks.accuracy.conveyor import GEOMETRIC, Drawn, draw
from benchmarks.frames import AREA_SCAN, LINE_SCAN, Layout
from benchmarks.report import Row, progress, show
from mcaw.card import STARTER, Card
from mcaw.errors import BadImage
from mcaw.exposure import check_exposure
from mcaw.types import Array
from tilesight.findings import LIMIT
from tilesight.grading.verdicts import grade_view
from tilesight.recipes.recipe import Recipe, View
from tilesight.vision.survey import look_over

Outcome = Literal["pass", "fail", "error", "fail, sized within 10%"]


def judge(drawn: Drawn, view: View) -> Outcome:
    try:
        check_exposure(drawn.frame)
    except BadImage:
        return "error"
    scene = look_over(drawn.frame, view)
    found = scene.findings[(scene.findings.scores >= LIMIT) & (scene.findings.labels == "corner")]
    verdict = grade_view(scene.findings, scene.survey, view).verdict
    if verdict == "fail" and drawn.broken_mm and len(found):
        size_mm = found.measures[:, 0].max() / drawn.px_per_mm
        if abs(size_mm / drawn.broken_mm - 1) <= 0.1:
            return "fail, sized within 10%"
    return verdict


def trial(seeds: range, view: View, *, broken: bool) -> list[Row]:
    outcomes: defaultdict[str, list[Outcome]] = defaultdict(list)
    for seed in seeds:
        drawn = draw(seed, broken=broken)
        outcome = judge(drawn, view)
        outcomes["geometric" if drawn.kinds["print"] in GEOMETRIC else "plain or natural"].append(
            outcome
        )
        if outcome != ("fail, sized within 10%" if broken else "pass"):
            progress(f"seed {seed}: {outcome}; {drawn.kinds}")
    return [
        {"print": name, "tiles": len(own), **{each: own.count(each) for each in sorted({*own})}}
        for name, own in sorted(outcomes.items())
    ]


def cost(name: str, frame: Array, view: View) -> Row:
    times = []
    for _ in range(50):
        start = time.process_time()
        look_over(frame, view)
        times.append(1000 * (time.process_time() - start))
    return {"frame": name, "CPU ms": float(np.median(times))}


def main(
    good: Annotated[int, typer.Option(min=0)] = 1000,
    broken: Annotated[int, typer.Option(min=0, help="With a corner of 5 to 250 mm off.")] = 500,
    seed: Annotated[int, typer.Option(min=0, help="The first tile's.")] = 50_000,
) -> None:
    cv2.setNumThreads(1)
    view = Recipe.default(Card.read(STARTER)).view(None)
    frames = {
        "{}×{}".format(*each.size): Layout(each.size, each.tile, 0, each.grey).render(0).frame
        for each in (AREA_SCAN, LINE_SCAN)
    }
    show({"Cost on one thread": [cost(name, frame, view) for name, frame in frames.items()]})
    show({"Good tiles": trial(range(seed, seed + good), view, broken=False)})
    show({"Broken tiles": trial(range(seed + good, seed + good + broken), view, broken=True)})


if __name__ == "__main__":
    typer.run(main)
