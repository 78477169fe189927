"""What a teaching job is asked to do, and what it reports. Pure functions."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from tilesight.history.rescoring import Tiles
from tilesight.messages import WithCodes
from tilesight.recipes.recipe import DEFAULT
from tilesight.recipes.rules import Box, Format, Rules, Section
from tilesight.records import Name, Point, Record

MOST_TILES = 500
FIRST_ROUND = 6  # tiles
GROWTH = 1.5  # from one round's tiles to the next's

Kind = Literal["faces", "plain", "texture", "parts"]
TeachingStatus = Literal["collecting", "running", "done", "cancelled", "failed"]

ENOUGH_OF_A_FACE = 5
# A print that has not repeated yet may have 40 faces, so it is watched for longer.
_ENOUGH: dict[Kind, int] = {"faces": 10, "plain": 20, "texture": 100, "parts": 60}


class TeachingRequest(Section):
    product: Name = Field(default=DEFAULT, description="It need not have a recipe yet")
    source: Literal["stored", "next", "files", "false_alarms"] = Field(
        default="stored",
        description="The tiles that `stored` selects, the next on `line`, files that will be "
        "sent, or the product's failed tiles that a review found good",
    )
    stored: Tiles = Field(default=Tiles(), description="By default, any stored tiles")
    line: Name | None = Field(default=None, description="Without it, frames that name no line")
    most_tiles: int = Field(
        default=250, ge=1, le=MOST_TILES, description="Of stored tiles, the latest are taken"
    )
    extend: bool = Field(default=False, description="Add to what the product was taught before")
    tile: Format | None = Field(default=None, description="The size for the proposed recipe")

    @property
    def adds(self) -> bool:
        return self.extend or self.source == "false_alarms"


class Doubt(Record):
    """A frame to look at."""

    name: str = Field(description="Of the file, or the tile's id")
    key: str | None = Field(description="The tile's. Null for a file")
    reason: str = Field(description="Why it was left out, or the class that is suspected")
    box: Box | None


class TaughtCamera(Record):
    camera: str | None
    model: str | None = Field(default=None, description="`NAME@DIGEST`, once the job is done")
    kind: Kind = Field(description="`texture` never repeats, and `parts` shows no whole tiles")
    used: int = Field(description="Frames that were learnt from")
    faces: list[int] = Field(description="How many tiles each face has had")
    enough: bool = Field(description="More tiles would add little")
    left_out: list[Doubt] = Field(description="Frames that were not learnt from")
    suspects: list[Doubt] = Field(description="Marks that were learnt, and may be defects")
    false_rejects: float | None = Field(description="The share of good tiles expected to fail")
    found: dict[str, float] = Field(description="The share found of each kind of drawn defect")
    printer_marks: list[Box] = Field(description="Marks that every face has at one place")
    camera_marks: list[Point] = Field(description="Marks that most frames have at one place")
    relief: float | None = Field(description="By how many grey levels good tiles differ softly")
    remarks: list[str] = Field(description="What else teaching has to say")


class TeachingJob(Record, WithCodes):
    id: str
    status: TeachingStatus
    asked: TeachingRequest = Field(description="The request")
    tiles: int = Field(description="Tiles or files collected so far")
    taught_on: int = Field(description="How many of them `cameras` tells of")
    step: str | None = Field(description="What teaching is doing now")
    progress: float = Field(description="The share of the present round that is done")
    cameras: list[TaughtCamera] = Field(description="What was learnt so far")
    tile_keys: list[str] = Field(description="Of the stored tiles that it was taught on")
    error: str | None
    created_by: str
    created_at: datetime
    finished_at: datetime | None


class TeachingPage(Record):
    items: list[TeachingJob]
    next: str | None


def is_enough(kind: Kind, used: int, faces: list[int]) -> bool:
    return used >= _ENOUGH[kind] and (kind != "faces" or min(faces) >= ENOUGH_OF_A_FACE)


def is_last_round(job: TeachingJob) -> bool:
    full = job.asked.source == "next" and job.tiles >= job.asked.most_tiles
    return job.status == "running" or full


def is_due(job: TeachingJob) -> bool:
    """While a line's tiles come, they are taught in rounds, so that the faces appear."""
    grown = job.tiles >= max(FIRST_ROUND, GROWTH * job.taught_on)
    return is_last_round(job) or (job.asked.source == "next" and grown)


def proposed_rules(job: TeachingJob, earlier: Rules | None) -> Rules:
    """The product's rules, or the default ones, with the models that were taught."""
    rules, first = earlier or Rules(), job.cameras[0]
    rules = rules.model_copy(update={"tile": job.asked.tile or rules.tile})
    # A tile closes as soon as its listed cameras have their results. But a recipe that takes any
    # camera goes on doing so, for the other lines that make its product.
    if len(job.cameras) == 1 and not rules.cameras and (earlier or not first.camera):
        return rules.model_copy(update={"model": first.model, "whole_tile": first.kind != "parts"})
    cameras = {
        each.camera: rules.cameras.get(each.camera, rules.any_camera).model_copy(
            update={"model": each.model, "whole_tile": each.kind != "parts"}
        )
        for each in job.cameras
        if each.camera
    }
    return rules.with_cameras(cameras)
