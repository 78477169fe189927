"""Finds what is unlike a surface that never repeats."""

from tilesight.vision.texture.examination import Texture, confirmed
from tilesight.vision.texture.learning import Learnt, learn_texture

__all__ = ["Learnt", "Texture", "confirmed", "learn_texture"]
