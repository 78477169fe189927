"""What is done about a GPU's faults. A CPU stands in for the GPU."""

import threading

import numpy as np
import pytest
import torch

from mcaw import devices
from mcaw.card import STARTER, Card
from mcaw.errors import DeviceLost, NoDevice
from mcaw.runtimes import pytorch


def fail(*_, **__):
    raise RuntimeError("CUDA error: no kernel image is available\nCompile with ...")


@pytest.fixture
def runtime(monkeypatch):
    """Its network finds nothing, and notes each call's thread and size."""

    class Network(torch.nn.Module):
        calls = []  # noqa: RUF012

        def forward(self, stack):
            self.calls.append((threading.get_ident(), len(stack)))
            return torch.full((len(stack), 14, 4), -9.0)

    monkeypatch.setattr(pytorch, "for_serving", lambda network: network)
    return pytorch.TorchRuntime(Network(), Card.read(STARTER).window, "cpu")


def look(runtime, height):
    frame = np.zeros((height, 256), np.uint8)
    return runtime.run(frame, np.array([[0, y] for y in range(0, height - 255, 256)]))


def test_no_frame_meets_a_batch_size_or_a_thread_that_was_not_warmed_up(runtime):
    warmed = set(runtime._network.calls)
    for count in range(1, 12):
        assert len(look(runtime, 256 * count)) == 0
    assert set(runtime._network.calls) == warmed


def test_an_error_is_one_frames_unless_the_device_no_longer_computes(runtime, monkeypatch):
    monkeypatch.setattr(runtime._network, "forward", fail)
    with pytest.raises(RuntimeError, match="CUDA error"):
        look(runtime, 256)
    monkeypatch.setattr(torch, "ones", fail)
    with pytest.raises(DeviceLost, match="the GPU has failed"):
        look(runtime, 256)


@pytest.mark.parametrize(("seen", "why"), [(True, "no kernel image"), (False, "sees no GPU")])
def test_a_gpu_that_cannot_be_used_is_passed_over_with_its_reason(monkeypatch, seen, why):
    monkeypatch.setattr(devices, "_has_driver", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: seen)
    monkeypatch.setattr(torch, "ones", fail)
    assert (devices.resolve_device("auto"), why in devices.gpu_fault()) == ("cpu", True)
    with pytest.raises(NoDevice, match=why):
        devices.resolve_device("cuda")
