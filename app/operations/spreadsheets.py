"""Tiles and figures as CSV, in which nothing that a user wrote can run as a formula."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, tzinfo

from tilesight.db.database import Database
from tilesight.db.live import summaries
from tilesight.db.live.summaries import TileSearch
from tilesight.db.rescoring import rescore_results
from tilesight.history.comparison import ChangedTile
from tilesight.history.stats import Stats
from tilesight.records import Paging, TileAssessment, TileSummary

PAGE = 500
BOM = "\ufeff"  # Without it, Excel does not read UTF-8.
# Where lists are separated by semicolons, a spreadsheet begins a cell after each of them too.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")

TILE_COLUMNS = (
    *("opened_at", "tile_id", "line", "product", "lot", "recipe_version", "verdict", "grade"),
    *("cause", "reasons", "defects", "defect_classes", "side_1_mm", "side_2_mm", "side_3_mm"),
    *("side_4_mm", "squareness_mm", "size_class", "delta_e", "delta_l", "shade_class", "key"),
)
NAMING_COLUMNS = ("tile_id", "line", "product", "lot", "key")
SIDE_COLUMNS = ("verdict", "grade", "reasons", "defect_classes")
STATS_COLUMNS = ("start", "line", "product", "lot", "tiles", "passed", "failed", "errors", "yield")


def tiles_csv(database: Database, search: TileSearch, zone: tzinfo) -> Iterator[str]:
    """A page at a time, with no connection held while the client reads."""
    yield BOM + _lines([TILE_COLUMNS])
    after = ""
    while True:
        with database.reading() as connection:
            tiles = summaries.page(connection, search, after, PAGE)
        if not tiles:
            return
        rows = (_tile_cells(tile, zone) for tile in tiles)
        yield _lines(map(row.get, TILE_COLUMNS) for row in rows)
        after = tiles[-1].key


def changes_csv(database: Database, job: str, zone: tzinfo) -> Iterator[str]:
    sides = (f"{name}_{side}" for name in SIDE_COLUMNS for side in ("before", "after"))
    yield BOM + _lines([["opened_at", *NAMING_COLUMNS, *sides]])
    paging = Paging(limit=PAGE)
    while True:
        with database.reading() as connection:
            page = rescore_results.changes(connection, job, paging)
        yield _lines(_change_cells(tile, zone) for tile in page.items)
        if not page.next:
            return
        paging = Paging(limit=PAGE, cursor=page.next)


def stats_csv(stats: Stats) -> str:
    total = stats.total.model_dump()
    counted = [(kind, name) for kind, of in total.items() if isinstance(of, dict) for name in of]
    header = [*STATS_COLUMNS, *(f"{kind}: {name}" for kind, name in counted)]
    rows = (
        [*map(row.get, STATS_COLUMNS), *(row[kind].get(name, 0) for kind, name in counted)]
        for row in (each.model_dump(by_alias=True) for each in stats.rows)
    )
    return BOM + _lines([header, *rows])


def _tile_cells(tile: TileSummary, zone: tzinfo) -> Mapping[str, object]:
    sides = tile.dimensions.sides_mm if tile.dimensions else ()
    return {
        **_judgement_cells(tile),
        **(vars(tile.dimensions) if tile.dimensions else {}),
        **(vars(tile.shade) if tile.shade else {}),
        **{f"side_{number}_mm": side for number, side in enumerate(sides, 1)},
        "opened_at": tile.opened_at.astimezone(zone),
        "recipe_version": tile.recipe.version,
    }


def _change_cells(tile: ChangedTile, zone: tzinfo) -> list[object]:
    sides = _judgement_cells(tile.before), _judgement_cells(tile.after)
    names = (getattr(tile, name) for name in NAMING_COLUMNS)
    return [tile.opened_at.astimezone(zone), *names, *(s[n] for n in SIDE_COLUMNS for s in sides)]


def _judgement_cells(tile: TileSummary | TileAssessment) -> Mapping[str, object]:
    classes = sorted(Counter(defect.label for defect in tile.defects).items())
    return {
        **vars(tile),
        "reasons": " | ".join(tile.reasons),
        "defects": len(tile.defects),
        "defect_classes": " | ".join(f"{count} {label}" for label, count in classes),
    }


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
