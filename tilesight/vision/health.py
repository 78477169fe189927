"""Whether all of a tile was seen: nothing blown out, blurred or covered.

Each check raises BadView. With no outline, it judges the whole frame, as far as that can be done.
"""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.lighting import BLACK
from tilesight.vision.outline import NEAR, Outline, contrast, edge_width, median, sample
from tilesight.vision.thumbnail import ANGLES, Thumbnail

MIN_SPAN = 300  # px along a whole tile
MIN_SHARE = 0.25  # of the frame's shorter side. Less may be a label on an empty belt.
CLIPPED = 251  # JPEG leaves a clipped channel within 4 levels of white
GLARE = 36  # px across; a smaller white patch is reported as a mark
NOISY = 24  # of `_grain`; noise with a deviation of 12 levels
MOSAIC = 8  # of `_grain`, from one pixel to the next
MAX_SHEAR = 5  # degrees; pixels 1.3 times as long as wide give that, at a skew of 10
CEILING = 230  # A camera in video range clips at 235.
FLOOR = 10  # A black glaze is near 28.
COVER = 0.0015  # of the tile's area
CELLS = 10  # along each side

_RUN = np.arange(24)
_U, _V = (np.mgrid[:CELLS, :CELLS].reshape(2, -1) + 0.5) / CELLS * 0.9 + 0.05
_CELLS = np.stack([(1 - _U) * (1 - _V), _U * (1 - _V), _U * _V, (1 - _U) * _V], 1)  # by corners


def check_size(outline: Outline) -> None:
    if outline.span < MIN_SPAN:
        raise BadView(
            "bad_image",
            f"the tile is only {outline.span:.0f} pixels long, too few to show a defect; "
            f"send the camera's full frame, with at least {MIN_SPAN}",
        )


def check_share(outline: Outline, frame: Array) -> None:
    """Of a product whose size is not known."""
    if outline.span < MIN_SHARE * min(frame.shape[:2]):
        raise BadView(
            "no_tile",
            "what is in view is too small to be taken for a tile; if it is one, give its size "
            "in the recipe, or teach the product",
        )


def check_shear(outline: Outline) -> None:
    """Of a camera with square pixels. Perspective tapers a tile, but hardly shears it."""
    if len(outline.corners) != 4:
        return
    along, across = (outline.chords[:2] - outline.chords[2:]) @ (1, 1j)
    if (slant := abs(np.degrees(np.angle(across / along)) - 90)) > MAX_SHEAR:
        raise BadView(
            "bad_image",
            f"the tile's corners are {slant:.0f} degrees from square: it is broken, or the frame "
            "is sheared. If the camera stretches its frames, set `line_scan = true`",
        )


def check_glare(thumbnail: Thumbnail, tile: Array | None) -> None:
    """One clipped channel of three is a vivid glaze. With two, most defects no longer show."""
    pixels = thumbnail.pixels
    clipped = cv2.threshold(pixels, CLIPPED - 1, 1, cv2.THRESH_BINARY)[1]
    if not clipped.any():
        return
    if pixels.ndim == 3:
        clipped = cv2.transform(clipped, np.ones((1, 3))) // 2
    if tile is not None:
        clipped = cv2.bitwise_and(clipped, tile)
    elif all(rim.mean() > 0.9 for rim in (clipped[0], clipped[-1], clipped[:, 0], clipped[:, -1])):
        cv2.floodFill(clipped, None, (int(clipped[0].argmax()), 0), 0)  # a backlit belt
    # At a part's border, a bright strip may be what the tile lies on.
    width = max(round(GLARE / thumbnail.step.max() * (2 if tile is None else 1)), 2)
    wide = cv2.erode(clipped, np.ones((width, width), np.uint8), borderValue=0)
    if wide.any():
        raise _blown_out(*thumbnail.to_frame(np.median(np.argwhere(wide), 0)[::-1]))


def _blown_out(x: float, y: float) -> BadView:
    return BadView(
        "exposure",
        f"the tile is blown out around pixel {x:.0f}, {y:.0f}, so a defect there would not "
        "show; shorten the exposure, or move the lamp that glares",
    )


def check_cover(
    frame: Array, thumbnail: Thumbnail, outline: Outline, tile: Array, belt: float
) -> None:
    """Something lies across a side and hides its edge. A rail would run on out of the frame."""
    if outline.seen.min() > 0.92:
        return
    grey = thumbnail.grey
    leeway = max(0.5 * abs(cv2.mean(grey, tile)[0] - belt), 15 + 0.3 * belt)
    wider = cv2.dilate(tile, np.ones((3, 3), np.uint8))
    apart = cv2.copyTo(cv2.absdiff(grey, np.full_like(grey, round(belt))), cv2.bitwise_not(wider))
    # At a lower level, a rail that only stands out in the tile's shadow joins the border.
    for shape in thumbnail.shapes_within((apart > 0.6 * leeway).view(np.uint8), 3):
        within = cv2.fillPoly(np.zeros_like(grey), [shape], 1)
        if np.count_nonzero(apart[within > 0] > leeway) < COVER * cv2.countNonZero(tile):
            continue
        points = outline.points(np.linspace(-0.99, 0.99, 64))
        places = (points / thumbnail.step).reshape(-1, 2).tolist()
        away = np.array([cv2.pointPolygonTest(shape, at, measureDist=True) for at in places])
        sides, along = np.nonzero(away.reshape(-1, 64) > -3)
        if len(sides) < 6:
            continue
        steps = (1 + outline.usual_blur) * np.array([-1, 1])
        levels = sample(frame, points[sides, along], outline.inward[sides], steps)
        if np.median(contrast(levels[:, :1], levels[:, 1:])) < 0.25 * leeway:
            raise BadView("no_tile", "something lies across the tile's edge; clear the belt")


