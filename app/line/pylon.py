"""A Basler camera, through pylon."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import cv2
import structlog
from pypylon import genicam, pylon

from app.gateway.intake import Intake
from app.gateway.metrics import Metrics
from app.gateway.parts import Gateway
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
        for name, value in [*trigger.items(), *self._config.features.items()]:
            try:
                text = str(int(value) if isinstance(value, bool) else value)
                device.GetNodeMap().GetNode(name).FromString(text)
            except (genicam.GenericException, AttributeError) as error:
                raise Refusal(f"cannot set {name} to {value!r}: {error}") from error

    def _grab(self, stop: threading.Event) -> None:
        last = None
        while not stop.is_set() and self.device.IsGrabbing():
            if self.device.IsCameraDeviceRemoved():
                raise NotFound("the camera was unplugged")
            with self.device.RetrieveResult(WAIT_MS, pylon.TimeoutHandling_Return) as result:
                if not result.IsValid():
                    continue
                if result.GrabSucceeded():
                    self._store(result)
                else:
                    self._count_lost(1, result.GetErrorDescription())
                # The camera numbers what it sends. The counter may wrap, and all ones is no number.
                if last is not None and 1 < result.BlockID - last < 2**15:
                    self._count_lost(result.BlockID - last - 1, "the frames did not arrive")
                last = result.BlockID

    def _store(self, result: Any) -> None:
        config = self._config
        origin = Origin(camera=config.name, line=config.line, captured_at=now())
        mono = pylon.IsMonoImage(result.PixelType)
        wanted = pylon.PixelType_Mono8 if mono else pylon.PixelType_BGR8packed
        self._converter.OutputPixelFormat = wanted
        pixels = self._converter.Convert(result).GetArray()
        data = cv2.imencode(f".{config.format}", pixels, _ENCODING[config.format])[1].tobytes()
        try:
            self._intake.accept(data, origin, allow_unmatched=True)
        except Refusal as refusal:
            self._count_lost(1, str(refusal))

    def _count_lost(self, count: int, why: str) -> None:
        self._lost.inc(count)
        log.warning("frames lost", camera=self._config.name, frames=count, why=why)


@contextmanager
def grabbing(gateway: Gateway, config: PylonCamera) -> Iterator[Grabber]:
    grabber = Grabber(gateway.intake, gateway.metrics, config)
    with in_background(f"camera {config.name}", grabber.run):
        yield grabber
