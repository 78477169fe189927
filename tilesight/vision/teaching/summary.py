"""What teaching learnt, as figures and in words."""

from collections.abc import Iterator
from typing import Literal

from tilesight.records import Record
from tilesight.vision.faces.comparison import FEW

Box = tuple[float, float, float, float]


class Flagged(Record):
    """A frame that the user should look at."""

    path: str
    reason: str
    box: Box | None = None


class Summary(Record):
    kind: Literal["faces", "plain", "texture", "parts"]
    frames: int  # that were given
    counts: list[int]  # the tiles of each face, with those that were taught before
    left_out: list[Flagged]
    suspects: list[Flagged]  # what the network sees on faces with few tiles
    false_rejects: float | None  # the share of good tiles that will fail; None if untested
    tested: int
    found: dict[str, float]  # the share of each kind of drawn defect
    printer_marks: tuple[Box, ...] = ()  # on the picture of the first face
    camera_marks: tuple[tuple[int, int], ...] = ()
    relief: float | None = None  # in grey levels, where tiles differ softly
    remarks: tuple[str, ...] = ()

    @property
    def unseen_share(self) -> float:
        """Of further tiles, those likely to have a new face: Good and Turing's estimate."""
        return self.counts.count(1) / max(sum(self.counts), 1) if self.kind == "faces" else 0

    def sentences(self, least_found: float) -> list[str]:
        return [*self._learnt(), *self._warnings(), *self._tested(least_found), *self.remarks]

    def _learnt(self) -> Iterator[str]:
        yield f"Read {_counted(self.frames, 'frame')}, and left out {len(self.left_out)}."
        if self.kind == "faces":
            counts = ", ".join(map(str, self.counts))
            faces = _counted(len(self.counts), "face")
            yield f"The product has {faces}. Tiles by face, defective ones included: {counts}."
            if self.unseen_share:
                yield (
                    "A face that came only once means that more faces are likely. A tile with a "
                    "new face gets `error`, so teach more tiles."
                )
            else:
                yield "Each face came at least twice, so more faces are unlikely."
        else:
            yield {
                "plain": "The product is plain: it has one face, with no print.",
                "texture": "The tiles' print does not repeat, so its texture was learnt.",
                "parts": "The frames show no whole tiles, so the surface's texture was learnt. "
                "This model takes every frame as a part of a tile.",
            }[self.kind]

    def _warnings(self) -> Iterator[str]:
        for each in self.left_out:
            yield f"Left out {each.path}: {each.reason}."
        if self.suspects:
            yield (
                f"With fewer than {FEW} tiles of a face, a defect can be learnt as print. The "
                f"report shows {_counted(len(self.suspects), 'mark')} that may be one. A tile "
                "passes with or without such a mark. If one is a defect, teach again without "
                "that tile."
            )
        if self.printer_marks:
            yield (
                f"Every face has {_counted(len(self.printer_marks), 'mark')} at the same place. "
                "The report shows it on face 1. If the design has no such mark, it comes from the "
                "printer or the camera. Then mend the cause, and teach again."
            )
        for x, y in self.camera_marks:
            yield f"Most frames have a mark at x={x}, y={y}. Clean the lens, and teach again."
        if self.relief:
            yield (
                "Tiles of one face have different soft shadows, from relief or gloss. A smear "
                f"under about {self.relief:.0f} grey levels deep will pass. Softer light helps."
            )

    def _tested(self, least_found: float) -> Iterator[str]:
        if self.false_rejects is None:
            yield "With one tile of each face, nothing shows yet how many good tiles will fail."
        else:
            share = (
                f"about {self.false_rejects:.1%}" if self.false_rejects >= 0.001 else "under 0.1%"
            )
            yield (
                f"Expect {share} of good tiles to fail. This is estimated from "
                f"{_counted(self.tested, 'tile')}; more tiles make it surer."
            )
        if (self.false_rejects or 0) > 0.2:
            yield "So many of these tiles failed that not all can be defective. Look at the report."
        if self.kind in ("texture", "parts"):
            yield (
                "Defects were not tested. One that is no stronger than the good tiles' own marks "
                "will pass, so inspect some defective tiles before you rely on this model."
            )
        if self.found:
            shares = ", ".join(f"{kind} {share:.0%}" for kind, share in self.found.items())
            yield f"Tilesight drew test defects on these tiles, and found: {shares}."
        if weak := [kind for kind, share in self.found.items() if share < least_found]:
            yield f"On this product, some defects of these kinds will pass: {', '.join(weak)}."


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
