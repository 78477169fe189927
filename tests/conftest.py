import os
from pathlib import Path

import pytest

pytest_plugins = ["testbed.servers"]


@pytest.fixture(scope="session")
def real_data():
    """The folder of public data sets."""
    folder = os.environ.get("TILESIGHT_TEST_DATA")
    if not folder:
        pytest.skip("TILESIGHT_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
def database(database_url):
    from tilesight.db.database import open_database

    with open_database(database_url) as database:
        yield database


@pytest.fixture
def bench(database, tmp_path):
    from tests.worker.bench import open_bench

    with open_bench(database, tmp_path) as bench:
        yield bench
