"""The improved Faster R-CNN: a ResNet and a weighted BiFPN, under torchvision's two heads."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.models import get_model
from torchvision.models.detection import faster_rcnn, rpn
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.roi_heads import RoIHeads
from torchvision.ops import MultiScaleRoIAlign

from mcaw import grid
from mcaw.card import MIN_SCORE
from mcaw.nets.blocks import Conv

WIDTH = 64  # of the pyramid, whose strides are 4 to 32
HIDDEN = 512  # of the RoI head
ANCHORS = (12, 30, 70, 170)  # px, one size for each level
SHAPES = (0.12, 0.4, 1.0, 2.5, 8.0)  # cracks and chips are long
IMAGENET_MEAN, IMAGENET_SPREAD = 114.5, 57.6


def separable(channels: int) -> nn.Module:
    """Section 2.4: a depthwise convolution, then a pointwise one."""
    depthwise = nn.Conv2d(channels, channels, 3, padding=1, groups=channels, bias=False)
    return nn.Sequential(depthwise, Conv(channels, channels))


class Fusion(nn.Module):
    """Section 2.3: a node of the BiFPN, which learns how much each of its inputs counts."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.ones(inputs))
        self.conv = separable(WIDTH)

    def forward(self, *inputs: Tensor) -> Tensor:
        weights = self.weights.relu()
        shares = weights / (weights.sum() + 1e-4)
        fused: Tensor = self.conv(sum(share * x for share, x in zip(shares, inputs, strict=True)))
        return fused


class BiFPN(nn.Module):
    """Section 2.3: top-down, then bottom-up, where each middle level sees its own input again."""

    def __init__(self, levels: int) -> None:
        super().__init__()
        self.down = nn.ModuleList(Fusion(2) for _ in range(levels - 1))
        self.up = nn.ModuleList(Fusion(inputs) for inputs in [*[3] * (levels - 2), 2])

    def forward(self, levels: Sequence[Tensor]) -> list[Tensor]:
        """Finest first, in and out."""
        down = [levels[-1]]
        for node, level in zip(self.down, levels[-2::-1], strict=True):
            down.insert(0, node(level, F.interpolate(down[0], scale_factor=2.0)))
        out = [down[0]]
        for node, level, middle in zip(self.up, levels[1:], down[1:], strict=True):
            own = [level] if middle is level else [level, middle]
            out.append(node(*own, F.max_pool2d(out[-1], 2)))
        return out


class FasterRCNN(nn.Module):
    """Of RGB windows (B, 3, S, S), 0 to 255.

    Each of the model's classes is two here, after the background: a whole defect, and a piece of
    a line. Overlapping boxes are all given, for the detector to suppress as the card says.
    """

    def __init__(self, classes: int, depth: int) -> None:
        super().__init__()
        self.resnet = get_model(f"resnet{depth}", zero_init_residual=True)
        del self.resnet.fc
        self.lateral = nn.ModuleList(Conv(256 << level, WIDTH) for level in range(4))
        self.neck = nn.Sequential(BiFPN(4), BiFPN(4))
        self.rpn = rpn.RegionProposalNetwork(
            AnchorGenerator([(size,) for size in ANCHORS], [SHAPES] * 4),
            rpn.RPNHead(WIDTH, len(SHAPES)),
            fg_iou_thresh=0.5,
            bg_iou_thresh=0.3,
            batch_size_per_image=256,
            positive_fraction=0.5,
            pre_nms_top_n={"training": 150, "testing": 1000},
            post_nms_top_n={"training": 100, "testing": 1000},
            nms_thresh=0.7,
        )
        self.rpn.head.conv = separable(WIDTH)
        self.roi_heads = RoIHeads(
            MultiScaleRoIAlign(list("0123"), 7, sampling_ratio=2, canonical_scale=96),
            faster_rcnn.TwoMLPHead(WIDTH * 7 * 7, HIDDEN),
            faster_rcnn.FastRCNNPredictor(HIDDEN, 1 + 2 * classes),
            fg_iou_thresh=0.5,
            bg_iou_thresh=0.5,
            batch_size_per_image=48,
            positive_fraction=0.5,
            bbox_reg_weights=None,
            score_thresh=MIN_SCORE,
            nms_thresh=1.0,
            detections_per_img=2**31,
        )

    def forward(
        self, windows: Tensor, targets: list[dict[str, Tensor]] | None = None
    ) -> tuple[list[dict[str, Tensor]], dict[str, Tensor]]:
        """Each window's boxes, labels and scores; or, in training, the losses against `targets`."""
        levels = self._pyramid((windows - IMAGENET_MEAN) / IMAGENET_SPREAD)
        features = {str(n): level.float() for n, level in enumerate(levels)}
        images = ImageList(windows, [tuple(windows.shape[2:])] * len(windows))
        # In service a score limits the proposals, not their number. Training needs poor ones too.
        self.rpn.score_thresh = 0 if self.training else 0.02
        with torch.autocast(windows.device.type, enabled=False):  # boxes need float32
            proposals, first = self.rpn(images, features, targets)
            found, second = self.roi_heads(features, proposals, images.image_sizes, targets)
        return found, first | second

    def _pyramid(self, x: Tensor) -> list[Tensor]:
        net, levels = self.resnet, []
        x = net.maxpool(net.relu(net.bn1(net.conv1(x))))
        stages = net.layer1, net.layer2, net.layer3, net.layer4
        for stage, lateral in zip(stages, self.lateral, strict=True):
            x = stage(x)
            levels.append(lateral(x))
        return list(self.neck(levels))


def boxes_of(cells: Tensor) -> dict[str, Tensor]:
    """One window's target for the heads, from what its cells (cells, 6) should say."""
    rows = cells[cells[:, grid.TRUE_LABEL] >= 0]
    rows = torch.unique(rows, dim=0) if len(rows) else rows
    labels = 1 + 2 * rows[:, grid.TRUE_LABEL] + rows[:, grid.TRUE_PIECE]
    return {"boxes": rows[:, :4], "labels": labels.long()}
