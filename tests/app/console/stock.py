from functools import cache

import cv2

from mcaw.render.scene import render_tile
from testbed.images import retaken

ADMIN_KEY = "the-key-of-the-consoles-tests"
MARKUP = '<img src=x onerror="alert(1)">'
PRODUCT = "<img src=y> & 'oak'"
RULES = {"tile": {"width_mm": 300, "height_mm": 300}, "cameras": {"top": {"whole_tile": True}}}


def encode(pixels, suffix=".jpg"):
    return cv2.imencode(suffix, pixels)[1].tobytes()


def frame(*defects):
    return retaken(_pixels(defects))


@cache
def _pixels(defects):
    scene = render_tile(3, (1000, 1000), defects, surface="plain", colour=(196, 184, 164))
    return scene.frame
