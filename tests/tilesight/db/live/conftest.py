from datetime import timedelta

import pytest

from tilesight.records import now

READERS = (
    "app.gateway.intake",
    "app.gateway.background_jobs",
    "tilesight.db.live.arrivals",
    "worker.worker",
)


class Clock:
    def __init__(self):
        self.time = now()

    def __call__(self):
        self.time += timedelta(microseconds=1)
        return self.time


@pytest.fixture
def clock(monkeypatch):
    """Time stands still until a test moves it."""
    clock = Clock()
    for module in READERS:
        monkeypatch.setattr(f"{module}.now", clock)
    return clock
