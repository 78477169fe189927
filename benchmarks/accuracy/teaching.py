"""Teaching a print that the starter never saw: `python -m benchmarks.teaching`."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from benchmarks.accuracy.detection import Case, reports, share_found, through_jpeg
from benchmarks.accuracy.drawn import add_spot, ornament
from mcaw.card import STARTER
from mcaw.decode import read
from mcaw.detector import Detector
from mcaw.labels import read_good
from mcaw.render import LABELS, render_tile
from mcaw.render.scene import Scene

SIDE = 1700


def main(
    data: Annotated[Path, typer.Option(envvar="TILESIGHT_TEST_DATA", help="The real data sets.")],
    good: Annotated[int, typer.Option(help="Good tiles to teach from.")] = 12,
    trial: Annotated[int, typer.Option(help="Tiles in each trial.")] = 60,
    minutes: float = 8,
) -> None:
    """An ornament is printed over real surfaces. Teaching and the trials have different ones."""
    glazes = [read(s.path) for s in read_good(data / "line-crops" / "val" / "surface").samples]
    glazes = [glaze.astype(np.float32) / glaze.mean() for glaze in glazes if glaze.std() < 6]

    def tile(seed: int, defects: tuple[str, ...] = ()) -> Scene:
        rng = np.random.default_rng(seed)
        glaze = rng.choice(len(glazes) // 2) * 2 + (seed >= good)
        under = cv2.copyMakeBorder(glazes[glaze], 0, SIDE, 0, SIDE, cv2.BORDER_REFLECT)[
            :SIDE, :SIDE
        ]
        face = (ornament(rng, SIDE) * under * rng.uniform(0.95, 1.05)).clip(0, 255).astype(np.uint8)
        return render_tile(seed, defects=defects, surface=face)

    def spotted(seed: int) -> Case:
        rng, frame = np.random.default_rng(seed), tile(seed).frame
        places = np.mgrid[400:1700:400, 400:1700:400].reshape(2, -1).T + rng.integers(
            -150, 150, (16, 2)
        )
        boxes = [add_spot(rng, frame, x, y) for x, y in places.tolist()]
        return through_jpeg(frame), np.array([box for box in boxes if box is not None])

    def drawn() -> Iterator[Case]:
        for scene in (tile(2000 + n, LABELS) for n in range(trial // 2)):
            yield through_jpeg(scene.frame), scene.boxes

    clean = [through_jpeg(tile(1000 + n).frame) for n in range(trial)]
    trials = {
        "renderer's defects": list(drawn()),
        "other code's spots": [spotted(3000 + n) for n in range(trial // 3)],
    }

    def measure(name: str, model: Path) -> None:
        detector, dense = Detector(model, "cpu"), Detector(model, "cpu", dense=True)
        alarms = np.array([len(reports(detector, frame)) for frame in clean])
        figures: dict[str, object] = {
            "screen": detector.card.screen_threshold,
            "false alarms": int(alarms.sum()),
            "good tiles failed": f"{(alarms > 0).sum()} of {trial}",
        }
        for kind, cases in trials.items():
            figures[kind] = share_found(detector, dense, cases)
        typer.echo(f"{name}: {json.dumps(figures)}")

    measure("starter", STARTER)
    with tempfile.TemporaryDirectory() as work:
        folder, model = Path(work, "good"), Path(work, "model")
        folder.mkdir()
        for seed in range(good):
            cv2.imwrite(
                str(folder / f"{seed}.jpg"),
                tile(seed).frame[..., ::-1],
                [cv2.IMWRITE_JPEG_QUALITY, 90],
            )
        start = time.monotonic()
        command = [Path(sys.executable).with_name("tilesight"), "teach", folder, "--out", model]
        subprocess.run([*map(str, command), "--minutes", str(minutes)], check=True)
        typer.echo(f"teach took {(time.monotonic() - start) / 60:.1f} minutes")
        measure("taught", model)


if __name__ == "__main__":
    typer.run(main)
