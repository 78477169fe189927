"""What keeps a tile out of a grade, in words. Adding or growing a defect never meets a limit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from tilesight.grading.tile_defects import TileDefects
from tilesight.recipes.rules import Allowance, Format, Grade
from tilesight.records import ZONES, ShadeMeasure, SizeMeasure, Zone

WRONG_FORMAT = 0.05  # of the shorter side: the limit on size in a grade that sets none


class Breach(NamedTuple):
    reason: str
    defects: Sequence[int] = ()  # those that it counts, by their numbers in TileDefects


def defect_breaches(seen: TileDefects, grade: Grade) -> Iterator[Breach]:
    yield from _not_allowed(seen, grade)
    for allowance in grade.allow:
        # A defect with no known place might be in any zone.
        among = [
            n
            for n, defect in enumerate(seen.defects)
            if defect.label in allowance.labels
            and any(zone in allowance.zones for zone in defect.zones or ZONES)
        ]
        if among:
            yield from _over_allowance(seen, among, allowance, grade.name)


def measure_breaches(
    size: SizeMeasure | None, shade: ShadeMeasure | None, grade: Grade, tile: Format | None
) -> Iterator[str]:
    allows = f"{grade.name} grade allows"
    if size and tile:
        limit = grade.max_size_error_mm or WRONG_FORMAT * min(tile.sides_mm)
        if abs(size.error_mm) > limit:
            way = "long" if size.error_mm > 0 else "short"
            yield f"a side is {abs(size.error_mm):g} mm too {way}; {allows} {limit:g} mm"
        if (skew := grade.max_squareness_mm) and size.squareness_mm > skew:
            yield f"{size.squareness_mm:g} mm out of square; {allows} {skew:g} mm"
        if (bow := grade.max_straightness_mm) and (size.straightness_mm or 0) > bow:
            yield f"a side is bowed by {size.straightness_mm:g} mm; {allows} {bow:g} mm"
    if shade and grade.max_delta_e and shade.delta_e > grade.max_delta_e:
        yield f"the shade is off by ΔE {shade.delta_e:g}; {allows} {grade.max_delta_e:g}"


def _not_allowed(seen: TileDefects, grade: Grade) -> Iterator[Breach]:
    barred: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for n, defect in enumerate(seen.defects):
        allowed = [z for each in grade.allow if defect.label in each.labels for z in each.zones]
        outside = [zone for zone in defect.zones or ZONES if zone not in allowed]
        if outside:
            barred[defect.label, _in_zones((outside[0],)) if allowed else ""].append(n)
    for (label, where), among in sorted(barred.items()):
        found = _counted(len(seen.distinct(among)), label)
        yield Breach(f"{found}{where}; {grade.name} grade allows none", among)


def _over_allowance(
    seen: TileDefects, among: list[int], allowance: Allowance, grade: str
) -> Iterator[Breach]:
    def area(n: int) -> float:
        return seen.defects[n].area_mm2 or 0

    def breach(count: int, what: str, limit: str, blamed: list[int] = among) -> Breach:
        kind = " or ".join(sorted({seen.defects[n].label for n in among}))
        found = f"{_counted(count, kind)}{_in_zones(allowance.zones)}{what}"
        return Breach(f"{found}; {grade} grade allows {limit}", blamed)

    if len(among) > allowance.count and (count := len(seen.distinct(among))) > allowance.count:
        yield breach(count, "", str(allowance.count or "none"))
    if allowance.size_mm:
        largest = max(seen.defects[n].size_mm or 0 for n in among)
        if largest > allowance.size_mm:
            large = [n for n in among if (seen.defects[n].size_mm or 0) > allowance.size_mm]
            yield breach(1, f" of {largest:g} mm", f"{allowance.size_mm:g} mm", large)
    if allowance.contrast:
        # A defect whose contrast was not measured might have any.
        contrasts = {n: seen.defects[n].contrast for n in among}
        strong = {n: c for n, c in contrasts.items() if c is None or c > allowance.contrast}
        if strong:
            most = max(contrast or 0 for contrast in strong.values())
            what = f" of contrast {most}" if most else " of unknown contrast"
            yield breach(1, what, f"a contrast of {allowance.contrast:g}", list(strong))
    if allowance.area_mm2:
        counted = seen.distinct(among, area)
        if (total := round(fsum(map(area, counted)), 2)) > allowance.area_mm2:
            yield breach(len(counted), f" of {total:g} mm² in all", f"{allowance.area_mm2:g} mm²")


def _counted(count: int, kind: str) -> str:
    return f"{count} {kind} defect{'s' * (count > 1)}"


def _in_zones(zones: tuple[Zone, ...]) -> str:
    return "" if set(zones) == set(ZONES) else f" in the {' or '.join(zones)} zone"
