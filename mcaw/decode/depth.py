"""From 16-bit samples to 8 bits.

Cameras put 10 or 12 bits in the low end of 16 and do not say so. By its range alone, such a frame
is the same as a true 16-bit one taken with the lamp off, so it must also show a surface.
"""

import numpy as np

from mcaw.errors import BadImage
from mcaw.types import Array

_GRID, _PATCH = 24, 8  # a frame is judged on 24x24 patches of 8x8 pixels
_MIN_BRIGHT = 320  # less may be stray light in 12 bits; the darkest training crop has 356 in 10
_MAX_NOISE = 10.0  # mean step between neighbours in 8-bit levels
_MIN_TEXTURE = 0.4  # spread between patches over that step; white noise gives 0.14


def to_eight_bits(samples: Array, bits: int | None = None) -> Array:
    """The top 8 of the samples' `bits`, which are worked out if the file does not state them."""
    return (samples >> ((bits or _bits_in_use(samples)) - 8)).astype(np.uint8)


def _bits_in_use(samples: Array) -> int:
    peak = int(samples.max())
    if peak >= 1 << 12:
        return 16
    bits = 12 if peak >= 1 << 10 else 10
    patches = _patches(samples)
    if np.percentile(patches, 99) < _MIN_BRIGHT or not _shows_a_surface(patches, 1 << (bits - 8)):
        raise BadImage(
            f"the 16-bit frame peaks at {peak} of 65535 and shows no tile: the lamp is off, or "
            "the camera should be set to 8 bits or to fill all 16"
        )
    return bits


def _patches(samples: Array) -> Array:
    green = samples if samples.ndim == 2 else samples[..., 1]
    rows, columns = (
        np.linspace(0, side - _PATCH, _GRID).astype(int)[:, None] + np.arange(_PATCH)
        for side in green.shape
    )
    patches: Array = green[rows[:, None, :, None].clip(0), columns[None, :, None, :].clip(0)]
    return patches  # (grid, grid, patch, patch)


def _shows_a_surface(patches: Array, level: int) -> bool:
    if np.gcd.reduce(np.diff(np.unique(patches))) > 16:  # a few dark levels, widened to 16 bits
        return False
    grey = patches / level
    brightness = np.median(grey, axis=(2, 3))
    steps = np.abs(np.diff(grey, axis=3)).mean(axis=(2, 3))
    noise = np.median(steps[brightness >= brightness.mean()])
    # A sensor's own pattern runs along rows and columns, so that part is no sign of a surface.
    texture = brightness - brightness.mean(axis=0) - brightness.mean(axis=1, keepdims=True)
    return bool(noise <= _MAX_NOISE and texture.std() > _MIN_TEXTURE * max(noise, 0.5))
