"""What someone who aims and focuses a camera needs to know of its frame. A pure function."""

import cv2
import numpy as np
from pydantic import Field

from mcaw.errors import BadImage
from mcaw.exposure import check_exposure
from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.grading.measures import check_camera, exposure_stops
from tilesight.messages import WithCodes
from tilesight.recipes.rules import Camera
from tilesight.records import Record, Survey
from tilesight.vision.survey import whole_tile

BINS = 64
SAMPLES = 500  # along the longer side


class CameraCheck(Record, WithCodes):
    histogram: list[float] = Field(description="The share of pixels at each 4 of the 256 levels")
    clipped: float = Field(description="The share of pixels in the brightest of those")
    survey: Survey | None = Field(description="Null if no whole tile is in view")
    exposure_stops: float | None = Field(description="Over 0 if brighter than the reference")
    fault: str | None = Field(description="Why a camera with `whole_tile` would give `error`")


def check_frame(frame: Array, camera: Camera) -> CameraCheck:
    step = max(max(frame.shape[:2]) // SAMPLES, 1)
    sample = np.ascontiguousarray(frame[::step, ::step])
    grey = sample if sample.ndim == 2 else cv2.cvtColor(sample, cv2.COLOR_RGB2GRAY)
    counts = np.bincount(grey.ravel() // (256 // BINS), minlength=BINS)
    shares = (counts / grey.size).round(5).tolist()
    seen = stops = fault = None
    try:
        check_exposure(frame)
        patch = camera.calibration.white_patch if camera.calibration else None
        looked = whole_tile(frame, white_patch=patch).survey
        assert looked
        seen, stops = looked if looked.corners else None, exposure_stops(looked, camera)
        fault = next((each.reason for each in looked.faults), None)
        check_camera(looked, camera, stops)
    except (BadImage, BadView) as refusal:
        fault = fault or str(refusal)
    return CameraCheck(
        histogram=shares, clipped=shares[-1], survey=seen, exposure_stops=stops, fault=fault
    )
