"""Training speed against Ultralytics' YOLOv8n, on the same tiles at the same crop size."""

import json
import subprocess
from pathlib import Path

from benchmarks.peers import environment
from benchmarks.report import Tables, progress
from benchmarks.service import TILESIGHT, default_settings
from benchmarks.speed.crops import crops, labelled_tiles, write_yolo

CROP = 256
TILES = 12


def run(work: Path, minutes: float) -> Tables:
    """We sample crops from whole frames as we go; the peer's are cut for it beforehand."""
    tiles = labelled_tiles(TILES)
    whole, cut = write_yolo(tiles, work / "whole"), write_yolo(crops(tiles, CROP), work / "cut")

    progress("Training YOLOv8n")
    theirs = environment.call("train", data=cut, out=work / "peer", crop=CROP, seconds=60 * minutes)

    progress("Training MCAW-YOLO")
    command: list[str | Path] = [TILESIGHT, "train", whole.parent, "--out", work / "model"]
    subprocess.run(
        [*command, "--minutes", str(minutes)],
        cwd=work,
        env=default_settings(),
        check=True,
        stdout=2,
    )
    ours = json.loads((work / "model" / "card.json").read_text())["training"]["crops_per_second"]
    return {
        f"Training on {CROP} px crops": [
            {"trainer": "Tilesight", "crops a second": float(ours)},
            {"trainer": "Ultralytics YOLOv8n", "crops a second": theirs, "we are ×": ours / theirs},
        ]
    }
