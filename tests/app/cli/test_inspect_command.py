"""`tilesight inspect`, and that it answers as the service does."""

import json
import os
import subprocess
import sys
from itertools import cycle

import numpy as np
import pytest

from mcaw.decode import decode
from mcaw.render import render_tile
from testbed.servers import RedisServer, Site, running
from tests.worker.bench import encode, glaze


@pytest.fixture(scope="module")
def flawed():
    defects = ["dark_block"] * 6 + ["corner"] * 2
    drawn = render_tile(1, (1000, 1000), defects, surface="plain", colour=(200, 190, 170))
    return encode(drawn.frame)


def write(site, files):
    for name, data in files.items():
        (path := site.folder / name).parent.mkdir(exist_ok=True)
        path.write_bytes(data)


def records(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_good_tile_exits_0_and_leaves_nothing_behind(site):
    write(site, {"good\x1b[2J.jpg": encode(glaze())})
    run = site.run("inspect", ".")
    assert (run.returncode, run.stdout, run.stderr) == (0, "pass   good\\x1b[2J.jpg\n", "")
    assert len(list(site.folder.iterdir())) == 1


def test_a_folder_is_answered_in_order_and_drawn_whatever_is_wrong_in_it(site, flawed):
    files = {"a/tile.jpg": flawed, "b/cut.jpg": flawed[:9000], "b/empty.png": b""}
    write(site, files := files | {"b/tile.jpg": encode(glaze())})
    run = site.run("inspect", "a", "b", "--json", "--draw", "out")
    found = records(run)
    assert (run.returncode, [record["path"] for record in found]) == (2, list(files))
    assert [record["verdict"] for record in found] == ["fail", "error", "error", "pass"]

    pictures = {path.name: decode(path.read_bytes()) for path in (site.folder / "out").iterdir()}
    assert set(pictures) == {"tile.overlay.jpg", "tile-2.overlay.jpg"}
    x1, y1, x2, y2 = map(round, found[0]["defects"][0]["box"])
    around = pictures["tile.overlay.jpg"][max(y1 - 8, 0) : y2 + 8, max(x1 - 8, 0) : x2 + 8]
    assert np.any(around[..., 0].astype(int) - around[..., 1] > 100)  # red


@pytest.fixture(scope="module")
def services(tmp_path_factory, postgres_server):
    """The clients of one PC, and of a plant with two workers."""
    folder = tmp_path_factory.mktemp
    with (
        running(RedisServer(folder("redis"))) as redis,
        Site(folder("pc")) as pc,
        Site(
            folder("plant"), redis_url=redis.url, database_url=postgres_server.new_database()
        ) as plant,
    ):
        clients = pc.serve().client, plant.serve().client
        for _ in range(2):
            plant.worker()
        yield clients


def test_the_command_and_both_kinds_of_service_give_one_answer(site, services, flawed):
    write(site, {"tile.jpg": flawed})
    run = site.run("inspect", "tile.jpg", "--json")
    (expected,) = records(run)
    assert (run.returncode, expected["verdict"]) == (1, "fail")
    for client in services:
        record = client.post("/inspect", files={"image": flawed}).json()
        assert set(record) == set(expected) - {"path"}
        for name in ("verdict", "grade", "reasons", "defects", "image", "model"):
            assert record[name] == expected[name]

    (lowered,) = records(site.call("inspect", "tile.jpg", "--json", "--min-score", 0.05))
    assert all(defect in lowered["defects"] for defect in expected["defects"])


def test_overlays_are_not_inspected_and_one_that_fails_stops_no_other(site):
    write(site, dict.fromkeys(["good/a.jpg", f"good/{'ñ' * 125}.jpg"], encode(glaze())))
    (site.folder / "good/o/a.overlay.jpg").mkdir(parents=True)
    for _ in range(2):
        run = site.call("inspect", "good", "--json", "--draw", "good/o")
        assert (run.returncode, len(records(run))) == (2, 2)
        assert run.stderr == "error: cannot write good/o/a.overlay.jpg: Is a directory\n"
    assert len(list(site.folder.glob("good/o/ñ*.overlay.jpg"))) == 1


def test_a_name_that_is_not_utf8_is_evaluated_and_reported(site, flawed):
    folder = os.fsdecode(b"a\xf1il")
    write(site, {f"{folder}/{folder}.jpg": flawed})
    run = site.run("evaluate", "starter", folder, "--report", "report.html")
    assert (run.returncode, run.stderr) == (0, "")
    assert "a?il.jpg" in (site.folder / "report.html").read_text()


def test_a_missing_path_is_refused_in_one_line(site):
    run = site.run("inspect", "no\nwhere")
    assert (run.returncode, run.stderr) == (2, "error: no\\nwhere: no such file or folder\n")


def test_the_command_line_starts_without_the_heavy_libraries():
    code = "import sys, app.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"cv2", "fastapi", "numpy", "openvino", "sqlalchemy", "torch"} & set(loaded)


def test_the_service_fails_real_defective_tiles_and_passes_real_good_ones(real_data, services):
    """Both kinds of service give one answer, so they take the frames in turn."""
    for client in services:
        client.put("/recipes/parts", json={"whole_tile": False}).raise_for_status()

    def verdicts(pattern, **params):
        replies = (
            client.post("/inspect", params=params, content=path.read_bytes())
            for path, client in zip(sorted(real_data.glob(pattern)), cycle(services))
        )
        return [reply.json()["verdict"] for reply in replies]

    assert verdicts("ceramic-tiles/valid/images/*") == ["fail"] * 6
    assert verdicts("line-crops/val/*/*", product="parts").count("pass") >= 0.95 * 208


def test_a_part_passes_only_when_it_is_named_as_one(site):
    write(site, {"crop.jpg": encode(glaze()[50:250, 50:350])})
    whole, part = site.call("inspect", "."), site.call("inspect", ".", "--part")
    assert (whole.returncode, "add --part" in whole.stderr, part.returncode) == (2, True, 0)
