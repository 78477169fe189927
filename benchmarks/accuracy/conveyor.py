"""Draws whole tiles on conveyors, with code that shares nothing with the renderer."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from mcaw.types import Array

GEOMETRIC = ("border", "checks", "stripes")
PRINTS = ("plain", "clouds", "veins", "grain", "granite", *GEOMETRIC, "terrazzo")
CONVEYORS = ("belt", "streaks", "rails", "frame", "rollers")
SHAPES = {"square": (600, 600), "oblong": (600, 300), "plank": (1200, 200), "hexagon": (600, 520)}
LEAST_CONTRAST = 14  # between a tile's ground colour and its belt, as in black on near black


@dataclass(frozen=True)
class Drawn:
    frame: Array
    corners: Array  # of the ideal outline
    px_per_mm: float
    kinds: dict[str, object]
    broken_mm: float | None = None  # the longer leg of the corner that is broken off


def draw(seed: int, *, broken: bool = False, px_per_mm: float | None = None) -> Drawn:
    rng = np.random.default_rng(seed)
    shape = str(rng.choice([*SHAPES], p=[0.45, 0.15, 0.2, 0.2]))
    scale = px_per_mm or rng.uniform(1.8, 3)
    skew = np.radians(rng.uniform(-10, 10) * (rng.random() > 0.1) + 90 * rng.integers(2))
    ideal = _ideal(shape)
    turned = ideal * np.exp(1j * skew) * scale
    size = (np.array([np.ptp(turned.real), np.ptp(turned.imag)]) + rng.uniform(130, 330, 2)).astype(
        int
    )
    centre = complex(*(size / 2 + rng.uniform(-25, 25, 2)))
    lens = rng.uniform(-0.02, 0.05) * (rng.random() < 0.6)
    tilt = complex(*rng.uniform(-0.03, 0.03, 2)) * (rng.random() < 0.4)

    def to_frame(mm: Array) -> Array:
        radius = np.hypot(*size) / 2
        z = mm * np.exp(1j * skew) * scale / radius
        z = z / (1 + (z * np.conj(tilt)).real)
        z = z * (1 - lens * np.abs(z) ** 2) * radius + centre
        return np.stack([z.real, z.imag], 1)

    broken_mm = None
    legs = None
    if broken:
        shortest = np.abs(ideal - np.roll(ideal, 1)).min()
        broken_mm = float(np.exp(rng.uniform(np.log(5), np.log(min(250, 0.45 * shortest)))))
        legs = rng.permutation([broken_mm, max(5, broken_mm * rng.uniform(0.5, 1))])
    edge = _edge(rng, ideal, rng.uniform(0, 3) * (rng.random() < 0.6), legs)
    ground, belt = _colours(rng)
    conveyor, ink = str(rng.choice(CONVEYORS)), str(rng.choice(PRINTS))
    frame = _conveyor(rng, size, conveyor, belt, ground)
    outlines = [to_frame(edge)]
    neighbours = rng.random() < 0.25
    if neighbours:
        pitch = SHAPES[shape][0] + rng.uniform(12, 40)
        outlines += [to_frame(_dense(ideal) + pitch * way) for way in (-1, 1)]
    cover = _cover(size, outlines)
    shadow = str(rng.choice(["none", "soft", "hard"], p=[0.5, 0.35, 0.15]))
    if shadow != "none":
        move = np.column_stack([np.eye(2), rng.uniform(-5, 5, 2) * scale])
        cast = cv2.warpAffine(cover, move, size.tolist())
        width = int(rng.uniform(4, 10) * scale) if shadow == "soft" else 2
        cast = cv2.blur(cv2.blur(cast, (width, width)), (width, width))
        frame = _blend(frame, cv2.convertScaleAbs(frame, alpha=rng.uniform(0.4, 0.8)), cast)
    face = _face(rng, size, ink, ground, belt, to_frame, ideal)
    bevel = rng.random() < 0.3
    if bevel:
        shade = (ground * rng.choice([0.8, 1.15])).clip(0, 245)
        if np.abs(shade - belt).mean() > LEAST_CONTRAST:
            _line(face, outlines[0], shade, 2 * rng.uniform(0.6, 1.5) * scale)
    frame = _photograph(rng, _blend(frame, face, cover))
    kinds = {"shape": shape, "print": ink, "conveyor": conveyor, "shadow": shadow, "bevel": bevel}
    levels = {"tile": int(ground.mean()), "belt": int(belt.mean()), "neighbours": neighbours}
    return Drawn(frame, to_frame(ideal), scale, kinds | levels, broken_mm)


def _ideal(shape: str) -> Array:
    width, height = SHAPES[shape]
    if shape == "hexagon":
        return np.asarray(width / 2 * np.exp(1j * np.pi / 3 * np.arange(6)))
    return np.asarray(
        np.array([-1, 1, 1, -1]) * width / 2 + np.array([-1, -1, 1, 1]) * height * 0.5j
    )


def _dense(corners: Array) -> Array:
    return np.linspace(corners, np.roll(corners, -1), 40, endpoint=False).T.ravel()


def _edge(rng: np.random.Generator, ideal: Array, radius: float, legs: Array | None) -> Array:
    """The tile's real edge, in mm: with rounded corners, of which one may be broken off."""
    broken, along, pieces = rng.integers(len(ideal)), np.linspace(0, 1, 25), []
    for n, corner in enumerate(ideal):
        ways = np.array([ideal[n - 1], ideal[(n + 1) % len(ideal)]]) - corner
        ways /= np.abs(ways)
        if legs is not None and n == broken:
            start, end = corner + legs * ways
            bulge = rng.uniform(-0.1, 0.1) + rng.normal(0, 0.025, len(along)) * rng.integers(2)
            pieces.append(start + (end - start) * (along + 1j * bulge * np.sin(np.pi * along)))
        else:
            start, end = corner + radius * np.tan(np.pi / len(ideal)) * ways
            pieces.append(
                (1 - along) ** 2 * start + 2 * along * (1 - along) * corner + along**2 * end
            )
    sides = [
        np.linspace(a[-1], b[0], 40) for a, b in zip(pieces, [*pieces[1:], pieces[0]], strict=True)
    ]
    return np.concatenate([part for pair in zip(pieces, sides, strict=True) for part in pair])


