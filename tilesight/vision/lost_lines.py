"""Rows or columns that the camera did not deliver, or delivered twice or in the wrong place."""

import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import Outline, median
from tilesight.vision.torn_lines import torn_line

PROBES = 7  # columns in which each row is looked at
REPEATS = 6  # equal rows
BLOCK = 12  # rows that are a copy of others
JUNK = 30  # levels between neighbouring pixels

_BYTES = 256 ** np.arange(PROBES)


def check_lines(frame: Array, outline: Outline | None) -> None:
    """Raises BadView. With no outline, it judges the middle of the frame."""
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
        elif at := _repeated_line(lines, probes, first, outline) or _copy(lines, probes, first):
            fault = f"{name} near {at} repeat"
        elif outline and (at := _junk(lines, probes, first)):
            fault = f"{name} near {at} hold only noise"
        elif outline and (at := torn_line(frame, outline, axis)):
            fault = f"{name} near {at} do not join"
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
    # If every other line is dead, no step is lone.
    ups, skips = steps[:, 1::8], np.abs(probes[:, 2::8] - probes[:, :-2:8])
    if skips.size and median(ups.ravel()) > 8 + 4 * median(skips.ravel()):
        middle = first + probes.shape[1] // 2
        for at in (middle - 1, middle):
            if np.ptp(_thinned(lines[at])) <= 0.25 * median(ups.ravel()):
                return int(at)
    for index in np.flatnonzero(abrupt > PROBES // 3)[:32].tolist():
        jump = steps[:, index + 1].max()
        # JPEG ripples within a block of the step, so look further off too.
        for at in np.clip(first + index + np.array([1, 2, -8, 11]), 0, len(lines) - 1).tolist():
            line = _thinned(lines[at])
            # A drawn frame's belt may be flat too, but then on both sides of the tile.
            if np.ptp(line) <= 2 + 0.1 * jump * (0 < at - first - index < 3) and not all(
                np.abs(_thinned(lines[end]) - line).max() <= 2 + line.mean() / 4 for end in (0, -1)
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
            return start + margin
    return None


def _copy(lines: Array, probes: Array, first: int) -> int | None:
    """A block of lines that is an earlier one, noise and all."""
    keys = _BYTES @ probes
    order = np.argsort(keys)
    twins = np.flatnonzero(np.diff(keys[order]) == 0)
    if len(twins) < BLOCK:
        return None
    early, late = np.sort([order[twins], order[twins + 1]], 0) + first
    apart = late - early
    shift = np.bincount(apart, apart >= BLOCK).argmax()
    copies = np.sort(late[apart == shift])
    starts = copies[: 1 - BLOCK][copies[BLOCK - 1 :] - copies[: 1 - BLOCK] == BLOCK - 1]
    for at in starts[:1].tolist():
        is_noisy = np.mean(_thinned(lines[at]) != _thinned(lines[at + 1])) > 0.3
        if is_noisy and np.array_equal(lines[at:][:BLOCK], lines[at - shift :][:BLOCK]):
            return int(at)
    return None


def _junk(lines: Array, probes: Array, first: int) -> int | None:
    """Lines of random levels from border to border, unlike the frame's first and last."""
    wild = (np.abs(probes[:, 1:] - probes[:, :-1]) > JUNK).sum(0) > PROBES // 2
    for at in first + np.flatnonzero(wild[2:] & wild[1:-1] & wild[:-2])[:3] + 1:
        ends = lines[np.array([[at], [0], [-1]]), np.arange(-16, 16), 0].astype(np.int16)
        own, *belt = median(np.abs(np.diff(ends)))
        if own > JUNK > 4 * max(belt):
            return int(at)
    return None


def _thinned(line: Array) -> Array:
    return line[:: 1 + len(line) // 256, line.shape[1] // 2].astype(np.int16)
