"""What a recipe would have made of the latest tiles: a re-grading that stores nothing."""

from collections import Counter

from pydantic import Field
from sqlalchemy import Connection

from tilesight.db.live import summaries
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.rescoring import rescore_jobs, rescore_results
from tilesight.errors import BadRequest
from tilesight.history.comparison import ChangedTile, Comparison, Counts, count_tile, passes_newly
from tilesight.history.rescoring import Rescored, RescoreRequest, RulesTrial, regrade

MAX_SHOWN = 100


class WhatIf(RulesTrial):
    last: int = Field(500, ge=1, le=2000, description="How many of the latest selected tiles")


class WhatIfResult(Comparison):
    changes: list[ChangedTile] = Field(
        description=f"Up to {MAX_SHOWN}: those that newly pass, then the others, newest first"
    )


def what_if(connection: Connection, asked: WhatIf, book: RecipeBook) -> WhatIfResult:
    if not (asked.rules or asked.recipe):
        raise BadRequest("give `rules`, or name a `recipe`")
    trial = {name: getattr(asked, name) for name in RulesTrial.model_fields}
    plan = rescore_jobs.make_plan(connection, RescoreRequest(**trial))
    after, last = rescore_results.latest(connection, plan, asked.last)
    closed = [
        tile for tile in rescore_results.stored(connection, plan, after, last, book) if tile.verdict
    ]
    counts: Counts = Counter()
    scored: dict[str, Rescored] = {}
    changed: list[tuple[bool, str]] = []
    for tile, outcome in regrade(closed, plan, counts):
        differs = count_tile(counts, tile, outcome)
        if isinstance(outcome, Rescored):
            scored[tile.key] = outcome
            if differs:
                changed.append((passes_newly(tile.verdict, outcome.verdict), tile.key))
    agreement = rescore_results.agreement(connection, after, last, lambda _: scored)
    shown = [key for _, key in sorted(changed, reverse=True)[:MAX_SHOWN]]
    tiles = {tile.key: tile for tile in summaries.by_keys(connection, shown)}
    changes = [ChangedTile.of(tiles[key], scored[key]) for key in shown]
    return WhatIfResult(**dict(Comparison.of(counts, agreement)), changes=changes)
