"""The simulated products that the speed benchmarks teach, and put on a line."""

import subprocess
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from app.simulator.printed import PrintedProduct
from benchmarks.accuracy.teaching_trials import save_unsorted
from benchmarks.report import progress
from benchmarks.service import TILESIGHT, default_settings

SEED = 19  # of no product that accuracy was tuned on
FAULTY_EVERY = 5  # tiles


@dataclass(frozen=True)
class Prepared:
    name: str
    model: Path
    frames: list[Path]  # that it was not taught

    def install(self, work: Path) -> None:
        """Into the data of the service that runs in `work`, as a product of this name."""
        recipe = work / f"{self.name}.toml"
        recipe.write_text(f'product = "{self.name}"\nmodel = "{self.model.name}"\n')
        _tilesight("models", "add", self.model, cwd=work)
        _tilesight("recipes", "import", recipe, cwd=work)


@dataclass(frozen=True)
class Product:
    name: str
    design: str
    faces: int
    taught: int  # tiles
    size: tuple[int, int] = (2000, 2000)
    grey: bool = False

    def prepare(self, kept: Path, count: int) -> Prepared:
        """Frames and a model that are in `kept` already are used again."""
        source = PrintedProduct(self.design, self.faces, SEED, self.size, grey=self.grey)
        folder = kept.absolute() / self.name
        tiles, model = folder / "tiles", folder / self.name
        if not tiles.exists():
            progress(f"Drawing {self.taught} tiles of {self.name}")
            save_unsorted(source, self.taught, tiles)
        faults = cycle(["speck", "hairline", "drip"] if self.faces else ["crack", "oil_stain"])
        frames = [folder / f"{number}.jpg" for number in range(count)]
        for number, path in enumerate(frames, 1):
            fault = None if number % FAULTY_EVERY else next(faults)
            if not path.exists():
                path.write_bytes(source.frame(self.taught + number, fault).jpeg())
        if not model.exists():
            progress(f"Teaching {self.name}")
            _tilesight("teach", tiles, "--out", model, cwd=folder)
        return Prepared(self.name, model, frames)


PLANK = Product("plank", "wood", faces=8, taught=40)
GRANITE = Product("granite", "granite", faces=4, taught=20)
ENDLESS = Product("endless", "granite", faces=0, taught=40)
STONE = Product("stone", "stone", faces=40, taught=200)
LINE_SCAN_STONE = Product("line-scan-stone", "stone", 40, 120, (8192, 6000), grey=True)


def _tilesight(*arguments: str | Path, cwd: Path) -> None:
    command, quiet = [TILESIGHT, *arguments], subprocess.DEVNULL
    subprocess.run(command, cwd=cwd, env=default_settings(), stdout=quiet, check=True)
