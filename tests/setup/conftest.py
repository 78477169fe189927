import pytest
from PIL import Image

from mcaw.render import render_tile


@pytest.fixture(scope="session")
def checkout(pytestconfig):
    return pytestconfig.rootpath


@pytest.fixture(scope="session")
def defective_tile(tmp_path_factory):
    path = tmp_path_factory.mktemp("frames") / "tile.jpg"
    defects = ["dark_block"] * 6 + ["corner"] * 2
    scene = render_tile(1, (1000, 1000), defects, surface="plain", colour=(200, 190, 170))
    Image.fromarray(scene.frame).save(path, quality=95)
    return path
