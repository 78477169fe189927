"""Teaching's report: one HTML file with the faces, and the tiles that the user should look at."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import numpy as np

from mcaw.decode import read
from mcaw.errors import BadImage
from mcaw.report.crops import Picture, picture_of
from mcaw.report.page import render
from tilesight.vision.teaching.summary import Flagged, Summary

MOST_SHOWN = 24  # of each kind


def write_report(
    path: Path, title: str, summary: Summary, notes: Sequence[str], faces: Sequence[Picture]
) -> None:
    shown = {
        "left_out": _pictured(summary.left_out),
        "suspects": _pictured(summary.suspects),
        "faces": list(zip(summary.counts, faces, strict=True)),
    }
    render(path, "teaching.html", title=title, summary=summary, notes=notes, **shown)


def _pictured(flagged: Sequence[Flagged]) -> list[tuple[Flagged, Picture | None]]:
    shown: list[tuple[Flagged, Picture | None]] = []
    for name, same in groupby(flagged[:MOST_SHOWN], attrgetter("path")):
        try:
            frame = read(Path(name))
        except BadImage:
            frame = None
        for each in same:
            box = np.array(each.box) if each.box else None
            shown.append((each, None if frame is None else picture_of(frame, box)))
    return shown
