"""From the strongest evidence of each cue on each taught frame, to a limit for each cue."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from mcaw.types import Array

# The least spread of a cue, in logits: for the network's layers in turn, and last for the others.
# A coarse layer has few cells, and its strongest varies more than a few frames show.
LEAST_SPREADS = np.array([1.8, 4.0, 4.0, 0.9])
# The tail of good frames' scores is exponential. Few frames say little of its length, so this many
# imagined ones, with the usual length, are added.
IMAGINED, USUAL_TAIL = 6, 0.45
GROSS = 7.0  # lengths of the tail beyond the median, from which a taught frame counts as defective


@dataclass(frozen=True)
class Limits:
    limits: Array  # (cues,)
    spreads: Array  # (cues,)

    @classmethod
    def of(cls, strongest: Array, layers: Array, false_rejects: float) -> Self:
        """From good frames (N, cues), so that this share of new ones passes some limit."""
        centres = np.median(strongest, axis=0)
        highs = np.sort(strongest, axis=0)[len(strongest) * 4 // 5 :].mean(0)
        spreads = np.hypot(highs - centres, LEAST_SPREADS[layers])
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


def defective(strongest: Array, layers: Array) -> Array:
    """Which frames lie far beyond the rest. It holds while three quarters of them are good."""
    lows, centres, highs = np.quantile(strongest, [0.15, 0.5, 0.7], axis=0)
    spreads = np.hypot(highs - lows, LEAST_SPREADS[layers])
    scores = ((strongest - centres) / spreads).max(1)
    low, middle, high = np.quantile(scores, [0.2, 0.5, 0.7])
    # A Gumbel distribution has 1.5 lengths of its tail between these quantiles.
    return np.asarray(scores > middle + GROSS * max((high - low) / 1.5, USUAL_TAIL))
