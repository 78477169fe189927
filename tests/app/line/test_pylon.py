"""Only pylon's emulated transport is opened, so no camera is looked for on any network."""

import threading

import pytest

from app.gateway.metrics import Metrics
from app.line import host_limits
from app.line.camera_clock import CameraClock
from app.line.pylon import grabbing
from app.line.wiring import PylonCamera
from mcaw.decode import decode
from testbed.servers import eventually
from tests.worker.bench import open_bench
from tilesight.db.database import open_database
from tilesight.db.live import frames, inspections
from tilesight.records import now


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


def test_frames_that_wait_for_the_disk_keep_their_time_and_their_tile(gateway, monkeypatch):
    gateway.save("default", cameras={"top": {}}, deadline_ms=60_000)
    disk, put, dated = threading.Event(), gateway.store.put, []
    monkeypatch.setattr("app.line.pylon.now", lambda: dated.append(now()) or dated[-1])
    monkeypatch.setattr(gateway.store, "put", lambda *file: disk.wait(60) and put(*file))
    with grabbing(gateway, camera(trigger="Software")) as grabber:
        eventually(lambda: grabber.device is not None)
        for number in (1, 2, 3):
            gateway.intake.announce(None, str(number))
            grabber.device.WaitForFrameTriggerReady(60_000)
            grabber.device.ExecuteSoftwareTrigger()
            eventually(lambda: len(dated) == number)  # noqa: B023
        disk.set()
        eventually(lambda: gateway.count() == 3)
    stored = gateway.read(inspections.page, inspections.InspectionSearch()).items[::-1]
    assert [frame.tile_id for frame in stored] == ["1", "2", "3"]
    assert [frame.captured_at for frame in stored] == dated


def test_the_cameras_clock_tells_how_long_a_frame_waited():
    clock, rate = CameraClock(125e6), 125e6 * (1 - 1e-4)  # It runs a little slow.
    for second in range(1, 3600):
        assert clock.waited_s(round(second * rate), 500.02 + second) < 0.001
    assert clock.waited_s(round(3600 * rate), 4100.72) == pytest.approx(0.7, abs=0.001)
    assert clock.waited_s(round(3601 * rate), 4101.02) < 0.001
    assert clock.waited_s(1000, 4102) == clock.waited_s(0, 4103) == 0


def test_the_wiring_sets_buffers_and_stream_parameters(gateway):
    config = camera(trigger="Software", buffers=3, stream={"ThreadPriority": 1})
    with grabbing(gateway, config) as grabber:
        eventually(lambda: grabber.device is not None)
        assert grabber.device.NumQueuedBuffers.Value == 3
        assert grabber.device.GetStreamGrabberNodeMap().GetNode("ThreadPriority").Value == 1


@pytest.mark.parametrize(
    ("interface", "usb_mb", "socket_bytes", "fix"),
    [
        ("usb", 16, 212_992, "usbfs_memory_mb=1000"),
        ("usb", 0, 212_992, None),
        ("gige", 16, 2**21, "rmem_max=4194304"),
        ("gige", 16, 2**22, None),
    ],
)
def test_the_hosts_limits_are_checked(tmp_path, interface, usb_mb, socket_bytes, fix):
    for name, value in [
        (host_limits.USB_MEMORY, usb_mb),
        (host_limits.SOCKET_BUFFER, socket_bytes),
    ]:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(f"{value}\n")
    wired = PylonCamera(
        name="a", interface=interface, serial="1", stream={"SocketBufferSize": 4096}
    )
    found = [fix in how for _, how in host_limits.too_low([wired], tmp_path)]
    assert found == ([True] if fix else [])
