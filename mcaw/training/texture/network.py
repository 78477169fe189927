"""A small network that says what stands out from the rest of its own picture.

The first three layers divide each feature by its level over the picture. So a feature that the
surface has everywhere counts for little, whatever the surface, the light and the tile's turn.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from mcaw.training.texture.flaws import KINDS

FILTERS = 16
LEAK = 0.1
LEVELS = 3  # of the first filters keep the local level; the rest see only detail
NOISE = 0.7  # grey levels, under which detail is not amplified
CEILING = 16  # times its mean, that a feature approaches: a belt's edge must not drown the grain
# Brightness and two differences of colour, which are weaker in a photograph and so are doubled.
COLOURS = torch.tensor([[0.3, 0.5, 0.2], [1.0, -1.0, 0.0], [0.5, 0.5, -1.0]])


class TextureNet(nn.Module):
    """RGB bytes (N, H, W, 3) to logits (N, KINDS, H / 8, W / 8)."""

    def __init__(self) -> None:
        super().__init__()
        start = torch.randn(FILTERS, 3, 4, 4) * torch.tensor([1, 0.3, 0.3]).view(3, 1, 1)
        start = F.avg_pool2d(start, 3, 1, 1) + 0.2 * start
        start[:LEVELS] = 0.1 * start[:LEVELS] + 0.3 * torch.eye(3).view(3, 3, 1, 1)
        self.filters = nn.Parameter(start)
        self.fine = nn.Sequential(nn.Conv2d(FILTERS, 32, 3, 2, 1, bias=False), nn.GroupNorm(32, 32))
        self.coarse = nn.Sequential(nn.Conv2d(32, 64, 3, 2, 1, bias=False), nn.GroupNorm(64, 64))
        self.narrow = nn.Conv2d(64, 32, 1)
        self.context = nn.ModuleList(nn.Conv2d(32, 32, 3, 1, d, d) for d in (1, 2, 3))
        self.head = nn.Conv2d(32, len(KINDS), 1)
        nn.init.constant_(self.head.get_parameter("bias"), -3)

    def kernels(self) -> Tensor:
        """The first filters, of unit length and for RGB."""
        levels, details = self.filters[:LEVELS], self.filters[LEVELS:]
        filters = torch.cat([levels, details - details.mean((2, 3), keepdim=True)])
        filters = filters / filters.flatten(1).norm(dim=1).view(-1, 1, 1, 1)
        return torch.einsum("fcyx,cr->fryx", filters, COLOURS)

    def forward(self, pixels: Tensor) -> Tensor:
        """The picture has a border of one pixel around a multiple of 8."""
        x = F.conv2d(pixels.permute(0, 3, 1, 2).float(), self.kernels(), stride=2)
        x = x - x.mean((2, 3), keepdim=True)
        size = x.abs()
        x = x / (size.mean((2, 3), keepdim=True) + NOISE + size / CEILING)
        x = self.coarse(F.relu(self.fine(F.leaky_relu(x, LEAK))))
        x = self.narrow(F.relu(x))
        for layer in self.context:
            x = x + layer(F.relu(x))
        logits: Tensor = self.head(F.relu(x))
        return logits
