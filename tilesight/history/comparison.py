"""Before against after: the counts that a job keeps, and what they come to. Pure functions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, Protocol, Self

import numpy as np
from pydantic import Field

from mcaw.boxes import iou
from tilesight.history.rescoring import SKIPS, Rescored, Skip, StoredTile
from tilesight.messages import WithCodes
from tilesight.recipes.rules import Box
from tilesight.records import Record, TileAssessment, TileSummary, Verdict

MIN_IOU = 0.1  # Most defects are a few pixels wide, and two models' boxes of one overlap loosely.

KINDS = ("verdicts", "causes", "grades", "defects")  # what a side counts

Counts = Counter[str]  # keyed `KIND` or `KIND:NAME`


class Boxed(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def box(self) -> Box: ...


class _Spot(NamedTuple):
    label: str
    box: Box


class Side(Record):
    verdicts: dict[str, int]
    grades: dict[str, int]
    causes: dict[str, int] = Field(description="Tiles in error, by their cause")
    yield_: float | None = Field(serialization_alias="yield", description="Passed, of all compared")
    defects: dict[str, int]


class SideAgreement(Record):
    """How one side's results stand against the reviews."""

    verdicts_right: int
    defects_found: int
    defects_missed: int
    defects_false: int


class Agreement(Record):
    verdicts: int = Field(description="Tiles whose verdict a review states")
    frames: int = Field(description="Frames whose review is complete")
    before: SideAgreement
    after: SideAgreement
    better: Literal["before", "after", "neither"] = Field(
        description="By verdicts right; if those tie, by fewer defects missed and false"
    )

    @classmethod
    def of(cls, counts: Counts) -> Self | None:
        before, after = (
            SideAgreement(**{name: counts[f"{side}:{name}"] for name in SideAgreement.model_fields})
            for side in ("before", "after")
        )
        old, new = (
            (a.verdicts_right, -a.defects_missed - a.defects_false) for a in (before, after)
        )
        better = "neither" if old == new else "after" if new > old else "before"
        sizes = {"verdicts": counts["verdicts"], "frames": counts["frames"]}
        return cls(**sizes, before=before, after=after, better=better) if counts else None


class Comparison(Record, WithCodes):
    compared: int
    changed: int = Field(description="Tiles whose verdict or grade differs")
    newly_passed: int = Field(description="Tiles that pass only `after`. Look at these first")
    skipped: dict[Skip, int]
    before: Side
    after: Side
    moves: dict[str, int] = Field(description="Changed tiles, keyed like `first → reject`")
    gained: dict[str, int] = Field(description="Defects that only `after` has, by class")
    lost: dict[str, int]
    agreement: Agreement | None = Field(description="Null where nothing was reviewed")
    notes: list[str]

    @classmethod
    def of(cls, counts: Counts, agreement: Agreement | None) -> Self:
        def named(kind: str) -> dict[str, int]:
            pairs = ((key.partition(":"), count) for key, count in sorted(counts.items()))
            return {name: count for (its, _, name), count in pairs if its == kind}

        def side(name: str) -> Side:
            parts = {kind: named(f"{name} {kind}") for kind in KINDS}
            share = parts["verdicts"].get("pass", 0) / compared if compared else None
            return Side(**parts, yield_=share)

        compared = counts["tiles"] - counts["skipped"]
        skipped = {why: count for why in SKIPS if (count := counts[f"skip:{why}"])}
        notes = [f"{count:,} skipped: {SKIPS[why]}" for why, count in skipped.items()]
        if others := counts["other model"]:
            notes.append(
                f"{others:,} graded from the detections of another model than the recipe's; "
                "to run its own, read the images again"
            )
        return cls(
            compared=compared,
            changed=counts["changed"],
            newly_passed=counts["newly passed"],
            skipped=skipped,
            before=side("before"),
            after=side("after"),
            moves=named("move"),
            gained=named("gained"),
            lost=named("lost"),
            agreement=agreement,
            notes=notes,
        )


