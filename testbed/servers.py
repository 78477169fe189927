"""Real servers for tests: Redis, PostgreSQL, S3 and Tilesight's own, on free loopback ports."""

import io
import itertools
import json
import os
import pwd
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, Self, TypeVar
from unittest import mock

import httpx
import psycopg
import pytest
import redis
import urllib3
from minio import Minio

TILESIGHT = [sys.executable, "-m", "app"]

T = TypeVar("T")
P = TypeVar("P", bound="Process")
Ignored = type[Exception] | tuple[type[Exception], ...]


def _own_ports() -> Iterator[int]:
    """Below those that the kernel gives to clients, and apart from other test processes' ports.

    A server binds its port seconds after it was chosen, and again after each restart.
    """
    process = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    processes = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    ports = [*range(12_000 + process, 22_000, processes)]
    random.SystemRandom().shuffle(ports)  # Another run may be going on.
    return itertools.cycle(ports)


_PORTS = _own_ports()


def free_port() -> int:
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port


def eventually(check: Callable[[], T], timeout: float = 60, ignore: Ignored = ()) -> T:
    """Return the first true value of `check()`. The timeout only keeps a failure from hanging."""
    deadline = time.monotonic() + timeout
    last: object = None
    while time.monotonic() < deadline:
        try:
            if value := check():
                return value
            last = value
        except ignore as error:
            last = error
        time.sleep(0.05)
    pytest.fail(f"still not true after {timeout} s: {last!r}")


