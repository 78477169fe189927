from datetime import timedelta
from functools import partial

import pytest

from app.cli.retention import _amended
from app.gateway import intake
from app.operations.disk_usage import storage
from app.operations.export import export
from app.operations.retention import Sweeper, dry_run, sweep
from testbed.servers import eventually
from tests.worker.bench import encode, found, glaze
from tilesight.db.access import audit
from tilesight.db.history import reviews
from tilesight.db.live import inspections
from tilesight.db.products import challenges
from tilesight.db.storage import retention, volumes
from tilesight.errors import BadRequest, Gone, StoreDown
from tilesight.history.stats import Selection
from tilesight.records import new_id, now
from tilesight.settings import Settings
from tilesight.storage.image_store import file_name, open_store
from tilesight.storage.retention import GB, Policy, Volume, days_until, growth, total

ANSWERS = {"pass": found(), "fail": found((0, 0.9)), "error": lambda _: 1 / 0}
SIZE = len(encode(glaze()))


@pytest.fixture
def aged(bench, monkeypatch):
    """Makes a frame that came some days ago."""
    monkeypatch.setattr(retention, "BATCH", 2)

    def make(verdict, days):
        with monkeypatch.context() as patch:
            patch.setattr(intake, "now", lambda: now() - timedelta(days=days))
            return bench.accept() if verdict == "queued" else bench.inspect(ANSWERS[verdict])

    return make


def set_policy(bench, **limits):
    with bench.database.transaction() as connection:
        retention.set_policy(connection, Policy(**limits), by="ann")


def swept(bench, store=None):
    """The ids of frames that still have a file."""
    store = store or bench.store
    for _ in sweep(bench.database, store):
        pass
    return {name.rpartition("/")[2][:32] for name in store.names("") if "models/" not in name}


def test_nothing_goes_until_it_is_set_and_then_only_what_is_too_old(bench, aged, tmp_path):
    old = [aged("pass", 400), aged("pass", 8), aged("fail", 31), aged("error", 31)]
    young = [aged("pass", 6), aged("fail", 29), aged("error", 8)]
    queued, reviewed = aged("queued", 400), aged("pass", 400)
    bench.review(reviewed, verdict="pass")
    bench.store.replace("models/a/card.json", b"{}")
    records = [*map(bench.record, old)]
    assert len(swept(bench)) == 9

    going = dry_run(bench.database, Policy(pass_days=7, fail_days=30))
    assert going == {"pass": (2, 2 * SIZE), "fail": (1, SIZE), "error": (1, SIZE)}
    assert len(swept(bench)) == 9

    set_policy(bench, pass_days=7, fail_days=30)
    assert swept(bench) == {frame.id for frame in [*young, queued, reviewed]}
    assert bench.store.get("models/a/card.json") == b"{}"
    assert [*map(bench.record, old)] == records
    assert total(bench.read(volumes.stored)) == (5, 5 * SIZE)
    with pytest.raises(Gone, match="record is kept"):
        bench.read(inspections.with_file, old[0].id)
    waiting = bench.read(reviews.queue, reviews.QueueSearch()).items
    assert [frame.id for frame in waiting] == [young[1].id]
    (change,) = bench.read(audit.page, audit.ChangeSearch(kind="retention")).items
    assert (change.by, "for 7 days" in change.what) == ("ann", True)

    bench.process(queued)
    assert queued.id not in swept(bench)
    assert total(bench.read(volumes.stored)) == (4, 4 * SIZE)
    bench.detector.answer = found()
    assert bench.rescore().skipped == 5
    bench.review(old[0], verdict="pass")
    counts = export(bench.database, bench.store, Selection(), tmp_path / "set", "coco")
    assert counts == {"written": 1, "image_gone": 1}


def test_a_budget_takes_passed_images_first_and_the_oldest_first(bench, aged):
    order = [aged("pass", 3), aged("pass", 2), aged("pass", 0)]
    order += [aged("fail", 9), aged("error", 8), aged("fail", 7), aged("error", 1)]
    for room in (6, 4, 2):
        set_policy(bench, budget_gb=(room + 0.5) * SIZE / GB)
        assert swept(bench) == {frame.id for frame in order[-room:]}


def test_a_passed_view_of_a_failed_tile_stays_as_long_as_the_failed_view(bench, monkeypatch):
    bench.save("oak", cameras={"A": {}, "B": {}}, deadline_ms=60_000)
    ids = {}
    for tile, camera in ("1A", "1B", "2A", "2B"):
        answer = ANSWERS["fail" if (tile, camera) == ("1", "B") else "pass"]
        ids[tile, camera] = bench.inspect(answer, product="oak", tile_id=tile, camera=camera).id
    set_policy(bench, budget_gb=3.5 * SIZE / GB)
    assert swept(bench) == {*ids.values()} - {ids["2", "A"]}
    set_policy(bench, pass_days=7, fail_days=30)
    monkeypatch.setattr(retention, "now", lambda: now() + timedelta(days=8))
    assert swept(bench) == {ids["1", "A"], ids["1", "B"]}
    monkeypatch.setattr(retention, "now", lambda: now() + timedelta(days=31))
    assert swept(bench) == set()


