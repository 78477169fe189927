"""Only pylon's emulated transport is opened, so no camera is looked for on any network."""

import pytest

from app.gateway.metrics import Metrics
from app.line.pylon import grabbing
from app.line.wiring import PylonCamera
from mcaw.decode import decode
from testbed.servers import eventually
from tests.worker.bench import open_bench
from tilesight.db.database import open_database
from tilesight.db.live import frames


@pytest.fixture
def gateway(tmp_path, monkeypatch):
    monkeypatch.setenv("PYLON_CAMEMU", "1")
    with (
        open_database(f"sqlite:///{tmp_path}/db") as database,
        open_bench(database, tmp_path) as bench,
    ):
        bench.metrics = Metrics(database, bench.dispatch)
        bench.count = lambda: bench.read(frames.backlog)[0]
        yield bench


def camera(pixels="Mono8", **options):
    features = {"Width": 320, "Height": 240, "PixelFormat": pixels}
    return PylonCamera(
        name="top", interface="emulated", serial="0815-0000", features=features, **options
    )


@pytest.mark.parametrize(("pixels", "depth"), [("Mono8", ()), ("Mono12", ()), ("BayerRG8", (3,))])
def test_a_free_running_camera_sends_frames(gateway, pixels, depth):
    with grabbing(gateway, camera(pixels)):
        eventually(lambda: gateway.count() >= 2)
    assert decode(gateway.files[0].read_bytes()).shape == (240, 320, *depth)


def test_a_triggered_camera_sends_one_frame_a_trigger(gateway):
    with grabbing(gateway, camera(trigger="Software")) as grabber:
        eventually(lambda: grabber.device is not None)
        for count in (1, 2):
            grabber.device.WaitForFrameTriggerReady(60_000)
            grabber.device.ExecuteSoftwareTrigger()
            eventually(lambda: gateway.count() == count)  # noqa: B023
    assert len(gateway.files) == 2


def test_lost_frames_are_counted_and_a_camera_that_stops_is_opened_again(gateway):
    labels = {"line": "", "camera": "top"}
    with grabbing(gateway, camera()) as grabber:
        eventually(gateway.count)
        first = grabber.device
        first.ForceFailedBufferCount.Value = 3
        first.ForceFailedBuffer.Execute()
        lost = gateway.metrics.registry.get_sample_value
        eventually(lambda: lost("tilesight_lost_frames_total", labels) == 3)
        first.StopGrabbing()
        eventually(lambda: grabber.device is not first)
        before = gateway.count()
        eventually(lambda: gateway.count() > before)
