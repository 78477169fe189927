"""Turns a camera's own timestamps into this PC's time."""

import math

DRIFT = 200e-6  # how far two quartz clocks can drift apart, in seconds a second


class CameraClock:
    """Tells how long a frame waited on its way, beyond the quickest frame's time.

    The quickest one sets the offset between the clocks. So a frame is dated when it would have
    been here, which is just after the PLC's trigger even if camera and PLC share one sensor.
    """

    def __init__(self, ticks_per_second: float) -> None:
        self._rate = ticks_per_second
        self._offset, self._last_s = math.inf, math.inf

    def waited_s(self, ticks: int, fetched_s: float) -> float:
        """`fetched_s` is on the monotonic clock. A camera with no clock gives 0 ticks."""
        if not ticks:
            return 0
        taken_s = ticks / self._rate
        # A clock that went back has been reset, so its old offset no longer holds.
        known = (
            self._offset + DRIFT * (taken_s - self._last_s) if taken_s >= self._last_s else math.inf
        )
        self._offset, self._last_s = min(known, fetched_s - taken_s), taken_s
        return fetched_s - taken_s - self._offset
