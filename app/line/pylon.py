"""A Basler camera, through pylon."""

import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

import cv2
import structlog
from pypylon import genicam, pylon

from app.gateway.intake import Intake
from app.gateway.metrics import Metrics
from app.gateway.parts import Gateway
from app.line.camera_clock import CameraClock
from app.line.wiring import PylonCamera
from mcaw.errors import Refusal
from tilesight.errors import NotFound
from tilesight.records import Origin, now
from tilesight.threads import in_background

log = structlog.get_logger()

RETRY_S = 1
WAIT_MS = 200
_TRANSPORTS = {"gige": "BaslerGigE", "usb": "BaslerUsb", "emulated": "BaslerCamEmu"}
_ENCODING = {"jpg": [cv2.IMWRITE_JPEG_QUALITY, 95], "png": [], "bmp": []}


class Grabber:
    def __init__(self, intake: Intake, metrics: Metrics, config: PylonCamera) -> None:
        self._intake, self._config = intake, config
        self._lost = metrics.lost_frames.labels(config.line or "", config.name)
        self._up = metrics.connections.labels("camera", config.line or "", config.name)
        self._converter = pylon.ImageFormatConverter()
        self.device: Any = None

    def run(self, stop: threading.Event) -> None:
        reported = None
        while not stop.is_set():
            try:
                with self._opened():
                    reported = None
                    self._grab(stop)
            except Exception as error:  # noqa: BLE001  Whatever it was, the camera is opened again.
                if str(error) != reported:
                    reported = str(error)
                    log.warning("camera unavailable", camera=self._config.name, error=reported)
            stop.wait(RETRY_S)

    @contextmanager
    def _opened(self) -> Iterator[None]:
        config, factory = self._config, pylon.TlFactory.GetInstance()
        transport = factory.CreateTl(_TRANSPORTS[config.interface])
        attached = {info.GetSerialNumber(): info for info in transport.EnumerateDevices()}
        if config.serial not in attached:
            raise NotFound(f"no camera has the serial {config.serial!r}; found {[*attached]}")
        device = pylon.InstantCamera(transport.CreateDevice(attached[config.serial]))
        try:
            device.Open()
            self._set_up(device)
            device.StartGrabbing(pylon.GrabStrategy_OneByOne)
            self.device = device
            self._up.set(1)
            log.info("camera ready", camera=config.name)
            yield
        finally:
            self._up.set(0)
            device.DestroyDevice()

    def _set_up(self, device: Any) -> None:
        source = self._config.trigger
        trigger = {"TriggerSelector": "FrameStart", "TriggerMode": "On" if source else "Off"}
        trigger |= {"TriggerSource": source} if source else {}
        _set(device.GetNodeMap(), trigger)
        _set(device.GetNodeMap(), self._config.features)
        _set(device.GetStreamGrabberNodeMap(), self._config.stream)
        device.MaxNumBuffer.Value = self._config.buffers

    def _grab(self, stop: threading.Event) -> None:
        # Older GigE cameras name their clock's rate. All others count nanoseconds.
        rate = self.device.GetNodeMap().GetNode("GevTimestampTickFrequency")
        clock, last = CameraClock(rate.Value if rate.IsReadable() else 1e9), None
        # Frames wait for a slow disk in pylon's buffers, and this thread stays free to date them.
        with ThreadPoolExecutor(1, f"store {self._config.name}") as storing:
            while not stop.is_set() and self.device.IsGrabbing():
                if self.device.IsCameraDeviceRemoved():
                    raise NotFound("the camera was unplugged")
                result = self.device.RetrieveResult(WAIT_MS, pylon.TimeoutHandling_Return)
                if not result.IsValid():
                    continue
                # A gap in the frame numbers is a loss. They may wrap; all ones means no number.
                if last is not None and 1 < result.BlockID - last < 2**15:
                    self._count_lost(result.BlockID - last - 1, "the frames did not arrive")
                last = result.BlockID
                if result.GrabSucceeded():
                    waited = timedelta(seconds=clock.waited_s(result.TimeStamp, time.monotonic()))
                    storing.submit(self._store, result, now() - waited)
                else:
                    self._count_lost(1, result.GetErrorDescription())
                    result.Release()

    def _store(self, result: Any, captured_at: datetime) -> None:
        config = self._config
        origin = Origin(camera=config.name, line=config.line, captured_at=captured_at)
        try:
            with result:
                data = self._encoded(result)
            self._intake.accept(data, origin, allow_unmatched=True)
        except Exception as error:  # noqa: BLE001  Whatever it was, the next frame is tried.
            self._count_lost(1, str(error))

    def _encoded(self, result: Any) -> bytes:
        mono = pylon.IsMonoImage(result.PixelType)
        wanted = pylon.PixelType_Mono8 if mono else pylon.PixelType_BGR8packed
        self._converter.OutputPixelFormat = wanted
        pixels = self._converter.Convert(result).GetArray()
        kind = self._config.format
        return cv2.imencode(f".{kind}", pixels, _ENCODING[kind])[1].tobytes()

    def _count_lost(self, count: int, why: str) -> None:
        self._lost.inc(count)
        log.warning("frames lost", camera=self._config.name, frames=count, why=why)


def _set(nodes: Any, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        try:
            nodes.GetNode(name).FromString(str(int(value) if isinstance(value, bool) else value))
        except (genicam.GenericException, AttributeError) as error:
            raise Refusal(f"cannot set {name} to {value!r}: {error}") from error


@contextmanager
def grabbing(gateway: Gateway, config: PylonCamera) -> Iterator[Grabber]:
    grabber = Grabber(gateway.intake, gateway.metrics, config)
    with in_background(f"camera {config.name}", grabber.run):
        yield grabber
