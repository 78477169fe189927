import os
import tempfile
from pathlib import Path

import pytest

from testbed.servers import PostgresServer, RedisServer, S3Server, Site, running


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


@pytest.fixture
def redis_server(tmp_path_factory):
    with running(RedisServer(tmp_path_factory.mktemp("redis"))) as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


@pytest.fixture(scope="session")
def postgres_server():
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder, running(PostgresServer(Path(folder))) as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """A new, empty database."""
    yield (url := postgres_server.new_database())
    # Files that have not reached the disk yet are far quicker to remove.
    postgres_server.call(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    with running(S3Server(tmp_path_factory.mktemp("s3"))) as server:
        yield server


@pytest.fixture
def site(tmp_path):
    """One PC with nothing set up: SQLite and the local queue."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def plant(tmp_path, redis_url, postgres_url):
    """A site on Redis and PostgreSQL."""
    with Site(tmp_path, redis_url=redis_url, database_url=postgres_url) as site:
        yield site


@pytest.fixture
def quick_cli(monkeypatch, capsys):
    """Runs a command in this process, training on small batches, and gives its status and output.

    Quantising costs more than all the rest, so it is left out unless `int8` asks for it.
    """
    from app.cli import main
    from mcaw.training import export, finishing, lesson

    monkeypatch.setattr("os.nice", lambda _: 0)  # or every later test would run at low priority
    monkeypatch.setitem(lesson.BATCH, "mcaw-yolo", {"cpu": 8, "cuda": 8})
    monkeypatch.setitem(lesson.BATCH, "faster-rcnn", {"cpu": 4, "cuda": 4})
    monkeypatch.setattr(export, "CHECKED", 4)
    monkeypatch.setattr(finishing, "EXPORT_WINDOWS", 20)

    def run(*arguments, int8=False):
        with monkeypatch.context() as patch:
            patch.setattr("sys.argv", ["tilesight", *map(str, arguments)])
            if not int8:
                patch.setattr(export, "_quantise", lambda model, *_: model)
            with pytest.raises(SystemExit) as stop:
                main()
        return stop.value.code, *capsys.readouterr()

    return run
