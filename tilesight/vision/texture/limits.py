"""From the strongest evidence of each cue on each taught frame, to the limit for new frames.

Evidence is counted in spreads over the cue's median, so that one limit serves all cues.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from mcaw.types import Array

# The least spread of a cue, in logits: for the network's layers in turn, and last for the detail.
# A coarse layer has few cells, and its strongest varies more than a few frames show.
LEAST_SPREADS = np.array([3.0, 5.0, 5.0, 1.0])
LEAST_SUPPORT_SPREAD = 1.5
DOUBT = 2.5  # frames; with this many taught, the least spreads are doubled
# The tail of good frames' scores is exponential. Few frames say little of its length, so this many
# imagined ones, with the usual length, are added.
IMAGINED, USUAL_TAIL = 6, 0.4
# Taught frames come from one batch, and new ones stray further. On folds of real surfaces, this
# brought the false rejects near to what was asked.
MARGIN = 1.55
# Times the tail's median, that a frame counts at the most. A few odd ones must not raise the limit:
# on folds of real surfaces, this found a third more defects for one more false reject in 333.
FURTHEST = 3
SUPPORT = 1.5  # the weight of the general features, as a second opinion on the strongest mark
MOST_DETAIL = 1.9  # the weight of the detail, where the network sees a quarter of the resolution
CLEAR = 1.5  # spreads
GROSS = 7.0  # lengths of the tail beyond the median, from which a taught frame counts as defective


@dataclass(frozen=True)
class Strongest:
    evidence: Array  # (frames, cues)
    layers: Array  # (cues,) as in Cue
    support: Array  # (cues,) whether the cue is that of the general features
    step: float  # px of the frame to one of the finest layer

    @property
    def detail(self) -> Array:
        return np.asarray((self.layers < 0) & ~self.support)

    @property
    def least_spreads(self) -> Array:
        return np.where(self.support, LEAST_SUPPORT_SPREAD, LEAST_SPREADS[self.layers])


@dataclass(frozen=True)
class Limits:
    """Each has a value for each cue."""

    centres: Array
    spreads: Array
    support: Array  # whether the cue is a second opinion on the network's best mark
    detail: Array  # whether its marks are too fine for that opinion
    limits: Array  # in spreads

    @classmethod
    def of(cls, strongest: Strongest, false_rejects: float, passed: Array) -> Self:
        """From good frames, so that this share of new ones fails, and none of those `passed`."""
        evidence, count = strongest.evidence, len(strongest.evidence)
        scores = np.zeros(count)
        for own in range(count if count > 1 else 0):
            others = cls._scale(replace(strongest, evidence=np.delete(evidence, own, 0)))
            scores[own] = others.excess(np.arange(evidence.shape[1]), evidence[own]).max()
        scale, limit = cls._scale(strongest), _rarely_reached(scores, false_rejects)
        standard = (evidence[passed] - scale.centres) / scale.spreads
        opinions = SUPPORT * standard[:, scale.support].clip(0).sum(1, keepdims=True)
        needed = standard + opinions * ~scale.detail + 0.1
        return replace(scale, limits=needed.max(0, initial=limit))

    @classmethod
    def _scale(cls, strongest: Strongest) -> Self:
        """A spread is how far the highest fifth lies over the median, which shows a long tail."""
        centres = np.median(strongest.evidence, axis=0)
        highs = np.sort(strongest.evidence, axis=0)[len(strongest.evidence) * 4 // 5 :].mean(0)
        # The network's logits mean the same on every product, and need no such doubt.
        doubt = 1 + DOUBT / len(strongest.evidence) * (strongest.layers < 0)
        spreads = np.hypot(highs - centres, doubt * strongest.least_spreads)
        # The detail counts for more where the network sees less of it.
        spreads[strongest.detail] /= min(strongest.step / 2, MOST_DETAIL)
        return cls(centres, spreads, strongest.support, strongest.detail, np.zeros_like(centres))

    def is_clear(self, cues: Array, evidence: Array) -> Array:
        """Which peaks stand out by themselves, other than those of the general features."""
        return np.asarray((self._standard(cues, evidence) > CLEAR) & ~self.support[cues])

    def _standard(self, cues: Array, evidence: Array) -> Array:
        return np.asarray((evidence - self.centres[cues]) / self.spreads[cues])

    def excess(self, cues: Array, evidence: Array) -> Array:
        """Spreads beyond the limit, for all the peaks of one frame; negative within it."""
        standard = self._standard(cues, evidence)
        excess: Array = standard - self.limits[cues]
        if (support := self.support[cues]).any():
            opinion, judged = SUPPORT * standard[support].max(), np.flatnonzero(~self.detail[cues])
            excess[judged[excess[judged].argmax()]] += max(opinion, 0)
            excess[judged] += min(opinion, 0)
        return excess


def _rarely_reached(scores: Array, share: float) -> float:
    tail = np.sort(scores)[len(scores) * 2 // 3 :]
    count = len(tail) - 1 + IMAGINED
    overs = np.minimum(tail - tail[0], FURTHEST * np.median(tail - tail[0]))
    length = (MARGIN * overs.sum() + IMAGINED * USUAL_TAIL) / count
    # With its length uncertain, an exponential tail becomes a Pareto one.
    rarity = len(tail) / (len(scores) + 1) / share
    return float(tail[0] + length * count * (rarity ** (1 / count) - 1) + 1.5 / len(scores))


def defective(strongest: Strongest) -> Array:
    """Which frames lie far beyond the rest. It holds while two thirds of them are good."""
    lows, centres, highs = np.quantile(strongest.evidence, [0.1, 0.4, 0.65], axis=0)
    spreads = np.hypot(highs - lows, strongest.least_spreads)
    scores = ((strongest.evidence - centres) / spreads).max(1)
    low, middle, high = np.quantile(scores, [0.15, 0.45, 0.65])
    # A Gumbel distribution has 1.5 lengths of its tail between these quantiles.
    return np.asarray(scores > middle + GROSS * max((high - low) / 1.5, USUAL_TAIL))
