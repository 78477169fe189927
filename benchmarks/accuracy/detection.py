"""How well a model finds defects, through the serving path: `python -m benchmarks.accuracy`."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import simplejpeg
import typer

from benchmarks.accuracy import plain_tiles
from benchmarks.accuracy.drawn import add_spot
from mcaw import boxes as geometry
from mcaw.card import STARTER
from mcaw.decode import decode, read
from mcaw.detector import Detector
from mcaw.errors import Refusal
from mcaw.evaluation import evaluate
from mcaw.evaluation.matching import judge
from mcaw.labels import read_dataset, read_good
from mcaw.render import LABELS, render_tile
from mcaw.training.starter_lesson import AS_CERAMIC
from mcaw.types import Array, Dataset, Detections, Sample
from tilesight import Inspector
from tilesight.records import Defect
from tilesight.vision.evaluation import WholeInspection

Case = tuple[Array, Array]  # a frame and the boxes of its defects
Figures = dict[str, Any]

PX_PER_MM = 3
# Marks on the line-scan frame that its labels have no class for: two points on each.
UNLABELLED = {
    "pen tick": [(5200, 980), (5300, 790)],
    "left pencil line": [(4350, 2500), (4420, 2950)],
    "right pencil line": [(4890, 2400), (4770, 2950)],
}


def as_detections(defects: Iterable[Defect]) -> Detections:
    rows = np.array([(*defect.box, defect.score) for defect in defects], np.float32).reshape(-1, 5)
    return Detections(rows[:, :4], rows[:, 4], np.zeros(len(rows), np.int64))


def reports(inspector: Inspector, frame: Array) -> Detections:
    return as_detections(inspector.inspect(frame).defects)


def finds(found: Detections, boxes: Array) -> Array:
    """Which defects are found, by a report of any label at IoU 0.1."""
    return np.asarray(judge(found, Sample(Path(), boxes, np.arange(len(boxes))))[0].any(0))


def through_jpeg(frame: Array) -> Array:
    space, sampling = ("GRAY", "Gray") if frame.ndim == 2 else ("RGB", "420")
    return decode(
        simplejpeg.encode_jpeg(np.ascontiguousarray(np.atleast_3d(frame)), 90, space, sampling)
    )


def spotted(surfaces: Dataset, rounds: int) -> Iterator[Case]:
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


def share_found(ours: Inspector, dense: Inspector, cases: Iterable[Case]) -> Figures:
    """The share of defects found, and how many of the dense pass's finds the defaults keep."""
    both = [[finds(reports(i, frame), boxes) for i in (ours, dense)] for frame, boxes in cases]
    found, by_all = map(np.concatenate, zip(*both, strict=True))
    kept = f"{(found & by_all).sum()} of {by_all.sum()}"
    return {"defects": len(found), "found": round(float(found.mean()), 4), "kept_of_dense": kept}


