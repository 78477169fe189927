"""One CUDA worker's pace, and its verdicts beside the CPU's: `python -m benchmarks.gpu`."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from benchmarks import frames
from benchmarks.report import Row, percentiles, show
from benchmarks.service import serving
from mcaw import windows
from mcaw.card import STARTER
from mcaw.detector import Detector
from tilesight import Inspector

SECONDS = 10
CLIENTS = 24
FRAMES = 400


def dense_windows(detector: Detector) -> float:
    """The area that the network looks at in a second, in windows of 640×640, uploads included."""
    side = detector.card.window
    frame = np.random.default_rng(0).normal(150, 2, (3616, 3616, 3)).astype(np.uint8)
    origins = windows.cover(frame, side)
    detector.runtime.run(frame, origins)
    start, count = time.perf_counter(), 0
    while time.perf_counter() < start + SECONDS:
        detector.runtime.run(frame, origins)
        count += len(origins)
    return count * (side / 640) ** 2 / (time.perf_counter() - start)


def one_at_a_time(inspector: Inspector, paths: list[Path]) -> Row:
    """The whole inspection of a JPEG in memory, with nothing else waiting."""
    times = []
    for jpeg in 4 * [path.read_bytes() for path in paths]:
        start = time.perf_counter()
        inspector.inspect(jpeg)
        times.append(1000 * (time.perf_counter() - start))
    return {"runtime": inspector.detector.runtime.name, **percentiles(times)}


def frames_through_a_worker(work: Path, paths: list[Path]) -> float:
    jpegs = [path.read_bytes() for path in paths]
    with serving(work) as service, ThreadPoolExecutor(CLIENTS) as pool:

        def post(index: int) -> None:
            reply = service.client.post(
                "/inspect", content=frames.distinct(jpegs[index % len(jpegs)])
            )
            if "cuda" not in reply.raise_for_status().json()["model"]["runtime"]:
                raise RuntimeError(f"The worker is not on the GPU: {reply.text}")

        list(pool.map(post, range(2 * CLIENTS)))
        start = time.perf_counter()
        count = len(list(pool.map(post, range(FRAMES))))
        return count / (time.perf_counter() - start)


def main() -> None:
    gpu, cpu = Detector(STARTER, "cuda"), Detector(STARTER, "cpu")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        drawn = frames.AREA_SCAN.write(work / "frames", 16)
        good = sorted(frames.DATA.glob("line-crops/val/*/*")) if frames.DATA else []
        paths = [*drawn, *frames.real_tiles(6), *good]
        both = [Inspector(detector, whole_tile=False) for detector in (gpu, cpu)]
        verdicts = [{each.inspect(path).verdict for each in both} for path in paths]
        alike = sum(len(each) == 1 for each in verdicts)
        show({"Verdicts": [{"frames": len(paths), "alike on GPU and CPU": alike}]})
        alone = [one_at_a_time(Inspector(detector), drawn) for detector in (gpu, cpu)]
        show({"One 2000×2000 frame at a time": alone})
        show({"The network alone": [{"640×640 windows a second": dense_windows(gpu)}]})
        pace = frames_through_a_worker(work, drawn)
        show({"One worker": [{"2000×2000 frames a second": pace}]})


if __name__ == "__main__":
    main()
