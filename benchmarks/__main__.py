"""The benchmarks' command line."""

import json
import os
import tempfile
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import frames
from benchmarks.report import Tables, progress, show
from benchmarks.speed import commands, compare, line, meanwhile, training
from mcaw.windows import OVERLAP

# Beside the checkout, not in /tmp: that may be in memory, where a sync costs nothing.
SCRATCH = Path(__file__).parents[1] / "runs"


class Benchmark(StrEnum):
    COMPARE = "compare"
    COMMANDS = "commands"
    TRAINING = "training"
    LINE = "line"
    MEANWHILE = "meanwhile"


def main(
    parts: Annotated[
        list[Benchmark] | None,
        typer.Argument(
            metavar="[PART]...", help=f"Of {', '.join(Benchmark)}. Default: the first three."
        ),
    ] = None,
    sets: Annotated[
        list[compare.FrameSet] | None,
        typer.Option("--set", help="compare: a set of frames, repeatable. Default: all."),
    ] = None,
    most_frames: Annotated[
        int, typer.Option("--frames", min=1, help="The most different frames in a set.")
    ] = 16,
    repeats: Annotated[int, typer.Option(min=1, help="Times that we inspect each frame.")] = 7,
    peer_repeats: Annotated[int, typer.Option(min=1, help="Times that a peer does.")] = 1,
    overlap: Annotated[
        int, typer.Option(min=0, help="The peers' overlap of windows, in px. Default: our own.")
    ] = OVERLAP,
    images: Annotated[int, typer.Option(min=1, help="commands: images in the folder.")] = 1000,
    training_minutes: Annotated[float, typer.Option(min=0.01, help="For each trainer.")] = 1.0,
    cameras: Annotated[
        list[line.Cameras] | None,
        typer.Option(help="line: three 2000×2000 views, or one 8192×6000. Default: each in turn."),
    ] = None,
    minutes: Annotated[
        float, typer.Option(min=0.01, help="line, meanwhile: the length of a run.")
    ] = 10.0,
    rate: Annotated[float, typer.Option(min=1, help="line, meanwhile: tiles a minute.")] = 200.0,
    keep: Annotated[
        Path | None, typer.Option(help="Keep the taught products here, and use those it has.")
    ] = None,
    save: Annotated[Path | None, typer.Option("--json", help="Also save the figures here.")] = None,
) -> None:
    """Measure Tilesight, on an idle machine. TILESIGHT_TEST_DATA names the folder of real data.

    Others run as `python -m benchmarks.NAME`: accuracy, connections, console, faults, gateway,
    gpu, million, rescoring, soak, sorting, teaching and textures.
    """
    progress(f"On {len(os.sched_getaffinity(0))} cores, under a load of {os.getloadavg()[0]:.1f}")
    if frames.DATA is None:
        progress("TILESIGHT_TEST_DATA is not set: no real tiles, and every surface is drawn")

    def measure(part: Benchmark, work: Path) -> Tables:
        kept = keep or work / "products"
        match part:
            case Benchmark.COMPARE:
                turns = compare.Turns(most_frames, repeats, peer_repeats)
                return compare.run(work, kept, sets or list(compare.FrameSet), turns, overlap)
            case Benchmark.COMMANDS:
                return commands.run(work, repeats, images)
            case Benchmark.TRAINING:
                return training.run(work, training_minutes)
            case Benchmark.LINE:
                return line.run(work, kept, cameras or list(line.Cameras), minutes, rate)
            case Benchmark.MEANWHILE:
                return meanwhile.run(work, kept, minutes, rate)

    SCRATCH.mkdir(exist_ok=True)
    figures: Tables = {}
    for part in parts or [Benchmark.COMPARE, Benchmark.COMMANDS, Benchmark.TRAINING]:
        with tempfile.TemporaryDirectory(prefix="benchmark-", dir=SCRATCH) as work:
            tables = measure(part, Path(work))
        show(tables)
        figures |= tables
        if save:
            save.write_text(json.dumps(figures, indent=2, ensure_ascii=False))


if __name__ == "__main__":
    typer.run(main)
