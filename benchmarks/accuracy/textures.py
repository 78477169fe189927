"""Real surfaces that never repeat, against PatchCore: `python -m benchmarks.textures`."""

import json
import os
import tempfile
import time
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks.peers import environment
from benchmarks.report import Row, progress, show
from mcaw.evaluation.scores import auroc
from mcaw.labels import read_dataset
from mcaw.types import Array, Sample
from tilesight import Inspector
from tilesight.vision.teaching.teach import Options, teach
from tilesight.vision.texture.learning import MOST_FRAMES


class Surface(StrEnum):
    KOLEKTOR = "kolektor"
    WOOD = "wood"
    MAGNETIC = "magnetic"


class Backbone(StrEnum):
    RESNET18 = "resnet18"
    RESNET50 = "resnet50"


# The height and width at which PatchCore sees a frame: half scale, full scale, and its default.
SIZES = {Surface.KOLEKTOR: (632, 250), Surface.WOOD: (256, 256), Surface.MAGNETIC: (256, 256)}


@dataclass(frozen=True)
class Trial:
    good: list[Path]
    test: tuple[Sample, ...]

    @classmethod
    def read(cls, data: Path, surface: Surface) -> "Trial":
        if surface == Surface.MAGNETIC:
            files = (data / "magnetic-tiles" / f"by-tile-{part}.json" for part in ("train", "val"))
            training, test = (read_dataset(file)[0] for file in files)
            good = [s.path for s in training.samples if "MT_Free" in s.path.parts]
            return cls(good, test.samples)
        training, validation = read_dataset(data / "textures" / surface)
        assert validation
        return cls([sample.path for sample in training.samples], validation.samples)

    @property
    def bad(self) -> Array:
        return np.array([len(sample.boxes) > 0 for sample in self.test])

    def row(self, name: str, scores: list[float], teaching: float, inspecting: float) -> Row:
        ranked = auroc(np.array(scores)[self.bad], np.array(scores)[~self.bad])
        times = {"teaching, CPU s": teaching, "a frame, CPU ms": 1000 * inspecting}
        return {"": name, "AUROC": f"{ranked:.3f}", **times}


def ours(trial: Trial) -> Row:
    with tempfile.TemporaryDirectory() as work:
        began = time.process_time()
        teach(trial.good, Path(work, "model"), Options())
        teaching = time.process_time() - began
        inspector = Inspector(Path(work, "model"), device="cpu", whole_tile=False)
    began = time.process_time()
    outcomes = [inspector.examine(sample.path, inspector.recipe) for sample in trial.test]
    inspecting = (time.process_time() - began) / len(outcomes)
    scores = [
        float(o.findings.scores.max(initial=0)) if o.findings is not None else 1 for o in outcomes
    ]
    stopped = np.array([outcome.result.verdict != "pass" for outcome in outcomes])
    counts = {
        f"{kind} frames stopped": f"{stopped[these].sum()} of {these.sum()}"
        for kind, these in (("good", ~trial.bad), ("defective", trial.bad))
    }
    return {**trial.row("Tilesight", scores, teaching, inspecting), **counts}


def patchcore(trial: Trial, backbone: str, size: tuple[int, int], kept: Path | None) -> Row:
    """It gets as many frames as `teach` learns from. Its time grows with their number squared."""
    chosen = np.random.default_rng(0).permutation(len(trial.good))[:MOST_FRAMES]
    good, test = [trial.good[n] for n in sorted(chosen)], [sample.path for sample in trial.test]
    if kept and kept.exists():
        return trial.row(f"PatchCore, {backbone} (kept)", **json.loads(kept.read_text()))
    answer = environment.call("patchcore", backbone=backbone, size=size, good=good, test=test)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(answer))
    return trial.row(f"PatchCore, {backbone}", **answer)


def main(
    data: Annotated[Path, typer.Option(envvar="TILESIGHT_TEST_DATA", help="The real data sets.")],
    surfaces: Annotated[
        list[Surface] | None, typer.Option("--set", help="Repeatable. Default: all.")
    ] = None,
    backbones: Annotated[
        list[Backbone] | None, typer.Option("--backbone", help="PatchCore's. Default: both.")
    ] = None,
    peers: Annotated[bool, typer.Option(help="PatchCore may take an hour.")] = True,
    keep: Annotated[
        Path | None, typer.Option(help="Keep PatchCore's results here, and use those that are.")
    ] = None,
) -> None:
    """Each is taught on a set's good training frames, and runs on one core."""
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    for surface in surfaces or Surface:
        trial = Trial.read(data.resolve(), surface)
        rows = [ours(trial)]
        for backbone in (backbones or Backbone) if peers else ():
            progress(f"PatchCore with {backbone} on {surface}")
            kept = keep and keep / f"{surface}-{backbone}.json"
            rows.append(patchcore(trial, backbone, SIZES[surface], kept))
        show({surface: rows})


if __name__ == "__main__":
    typer.run(main)
