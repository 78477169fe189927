"""Trains the texture network on drawn products, judged as `teach` will judge real ones."""

import logging
import random
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset

from mcaw.training.optimiser import Optimiser
from mcaw.training.texture import grains
from mcaw.training.texture.network import ANSWERS, TextureNet
from mcaw.training.texture.products import CLEAN, FLAWED, Product
from mcaw.training.texture.teacher import Teacher

log = logging.getLogger(__name__)

CROPS = 8  # of each product; each is judged by the marks of the others
RATE = 0.005
PATTERNS = 300  # that a loader holds; one is replaced for every fourth product
REUSES = 5  # steps for each batch that is drawn, because a GPU learns faster than its CPUs draw
STOCK = 1500  # batches to choose from
DOUBLING = 2.0  # logits for a flaw twice as strong, so that a score says how bad it is
REMEMBERED = 24  # cells of each crop
LESSON = 2.0  # the weight of the teacher's loss
NOVELTY, NEAREST, LEAST_DISTANCE = 3.0, 2, 0.02


@dataclass(frozen=True)
class Batches(IterableDataset[list[Tensor]]):
    """Each is the fields of Example, for CROPS crops of each product in turn."""

    products: int
    photographs: Sequence[Path]

    def __iter__(self) -> Iterator[list[Tensor]]:
        cv2.setNumThreads(1)
        rng = np.random.default_rng(torch.initial_seed())  # which is each loader's own
        patterns = [grains.pattern(rng, self.photographs) for _ in range(2 * self.products)]
        while True:
            fresh = [grains.pattern(rng, self.photographs) for _ in range(self.products // 4 + 1)]
            patterns = [*fresh, *patterns][:PATTERNS]
            products = [Product(rng, patterns) for _ in range(self.products)]
            examples = [product.example() for product in products for _ in range(CROPS)]
            pixels, *truth = zip(*examples, strict=True)
            framed = [cv2.copyMakeBorder(crop, 1, 1, 1, 1, cv2.BORDER_REPLICATE) for crop in pixels]
            yield [torch.from_numpy(np.stack(column)) for column in (framed, *truth)]


def train(
    network: TextureNet, teacher: Teacher, batches: Batches, minutes: float, loaders: int
) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.backends.cudnn.benchmark = True
    teacher.to(device)
    learner = nn.ModuleList([network, teacher.maps]).to(device)
    optimiser = Optimiser(learner, [], torch.float32)
    began = time.monotonic()
    loader = DataLoader(batches, None, num_workers=loaders, pin_memory=device == "cuda")
    for step, (pixels, *truth) in enumerate(_reused(loader, device), 1):
        answers, *features = network(pixels)
        costs = torch.cat([losses(answers, *truth), LESSON * teacher(pixels, *features)[None]])
        learner.zero_grad()
        torch.autograd.backward(costs.sum())
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 5)
        left = 1 - (time.monotonic() - began) / (60 * minutes)
        optimiser.step(RATE * max(min(step / 50, 1, 1.3 * left), 0))
        if step % 500 == 0 or left <= 0:
            log.info(
                "%d crops: losses %s", step * len(pixels), costs.detach().cpu().numpy().round(2)
            )
        if left <= 0:
            return


def _reused(loader: Iterable[list[Tensor]], device: str) -> Iterator[list[Tensor]]:
    """Each batch, and then earlier ones that are mirrored and have their colours swapped."""
    stock: deque[list[Tensor]] = deque(maxlen=STOCK)
    for batch in loader:
        stock.append([column.to(device, non_blocking=True) for column in batch])
        yield stock[-1]
        for pixels, cells, *rest in random.choices(stock, k=REUSES - 1):
            axes = random.choice([[1], [2], [1, 2]])
            yield [pixels.flip(axes).roll(random.choice([0, 0, 1, 2]), 3), cells.flip(axes), *rest]


def losses(answers: Tensor, cells: Tensor, kinds: Tensor, times: Tensor, depths: Tensor) -> Tensor:
    """Of finding flaws untaught and taught, and of telling their kinds and depths."""
    logits, depth, kind, features = torch.split(answers.flatten(2), list(ANSWERS), 1)
    logits, flawed, clean = logits[:, 0], cells.flatten(1) == FLAWED, cells.flatten(1) == CLEAN
    shares = flawed / flawed.sum(1, keepdim=True).clamp(min=1)
    misnamed = F.cross_entropy(kind, kinds[:, None].expand_as(flawed), reduction="none")
    missized = (depth[:, 0] - depths[:, None].float()).abs()
    taught = logits + novelty(features.mT, logits.detach().masked_fill(~clean, -99))
    wanted = DOUBLING * times.float().clamp(0.7, 6).log2()[:, None]
    finding = [_finding(each - wanted * flawed, shares, clean) for each in (logits, taught)]
    telling = [0.3 * (each * shares).sum(1).mean() for each in (misnamed, missized)]
    return torch.stack([*finding, *telling])


def novelty(features: Tensor, logits: Tensor) -> Tensor:
    """Logits for each cell's distance from the oddest clean ones of its product's other crops."""
    count, cells, size = features.shape
    strongest = logits.topk(REMEMBERED).indices[..., None].expand(-1, -1, size)
    usual = features.gather(1, strongest).reshape(-1, CROPS * REMEMBERED, size)
    own = features.reshape(-1, CROPS * cells, size)
    squares = own.square().sum(2)[..., None] + usual.square().sum(2)[:, None] - 2 * own @ usual.mT
    itself = torch.eye(CROPS, device=own.device).repeat_interleave(REMEMBERED, 1)
    squares = squares.view(-1, CROPS, cells, CROPS * REMEMBERED) + 1e6 * itself[:, None]
    nearest = squares.topk(NEAREST, largest=False).values.mean(3).clamp(min=0)
    return NOVELTY * torch.log(nearest / size + LEAST_DISTANCE).view(count, cells)


def _finding(logits: Tensor, shares: Tensor, clean: Tensor) -> Tensor:
    """A frame is judged by its strongest cell, so the strongest right and wrong ones count most."""
    missed = F.softplus(-logits.masked_fill(shares == 0, -99).amax(1)) * shares.sum(1)
    alarm = F.softplus(logits.masked_fill(~clean, -99).logsumexp(1))
    return (missed / 2 + (F.softplus(-logits) * shares).sum(1) / 3 + alarm).mean()
