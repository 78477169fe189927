"""The records that the service keeps, as the API shows them."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from tilesight.messages import WithCodes

if TYPE_CHECKING:
    from mcaw.decode import Header

Verdict = Literal["pass", "fail", "error"]
Status = Literal["queued", "done"]
Cause = Literal[
    "bad_image",
    "bad_model",
    "image_store",
    "crashed",
    "internal",
    "no_tile",
    "cut_off",
    "unknown_print",
    "focus",
    "exposure",
    "uncalibrated",
    "deadline",
    "unmatched",
    "stale",
    "frozen",
    "refused",
    "set_aside",
]
Source = Literal["network", "shape", "marks", "face", "texture"]
Zone = Literal["corner", "edge", "face"]
Point = tuple[float, float]
T = TypeVar("T")

ZONES: tuple[Zone, ...] = ("corner", "edge", "face")
LIVE = "live"  # the run whose result the line acted on
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def first_id(time: datetime) -> str:
    """The prefix of ids made at `time`. Ids sort by time, so one index serves order and range."""
    return f"{(time - EPOCH) // timedelta(microseconds=1):014x}"


def new_id(time: datetime) -> str:
    return first_id(time) + secrets.token_hex(9)


def _name(text: str) -> str:
    if any(c < " " or "\x7f" <= c <= "\x9f" for c in text):
        raise ValueError("must not hold control characters")
    if not text.strip():
        raise ValueError("must not be blank")
    return text.strip()


def _in_utc(given: object, parse: ValidatorFunctionWrapHandler) -> datetime:
    wrong = ValueError("must be like 2027-01-04T08:15:00Z, with an offset or Z, or Unix time")
    try:
        time: datetime = parse(given)
    except ValidationError:
        raise wrong from None
    # Digits such as 20270101 or 20270101081500 would be read as Unix time, in 1970 or 2612.
    if ":" not in str(given) and not 2000 <= time.year < 2100:
        raise wrong
    if not EPOCH <= time < datetime(3000, 1, 1, tzinfo=UTC):
        raise ValueError("must lie between the years 1970 and 3000")
    return time.astimezone(UTC)


Id = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Name = Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_name)]
Time = Annotated[AwareDatetime, WrapValidator(_in_utc)]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Paging(Record):
    model_config = ConfigDict(extra="forbid")

    limit: int = Field(default=50, ge=1, le=1000)
    cursor: Id | None = Field(default=None, description="`next` of the page before")

    def cut(self, found: list[T], cursor_of: Callable[[T], str]) -> dict[str, Any]:
        """A page's fields, from a query for one item more than the limit."""
        items = found[: self.limit]
        return {"items": items, "next": cursor_of(items[-1]) if found[self.limit :] else None}


class Origin(Record):
    """What a camera says about a frame."""

    tile_id: Name | None = Field(None, description="Frames that share it and `line` form one tile")
    camera: Name | None = None
    line: Name | None = None
    product: Name | None = None
    lot: Name | None = None
    captured_at: Time | None = Field(None, description="ISO 8601 with an offset, or Unix time")


class Image(Record):
    """A frame's file. Width and height are those of the upright image."""

    width: int
    height: int
    sha256: str
    media_type: str
    size: int = Field(description="In bytes")

    @classmethod
    def of(cls, data: bytes, header: "Header") -> Self:
        return cls(
            width=header.width,
            height=header.height,
            sha256=hashlib.sha256(data).hexdigest(),
            media_type=header.media_type,
            size=len(data),
        )


class Defect(Record):
    label: str
    score: float
    box: tuple[float, float, float, float] = Field(description="x1, y1, x2, y2 in pixels")
    source: Source = Field(default="network", description="The step that found it")
    size_mm: float | None = Field(default=None, description="Its length")
    width_mm: float | None = Field(default=None, description="Null if it is sized by its box")
    area_mm2: float | None = None
    contrast: int | None = Field(default=None, description="Grey levels from the glaze around it")
    place_mm: Point | None = Field(default=None, description="Its centre on the tile")
    place_across: float | None = Field(default=None, description="A stripe's, 0 to 1 over the face")
    zones: tuple[Zone, ...] = Field(default=(), description="Each that the box touches")


class TileDefect(Defect):
    camera: str | None = Field(description="In whose frame `box` lies")
    also_seen_by: tuple[str, ...] = ()
    tolerated: bool = Field(default=False, description="None of the tile's `reasons` counts it")


class Fault(Record):
    """Why a frame cannot pass."""

    cause: Cause
    reason: str


class Survey(Record):
    """What a frame shows of its tile. With the findings, it is all that grading needs."""

    corners: tuple[Point, ...] = Field(
        default=(), description="4 or 6, clockwise from the top left; none if no tile is whole"
    )
    bows_px: tuple[float, ...] = Field(
        default=(), description="How far each side's middle bulges outward"
    )
    blur_px: float = Field(description="Over how many pixels the tile's edges spread")
    colour: tuple[float, ...] = Field(
        default=(), description="The face's linear grey or RGB; white is 1"
    )
    belt: float | None = Field(default=None, description="Its level beside the tile, of 255")
    frame_px: tuple[int, int] | None = Field(default=None, description="Width and height")
    faults: tuple[Fault, ...] = ()
    white_patch: tuple[float, float, float, float] | None = None
    white: tuple[float, ...] | None = None


