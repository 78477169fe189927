"""What MCAW-YOLO and its screen are trained to minimise. No step waits on the device."""

import math
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcaw import grid

BoxLoss = Literal["wiou", "ciou"]
_TINY = 1e-6


def iou(a: Tensor, b: Tensor) -> Tensor:
    """Of boxes (..., 4), pair by pair."""
    common = (a[..., 2:].minimum(b[..., 2:]) - a[..., :2].maximum(b[..., :2])).clamp(min=0)
    shared = _area(common)
    return shared / (_area(_size(a)) + _area(_size(b)) - shared + _TINY)


def _size(boxes: Tensor) -> Tensor:
    return boxes[..., 2:] - boxes[..., :2]


def _area(size: Tensor) -> Tensor:
    return size[..., 0] * size[..., 1]


def _distances(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """Squared: between the centres, and across the smallest box that holds both."""
    apart = (a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2
    around = a[..., 2:].maximum(b[..., 2:]) - a[..., :2].minimum(b[..., :2])
    return apart.square().sum(-1), around.square().sum(-1) + _TINY


def wise_iou(boxes: Tensor, truth: Tensor, mean: Tensor) -> Tensor:
    """Wise-IoU v3, equation 2, for each pair; `mean` is the running mean of 1 − IoU."""
    alpha, delta = 1.9, 3.0
    loss = 1 - iou(boxes, truth)
    apart, around = _distances(boxes, truth)
    beta = loss.detach() / mean
    focus = beta / (delta * alpha ** (beta - delta))
    return torch.as_tensor(focus * torch.exp(apart / around.detach()) * loss)


def complete_iou(boxes: Tensor, truth: Tensor) -> Tensor:
    """CIoU (Zheng et al.), the loss that the paper replaces.

    Torchvision's own indexes by a mask, which stalls a GPU at every step.
    """
    loss = 1 - iou(boxes, truth)
    apart, around = _distances(boxes, truth)
    shapes = [torch.atan2(*_size(b).unbind(-1)) for b in (boxes, truth)]
    aspect = 4 / math.pi**2 * (shapes[0] - shapes[1]).square()
    return loss + apart / around + (aspect / (loss + aspect + _TINY)).detach() * aspect


def momentum(progress: float) -> float:
    """Equation 2's m, for a step that is this share of the run.

    The paper's mean forgets all but 5% in 60 epochs of 200.
    """
    return float(1 - 0.05 ** (progress / 0.3))


class Loss(nn.Module):
    """Of both networks' outputs against `mcaw.training.targets`' rows (B, cells, 6)."""

    cells: Tensor
    mean: Tensor

    def __init__(self, window: int, box_loss: BoxLoss) -> None:
        super().__init__()
        self.box_loss, self.window = box_loss, window
        self.register_buffer("cells", torch.tensor(grid.cells(window)), persistent=False)
        self.register_buffer("mean", torch.tensor(1.0))

    def forward(
        self, rows: Tensor, screen: Tensor, targets: Tensor, m: float
    ) -> tuple[dict[str, Tensor], Tensor]:
        """The named parts of the loss, and the highest score of each window with no defect."""
        rows = rows.float().transpose(1, 2)
        truth, label = targets[..., :4], targets[..., grid.TRUE_LABEL].long()
        on = (label >= 0).float()
        count = on.sum().clamp(min=len(rows))

        boxes = torch.cat(grid.corners(rows[..., grid.BOX], self.cells), -1)
        overlap = iou(boxes.detach(), truth)
        self.mean += m * (((1 - overlap) * on).sum() - self.mean * on.sum()) / count
        wise = self.box_loss == "wiou"
        box = wise_iou(boxes, truth, self.mean) if wise else complete_iou(boxes, truth)

        # Quality focal loss. Most of the score is for being there: a speck's IoU is never high.
        logits, wanted = rows[..., grid.SCORE], on * (0.75 + 0.25 * overlap)
        scores = logits.sigmoid()
        score = F.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        score = score * (scores - wanted).square() * (label != grid.IGNORED)

        classes = rows[..., grid.CLASSES :].transpose(1, 2)
        kind = F.cross_entropy(classes, label.clamp(min=0), reduction="none", label_smoothing=0.02)
        kind = kind + F.binary_cross_entropy_with_logits(
            rows[..., grid.PIECE], targets[..., grid.TRUE_PIECE], reduction="none"
        )
        parts = {
            "box": 2 * (box * on).sum() / count,
            "score": 3 * score.sum() / count,
            "class": (kind * on).sum() / count,
            "screen": self._screen(screen.float(), on, scores.detach()),
        }
        return parts, scores.detach().amax(1) * (label == grid.BACKGROUND).all(1)

    def _screen(self, logits: Tensor, on: Tensor, scores: Tensor) -> Tensor:
        """It must flag the defects that the detector sees, and whatever else that would report."""
        wanted = (on * scores / 0.4).maximum((scores - 0.35) / 0.3)
        side = logits.shape[2]
        levels = torch.split(wanted.clamp(0, 1), [(self.window // s) ** 2 for s in grid.STRIDES], 1)
        fine, middle, coarse = (
            level.reshape(-1, 1, self.window // s, self.window // s)
            for level, s in zip(levels, grid.STRIDES, strict=True)
        )
        cells = F.max_pool2d(fine, 2).maximum(middle).maximum(F.interpolate(coarse, size=side))
        weight = logits.new_full((), 4)  # a miss loses a defect; a false flag costs a millisecond
        each = F.binary_cross_entropy_with_logits(logits, cells, pos_weight=weight)
        whole = F.binary_cross_entropy_with_logits(
            logits.amax((1, 2, 3)), cells.amax((1, 2, 3)), pos_weight=weight
        )
        return 3 * each + 0.3 * whole
