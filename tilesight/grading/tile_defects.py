"""Counts a defect once, however many views saw it.

Two sightings may be one defect if they come from different views and their centres are close. The
tile has the heaviest set of sightings of which no two may be one. Fusing them instead would let a
further sighting join two defects into one, and so improve a grade.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import dist

from tilesight.records import Defect, TileDefect

MAX_CLUSTER = 12  # The search is exponential. In a denser cluster, every sighting counts.


class TileDefects:
    """All views' defects, numbered in an order that does not depend on the views' own."""

    def __init__(
        self, views: Sequence[tuple[str | None, Sequence[Defect]]], within_mm: float
    ) -> None:
        seen = [(camera, defect) for camera, defects in views for defect in defects]
        if len(views) > 1:
            seen.sort(key=lambda pair: (pair[0] or "", -pair[1].score, pair[1].box, pair[1].label))
        self.cameras = [camera for camera, _ in seen]
        self.defects = [defect for _, defect in seen]
        self._twins: dict[int, set[int]] = {}
        if len(views) > 1:
            self._link(within_mm)

    def distinct(
        self, among: Iterable[int], weight: Callable[[int], float] = lambda _: 1
    ) -> list[int]:
        """The heaviest set of these sightings that are surely different defects."""
        if not self._twins:
            return list(among)
        kept: list[int] = []
        for cluster in self._clusters(set(among)):
            kept += cluster if len(cluster) > MAX_CLUSTER else self._heaviest(cluster, weight)
        return sorted(kept)

    def merged(self, blamed: set[int] | None = None) -> tuple[TileDefect, ...]:
        """Each defect once, as the view that saw it largest has it. If graded, with `blamed`."""
        kept = self.distinct(
            range(len(self.defects)), lambda n: 1 + (self.defects[n].size_mm or 0) * 1e-6
        )
        return tuple(
            TileDefect(
                **vars(self.defects[n]),
                camera=self.cameras[n],
                also_seen_by=sorted({self.cameras[twin] or "" for twin in self._twins.get(n, ())}),
                tolerated=blamed is not None and blamed.isdisjoint({n, *self._twins.get(n, ())}),
            )
            for n in kept
        )

    def _link(self, within_mm: float) -> None:
        placed = sorted((d.place_mm, n) for n, d in enumerate(self.defects) if d.place_mm)
        for position, (place, n) in enumerate(placed):
            for later in range(position + 1, len(placed)):
                other_place, other = placed[later]
                if other_place[0] - place[0] > within_mm:
                    break
                if self.cameras[n] != self.cameras[other] and dist(place, other_place) <= within_mm:
                    self._twins.setdefault(n, set()).add(other)
                    self._twins.setdefault(other, set()).add(n)

    def _clusters(self, left: set[int]) -> Iterator[list[int]]:
        while left:
            cluster = [left.pop()]
            for n in cluster:  # It grows as it is walked.
                reached = left & self._twins.get(n, set())
                left -= reached
                cluster.extend(reached)
            yield sorted(cluster)

    def _heaviest(self, cluster: list[int], weight: Callable[[int], float]) -> list[int]:
        if len(cluster) < 2:
            return cluster
        first, *rest = cluster
        apart = [n for n in rest if n not in self._twins[first]]
        choices = [first, *self._heaviest(apart, weight)], self._heaviest(rest, weight)
        return max(choices, key=lambda choice: sum(map(weight, choice)))
