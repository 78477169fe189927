"""Tilesight and the peers, in turn on the same frames."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from statistics import median

from benchmarks import frames
from benchmarks.processes import forget_peak, memory_mb
from benchmarks.report import Row, Tables, percentiles, progress
from benchmarks.speed import products
from benchmarks.speed.contenders import Contender, Timing, contenders
from tilesight.recipes.recipe import DEFAULT

Timings = dict[str, list[Timing]]  # by contender


class FrameSet(StrEnum):
    REAL = "real"
    REAL_LINE_SCAN = "real-8192x6000"
    PLANK = "taught-plank"
    GRANITE = "taught-granite"
    STONE = "taught-stone"
    ENDLESS = "taught-endless"
    AREA_SCAN = "2000x2000"
    LINE_SCAN = "8192x6000"
    WORST_AREA_SCAN = "worst-2000x2000"
    WORST_LINE_SCAN = "worst-8192x6000"


# How many frames each set has: a large one costs the peers ten seconds.
RENDERED = {
    FrameSet.AREA_SCAN: (frames.AREA_SCAN, 16),
    FrameSet.LINE_SCAN: (frames.LINE_SCAN, 7),
    FrameSet.WORST_AREA_SCAN: (frames.WORST_AREA_SCAN, 5),
    FrameSet.WORST_LINE_SCAN: (frames.WORST_LINE_SCAN, 1),
}
TAUGHT = {
    FrameSet.PLANK: products.PLANK,
    FrameSet.GRANITE: products.GRANITE,
    FrameSet.STONE: products.STONE,
    FrameSet.ENDLESS: products.ENDLESS,
}


@dataclass(frozen=True)
class Turns:
    most_frames: int
    ours: int
    theirs: int


def frames_of(chosen: FrameSet, work: Path, most: int) -> list[Path]:
    if chosen is FrameSet.REAL:
        return [path.absolute() for path in frames.real_tiles(most)]
    if chosen is FrameSet.REAL_LINE_SCAN:
        return frames.real_line_scan(work) * 3
    layout, count = RENDERED[chosen]
    return layout.write(work / chosen, min(count, most))


def take_turns(
    us: Contender, peers: Sequence[Contender], paths: Sequence[Path], turns: Turns
) -> Timings:
    """Frame by frame, so that a machine that slows down slows everyone alike."""
    timings: Timings = {contender.name: [] for contender in (us, *peers)}
    for path in paths:
        for contender in [us] * turns.ours + list(peers) * turns.theirs:
            timings[contender.name].append(contender.inspect(path))
    return timings


def summary(contender: Contender, timings: Timings, us: Contender) -> Row:
    times = percentiles([timing.total for timing in timings[contender.name]])
    ratio = times["p50 ms"] / median(timing.total for timing in timings[us.name])
    peaks = (f"{name} {memory_mb(pid, peak=True):,.0f}" for name, pid in contender.pids.items())
    return times | {"we are ×": "" if contender is us else ratio, "peak MB": ", ".join(peaks)}


def by_stage(timings: Sequence[Timing]) -> Row:
    stages = dict.fromkeys(stage for timing in timings for stage in timing.stages)
    return {stage: float(median(t.stages.get(stage, 0) for t in timings)) for stage in stages}


def run(work: Path, kept: Path, sets: Sequence[FrameSet], turns: Turns, overlap: int) -> Tables:
    totals: list[Row] = []
    our_stages: list[Row] = []
    peer_stages: list[Row] = []
    taught = {
        each: TAUGHT[each].prepare(kept, turns.most_frames) for each in sets if each in TAUGHT
    }
    for product in taught.values():
        product.install(work)
    with contenders(work, overlap) as (us, peers):
        for chosen in sets:
            own = taught.get(chosen)
            if not (paths := own.frames if own else frames_of(chosen, work, turns.most_frames)):
                continue
            us.service.change_over(own.name if own else DEFAULT)
            progress(f"Comparing on {chosen}: {len(paths)} frames")
            for contender in (us, *peers):
                for pid in contender.pids.values():
                    forget_peak(pid)
            timings = take_turns(us, peers, paths, turns)
            for contender in (us, *peers):
                heading = {"frames": chosen, "contender": contender.name}
                totals.append({**heading, **summary(contender, timings, us)})
                if contender is not us:
                    peer_stages.append({**heading, **by_stage(timings[contender.name])})
            our_stages.append({"frames": chosen, **by_stage(timings[us.name])})
    peer = f"YOLOv8n with untrained weights on OpenVINO, 640 px windows that overlap by {overlap}"
    return {
        f"One frame. Tilesight: request to stored verdict. Peers: file to boxes, {peer}": totals,
        "Our median ms by stage. Overhead: the request less inspection and disk syncs": our_stages,
        "The peers' median ms by stage": peer_stages,
    }
