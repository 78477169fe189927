"""Real processes through restarts and faults."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from testbed.servers import eventually
from tests.worker.bench import encode, glaze

JPEG = encode(glaze())


def post(gateway, **params):
    return gateway.client.post("/inspect", content=JPEG, params=params)


def verdict(gateway, reply):
    return eventually(lambda: gateway.client.get(reply.headers["location"]).json()["verdict"])


def child_of(gateway):
    (child,) = psutil.Process(gateway.popen.pid).children()
    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_pc_survives_a_killed_worker_a_killed_gateway_and_a_restart(site):
    gateway = site.serve()
    first, child = post(gateway), child_of(gateway)
    for process in (child, psutil.Process(gateway.popen.pid)):
        assert "libtorch" not in Path(f"/proc/{process.pid}/maps").read_text()

    child.suspend()
    held = post(gateway, wait=0)
    child.kill()
    assert verdict(gateway, held) == "pass"

    (child := child_of(gateway)).suspend()
    waiting = [post(gateway, wait=0) for _ in range(5)]
    gateway.kill()
    child.resume()
    eventually(lambda: has_ended(child))  # It does not outlive its parent.
    gateway.start()
    assert [verdict(gateway, reply) for reply in waiting] == ["pass"] * 5
    assert gateway.client.get(first.headers["location"]).json() == first.json()

    child = child_of(gateway)
    assert gateway.stop() == 0
    assert has_ended(child)
    assert "Traceback" not in gateway.output


def test_a_plant_survives_a_killed_worker_and_restarts_of_redis_and_postgres(
    plant, redis_server, postgres_server
):
    gateway = plant.serve()
    assert "no worker" in gateway.client.get("/readyz").json()["detail"]
    early = post(gateway, wait=0.1)
    assert early.status_code == 202
    workers = [plant.worker(), plant.worker()]
    assert verdict(gateway, early) == "pass"
    eventually(lambda: "tilesight_workers 2.0" in gateway.client.get("/metrics").text)

    psutil.Process(workers[0].popen.pid).suspend()
    batch = [post(gateway, wait=0) for _ in range(8)]
    workers[0].kill()
    assert [verdict(gateway, reply) for reply in batch] == ["pass"] * 8

    redis_server.kill()
    stored = post(gateway, wait=0)
    assert stored.status_code == 202
    assert "Redis" in gateway.client.get("/readyz").json()["detail"]
    redis_server.start()
    assert verdict(gateway, stored) == "pass"

    postgres_server.stop()
    try:
        refused = post(gateway)
    finally:
        postgres_server.start()
    assert (refused.status_code, refused.json()["cause"]) == (503, "database")
    assert "retry-after" in refused.headers
    assert eventually(lambda: post(gateway).json().get("verdict")) == "pass"

    assert len(gateway.client.get("/inspections").json()["items"]) == 11
    assert (workers[1].stop(), gateway.stop()) == (0, 0)
    assert "Traceback" not in gateway.output + workers[1].output


def test_a_stopping_gateway_answers_those_who_wait(site, redis_url):
    gateway = site.serve(redis_url=redis_url, max_queue=1)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(post, gateway, wait=600)
        eventually(lambda: gateway.client.get("/inspections").json()["items"])
        assert post(gateway).json()["cause"] == "queue_full"
        assert "full" in gateway.client.get("/readyz").json()["detail"]
        assert gateway.stop() == 0
        assert waiting.result().status_code == 202


def test_a_signal_stops_them_whichever_thread_it_lands_on(site, redis_url):
    gateway, worker = site.serve(redis_url=redis_url), site.worker(redis_url=redis_url)
    assert post(gateway).status_code == 200
    for process in (worker.popen, gateway.popen):
        os.kill(psutil.Process(process.pid).threads()[1].id, signal.SIGTERM)
        assert process.wait(30) == 0


def assert_refused(run, words):
    assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
    assert words in run.stderr


def test_a_busy_port_is_refused_in_one_line(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_refused(site.run("serve", "--port", taken.getsockname()[1]), "in use")


def test_without_its_model_the_service_does_not_start(site):
    assert_refused(site.run("serve", "--port", 0, model="no-such-model"), "no-such-model")


def test_without_the_gpu_that_was_asked_for_a_worker_does_not_start(site, redis_url, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert_refused(site.run("worker", "--device", "cuda", redis_url=redis_url), "CUDA")


def test_a_worker_needs_redis(site):
    assert_refused(site.run("worker"), "TILESIGHT_REDIS_URL")
