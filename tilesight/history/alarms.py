"""Faults of the process, which show only over a run of tiles. Pure functions of a `Watch`."""

from collections.abc import Iterator
from datetime import datetime
from statistics import median
from typing import Literal, NamedTuple

import numpy as np
from pydantic import Field

from tilesight.grading.colour import delta_e, to_lab
from tilesight.recipes.rules import Rules
from tilesight.records import FaceMatch, Point, Record, TileDefect, TileSummary, new_id

# Their order is that of the PLC's alarm bits, so a new kind goes last.
Kind = Literal[
    "repeating_defect", "rejects", "shade_drift", "silent_camera", "frozen_camera", "print_drift"
]

MEMORY = 30  # tiles; no limit in `Alarms` looks further back
MAX_SPOTS = 25  # of a tile's surest defects; on a tile full of specks every place repeats
WIDEST_SPOT = 300  # px
DRIFT_TILES = 10
DRIFT_CLEARS_AT = 0.8  # of the limit, so that a shade on the limit does not flap
# 1 is as far as the taught tiles differed from their faces. From 1.35, tiles begin to fail.
MOST_PRINT_DRIFT = 1.2
SAME_ACROSS = 0.015  # of the face; a print shifts by about this much
PASSES_TO_CLEAR = 3
MISSED_TILES = 3


class Spot(NamedTuple):
    """Where a defect lay: on the tile, as a nozzle leaves it, and in the frame, as dirt does."""

    camera: str | None
    in_frame: Point
    on_tile: Point | None
    across: float | None = None  # a stripe's place across its face


class Alarm(Record):
    id: str
    kind: Kind
    line: str | None
    product: str | None
    camera: str | None = None
    message: str
    place_px: Point | None = Field(default=None, description="In the camera's frame")
    place_mm: Point | None = Field(default=None, description="On the tile")
    place_across: float | None = Field(default=None, description="A stripe's, 0 to 1 over the face")
    raised_at: datetime
    cleared_at: datetime | None = None


class RecentTile(NamedTuple):
    """What is remembered of one tile."""

    product: str | None
    passed: bool
    spots: list[Spot]
    lab: tuple[float, ...] | None
    missing_cameras: tuple[str, ...]
    face: FaceMatch | None = None


class Watch(Record):
    """A line's latest tiles, and the alarms that stand on it."""

    line: str | None
    recent: tuple[RecentTile, ...] = ()
    standing: tuple[Alarm, ...] = ()
    cameras: tuple[str, ...] = ()
    last_tile_at: datetime | None = None
    silent_s: float = 0


def after_tile(watch: Watch, tile: TileSummary, rules: Rules) -> Watch:
    assert tile.closed_at
    # What covers much of a tile has no one place.
    placed = [
        each for each in tile.defects if each.label == "stripe" or _narrow(each) < WIDEST_SPOT
    ]
    surest = sorted(placed, key=lambda defect: -defect.score)[:MAX_SPOTS]
    lab = tile.shade.lab if tile.shade else None
    spots = [*map(_spot, surest)]
    latest = RecentTile(
        tile.product, tile.verdict == "pass", spots, lab, tile.missing_cameras, tile.face
    )
    recent = (*watch.recent, latest)[-MEMORY:]
    run = _Run([each for each in recent if each.product == tile.product], rules)
    # Products may alternate on a line, so another's alarm stands while its tiles still come.
    running = {each.product for each in recent[-DRIFT_TILES:]}
    own = [a for a in watch.standing if a.product == tile.product and run.sustains(a)]
    others = [a for a in watch.standing if a.product != tile.product and a.product in running]
    for kind, message, spot, camera in run.faults(surest, tile.frozen_cameras):
        if not any(a.kind == kind and run.is_about(a, spot, camera) for a in own):
            own.append(
                _alarm(kind, message, watch.line, tile.product, tile.closed_at, camera, spot)
            )
    return Watch.model_construct(
        line=watch.line,
        recent=recent,
        standing=(*others, *own),
        cameras=tuple(rules.cameras),
        last_tile_at=tile.closed_at,
        silent_s=rules.alarms.silent_s,
    )


def after_silence(watch: Watch, time: datetime) -> Watch:
    """The watch, with an alarm added if its line has now been silent for too long."""
    still = watch.last_tile_at and (time - watch.last_tile_at).total_seconds() > watch.silent_s > 0
    known = {alarm.camera for alarm in watch.standing if alarm.kind == "silent_camera"}
    silent = [camera for camera in watch.cameras if camera not in known]
    if not (still and silent):
        return watch
    product, message = watch.recent[-1].product, f"no frame for over {watch.silent_s:g} s"
    raised = [_alarm("silent_camera", message, watch.line, product, time, name) for name in silent]
    return watch.model_copy(update={"standing": (*watch.standing, *raised)})


