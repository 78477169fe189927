import pytest
from PIL import Image

from mcaw.render import render_tile


@pytest.fixture(scope="session")
def checkout(pytestconfig):
    return pytestconfig.rootpath


@pytest.fixture(scope="session")
def defective_tile(tmp_path_factory):
    path = tmp_path_factory.mktemp("frames") / "tile.jpg"
    scene = render_tile(1, size=(1000, 1000), defects=["dark_block"] * 6 + ["scratch", "corner"])
    Image.fromarray(scene.frame).save(path, quality=95)
    return path
