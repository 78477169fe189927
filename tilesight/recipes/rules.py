"""What a recipe can say. docs/recipes.md describes each key."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from mcaw.card import MIN_SCORE
from tilesight.records import ZONES, Name, Point, Record, Zone

REJECT = "reject"  # the grade of a tile that meets no other

Box = tuple[float, float, float, float]


def _has_area(box: Box) -> Box:
    if not (0 <= box[0] < box[2] and 0 <= box[1] < box[3]):
        raise ValueError("must be [x1, y1, x2, y2] in pixels, with 0 <= x1 < x2 and 0 <= y1 < y2")
    return box


def _is_stored(score: float) -> float:
    if score < MIN_SCORE:
        raise ValueError(f"must be at least {MIN_SCORE}: detections that score less are not stored")
    return score


Score = Annotated[
    float, Field(le=1, json_schema_extra={"minimum": MIN_SCORE}), AfterValidator(_is_stored)
]
Positive = Annotated[float, Field(gt=0, le=1e6)]
Region = Annotated[Box, AfterValidator(_has_area)]
Row = tuple[float, float, float]
Matrix = tuple[Row, Row, Row]
Thresholds = dict[str, Score]
Light = tuple[Positive] | tuple[Positive, Positive, Positive]  # linear grey or RGB; white is 1


class Section(Record):
    # A misspelt limit must not quietly be no limit.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Calibration(Section):
    """What a camera saw of the reference tile. One that sees only a part has just the scale."""

    mm_per_px: tuple[Positive, Positive]
    colour: Light | None = None
    blur_px: Positive | None = None
    belt: float | None = Field(default=None, ge=0, le=255)
    corners: tuple[Point, Point, Point, Point] | None = None  # in the tile's own order
    size_mm: tuple[Positive, Positive] | None = None
    bows_px: tuple[float, ...] = ()
    white_patch: Region | None = None
    white: Light | None = None

    @model_validator(mode="after")
    def _has_the_patchs_colour(self) -> Self:
        if (self.white_patch is None) != (self.white is None):
            raise ValueError("`white_patch` and `white` go together; calibrate to set both")
        if self.white and len(self.white) != len(self.colour or ()):
            raise ValueError("`white` must have as many channels as `colour`")
        return self


class Lens(Section):
    """A camera's distortion and perspective, as OpenCV gives them. It serves all products."""

    frame_px: tuple[int, int]
    matrix: Matrix
    distortion: tuple[float, float, float, float, float]
    to_mm: Matrix  # from undistorted rays onto the plane of a tile's face


class Camera(Section):
    model: Name | None = None
    thresholds: Thresholds = Field(default_factory=dict)
    ignore: tuple[Region, ...] = ()
    whole_tile: bool | None = None  # until it is bound, None stands for the recipe's
    line_scan: bool = False
    turn: Literal[0, 90, 180, 270] = 0
    mirrored: bool = False
    max_blur_px: Positive | None = None
    max_exposure_stops: Positive = 0.5
    calibration: Calibration | None = None
    lens: Lens | None = None


class Format(Section):
    """The tile's nominal size, and its zones."""

    width_mm: Positive
    height_mm: Positive
    edge_mm: Positive = 5
    corner_mm: Positive = 15
    same_within_mm: Positive = 3

    @property
    def sides_mm(self) -> tuple[float, float, float, float]:
        return (self.width_mm, self.height_mm, self.width_mm, self.height_mm)


class Allowance(Section):
    """Defects of these classes that touch these zones, counted together."""

    labels: tuple[str, ...] = Field(min_length=1)
    zones: tuple[Zone, ...] = Field(ZONES, min_length=1)
    count: int = Field(ge=0)
    size_mm: Positive | None = None
    area_mm2: Positive | None = None
    contrast: Annotated[float, Field(gt=0, le=255)] | None = None


class Grade(Section):
    name: Name
    passes: bool
    allow: tuple[Allowance, ...] = ()
    max_size_error_mm: Positive | None = None
    max_squareness_mm: Positive | None = None
    max_straightness_mm: Positive | None = None
    max_delta_e: Positive | None = None


class SizeClass(Section):
    """A calibre: by how much the mean side is over the nominal one."""

    name: Name
    from_mm: float
    to_mm: float

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.from_mm >= self.to_mm:
            raise ValueError("`from_mm` must be less than `to_mm`")
        return self


class ShadeClass(Section):
    name: Name
    max_delta_e: Positive
    only: Literal["lighter", "darker"] | None = None


class Size(Section):
    camera: Name | None = None
    classes: tuple[SizeClass, ...] = ()


class Shade(Section):
    camera: Name | None = None
    classes: tuple[ShadeClass, ...] = ()


class Alarms(Section):
    """0 turns an alarm off."""

    repeats: int = Field(default=5, ge=0, le=30)
    repeats_among: int = Field(default=8, ge=2, le=30)
    repeat_within_mm: Positive | None = None
    repeat_within_px: Positive = 20
    rejects: int = Field(default=10, ge=0, le=30)
    drift_delta_e: float = Field(default=1, ge=0)
    silent_s: float = Field(default=60, ge=0)

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.repeats == 1 or self.repeats > self.repeats_among:
            raise ValueError("`repeats` must be 0, or from 2 to `repeats_among`")
        return self


class Rules(Section):
    """With nothing said, any defect that the model finds rejects the tile."""

    model: Name | None = None
    thresholds: Thresholds = Field(default_factory=dict)
    round_labels: tuple[str, ...] | None = None
    unknown_prints: Literal["error", "texture"] = "error"
    deadline_ms: int = Field(default=5000, ge=10, le=3_600_000)
    deadline_from: Literal["arrival", "capture"] = "arrival"
    whole_tile: bool = True
    tile: Format | None = None
    cameras: dict[Name, Camera] = Field(default_factory=dict)
    grades: tuple[Grade, ...] = Field(default=(Grade(name="first", passes=True),), min_length=1)
    size: Size = Size()
    shade: Shade = Shade()
    alarms: Alarms = Alarms()

    @property
    def any_camera(self) -> Camera:
        """What a recipe that lists no cameras says of each."""
        return Camera(whole_tile=self.whole_tile)

    @property
    def needs_size(self) -> bool:
        limited = any(
            grade.max_size_error_mm or grade.max_squareness_mm or grade.max_straightness_mm
            for grade in self.grades
        )
        return limited or bool(self.size.classes)

    @property
    def needs_shade(self) -> bool:
        return any(grade.max_delta_e for grade in self.grades) or bool(self.shade.classes)

    def with_cameras(self, cameras: dict[str, Camera]) -> Self:
        return self.model_copy(update={"cameras": self.cameras | cameras})

    def with_models_of(self, other: "Rules") -> Self:
        """A camera that `other` does not list keeps its model, unless `other` takes any camera."""
        cameras = {
            key: camera.model_copy(
                update={"model": other.cameras.get(key, camera).model if other.cameras else None}
            )
            for key, camera in self.cameras.items()
        }
        return self.model_copy(update={"model": other.model, "cameras": cameras})

    def differences(self, other: "Rules") -> list[str]:
        return [key for key, value in self if value != getattr(other, key)]