def check_detail(frame: Array, outline: Outline) -> None:
    """Whether the tile's grain shows: not clipped, drowned in noise, smeared or covered."""
    corners = outline.corners[[0, 1, 2, 3] if len(outline.corners) == 4 else [0, 1, 3, 4]]
    beside = outline.contour[2::4] - outline.contour_inward[2::4] * 2 * len(_RUN)
    x, y = np.concatenate([_CELLS @ corners, beside]).astype(int).T
    x, y = x.clip(0, frame.shape[1] - len(_RUN)), y.clip(0, len(frame) - 1)
    pixels = frame.reshape(*frame.shape[:2], -1)
    runs = pixels[y[:, None], x[:, None] + _RUN, pixels.shape[2] // 2].astype(np.float32)
    grain = _grain(runs, 2)
    cells, belt = grain[: len(_CELLS)].reshape(CELLS, CELLS), grain[len(_CELLS) :]
    face = runs[: len(_CELLS)]
    if median(pixels[y[: len(face)], x[: len(face)]].max(1)) < FLOOR:
        raise BadView("exposure", "the tile is too dark to show a defect; lengthen the exposure")
    if face.max() >= CEILING and np.mean(face == face.max()) > 0.6 and median(belt) > 1:
        raise _blown_out(*corners.mean(0))
    usual = float(median(cells.ravel()))
    if min(usual, float(median(belt))) > NOISY and np.quantile(_grain(runs, 1), 0.15) > NOISY:
        raise BadView("exposure", "noise hides the tile's surface; add light, and lower the gain")
    # A block that the camera lost is quite flat, in a face that has grain everywhere else.
    # JPEG flattens a print's dark dots too, but those lie apart.
    flat = (cells == 0) & (face.min(1) > FLOOR).reshape(cells.shape)
    is_block = flat.sum() <= CELLS and any((f[1:] & f[:-1]).any() for f in (flat, flat.T))
    if is_block and np.sort(cells.ravel())[flat.sum() + 3] > 1.5:
        raise smeared()
    if median(_grain(face, 1)) > 4 * usual + MOSAIC:
        raise BadView(
            "bad_image",
            "every other pixel is darker, as in a colour camera's raw frame; "
            "set the camera to send grey or RGB",
        )
    if median(runs[len(_CELLS) :, 0]) > BLACK:
        usual = min(usual, float(median(belt)))
    smoothest = cv2.blur(cells, (3, 3))[1:-1, 1:-1]
    if usual > 1.5 and smoothest.min() < 0.2 * usual:
        raise smeared()


def smeared() -> BadView:
    return BadView("focus", "part of the tile is blurred or covered; clean the lens")


def _grain(runs: Array, lag: int) -> Array:
    bends = runs[:, 2 * lag :] + runs[:, : -2 * lag] - 2 * runs[:, lag:-lag]
    return np.asarray(np.abs(bends).sum(1) / bends.shape[1])


def blur_of(outline: Outline, *, is_lighter: bool) -> float:
    """Over how many pixels the tile's edges spread. `is_lighter` says that of tile and belt.

    A bevel softens one side. Lost focus or motion softens the opposite one too, and a tilted or
    smeared lens softens some of the outline much more.
    """
    blurs = outline.all_blurs
    sides, order = np.sort(blurs)[:, 1:3].mean(1), np.arange(len(blurs))
    # A dark tile's shadow does so too, but it does not reach round both corners of a side.
    round_both = np.minimum(blurs[order - 1, -1], blurs[order + 1 - len(order), 0])
    local = np.sort(blurs, axis=None)[-2] if is_lighter else np.minimum(sides, round_both).max()
    if not is_lighter and len(order) == 6:
        local = 0
    return float(max(sides.reshape(2, -1).min(0).max(), local / 1.5))


def blur_of_part(frame: Array, thumbnail: Thumbnail) -> float | None:
    """That of a frame's sharpest strong edges. A plain or softly printed part has none."""
    places, bins, strengths = thumbnail.edges(100 * min(1, thumbnail.step.max() / 8) ** 0.5)
    if len(places) < 0.3 * min(thumbnail.pixels.shape[:2]):
        return None
    chosen = np.flatnonzero(strengths >= np.median(strengths))
    chosen = chosen[:: 1 + len(chosen) // 48]
    angles = bins[chosen] * np.pi / ANGLES
    ways = np.stack([np.cos(angles), np.sin(angles)], 1)
    reach = NEAR + 1 + int(thumbnail.step.max())
    levels = sample(frame, thumbnail.to_frame(places[chosen]), ways, np.arange(-reach, reach + 1))
    slopes = contrast(levels[:, 2:], levels[:, :-2])
    peaks = slopes[:, NEAR:-NEAR].argmax(1)[:, None]
    slopes = np.take_along_axis(slopes, peaks + np.arange(2 * NEAR + 1), 1)
    # Only the step from a belt to a tile is sure to be sharp. A vein may be printed soft.
    ends = np.sort(levels[:, [0, -1]].mean(2))
    if median(ends[:, 1] - 2 * ends[:, 0]) < 20:
        return None
    return float(np.quantile(edge_width(slopes), 0.25, method="nearest"))
