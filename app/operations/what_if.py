"""What a recipe would have made of the latest tiles: a re-grading that stores nothing."""

from collections import Counter

from pydantic import Field
from sqlalchemy import Connection

from tilesight.db.live import summaries
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.rescoring import rescore_jobs, rescore_results
from tilesight.errors import BadRequest
from tilesight.history.comparison import ChangedTile, Comparison, Counts, count_tile
from tilesight.history.rescoring import Asked, Rescored, Trial, regrade

MAX_SHOWN = 100


class WhatIf(Trial):
    last: int = Field(500, ge=1, le=2000, description="How many of the latest selected tiles")


class Foreseen(Comparison):
    changes: list[ChangedTile] = Field(description=f"The latest {MAX_SHOWN}, newest first")


def what_if(connection: Connection, asked: WhatIf, book: RecipeBook) -> Foreseen:
    if not (asked.rules or asked.recipe):
        raise BadRequest("give `rules`, or name a `recipe`")
    trial = {name: getattr(asked, name) for name in Trial.model_fields}
    plan = rescore_jobs.make_plan(connection, Asked(**trial))
    after, last = rescore_results.latest(connection, plan, asked.last)
    closed = [
        tile for tile in rescore_results.stored(connection, plan, after, last, book) if tile.verdict
    ]
    counts: Counts = Counter()
    scored: dict[str, Rescored] = {}
    changed = []
    for tile, outcome in regrade(closed, plan, counts):
        if count_tile(counts, tile, outcome):
            changed.append(tile.key)
        if isinstance(outcome, Rescored):
            scored[tile.key] = outcome
    agreement = rescore_results.agreement(connection, after, last, lambda _: scored)
    shown = reversed(summaries.by_keys(connection, changed[-MAX_SHOWN:]))
    changes = [ChangedTile.of(tile, scored[tile.key]) for tile in shown]
    return Foreseen(**dict(Comparison.of(counts, agreement)), changes=changes)
