"""Tries to make a plainly bad frame pass: `python -m benchmarks.accuracy.mishaps`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from benchmarks.accuracy.mishaps.frames import MISHAPS, frame_with
from benchmarks.report import Row, progress, show
from mcaw.files import find_images
from tilesight import Inspector


def main(
    each: Annotated[int, Option(min=1, help="Frames with each kind of mishap.")] = 6,
    seed: Annotated[int, Option(min=0, help="The first scene's.")] = 70_000,
    data: Annotated[
        Path | None, Option(envvar="TILESIGHT_TEST_DATA", help="Its faces/ has photographs.")
    ] = None,
) -> None:
    """Only scenes that pass with no mishap are used, so that no print gets the credit."""
    photographs = sorted(find_images([data / "faces"])) if data else []
    inspector = Inspector()
    seeds: list[int] = []
    while len(seeds) < each:
        if inspector.inspect(frame_with(None, seed, photographs)).verdict == "pass":
            seeds.append(seed)
        seed += 1
    rows: list[Row] = []
    for mishap in MISHAPS:
        verdicts = {n: inspector.inspect(frame_with(mishap, n, photographs)).verdict for n in seeds}
        if passed := [n for n in seeds if verdicts[n] == "pass"]:
            progress(f"{mishap} passes in scenes {passed}")
        counts = Counter(verdicts.values())
        rows.append({"mishap": mishap, **{own: counts[own] for own in ("pass", "fail", "error")}})
    show({"Bad frames, with the starter": rows})


if __name__ == "__main__":
    typer.run(main)
