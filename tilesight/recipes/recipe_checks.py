"""Mistakes that no single value of a recipe shows. Each comes with its place."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from tilesight.errors import Mistake
from tilesight.recipes.rules import REJECT, Allowance, Rules
from tilesight.records import ZONES


def unknown_labels(rules: Rules, labels: Mapping[str, Collection[str]]) -> Iterator[Mistake]:
    """`labels` are those of each model that the rules name."""
    known = list(dict.fromkeys(label for of_model in labels.values() for label in of_model))
    yield from _lacking("thresholds", rules.thresholds, known)
    yield from _lacking("round_labels", rules.round_labels or (), known)
    for name, camera in rules.cameras.items():
        own = labels[camera.model or rules.model or ""]
        yield from _lacking(f"cameras.{name}.thresholds", camera.thresholds, own)
    for place, allowance in _allowances(rules):
        yield from _lacking(f"{place}.labels", allowance.labels, known)


def contradictions(rules: Rules) -> Iterator[Mistake]:
    yield from _grade_order(rules)
    yield from _missing_geometry(rules)
    whole = [name for name, camera in rules.cameras.items() if camera.whole_tile]
    measures = [
        ("size", rules.size.camera, rules.needs_size),
        ("shade", rules.shade.camera, rules.needs_shade),
    ]
    for key, camera, needed in measures:
        if (needed or camera) and camera not in whole:
            yield f"{key}.camera", f"measuring {key} needs a camera with `whole_tile = true`"
    if not rules.cameras and (
        rules.deadline_ms != Rules().deadline_ms or rules.deadline_from != "arrival"
    ):
        yield "deadline_ms", "a deadline needs `cameras`, which say when a tile is complete"


def _grade_order(rules: Rules) -> Iterator[Mistake]:
    for index, grade in enumerate(rules.grades):
        better = rules.grades[:index]
        if grade.name in (REJECT, *(other.name for other in better)):
            yield f"grades[{index + 1}].name", f"{grade.name!r} is the name of another grade"
        if grade.passes and not all(other.passes for other in better):
            yield f"grades[{index + 1}].passes", "a better grade fails; list grades best first"


def _missing_geometry(rules: Rules) -> Iterator[Mistake]:
    cameras = rules.cameras.values() or [rules.any_camera]
    if rules.tile is None and rules.needs_size:
        yield "tile", "measuring size needs the tile's `width_mm` and `height_mm`"
    placed = [bool(camera.whole_tile and rules.tile) for camera in cameras]
    scaled = all(own or camera.calibration for own, camera in zip(placed, cameras, strict=True))
    whole = "`[tile]` and a camera that sees the whole tile"
    for place, allowance in _allowances(rules):
        if (allowance.size_mm or allowance.area_mm2) and not scaled:
            yield place, f"limits in mm need {whole}; any other camera needs a calibration"
        if set(allowance.zones) != set(ZONES) and not any(placed):
            yield f"{place}.zones", f"zones need {whole}"


def _allowances(rules: Rules) -> Iterator[tuple[str, Allowance]]:
    for number, grade in enumerate(rules.grades, 1):
        for index, allowance in enumerate(grade.allow, 1):
            yield f"grades[{number}].allow[{index}]", allowance


def _lacking(place: str, wanted: Iterable[str], known: Collection[str]) -> Iterator[Mistake]:
    for label in wanted:
        if label not in known:
            yield place, f"the model has no class {label!r}; it has {', '.join(known)}"
