import json
import shutil
import sqlite3
from contextlib import closing

from mcaw.card import STARTER
from testbed.servers import free_port

SECRET = "s3cr3t-s3cr3t-s3cr3t-s3cr3t"


def doctor(site, seconds=0, **settings):
    # A library's log shows only from a process of its own, and could hold the secret.
    run = site.run if seconds or SECRET in str(settings) else site.call
    done = run("doctor", "--json", "--seconds", seconds, **settings)
    assert SECRET not in done.stdout + done.stderr
    findings = {each["part"]: each for each in map(json.loads, done.stdout.splitlines())}
    assert findings, done.stderr
    failed = {part: each for part, each in findings.items() if each["state"] == "fail"}
    assert done.returncode == bool(failed), done.stderr
    assert all(each["fix"] for each in failed.values())
    return findings, failed.keys()


def files(site):
    return {path: path.is_file() and path.read_bytes() for path in site.folder.rglob("*")}


def test_a_new_pc_is_sound_and_left_as_it_was(site):
    before = files(site)
    findings, failed = doctor(site, 0.1, image_store=site.folder / "not" / "mounted")
    assert (failed, files(site)) == (set(), before)
    assert findings["retention"]["state"] == findings["store"]["state"] == "warn"
    assert "frames of 2000×2000 a minute" in findings["pace"]["what"]


def test_each_broken_part_is_named_without_its_secret(site):
    model = shutil.copytree(STARTER, site.folder / "model")
    for file in model.glob("*.bin"):
        file.write_bytes(b"rot")
    (site.folder / "file").touch()
    findings, failed = doctor(
        site,
        database_url=f"postgresql://me:{SECRET}@127.0.0.1:{free_port()}/db",
        redis_url=f"redis://:{SECRET}@127.0.0.1:{free_port()}",
        image_store=site.folder / "file" / "images",
        model=model,
    )
    assert failed == {"database", "queue", "store", "model"}
    assert findings["pace"]["what"] == "not checked, because of the model"
    assert doctor(site, api_key=SECRET, port="many")[1] == {"settings"}


def test_a_used_database_is_only_read(site):
    assert site.call("models", "add", "starter").returncode == 0
    next(site.folder.rglob("card.json")).write_text("{}")
    before = files(site)
    assert doctor(site, host="0.0.0.0")[1] == {"access", "recipes"}
    assert files(site) == before
    site.call("keys", "revoke", site.call("keys", "create", "ann").stdout.strip())
    findings, failed = doctor(site, image_store=site.folder / "not" / "mounted")
    assert (failed, findings["recipes"]["state"]) == ({"store"}, "skip")
    assert "every key is revoked" in findings["access"]["what"]
    with closing(sqlite3.connect(site.folder / "data" / "tilesight.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in doctor(site)[0]["database"]["what"]


def test_a_socket_buffer_that_the_host_does_not_allow_is_a_warning(site):
    camera = 'name = "a", interface = "gige", serial = "1", stream = { SocketBufferSize = 4000000 }'
    (site.folder / "line.toml").write_text(f"cameras = [{{ {camera} }}]")
    cameras = doctor(site, wiring="line.toml")[0]["cameras"]  # The doctor opens no camera.
    assert (cameras["state"], "rmem_max=4096000000" in cameras["fix"]) == ("warn", True)


def test_cameras_that_need_no_whole_tile_are_named(site):
    recipe = 'product = "oak"\n[cameras.top]\n[cameras.low]\nwhole_tile = false'
    (site.folder / "oak.toml").write_text(recipe)
    assert site.call("recipes", "import", "oak.toml").returncode == 0
    found = doctor(site)[0]["recipes"]
    assert (found["state"], found["what"].endswith(": oak (low)")) == ("warn", True)
