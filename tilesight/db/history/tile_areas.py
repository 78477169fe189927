"""The area of one tile of each product."""

from sqlalchemy import Connection

from tilesight.db.live import inspections
from tilesight.db.live.inspections import InspectionSearch
from tilesight.db.products import recipes
from tilesight.recipes.recipe import DEFAULT

HEXAGON = 0.75  # of the rectangle around it
LATEST_FRAMES = 9


def tile_areas(connection: Connection) -> dict[str, float]:
    """In m², of each product whose latest recipe has the tile's size."""
    return {
        product: tile.width_mm * tile.height_mm / 1e6 * _share_of_rectangle(connection, product)
        for product, tile in recipes.tile_sizes(connection).items()
    }


def _share_of_rectangle(connection: Connection, product: str) -> float:
    """A recipe does not name its tile's shape, so the latest frames that passed tell it."""
    named = None if product == DEFAULT else product
    search = InspectionSearch(product=named, verdict="pass", limit=LATEST_FRAMES)
    corners = [
        len(frame.survey.corners)
        for frame in inspections.page(connection, search).items
        if frame.survey and (frame.product or DEFAULT) == product
    ]
    return HEXAGON if corners.count(6) > corners.count(4) else 1