@dataclass(frozen=True)
class Benchmark:
    """Each public method measures one thing."""

    data: Path
    model: Path
    tiles: int

    @cached_property
    def _whole(self) -> Inspector:
        return Inspector(self.model, device="cpu")

    @cached_property
    def _parts(self) -> Inspector:
        return Inspector(self._whole.detector, whole_tile=False)

    @cached_property
    def _dense(self) -> Detector:
        return Detector(self.model, "cpu", dense=True)

    def line_scan(self) -> Figures:
        """A real frame's labelled specks and unlabelled marks, and every other report."""
        folder = self.data / "tianchi-frame"
        labels = json.loads((folder / "train_annos.json").read_bytes())
        specks = np.array([label["bbox"] for label in labels])
        defects = self._parts.inspect(folder / "top.jpg").defects
        found = as_detections(defects)
        known = (geometry.iou(found.boxes[:, None], specks) >= 0.1).any(1)
        figures: Figures = {"specks": f"{finds(found, specks).sum()} of {len(specks)}"}
        for name, points in UNLABELLED.items():
            mark = np.concatenate([np.min(points, 0), np.max(points, 0)])
            shared = geometry.area(geometry.intersection(found.boxes, mark))
            on_it = (shared > 0) & (geometry.long_side(found.boxes) > 100)
            figures[name] = f"{min(shared[on_it].sum() / geometry.area(mark), 1):.0%} covered"
            known |= on_it
        others = (defects[n] for n in np.flatnonzero(~known))
        return figures | {"others": [(d.label, d.score, d.contrast, d.box) for d in others]}

    def ceramic_tiles(self) -> Figures:
        _, tiles = read_dataset(self.data / "ceramic-tiles")
        assert tiles is not None
        known = self._whole.card.labels
        renamed = {label: name for label, name in AS_CERAMIC.items() if label in known}
        scores = evaluate(WholeInspection(self._whole), tiles, renamed).scores
        return {
            "defects": scores.defects,
            "found": scores.defects_found,
            "reports": scores.reports,
            "right": scores.reports_right,
            "map50": scores.map50,
            "tiles_passed": scores.tiles.bad_passed,
            "classes": {n: (c.found, c.defects) for n, c in scores.classes.items() if c.defects},
        }

    def good_crops(self) -> Figures:
        crops = read_good(self.data / "line-crops" / "val").samples
        found = {crop.path.name: self._parts.inspect(crop.path).defects for crop in crops}
        alarms = {name: [(d.label, d.score) for d in each] for name, each in found.items() if each}
        return {"crops": len(crops), "alarms": alarms}

    def plain_defects(self) -> Figures:
        """Each kind, drawn by other code, on tiles of four colours."""
        rng, count = np.random.default_rng(2), max(self.tiles // 20, 1)
        figures: Figures = {}
        for name, kind in plain_tiles.KINDS.items():
            missed: Counter[str] = Counter()
            for glaze in count * list(plain_tiles.GLAZES):
                frame, box = plain_tiles.plain_tile(rng, glaze, kind)
                # A speck's box is some 10 px, whatever the speck's own size.
                box += ((10 - box[:, 2:] + box[:, :2]).clip(0) / 2)[:, [0, 1, 0, 1]] * [
                    -1,
                    -1,
                    1,
                    1,
                ]
                missed[glaze] += not finds(reports(self._whole, through_jpeg(frame)), box)[0]
            figures[name] = {"found": f"{4 * count - missed.total()} of {4 * count}", **+missed}
        return figures

    def plain_good(self) -> Figures:
        rng, glazes = np.random.default_rng(5), self.tiles // 4 * list(plain_tiles.GLAZES)
        frames = (through_jpeg(plain_tiles.plain_tile(rng, glaze)[0]) for glaze in glazes)
        return Counter(self._whole.inspect(frame).verdict for frame in frames)

    def sizes(self) -> Figures:
        """For spots of each diameter in mm, the shortest and the longest that were measured."""
        rng, figures = np.random.default_rng(4), {}
        for diameter in (1, 2, 3, 5, 10):
            lengths = []
            for glaze in plain_tiles.GLAZES:
                spot = plain_tiles.disc(diameter * PX_PER_MM)
                frame, box = plain_tiles.plain_tile(rng, glaze, spot)
                found = self._whole.examine(through_jpeg(frame), self._whole.recipe).findings
                assert found is not None
                on_it = found[geometry.iou(found.boxes, box[0]) > 0.05]
                lengths += on_it.measures[on_it.scores.argsort()[-1:], 0].tolist()
            spread = np.divide([np.min(lengths), np.max(lengths)], PX_PER_MM).round(2).tolist()
            figures[f"{diameter} mm"] = {"spots": len(lengths), "measured": spread}
        return figures

    def spots(self) -> Figures:
        """Shallow spots by other code, on real surfaces."""
        surfaces = read_good(self.data / "line-crops" / "val" / "surface")
        cases = spotted(surfaces, rounds=max(self.tiles // 25, 1))
        return share_found(self._parts, Inspector(self._dense, whole_tile=False), cases)

    def rendered_good(self) -> Figures:
        frames = rendered(range(10_000, 10_000 + self.tiles), [])
        return Counter(self._whole.inspect(frame).verdict for frame, _ in frames)

    def rendered_defects(self) -> Figures:
        # A long line would run through the others, and be reported as one with them.
        kinds = [label for label in LABELS if label not in ("crack", "stripe")]
        cases = rendered(range(30_000, 30_000 + self.tiles // 2), kinds)
        return share_found(self._whole, Inspector(self._dense), cases)


MEASURES: dict[str, Callable[[Benchmark], Figures]] = {
    name: method for name, method in vars(Benchmark).items() if not name.startswith("_")
}


def main(
    data: Annotated[Path, typer.Option(envvar="TILESIGHT_TEST_DATA", help="The real data sets.")],
    model: Path = STARTER,
    tiles: Annotated[
        int, typer.Option(help="Good tiles of each drawn set; scales the rest.")
    ] = 200,
    only: Annotated[list[str] | None, typer.Option(help=f"Of {', '.join(MEASURES)}.")] = None,
) -> None:
    """Print each figure as a line of JSON."""
    benchmark = Benchmark(data, model, tiles)
    for name in only or MEASURES:
        typer.echo(f"{name}: {json.dumps(MEASURES[name](benchmark))}")
