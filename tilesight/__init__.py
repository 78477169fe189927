"""Ceramic-tile inspection: `Inspector`, and all that gateways and workers share."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilesight.vision.inspector import Inspector

__all__ = ["Inspector"]


def __getattr__(name: str) -> object:
    """It loads late, so that commands which inspect nothing start fast."""
    if name != "Inspector":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tilesight.vision.inspector import Inspector

    return Inspector
