"""The databases that plants have: PostgreSQL behind PgBouncer, and the old SQLite of RHEL 9."""

import os
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import text

from testbed.servers import Process, free_port, program, running
from tests.worker.bench import open_bench
from tilesight.db.database import open_database

ROOT = Path(__file__).parents[3]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
# Python was built for a newer SQLite, and names functions that the old one lacks and nobody calls.
PYTEST_ON_IT = """
import os, sys
flags = sys.getdlopenflags()
sys.setdlopenflags(os.RTLD_LAZY)
import sqlite3
sys.setdlopenflags(flags)
import pytest
print(sqlite3.sqlite_version)
sys.exit(pytest.main())
"""


@pytest.fixture
def pooled_url(postgres_url, tmp_path):
    """All clients take turns in one session of the server."""
    server, port = psycopg.conninfo.conninfo_to_dict(postgres_url), free_port()
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\nplant = {psycopg.conninfo.make_conninfo(**server)}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    user = [] if os.geteuid() else ["-u", "nobody"]
    command = [program("pgbouncer", Path("/usr/sbin")), *user, tmp_path / "pgbouncer.ini"]
    with running(Process(command, tmp_path / "pgbouncer.log")) as pooler:
        pooler.until(lambda: "process up" in pooler.output)
        yield f"postgresql://tilesight@127.0.0.1:{port}/plant"


def test_behind_pgbouncer_frames_are_judged_and_no_setting_leaks(pooled_url, tmp_path):
    with open_database(pooled_url) as database, open_bench(database, tmp_path) as bench:
        # More often than psycopg runs a statement before it prepares it.
        assert {bench.inspect().verdict for _ in range(8)} == {"pass"}
        seen = []
        for opening in (database.unsynced, database.reading, database.transaction):
            with opening() as connection:
                seen.append(connection.scalar(text("SHOW synchronous_commit")))
        with psycopg.connect(pooled_url) as other:
            other.execute("SET synchronous_commit=off")
        with database.transaction() as connection:
            seen.append(connection.scalar(text("SHOW synchronous_commit")))
    assert seen == ["off", "on", "on", "on"]


def test_the_sqlite_of_rhel_9_judges_sweeps_rescores_and_revokes():
    shell = Path(program(str(CACHE / "tilesight/sqlite/bin/sqlite3")))  # .ci/run installs it
    library = shell.parents[1] / "lib" / "libsqlite3.so.0"
    chosen = [
        "tests/app/operations/test_retention.py::test_nothing_goes_until_it_is_set_and_then_only_what_is_too_old[sqlite]",
        "tests/tilesight/db/access/test_keys.py",
        "tests/worker/test_rescoring.py::test_a_job_fails_with_its_cause_if_it_lacks_torch_or_keeps_crashing",
    ]
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            PYTEST_ON_IT,
            "-q",
            "-p",
            "no:cacheprovider",
            "-k",
            "sqlite",
            *chosen,
        ],
        cwd=ROOT,
        env=os.environ | {"LD_PRELOAD": str(library)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout[:6]) == (0, "3.34.0"), done.stdout + done.stderr
