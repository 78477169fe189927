"""The building blocks of MCAW-YOLO, under the paper's names (Yu et al., section 3)."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class Conv(nn.Sequential):
    """Convolution, batch norm and ReLU6, which fuse into one INT8 kernel of bounded range."""

    def __init__(
        self, c_in: int, c_out: int, kernel: int = 1, *, stride: int = 1, groups: int = 1
    ) -> None:
        super().__init__(
            nn.Conv2d(c_in, c_out, kernel, stride, kernel // 2, groups=groups, bias=False),
            nn.BatchNorm2d(c_out, momentum=0.03),
            nn.ReLU6(inplace=True),
        )


class Stem(nn.Module):
    """Pixel values, 0 to 255, to features at a quarter of the resolution.

    All but four filters are held to a zero sum. A faint mark moves a pixel by a tenth of what the
    lamp does, and a free filter spends its range on the lamp.
    """

    FREE = 4

    def __init__(self, c_out: int, kernel: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(0.1 * torch.randn(c_out, 3, kernel, kernel))
        self.norm = nn.BatchNorm2d(c_out, momentum=0.03)
        self.padding = (kernel - 4) // 2

    def filters(self) -> Tensor:
        free, held = self.weight[: self.FREE], self.weight[self.FREE :]
        return torch.cat([free, held - held.mean((2, 3), keepdim=True)]) / 64

    def forward(self, x: Tensor) -> Tensor:
        return F.relu6(self.norm(F.conv2d(x, self.filters(), stride=4, padding=self.padding)))


class Residual(nn.Sequential):
    """Layers whose output is added to their input."""

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)  # type: ignore[no-any-return, no-untyped-call]


class C3(nn.Module):
    """YOLOv5's cross-stage block: half the channels go through `body`, and half around it."""

    def __init__(self, c_in: int, c_out: int, body: nn.Module) -> None:
        super().__init__()
        self.through = nn.Sequential(Conv(c_in, c_out // 2), body)
        self.around = Conv(c_in, c_out // 2)
        self.fuse = Conv(c_out, c_out)

    def forward(self, x: Tensor) -> Tensor:
        fused: Tensor = self.fuse(torch.cat([self.through(x), self.around(x)], 1))
        return fused


def bottlenecks(channels: int, count: int) -> nn.Module:
    return nn.Sequential(
        *(Residual(Conv(channels, channels), Conv(channels, channels, 3)) for _ in range(count))
    )


class SPPF(nn.Module):
    """YOLOv5's pyramid of max pools, at 3×3: a window is only eight cells wide here."""

    def __init__(self, c_in: int, c_out: int) -> None:
        super().__init__()
        self.reduce = Conv(c_in, c_in // 2)
        self.fuse = Conv(2 * c_in, c_out)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.reduce(x)]
        for _ in range(3):
            pyramid.append(F.max_pool2d(pyramid[-1], 3, stride=1, padding=1))
        fused: Tensor = self.fuse(torch.cat(pyramid, 1))
        return fused


class Attention(nn.Module):
    """Multi-head self-attention over (B, tokens, width)."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.qkv = nn.Linear(width, 3 * width)
        self.out = nn.Linear(width, width)

    def forward(self, x: Tensor) -> Tensor:
        q, k, v = self.qkv(x).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4).unbind()
        weights = (q @ k.transpose(2, 3) * q.shape[3] ** -0.5).softmax(3)
        mixed: Tensor = self.out((weights @ v).transpose(1, 2).flatten(2))
        return mixed


def transformer_layer(width: int) -> nn.Module:
    return nn.Sequential(
        Residual(nn.LayerNorm(width), Attention(width, heads=2)),
        Residual(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        ),
    )


class MobileViTv3(nn.Module):
    """Section 3.1: local and global representations, fused and added to the input."""

    def __init__(self, channels: int, width: int, layers: int) -> None:
        super().__init__()
        self.local = nn.Sequential(
            Conv(channels, channels, 3, groups=channels), nn.Conv2d(channels, width, 1, bias=False)
        )
        self.transformer = nn.Sequential(
            *(transformer_layer(width) for _ in range(layers)), nn.LayerNorm(width)
        )
        self.project = Conv(width, channels)
        self.fuse = Conv(width + channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        local = self.local(x)
        _, c, h, w = local.shape
        # Each of a 2×2 patch's four pixels attends to its like in every other patch.
        patches = local.reshape(-1, c, h // 2, 2, w // 2, 2).permute(0, 3, 5, 2, 4, 1)
        tokens = self.transformer(patches.reshape(-1, h * w // 4, c))
        folded = tokens.reshape(-1, 2, 2, h // 2, w // 2, c).permute(0, 3, 1, 4, 2, 5)
        wide = self.project(folded.reshape(-1, h, w, c).permute(0, 3, 1, 2))
        fused: Tensor = self.fuse(torch.cat([local, wide], 1))
        return x + fused


class NAM(nn.Module):
    """Equation 1: channel attention weighed by the batch norm's own scale factors."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.norm = nn.BatchNorm2d(channels, momentum=0.03)

    def forward(self, x: Tensor) -> Tensor:
        gamma = self.norm.weight.abs()
        weights = (gamma / gamma.sum()).to(x.dtype).view(1, -1, 1, 1)
        return x * torch.sigmoid(weights * self.norm(x))


class GSConv(nn.Module):
    """Section 3.2: half the channels from a convolution, half from a depthwise one over those.

    The paper then shuffles the channels. Whatever follows learns the same weights in any order of
    channels, so the shuffle is left out.
    """

    def __init__(self, c_in: int, c_out: int, kernel: int = 1) -> None:
        super().__init__()
        half = c_out // 2
        self.dense = Conv(c_in, half, kernel)
        self.depthwise: nn.Module = Conv(half, half, 3, groups=half)

    def forward(self, x: Tensor) -> Tensor:
        dense = self.dense(x)
        return torch.cat([dense, self.depthwise(dense)], 1)


class GSAConv(GSConv):
    """Section 3.3: GSConv with NAM on its depthwise half."""

    def __init__(self, c_in: int, c_out: int, kernel: int = 1) -> None:
        super().__init__(c_in, c_out, kernel)
        self.depthwise = nn.Sequential(self.depthwise, NAM(c_out // 2))


class PConv(nn.Module):
    """Section 3.2: a 3×3 convolution over half the channels; the rest pass unchanged."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.conv = Conv(channels // 2, channels // 2, 3)

    def forward(self, x: Tensor) -> Tensor:
        part, rest = x.chunk(2, 1)
        return torch.cat([self.conv(part), rest], 1)


class PGSC3(C3):
    """Section 3.2: C3 whose bottleneck is a PConv and a GSConv."""

    def __init__(self, c_in: int, c_out: int) -> None:
        half = c_out // 2
        super().__init__(c_in, c_out, nn.Sequential(PConv(half), GSConv(half, half, 3)))
