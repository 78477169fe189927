"""Lays out the report's line charts. The template draws them as SVG."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mcaw.evaluation import Evaluation
from mcaw.evaluation.precision import RECALLS
from mcaw.evaluation.scores import peaks
from mcaw.types import Array

WIDTH, HEIGHT = 400, 240  # of the plot, inside its axes


@dataclass(frozen=True)
class Chart:
    """Lines by name as SVG points, and ticks as (position, text)."""

    lines: dict[str, str]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    x_label: str
    y_label: str


def loss_chart(history: Sequence[Mapping[str, float]]) -> Chart | None:
    names = dict.fromkeys(name for row in history for name in row if name != "minutes")
    lines = {}
    for name in names:
        rows = [(r["minutes"], r[name]) for r in history if math.isfinite(r.get(name, math.nan))]
        if rows:
            lines[name] = np.array(rows)
    if not lines:
        return None
    points = np.concatenate(list(lines.values()))
    # The first steps' loss can be a hundred times the rest, and would flatten the curve.
    top = min(points[:, 1].max(), 2 * max(np.percentile(v[:, 1], 90) for v in lines.values()))
    return _chart(lines, ("Minutes", "Loss"), points[:, 0].max(), top)


def precision_chart(evaluation: Evaluation) -> Chart | None:
    lines = {name: np.c_[RECALLS, curve] * 100 for name, curve in evaluation.scores.curves.items()}
    return _chart(lines, ("Recall, %", "Precision, %"), 100, 100) if lines else None


def sorting_chart(evaluation: Evaluation) -> Chart:
    """Escapes and false rejects, were every class to share one threshold."""
    bad, good = peaks(evaluation.dataset, evaluation.found, evaluation.refused)
    thresholds = np.linspace(0, 1, 201)
    wrong = {
        "Good tiles failed": good[:, None] >= thresholds,
        "Bad tiles passed": bad[:, None] < thresholds,
    }
    lines = {name: np.c_[thresholds, 100 * w.mean(axis=0)] for name, w in wrong.items() if len(w)}
    top = max((line[:, 1].max() for line in lines.values()), default=0)
    return _chart(lines, ("Threshold", "Tiles, %"), 1, max(top, 5))


def _chart(lines: dict[str, Array], labels: tuple[str, str], right: float, top: float) -> Chart:
    xs, ys = _ticks(right), _ticks(top)
    scale = np.array([WIDTH / xs[-1], -HEIGHT / ys[-1]])
    drawn = {}
    for name, line in lines.items():
        points = (line * scale + [0, HEIGHT]).clip(0, [WIDTH, HEIGHT])
        # The last point is repeated so that a line of one point shows as a dot.
        drawn[name] = " ".join(f"{x:.1f},{y:.1f}" for x, y in (*points, points[-1]))
    return Chart(
        drawn,
        [(round(x * scale[0], 1), f"{x:g}") for x in xs],
        [(round(y * scale[1] + HEIGHT, 1), f"{y:g}") for y in ys],
        *labels,
    )


def _ticks(top: float) -> list[float]:
    """Round numbers from 0 to `top` or just past it."""
    top = top if top > 0 else 1
    unit = 10.0 ** math.floor(math.log10(top / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * 6 >= top)
    return [step * n for n in range(math.ceil(top / step - 1e-9) + 1)]
