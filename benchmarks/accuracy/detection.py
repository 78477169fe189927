"""How well a model finds defects, through the serving path: `python -m benchmarks.accuracy`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import simplejpeg
import typer

from benchmarks.accuracy.drawn import add_spot
from mcaw.card import STARTER
from mcaw.decode import decode, read
from mcaw.detector import Detector
from mcaw.errors import Refusal
from mcaw.evaluation import evaluate
from mcaw.evaluation.matching import judge
from mcaw.evaluation.scores import over
from mcaw.labels import read_dataset, read_good
from mcaw.render import LABELS, render_tile
from mcaw.training.starter_lesson import AS_CERAMIC
from mcaw.types import Array, Dataset, Detections, Sample
from tilesight import Inspector
from tilesight.vision.evaluation import WholeInspection

Case = tuple[Array, Array]  # a frame and the boxes of its defects


def reports(detector: Detector, frame: Array) -> Detections:
    card = detector.card
    return over(
        WholeInspection(Inspector(detector)).detect(frame),
        [card.thresholds[label] for label in card.labels],
    )


def finds(found: Detections, boxes: Array) -> Array:
    """Which defects are found, by a report of any label at IoU 0.1."""
    return np.asarray(judge(found, Sample(Path(), boxes, np.arange(len(boxes))))[0].any(0))


def through_jpeg(frame: Array) -> Array:
    space, sampling = ("GRAY", "Gray") if frame.ndim == 2 else ("RGB", "420")
    return decode(
        simplejpeg.encode_jpeg(np.ascontiguousarray(np.atleast_3d(frame)), 90, space, sampling)
    )


def spotted(surfaces: Dataset, rounds: int = 8) -> Iterator[Case]:
    """Each real surface, several times, with one spot."""
    rng = np.random.default_rng(1)
    for sample in surfaces.samples:
        clean = read(sample.path)
        for _ in range(rounds):
            frame = clean.copy()
            box = add_spot(rng, frame, *rng.integers(40, 600, 2).tolist())
            if box is not None:
                yield through_jpeg(frame), box[None]


def rendered(seeds: range, kinds: list[str]) -> Iterator[Case]:
    for seed in seeds:
        try:
            scene = render_tile(seed, defects=kinds, grey=seed % 2 == 1)
        except Refusal:  # a pale spot on a white tile
            continue
        yield through_jpeg(scene.frame), scene.boxes


def share_found(detector: Detector, dense: Detector, cases: Iterable[Case]) -> dict[str, Any]:
    """The share of defects found, and how many of the dense pass's finds the defaults keep."""
    both = [[finds(reports(d, frame), boxes) for d in (detector, dense)] for frame, boxes in cases]
    ours, all_windows = map(np.concatenate, zip(*both, strict=True))
    kept = f"{(ours & all_windows).sum()} of {all_windows.sum()}"
    return {"defects": len(ours), "found": round(float(ours.mean()), 4), "kept_of_dense": kept}


def real(detector: Detector, tiles: Dataset) -> dict[str, Any]:
    scores = evaluate(WholeInspection(Inspector(detector)), tiles, AS_CERAMIC).scores
    return {
        "defects": scores.defects,
        "found": scores.defects_found,
        "reports_right": scores.reports_right,
        "map50": scores.map50,
        "tiles_passed": scores.tiles.bad_passed,
        "classes": {
            n: (c.found, c.defects, c.ap50) for n, c in scores.classes.items() if c.defects
        },
    }


def main(
    data: Annotated[Path, typer.Option(envvar="TILESIGHT_TEST_DATA", help="The real data sets.")],
    model: Path = STARTER,
    tiles: Annotated[int, typer.Option(help="Clean rendered tiles.")] = 200,
) -> None:
    """Print each figure as a line of JSON."""

    def show(name: str, figures: object) -> None:
        typer.echo(f"{name}: {json.dumps(figures)}")

    detector, dense = Detector(model, "cpu"), Detector(model, "cpu", dense=True)
    files = {name: sha for name, sha in detector.card.files.items() if "int8" not in name}
    floating = Detector(model, "cpu", card=detector.card.model_copy(update={"files": files}))
    _, ceramic = read_dataset(data / "ceramic-tiles")
    assert ceramic is not None
    show(f"ceramic-tiles, {detector.runtime.name}", real(detector, ceramic))
    show(f"ceramic-tiles, {floating.runtime.name}", real(floating, ceramic))
    pairs = ((read(sample.path), sample.boxes) for sample in ceramic.samples)
    show(
        "ceramic-tiles, dense",
        real(dense, ceramic) | {"kept": share_found(detector, dense, pairs)["kept_of_dense"]},
    )
    crops = evaluate(WholeInspection(Inspector(detector)), read_good(data / "line-crops" / "val"))
    alarms = [
        s.path.name for s, r in zip(crops.dataset.samples, crops.reports, strict=True) if len(r)
    ]
    show(
        "line-crops", {"crops": len(crops.reports), "alarms": alarms, "refused": len(crops.refused)}
    )
    show(
        "spots",
        share_found(detector, dense, spotted(read_good(data / "line-crops" / "val" / "surface"))),
    )
    clean = [
        len(reports(detector, frame)) > 0
        for frame, _ in rendered(range(10_000, 10_000 + tiles), [])
    ]
    show("clean rendered tiles", {"tiles": len(clean), "failed": sum(clean)})
    broken = [
        len(reports(detector, frame)) > 0
        for frame, _ in rendered(range(20_000, 20_000 + tiles // 4), ["broken"])
    ]
    show("broken rendered tiles", {"tiles": len(broken), "failed": sum(broken)})
    show(
        "rendered defects",
        share_found(detector, dense, rendered(range(30_000, 30_000 + tiles // 2), list(LABELS))),
    )
