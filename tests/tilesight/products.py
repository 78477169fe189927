"""A product, its recipe and its tiles, for tests of grading."""

from tests.worker.bench import encode
from tilesight.errors import NotFound
from tilesight.findings import Findings
from tilesight.recipes import recipe_files
from tilesight.recipes.recipe import Model, Recipe
from tilesight.recipes.rules import Rules
from tilesight.records import Survey
from tilesight.vision.calibration import Reference, calibrated

LABELS = (
    "edge",
    "corner",
    "white_dot",
    "light_block",
    "dark_block",
    "aperture",
    "marker",
    "scratch",
)
MODEL = Model(
    name="eight", arch="none", digest="e" * 64, labels=LABELS, thresholds=dict.fromkeys(LABELS, 0.5)
)
SAMPLE = recipe_files.SAMPLE.read_text()
# A tile of 600 mm at 2 px a millimetre, with its origin at pixel 100, 100.
SURVEY = Survey(
    corners=[(100, 100), (1300, 100), (1300, 1300), (100, 1300)],
    bows_px=[0] * 4,
    blur_px=2,
    colour=[0.5],
)
CAMERA = {"whole_tile": True, "calibration": {"mm_per_px": [0.5, 0.5], "colour": [0.5]}}


def find_model(name):
    if name and not MODEL.answers_to(name):
        raise NotFound(f"no model is named {name!r}")
    return MODEL


def sample_with(**changes):
    fields = recipe_files.read(recipe_files.SAMPLE)[1].model_dump() | changes
    return Recipe.bind("sample", Rules(**fields), find_model)


def calibrate(recipe, frame, **reference):
    rules = calibrated(recipe.view(None), encode(frame), Reference(**reference))
    return Recipe(name=recipe.name, rules=rules, models=recipe.models)


def detections(*rows):
    """From (label, x, y, width, height), with x and y the centre, in pixels."""
    boxes = [[x - w / 2, y - h / 2, x + w / 2, y + h / 2] for _, x, y, w, h in rows]
    return Findings.of("network", boxes, [0.9] * len(rows), [row[0] for row in rows])
