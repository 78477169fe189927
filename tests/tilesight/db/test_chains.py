"""Chains of writes act alike on both databases, though PostgreSQL gets each as one statement."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import bindparam, exc, select, text

from testbed.servers import eventually
from tests.worker.bench import open_bench
from tilesight.db.chains import Write, write
from tilesight.db.database import lock, open_database
from tilesight.db.tables import cursors, removals

MOVE = cursors.update().where(cursors.c.reader == bindparam("of"))
ADD = removals.insert()


def files(database):
    with database.reading() as connection:
        return set(connection.scalars(select(removals)))


def test_a_chain_ends_at_the_first_write_that_changes_nothing(database):
    nothing = Write(MOVE, {"number": 1}, {"of": "nobody"})
    with database.transaction(one_chain=True) as connection:
        assert not write(connection, nothing, Write(ADD, {"file": "a"}))
    with database.transaction(one_chain=True) as connection:
        assert write(connection, Write(ADD, {"file": "b"}), nothing, Write(ADD, {"file": "c"}))
    assert files(database) == {"b"}


def test_a_chain_that_fails_writes_nothing_and_nor_does_the_next_transaction(database):
    first, second = (Write(ADD, {"file": name}) for name in "ab")
    with pytest.raises(exc.IntegrityError), database.transaction(one_chain=True) as connection:
        write(connection, first, second, second)
    with pytest.raises(exc.IntegrityError), database.transaction() as connection:
        write(connection, first) and write(connection, first)
    assert files(database) == set()


def test_a_lone_chain_is_synced(postgres_url):
    with (
        open_database(postgres_url) as database,
        database.transaction(one_chain=True) as connection,
    ):
        assert connection.scalar(text("SHOW synchronous_commit")) == "on"


def test_a_tile_draws_its_number_in_the_feed_only_once_it_has_the_lock(postgres_url, tmp_path):
    waits = text("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted")
    drawn = text("SELECT is_called FROM feed_number_seq")
    with (
        open_database(postgres_url) as database,
        open_bench(database, tmp_path) as bench,
        ThreadPoolExecutor() as pool,
    ):
        frame = bench.accept()
        with database.transaction() as connection:
            lock(connection, "feed")
            closing = pool.submit(bench.process, frame)
            eventually(lambda: connection.scalar(waits))
            assert not connection.scalar(drawn)
        closing.result()
        assert len(bench.feed) == 1
