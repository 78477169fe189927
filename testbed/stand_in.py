"""`tilesight` with its detector tampered with: python -m testbed.stand_in KIND ARGUMENTS

`instant` decodes nothing and finds nothing. `fragile` is real, and dies of a poisoned frame.
"""

import os
import signal
import sys
from multiprocessing.connection import Connection
from typing import Any

POISON_WIDTH = 199


def command(kind: str) -> list[str]:
    return [sys.executable, "-m", "testbed.stand_in", kind]


def tamper(kind: str) -> None:
    import numpy as np

    from mcaw.decode import background
    from mcaw.detector import Detector
    from mcaw.types import Array, Detections
    from tilesight.records import Survey
    from tilesight.vision import inspector
    from tilesight.vision.survey import FirstLook

    real = vars(background)["decode"]
    nothing = Detections(np.empty((0, 4), "f4"), np.empty(0, "f4"), np.empty(0, "i8"))

    def decode(*arguments: Any) -> Array:
        frame: Array = real(*arguments)
        if frame.shape[1] == POISON_WIDTH:
            os.kill(os.getpid(), signal.SIGKILL)
        return frame

    vars(background).update(decode=decode)
    if kind == "instant":
        Detector.detect = lambda *_: nothing  # type: ignore[method-assign]
        whole = Survey(corners=[(0, 0), (9, 0), (9, 9), (0, 9)], bows_px=[0] * 4, blur_px=2)
        pixels = np.random.default_rng().random  # No two frames are alike.
        vars(background).update(canvas_for=lambda _: None, decode=lambda *_: pixels(1))
        vars(inspector).update(
            check_exposure=lambda _: None, look_over=lambda *_: FirstLook(None, whole)
        )


def main() -> None:
    kind, task = sys.argv.pop(1), sys.argv[1]
    if task == "serve":
        from app.gateway.server import serve
        from tilesight.settings import load_settings

        serve(load_settings(port=sys.argv[-1]), command(kind))
        return
    from tilesight.settings import load_settings
    from worker.process import run_as_child, run_on_redis

    tamper(kind)
    if task == "worker":
        run_on_redis(load_settings())
    else:
        run_as_child(Connection(int(task)))


if __name__ == "__main__":
    main()
