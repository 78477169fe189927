"""Changes what a line makes, or how a product is graded, once the workers have the models.

Tiles that have begun keep their recipe, product and lot: their first frame fixed those.
"""

import time
from collections.abc import Callable, Iterable

from pydantic import ConfigDict, Field

from app.operations.challenges import check_challenges
from mcaw.errors import BadModel
from tilesight.db.database import Database
from tilesight.db.products import lines, models, recipes
from tilesight.db.products.lines import LineSetting
from tilesight.errors import BadRequest, ModelsNotLoaded
from tilesight.messages import WithCodes
from tilesight.queue import Dispatch
from tilesight.recipes.recipe import Model, Recipe
from tilesight.recipes.recipe_files import Written
from tilesight.records import Assessment, Name, Record, Time, now
from tilesight.vision.calibration import Reference, calibrated, grade_reference

POLL_S = 0.05
ROLL_CALL_S = 1  # Workers look four times a second.


class Changeover(Record):
    model_config = ConfigDict(extra="forbid")

    line: Name | None = Field(None, description="Without it, frames that name no line")
    product: Name | None = Field(None, description="Without it, only the lot changes")
    lot: Name | None = None
    unchanged_since: Time | None = Field(
        default=None, description="Refuse it if the line's `changed_at` is later than this"
    )


class Calibrated(Recipe, WithCodes):
    reference: Assessment = Field(description="The reference frame, graded by its measures alone")


def change_over(database: Database, dispatch: Dispatch, change: Changeover) -> LineSetting:
    if change.product:
        with database.reading() as connection:
            recipe = recipes.of_product(connection, change.product)
        load_models(database, dispatch.workers, recipe.models.values())
    elif not change.lot:
        raise BadRequest("name a product, a lot, or both")
    with database.transaction() as connection:
        return lines.change(
            connection, change.line, change.product, change.lot, change.unchanged_since
        )


def save_recipe(
    database: Database, dispatch: Dispatch, written: Written, replaces: int | None, by: str
) -> Recipe:
    with database.reading() as connection:
        recipe = recipes.draft(connection, written.product, written.rules)
    if dispatch.workers():
        load_models(database, dispatch.workers, recipe.models.values())
    check_challenges(database, recipe, by)
    with database.transaction() as connection:
        recipes.check_edit(connection, recipe, written.version if replaces is None else replaces)
        return recipes.save(connection, recipe, replaces, by=by)


def calibrate(
    database: Database,
    product: str,
    camera: str | None,
    data: bytes,
    reference: Reference,
    by: str,
    replaces: int | None = None,
) -> Calibrated:
    with database.reading() as connection:
        recipe = recipes.as_seen(connection, product, replaces)
    rules = calibrated(recipe.view(camera), data, reference)
    changed = Recipe(name=product, rules=rules, models=recipe.models)
    graded = grade_reference(changed.view(camera), data)
    with database.transaction() as connection:
        saved = recipes.save(connection, changed, replaces=recipe.version, by=by)
    return Calibrated(**saved.model_dump(), reference=graded)


def count_workers(database: Database) -> int:
    """For a command, which has no queue to ask: how many answer a request to load nothing."""
    with database.transaction() as connection:
        request = models.request_loading(connection, [])
    time.sleep(ROLL_CALL_S)
    with database.transaction() as connection:
        answers = models.answers(connection, request)
        models.withdraw(connection, request)
    return len(answers)


def load_models(database: Database, alive: Callable[[], int], wanted: Iterable[Model]) -> None:
    """Return when every live worker holds these models."""
    give_up = now() + models.LOAD_TIME
    with database.transaction() as connection:
        request = models.request_loading(connection, wanted)
    try:
        while (workers := alive()) and now() < give_up:
            with database.reading() as connection:
                answers = models.answers(connection, request)
            if refusal := next(filter(None, answers), None):
                raise BadModel(refusal)
            if len(answers) >= workers:
                return
            time.sleep(POLL_S)
        why = "a worker did not load the models in time" if workers else "no worker is running"
        raise ModelsNotLoaded(f"nothing was changed: {why}")
    finally:
        with database.transaction() as connection:
            models.withdraw(connection, request)
