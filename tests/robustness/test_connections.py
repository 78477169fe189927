"""strace lists every address that a full run and its children connect or send to."""

import re
from urllib.parse import urlsplit

from mcaw.render import render_tile
from testbed import servers
from tests.worker.bench import encode

# What would hide a library's reporting, if the product itself did not turn it off.
OPT_OUTS = ["CI", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY", "HF_HUB_OFFLINE"]


def test_a_full_run_reaches_only_the_services_that_it_was_given(plant, monkeypatch, tmp_path):
    trace = tmp_path / "trace"
    calls = "trace=connect,sendto,sendmsg,sendmmsg"
    strace = [servers.program("strace"), "-DfqA", "--seccomp-bpf", "-s0", "-e", calls, "-o", trace]
    plant.tilesight = [*map(str, strace), *servers.TILESIGHT]
    monkeypatch.setattr(servers, "TILESIGHT", plant.tilesight)
    monkeypatch.setenv("HOME", str(tmp_path))  # with no earlier answer to a library's question
    for name in OPT_OUTS:
        monkeypatch.delenv(name, raising=False)

    gateway, worker = plant.serve(), plant.worker()
    for seed in range(4):
        scene = render_tile(seed, (416, 416), ["dark_block"], surface="plain")
        frame = gateway.client.post("/inspect", content=encode(scene.frame)).json()
        added = [{"label": "dark_block", "box": box} for box in scene.boxes.tolist()]
        review = {"rest": "dismiss", "add": added}
        gateway.client.post(f"/inspections/{frame['id']}/reviews", json=review).raise_for_status()
    for command, status in [
        ("export reviewed", 0),
        ("inspect reviewed", 1),
        ("train reviewed --out tuned --steps 1 --device cpu", 0),
    ]:
        done = plant.run(*command.split())
        assert done.returncode == status, done.stderr
    assert (gateway.stop(), worker.stop()) == (0, 0)

    for process in (gateway, worker):
        assert re.search(rf"^{process.popen.pid} +connect", trace.read_text(), re.MULTILINE)
    addresses = re.findall(r'sin6?_port=htons\((\d+)\)[^"]*"([^"]*)"', trace.read_text())
    given = (urlsplit(plant.settings[name]) for name in ("database_url", "redis_url"))
    assert {*addresses} == {(str(url.port), url.hostname) for url in given}
