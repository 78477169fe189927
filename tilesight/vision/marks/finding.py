"""The marks that need no network and no teaching, because they stand alone on a calm face."""

from mcaw.card import MIN_SCORE
from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.vision.marks.blotches import face_of, find_blotches
from tilesight.vision.marks.hairlines import find_hairlines
from tilesight.vision.outline import Outline

PLAIN = 6.0  # a face whose roughness is over this many levels has a print, and hides faint lines


def find_marks(frame: Array, outline: Outline | None) -> Findings:
    face = face_of(frame, outline)
    if face is None:
        return Findings()
    found = find_blotches(face)
    if outline and face.roughness < PLAIN:
        found = Findings.concatenate([found, find_hairlines(frame, outline)])
    return found[found.scores >= MIN_SCORE]
