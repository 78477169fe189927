"""Linux's limits on what USB and GigE cameras may have in flight. Their defaults lose frames."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from app.line.wiring import PylonCamera

USB_MEMORY = "sys/module/usbcore/parameters/usbfs_memory_mb"
SOCKET_BUFFER = "proc/sys/net/core/rmem_max"
USB_MB = 1000  # as Basler advises
SOCKET_KB = 2048


def too_low(cameras: Sequence[PylonCamera], root: Path = Path("/")) -> Iterator[tuple[str, str]]:
    """Each limit that these cameras need raised, and how to raise it."""
    has_usb = any(camera.interface == "usb" for camera in cameras)
    if has_usb and 0 < (megabytes := _read(root / USB_MEMORY)) < USB_MB:
        yield (
            f"USB cameras may use only {megabytes} MB for their frames",
            f"Add usbcore.usbfs_memory_mb={USB_MB} to the kernel's command line, and reboot",
        )
    asked = [each.stream.get("SocketBufferSize") for each in cameras if each.interface == "gige"]
    needed = 1024 * max((kb if isinstance(kb, int) else SOCKET_KB for kb in asked), default=0)
    if 0 < (size := _read(root / SOCKET_BUFFER)) < needed:
        yield (
            f"a GigE camera's socket may hold only {size // 1024} kB",
            f"Write net.core.rmem_max={needed} to a file in /etc/sysctl.d, and reboot",
        )


def _read(limit: Path) -> int:
    """0 is no limit, also on a system that has no such file."""
    return int(limit.read_text()) if limit.exists() else 0