class _Run:
    """One product's latest tiles on a line, oldest first."""

    def __init__(self, tiles: list[RecentTile], rules: Rules) -> None:
        self._tiles, self._rules, self._limits = tiles, rules, rules.alarms
        usual_mm = 0.01 * max(rules.tile.sides_mm) if rules.tile else 0
        self._within_mm = rules.alarms.repeat_within_mm or usual_mm

    def faults(
        self, latest: list[TileDefect], frozen: tuple[str, ...]
    ) -> Iterator[tuple[Kind, str, Spot | None, str | None]]:
        limits = self._limits
        for defect in latest if limits.repeats else ():
            spot = _spot(defect)
            # A tile has only four corners, so chance repeats there far more often.
            at_corner = defect.label == "corner" or "corner" in defect.zones
            needed = limits.repeats_among if at_corner else limits.repeats
            if (count := self._repeats(spot)) >= needed:
                among = min(len(self._tiles), limits.repeats_among)
                message = f"{defect.label} at one place on {count} of the last {among} tiles"
                yield "repeating_defect", message, spot, spot.camera
        if 0 < limits.rejects <= len(self._tiles) and not any(self._passes(limits.rejects)):
            yield "rejects", f"{limits.rejects} tiles in a row did not pass", None, None
        if limits.drift_delta_e and (drift := self._drift() or 0) > limits.drift_delta_e:
            message = f"the last {DRIFT_TILES} tiles' shade is ΔE {drift:.1f} from the reference"
            yield "shade_drift", message, None, None
        if (self._print_drift() or 0) > MOST_PRINT_DRIFT:
            message = f"the last {DRIFT_TILES} tiles differ from their taught faces all over"
            yield "print_drift", f"{message}; check the camera, or teach this batch", None, None
        for camera in self._tiles[-1].missing_cameras if limits.silent_s else ():
            missed = sum(camera in tile.missing_cameras for tile in self._tiles[-MISSED_TILES:])
            if missed == MISSED_TILES:
                yield "silent_camera", f"no frame of the last {missed} tiles", None, camera
        for camera in frozen:
            yield "frozen_camera", "it sends the same pixels for different tiles", None, camera

    def sustains(self, alarm: Alarm) -> bool:
        limits = self._limits
        match alarm.kind:
            case "repeating_defect":
                return bool(limits.repeats and self._repeats(_spot_of(alarm)))
            case "rejects":
                return bool(limits.rejects) and not all(self._passes(PASSES_TO_CLEAR))
            case "shade_drift":
                drift, limit = self._drift(), DRIFT_CLEARS_AT * limits.drift_delta_e
                return bool(limit) and (drift is None or drift > limit)
            case "print_drift":
                drift = self._print_drift()
                return drift is None or drift > 1 + DRIFT_CLEARS_AT * (MOST_PRINT_DRIFT - 1)
            case "silent_camera":
                return bool(limits.silent_s) and alarm.camera in self._tiles[-1].missing_cameras
            case "frozen_camera":
                return not self._tiles[-1].passed

    def is_about(self, alarm: Alarm, spot: Spot | None, camera: str | None) -> bool:
        return self._near(_spot_of(alarm), spot) if spot else alarm.camera == camera

    def _passes(self, count: int) -> list[bool]:
        return [tile.passed for tile in self._tiles[-count:]]

    def _repeats(self, spot: Spot) -> int:
        latest = self._tiles[-self._limits.repeats_among :]
        return sum(any(self._near(spot, other) for other in tile.spots) for tile in latest)

    def _near(self, a: Spot, b: Spot) -> bool:
        if a.across is not None and b.across is not None:
            # Faces may be taught turned by 180° to each other, so measure from both sides.
            return abs(abs(a.across - 0.5) - abs(b.across - 0.5)) <= SAME_ACROSS
        if a.on_tile and b.on_tile and _within(a.on_tile, b.on_tile, self._within_mm):
            return True
        return a.camera == b.camera and _within(
            a.in_frame, b.in_frame, self._limits.repeat_within_px
        )

    def _drift(self) -> float | None:
        """The drift of the median shade. Scatter around the reference does not move it."""
        camera = self._rules.cameras.get(self._rules.shade.camera or "")
        usual = camera.calibration.colour if camera and camera.calibration else None
        colours = [
            (tile.face.reference_colour if tile.face else ()) or usual for tile in self._tiles
        ]
        if not any(colours):
            return 0
        pairs = [
            (tile.lab, to_lab(colour))
            for tile, colour in zip(self._tiles, colours, strict=True)
            if tile.lab and colour and len(tile.lab) == len(colour) == len(colours[-1] or colour)
        ][-DRIFT_TILES:]
        if len(pairs) < DRIFT_TILES:
            return None
        labs, references = np.array(pairs).transpose(1, 0, 2)
        return delta_e(references[-1], references[-1] + np.median(labs - references, 0))

    def _print_drift(self) -> float | None:
        drifts = [tile.face.drift for tile in self._tiles if tile.face and tile.face.drift]
        return median(drifts[-DRIFT_TILES:]) if len(drifts) >= DRIFT_TILES else None


def _narrow(defect: TileDefect) -> float:
    x1, y1, x2, y2 = defect.box
    return min(x2 - x1, y2 - y1)


def _within(a: Point, b: Point, reach: float) -> bool:
    return abs(a[0] - b[0]) <= reach and abs(a[1] - b[1]) <= reach


def _spot(defect: TileDefect) -> Spot:
    x1, y1, x2, y2 = defect.box
    return Spot(
        defect.camera,
        (round((x1 + x2) / 2), round((y1 + y2) / 2)),
        defect.place_mm,
        defect.place_across,
    )


def _spot_of(alarm: Alarm) -> Spot:
    assert alarm.place_px
    return Spot(alarm.camera, alarm.place_px, alarm.place_mm, alarm.place_across)


def _alarm(
    kind: Kind,
    message: str,
    line: str | None,
    product: str | None,
    time: datetime,
    camera: str | None,
    spot: Spot | None = None,
) -> Alarm:
    return Alarm(
        id=new_id(time),
        kind=kind,
        line=line,
        product=product,
        camera=camera,
        message=message,
        place_px=spot.in_frame if spot else None,
        place_mm=spot.on_tile if spot else None,
        place_across=spot.across if spot else None,
        raised_at=time,
    )
