"""The shipped configuration, rules and dashboard, on a real Prometheus."""

import json
import math
import re
import shutil
import subprocess
import time
from pathlib import Path

import httpx
import pytest
import yaml

from testbed.servers import Process, free_port, program, running
from tests.worker.bench import encode, glaze

KEY = "a-key-of-more-than-24-characters"
SCRAPE_S = 0.2
TILES, CAMERAS = 8, ["CAM1", "CAM2"]
RECIPE = 'product = "p"\ndeadline_ms = 60000\n[cameras.CAM1]\n[cameras.CAM2]\n'


class Prometheus(Process):
    """Runs a shipped configuration, with other addresses and a shorter interval."""

    def __init__(self, shipped, folder, key, targets):
        config = yaml.safe_load(shipped.read_text())
        config["global"]["scrape_interval"] = f"{SCRAPE_S * 1000:.0f}ms"
        (folder / "tilesight.key").write_text(key)
        for job in config["scrape_configs"]:
            job.pop("dns_sd_configs", None)
            job["static_configs"] = [{"targets": targets[job["job_name"]]}]
            job["authorization"]["credentials_file"] = "tilesight.key"
        (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
        shutil.copy(shipped.with_name("alerts.yml"), folder)
        self.address = f"127.0.0.1:{free_port()}"
        command = [program("prometheus"), f"--web.listen-address={self.address}"]
        command += ["--config.file=prometheus.yml", "--storage.tsdb.path=series"]
        super().__init__(command, folder / "prometheus.log", cwd=folder)
        self.client = httpx.Client(base_url=f"http://{self.address}/api/v1", trust_env=False)

    def stop(self):
        self.client.close()
        return super().stop()

    def query(self, expression, at=None):
        """Each series' value, by its labels' values."""
        reply = self.client.get("/query", params={"query": expression, "time": at or time.time()})
        result = reply.raise_for_status().json()["data"]["result"]
        return {tuple(each["metric"].values()): float(each["value"][1]) for each in result}

    def moment_with_every_target(self):
        """Now, unless a scrape has just timed out, as on a busy machine."""
        moment = time.time()
        time.sleep(2 * SCRAPE_S)  # A scrape is stored under the time at which it began.
        return self.query("min(up)", moment) == {(): 1} and moment

    def wait_for(self, expression, expected):
        self.until(lambda: self.query(expression) == expected, ignore=httpx.HTTPError)


def address_of(worker):
    return re.search(r"http://(127\.0\.0\.1:\d+)/metrics", worker.output)[1]


def queued_again(gateway):
    """On a busy machine, a gateway may queue a slow frame twice, and each time is a job."""
    return sum(map(int, re.findall(r'"frames": (\d+), "event": "queued again', gateway.output)))


@pytest.mark.parametrize("config", ["one-pc.yml", "compose.yml"])
def test_a_simulated_line_feeds_every_panel_and_counts_once(config, request, deploy, dashboard):
    program("prometheus")
    if config == "one-pc.yml":
        site, key = request.getfixturevalue("site"), ""
        gateways = workers = [site.serve()]
    else:
        site, key = request.getfixturevalue("plant"), KEY
        site.settings["api_key"] = key
        gateways, workers = [site.serve(), site.serve()], [site.worker(), site.worker()]
    lines = {str(number): gateway for number, gateway in enumerate(gateways, 1)}
    targets = {
        "tilesight-gateway": [gateway.url.removeprefix("http://") for gateway in gateways],
        "tilesight-worker": [*map(address_of, workers)],
    }
    with running(Prometheus(deploy / "prometheus" / config, site.folder, key, targets)) as server:
        (site.folder / "recipe.toml").write_text(RECIPE)
        assert site.call("recipes", "import", "recipe.toml").returncode == 0
        for line, gateway in lines.items():  # One tile first: a rate needs a sample to start from.
            gateway.client.headers["Authorization"] = f"Bearer {KEY}"
            for camera in CAMERAS:
                origin = {"line": line, "camera": camera, "product": "p", "tile_id": "first"}
                reply = gateway.client.post("/inspect", params=origin, content=encode(glaze()))
                assert reply.status_code == 200, reply.text
        server.wait_for("sum(up)", {(): len(gateways) + len(workers)})
        server.wait_for("sum(tilesight_tiles_total)", {(): len(lines)})
        server.wait_for("sum(tilesight_frames_total)", {(): len(lines) * len(CAMERAS)})

        start = time.time()
        for line, gateway in lines.items():
            options = f"--count {TILES} --views 2 --size 640 --rate 600 --defects 0.6 --json"
            where = ["--url", gateway.url, "--line", line, "--product", "p"]
            done = site.run("simulate", *where, *options.split())
            assert json.loads(done.stdout)["no_verdict"] == 0, done.stderr
        assert gateways[0].client.post("/inspect", content=b"no image").status_code == 422

        sources = [(camera, line) for camera in CAMERAS for line in lines]
        frames = "sum by (camera, line) (tilesight_frames_total)"
        server.wait_for(frames, dict.fromkeys(sources, TILES + 1))
        server.wait_for("sum by (line) (tilesight_tiles_total)", {(n,): TILES + 1 for n in lines})
        jobs = len(sources) * (TILES + 1) + sum(map(queued_again, gateways))
        server.wait_for("sum(tilesight_worker_jobs_total)", {(): jobs})
        server.wait_for('sum(tilesight_errors_total{cause="bad_image"})', {(): 1})
        end = server.until(server.moment_with_every_target)

        def shown(panel, line=".*"):
            for target in panel["targets"]:
                window = f"{(end - start) * 1000:.0f}ms"
                expression = re.sub(r"\$__(rate_interval|range)", window, target["expr"])
                yield server.query(expression.replace("$line", line), end)

        panels = {panel["title"]: panel for panel in dashboard["panels"] if panel["type"] != "row"}
        for title, panel in panels.items():
            for values in shown(panel):
                assert any(map(math.isfinite, values.values())), title

        # A rate stretches its samples to the window's ends, so it may be two scrapes off.
        pace = pytest.approx(60 * TILES / (end - start), rel=0.2)
        throughput = panels["Frames a minute, by line and camera"]
        assert [*shown(throughput)] == [dict.fromkeys(sources, pace)]
        assert [*shown(throughput, line="1")] == [{(camera, "1"): pace for camera in CAMERAS}]
        assert [*shown(panels["Workers"])] == [{(): len(workers)}]

        rules = (deploy / "prometheus" / "alerts.yml").read_text()
        for metric in set(re.findall(r"tilesight_\w+", rules)):
            assert server.query(metric), metric


def test_each_rule_has_a_firing_and_a_quiet_case_that_pass(deploy):
    cases = Path(__file__).with_name("alerts.yml")
    done = subprocess.run([program("promtool"), "test", "rules", cases], capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr

    groups = yaml.safe_load((deploy / "prometheus" / "alerts.yml").read_text())["groups"]
    tested = {
        (case["alertname"], "exp_alerts" in case)
        for test in yaml.safe_load(cases.read_text())["tests"]
        for case in test["alert_rule_test"]
    }
    names = [rule["alert"] for group in groups for rule in group["rules"]]
    assert tested == {(name, fires) for name in names for fires in (True, False)}


@pytest.mark.parametrize("config", ["one-pc.yml", "compose.yml"])
def test_the_configuration_is_valid_as_shipped(deploy, config):
    command = [program("promtool"), "check", "config", "--syntax-only"]
    done = subprocess.run([*command, deploy / "prometheus" / config], capture_output=True)
    assert done.returncode == 0, done.stderr
