"""The time and memory that teaching takes, and the memory that its faces cost a worker."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from app.simulator.printed import PrintedProduct
from benchmarks.accuracy.teaching_trials import save_unsorted
from benchmarks.processes import memory_mb, running
from benchmarks.report import Row, progress
from benchmarks.service import TILESIGHT

FACES = 40
INSPECT_ALL = """
import pathlib, sys, tilesight
inspector = tilesight.Inspector(model=sys.argv[1])
for path in pathlib.Path(sys.argv[2]).iterdir():
    inspector.inspect(path)
"""


def area_scan(work: Path, seed: int) -> list[Row]:
    few, many = PrintedProduct("marble", 8, seed), PrintedProduct("marble", FACES, seed)
    return [
        _measure(few, 1, work),
        _measure(few, 40, work),
        _measure(many, 200, work, worker=True),
        _measure(many, 1000, work),
    ]


def line_scan(work: Path, seed: int) -> list[Row]:
    product = PrintedProduct("marble", FACES, seed, (8192, 6000), grey=True)
    return [_measure(product, 3 * FACES, work, worker=True)]


def teach(tiles: Path, model: Path) -> Row:
    seconds, peak = _run(TILESIGHT, "teach", tiles, "--out", model, log=model.with_suffix(".log"))
    return {"tiles taught": len([*tiles.iterdir()]), "teach s": seconds, "teach peak MB": peak}


def _measure(product: PrintedProduct, count: int, work: Path, *, worker: bool = False) -> Row:
    size = "×".join(map(str, product.size))
    progress(f"Teaching {count} frames of {size}")
    work.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"cost-{count}-", dir=work))
    tiles, model = folder / "tiles", folder / "model"
    save_unsorted(product, count, tiles)
    row = {"frames": size, "faces": min(product.faces, count), **teach(tiles, model)}
    if worker:
        taught, starter = (
            _run(sys.executable, "-c", INSPECT_ALL, each, tiles, log=folder / "inspect.log")[1]
            for each in (model, "starter")
        )
        row |= {"inspecting, peak MB": taught, "over the starter, MB": taught - starter}
    shutil.rmtree(tiles)
    return row


def _run(*command: object, log: Path) -> tuple[float, float]:
    """Seconds and peak MB. The peak that `wait4` gives would include this process's own."""
    start, peak = time.monotonic(), 0.0
    with running(command, log) as process:
        while process.poll() is None:
            with suppress(ValueError, subprocess.TimeoutExpired):  # ValueError: it has just ended
                peak = memory_mb(process.pid, peak=True)
                process.wait(0.02)
    if process.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{log.read_text()[-2000:]}")
    return time.monotonic() - start, peak
