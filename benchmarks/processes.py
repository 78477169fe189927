"""Starts, pauses and weighs the processes under measurement."""

import re
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def running(
    command: Sequence[object], log: Path, **options: Any
) -> Iterator[subprocess.Popen[str]]:
    with (
        log.open("a") as output,
        subprocess.Popen(
            [str(part) for part in command], stdout=output, stderr=output, text=True, **options
        ) as process,
    ):
        try:
            yield process
        finally:
            process.terminate()
            process.send_signal(signal.SIGCONT)  # A paused process would never see SIGTERM.


@contextmanager
def awake(process: subprocess.Popen[str]) -> Iterator[None]:
    """Let a process run for one turn, then pause it: its idle threads would spin on our cores."""
    process.send_signal(signal.SIGCONT)
    yield
    process.send_signal(signal.SIGSTOP)


def memory_mb(pid: int, *, peak: bool = False) -> float:
    """Resident memory now, or at its highest since the start or `forget_peak`."""
    status = Path(f"/proc/{pid}/status").read_text()
    (kilobytes,) = re.findall(rf"^{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status, re.MULTILINE)
    return int(kilobytes) * 1024 / 1e6


def forget_peak(pid: int) -> None:
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # see proc_pid_clear_refs(5)
