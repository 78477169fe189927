"""Whether all of a tile was seen: no rows lost, nothing blown out, and light on every part.

Each check raises BadView. With no outline, it judges the whole frame, as far as that can be done.
"""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import NEAR, Outline, contrast, edge_width, median, sample
from tilesight.vision.thumbnail import ANGLES, Thumbnail

MIN_SPAN = 300  # px along a whole tile
PROBES = 7  # columns in which each row is looked at
REPEATS = 6  # equal rows
CLIPPED = 251  # JPEG leaves a clipped channel within 4 levels of white
GLARE = 36  # px across; a smaller white patch is reported as a mark
BANDS = 8
UNEVEN = 0.6  # darkest band over brightest; the lens leaves ceramic-tiles at 0.8
LOPSIDED = 0.7  # one end over the other, which no lens explains
BLACK = 4  # a belt under this level shows nothing of the light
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


def check_lines(frame: Array, outline: Outline | None) -> None:
    """Rows or columns that the camera did not deliver: filled with one level, or repeated."""
    pixels = frame.reshape(*frame.shape[:2], -1)
    # Along a part's border, a strip of black belt may be quite flat.
    corners = outline.corners if outline else np.outer([0.1, 0.9], frame.shape[1::-1])
    for name, lines, axis in (("rows", pixels, 1), ("columns", pixels.swapaxes(0, 1), 0)):
        low, high = corners[:, axis].min(), corners[:, axis].max()
        # Past a side that lies just along the lines, the rest of the tile may be lost.
        past = 5 if outline and np.abs(outline.chords[:, axis]).min() < 2 else -12 * bool(outline)
        first, last = max(int(low) - past, 0), min(int(high) + past, len(lines))
        low, high = corners[:, 1 - axis].min(), corners[:, 1 - axis].max()
        across = (low + (high - low) * (np.arange(PROBES) + 0.5) / PROBES).astype(int)
        probes = lines[first:last, across, lines.shape[2] // 2].T.astype(np.int16, order="C")
        if (at := _dead_line(lines, probes, first) or _dead_side(lines, outline, axis)) is not None:
            fault = f"{name} near {at} hold one flat level"
        elif (at := _repeated_line(lines, probes, first, outline)) is not None:
            fault = f"{name} near {at} repeat"
        else:
            continue
        raise BadView(
            "bad_image",
            f"part of the frame is missing: its {fault}; check the camera and its cable",
        )


def _dead_line(lines: Array, probes: Array, first: int) -> int | None:
    """A flat line whose neighbour differs at once. A lens would spread a real edge over several."""
    steps = np.abs(probes[:, 1:] - probes[:, :-1])
    abrupt = (steps[:, 1:-1] > 3 + 2 * (steps[:, :-2] + steps[:, 2:])).sum(0)
    # A single dead line is a step there and a step back.
    lone = (
        np.minimum(steps[:, 1:-2], steps[:, 2:-1]) > 9 + 2 * (steps[:, :-3] + steps[:, 3:])
    ).sum(0)
    abrupt[:-1] += lone
    for index in np.flatnonzero(abrupt > PROBES // 3)[:32].tolist():
        jump = steps[:, index + 1].max()
        # JPEG ripples within a block of the step, so look further off too.
        for at in np.clip(first + index + np.array([1, 2, -8, 11]), 0, len(lines) - 1).tolist():
            line = _thinned(lines[at])
            # A drawn frame's belt may be flat too, but then on both sides of the tile.
            if np.ptp(line) <= 2 + 0.1 * jump * (0 < at - first - index < 3) and not all(
                np.abs(_thinned(lines[end]) - line).max() <= 2 for end in (0, -1)
            ):
                return int(at)
    return None


def _dead_side(lines: Array, outline: Outline | None, axis: int) -> int | None:
    """A side that lies just along a line, with flat lines beyond it, unlike the opposite side."""
    if outline is None or np.abs(outline.chords[:, axis]).min() > 1:
        return None
    places = outline.corners[:, axis]
    beyond = np.clip([places.min() - 12, places.max() + 12], 0, len(lines) - 1).astype(int).tolist()
    flat = [at for at in beyond if np.ptp(_thinned(lines[at])) == 0]
    along = places[np.abs(outline.chords[:, axis]) <= 1]
    return flat[0] if len(flat) == 1 and np.abs(along - flat[0]).min() < 14 else None


def _repeated_line(lines: Array, probes: Array, first: int, outline: Outline | None) -> int | None:
    """Equal lines, where those around them differ, or the tile's slanting sides would."""
    repeats = (probes[:, 2::2] == probes[:, :-2:2]).all(0)
    if repeats.sum() < REPEATS // 2:
        return None
    slant = 0 if outline is None else np.abs(outline.inward).min(1).min()
    starts, ends = np.flatnonzero(np.diff(repeats, prepend=False, append=False)).reshape(-1, 2).T
    for n in np.argsort(starts - ends)[:4]:
        start, end = first + 2 * int(starts[n]), first + 2 * int(ends[n])
        margin = (end - start) // 6
        line = _thinned(lines[start + margin])
        if end - start < REPEATS or np.ptp(line) <= 4:
            continue
        around = [at for at in (start - 32, end + 24) if 0 <= at < len(lines) - 8]
        changes = [np.mean(_thinned(lines[at]) != _thinned(lines[at + 8])) for at in around]
        telling = slant * (end - start) > 1 or min(changes, default=0) > 0.5
        if telling and np.array_equal(lines[start + margin], lines[end - margin]):
            return start
    return None


def _thinned(line: Array) -> Array:
    return line[:: 1 + len(line) // 256, line.shape[1] // 2].astype(np.int16)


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
        x, y = thumbnail.to_frame(np.median(np.argwhere(wide), 0)[::-1])
        raise BadView(
            "exposure",
            f"the tile is blown out around pixel {x:.0f}, {y:.0f}, so a defect there would not "
            "show; shorten the exposure, or move the lamp that glares",
        )


def _bands(grey: Array, tile: Array) -> list[tuple[Array, Array, Array]]:
    """Along each axis: the tile's level in each band, and the pixels and mask that it came from."""
    x, y, width, height = cv2.boundingRect(tile)
    found = []
    for pixels, mask, start, length in ((grey, tile, y, height), (grey.T, tile.T, x, width)):
        size = max(length // BANDS, 1)
        rows = slice(first := start + max(length - size * BANDS, 0) // 2, first + size * BANDS)
        if length >= BANDS:
            bands, own = pixels[rows].reshape(BANDS, -1), mask[rows].reshape(BANDS, -1)
            levels = (bands & own).sum(1) / (own.sum(1) / 255 + 1e-6) + 1
            found.append((levels, bands, own))
    return found


def evenness(thumbnail: Thumbnail, tile: Array) -> float:
    """The level of the tile's darkest band, over that of its brightest."""
    bands = _bands(thumbnail.grey, tile)
    return min((float(levels.min() / levels.max()) for levels, *_ in bands), default=1)


def check_light(thumbnail: Thumbnail, tile: Array, usual_evenness: float = 1) -> None:
    """A dark area of the print ends at the tile's edge. A failed lamp darkens the belt as well."""
    for levels, pixels, mask in _bands(thumbnail.grey, tile):
        ratio, ends = levels.min() / levels.max(), np.sort([levels[:2].sum(), levels[-2:].sum()])
        if min(ratio / UNEVEN, ends[0] / ends[1] / LOPSIDED) > usual_evenness:
            continue
        beside = [band[own == 0] for band, own in zip(pixels, mask, strict=True)]
        belt = np.array([np.median(band) if len(band) else 0 for band in beside])
        dark = levels < np.sqrt(levels.min() * levels.max())
        if np.median(belt[~dark]) < BLACK:
            is_the_light = np.count_nonzero(np.diff(dark)) == 1
        else:
            shares = np.log(belt + 1) - np.log(levels)
            follows = abs(np.median(shares[dark]) - np.median(shares[~dark])) < -0.4 * np.log(ratio)
            is_the_light = (follows or belt[dark].max() < BLACK) and belt[dark].mean() < belt[
                ~dark
            ].min()
        if is_the_light:
            raise BadView(
                "exposure",
                f"the light is uneven: one part of the tile has {ratio:.0%} of the brightness of "
                "another; check that all lamps are on, and that nothing shades the tile",
            )


def check_margins(thumbnail: Thumbnail, tile: Array, belt: float) -> None:
    """With no light at all on some of the tile, the rest would be taken for a smaller tile."""
    x, y, width, height = cv2.boundingRect(tile)
    for grey, start, end in ((thumbnail.grey, y, y + height), (thumbnail.grey.T, x, x + width)):
        margins = grey[: max(start - 1, 1)], grey[min(end + 1, len(grey) - 1) :]
        for own, opposite in (margins, margins[::-1]):
            if len(own) > 0.2 * len(grey) and 4 * (own.mean() + 1) < min(belt, opposite.mean()):
                raise BadView(
                    "exposure",
                    "one side of the frame is dark, and may hide some of the tile; "
                    "check that all lamps are on",
                )


def check_detail(frame: Array, outline: Outline) -> None:
    """A patch with far less grain than the tile around it and the belt is smeared or covered."""
    corners = outline.corners[[0, 1, 2, 3] if len(outline.corners) == 4 else [0, 1, 3, 4]]
    beside = outline.contour[2::4] - outline.inward.repeat(8, 0) * 2 * len(_RUN)
    x, y = np.concatenate([_CELLS @ corners, beside]).astype(int).T
    x, y = x.clip(0, frame.shape[1] - len(_RUN)), y.clip(0, len(frame) - 1)
    pixels = frame.reshape(*frame.shape[:2], -1)
    runs = pixels[y[:, None], x[:, None] + _RUN, pixels.shape[2] // 2].astype(np.float32)
    grain = np.abs(runs[:, 4:] + runs[:, :-4] - 2 * runs[:, 2:-2]).sum(1) / (len(_RUN) - 4)
    cells, belt = grain[: len(_CELLS)].reshape(CELLS, CELLS), grain[len(_CELLS) :]
    usual = float(median(cells.ravel()))
    if median(runs[len(_CELLS) :, 0]) > BLACK:
        usual = min(usual, float(median(belt)))
    smoothest = cv2.blur(cells, (3, 3))[1:-1, 1:-1]
    if usual > 1.5 and smoothest.min() < 0.2 * usual:
        raise BadView("focus", "part of the tile is blurred or covered; clean the lens")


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
