import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from testbed.servers import free_port
from tests.worker.bench import ScriptedDetector
from tilesight.db.access import keys
from tilesight.db.database import Database, head, open_database
from tilesight.db.products import recipes
from tilesight.db.tables import metadata
from tilesight.errors import BadSettings, Conflict, DatabaseDown, NotFound


def test_the_migrations_build_the_declared_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_triggers_that_fill_streams_outlast_every_migration(database):
    """SQLite drops a table's triggers in silence when a migration rebuilds the table."""
    listing = {
        "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger'",
        "postgresql": "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal",
    }
    with database.reading() as connection:
        triggers = connection.scalars(text(listing[connection.dialect.name]))
        assert sorted(triggers) == ["frames_stream", "tiles_stream"]


def test_many_may_migrate_at_once(database_url):
    def start(number):
        with open_database(database_url) as database, database.transaction() as connection:
            return keys.create(connection, f"key {number}", "camera", by="test")

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, range(4)))) == 4


def test_a_newer_releases_database_is_refused(database):
    with database.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadSettings, match="newer release"):
        database.migrate()


def test_transactions_are_synced_to_disk(database):
    checks = {
        "sqlite": {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"},
        "postgresql": {"SHOW synchronous_commit": "on"},
    }
    with database.transaction() as connection:
        expected = checks[connection.dialect.name]
        assert {query: connection.scalar(text(query)) for query in expected} == expected


def test_a_failed_transaction_leaves_nothing(database):
    def create_twice():
        with database.transaction() as connection:
            keys.create(connection, "camera", "camera", by="test")
            keys.create(connection, "camera", "camera", by="test")

    with pytest.raises(Conflict):
        create_twice()
    with database.reading() as connection:
        assert not keys.ever_made(connection)


@pytest.mark.parametrize("url", ["mysql://a:secret@b/c", "secret", "sqlite://"])
def test_a_wrong_url_is_refused_without_being_shown(url):
    with pytest.raises(BadSettings, match="TILESIGHT_DATABASE_URL") as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)


def test_an_unreachable_database_is_named_without_its_password():
    with pytest.raises(DatabaseDown, match="unavailable") as refusal:
        Database(f"postgresql://me:secret@127.0.0.1:{free_port()}/db").migrate()
    assert "secret" not in str(refusal.value)


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (path := tmp_path / "notes.txt").write_text("precious " * 100)
    with (
        pytest.raises(DatabaseDown, match="not a database"),
        open_database(f"sqlite:///{path}"),
    ):
        pass
    assert path.read_text() == "precious " * 100


def test_a_recipe_gets_a_version_only_when_it_changes(database):
    old, new = ScriptedDetector(), ScriptedDetector(name="other")
    with database.transaction() as connection:
        read = [recipes.ensure_default(connection, d.card) for d in (old, old, new, old)]
    old, new = old.recipe.rules, new.recipe.rules
    assert [(r.version, r.rules) for r in read] == [(1, old), (1, old), (2, new), (3, old)]


def test_a_key_is_stored_hashed_and_can_be_revoked_and_made_anew(database):
    with database.transaction() as connection:
        secret = keys.create(connection, "camera", "camera", by="test")
        assert secret not in str(connection.execute(text("SELECT * FROM keys")).all())
        assert keys.holder(connection, secret).name == "camera"
        keys.revoke(connection, "camera", by="test")
        with pytest.raises(NotFound):
            keys.revoke(connection, "camera", by="test")
        again = keys.create(connection, "camera", "viewer", by="test")
        assert keys.holder(connection, again).role == "viewer"
        assert keys.holder(connection, secret) is None


def test_a_newer_releases_file_keeps_every_byte(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "newer.db")) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(BadSettings, match="newer release"), open_database(f"sqlite:///{path}"):
        pass
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_the_newest_migrations_file_is_named_for_its_revision(database):
    assert database.revision() == head()
