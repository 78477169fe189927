"""Marks that are no part of a print: the printer's on every face, the camera's in every frame."""

from collections.abc import Sequence

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.canvas import Canvas
from tilesight.vision.faces.surface import INSIDE, Surface, reduced
from tilesight.vision.teaching.faces import Tested

LEAST_FACES = 3
REDUCTION = 2
STANDS_OUT = 3  # times the face's usual detail
MOST_SHARED = 0.02  # of the tile. Faces that share more share a layout.
MOST_MARKS = 3  # Four lines are a printed border.
LEAST_MASS = 10
SAME_PLACE = 12  # px


class PrinterMarks:
    """What all faces so far have at one place, in whichever turn each of them was taught."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._faces = canvas, 0
        self._common: Array | None = None  # (2, H, W): how far it stands out, dark and light

    def add(self, face: Surface) -> None:
        small = reduced(face.brightness, REDUCTION)
        inside = reduced(face.rings, REDUCTION) == INSIDE
        detail = (small.astype(np.float32) - cv2.medianBlur(small, 9)) * inside
        detail /= np.abs(detail[inside]).mean() * 1.25 + 1.5
        self._faces += 1
        if self._common is None:
            self._common = np.stack([-detail, detail])
            return
        # Each face's first tile had its print shifted a little.
        near = [cv2.dilate(each, np.ones((7, 7), np.uint8)) for each in (-detail, detail)]
        options = (np.minimum(self._common, self._turned(near, n)) for n in self._canvas.turns)
        self._common = max(options, key=lambda each: np.square((each - STANDS_OUT).clip(0)).sum())

    def boxes(self) -> Array:
        """(N, 4) on the first face's canvas."""
        if self._common is None or self._faces < LEAST_FACES:
            return np.zeros((0, 4))
        marked = self._common.max(0) > STANDS_OUT
        # By chance, a few faces of a busy print have some pixels in common.
        count, numbers, sizes, _ = cv2.connectedComponentsWithStats(
            cv2.dilate(marked.view(np.uint8), np.ones((5, 5), np.uint8))
        )
        mass = np.bincount(numbers[marked], self._common.max(0)[marked] - STANDS_OUT, count)
        sure: Array = sizes[mass > LEAST_MASS, :4]
        if self._faces < 2 * LEAST_FACES - 1:  # Only a stripe is then no chance.
            width, length = np.sort(sure[:, 2:]).T
            sure = sure[(length > max(marked.shape) / 4) & (length > 15 * width)]
        sure[:, 2:] += sure[:, :2]
        shares_layout = marked.mean() > MOST_SHARED or len(sure) > MOST_MARKS
        return np.asarray(sure[: 0 if shares_layout else None] * REDUCTION)

    def _turned(self, planes: Sequence[Array], turns: int) -> Array:
        spin = self._canvas.spin(turns).T / (1, 1, REDUCTION)
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        return np.stack([cv2.warpAffine(p, spin, p.shape[::-1], flags=flags) for p in planes])


def camera_marks(tested: Sequence[Tested]) -> list[tuple[int, int]]:
    """Places in the frame where most tiles have a finding, as dirt on the lens gives."""
    middles = [each.findings.boxes[:20].reshape(-1, 2, 2).mean(1) for each in tested]
    places: list[Array] = []
    for middle in (middle for own in middles[:10] for middle in own):
        count = sum(bool((np.abs(own - middle).max(1) < SAME_PLACE).any()) for own in middles)
        known = any(np.abs(place - middle).max() < 4 * SAME_PLACE for place in places)
        if count >= max(3, len(tested) / 2) and not known:
            places.append(middle)
    return [(round(x), round(y)) for x, y in np.reshape(places, (-1, 2)).tolist()]