def _colours(rng: np.random.Generator) -> tuple[Array, Array]:
    while True:
        ground = (rng.uniform(26, 232) * rng.uniform(0.8, 1.1, 3) ** rng.integers(3)).clip(0, 235)
        level = rng.uniform(8, 70) if rng.random() < 0.65 else rng.uniform(70, 210)
        belt = level * rng.uniform(0.85, 1.1, 3) ** rng.integers(2)
        if abs(ground.mean() - belt.mean()) >= max(LEAST_CONTRAST, 0.2 * belt.mean()):
            return ground, belt


def _noise(rng: np.random.Generator, size: Array, grain: tuple[float, float]) -> Array:
    """Smooth, and of deviation near 1."""
    coarse = rng.standard_normal((size / grain + 3).astype(int)[::-1], np.float32)
    return cv2.resize(coarse, size.tolist(), interpolation=cv2.INTER_CUBIC)


def _tinted(colour: Array, shade: Array, depth: float) -> Array:
    shares = cv2.convertScaleAbs(shade, alpha=40, beta=128)
    table = (colour * (1 + depth * (np.arange(256)[:, None] - 128) / 40)).clip(0, 240)
    return cv2.LUT(cv2.cvtColor(shares, cv2.COLOR_GRAY2RGB), table.astype(np.uint8)[None])


def _conveyor(
    rng: np.random.Generator, size: Array, kind: str, belt: Array, ground: Array
) -> Array:
    streaks = (6, 400) if rng.random() < 0.5 else (400, 6)
    grain, depth = (streaks, 0.06) if kind == "streaks" else ((200, 200), 0.03)
    frame = _tinted(belt, _noise(rng, size, grain), depth)
    rails, rollers = int(rng.integers(2)), int(rng.integers(2))
    axes = {"rails": [rails], "frame": [0, 1], "rollers": [rollers]}.get(kind, [])
    for axis in axes:
        count = 7 if kind == "rollers" else 2
        # A few of the rails have just the tile's colour.
        colour = (
            ground if kind == "rails" and rng.random() < 0.2 else np.full(3, rng.uniform(5, 220))
        )
        half = rng.uniform(0.01, 0.025) * size[axis]
        for place in (np.arange(count) + rng.uniform(0.4, 0.6)) / count * size[axis]:
            strip = slice(max(int(place - half), 0), int(place + half))
            frame[(slice(None), strip) if axis == 0 else strip] = colour
    for _ in range(rng.integers(12) if axes else 0):
        place = (rng.random(2) * size).astype(int).tolist()
        cv2.circle(
            frame, place, int(rng.uniform(6, 20)), [rng.uniform(5, 240)] * 3, -1, cv2.LINE_AA
        )
    return frame


