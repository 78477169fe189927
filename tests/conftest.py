import os
from pathlib import Path

import pytest

pytest_plugins = ["tests.servers"]


@pytest.fixture(scope="session")
def real_data():
    """The folder of public data sets."""
    folder = os.environ.get("TILESIGHT_TEST_DATA")
    if not folder:
        pytest.skip("TILESIGHT_TEST_DATA is not set")
    return Path(folder)
