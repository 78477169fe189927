"""A product from its recipe to its figures, on real servers."""

import json
import shutil

import pytest

from mcaw.card import STARTER, Card
from mcaw.render.scene import render_tile
from testbed.images import encode, glaze, retaken
from testbed.servers import Site, eventually
from tests.tilesight.products import SAMPLE

# No detection reaches these thresholds, so that only the measures decide.
BLIND = "\n[thresholds]\n" + "".join(f"{label} = 1\n" for label in Card.read(STARTER).labels)


def tile(side=500):
    drawn = render_tile(0, (640, 640), surface="plain", colour=(190, 175, 150), tile=(side, side))
    return retaken(drawn.frame)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("shop"), time_zone="Asia/Kolkata") as site:
        yield site, site.serve().client


def test_a_product_is_set_up_sorted_and_counted(shop):
    site, client = shop
    text = SAMPLE.replace("sample-600", "oak 60/60").replace("= 2000", "= 60000") + BLIND
    assert client.put("/recipes/oak 60/60", content=text).json()["version"] == 1
    change = {"line": "1", "product": "oak 60/60", "lot": "=7"}
    assert client.post("/changeover", json=change).json()["cause"] == "only_errors"
    line = client.post("/changeover", json=change | {"anyway": True}).json()
    assert client.get("/lines").json() == [line]

    first = client.post("/inspect?line=1", content=tile()).json()
    assert (first["verdict"], first["cause"]) == ("error", "uncalibrated")
    asked = {"product": "oak 60/60", "inspection": first["id"], "width_mm": 600.2}
    recipe = client.post("/calibrate", params=asked).json()
    assert (recipe.pop("reference")["grade"], recipe.pop("coded")) == ("first", [])
    assert client.put("/recipes/oak 60/60?replaces=2", json=recipe["rules"]).json() == recipe

    good = client.post("/inspect?line=1&tile_id=1", content=tile()).json()
    assert good["dimensions"]["sides_mm"] == pytest.approx([600.2, 600] * 2, abs=0.1)
    assert (good["grade"], good["shade"]["shade_class"], good["lot"]) == ("first", "A", "=7")
    small = client.post("/inspect?line=1&tile_id=2", content=(smaller := tile(495))).json()
    assert client.get("/tiles/2").json()["reasons"] == small["reasons"] != []

    stats = client.get("/stats?line=1&by=product&by=lot").json()
    assert (stats["total"]["yield"], stats["total"]["grades"]) == (
        0.3333,
        {"first": 1, "reject": 1},
    )
    assert stats["rows"][0]["start"].endswith("T00:00:00+05:30")
    assert client.get("/tiles.csv?line=1").text.count('"\'=7"') == 3
    assert '"grades: first"' in client.get("/stats.csv?per=hour").text
    assert client.get("/alarms?active=true").json() == {"items": [], "next": None, "coded": []}

    exported = site.call("recipes", "export", "oak 60/60").stdout
    assert exported == client.get("/recipes/oak 60/60?format=toml").text
    (site.folder / "oak.toml").write_text(exported)
    (site.folder / "small.jpg").write_bytes(smaller)
    offline = json.loads(site.call("inspect", "small.jpg", "--recipe", "oak.toml", "--json").stdout)
    for key in ("grade", "reasons", "dimensions", "shade", "survey"):
        assert offline[key] == small[key]
    calibrated = site.call("recipes", "calibrate", "oak 60/60", "small.jpg")
    assert calibrated.stdout.startswith("oak 60/60 is at version 3.\nScale: 1.21")
    assert (calibrated.returncode, "Sides: " in calibrated.stdout) == (0, True)
    assert "edit of version 2" in site.call("recipes", "import", "oak.toml").stderr
    assert client.put("/recipes/oak 60/60", content=exported).status_code == 409
    assert client.put("/recipes/oak 60/60", json=recipe["rules"]).status_code == 409
    shown = site.call("inspect", "small.jpg", "--recipe", "oak.toml", "--model", "starter")
    assert shown.stdout.startswith("fail   reject  small.jpg\n")


@pytest.mark.parametrize("mistake", ["captured_at=soon", "product=misspelt", "lott=7"])
def test_a_view_that_is_refused_for_its_fields_is_missed_by_its_tile(shop, mistake):
    _, client = shop
    path = f"/inspect?line=refusals&tile_id={(tile_id := mistake[:4])}"
    assert client.post(f"{path}&camera=a&{mistake}", content=tile()).status_code == 422
    client.post(f"{path}&camera=b", content=tile()).raise_for_status()
    assert eventually(lambda: client.get(f"/tiles/{tile_id}").json()["cause"]) == "refused"


