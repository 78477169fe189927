"""Draws defects on photographs of good tiles, and whole tiles with no photograph at all."""

from mcaw.render.defects import LABELS
from mcaw.render.scene import Scene, render_tile

__all__ = ["LABELS", "Scene", "render_tile"]
