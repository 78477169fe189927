"""Teaching over HTTP, on Redis and PostgreSQL with two workers."""

import pytest

from app.simulator.printed import PrintedProduct
from app.teaching.requests import by_camera
from testbed.servers import eventually
from tilesight.db.products.teachings import Material
from tilesight.errors import BadRequest

MARBLE = PrintedProduct("marble", faces=2, seed=1, size=(640, 640))


def test_a_taught_model_goes_live_and_is_rolled_back_on_both_workers(plant):
    client, workers = plant.serve().client, [plant.worker(), plant.worker()]
    numbers = iter(range(100, 1000))

    def inspect(fault=None, face=0):
        frame = MARBLE.frame(next(numbers), fault, face=face).jpeg()
        return client.post("/inspect?line=1", content=frame).json()

    def models_in_use():
        """Of as many frames as it takes for each worker to have had one."""
        sent = []

        def each_had_one():
            sent.append(inspect())
            return all(any(frame["id"] in each.output for frame in sent) for each in workers)

        eventually(each_had_one)
        return {frame["model"]["name"] for frame in sent}

    def ended(job):
        return eventually(lambda: (now := client.get(job).json())["finished_at"] and now, 300)

    job = client.post("/teach", json={"source": "files"}).headers["location"]
    assert client.post(f"{job}/finish").status_code == 409
    assert client.post(f"{job}/files", content=b"no image").json()["cause"] == "bad_image"
    for number in range(5):
        frame = MARBLE.frame(number, face=0).jpeg()
        client.post(
            f"{job}/files",
            content=frame[:-9000] if number == 4 else frame,
            params={"name": f"{number}.jpg"},
        )
    client.post(f"{job}/finish").raise_for_status()
    (camera,) = ended(job)["cameras"]
    assert (camera["faces"], [each["name"] for each in camera["left_out"]]) == ([4], ["4.jpg"])
    assert client.get("/tiles").json()["items"] == []
    eventually(lambda: not [*plant.folder.glob("data/images/teaching/*")])

    client.post("/models/activate", json={"model": camera["model"]}).raise_for_status()
    assert models_in_use() == {"default"}
    assert (inspect()["verdict"], inspect(face=1)["cause"]) == ("pass", "unknown_print")
    assert client.post("/models/rollback", json={}).json()["version"] == 3
    assert models_in_use() == {"starter"}
    assert "teach it first" in client.post("/teach", json={"extend": True}).json()["detail"]

    # A tile that the taught model passes, as a stand-in for a defect that it misses.
    key = client.get(f"/history/{inspect()['id']}").json()["tile"]["key"]
    client.put(f"/challenges/{key}").raise_for_status()
    for refused in (
        client.post("/models/activate", json={"model": camera["model"]}),
        client.put("/recipes/default", json=client.get(f"{job}/recipe").json()["rules"]),
    ):
        assert (refused.json()["cause"], refused.json()["tile_keys"]) == (
            "passes_challenges",
            [key],
        )
    assert client.get("/recipes/default").json()["version"] == 3


def test_a_job_with_nothing_to_learn_makes_no_model_and_a_false_alarm_is_taught_away(site):
    client = site.serve().client
    assert "no tile matches" in client.post("/teach", json={}).json()["detail"]
    client.post("/inspect", content=MARBLE.frame(0).jpeg()[:-9000])
    waiting, hopeless = (
        client.post("/teach", json={"source": source}).headers["location"]
        for source in ("next", "stored")
    )
    eventually(lambda: client.get(hopeless).json()["finished_at"], 300)
    assert "no frame to learn from" in client.get(hopeless).json()["error"]
    assert client.post(f"{waiting}/cancel").json()["status"] == "cancelled"
    assert client.get(f"{waiting}/recipe").status_code == 409
    assert len(client.get("/models").json()) == 1

    def go_live(**asked):
        job = client.post("/teach", json=asked).raise_for_status().headers["location"]
        eventually(lambda: client.get(job).json()["finished_at"], 300)
        rules = client.get(f"{job}/recipe").json()["rules"]
        client.put("/recipes/default", json=rules).raise_for_status()

    def inspect(number, fault=None):
        frame = MARBLE.frame(number, fault, face=0).jpeg()
        return client.post("/inspect?lot=A", content=frame).json()

    for number in range(4):
        inspect(number)
    go_live(stored={"lot": "A"})
    alarm = inspect(9, "speck")
    assert alarm["verdict"] == "fail"
    assert "no review" in client.post("/teach", json={"source": "false_alarms"}).json()["detail"]
    client.post(f"/inspections/{alarm['id']}/reviews", json={"rest": "dismiss"})
    go_live(source="false_alarms")
    assert inspect(9, "speck")["verdict"] == "pass"


def test_each_camera_is_taught_from_its_own_frames():
    top, side, nameless = (Material("file", name, "tile") for name in ("top", "side", None))
    assert by_camera([top, side, top], None) == {"top": [top, top], "side": [side]}
    with pytest.raises(BadRequest, match="some do not"):
        by_camera([top, nameless], None)