def test_files_that_no_record_names_are_counted_and_follow_the_policy(bench, aged):
    def unnamed(days):
        time = now() - timedelta(days=days)
        bench.store.put(name := file_name(new_id(time), time, ".jpg"), bytes(SIZE))
        return name

    def left():
        sweeper = Sweeper(bench.database, bench.store)
        while sweeper.run():
            pass
        assert bench.store.get(bench.read(inspections.with_file, frame.id)[1])
        return [name for name in files if (bench.store.folder / name).exists()]

    frame, files = aged("pass", 20), [unnamed(days) for days in (40, 10, 9, 0)]
    bench.store.put(foreign := "2020-01-01/00/notes.jpg", b"a user's own")
    assert left() == files
    assert total(bench.read(volumes.stored)) == (5, 5 * SIZE)
    assert dry_run(bench.database, Policy(fail_days=30), bench.store) == {"unnamed": (1, SIZE)}
    set_policy(bench, fail_days=30)
    assert left() == files[1:]
    set_policy(bench, budget_gb=3.5 * SIZE / GB)
    assert left() == files[2:]
    set_policy(bench, budget_gb=1.5 * SIZE / GB)
    assert left() == files[3:]  # Its row may be on its way.
    assert total(bench.read(volumes.stored)) == (2, 2 * SIZE)
    assert bench.store.get(foreign)


def test_a_round_that_is_cut_short_promises_no_missing_image_and_is_finished(
    bench, aged, monkeypatch
):
    frames = [aged("pass", 9) for _ in range(5)]
    set_policy(bench, pass_days=1)
    remove, calls = bench.store.remove, []

    def remove_one(name):
        calls.append(name)
        if len(calls) > 1:
            raise StoreDown("gone")
        remove(name)

    with monkeypatch.context() as patch:
        patch.setattr(bench.store, "remove", remove_one)
        with pytest.raises(StoreDown):
            swept(bench)
    assert len(bench.files) == 4
    for frame in frames[2:]:
        assert bench.store.get(bench.read(inspections.with_file, frame.id)[1])
    set_policy(bench)
    assert swept(bench) == {frame.id for frame in frames[2:]}


def test_a_challenge_keeps_its_image(bench, aged):
    kept, _ = aged("pass", 9), aged("pass", 9)
    with bench.database.transaction() as connection:
        challenges.keep(connection, kept.id, None, by="ann")
    set_policy(bench, pass_days=1)
    assert swept(bench) == {kept.id}


def test_a_review_or_a_new_policy_in_the_middle_of_a_round_counts(bench, aged):
    frames = [aged("pass", 9) for _ in range(6)]
    bench.review(frames[0], verdict="pass")
    with bench.database.transaction() as connection:
        retention.mark_expired(connection, [frames[0].id])
    set_policy(bench, pass_days=1)
    steps = sweep(bench.database, bench.store)
    while len(bench.files) == 6:
        next(steps)
    set_policy(bench, pass_days=100)
    list(steps)
    assert swept(bench) == {frame.id for frame in [frames[0], *frames[3:]]}


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_images_go_from_a_bucket_too(bench, aged, s3_server):
    old, young = aged("pass", 9), aged("pass", 0)
    bucket = open_store(settings := Settings(**s3_server.new_store()))
    for name in bench.store.names(""):
        bucket.put(name, bench.store.get(name))
    assert swept(bench, bucket) == {old.id, young.id}
    set_policy(bench, pass_days=1)
    assert swept(bench, bucket) == {young.id}
    state = storage(bench.database, settings)
    assert (state.images, state.days_left, state.free_bytes) == (1, None, None)


@pytest.mark.parametrize(
    ("limits", "days"),
    [
        ({}, 9.9),
        ({"pass_days": 5}, 59.9),  # 40 GB more of passed ones, and then 1 GB a day
        ({"pass_days": 5, "fail_days": 30}, None),
        ({"pass_days": 30, "fail_days": 30}, 9.9),
        ({"budget_gb": 100}, None),
        ({"budget_gb": 200}, 9.9),
    ],
)
def test_days_left_follow_the_policy(limits, days):
    daily = {"pass": Volume(9, 9 * GB), "fail": Volume(1, GB)}
    taken = partial(
        growth, stored={"pass": Volume(5, 5 * GB)}, daily=daily, policy=Policy(**limits)
    )
    assert days_until(100 * GB, taken) == days


def test_the_command_sets_what_a_running_gateway_then_does(site):
    gateway = site.serve()
    client = gateway.client
    frame = client.post("/inspect", content=encode(glaze())).json()
    assert "retention is not set" in gateway.output
    assert "1 `pass`" in site.call("retention", "--budget-gb", "1e-9", "--dry-run").stdout
    unconfirmed = site.call("retention", "--budget-gb", "1e-9")
    assert (unconfirmed.returncode, "--yes" in unconfirmed.stderr) == (2, True)
    state = client.get("/storage").json()
    assert (state["retention"], state["images"], state["image_bytes"]) == (None, 1, SIZE)
    assert state["bytes_a_day"] == pytest.approx(96 * SIZE, rel=0.2)

    assert site.call("retention", "--budget-gb", "1e-9", "--pass-days", "off", "--yes").stdout
    eventually(lambda: not client.get("/storage").json()["images"])
    for path in ("image", "overlay"):
        gone = client.get(f"/inspections/{frame['id']}/{path}")
        assert (gone.status_code, gone.json()["cause"]) == (410, "image_removed")
    assert client.get(f"/inspections/{frame['id']}").json() == frame
    assert "\ntilesight_image_bytes 0.0\n" in client.get("/metrics").text


def test_limits_are_read_as_people_type_them():
    typed = {"pass_days": "12h", "fail_days": " 30 Days", "budget_gb": "1.5TB"}
    assert _amended(Policy(), typed) == Policy(pass_days=0.5, fail_days=30, budget_gb=1500)
    for unclear in ("0", "0,5", "1.000", "3m", "5GB", "-1", ""):
        with pytest.raises(BadRequest, match="like 30"):
            _amended(Policy(), {"pass_days": unclear})
