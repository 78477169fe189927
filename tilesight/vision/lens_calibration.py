"""Calibrates a camera's lens and perspective from frames of a printed chessboard."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadRequest
from tilesight.grading.plane import through_lens
from tilesight.recipes.rules import Lens

SEARCHED_PX = 1600  # OpenCV finds a board faster and more surely on a frame of about this size
MIN_COVERED = 0.3  # of the frame. Outside the board, the correction is a guess.
MAX_MISS_PX = 1.5

_UNTIL = cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_COUNT


@dataclass(frozen=True)
class Board:
    columns: int  # of squares
    rows: int
    square_mm: float

    @property
    def crossings(self) -> Array:
        """(N, 3) in mm, where four squares meet, row by row."""
        y, x = np.mgrid[: self.rows - 1, : self.columns - 1].reshape(2, -1) * self.square_mm
        return np.stack([x, y, 0 * x], 1).astype(np.float32)

    def to_svg(self) -> str:
        """With a white margin of one square."""
        width, height = self.columns + 2, self.rows + 2
        size = f'width="{width * self.square_mm:g}mm" height="{height * self.square_mm:g}mm"'
        squares = "".join(
            f"M{x + 1} {y + 1}h1v1h-1z"
            for y, x in np.ndindex(self.rows, self.columns)
            if (x + y) % 2 == 0
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">'
            f'<rect width="{width}" height="{height}" fill="white"/><path d="{squares}"/></svg>'
        )


def calibrate_lens(frames: Iterable[tuple[str, Array]], board: Board) -> tuple[Lens, float]:
    """From named frames, in the first of which the board lies where a tile's face would.

    Also gives the most, in mm, by which that board's crossings are still out of place.
    """
    found, sizes = [], set()
    for name, frame in frames:
        found.append(_find(name, frame, board))
        sizes.add(frame.shape[1::-1])
    if len(sizes) != 1:
        raise BadRequest("the frames differ in size; take them all with the one camera")
    (size,) = sizes
    covered = cv2.contourArea(cv2.convexHull(np.concatenate(found))) / np.prod(size)
    if covered < MIN_COVERED:
        raise BadRequest(
            f"the board covers only {covered:.0%} of the frame; use a board as large as your "
            "largest tile, or add frames with the board in each corner"
        )
    guess = np.array([[max(size), 0, size[0] / 2], [0, max(size), size[1] / 2], [0, 0, 1]])
    flags = cv2.CALIB_USE_INTRINSIC_GUESS | cv2.CALIB_FIX_ASPECT_RATIO | cv2.CALIB_FIX_K3
    flags |= cv2.CALIB_ZERO_TANGENT_DIST
    miss_px, matrix, distortion, *_ = cv2.calibrateCamera(
        [board.crossings] * len(found),
        found,
        size,
        guess,
        np.zeros(5),
        flags=flags,
        criteria=(_UNTIL, 500, 1e-12),
    )
    if miss_px > MAX_MISS_PX:
        raise BadRequest(
            f"the board's squares are {miss_px:.1f} pixels out of place; fix the board to a flat "
            "plate, and hold it still. A line-scan camera cannot be calibrated with a board"
        )
    rays = cv2.undistortPoints(found[0].astype(float), matrix, distortion)
    lens = Lens(
        frame_px=size,
        matrix=matrix.tolist(),
        distortion=distortion.ravel().tolist(),
        to_mm=cv2.findHomography(rays, board.crossings[:, :2])[0].tolist(),
    )
    misses = through_lens(found[0][:, 0].astype(float) + 0.5, lens) - board.crossings[:, :2]
    return lens, float(np.hypot(*misses.T).max())


def _find(name: str, frame: Array, board: Board) -> Array:
    grey = frame if frame.ndim == 2 else cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY)
    scale = min(1, SEARCHED_PX / max(grey.shape))
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    is_found, crossings = cv2.findChessboardCornersSB(small, (board.columns - 1, board.rows - 1))
    if not is_found:
        raise BadRequest(
            f"{name}: no board of {board.columns} by {board.rows} squares is in view; "
            "count its squares, and keep all of it and its white margin in the frame"
        )
    crossings = ((crossings.reshape(-1, 1, 2) + 0.5) / scale - 0.5).astype(np.float32)
    return cv2.cornerSubPix(grey, crossings, (round(5 / scale),) * 2, (-1, -1), (_UNTIL, 30, 0.01))
