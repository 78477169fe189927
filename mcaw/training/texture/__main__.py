"""`python -m mcaw.training.texture` makes the network that judges a texture, in two steps."""

import logging
from pathlib import Path
from typing import Annotated

import safetensors.torch
import torch
import typer

from mcaw.training import imagenet
from mcaw.training.texture import train as training
from mcaw.training.texture.network import TextureNet
from mcaw.training.texture.teacher import Teacher

app = typer.Typer()


@app.command()
def train(
    weights: Path,
    photographs: Annotated[Path | None, typer.Option(help="A folder of good surfaces.")] = None,
    resnet: Annotated[Path | None, typer.Option(help="Default: download ResNet-18.")] = None,
    minutes: float = 5,
    loaders: Annotated[int, typer.Option(help="Processes that draw.")] = 14,
    seed: int = 0,
) -> None:
    """Train on drawn products, and write WEIGHTS. It needs a GPU to learn much in that time."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    torch.manual_seed(seed)
    network, teacher = TextureNet(), Teacher()
    teacher.load(resnet or imagenet.fetch(18))
    batches = training.Batches(12, sorted(photographs.iterdir()) if photographs else [])
    try:
        training.train(network, teacher, batches, minutes, loaders)
    finally:  # An interrupted run keeps what it has learnt.
        safetensors.torch.save_file(network.state_dict(), weights)


@app.command()
def export(weights: Path, graph: Path) -> None:
    """Write the network of WEIGHTS in INT8, to GRAPH (.xml) and a .bin beside it."""
    import openvino as ov

    from mcaw.training.texture.export import to_int8, to_openvino

    torch.manual_seed(0)
    network = TextureNet().eval()
    network.load_state_dict(safetensors.torch.load_file(weights))
    pictures = next(iter(training.Batches(24, [])))[0].numpy()
    ov.save_model(to_int8(to_openvino(network), pictures), graph, compress_to_fp16=False)


if __name__ == "__main__":
    app()
