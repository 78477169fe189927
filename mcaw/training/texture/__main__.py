"""`python -m mcaw.training.texture FOLDER` writes the two networks that judge a texture."""

import logging
from pathlib import Path

import numpy as np
import openvino as ov
import typer

from mcaw.training.texture import resnet
from mcaw.training.texture.export import to_openvino
from mcaw.training.texture.train import train


def main(folder: Path, steps: int = 7200, seed: int = 0) -> None:
    """It takes about ten minutes on one core, and downloads ResNet-18's weights once."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    folder.mkdir(parents=True, exist_ok=True)
    crops = resnet.drawn_crops(np.random.default_rng(seed))
    ov.save_model(resnet.to_int8(resnet.thinned(crops), crops), folder / "resnet.xml")
    ov.save_model(to_openvino(train(steps, seed)), folder / "texture.xml", compress_to_fp16=False)


if __name__ == "__main__":
    typer.run(main)
