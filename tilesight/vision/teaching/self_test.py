"""Sets the limits from the tested tiles, and says what they cost in good tiles and in defects."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tilesight.vision.faces.tolerance import Tolerance
from tilesight.vision.teaching.faces import Lesson, Tested
from tilesight.vision.teaching.frames import LeftOut
from tilesight.vision.teaching.tolerances import (
    MARK_LIMITS,
    false_rejects,
    learn_limits,
    lowest_limits,
)
from tilesight.vision.teaching.trial import strength

RELIEF = 1.5  # grey levels of soft spread; the real stone print, which is flat, has 0.7
MARGIN = 1.15  # over the evidence on a tile that is known to be good
_REASONS = {
    "shift": "its print is shifted",
    "shade": "its shade is unlike the others'",
    "uneven": "its shade is uneven",
    "drift": "it differs from its face all over",
}


class Verdict(NamedTuple):
    tolerance: Tolerance
    defective: list[LeftOut]
    figures: dict[str, Any]  # fields of the summary


def conclude(
    lesson: Lesson,
    lowest: Tolerance,
    counts: Sequence[int],
    rate: float,
    least_found: float,
    confirmed: Collection[Path],
) -> Verdict:
    strengths = [each.strengths for each in lesson.tested]
    crowds = [each.crowd for each in lesson.tested]
    least = lowest_limits(crowds, turned=lesson.turned, tiles_a_face=min(counts))
    limits = learn_limits(strengths, least, rate)
    if lesson.earlier and len(strengths) < sum(lesson.earlier.counts):
        limits = lesson.earlier.tolerance.limits  # which more tiles have set
    drawn = [strength(each, limits) for own in lesson.drawn.values() for each in own]
    # Finding defects comes first, as far as the lowest limits allow.
    if drawn and (cut := float(np.quantile(drawn, 1 - least_found))) < 1:
        limits = limits | {c: max(cut * limits[c], min(least[c], limits[c])) for c in MARK_LIMITS}
    # A person has passed these tiles, so the limits must too.
    for each in lesson.tested:
        if each.photo.path in confirmed:
            limits = limits | {c: max(limits[c], MARGIN * v) for c, v in each.strengths.items()}
    soft = min(lowest.spreads["soft"])
    figures = {
        "false_rejects": false_rejects(strengths, limits) if strengths else None,
        "tested": len(strengths),
        "found": {
            kind: float(np.mean([strength(each, limits) >= 1 for each in own]))
            for kind, own in lesson.drawn.items()
        },
        "relief": 4 * soft if soft > RELIEF else None,
    }
    defective = [
        _why(each, limits) for each in lesson.tested if strength(each.strengths, limits) >= 1
    ]
    return Verdict(lowest.model_copy(update={"limits": limits}), defective, figures)


def _why(tested: Tested, limits: Mapping[str, float]) -> LeftOut:
    for check, reason in _REASONS.items():
        if tested.strengths[check] >= limits[check]:
            return LeftOut(tested.photo.path, reason)
    box = tested.findings.boxes[tested.findings.scores.argmax()] if tested.findings else None
    return LeftOut(tested.photo.path, "it seems to have a defect, which was not learnt", box)
