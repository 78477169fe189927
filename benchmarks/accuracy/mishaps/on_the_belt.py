"""What may be wrong with what lies on the belt. Each function changes the stage."""

import numpy as np

from benchmarks.accuracy.mishaps.stage import SIZE, Stage
from mcaw.types import Array


def _broken_corner(stage: Stage, least: float) -> tuple[Array, Array]:
    """What is left of the tile, and the shard."""
    corners = np.roll(stage.outline(), stage.luck.integers(4))
    legs = stage.luck.uniform(least, 0.6) * 2 * stage.half.min() * stage.luck.uniform(0.6, 1, 2)
    crack = stage.crack(*(corners[0] + legs * np.sign(corners[[-1, 1]] - corners[0])))
    return np.r_[crack, corners[1:]], np.r_[crack, corners[0]]


def _halves(stage: Stage, slant: float) -> tuple[Array, Array]:
    at = stage.luck.uniform(-0.2, 0.5)
    crack, corners = stage.crack(*stage.on_tile([at - 1j, at + slant + 1j])), stage.outline()
    return np.r_[crack, corners[[3, 0]]], np.r_[crack, corners[[2, 1]]]


def _blob(stage: Stage, middle: complex, radius: float) -> Array:
    turns = np.linspace(0, 2 * np.pi, 60)
    lobes = sum(0.1 * np.sin(n * turns + stage.luck.uniform(0, 7)) for n in (2, 3, 5))
    return np.asarray(middle + radius * (1 + lobes) * np.exp(1j * turns))


def _shrink(stage: Stage) -> Array:
    """Makes room for a second tile, and gives the first."""
    stage.half = stage.half * 0.48
    stage.middle -= stage.turn * stage.half[0] * 1.15
    return stage.outline()


def corner_off(stage: Stage) -> None:
    stage.pieces = [_broken_corner(stage, 0.08)[0]]


def corner_beside_its_place(stage: Stage) -> None:
    tile, shard = _broken_corner(stage, 0.2)
    stage.pieces = [tile, shard + np.sign(shard[-1] - shard[20]) * stage.luck.uniform(6, 25)]


def square_notch(stage: Stage) -> None:
    x, y = 1 - stage.luck.uniform(0.15, 0.9, 2)
    stage.pieces = [stage.on_tile([-1 - 1j, 1 - 1j, 1 + y * 1j, x + y * 1j, x + 1j, -1 + 1j])]


def all_corners_off(stage: Stage) -> None:
    corners, leg = stage.outline(), stage.luck.uniform(0.08, 0.5) * stage.half.min()
    ends = [corners + leg * np.sign(np.roll(corners, way) - corners) for way in (1, -1)]
    stage.pieces = [np.ravel(ends, "F")]


def bite(stage: Stage) -> None:
    along, at = np.linspace(-1, 1, 30), stage.luck.uniform(-0.4, 0.4)
    length = stage.luck.uniform(0.05, 0.5)
    depth = min(length * stage.luck.uniform(0.15, 0.8) * stage.half[0] / stage.half[1], 0.9)
    hollow = stage.on_tile(at + length * along - 1j * (1 - depth * (1 - along**2)))
    stage.pieces = [np.insert(stage.outline(), 1, hollow)]


def sliver_off(stage: Stage) -> None:
    corners, depth = stage.outline(), stage.luck.uniform(20, 60) / stage.half[1]
    ends = stage.on_tile([stage.luck.uniform(-0.8, 0.3) - 1j, 1 - 1j * (1 - depth)])
    stage.pieces = [np.r_[corners[0], stage.crack(*ends), corners[2:]]]


def broken_across(stage: Stage) -> None:
    stage.pieces = [_halves(stage, stage.luck.uniform(-0.15, 0.15))[0]]


def in_two(stage: Stage) -> None:
    left, right = _halves(stage, stage.luck.uniform(-0.4, 0.4))
    stage.pieces = [left, right + stage.turn * stage.luck.uniform(6, 60)]


def holed(stage: Stage) -> None:
    at = stage.on_tile(stage.luck.uniform(-0.4, 0.4, (1, 2)) @ (1, 1j))[0]
    hole = _blob(stage, at, stage.half.min() * stage.luck.uniform(0.1, 0.4))
    stage.things = [(hole, tuple(np.asarray(stage.belt)[5, 5]))]


