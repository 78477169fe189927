"""Times the command line: its start, one image, and a folder of small ones."""

import subprocess
import time
from pathlib import Path

from benchmarks.frames import Layout, distinct
from benchmarks.report import Row, Tables, percentiles, progress
from benchmarks.service import TILESIGHT, default_settings

SMALL = Layout((400, 400), tile=(350, 350), defects=1)
PICTURES = 20  # The folder repeats them.


def timed(work: Path, *arguments: str | Path) -> tuple[float, str]:
    """Milliseconds from start to exit, and the output."""
    start = time.perf_counter()
    done = subprocess.run(
        [TILESIGHT, *arguments],
        cwd=work,
        env=default_settings(),
        capture_output=True,
        text=True,
        check=False,
    )
    elapsed = 1000 * (time.perf_counter() - start)
    if done.returncode not in {0, 1} or not done.stdout:  # 1: a tile failed
        raise RuntimeError(f"tilesight {arguments[0]} exited with {done.returncode}: {done.stderr}")
    return elapsed, done.stdout


def run(work: Path, repeats: int, images: int) -> Tables:
    progress("Timing the command line")
    pictures = SMALL.write(work / "pictures", min(PICTURES, images))
    folder = work / "folder"
    folder.mkdir()
    for number in range(images):
        jpeg = pictures[number % len(pictures)].read_bytes()
        (folder / f"{number}.jpg").write_bytes(distinct(jpeg))

    def repeated(name: str, *arguments: str | Path) -> Row:
        timed(work, *arguments)  # fills the caches
        return {"command": name} | percentiles([timed(work, *arguments)[0] for _ in range(repeats)])

    rows = [repeated("--help", "--help"), repeated("inspect, one image", "inspect", pictures[0])]
    elapsed, output = timed(work, "inspect", "--json", folder)
    rate = 1000 * len(output.splitlines()) / elapsed
    name = f"inspect, {images:,} images"
    rows.append({"command": name, **percentiles([elapsed]), "images a second": rate})
    return {"The command line, start to exit, on {}×{} images".format(*SMALL.size): rows}
