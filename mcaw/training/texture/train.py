"""Trains the texture network. Nothing but a seed goes in."""

import logging

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from mcaw.training.optimiser import Optimiser
from mcaw.training.texture import flaws, grains
from mcaw.training.texture.network import TextureNet

log = logging.getLogger(__name__)

BATCH = 12
RATE = 0.006
SURFACES = 600  # at a time; one is replaced every second step
DOUBLING = 3  # logits for a flaw twice as strong, so that a score says how bad it is
SLACK = 4  # logits by which a flaw may score above its strength


def train(steps: int, seed: int) -> TextureNet:
    rng = np.random.default_rng(seed)
    torch.manual_seed(seed)
    network = TextureNet()
    optimiser = Optimiser(network, [], torch.float32)
    surfaces = [grains.surface(rng) for _ in range(min(SURFACES, steps))]
    for step in range(steps):
        if step % 2:
            surfaces[rng.integers(len(surfaces))] = grains.surface(rng)
        examples = [flaws.example(rng, surfaces) for _ in range(BATCH)]
        crops, strengths, weights = map(np.stack, zip(*examples, strict=True))
        pixels = torch.from_numpy(np.pad(crops, ((0, 0), (1, 1), (1, 1), (0, 0)), "edge"))
        cost = loss(network(pixels), torch.from_numpy(strengths), torch.from_numpy(weights))
        network.zero_grad()
        torch.autograd.backward(cost)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
        optimiser.step(RATE * min((step + 1) / 50, 1, 1.4 * (1 - step / steps)))
        if step % 200 == 0:
            log.info("step %d of %d: loss %.2f", step, steps, cost.item())
    return network.eval()


def loss(logits: Tensor, strengths: Tensor, weights: Tensor) -> Tensor:
    """A frame is judged by its strongest cell, so the strongest right and wrong ones count most."""
    flawed = strengths > 0
    cells = flawed.sum((2, 3))
    over = logits - DOUBLING * torch.log2(strengths.clamp(min=0.5))
    astray = ((F.softplus(-over) + F.softplus(over - SLACK)) * flawed).sum((2, 3))
    missed = F.softplus(-over.masked_fill(~flawed, -30).logsumexp((2, 3)))
    alarm = F.softplus((logits + torch.log(weights + 1e-12)).logsumexp((2, 3)))
    total = (astray / cells.clamp(min=1) / 2 + missed) * (cells > 0) + alarm / 2
    return total.sum() / len(logits)