def test_commands_name_their_database_and_a_reference_that_fails(site):
    two = SAMPLE.replace("\n[tile]", "version = 7\n[tile]") + "[cameras.low]\nwhole_tile = true"
    (site.folder / "oak.toml").write_text(two)
    (site.folder / "tile.jpg").write_bytes(tile())
    file = site.folder / "data" / "tilesight.db"
    assert f"new, empty database: {file}" in site.call("recipes", "import", "oak.toml").stderr
    assert site.call("keys", "list").stderr == f"Database: {file}\nNo keys.\n"
    calibrate = ("recipes", "calibrate", "sample-600", "tile.jpg")
    assert site.call(*calibrate).stderr.endswith("; give --camera\n")
    run = site.call(*calibrate, "--camera", "top", "--width-mm", 605)
    assert (run.returncode, "misses its own recipe's best grade" in run.stdout) == (1, True)


@pytest.mark.parametrize("time", ["20270101", "202701010815", "20270101081500", "2027-01-01"])
def test_a_time_that_could_be_misread_is_refused_with_an_example(shop, time):
    client = shop[1]
    sent = client.post(f"/inspect?captured_at={time}", content=encode(glaze()))
    for reply in (sent, client.get(f"/inspections?since={time}")):
        assert ": must be like 2027-01-04T08:15:00Z" in reply.json()["detail"]


def test_json_without_its_content_type_is_read_or_explained(shop):
    client = shop[1]
    assert client.put("/recipes/elm", content=b"{}").json()["version"] == 1
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # as `curl -d` sends it
    reply = client.post("/changeover", content=b'{"lot": "7"}', headers=form)
    assert "Content-Type: application/json" in reply.json()["detail"]


@pytest.mark.parametrize(
    ("call", "sent", "cause"),
    [
        ("POST /inspect?product=none", {"content": encode(glaze())}, "unknown_product"),
        ("POST /changeover", {"json": {"product": "none"}}, "unknown_product"),
        ("POST /changeover", {"json": {"line": "1"}}, "bad_request"),
        ("PUT /recipes/other", {"content": SAMPLE}, "bad_recipe"),
        ("PUT /recipes/other", {"json": {"thresholds": {"dent": 0.5}}}, "bad_recipe"),
        ("PUT /recipes/other", {"content": b"#" * 2**21}, "bad_request"),
        ("PUT /recipes/other?replaces=3", {"json": {}}, "conflict"),
        ("POST /calibrate?product=default", {"content": encode(glaze())}, "bad_request"),
        ("GET /recipes/other", {}, "not_found"),
        ("GET /stats?by=camera", {}, "bad_request"),
    ],
)
def test_mistakes_are_refused_with_their_cause(shop, call, sent, cause):
    assert shop[1].request(*call.split(), **sent).json()["cause"] == cause


def test_a_changeover_has_the_workers_load_the_models_first(plant):
    folder = shutil.copytree(STARTER, plant.folder / "model")
    Card.read(folder).model_copy(update={"name": "taught"}).write(folder)
    cameras = '[cameras.top]\n[cameras.side]\nmodel = "taught"\n'
    (plant.folder / "oak.toml").write_text(f'product = "oak"\ndeadline_ms = 3000\n{cameras}{BLIND}')
    assert "cameras.side.model" in plant.call("recipes", "import", "oak.toml").stderr
    assert plant.call("recipes", "import", "oak.toml", "--model", folder).returncode == 0
    one, other = plant.serve().client, plant.serve().client

    def change_over():
        return one.post("/changeover", json={"product": "oak"}).json()

    assert change_over()["cause"] == "models_not_loaded"
    plant.worker()
    kept = plant.folder / "data" / "images" / "models" / Card.read(folder).digest
    shutil.rmtree(folder)  # as an upgrade removes the starter model
    hidden = kept.rename(plant.folder / "hidden")
    assert (change_over()["cause"], one.get("/lines").json()) == ("bad_model", [])
    hidden.rename(kept)
    assert change_over()["product"] == "oak"
    shutil.rmtree(kept)  # The worker has it already.

    side = other.post("/inspect?tile_id=7&camera=side", content=encode(glaze())).json()
    assert (side["verdict"], side["model"]["name"]) == ("pass", "taught")
    one.post("/inspect?tile_id=7&camera=top", content=retaken(glaze()))
    assert len(other.get("/tiles/7").json()["frames"]) == 2
    one.post("/inspect?tile_id=8&camera=top", content=retaken(glaze()))
    assert eventually(lambda: other.get("/tiles/8").json()["cause"]) == "deadline"
