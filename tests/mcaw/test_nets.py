import math

import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode
from torchvision.ops import complete_box_iou_loss

from mcaw import grid
from mcaw.nets.blocks import NAM, MobileViTv3, Stem
from mcaw.nets.losses import Loss, complete_iou, momentum, wise_iou
from mcaw.nets.serving import FromBytes, Networks, for_serving
from mcaw.nets.yolo import MCAWYOLO

# A 4×4 box one pixel off a like one: they share 9 of 23, within a 5×5 box.
BOX, TRUTH = [0.0, 0, 4, 4], [1.0, 1, 5, 5]
LOSS, ATTENTION = 14 / 23, math.exp(2 / 50)


def focus(beta):
    return beta / (3 * 1.9 ** (beta - 3))


def test_the_network_is_within_the_papers_size():
    network = MCAWYOLO(8).eval()
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        rows = network(torch.zeros(1, 3, 640, 640))
    assert sum(p.numel() for p in network.parameters()) <= 1_350_000
    assert counter.get_total_flops() <= 3.5e9
    assert rows.shape == (1, grid.CLASSES + 8, len(grid.cells(640)))


def test_wise_iou_is_equation_2():
    loss = wise_iou(torch.tensor(BOX), torch.tensor(TRUTH), torch.tensor(0.5))
    assert loss.item() == pytest.approx(focus(LOSS / 0.5) * ATTENTION * LOSS, rel=1e-5)


def test_wise_iou_has_no_gradient_through_its_focus_or_the_enclosing_box():
    box = torch.tensor(BOX, requires_grad=True)
    wise_iou(box, torch.tensor(TRUTH), torch.tensor(0.5)).backward()
    # Moving x1 changes the union by -4; moving x2 changes the overlap by 3 and the union by 1.
    d_loss = [-(9 * 4) / 23**2, -(3 * 23 - 9 * 1) / 23**2]
    d_attention = ATTENTION * -1 / 50  # either side moves the centre by a half
    by_x1, by_x2 = (focus(LOSS / 0.5) * (ATTENTION * d + d_attention * LOSS) for d in d_loss)
    assert box.grad.tolist() == pytest.approx([by_x1, by_x1, by_x2, by_x2], rel=1e-4)


def test_the_running_mean_forgets_as_the_papers_does():
    assert momentum(1 / (200 * 208)) == pytest.approx(1 - 0.05 ** (1 / (60 * 208)))


def test_complete_iou_matches_torchvision():
    corners = torch.rand(2, 50, 2, generator=torch.Generator().manual_seed(0)) * 20
    a, b = (torch.cat([c, c + 1 + c.flip(0)], 1) for c in corners)
    assert torch.allclose(complete_iou(a, b), complete_box_iou_loss(a, b), atol=1e-5)


def test_nam_is_equation_1():
    nam = NAM(2).eval()
    nam.norm.eps = 1e-12
    nam.norm.weight.data, nam.norm.bias.data = torch.tensor([1.0, -3]), torch.tensor([0.5, 0])
    nam.norm.running_mean, nam.norm.running_var = torch.tensor([1.0, 0]), torch.tensor([4.0, 1])
    out = nam(torch.tensor([3.0, 2]).view(1, 2, 1, 1))
    gates = [1 / (1 + math.exp(-x)) for x in (0.25 * 1.5, 0.75 * -6)]
    assert out.flatten().tolist() == pytest.approx([3 * gates[0], 2 * gates[1]])


def test_mobilevit_attends_across_the_window_between_like_pixels_of_each_patch():
    block = MobileViTv3(4, width=8, layers=1).eval()
    block.local = torch.nn.Conv2d(4, 8, 1)
    x = torch.randn(1, 4, 4, 6, generator=torch.Generator().manual_seed(0))
    nudged = x.clone()
    nudged[0, 0, 0, 1] += 5
    block.project, block.fuse = torch.nn.Conv2d(8, 4, 1), torch.nn.Conv2d(12, 4, 1)
    changed = (block(nudged) - block(x)).abs().sum(1)[0] > 1e-7
    expected = torch.zeros(4, 6, dtype=torch.bool)
    expected[0::2, 1::2] = True
    assert torch.equal(changed, expected)


def test_the_stems_held_filters_ignore_brightness_once_rounded_for_serving():
    weights = for_serving(Stem(16, 4)).network[0].weight[Stem.FREE :]
    assert weights.sum((2, 3)).abs().max() < 1e-4 * weights.abs().max()


def test_folding_keeps_the_output():
    torch.manual_seed(0)
    network, windows = MCAWYOLO(2), torch.randint(0, 256, (4, 128, 128, 3), dtype=torch.uint8)
    with torch.no_grad():
        for _ in range(20):
            FromBytes(network)(windows)
        expected = FromBytes(network.eval())(windows)
    assert torch.allclose(for_serving(network)(windows), expected, atol=0.02)


@pytest.mark.parametrize("box_loss", ["wiou", "ciou"])
def test_a_batch_with_no_defects_gives_finite_gradients_and_leaves_the_mean(box_loss):
    networks, loss = Networks(2), Loss(128, box_loss)
    targets = torch.tensor([0.0, 0, 1, 1, grid.BACKGROUND, 0]).expand(2, len(grid.cells(128)), 6)
    parts, _ = loss(*networks(torch.rand(2, 3, 128, 128) * 255), targets, m=0.5)
    sum(parts.values()).backward()
    assert parts["box"] == 0
    assert loss.mean == 1
    assert all(p.grad.isfinite().all() for p in networks.parameters())
