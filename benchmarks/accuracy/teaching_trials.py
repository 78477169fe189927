"""Shows a product's tiles to an inspector, and counts its verdicts against the truth."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol

import numpy as np
from PIL import Image, ImageDraw

from app.simulator.printed import PRINT_FAULTS, TEXTURE_FAULTS, WRONG_TILES
from benchmarks.report import Row
from mcaw.boxes import area, intersection, iou
from mcaw.decode import decode
from mcaw.errors import Refusal
from mcaw.types import Array
from tilesight import Inspector
from tilesight.records import Result

DEFECTIVE_SHARE = 0.15  # of the tiles that are taught
WHOLE_TILE_FAULTS = ("doubled", "shifted", "two_tones")  # They need no box.
LABEL_MARGIN = 3  # px; a person's box around a speck of 4 px is 10 px wide
MOST_PICTURES = 12  # of each kind
_NUMBERS = 100_000  # tile numbers for teaching, for the good tiles, and for each fault


class Picture(Protocol):
    @property
    def box(self) -> Array | None: ...

    def jpeg(self) -> bytes: ...


class Source(Protocol):
    """A product. Tile `number` has face `number % faces`."""

    faces: int

    def frame(self, number: int, fault: str | None = None) -> Picture: ...


def save_unsorted(source: Source, count: int, folder: Path) -> None:
    """The files are in no order. Each name ends with the tile's number and its fault."""
    folder.mkdir(parents=True)
    rng, kinds = random.Random(count), PRINT_FAULTS if source.faces else TEXTURE_FAULTS
    defective = rng.sample(range(count), round(DEFECTIVE_SHARE * count))
    places = rng.sample(range(count), count)
    for number in sorted(range(count), key=lambda number: number % (source.faces or 1)):
        for fault in [*rng.sample(kinds, len(kinds)), None] if number in defective else [None]:
            with suppress(Refusal):  # It would not show on this face.
                data = source.frame(number, fault).jpeg()
                (folder / f"{places[number]:04}-{number}-{fault or 'good'}.jpg").write_bytes(data)
                break


def is_on(report: Array, truth: Array) -> bool:
    """Their IoU is 0.1, or the report is on a piece of the fault: half of it lies inside."""
    ours, label = report.astype(float)[None], truth[None] + LABEL_MARGIN * np.array([-1, -1, 1, 1])
    return bool(iou(ours, label) >= 0.1 or area(intersection(ours, label)) > area(ours) / 2)


@dataclass(frozen=True)
class Trial:
    number: int
    data: bytes
    truth: Array | None
    result: Result
    seconds: float


@dataclass(frozen=True)
class Trials:
    source: Source
    inspector: Inspector
    pictures: Path | None

    def good_tiles(self, count: int) -> Row:
        rejected, times = Counter[str](), []
        for trial in self._trials(None, count):
            times.append(trial.seconds)
            if trial.result.verdict != "pass":
                rejected[_named(trial.result)] += 1
                self._save("good", trial, rejected.total())
        if not times:
            return {}
        return {
            "good tiles": count,
            "rejected": f"{rejected.total() / count:.2%}",
            "as": _listed(rejected),
            "inspect p50 ms": 1000 * statistics.median(times),
        }

    def faulty_tiles(self, fault: str, count: int) -> Row:
        """A defect is found if the tile fails with a report on it; a wrong tile must not pass."""
        names, verdicts, missed = Counter[str](), Counter[str](), 0
        for trial in self._trials(fault, count):
            verdicts[trial.result.verdict] += 1
            if name := _found_as(fault, trial):
                names[name] += 1
            else:
                missed += 1
                self._save(fault, trial, missed)
        return {
            "fault": fault,
            "tiles": verdicts.total(),
            "found": f"{names.total() / verdicts.total():.1%}" if verdicts else "",
            "passed": verdicts["pass"],
            "error": verdicts["error"],
            "found as": _listed(names),
        }

    def _trials(self, fault: str | None, count: int) -> Iterator[Trial]:
        """Tiles on which the fault would not show are left out, and others take their place."""
        kinds = [None, *PRINT_FAULTS, *TEXTURE_FAULTS, *WRONG_TILES]
        first = _NUMBERS * (1 + kinds.index(fault))

        def shown() -> Iterator[tuple[int, Picture]]:
            for number in range(first, first + 5 * count):
                with suppress(Refusal):
                    yield number, self.source.frame(number, fault)

        for number, frame in islice(shown(), count):
            data, start = frame.jpeg(), time.perf_counter()
            result = self.inspector.inspect(data)
            seconds = time.perf_counter() - start
            yield Trial(number, data, frame.box if fault else None, result, seconds)

    def _save(self, kind: str, trial: Trial, nth: int) -> None:
        """The frame itself, and beside it a picture: the truth in green, the reports in red."""
        if self.pictures is None or nth > MOST_PICTURES:
            return
        self.pictures.mkdir(parents=True, exist_ok=True)
        stem = self.pictures / f"{kind}-{trial.number}"
        stem.with_suffix(".jpg").write_bytes(trial.data)
        _picture(trial).save(stem.with_suffix(".png"))


def _found_as(fault: str, trial: Trial) -> str | None:
    result = trial.result
    if fault in WRONG_TILES:
        return None if result.verdict == "pass" else _named(result)
    if result.verdict != "fail" or trial.truth is None:
        return None
    if fault in WHOLE_TILE_FAULTS:
        return _named(result)
    return next((d.label for d in result.defects if is_on(np.array(d.box), trial.truth)), None)


def _named(result: Result) -> str:
    strongest = max(result.defects, key=lambda defect: defect.score, default=None)
    return result.cause or (strongest.label if strongest else "no box")


def _listed(names: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in names.most_common())


def _picture(trial: Trial) -> Image.Image:
    """The whole frame, and the middle of the first box at twice its size."""
    frame = Image.fromarray(decode(trial.data)).convert("RGB")
    boxes = [(np.array(defect.box), "red") for defect in trial.result.defects]
    boxes = boxes if trial.truth is None else [(trial.truth, "lime"), *boxes]
    for box, colour in boxes:
        ImageDraw.Draw(frame).rectangle((box + np.array([-8, -8, 8, 8])).tolist(), None, colour, 2)
    x, y = boxes[0][0].reshape(2, 2).mean(0) if boxes else np.array(frame.size) / 2
    sheet = Image.new("RGB", (1200, 630))
    sheet.paste(frame.resize((600, 600)))
    sheet.paste(frame.crop((x - 150, y - 150, x + 150, y + 150)).resize((600, 600)), (600, 0))
    caption = f"{trial.result.verdict}: {'; '.join(trial.result.reasons)}"
    ImageDraw.Draw(sheet).text((4, 605), caption, font_size=16)
    return sheet
