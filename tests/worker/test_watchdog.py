"""A hung inspection restarts its worker, and a slow one does not."""

import sys
import threading
from types import SimpleNamespace

import pytest

from testbed.servers import Site
from tests.worker.bench import encode, glaze
from worker.watchdog import Watchdog, allowance_s

HANGS_ONCE = """
import sys, threading
from pathlib import Path
from testbed import stand_in

def tamper(_):
    from tilesight.vision import inspector
    from worker import watchdog

    def check_exposure(_):
        if not Path("hung").exists():
            Path("hung").touch()
            watchdog.TICK_S = 0.005  # Its allowance was counted in whole seconds.
            threading.Event().wait()

    inspector.check_exposure = check_exposure

stand_in.tamper, stand_in.command = tamper, lambda kind: [sys.executable, __file__, kind]
stand_in.main()
"""


def attempt(width, height, number=1):
    frame = SimpleNamespace(id="f", image=SimpleNamespace(width=width, height=height))
    return SimpleNamespace(number=number, inspection=frame)


def hangs_within(watchdog, ticks):
    hung, answers = threading.Event(), iter([False] * ticks + [True])
    watchdog.run(hung.set, SimpleNamespace(wait=lambda _: next(answers)))
    return hung.is_set()


def test_a_huge_frame_may_take_minutes_and_a_small_one_may_not():
    watchdog = Watchdog()
    with watchdog.watching(attempt(8192, 6000)):
        assert not hangs_within(watchdog, 240)
    assert not hangs_within(watchdog, 1000)
    with watchdog.watching(attempt(2000, 2000)):
        assert not hangs_within(watchdog, 40)
        assert hangs_within(watchdog, 1)


def test_each_attempt_gets_twice_the_time():
    assert [allowance_s(attempt(2000, 2000, number)) for number in (1, 2, 3)] == [40, 80, 160]


@pytest.mark.parametrize("on_redis", [False, True])
def test_a_hung_worker_starts_again_and_its_frame_is_judged(tmp_path, request, on_redis):
    (script := tmp_path / "hangs_once.py").write_text(HANGS_ONCE)
    settings = {"redis_url": request.getfixturevalue("redis_url")} if on_redis else {}
    with Site(tmp_path, [sys.executable, script, "once"], **settings) as site:
        gateway = site.serve()
        worker = site.worker() if on_redis else gateway
        record = gateway.client.post("/inspect?wait=55", content=encode(glaze())).json()
        assert record["verdict"] == "pass"
        assert worker.output.count("inspection hung") == 1
        assert worker.output.count("worker ready") == 2
