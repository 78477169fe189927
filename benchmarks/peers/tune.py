"""Finds each peer's fastest setting on this machine."""

import os
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.peers.detect import MODELS, PEERS, stage_times

ROUNDS = 6  # The first compiles the models; the best one counts.


def candidates(peer: str) -> list[dict[str, Any]]:
    if peer == "SAHI":  # It has no threads.
        return [{"precision": precision} for precision in MODELS]
    counts = sorted({1, 2, len(os.sched_getaffinity(0))})
    return [{"precision": precision, "threads": count} for precision in MODELS for count in counts]


def fastest(peer: str, overlap: int, frame: str) -> dict[str, Any]:
    """The settings take turns, so that a busy moment does not decide."""
    settings = candidates(peer)
    detectors = [PEERS[peer](overlap, **setting) for setting in settings]
    times = [[stage_times(each, frame)["detect"] for each in detectors] for _ in range(ROUNDS)]
    return settings[int(np.min(times, axis=0).argmin())]


def main(reply: Callable[[Any], None], overlap: int, frame: str) -> None:
    reply({peer: fastest(peer, overlap, frame) for peer in PEERS})
