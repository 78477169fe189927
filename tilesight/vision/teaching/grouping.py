"""Finds a product's faces: which tiles have the same print."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from mcaw.decode import read
from tilesight.grading.colour import delta_e, to_lab
from tilesight.vision.faces.comparison import FaceSet
from tilesight.vision.faces.recognition import Thumbnails
from tilesight.vision.faces.reference import Face
from tilesight.vision.faces.sketch import Lookup, Sketch
from tilesight.vision.faces.surface import INSIDE, Light, Surface
from tilesight.vision.teaching.frames import LeftOut, Photo

MOST_FACES = 100
# With this many tiles and none like another, the product's print never repeats.
NEVER_REPEATS_FROM = 48
# In grey levels. Tiles of a sharp print mismatch by a share of its contrast more.
SAME_MISMATCH, SAME_MISMATCH_SHARE = 1.8, 0.02
SIMILAR_MISMATCH = 6
# The real plain tiles' thumbnails reach 1.2 levels, defects and all, and the faint stone's 1.4.
PLAIN_BUSYNESS, PLAIN_GRAIN = 1.25, 2.5
OTHER_DELTA_E, OTHER_BUSYNESS = 12, 4


@dataclass
class Group:
    """The tiles of one face. The first of them, or the face if it was taught before, leads."""

    sketch: Sketch
    busyness: float
    grain: float
    lab: tuple[float, ...]
    photos: list[Photo] = field(default_factory=list)
    known: int | None = None  # its place among the faces that were taught before
    like: tuple["Group", float] | None = None  # the group that it nearly matches, and the mismatch

    @classmethod
    def led_by(cls, surface: Surface, thumbnails: Thumbnails) -> "Group":
        inside = surface.rings == INSIDE
        grain = cv2.absdiff(surface.brightness, cv2.blur(surface.brightness, (7, 7)))[inside]
        thumbnail = thumbnails.of_face(surface.brightness)
        return cls(
            Sketch.of(surface, thumbnails),
            thumbnails.busyness(thumbnail, 0.9),
            float(grain.mean()),
            to_lab(surface.colour(surface.clear_cells)),
        )

    @property
    def is_blank(self) -> bool:
        return self.busyness < PLAIN_BUSYNESS and self.grain < PLAIN_GRAIN

    @property
    def is_lone(self) -> bool:
        return len(self.photos) == 1 and self.known is None


@dataclass(frozen=True)
class Grouping:
    groups: list[Group]
    left_out: list[LeftOut]
    plain: bool = False
    repeats: bool = True


def group(
    photos: Sequence[Photo],
    thumbnails: Thumbnails,
    earlier: FaceSet | None,
    known: Callable[[int], Face],
) -> Grouping:
    """`known` gives each of the `earlier` faces, which keep their numbers."""
    groups = [
        Group.led_by(known(n), thumbnails) for n in range(len(earlier.counts) if earlier else 0)
    ]
    for number, each in enumerate(groups):
        each.known = number
    if earlier and earlier.plain:
        groups[0].photos = list(photos)
        return Grouping(groups, [], plain=True)
    for count, photo in enumerate(photos, 1):
        _place(photo, groups, thumbnails)
        printed = [each for each in groups if not each.is_blank]
        lone = sum(each.is_lone for each in printed)
        if len(printed) > MOST_FACES or lone >= max(NEVER_REPEATS_FROM, 0.9 * count):
            return Grouping([], [], repeats=False)
    return _weeded(_joined(groups), len(photos))


def _place(photo: Photo, groups: list[Group], thumbnails: Thumbnails) -> None:
    assert photo.outline
    lookup, like = Lookup(read(photo.path), photo.outline, thumbnails), None
    if found := lookup.among([each.sketch for each in groups]):
        best = groups[found.face]
        mismatch = best.sketch.mismatch(lookup.pixels, photo.outline, found.warp)
        same = SIMILAR_MISMATCH if mismatch.is_widespread else SAME_MISMATCH
        like = best, mismatch.size
        if mismatch.size < same + SAME_MISMATCH_SHARE * best.busyness:
            best.photos.append(photo)
            return
    _, turn, warp = lookup.as_it_lies
    new = Group.led_by(
        Surface.of(lookup.pixels, photo.outline, warp, turn, Light.even()), thumbnails
    )
    new.photos, new.like = [photo], like
    blank = next((each for each in groups if each.is_blank and each.like is None), None)
    if blank and new.is_blank and not like:
        blank.photos.append(photo)
    else:
        groups.append(new)


def _joined(groups: list[Group]) -> list[Group]:
    """A lone tile that is nearly another face is a tile of that face: defective, or in relief."""
    links = [(each, *each.like) for each in groups if each.like]
    homes = {id(each): each for each in groups}
    lone = {id(each) for each in groups if each.is_lone}
    for one, other, mismatch in sorted(links, key=lambda link: link[2]):
        for guest, host in ((one, homes[id(other)]), (other, homes[id(one)])):
            stays = homes[id(guest)] is not guest or len(guest.photos) > 1 or host is guest
            if (
                id(guest) in lone
                and not stays
                and (not host.is_lone or mismatch < SIMILAR_MISMATCH)
            ):
                host.photos += guest.photos
                homes[id(guest)] = host
                break
    return [each for each in groups if homes[id(each)] is each]


def _weeded(groups: list[Group], count: int) -> Grouping:
    blank = [each for each in groups if each.is_blank and each.known is None]
    printed = [each for each in groups if not each.is_blank or each.known is not None]
    blanks, lone = sum(len(each.photos) for each in blank), sum(each.is_lone for each in printed)
    # What looks like print on a plain product's other tiles is their defects, which never repeat.
    if groups[0].known is None and blanks > (0.3 if lone == len(printed) else 0.5) * count:
        blank[0].photos = [photo for each in groups for photo in each.photos]
        return Grouping(blank[:1], [], plain=True)
    repeats = count < 4 or lone < 0.8 * (count - blanks) or groups[0].known is not None
    reasons = {id(each): "the tile has no print" for each in blank}
    for each in printed:
        others = [other for other in printed if other is not each]
        enough = sum(len(other.photos) + 3 * (other.known is not None) for other in others) >= 3
        if each.is_lone and enough and not any(_look_alike(each, other) for other in others):
            reasons[id(each)] = "the tile does not look like the others"
    left_out = [
        LeftOut(photo.path, reasons[id(each)])
        for each in groups
        if id(each) in reasons
        for photo in each.photos
    ]
    return Grouping([each for each in groups if id(each) not in reasons], left_out, False, repeats)


def _look_alike(one: Group, other: Group) -> bool:
    busier = abs(np.log(one.busyness / other.busyness))
    return delta_e(one.lab, other.lab) < OTHER_DELTA_E and busier < np.log(OTHER_BUSYNESS)