def second_tile(stage: Stage) -> None:
    tile = _shrink(stage)
    stage.pieces = [tile, tile + stage.turn * stage.half[0] * stage.luck.uniform(2.03, 2.35)]


def touching_tile(stage: Stage) -> None:
    tile = _shrink(stage)
    moved = complex(2 * stage.half[0] + 1, stage.luck.uniform(8, 60))
    stage.pieces = [tile, tile + stage.turn * moved]


def shattered(stage: Stage) -> None:
    corners, middle = (
        stage.outline(),
        stage.on_tile(stage.luck.uniform(-0.3, 0.3, (1, 2)) @ (1, 1j))[0],
    )
    ends = corners + (np.roll(corners, -1) - corners) * stage.luck.uniform(0.3, 0.7, 4)
    cracks, apart = [stage.crack(middle, end) for end in ends], stage.luck.uniform(3, 20)
    stage.pieces = [
        np.r_[cracks[n - 1], corner, cracks[n][::-1]] + apart * np.sign(corner - middle)
        for n, corner in enumerate(corners)
    ]


def overlapping_tile(stage: Stage) -> None:
    tile = _shrink(stage)
    moved = stage.half * stage.luck.uniform((0.3, 0.15), (1.8, 0.8))
    stage.pieces = [tile, tile + stage.turn * complex(*moved)]


def stacked_askew(stage: Stage) -> None:
    stage.half = stage.half * 0.9
    tile, turn = stage.outline(), np.exp(1j * np.radians(stage.luck.uniform(4, 20)))
    stage.pieces = [tile, stage.middle + (tile - stage.middle) * turn]


def piece_against_a_side(stage: Stage) -> None:
    tile, gap = _shrink(stage), 1 + stage.luck.choice([0, 0.02, 0.1])
    piece = np.array([-0.7j, stage.luck.uniform(0.7, 1.3) - 0.5j, 0.6 + 0.8j, 0.7j]) + gap
    stage.pieces = [tile, stage.on_tile(piece)]


def out_of_view(stage: Stage) -> None:
    beyond = stage.luck.choice([15, 60, 400]) * stage.luck.uniform(1, 1.5)
    stage.pieces = [stage.outline() + SIZE - stage.outline().real.max() + beyond]


def empty(stage: Stage) -> None:
    stage.pieces = []


def label_on_an_empty_belt(stage: Stage) -> None:
    stage.half, stage.pieces = np.array([1.4, 1]) * stage.luck.uniform(60, 190), []
    stage.things = [(stage.outline(), (232, 232, 228))]


def rag_over_a_side(stage: Stage) -> None:
    at = stage.on_tile([stage.luck.uniform(-1, 1) + 1j])[0]
    colour = [(225, 222, 215), (60, 90, 170), (25, 25, 25)][stage.luck.integers(3)]
    stage.things = [(_blob(stage, at, stage.luck.uniform(60, 180)), colour)]


def arm_over_the_tile(stage: Stage) -> None:
    tip, width = (
        stage.on_tile([stage.luck.uniform(-0.6, 0.6) + 0.2j])[0],
        stage.luck.uniform(40, 90),
    )
    arm = np.array([-1, 1, 1.4, -1.4]) * width + np.array([0, 0, 1, 1]) * (200 + SIZE * 1j)
    colour = [(200, 150, 125), (40, 60, 110)][stage.luck.integers(2)]
    stage.things = [(tip + arm, colour), (_blob(stage, tip, 1.3 * width), colour)]


def bar_across_the_view(stage: Stage) -> None:
    x, width = stage.luck.uniform(0.35, 0.65) * SIZE, stage.luck.uniform(25, 150)
    bar = x + np.array([0, width, width + SIZE * 1j, SIZE * 1j])
    stage.things = [(bar, (int(stage.luck.choice([15, 100, 225])),) * 3)]


MISHAPS = [
    *(corner_off, corner_beside_its_place, square_notch, all_corners_off, bite, sliver_off),
    *(broken_across, in_two, holed, second_tile, overlapping_tile, stacked_askew),
    *(touching_tile, shattered),
    *(piece_against_a_side, out_of_view, empty, label_on_an_empty_belt),
    *(rag_over_a_side, arm_over_the_tile, bar_across_the_view),
]
