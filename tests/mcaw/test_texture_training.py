import numpy as np
import torch

from mcaw.runtimes.openvino import CORE
from mcaw.training.texture.export import to_openvino
from mcaw.training.texture.network import ANSWERS, TextureNet
from mcaw.training.texture.products import FLAWED
from mcaw.training.texture.teacher import Teacher
from mcaw.training.texture.train import CROPS, Batches, losses, train


def test_the_exported_texture_network_computes_what_was_trained():
    torch.manual_seed(0)
    network = TextureNet()
    train(network, Teacher(), Batches(1, []), minutes=1e-6, loaders=0)
    pixels = np.random.default_rng(0).integers(256, size=(1, 194, 258, 3), dtype=np.uint8)
    with torch.no_grad():
        answers, _, far = network.cpu().eval()(torch.from_numpy(pixels))
    compiled = CORE.compile_model(to_openvino(network), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    exported, general = compiled(pixels).values()
    for got, expected in ((exported, answers[:, 2:]), (general, far)):
        error = got[:, -expected.shape[1] :] - expected.numpy()
        assert np.abs(error).mean() < 0.1 * expected.std()


def test_a_missed_flaw_and_a_false_alarm_both_cost():
    cells = torch.zeros(CROPS, 6, 6, dtype=torch.uint8)
    cells[:, 1, 1] = FLAWED
    truth = cells, torch.zeros(CROPS, dtype=torch.long), torch.ones(CROPS), torch.zeros(CROPS)
    right = torch.zeros(CROPS, sum(ANSWERS), 6, 6)
    right[:, 0] = torch.where(cells == FLAWED, 5.0, -9.0)
    missed, alarmed = right.clone(), right.clone()
    missed[:, 0, 1, 1], alarmed[:, 0, 3, 3] = -9, 5
    cost, *costs = (losses(answers, *truth)[0] for answers in (right, missed, alarmed))
    assert min(costs) > cost + 2
