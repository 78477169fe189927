"""Keeps a model from going live if it passes a tile that is known to be defective."""

import time

from tilesight.db.database import Database
from tilesight.db.products import challenges, recipes
from tilesight.db.rescoring import rescore_jobs, rescore_results
from tilesight.errors import ModelsNotLoaded, PassesChallenges
from tilesight.history.rescoring import RescoreRequest
from tilesight.recipes.recipe import Recipe

POLL_S, PATIENCE_S = 0.1, 90


def check_challenges(database: Database, recipe: Recipe, by: str) -> None:
    """The workers inspect the tiles, as a re-scoring."""
    if not (keys := _challenge_keys(database, recipe)):
        return
    asked = RescoreRequest(ids=keys, recipe=recipe.name, rules=recipe.rules, infer=True)
    job, give_up = rescore_jobs.start(database, asked, by), time.monotonic() + PATIENCE_S
    while not job.finished_at and time.monotonic() < give_up:
        time.sleep(POLL_S)
        with database.reading() as connection:
            job = rescore_jobs.get(connection, job.id)
    with database.transaction() as connection:
        if (job := rescore_jobs.cancel(connection, job.id)).status != "done":
            why = job.error or f"no worker had time for it within {PATIENCE_S} s"
            raise ModelsNotLoaded(f"nothing was changed: the challenge set was not tried: {why}")
        scored = rescore_results.of_tiles(connection, job.id, keys)
    if missed := [key for key in keys if key not in scored or scored[key].verdict == "pass"]:
        raise PassesChallenges(
            f"nothing was changed: the model passes, or cannot inspect, {len(missed)} of the "
            f"{len(keys)} tiles of the challenge set: {', '.join(missed)}",
            missed,
        )


def _challenge_keys(database: Database, recipe: Recipe) -> list[str]:
    """The tiles that this version must fail. None if its cameras keep their models."""
    with database.reading() as connection:
        keys = [each.key for each in challenges.of_product(connection, recipe.name)]
        current = recipes.newest(connection, recipe.name)
    return [] if current and _models(current) == _models(recipe) else keys


def _models(recipe: Recipe) -> list[str]:
    return [recipe.model_of(camera).digest for camera in recipe.rules.cameras or [None]]