class ChangedTile(Record, WithCodes):
    key: str
    tile_id: str | None
    line: str | None
    product: str | None
    lot: str | None
    opened_at: datetime
    before: TileAssessment
    after: TileAssessment

    @classmethod
    def of(cls, tile: TileSummary, after: Rescored) -> Self:
        sides = {"before": TileAssessment(**vars(tile)), "after": TileAssessment(**vars(after))}
        return cls(**vars(tile), **sides)


def passes_newly(before: Verdict | None, after: Verdict) -> bool:
    return before != after == "pass"


def count_tile(counts: Counts, tile: StoredTile, after: Rescored | Skip) -> bool:
    """Returns whether the tile changed."""
    counts["tiles"] += 1
    if isinstance(after, str):
        counts.update(["skipped", f"skip:{after}"])
        return False
    sides = ("before", tile, tile.details["cause"]), ("after", after, after.cause)
    for side, each, cause in sides:
        counts[f"{side} verdicts:{each.verdict}"] += 1
        if cause:
            counts[f"{side} causes:{cause}"] += 1
        if each.grade:
            counts[f"{side} grades:{each.grade}"] += 1
    if after.defects or tile.details["defects"]:
        _count_defects(counts, tile, after)
    if changed := (tile.verdict, tile.grade) != (after.verdict, after.grade):
        old, new = tile.grade or tile.verdict, after.grade or after.verdict
        move = f"{old} → {new}" if old != new else f"{old}, {tile.verdict} → {after.verdict}"
        counts.update(["changed", f"move:{move}"])
        counts["newly passed"] += passes_newly(tile.verdict, after.verdict)
    return changed


def count_verdict(counts: Counts, truth: Verdict, before: Verdict | None, after: Verdict) -> None:
    counts["verdicts"] += 1
    counts["before:verdicts_right"] += before == truth
    counts["after:verdicts_right"] += after == truth


def count_frame(
    counts: Counts, truth: Sequence[Boxed], before: Sequence[Boxed], after: Sequence[Boxed]
) -> None:
    counts["frames"] += 1
    for side, found in (("before", before), ("after", after)):
        missed, false = unmatched(truth, found)
        counts[f"{side}:defects_found"] += len(truth) - len(missed)
        counts[f"{side}:defects_missed"] += len(missed)
        counts[f"{side}:defects_false"] += len(false)


def unmatched(old: Iterable[Boxed], new: Iterable[Boxed]) -> tuple[list[str], list[str]]:
    """The labels of each side's defects that the other lacks. A defect matches at most one."""
    spots = [Counter((each.label, each.box) for each in side) for side in (old, new)]
    if spots[0] == spots[1]:
        return [], []
    left: defaultdict[str, list[Box]] = defaultdict(list)
    for label, box in (spots[1] - spots[0]).elements():
        left[label].append(box)
    rivals = {label: np.array(boxes) for label, boxes in left.items()}
    lost = []
    for label, box in (spots[0] - spots[1]).elements():
        if left.get(label) and (overlap := iou(np.array([box]), rivals[label])).max() >= MIN_IOU:
            rivals[label][overlap.argmax()] = 0  # An empty box overlaps nothing.
            left[label].pop()
        else:
            lost.append(label)
    return lost, [label for label, boxes in left.items() for _ in boxes]


def _count_defects(counts: Counts, tile: StoredTile, after: Rescored) -> None:
    views: defaultdict[str | None, tuple[list[Boxed], list[Boxed]]] = defaultdict(lambda: ([], []))
    several = len(tile.frames) > 1  # A recipe may have given a lone view a name.
    for old in tile.details["defects"]:
        counts[f"before defects:{old['label']}"] += 1
        views[old["camera"] if several else None][0].append(_Spot(old["label"], tuple(old["box"])))
    for new in after.defects:
        counts[f"after defects:{new.label}"] += 1
        views[new.camera if several else None][1].append(new)
    for sides in views.values():
        for kind, labels in zip(("lost", "gained"), unmatched(*sides), strict=True):
            for label in labels:
                counts[f"{kind}:{label}"] += 1