class FaceMatch(Record):
    """How a tile of a taught product was compared with it."""

    checked_by: Literal["face", "texture"] = Field(
        default="face", description="By its texture if it has no taught face"
    )
    number: int | None = Field(default=None, description="Of its face, from 1")
    turn: int = Field(default=0, description="Degrees clockwise from the face as it was taught")
    shift: float | None = Field(default=None, description="Of the print, as a share of the length")
    drift: float | None = Field(
        default=None, description="Over 1 if it strays more than when taught"
    )
    colour: tuple[float, ...] = Field(default=(), description="Linear grey or RGB; white is 1")
    reference_colour: tuple[float, ...] = Field(default=(), description="That of its face")
    max_delta_e: float | None = Field(default=None, description="The taught limit on shade")


class SizeMeasure(Record):
    sides_mm: tuple[float, ...] = Field(description="Width, height, width, height")
    error_mm: float = Field(description="Of the side that is furthest from its nominal length")
    squareness_mm: float
    straightness_mm: float | None = Field(default=None, description="The largest bow of a side")
    size_class: str | None


class ShadeMeasure(Record):
    lab: tuple[float, ...] = Field(description="CIELAB; from a grey camera, L* alone")
    delta_e: float = Field(description="CIEDE2000 from the reference tile")
    delta_l: float = Field(description="Over 0 if lighter than the reference tile")
    shade_class: str | None


class ModelRef(Record):
    name: str
    arch: str
    digest: str
    runtime: str | None = Field(None, description="What ran the model, if it ran")


class RecipeRef(Record):
    name: str
    version: int


class Judgement(Record):
    """What became of a frame or a tile."""

    verdict: Verdict
    grade: str | None = None
    reasons: tuple[str, ...] = ()
    cause: Cause | None = None
    dimensions: SizeMeasure | None = None
    shade: ShadeMeasure | None = None
    face: FaceMatch | None = None


class Assessment(Judgement):
    """One view, graded by itself."""

    defects: tuple[Defect, ...] = ()
    exposure_stops: float | None = None


class TileAssessment(Judgement):
    """All views, graded together."""

    defects: tuple[TileDefect, ...] = ()
    missing_cameras: tuple[str, ...] = ()
    frozen_cameras: tuple[str, ...] = ()


class Result(Assessment):
    """One run over one frame."""

    survey: Survey | None = None
    model: ModelRef
    recipe: RecipeRef
    timings_ms: dict[str, float] = {}
    finished_at: datetime = Field(default_factory=now)
    late: bool = False


class Inspection(Origin, WithCodes):
    """A frame and its live result."""

    id: str
    status: Status
    verdict: Verdict | None = Field(None, description="Null while queued")
    grade: str | None = None
    reasons: tuple[str, ...] = ()
    cause: Cause | None = Field(None, description="Why the verdict is `error`")
    defects: tuple[Defect, ...] = ()
    dimensions: SizeMeasure | None = None
    shade: ShadeMeasure | None = None
    face: FaceMatch | None = None
    survey: Survey | None = None
    exposure_stops: float | None = Field(None, description="Over 0 if brighter than the reference")
    image: Image | None = Field(description="Null only for a file that the CLI could not read")
    model: ModelRef | None = None
    recipe: RecipeRef | None = None
    timings_ms: dict[str, float] = {}
    received_at: datetime
    finished_at: datetime | None = None
    late: bool = Field(default=False, description="Its tile had its verdict by then")

    def with_result(self, result: Result) -> "Inspection":
        return self.model_copy(update={**dict(result), "status": "done"})


class TileSummary(Record, WithCodes):
    """A ceramic piece, and what became of it."""

    key: str = Field(description="Unique, unlike `tile_id`, which a line may use again")
    tile_id: str | None
    line: str | None
    product: str | None
    lot: str | None
    status: Literal["open", "closed"]
    verdict: Verdict | None = Field(description="Null while open")
    grade: str | None
    reasons: tuple[str, ...] = ()
    cause: Cause | None = None
    defects: tuple[TileDefect, ...] = Field((), description="Each once, however many views saw it")
    dimensions: SizeMeasure | None = None
    shade: ShadeMeasure | None = None
    face: FaceMatch | None = None
    missing_cameras: tuple[str, ...] = Field((), description="Those that sent no frame in time")
    frozen_cameras: tuple[str, ...] = Field((), description="Those that repeated earlier pixels")
    backlog: bool = Field(default=False, description="It came too late to be sorted")
    recipe: RecipeRef
    opened_at: datetime
    closed_at: datetime | None


class Tile(TileSummary):
    """A ceramic piece, and all its frames."""

    frames: tuple[Inspection, ...]
