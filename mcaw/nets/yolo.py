"""MCAW-YOLO, and the screen that decides which windows it looks at."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcaw import grid
from mcaw.nets.blocks import C3, PGSC3, SPPF, Conv, GSAConv, MobileViTv3, Stem, bottlenecks

# The logit of 1%: few cells hold a defect, and starting there spares the first steps a huge loss.
PRIOR = -4.6


class LightBiFPN(nn.Module):
    """Section 3.2: top-down then bottom-up fusion, with max pools to go down, and a skip at P4."""

    WIDTHS = (64, 128, 128)

    def __init__(self) -> None:
        super().__init__()
        self.reduce5 = GSAConv(256, 128)
        self.down4 = PGSC3(128 + 128, 128)
        self.reduce4 = GSAConv(128, 64)
        self.out3 = PGSC3(64 + 64, 64)
        self.out4 = PGSC3(64 + 64 + 128, 128)
        self.out5 = PGSC3(128 + 128, 128)

    def forward(self, c3: Tensor, c4: Tensor, c5: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        m5 = self.reduce5(c5)
        m4 = self.reduce4(self.down4(torch.cat([F.interpolate(m5, scale_factor=2.0), c4], 1)))
        p3 = self.out3(torch.cat([F.interpolate(m4, scale_factor=2.0), c3], 1))
        p4 = self.out4(torch.cat([F.max_pool2d(p3, 2), m4, c4], 1))
        p5 = self.out5(torch.cat([F.max_pool2d(p4, 2), m5], 1))
        return p3, p4, p5


class MCAWYOLO(nn.Module):
    """RGB windows (B, 3, S, S), 0 to 255, to `mcaw.grid`'s rows (B, 6 + classes, cells).

    S is a multiple of 64.
    """

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.c3 = nn.Sequential(
            Stem(32, kernel=6),
            Conv(32, 32, 3),
            Conv(32, 64, 3, stride=2),
            C3(64, 64, bottlenecks(32, 2)),
        )
        self.c4 = nn.Sequential(Conv(64, 128, 3, stride=2), C3(128, 128, bottlenecks(64, 2)))
        self.c5 = nn.Sequential(
            Conv(128, 256, 3, stride=2), MobileViTv3(256, width=96, layers=2), SPPF(256, 256)
        )
        self.neck = LightBiFPN()
        self.heads = nn.ModuleList(_head(width, classes) for width in LightBiFPN.WIDTHS)

    def forward(self, x: Tensor) -> Tensor:
        c3 = self.c3(x)
        c4 = self.c4(c3)
        levels = self.neck(c3, c4, self.c5(c4))
        return torch.cat(
            [head(p).flatten(2) for head, p in zip(self.heads, levels, strict=True)], 2
        )


def _head(width: int, classes: int) -> nn.Conv2d:
    head = nn.Conv2d(width, grid.CLASSES + classes, 1)
    nn.init.normal_(head.weight, std=0.01)
    head.bias = nn.Parameter(torch.zeros(head.out_channels))
    head.bias.data[grid.SCORE] = PRIOR
    return head


class Screen(nn.Sequential):
    """The same windows to one logit for each 16×16 cell (B, 1, S/16, S/16): is it worth a look?"""

    def __init__(self) -> None:
        head = nn.Conv2d(32, 1, 1)
        head.bias = nn.Parameter(torch.tensor([PRIOR]))
        super().__init__(
            Stem(16, kernel=4),
            Conv(16, 32, 3, stride=2),
            Conv(32, 32, 3, stride=2),
            Conv(32, 32, 3),
            Conv(32, 32, 3),
            head,
        )
