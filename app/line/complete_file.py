"""Tells a whole image file from one that is still being written."""

import fcntl
import os
import signal
from pathlib import Path

from mcaw.decode import decode, probe
from mcaw.errors import BadImage

ZEROS = bytes(64)


def check_whole(path: Path, data: bytes, *, settled: bool) -> None:
    """Raises BadImage unless `data` is all of the file. A `settled` one has long been unchanged.

    JPEG and PNG have an end marker. Raw pixels that were never written decode as black, so zeros
    at the end may be a file whose size was set first, or a black belt, which shows at both ends.
    """
    kind = probe(data).format
    if kind == "PNG" and b"IEND" not in data:  # libpng would complain in the log at every try.
        raise BadImage("the PNG file is cut short")
    frame = decode(data)
    if kind not in ("BMP", "TIFF", "PGM", "PPM", "WebP") or not data.endswith(ZEROS):
        return
    belt = all(ZEROS in row.tobytes() for row in (frame[0], frame[-1]))
    try:
        with path.open("rb", buffering=0) as file:
            written = os.lseek(file.fileno(), 0, os.SEEK_HOLE) >= len(data)
            closed = settled or _has_no_writer(file.fileno())
        # Through a memory map, a writer may have finished since `data` without changing the time.
        whole = belt and written and closed and path.read_bytes() == data
    except OSError as error:
        raise BadImage(f"the file cannot be read: {error.strerror}") from error
    if not whole:
        raise BadImage("the file ends in zeros, as one does that was not written to its end")


def _has_no_writer(descriptor: int) -> bool:
    """Linux grants a read lease only on a file with no writer. False if it cannot tell."""
    if not hasattr(fcntl, "F_SETLEASE"):
        return False
    try:
        # A writer that came before the close would send SIGIO, which kills. SIGURG is ignored.
        fcntl.fcntl(descriptor, fcntl.F_SETSIG, signal.SIGURG)
        fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_RDLCK)
    except OSError:
        return False
    return True