def program(name: str, *folders: Path) -> str:
    """The path of a server program. Without it the test is skipped, except in CI."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if found is None:
        if os.environ.get("CI"):
            pytest.fail(f"{name} is not installed")
        pytest.skip(f"{name} is not installed")
    return found


class Process:
    """A program whose output goes to a file, and which can be stopped and started again."""

    def __init__(self, command: Sequence[object], log: Path, **options: Any) -> None:
        self.command, self.log, self.options = [str(part) for part in command], log, options

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(self.command, stdout=log, stderr=log, **self.options)
        return self

    def until(self, check: Callable[[], T], ignore: Ignored = ()) -> T:
        def check_while_running() -> T:
            assert self.popen.poll() is None, self.output
            return check()

        return eventually(check_while_running, ignore=ignore)

    def stop(self) -> int:
        """Send SIGTERM, and return the exit status."""
        self.popen.terminate()
        self.popen.send_signal(signal.SIGCONT)  # A frozen process would never see it.
        try:
            return self.popen.wait(30)
        finally:
            self.kill()

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")


class RedisServer(Process):
    """Keeps nothing on disk, so a restart leaves it empty."""

    def __init__(self, folder: Path) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        options = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder]
        super().__init__([program("redis-server"), *options], folder / "redis.log")

    def start(self) -> Self:
        super().start()
        self.until(lambda: self.call("PING"), ignore=redis.ConnectionError)
        return self

    def call(self, *command: object) -> Any:
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)


class PostgresServer(Process):
    def __init__(self, folder: Path) -> None:
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = Path(program("initdb", *versions))
        options: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        data, port = folder / "data", free_port()
        setup = ["-U", "tilesight", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, "-D", data, *setup], check=True, capture_output=True, **options)
        self.url = f"postgresql://tilesight@127.0.0.1:{port}"
        command = [initdb.with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port]
        super().__init__([*command, "-k", ""], folder / "postgres.log", **options)

    def start(self) -> Self:
        super().start()
        self.until(lambda: self.call("SELECT 1"), ignore=psycopg.OperationalError)
        return self

    def stop(self) -> int:
        self.popen.send_signal(signal.SIGQUIT)  # At once, as in a crash: no checkpoint.
        return self.popen.wait(30)

    def call(self, statement: str) -> str | None:
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            return connection.execute(statement).statusmessage

    def new_database(self) -> str:
        name = f"test_{uuid.uuid4().hex}"
        self.call(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"


class S3Server(Process):
    """SeaweedFS. It listens on loopback alone, and reports to nobody."""

    def __init__(self, folder: Path) -> None:
        weed = program("weed", Path.home() / ".cache/tilesight/seaweedfs/bin")
        self.port, self.keys = free_port(), ("tilesight", uuid.uuid4().hex)
        keys = dict(zip(("accessKey", "secretKey"), self.keys, strict=True))
        user = {"name": "tilesight", "credentials": [keys], "actions": ["Admin", "Read", "Write"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [user]}))
        parts = "master", "volume", "filer", "s3"
        ports = {f"{part}.port{kind}": free_port() for part in parts for kind in ("", ".grpc")}
        options = ports | {
            "s3.port": self.port,
            "s3.port.iceberg": 0,
            "s3.config": folder / "s3.json",
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "dir": folder,
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 1024,
            "volume.max": 100,
            "volume.preStopSeconds": 0,
        }
        # Left to make seven volumes at a time, it takes no writes for its first 15 s.
        env = os.environ | {"WEED_MASTER_VOLUME_GROWTH_COPY_1": "1"}
        command = [weed, "server", "-s3", *(f"-{name}={value}" for name, value in options.items())]
        super().__init__(command, folder / "weed.log", cwd=folder, env=env)

    def start(self) -> Self:
        super().start()
        self.until(lambda: self._client().list_buckets() is not None, ignore=Exception)
        return self

    def stop(self) -> int:
        self.kill()
        return self.popen.returncode

    def new_store(self) -> dict[str, str]:
        """The settings of a new, empty store."""
        if not self._client().bucket_exists("frames"):
            self._client().make_bucket("frames")
        return {
            "image_store": f"s3://frames/{uuid.uuid4().hex}",
            "s3_endpoint": f"http://127.0.0.1:{self.port}",
            "s3_access_key": self.keys[0],
            "s3_secret_key": self.keys[1],
        }

    def _client(self) -> Minio:
        http = urllib3.PoolManager(retries=False, timeout=10)
        return Minio(f"127.0.0.1:{self.port}", *self.keys, secure=False, http_client=http)


class GatewayProcess(Process):
    """`tilesight serve`, with an HTTP client for it."""

    def __init__(
        self, folder: Path, env: dict[str, str], tilesight: Sequence[str] = TILESIGHT
    ) -> None:
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        command = [*tilesight, "serve", "--port", port]
        super().__init__(command, folder / f"gateway-{port}.log", env=env, cwd=folder)

    def start(self) -> Self:
        super().start()
        self.until(lambda: self.client.get("/healthz").is_success, ignore=httpx.TransportError)
        return self


class Site:
    """One installation. Settings are given by name: `Site(folder, redis_url=...)`."""

    def __init__(
        self, folder: Path, tilesight: Sequence[str] = TILESIGHT, **settings: object
    ) -> None:
        self.folder, self.tilesight = folder, tilesight
        self.settings: dict[str, Any] = {"data_dir": folder / "data", **settings}
        self.processes: list[Process] = []

    def env(self, **settings: object) -> dict[str, str]:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("TILESIGHT_")}
        chosen = self.settings | settings
        return inherited | {f"TILESIGHT_{k.upper()}": str(v) for k, v in chosen.items()}

    def run(self, *arguments: object, **settings: object) -> subprocess.CompletedProcess[str]:
        """Run a `tilesight` command to its end."""
        command = [*TILESIGHT, *map(str, arguments)]
        options: dict[str, Any] = {"env": self.env(**settings), "cwd": self.folder, "timeout": 300}
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    def call(self, *arguments: object, **settings: object) -> subprocess.CompletedProcess[str]:
        """Like `run`, but in this process, which saves a second of imports. It sets up no logs."""
        from app.cli import main

        command = ["tilesight", *map(str, arguments)]
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
        with (
            mock.patch.dict(os.environ, self.env(**settings), clear=True),
            mock.patch("sys.argv", command),
            mock.patch("os.nice"),  # or every later test would run at low priority
            mock.patch("tilesight.logs.configure_logs"),
            chdir(self.folder),
            redirect_stdout(out),
            redirect_stderr(err),
            pytest.raises(SystemExit) as stop,
        ):
            main()
        out.seek(0)
        err.seek(0)
        status = int(stop.value.code or 0)
        return subprocess.CompletedProcess(command, status, out.read(), err.read())

    def serve(self, **settings: object) -> GatewayProcess:
        self.processes.append(
            gateway := GatewayProcess(self.folder, self.env(**settings), self.tilesight)
        )
        return gateway.start()

    def worker(self, **settings: object) -> Process:
        log = self.folder / f"worker-{len(self.processes)}.log"
        worker = Process(
            [*self.tilesight, "worker"], log, env=self.env(**settings), cwd=self.folder
        )
        self.processes.append(worker.start())
        worker.until(lambda: "worker ready" in worker.output)
        return worker

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self.processes:
            process.popen.terminate()
        for process in self.processes:
            process.stop()
            if isinstance(process, GatewayProcess):
                process.client.close()


@contextmanager
def running(server: P) -> Iterator[P]:
    try:
        yield server.start()
    finally:
        server.stop()
