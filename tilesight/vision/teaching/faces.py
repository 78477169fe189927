"""From groups of tiles to faces with their tolerance, tested on tiles left out of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress, islice
from math import ceil
from typing import NamedTuple

import numpy as np

from mcaw.decode import read
from mcaw.detector import Detector
from mcaw.types import Array
from tilesight.findings import LIMIT, Findings
from tilesight.vision.belt_reports import on_the_tile
from tilesight.vision.faces.comparison import FEW, FaceSet
from tilesight.vision.faces.recognition import Thumbnails
from tilesight.vision.faces.reference import Face, Reference
from tilesight.vision.faces.reports import findings_of
from tilesight.vision.faces.strips import marks_along_sides
from tilesight.vision.faces.surface import Light, Surface
from tilesight.vision.faces.tolerance import Tolerance
from tilesight.vision.teaching import tolerances, trial
from tilesight.vision.teaching.frames import Photo
from tilesight.vision.teaching.grouping import Group, Grouping
from tilesight.vision.teaching.references import (
    MOST_STACKED,
    Easel,
    Laid,
    learn_light,
    levelled,
    median_face,
    usual_ones,
)

SAMPLED_TILES = 16  # that light and spreads are learnt from
MOST_TESTED = 240
SCORED_TILES = 12
TRIALS = 12  # of each kind of drawn defect
MOST_OFF = 0.007  # of the longer side, between the leading tile's print and the usual one
MOST_VOTES = 3  # that a face which was taught before has in its new median


class Tested(NamedTuple):
    """A tile against a reference that it has no part in."""

    photo: Photo
    strengths: dict[str, float]
    crowd: dict[str, float]  # for each check, the strength that a crowd of its marks reaches
    findings: Findings  # under the lowest limits


@dataclass
class Lesson:
    """The known faces and the network are handed in. The rest fills as faces are learnt."""

    thumbnails: Thumbnails
    grouping: Grouping
    earlier: FaceSet | None
    known: Callable[[int], Face]
    detector: Detector
    threads: Executor
    rng: np.random.Generator
    light: Light = field(default_factory=Light.even)
    tested: list[Tested] = field(default_factory=list)
    drawn: dict[str, list[dict[str, float]]] = field(default_factory=lambda: defaultdict(list))
    suspects: list[tuple[Photo, Findings]] = field(default_factory=list)
    turned: bool = False  # whether tiles of one face lay in different turns

    def prepare(self) -> Tolerance:
        """Learn the light and the spreads from the faces with most tiles. Limits are the lowest."""
        canvas, sample = self.thumbnails.canvas, list(self._sample())
        if self.earlier:
            self.light = Light(np.array(self.earlier.light))
        elif any(len(group.photos) > 1 for group in sample):
            self.light = learn_light(canvas, [self._laid(group) for group in sample])
        if self.earlier and sum(len(group.photos) for group in sample) < SAMPLED_TILES:
            return self.earlier.tolerance.model_copy(update={"limits": tolerances.LEAST_LIMITS})
        strays: list[tolerances.Strays] = []
        for group in sample:
            laid, stack, _ = self._stack(group)
            strays += self.threads.map(
                lambda pair: tolerances.strays_of(canvas, pair[0].surface, pair[1]),
                _left_out(laid, stack),
            )
        spreads, rims = tolerances.learn_spreads(strays, stack[0])
        return Tolerance(spreads=spreads, rims=rims, limits=tolerances.LEAST_LIMITS)

    def learn(self, group: Group, tolerance: Tolerance) -> Face:
        """One face. Its tiles are tested, some with defects drawn on them."""
        if group.known is not None and not group.photos:
            return self.known(group.known)
        groups = [each for each in self.grouping.groups if each.photos]
        most = max(MOST_TESTED // len(groups), MOST_STACKED)
        laid, stack, rest = self._stack(group)
        face = median_face(stack, self._doubted(laid) if len(stack) < FEW else ())
        if group.known is not None and len(laid) < FEW:
            face = replace(face, unsure=np.maximum(face.unsure, self.known(group.known).unsure))
        alone = [(each, face) for each in laid] if len(stack) == 1 else []
        pairs = alone or list(_left_out(laid, stack))
        trials = ceil(TRIALS / len(groups) / max(len(pairs), 1))
        for each, other in pairs:
            reference = Reference(self.thumbnails.canvas, other, tolerance)
            if len(stack) > 1:
                self.tested.append(_test(each, reference, tolerance))
            if len(self.drawn["specks"]) < TRIALS:
                self._draw_on(each.surface, reference, trials)
        reference = Reference(self.thumbnails.canvas, face, tolerance)
        easel = Easel(self.thumbnails, self.light, None if self.grouping.plain else face)
        for photo in rest[: most - len(laid)]:
            if further := easel.lay(photo):
                self.tested.append(_test(further, reference, tolerance))
        return face

    def print_scores(self) -> dict[str, float]:
        """The most that the network scores the print itself in each class, on a few good tiles."""
        failed = {each.photo.path for each in self.tested if each.findings}
        good = (p for each in self.grouping.groups for p in each.photos[:3] if p.path not in failed)
        seen = [found for _, found in self.suspects]
        seen += self.threads.map(self._along_sides, islice(good, SCORED_TILES))
        most = dict(self.earlier.print_scores) if self.earlier else {}
        for found in seen:
            for label, score in zip(found.labels.tolist(), found.scores.tolist(), strict=True):
                most[label] = max(most.get(label, 0), round(score, 3))
        return most

    def _along_sides(self, photo: Photo) -> Findings:
        assert photo.outline
        return marks_along_sides(read(photo.path), photo.outline, self.detector)

    def _suspect(self, photo: Photo) -> Findings:
        """What the network makes of a tile, print and all."""
        assert photo.outline
        frame, card = read(photo.path), self.detector.card
        seen = self.detector.detect(frame, outline=photo.outline.contour)
        found = on_the_tile(frame, Findings.named(seen, card.labels), photo.outline)
        return found[found.scores >= np.array([card.thresholds[label] for label in found.labels])]

    def _sample(self) -> Iterator[Group]:
        count = 0
        for group in sorted(self.grouping.groups, key=lambda each: -len(each.photos)):
            if count >= SAMPLED_TILES or (count and len(group.photos) < 2):
                return
            count += min(len(group.photos), MOST_STACKED)
            yield group

    def _laid(self, group: Group) -> list[Laid]:
        photos, easel = group.photos[:MOST_STACKED], partial(Easel, self.thumbnails, self.light)

        def like(leader: Surface | None) -> list[Laid]:
            return list(filter(None, self.threads.map(easel(leader).lay, photos)))

        def led_by(photo: Photo) -> list[Laid]:
            leader = easel(None).lay(photo)
            assert leader
            return like(leader.surface) or [leader]

        if self.grouping.plain:
            laid = like(None)
        elif group.known is not None:
            laid = like(self.known(group.known))
        else:
            laid = led_by(photos[0])
            # The canvas has little room around its leader, whose own print may be shifted.
            places = np.array([each.surface.corners.mean(0) for each in laid])
            off = np.abs(places - np.median(places, 0)).max(1)
            if off[0] > off.min() + MOST_OFF * self.thumbnails.canvas.span:
                laid = led_by(laid[off.argmin()].photo)
        self.turned |= len({each.turn for each in laid}) > 1
        return laid

    def _stack(self, group: Group) -> tuple[list[Laid], list[Surface], list[Photo]]:
        """The face's tiles, their surfaces with an earlier face's votes, and the other tiles."""
        canvas, laid = self.thumbnails.canvas, self._laid(group)
        surfaces = [each.surface for each in laid]
        if self.earlier and group.known is not None:
            votes = min(self.earlier.counts[group.known], MOST_VOTES)
            surfaces += [self.known(group.known)] * votes
        surfaces = levelled(canvas, surfaces)
        usual = usual_ones(canvas, surfaces)
        usual[len(laid) :] = True
        stacked = list(compress(laid, usual))
        paths = {each.photo.path for each in stacked}
        rest = [photo for photo in group.photos if photo.path not in paths]
        return stacked, list(compress(surfaces, usual)), rest

    def _doubted(self, laid: Sequence[Laid]) -> list[Array]:
        """Where these tiles seem to have defects, as polygons on the canvas."""
        polygons = []
        for each in laid:
            self.suspects.append((each.photo, found := self._suspect(each.photo)))
            gaps = each.photo.shape.gaps if each.photo.shape else []
            chips = [
                [*gap.points.min(0) - 2 * gap.depth, *gap.points.max(0) + 2 * gap.depth]
                for gap in gaps
            ]
            boxes = np.concatenate([found.boxes, np.reshape(chips, (-1, 4))])
            corners = (boxes + np.array([-8, -8, 8, 8]))[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
            polygons += list(each.warp.back(corners.reshape(-1, 2)).reshape(-1, 4, 2))
        return polygons

    def _draw_on(self, tile: Surface, reference: Reference, count: int) -> None:
        kinds = list(trial.KINDS) * count
        results = self.threads.map(
            lambda kind, rng: trial.try_defect(kind, tile, reference, rng),
            kinds,
            self.rng.spawn(len(kinds)),
        )
        for kind, evidence in zip(kinds, results, strict=True):
            self.drawn[kind].append(evidence)


def _left_out(laid: Sequence[Laid], stack: Sequence[Surface]) -> Iterator[tuple[Laid, Face]]:
    """Each tile with the face that the others make."""
    for n, each in enumerate(laid if len(stack) > 1 else ()):
        yield each, median_face([*stack[:n], *stack[n + 1 :]])


def _test(laid: Laid, reference: Reference, tolerance: Tolerance) -> Tested:
    judged = reference.judge(laid.surface)
    found = findings_of(judged, laid.surface, laid.warp, tolerance.limits)
    crowd = judged.evidence.ranked(tolerances.CROWD)
    return Tested(laid.photo, judged.strengths(), crowd, found[found.scores >= LIMIT])
