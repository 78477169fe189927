"""The classes that can be drawn."""

from collections.abc import Callable

from numpy.random import Generator

from mcaw.render import chips, lines, misprints, spots
from mcaw.render.canvas import Canvas, Mark

Drawer = Callable[[Generator, Canvas], Mark | None]

DRAWERS: dict[str, Drawer] = {
    "edge": chips.edge,
    "corner": chips.corner,
    "white_dot": spots.white_dot,
    "light_block": spots.light_block,
    "dark_block": spots.dark_block,
    "aperture": spots.aperture,
    "marker": lines.marker,
    "scratch": lines.scratch,
    "crack": lines.crack,
    "stripe": misprints.stripe,
    "anomaly": misprints.anomaly,
}
LABELS = tuple(DRAWERS)


def draw(rng: Generator, canvas: Canvas, drawer: Drawer, tries: int = 1) -> bool:
    """Draw and label one defect. Nothing is drawn if there is no room or it would not show."""
    for _ in range(tries):
        if (mark := drawer(rng, canvas)) is not None:
            canvas.marks.append(mark)
            return True
    return False
