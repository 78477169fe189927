import numpy as np
import torch

from mcaw.runtimes.openvino import CORE
from mcaw.training.texture.export import to_openvino
from mcaw.training.texture.train import loss, train


def test_the_exported_texture_network_computes_what_was_trained():
    network = train(steps=2, seed=0)
    pixels = np.random.default_rng(0).integers(256, size=(1, 194, 258, 3), dtype=np.uint8)
    with torch.no_grad():
        expected = network(torch.from_numpy(pixels)).numpy()
    compiled = CORE.compile_model(to_openvino(network), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    assert np.abs(compiled(pixels)[0] - expected).mean() < 0.1 * expected.std()


def test_a_missed_flaw_and_a_false_alarm_both_cost():
    strengths = torch.zeros(1, 6, 4, 4)
    strengths[0, 2, 1, 1] = 2
    weights = (strengths == 0).float()
    right = torch.where(strengths > 0, 5.0, -9.0)
    missed, alarmed = torch.full_like(right, -9), right.clone()
    alarmed[0, 0, 3, 3] = 5
    cost, *costs = (loss(logits, strengths, weights) for logits in (right, missed, alarmed))
    assert min(costs) > cost + 2
