from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tilesight.db import leases
from tilesight.db.leases import Lease
from tilesight.errors import DatabaseDown


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(leases, "LOOK_S", 0)


def test_of_many_who_ask_at_once_one_holds_it(database):
    with ThreadPoolExecutor(4) as pool:
        held = pool.map(lambda name: Lease(database, "job", name).held(), "abcd")
        assert sum(held) == 1


def test_it_lapses_only_when_its_holder_falls_silent(database, monkeypatch):
    clock = SimpleNamespace(seconds=0, monotonic=lambda: clock.seconds)
    monkeypatch.setattr(leases, "time", clock)
    first, second = Lease(database, "job", "a"), Lease(database, "job", "b")
    for _ in range(3):
        assert (first.held(), second.held()) == (True, False)
        clock.seconds += 60
    assert (second.held(), first.held()) == (True, False)


def test_a_restart_or_a_clean_stop_costs_no_wait(database):
    assert Lease(database, "job", "a").held()
    restarted, other = Lease(database, "job", "a"), Lease(database, "job", "b")
    other.close()
    assert (other.held(), restarted.held()) == (False, True)
    restarted.close()
    assert other.held()


def test_its_holder_keeps_it_while_the_database_takes_no_writes(database, monkeypatch):
    def full():
        raise DatabaseDown("the disk is full")

    assert (lease := Lease(database, "job", "a")).held()
    monkeypatch.setattr(database, "unsynced", full)
    assert lease.held()
