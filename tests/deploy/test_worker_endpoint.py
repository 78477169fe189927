from types import SimpleNamespace

import httpx
import pytest
from prometheus_client import CollectorRegistry

from testbed.servers import free_port
from tests.worker.bench import ScriptedDetector
from tilesight.db.access import keys
from tilesight.db.database import open_database
from tilesight.errors import BadSettings
from tilesight.queue import Job, Lane
from tilesight.settings import Settings
from worker import endpoint
from worker.metrics import WorkerMetrics


@pytest.fixture
def database(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/test.db") as database:
        yield database


@pytest.fixture
def metrics():
    detector = ScriptedDetector()
    detector.lanes = 2
    return WorkerMetrics(detector)


@pytest.fixture
def serve(database, metrics):
    return lambda **given: endpoint.serving_metrics(
        Settings.model_construct(**given), database, metrics
    )


def status(url, **headers):
    return httpx.get(url, headers=headers, trust_env=False).status_code


def test_workers_start_under_defaults_even_when_the_usual_ports_run_out(serve, monkeypatch):
    monkeypatch.setattr(endpoint, "PORTS", (free_port(), *endpoint.PORTS[-1:]))
    with serve() as first, serve() as second:
        assert first == f"http://127.0.0.1:{endpoint.PORTS[0]}/metrics" != second
        assert status(first) == status(second) == 200


def test_a_chosen_port_that_is_taken_is_refused(serve):
    port = free_port()
    with serve(worker_port=port), pytest.raises(BadSettings, match=f"port {port}: .* in use"):
        serve(worker_port=port).__enter__()


def test_another_bind_needs_a_key(serve):
    with pytest.raises(BadSettings, match="needs a key"):
        serve(worker_host="0.0.0.0", worker_port=0).__enter__()


def test_web_pages_are_kept_out_and_a_key_is_asked_for_once_one_is_made(serve, database):
    with serve(worker_port=0) as url:
        assert (status(url), status(url + "/other")) == (200, 404)
        assert status(url, Host="plant.example") == status(url, Origin="null") == 403
        with database.transaction() as connection:
            key = keys.create(connection, "prometheus", "viewer", by="test")
            cameras = keys.create(connection, "top", "camera", by="test")
        assert status(url) == status(url, Authorization=b"Bearer \xfc") == 401
        assert status(url, Authorization=f"Bearer {key}") == 200
        assert status(url, Authorization=f"Bearer {cameras}") == 401
        with database.transaction() as connection:
            keys.revoke(connection, "prometheus", by="test")
        assert status(url, Authorization=f"Bearer {key}") == 401


def test_a_job_is_busy_time_before_it_finishes(metrics, monkeypatch):
    registry, clock = CollectorRegistry(), [0]
    monkeypatch.setattr("worker.metrics.time", SimpleNamespace(monotonic=lambda: clock[0]))
    registry.register(metrics)
    metrics.count_taken()
    metrics.count_taken()
    clock[0] = 3
    assert registry.get_sample_value("tilesight_worker_busy_seconds_total") == 6
    metrics.count_finished(Job(frame_id="", gateway="", lane=Lane.BACKLOG))
    clock[0] = 4
    assert registry.get_sample_value("tilesight_worker_busy_seconds_total") == 7
    assert registry.get_sample_value("tilesight_worker_jobs_total", {"lane": "backlog"}) == 1
