"""Makes the peers' virtual environment on first use, and starts programs in it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from benchmarks.processes import running

CHECKOUT = Path(__file__).parents[2]
REQUIREMENTS = Path(__file__).with_name("requirements.txt")
CONSTRAINTS = CHECKOUT / "constraints.txt"
HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tilesight" / "peers"
PYTHON = HOME / "bin" / "python"
SETTINGS = HOME / "settings"
LOG = HOME / "peers.log"

OFFLINE = {
    "OPENVINO_TELEMETRY_OPTOUT": "1",
    "YOLO_AUTOINSTALL": "false",
    "YOLO_CONFIG_DIR": str(SETTINGS),
    "YOLO_OFFLINE": "true",
}


@dataclass(frozen=True)
class Program:
    """One of this package's programs: it reads lines, and answers in JSON on a pipe of its own."""

    process: subprocess.Popen[str]
    replies: IO[str]

    def ask(self, line: str) -> Any:
        print(line, file=self.process.stdin, flush=True)
        return self.reply()

    def reply(self) -> Any:
        if line := self.replies.readline():
            return json.loads(line)
        raise RuntimeError(f"A peer stopped; its output is in {LOG}")


def install() -> None:
    stamp = HOME / "installed.txt"
    wanted = REQUIREMENTS.read_text() + CONSTRAINTS.read_text()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the peers into {HOME}: about 6 GB, once.", file=sys.stderr)  # noqa: T201
    subprocess.run([sys.executable, "-m", "venv", HOME], check=True)
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, "-r", REQUIREMENTS, "-c", CONSTRAINTS], check=True)
    # Even offline, Ultralytics downloads this font unless the file exists. Nothing is drawn.
    (SETTINGS / "Ultralytics").mkdir(parents=True, exist_ok=True)
    (SETTINGS / "Ultralytics" / "Arial.ttf").touch()
    no_analytics = "from ultralytics import settings; settings.update(sync=False)"
    subprocess.run(
        [PYTHON, "-c", no_analytics], env=os.environ | OFFLINE, check=True, capture_output=True
    )
    stamp.write_text(wanted)


@contextmanager
def started(module: str, **arguments: Any) -> Iterator[Program]:
    """Run `benchmarks.peers.<module>.main(reply, **arguments)` in the peers' environment."""
    install()
    reading, writing = os.pipe()
    command = [
        PYTHON,
        "-m",
        "benchmarks.peers",
        module,
        writing,
        json.dumps(arguments, default=str),
    ]
    with (
        os.fdopen(reading) as replies,
        running(
            command,
            LOG,
            cwd=HOME,
            env=os.environ | OFFLINE | {"PYTHONPATH": str(CHECKOUT)},
            stdin=subprocess.PIPE,
            pass_fds=[writing],
        ) as process,
    ):
        os.close(writing)  # Only the peer holds it now, so its death ends our read.
        yield Program(process, replies)


def call(module: str, **arguments: Any) -> Any:
    """Run a program for its one answer."""
    with started(module, **arguments) as program:
        return program.reply()
