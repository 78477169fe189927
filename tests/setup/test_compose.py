"""The Compose file, checked without a Docker engine."""

import json
import os
import secrets
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
import yaml

from testbed.servers import TILESIGHT, Process, free_port, program, running

SECRETS = {
    name: secrets.token_hex(24)
    for name in ["API_KEY", "GRAFANA_PASSWORD", "POSTGRES_PASSWORD", "REDIS_PASSWORD"]
}


@pytest.fixture(scope="module")
def compose_config(checkout):
    """Runs `docker compose config` with the given variables, and never the developer's .env."""
    docker = shutil.which("docker")
    if (
        docker
        and not subprocess.run([docker, "compose", "version"], capture_output=True).returncode
    ):
        compose = [docker, "compose"]
    else:
        compose = [program("docker-compose")]
    command = [*compose, "--env-file", os.devnull, "--profile", "gpu", "config", "--format", "json"]
    inherited = {name: os.environ[name] for name in ["HOME", "PATH"] if name in os.environ}
    return lambda variables: subprocess.run(
        command, cwd=checkout, env=inherited | variables, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def services(compose_config):
    done = compose_config(SECRETS)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


@pytest.mark.parametrize("name", SECRETS)
def test_no_secret_has_a_default(compose_config, name):
    done = compose_config({other: value for other, value in SECRETS.items() if other != name})
    assert done.returncode != 0
    assert name in done.stderr


def test_only_the_gateway_and_grafana_are_published_and_only_on_loopback(services):
    published = {
        (name, port["host_ip"]) for name in services for port in services[name].get("ports", [])
    }
    assert published == {("gateway", "127.0.0.1"), ("grafana", "127.0.0.1")}


def test_every_log_is_rotated_and_the_plants_settings_are_passed_on(compose_config):
    given = {"TILESIGHT_TIME_ZONE": "Europe/Madrid", "TILESIGHT_SHADOW": "true"}
    services = json.loads(compose_config(SECRETS | given).stdout)["services"]
    assert all(each["logging"]["options"]["max-size"] for each in services.values())
    for name in ("gateway", "worker", "worker-gpu"):
        assert services[name]["environment"].items() > given.items()


def test_every_build_target_and_mounted_file_exists(services, checkout):
    for service in services.values():
        if "build" in service:
            assert f" AS {service['build']['target']}\n" in (checkout / "Dockerfile").read_text()
        for volume in service.get("volumes", []):
            assert volume["type"] == "volume" or (checkout / volume["source"]).is_file()


def test_the_gpu_worker_insists_on_cuda(services, site):
    gpu = services["worker-gpu"]
    assert gpu["profiles"] == ["gpu"]
    env = site.env(redis_url=f"redis://127.0.0.1:{free_port()}") | {"CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run(
        [*TILESIGHT, *(part.replace("0.0.0.0", "127.0.0.1") for part in gpu["command"])],
        cwd=site.folder,
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode != 0
    assert "CUDA" in done.stderr


def test_the_services_work_together_as_plain_processes(
    services, checkout, postgres_server, site, defective_tile
):
    port, redis_port = str(free_port()), str(free_port())
    on_this_machine = {  # Only addresses and folders differ from the containers'.
        "postgres:5432": f"127.0.0.1:{urlsplit(postgres_server.url).port}",
        "redis:6379": f"127.0.0.1:{redis_port}",
        "127.0.0.1:8000/": f"127.0.0.1:{port}/",
    }
    whole_values = {"0.0.0.0": "127.0.0.1", "8000": port, "/data": str(site.folder / "data")}
    whole_values["9810"] = worker_port = str(free_port())

    def local(value):
        for container, here in on_this_machine.items():
            value = value.replace(container, here)
        return whole_values.get(value, value)

    def process(name, before=(), after=()):
        service = services[name]
        env = site.env() | {key: local(value) for key, value in service["environment"].items()}
        command = [*before, *map(local, service["command"]), *after]
        log = site.folder / f"{name}-{secrets.token_hex(4)}.log"
        return running(Process(command, log, env=env, cwd=site.folder))

    def healthy(name, before=()):
        _, executable, *arguments = map(local, services[name]["healthcheck"]["test"])
        executable = TILESIGHT[0] if executable == "python" else program(executable)
        env = site.env() | services[name]["environment"]
        command = [executable, *before, *arguments]
        return subprocess.run(command, env=env, capture_output=True).returncode == 0

    program("redis-server")
    postgres_server.call(f"CREATE DATABASE {services['postgres']['environment']['POSTGRES_DB']}")
    with ExitStack() as stack:
        start = stack.enter_context
        redis = start(process("redis", after=["--bind", "127.0.0.1", "--port", redis_port]))
        redis.until(lambda: healthy("redis", before=["-p", redis_port]))
        start(process("gateway", before=TILESIGHT)).until(lambda: healthy("gateway"))
        start(process("worker", before=TILESIGHT))

        client = start(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        )
        frame = defective_tile.read_bytes()
        assert client.post("/inspect", content=frame).status_code == 401
        client.headers["Authorization"] = f"Bearer {SECRETS['API_KEY']}"
        assert client.post("/inspect", content=frame).json()["verdict"] == "fail"
        assert "tilesight_" in client.get("/metrics").text
        assert "tilesight_worker_" in client.get(f"http://127.0.0.1:{worker_port}/metrics").text


def mounted(service, target):
    """The file that a container sees at this path."""
    (source,) = [volume["source"] for volume in service["volumes"] if volume["target"] == target]
    return Path(source)


def test_prometheus_finds_the_gateway_and_every_worker_and_has_their_key(services):
    prometheus = services["prometheus"]
    config = yaml.safe_load(mounted(prometheus, "/etc/prometheus/prometheus.yml").read_text())
    gateways, workers = config["scrape_configs"]
    (secret,) = prometheus["secrets"]
    for job in (gateways, workers):
        assert job["authorization"]["credentials_file"] == f"/run/secrets/{secret['source']}"
    for name in config["rule_files"]:
        assert mounted(prometheus, f"/etc/prometheus/{name}").name == name

    (port,) = services["gateway"]["ports"]
    assert gateways["static_configs"] == [{"targets": [f"gateway:{port['target']}"]}]
    (discovery,) = workers["dns_sd_configs"]
    for worker in (services["worker"], services["worker-gpu"]):
        assert worker["networks"]["default"]["aliases"] == discovery["names"]
        assert worker["command"][-4:] == ["--host", "0.0.0.0", "--port", str(discovery["port"])]
        assert worker["environment"]["TILESIGHT_API_KEY"] == SECRETS["API_KEY"]


def test_grafana_is_provisioned_with_the_dashboard_as_its_home(services):
    grafana = services["grafana"]
    providers = mounted(grafana, "/etc/grafana/provisioning/dashboards/tilesight.yml")
    (provider,) = yaml.safe_load(providers.read_text())["providers"]
    home = grafana["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    assert str(Path(home).parent) == provider["options"]["path"]
    assert json.loads(mounted(grafana, home).read_text())["panels"]
