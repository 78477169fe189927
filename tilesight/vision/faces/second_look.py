"""Where a difference stands out, asks whether the print only lies or spreads a little otherwise.

One warp and one dot gain serve the whole tile, and leave thin lines along sharp edges. A small
shift, spread or contrast of a whole block explains those. It cannot explain a speck or a crack.
"""

import numpy as np

from mcaw.types import Array

BLOCK = 24  # px of the canvas
LEAST_PIXELS = 3  # that stand out in a block, for it to be looked at
# The most that is explained: a shift across and down in px, ink spreading in px, and contrast
BOUNDS = np.array([1.3, 1.3, 0.4, 0.12], np.float32)
_STEPS = np.arange(-1, BLOCK + 1)


def explain(apart: Array, weights: Array, reference: Array, rows: Array, columns: Array) -> None:
    """Take that out of `apart`, in the blocks that hold these outstanding pixels."""
    height, width = apart.shape
    blocks, counts = np.unique(rows // BLOCK * width + columns // BLOCK, return_counts=True)
    origins = np.array(np.divmod(blocks[counts >= LEAST_PIXELS], width)) * BLOCK
    y = origins[0].clip(1, height - BLOCK - 1)[:, None, None] + _STEPS[:, None]
    x = origins[1].clip(1, width - BLOCK - 1)[:, None, None] + _STEPS
    around, inner = reference[y, x].astype(np.float32), (y[:, 1:-1], x[..., 1:-1])
    levels = around[:, 1:-1, 1:-1] - around.mean((1, 2), keepdims=True)
    # The slopes halfway to the tile follow a whole pixel's shift of a sharp edge.
    planes = [*_slopes(around + apart[y, x] / 2), np.hypot(*_slopes(around)), levels]
    terms = np.stack(planes, 1).reshape(-1, 4, BLOCK**2)
    seen, trust = apart[inner], weights[inner].reshape(-1, 1, BLOCK**2) ** 2
    # Each bound is taken as some four standard deviations.
    normal = (terms * trust) @ terms.transpose(0, 2, 1) + np.diag(16 / BOUNDS**2)
    fitted = np.linalg.solve(normal, (terms * trust) @ seen.reshape(-1, BLOCK**2, 1))[..., 0]
    apart[inner] = seen - (fitted.clip(-BOUNDS, BOUNDS)[:, None] @ terms).reshape(seen.shape)


def _slopes(blocks: Array) -> tuple[Array, Array]:
    """Across and down, without the blocks' outermost pixels."""
    across = (blocks[:, 1:-1, 2:] - blocks[:, 1:-1, :-2]) / 2
    return across, (blocks[:, 2:, 1:-1] - blocks[:, :-2, 1:-1]) / 2