def _face(
    rng: np.random.Generator,
    size: Array,
    kind: str,
    ground: Array,
    belt: Array,
    to_frame: Callable[[Array], Array],
    ideal: Array,
) -> Array:
    grains = {"clouds": ((150, 150), 0.1), "granite": ((5, 5), 0.18), "grain": ((500, 9), 0.1)}
    grain, depth = grains.get(kind, ((300, 300), 0.01 * rng.integers(2)))
    face = _tinted(ground, _noise(rng, size, grain), depth)
    # Ink may come near the belt's colour. Just that colour would be a hole to any eye.
    while True:
        ink = (rng.uniform(15, 235) * rng.uniform(0.85, 1.1, 3)).clip(0, 240)
        if abs(ink.mean() - belt.mean()) > LEAST_CONTRAST:
            break
    reach = np.ptp(ideal.real) / 2
    if kind == "veins":
        for _ in range(rng.integers(4, 14)):
            headings = rng.uniform(0, 7) + rng.normal(0, 0.25, 60).cumsum()
            path = complex(*rng.uniform(-reach, reach, 2)) + 10 * np.exp(1j * headings).cumsum()
            _line(face, to_frame(path), ink, rng.uniform(1, 12), closed=False)
    elif kind == "border":
        inner = ideal - rng.uniform(6, 60) * (
            np.sign(ideal.real) + 1j * np.sign(ideal.imag.round())
        )
        face = _blend(np.full_like(face, ink), face, _cover(size, [to_frame(_dense(inner))]))
    elif kind in ("checks", "stripes"):
        pitch = rng.choice([50, 75, 100])
        spans = (pitch, pitch if kind == "checks" else 700)
        cell = _dense(np.array([0, spans[0], spans[0] + 1j * spans[1], 1j * spans[1]]))
        cells = [
            to_frame(cell + complex(i * spans[0] - reach, j * spans[1] - 300))
            for i in range(-1, int(2 * reach / spans[0]) + 1)
            for j in range(int(600 / spans[1]) + 1)
            if (i + j) % 2
        ]
        face = _blend(face, np.full_like(face, ink), _cover(size, cells))
    elif kind == "terrazzo":
        for _ in range(500):
            chip = rng.uniform(2, 9, 6) * np.exp(1j * np.pi / 3 * np.arange(6))
            points = to_frame(chip + complex(*rng.uniform(-reach, reach, 2))).astype(np.int32)
            cv2.fillPoly(face, [points], (ink * rng.uniform(0.8, 1)).tolist(), cv2.LINE_AA)
    return face


def _line(image: Array, points: Array, colour: Array, width: float, *, closed: bool = True) -> None:
    fixed = ((points - 0.5) * 16).astype(np.int32)
    cv2.polylines(image, [fixed], closed, colour.tolist(), max(round(width), 1), cv2.LINE_AA, 4)


def _cover(size: Array, outlines: list[Array]) -> Array:
    fine = np.zeros(2 * size[::-1], np.uint8)
    for outline in outlines:
        cv2.fillPoly(fine, [((2 * outline - 0.5) * 16).round().astype(np.int32)], 255, shift=4)
    return cv2.resize(fine, size.tolist(), interpolation=cv2.INTER_AREA)


def _blend(under: Array, over: Array, cover: Array) -> Array:
    share = cover.astype(np.float32) / 255
    return cv2.blendLinear(under, over, 1 - share, share)


def _photograph(rng: np.random.Generator, scene: Array) -> Array:
    """Through a lens, onto a sensor, and for most frames into a JPEG."""
    if rng.random() < 0.3:
        scene = cv2.cvtColor(scene, cv2.COLOR_RGB2GRAY)
    y, x = np.ogrid[-1:1:16j, -1:1:16j]
    light = 255 * (1 - rng.uniform(0, 0.12) * (x**2 + y**2) - rng.uniform(0, 0.05) * (x + 1))
    light = np.dstack([light.astype(np.uint8)] * scene[0, 0].size)
    scene = cv2.multiply(scene, cv2.resize(light, scene.shape[1::-1]), scale=1 / 255)
    scene = cv2.GaussianBlur(scene, (0, 0), rng.uniform(0.5, 1.4))
    grain = rng.standard_normal((257, *scene.shape[1:]), np.float32) * rng.choice([0, 1, 2, 3])
    scene = cv2.add(scene, np.resize(grain.round().astype(np.int16), scene.shape), dtype=cv2.CV_8U)
    if rng.random() < 0.7:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(80, 96))]
        scene = np.asarray(
            cv2.imdecode(cv2.imencode(".jpg", scene, quality)[1], cv2.IMREAD_UNCHANGED)
        )
    return scene
