"""From the strongest evidence of each cue on each taught frame, to a limit for each cue."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from mcaw.types import Array

LEAST_SPREAD = 1.5  # logits
# The tail of good frames' scores is exponential. Few frames say little of its length, so this many
# imagined ones, with the usual length, are added.
IMAGINED, USUAL_TAIL = 6, 0.6
GROSS = 7.0  # lengths of the tail beyond the median, from which a taught frame counts as defective


@dataclass(frozen=True)
class Limits:
    limits: Array  # (cues,)
    spreads: Array  # (cues,)

    @classmethod
    def of(cls, strongest: Array, false_rejects: float) -> Self:
        """From good frames (N, cues), so that this share of new ones passes some limit."""
        centres, spreads = _standard(strongest, 0.85)
        scores = np.sort(((strongest - centres) / spreads).max(1))
        tail = scores[len(scores) * 2 // 3 :]
        count = len(tail) - 1 + IMAGINED
        length = ((tail - tail[0]).sum() + IMAGINED * USUAL_TAIL) / count
        # With its length uncertain, an exponential tail becomes a Pareto one.
        rarity = len(tail) / (len(scores) + 1) / false_rejects
        limit = tail[0] + length * count * (rarity ** (1 / count) - 1) + 2 / len(scores)
        return cls(centres + limit * spreads, spreads)

    def excess(self, cues: Array, evidence: Array) -> Array:
        """Spreads beyond the limit; negative within it."""
        return np.asarray((evidence - self.limits[cues]) / self.spreads[cues])


def defective(strongest: Array) -> Array:
    """Which frames lie far beyond the rest. It holds while three quarters of them are good."""
    centres, spreads = _standard(strongest, 0.7)
    scores = ((strongest - centres) / spreads).max(1)
    low, middle, high = np.quantile(scores, [0.2, 0.5, 0.7])
    # A Gumbel distribution has 1.5 lengths of its tail between these quantiles.
    return np.asarray(scores > middle + GROSS * max((high - low) / 1.5, USUAL_TAIL))


def _standard(strongest: Array, upper: float) -> tuple[Array, Array]:
    centres, highs = np.quantile(strongest, [0.5, upper], axis=0)
    return centres, np.hypot(highs - centres, LEAST_SPREAD)
