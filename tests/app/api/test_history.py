"""Re-scoring and changing models, on real servers with the starter model."""

import io
import json
import shutil
import zipfile

import psutil
import psycopg
import pytest

from mcaw.card import STARTER, Card
from mcaw.render import render_tile
from testbed.servers import eventually
from tests.worker.bench import encode


def scene(seed, *defects):
    return render_tile(seed, (640, 640), defects, surface="plain")


def finished(client, job):
    return eventually(lambda: (j := client.get(f"/rescore/{job}").json())["finished_at"] and j)


def zipped(folder):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in folder.iterdir():
            archive.write(file, f"{folder.name}/{file.name}")
    return data.getvalue()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # of OpenVINO's converter
def test_the_whole_loop_from_a_review_to_a_roll_back(site, quick_cli, tmp_path):
    def run(*arguments):
        done = site.call(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def model_in_use():
        return client.post("/inspect", content=encode(scene(0).frame)).json()["model"]["name"]

    client = site.serve().client
    for seed in range(6):
        truth = scene(seed, *["dark_block"][: seed % 3])
        frame = client.post("/inspect?lot=A7", content=encode(truth.frame)).json()
        boxes = [{"label": "dark_block", "box": box} for box in truth.boxes.tolist()]
        review = {"rest": "dismiss", "add": boxes, "verdict": "fail" if boxes else "pass"}
        assert client.post(f"/inspections/{frame['id']}/reviews", json=review).json()["complete"]
    same = client.post("/rescore", json={})
    assert (same.status_code, same.headers["location"]) == (202, f"/rescore/{same.json()['id']}")

    assert run("export", "reviewed", "--since", "7d").endswith(": 6\n")
    options = "--from", "starter", "--out", tmp_path / "tuned", "--steps", 2, "--device", "cpu"
    status, _, errors = quick_cli("train", tmp_path / "reviewed", *options)
    assert status == 0, errors
    tuned = run("models", "add", "tuned").strip()
    job = json.loads(run("rescore", "--model", "tuned", "--lot", "A7", "--json"))
    assert (job["status"], job["done"], job["model"]) == ("done", 6, tuned)
    assert job["comparison"] == client.get(f"/rescore/{job['id']}/comparison").json()
    assert job["comparison"]["agreement"]["frames"] == 6
    assert "Closer to the reviews: " in run("rescore", "show", job["id"])
    csv = client.get(f"/rescore/{job['id']}/changes.csv").text
    assert len(csv.splitlines()) == 1 + job["changed"]

    same = finished(client, same.json()["id"])
    compared = client.get(f"/rescore/{same['id']}/comparison").json()
    assert (same["status"], same["done"], same["changed"], compared["gained"]) == ("done", 6, 0, {})
    assert compared["before"] == compared["after"]
    assert compared["after"]["defects"]
    history = client.get(f"/history/{frame['id']}").json()
    assert [score["job"]["id"] for score in history["scores"]] == [same["id"], job["id"]]
    assert (history["reviewed_verdict"], history["reviews"][0]["by"]) == ("fail", "local")

    assert run("models", "activate", "tuned") == f"default is at version 2, with {tuned}.\n"
    assert (model_in_use(), client.get("/models").json()[0]["products"]) == ("tuned", ["default"])
    limits = {"thresholds": {"edge": 0.9}}
    assert client.post("/what-if", json={"rules": limits}).json()["compared"] == 7
    for rules, cause in [
        ({"thresholds": {"edge": 0}}, "rules.thresholds.edge: "),
        ("x" * 2**20, "limit"),
    ]:
        assert cause in client.post("/what-if", json={"rules": rules}).json()["detail"]
    client.put("/recipes/default", json=limits)
    back = client.post("/models/rollback", json={}).json()
    assert (back["version"], back["rules"]["thresholds"]) == (4, limits["thresholds"])
    assert model_in_use() == "starter"


def test_a_job_outlives_its_worker_and_gateway_and_a_bad_model_changes_nothing(plant, redis_server):
    shared = {"image_store": plant.folder / "shared"}
    apart = shared | {"data_dir": plant.folder / "elsewhere"}
    gateway = plant.serve(**shared)
    client, image = gateway.client, encode(scene(1, "dark_block").frame)
    folder = shutil.copytree(STARTER, plant.folder / "copy")
    card = Card.read(folder).model_copy(update={"name": "copy"})
    card.write(folder)
    assert client.post("/models", content=zipped(folder)).json()["digest"] == card.digest
    kept = plant.folder / "shared" / "models" / card.digest
    (kept / "detector-int8.bin").write_bytes(b"rot")
    worker = plant.worker(**apart)  # One that ran when the model was added would hold it already.
    refused = client.post("/models/activate", json={"model": "copy"}).json()
    assert (refused["cause"], "does not match its hash" in refused["detail"]) == ("bad_model", True)
    assert "no other model" in client.post("/models/rollback", json={}).json()["detail"]
    for bad in (b"text", zipped(kept), zipped(kept.parents[1] / "models")):
        assert client.post("/models", content=bad).json()["cause"] == "bad_model"
    client.post("/models", content=zipped(folder))  # This mends the copy.

    records = [client.post("/inspect", content=image).json() for _ in range(40)]
    assert {record["model"]["name"] for record in records} == {"starter"}
    job = client.post("/rescore", json={"model": "copy"}).json()["id"]
    with psycopg.connect(plant.settings["database_url"], autocommit=True) as database:

        def count(rows):
            return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

        eventually(lambda: count("rescored_tiles") and count("rescore_parts"))
        parent = psutil.Process(worker.popen.pid)
        assert [child.nice() > parent.nice() for child in parent.children()] == [True]
        for process in (worker, gateway):
            process.kill()
        assert 0 < count("rescored_tiles") < 40
        redis_server.call("FLUSHALL")
        gateway.start()
        plant.worker(**apart)
        ended = finished(client, job)
        assert [ended[key] for key in ("status", "total", "done", "changed")] == ["done", 40, 40, 0]
        assert [count(f"results WHERE run = '{job}'"), count("results"), count("feed")] == [
            40,
            80,
            40,
        ]
    assert client.post("/models/activate", json={"model": "copy"}).json()["version"] == 2
    assert client.post("/inspect", content=image).json()["model"]["name"] == "copy"
