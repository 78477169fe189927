"""What people say of a frame, and what its reviews add up to. Pure functions."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Literal

from pydantic import Field, NonNegativeInt

from tilesight.errors import BadRequest
from tilesight.findings import Findings
from tilesight.grading.defects import as_defects
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Box, Region, Section
from tilesight.records import Defect, Inspection, Name, Record

NEAR = 0.5  # of its threshold, from which a detection is worth a look
MAX_NEAR_MISSES = 50

Ruling = Literal["pass", "fail"]


class Missed(Section):
    label: Name
    box: Region = Field(description="x1, y1, x2, y2 in pixels of the upright image")


class Remarks(Section):
    """Numbers are places in `marks`, from 0: the record's `defects`, then those that were added."""

    confirm: list[NonNegativeInt] = Field(default_factory=list)
    dismiss: list[NonNegativeInt] = Field(default_factory=list)
    relabel: dict[NonNegativeInt, Name] = Field(default_factory=dict)
    add: list[Missed] = Field(default_factory=list, max_length=1000)
    dismiss_near: list[Missed] = Field(
        default_factory=list, max_length=1000, description="Near misses that are no defect"
    )
    rest: Literal["confirm", "dismiss"] | None = Field(None, description="For marks still open")
    verdict: Ruling | None = Field(None, description="What the whole tile should have got")
    new_classes: bool = Field(False, description="Allow labels that no model has")
    reviewer: Name | None = Field(None, description="Who it was, where people share a key")
    note: str | None = Field(None, max_length=2000, pattern=r"^[^\x00]*$")


class Review(Remarks):
    id: str
    frame_id: str
    by: str = Field(description="The key's name")
    at: datetime


class ReviewMark(Record):
    label: str
    box: Box
    score: float | None = Field(description="Null if a reviewer added it")
    state: Literal["open", "confirmed", "dismissed"]


class Sheet(Record):
    """A frame as its reviews leave it. A later review amends the earlier ones."""

    marks: list[ReviewMark]
    verdict: Ruling | None
    complete: bool = Field(description="Its marks are the whole truth, and fit to learn from")
    reviews: list[Review]

    @property
    def truth(self) -> list[ReviewMark]:
        return [mark for mark in self.marks if mark.state == "confirmed"]

    @property
    def settled(self) -> bool:
        return bool(self.reviews) and all(mark.state != "open" for mark in self.marks)


def sheet_of(frame: Inspection, reviews: Sequence[Review]) -> Sheet:
    marks = [
        ReviewMark(label=d.label, box=d.box, score=d.score, state="open") for d in frame.defects
    ]
    for review in reviews:
        marks = _amended(marks, review)
    states, verdict = {mark.state for mark in marks}, ruling(reviews)
    # A frame that should have failed, with no box to show why, must not be learnt as a good one.
    explained = verdict != "fail" or "confirmed" in states
    complete = bool(reviews) and "open" not in states and explained and frame.verdict != "error"
    return Sheet(marks=marks, verdict=verdict, complete=complete, reviews=reviews)


def ruling(reviews: Sequence[Review]) -> Ruling | None:
    """The verdict that was stated last."""
    return next((review.verdict for review in reversed(reviews) if review.verdict), None)


def check(remarks: Remarks, frame: Inspection, sheet: Sheet, known: Collection[str]) -> None:
    assert frame.image
    for number, times in Counter([*remarks.confirm, *remarks.dismiss, *remarks.relabel]).items():
        if number >= len(sheet.marks):
            raise BadRequest(f"there is no mark {number}: the frame has {len(sheet.marks)}, from 0")
        if times > 1:
            raise BadRequest(f"mark {number} is named twice")
    width, height = frame.image.width, frame.image.height
    for field, boxed in (("add", remarks.add), ("dismiss_near", remarks.dismiss_near)):
        if any(each.box[2] > width or each.box[3] > height for each in boxed):
            raise BadRequest(f"{field}: a box reaches outside the image of {width}x{height} pixels")
    for label in [*remarks.relabel.values(), *(each.label for each in remarks.add)]:
        if label not in known and not remarks.new_classes:
            choice = f"use one of {', '.join(known)}, or set `new_classes`"
            raise BadRequest(f"no model has the class {label!r}; {choice}")


def doubt(found: Findings, view: View) -> int | None:
    """From 100 for a detection at its threshold, down to 0 for a sure one. None if it has none."""

    def distance(score: float, threshold: float) -> float:
        room = (1 - NEAR) * threshold if score < threshold else 1 - threshold
        return min(abs(score - threshold) / max(room, 1e-6), 1)

    distances = [
        distance(each.score, view.threshold(each.label, each.source))
        for each in _candidates(found, view)
    ]
    return round(100 * (1 - min(distances))) if distances else None


def near_misses(found: Findings, view: View, frame: Inspection) -> tuple[Defect, ...]:
    """A frame in error has no defects on record, so its sure detections are listed too."""
    if frame.verdict != "error" or frame.defects:
        found = found[found.scores < view.thresholds(found)]
    return _candidates(found, view)[:MAX_NEAR_MISSES]


def _candidates(found: Findings, view: View) -> tuple[Defect, ...]:
    return as_defects(found[found.scores >= NEAR * view.thresholds(found)], view)


def _amended(marks: list[ReviewMark], remarks: Remarks) -> list[ReviewMark]:
    states = {"confirm": {"state": "confirmed"}, "dismiss": {"state": "dismissed"}}
    changes = {
        n: states[remarks.rest]
        for n, mark in enumerate(marks)
        if remarks.rest and mark.state == "open"
    }
    changes |= dict.fromkeys(remarks.confirm, states["confirm"])
    changes |= dict.fromkeys(remarks.dismiss, states["dismiss"])
    changes |= {n: states["confirm"] | {"label": label} for n, label in remarks.relabel.items()}
    amended = [mark.model_copy(update=changes.get(n)) for n, mark in enumerate(marks)]
    added = [
        *(ReviewMark(**dict(each), score=None, state="confirmed") for each in remarks.add),
        *(ReviewMark(**dict(each), score=None, state="dismissed") for each in remarks.dismiss_near),
    ]
    # A request that is sent twice adds its boxes once.
    standing = {mark.model_copy(update={"score": None}) for mark in amended}
    return [*amended, *(mark for mark in dict.fromkeys(added) if mark not in standing)]
