"""Decoding on a thread of its own, so that the top of a frame can be searched meanwhile."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from mcaw.decode import canvas_for, decode
from mcaw.types import Array

SMALL = 100_000  # bytes under which work on a file gains nothing by another thread
POLL_S = 0.0005
# Libjpeg writes from the top down, this many rows at a time at most.
BLOCK_ROWS = 32


class Decoding:
    """`canvas` is the frame while it fills, or None if the file does not decode that way."""

    def __init__(self, data: bytes) -> None:
        """Either this or `frame` raises what `decode` would."""
        self.canvas: Array | None = None
        self.frame: Future[Array] = Future()
        if len(data) < SMALL:
            self.frame.set_result(decode(data))
            return
        self.canvas = canvas_for(data)
        thread = ThreadPoolExecutor(1, "decode")
        self.frame = thread.submit(decode, data, self.canvas)
        thread.shutdown(wait=False)

    def passes(self, rows: int) -> bool:
        """Wait until the canvas's first `rows` are final. False once the decoding has ended.

        The decoder tells no progress, but the canvas starts out black: any other pixel shows how
        far it has come. A black row only delays the answer.
        """
        assert self.canvas is not None
        below, reach = self.canvas[rows + BLOCK_ROWS :: BLOCK_ROWS, ::64], 4
        while not self.frame.done():
            if below[:reach].any():
                return True
            reach = min(2 * reach, len(below))  # past a black belt; reading ahead faults pages in
            wait([self.frame], POLL_S)
        return False
