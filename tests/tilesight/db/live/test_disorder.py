"""Late, lost, repeated and reordered frames, through the real intake, worker and database.

The rule for frames with no id is also tried by itself, on many more lines.
"""

import random
from datetime import timedelta
from functools import partial

import pytest

from app.gateway.background_jobs import close_due_tiles
from testbed.images import glaze, retaken
from tilesight.db.live import inspections
from tilesight.placement import LOST_AFTER, Arrival, KnownTile, place_by_trigger
from tilesight.records import EPOCH

TILES, CALM_TILES, CAMERAS = 24, 4, "ab"


def delays(rng, gap, lost, longest):
    """After how long each copy of one camera's frame of each tile arrives.

    A spell of trouble lasts `longest` at most. Then the camera has caught up, and another begins.
    """
    spell = int(longest / gap)
    for number in range(TILES):
        left = (spell - number % spell) * gap - 0.01
        first = rng.uniform(0.01, left) if rng.random() < 0.2 else 0.02
        again = [rng.uniform(first, left)] if rng.random() < 0.15 else []
        yield [] if rng.random() < lost else [first, *again]
    yield from [[0.02]] * CALM_TILES


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("told", "seed"), [("nothing", 0), ("nothing", 1), ("tile_id", 2), ("captured_at", 3)]
)
def test_no_tile_passes_on_the_frame_of_another(bench, clock, told, seed):
    rng, start = random.Random(seed), clock.time
    gap, deadline_ms = rng.choice([0.3, 1, 2]), rng.choice([250, 3000])
    longest = LOST_AFTER.total_seconds() if told == "nothing" else 30
    bench.save("default", cameras={name: {} for name in CAMERAS}, deadline_ms=deadline_ms)
    pause = [0] * TILES + [longest + gap] * CALM_TILES
    triggers = [number * gap + wait for number, wait in enumerate(pause)]
    shown = {}

    def send(number, camera, data):
        taken = start + timedelta(seconds=triggers[number] + 0.005)
        facts = {"tile_id": str(number + 1), "captured_at": taken}
        origin = {told: facts[told]} if told in facts else {}
        frame = bench.accept(data, camera=camera, allow_unmatched=True, **origin)
        shown[frame.id] = number
        if bench.process(frame).inspection.verdict == "pass":
            assert frame.tile_id in (None, str(number + 1))

    events = [
        (at, partial(bench.intake.announce, None, str(n))) for n, at in enumerate(triggers, 1)
    ]
    for camera in CAMERAS:
        for number, copies in enumerate(delays(rng, gap, rng.choice([0, 0.1]), longest)):
            step = partial(send, number, camera, retaken(glaze()))
            events += [(triggers[number] + delay, step) for delay in copies]
    for at, step in sorted(events, key=lambda event: event[0]):
        clock.time = max(clock.time, start + timedelta(seconds=at))
        close_due_tiles(bench.database, bench.book)
        step()

    tiles = [bench.read(inspections.tile_of, key) for _, key in bench.feed]
    passed = [tile for tile in tiles if tile.verdict == "pass" and not tile.backlog]
    for tile in passed:
        assert {str(shown[frame.id] + 1) for frame in tile.frames} == {tile.tile_id}
    numbers = sorted(int(tile.tile_id) for tile in passed)
    assert len(set(numbers)) == len(numbers)
    assert numbers[-CALM_TILES:] == [*range(TILES + 1, TILES + CALM_TILES + 1)]


def test_a_frame_with_no_id_is_only_ever_sure_of_its_own_trigger():
    sure = doubted = 0
    for seed in range(500):
        rng = random.Random(seed)
        gap = timedelta(seconds=rng.choice([0.3, 0.5, 1, 2]))
        plan = delays(rng, gap.total_seconds(), rng.choice([0, 0.1]), LOST_AFTER.total_seconds())
        arrivals = [
            (EPOCH + number * gap + timedelta(seconds=delay), number)
            for number, copies in enumerate(plan)
            for delay in copies
        ]
        served, sent_for = set(), {}
        for time, number in sorted(arrivals):
            triggers = [
                KnownTile(str(n), str(n), "a", str(n) in served, at, at, announced_at=at)
                for n in reversed(range(TILES + CALM_TILES))
                if (at := EPOCH + n * gap) <= time
            ]
            earlier = sent_for.setdefault(number, [])
            tile, mismatch, *_ = place_by_trigger(Arrival("a", time, time), triggers, earlier)
            earlier.append(tile and tile.tile_id)
            if tile and mismatch != "frozen":
                served.add(tile.key)
                assert mismatch or tile.tile_id == str(number), seed
                sure, doubted = sure + (not mismatch), doubted + bool(mismatch)
    assert min(sure, doubted) > 3000
