"""Tiles and figures as rows and columns, for any kind of spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import tzinfo
from typing import NamedTuple

from tilesight.db.database import Database
from tilesight.db.live import summaries
from tilesight.db.live.summaries import TileSearch
from tilesight.db.rescoring import rescore_results
from tilesight.history.comparison import ChangedTile
from tilesight.history.shifts import ShiftReport
from tilesight.history.stats import Stats
from tilesight.records import Paging, TileAssessment, TileSummary

PAGE = 500

TILE_COLUMNS = (
    *("opened_at", "tile_id", "line", "product", "lot", "recipe_version", "verdict", "grade"),
    *("cause", "reasons", "defects", "defect_classes", "side_1_mm", "side_2_mm", "side_3_mm"),
    *("side_4_mm", "squareness_mm", "size_class", "delta_e", "delta_l", "shade_class", "key"),
)
NAMING_COLUMNS = ("tile_id", "line", "product", "lot", "key")
SIDE_COLUMNS = ("verdict", "grade", "reasons", "defect_classes")
_COUNTS = ("tiles", "passed", "failed", "errors", "yield")
STATS = ("start", "line", "product", "lot", *_COUNTS)
SHIFTS = ("day", "shift", "line", "product", *_COUNTS, "square_metres", "passed_square_metres")

Rows = list[list[object]]


class Sheet(NamedTuple):
    columns: Sequence[str]
    pages: Iterable[Rows]  # No connection is held between two.


def of_tiles(database: Database, search: TileSearch, zone: tzinfo) -> Sheet:
    def pages() -> Iterator[Rows]:
        after = ""
        while True:
            with database.reading() as connection:
                tiles = summaries.page(connection, search, after, PAGE)
            if not tiles:
                return
            yield [[*map(_tile_cells(tile, zone).get, TILE_COLUMNS)] for tile in tiles]
            after = tiles[-1].key

    return Sheet(TILE_COLUMNS, pages())


def of_changes(database: Database, job: str, zone: tzinfo) -> Sheet:
    def pages() -> Iterator[Rows]:
        paging = Paging(limit=PAGE)
        while True:
            with database.reading() as connection:
                page = rescore_results.changes(connection, job, paging)
            yield [_change_cells(tile, zone) for tile in page.items]
            if not page.next:
                return
            paging = Paging(limit=PAGE, cursor=page.next)

    sides = (f"{name}_{side}" for name in SIDE_COLUMNS for side in ("before", "after"))
    return Sheet(["opened_at", *NAMING_COLUMNS, *sides], pages())


def of_figures(figures: Stats | ShiftReport, columns: Sequence[str]) -> Sheet:
    """After `columns` comes one for each grade, defect and class that was counted."""
    total = figures.total.model_dump()
    counted = [(kind, name) for kind, of in total.items() if isinstance(of, dict) for name in of]
    rows = [
        [*map(row.get, columns), *(row[kind].get(name, 0) for kind, name in counted)]
        for row in (each.model_dump(by_alias=True) for each in figures.rows)
    ]
    return Sheet([*columns, *(f"{kind}: {name}" for kind, name in counted)], [rows])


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
