"""The routes that the console needs of the API."""

import asyncio
import io
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from PIL import Image

from app.gateway import broadcast, thumbnails
from app.gateway.feed_reader import BATCH, Feed
from mcaw.decode import decode
from tests.app.console.stock import encode, frame
from tests.worker.bench import found
from tilesight.db.history import browsing, trends
from tilesight.db.history.browsing import FrameFile
from tilesight.db.products.recipes import RecipeBook

RAMP = (np.add.outer(np.arange(601) / 6, np.arange(1003) / 12) + 50).astype(np.uint8)
COLOUR = np.dstack([RAMP, RAMP[::-1], RAMP[:, ::-1]])


def turned_jpeg():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.fromarray(COLOUR).save(file, "JPEG", exif=exif)
    return file.getvalue()


FILES = {
    "colour": encode(COLOUR),
    "grey": encode(RAMP),
    "turned": turned_jpeg(),
    "16-bit TIFF": encode(RAMP.astype(np.uint16) * 257, ".tif"),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_picture_is_the_decoders_frame_reduced_or_cut(shop, kind):
    path, whole = f"/pictures/{shop.send(FILES[kind], line='files')['id']}", decode(FILES[kind])
    for asked, expected in [
        ({"side": 100}, whole),
        ({"side": 2048}, whole),
        ({"side": 150, "box": "101,50,501,350"}, whole[50:350, 101:501]),
    ]:
        reply = shop.client.get(path, params=asked)
        shown = decode(reply.content)
        assert reply.headers["frame-size"] == "{1}x{0}".format(*whole.shape)
        assert max(shown.shape[:2]) == min(asked["side"], max(expected.shape[:2]))
        assert cv2.absdiff(shown, cv2.resize(expected, shown.shape[1::-1])).mean() < 2


def test_what_cannot_be_shown_is_refused_with_its_cause(shop):
    path, cut = f"/pictures/{shop.good['id']}", shop.send(frame()[:-9000], line="files")["id"]
    for url, status, words in [
        (f"{path}?box=0,0,1001,10", 422, "1000x1000"),
        (f"{path}?box=9,0,9,10", 422, "area"),
        (f"/pictures/{0:032}?camera=side", 404, "side"),
        (f"/pictures/{cut}?side=100", 422, "cut short"),
        (f"/inspections/{cut}/camera-check", 422, "cut short"),
    ]:
        reply = shop.client.get(url)
        assert (reply.status_code, words in reply.json()["detail"]) == (status, True), url


def test_parts_of_one_frame_share_one_reading_of_its_file():
    read = []
    maker = thumbnails.PictureMaker(
        SimpleNamespace(get=lambda name: read.append(name) or FILES["grey"])
    )
    file = FrameFile("id", "name", 1003, 601, None)
    for part, side in [((0, 0, 50, 50), 50), ((50, 0, 99, 50), 50), (None, 100)]:
        maker.make(file, part, side, live=False)
    assert read == ["name"]


def test_the_allowance_for_live_pictures_grows_back_to_its_cap(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(thumbnails, "time", clock)
    budget = thumbnails.CpuBudget(share=0.25, most=1)
    budget.spend(2)
    for clock.now, left in [(0, -1), (4, 0), (400, 1)]:
        clock.monotonic = lambda: clock.now
        assert budget.left() == left


def test_followers_share_one_reading_and_one_that_lags_misses_nothing():
    tile, last, reads = SimpleNamespace(backlog=False, line=None), 5 * BATCH, []

    class Growing(Feed):
        def after(self, number):
            reads.append(number)
            numbers = range(number + 1, min(number + BATCH, last) + 1)
            return [SimpleNamespace(number=n, tile=tile, as_json=str) for n in numbers]

    async def follow(shared, lags):
        heard = [0]
        with shared.following(0):
            while lags and not await shared.after(last - 1, 1):
                pass
            while heard[-1] < last:
                heard += [event.number for event in await shared.after(heard[-1], 1)]
        return heard

    async def run(*lags):
        shared = broadcast.Broadcast(Growing(None, None))
        return await asyncio.gather(*(follow(shared, each) for each in lags))

    assert asyncio.run(run(False, False, False)) == [[*range(last + 1)]] * 3
    assert reads.count(0) == 1
    reads.clear()
    assert asyncio.run(run(False, True)) == [[*range(last + 1)]] * 2


def test_pace_and_trends_count_a_lines_tiles(shop):
    sent = [shop.send(frame(*defects), line="trend") for defects in [(), (), ("dark_block",)]]
    pace = shop.client.get("/pace?line=trend").json()
    assert pace["tiles_per_minute"] == 3
    assert 0 < pace["latency_p50_ms"] <= pace["latency_p99_ms"]
    seen = shop.client.get("/trends?line=trend").json()
    assert [sum(step[key] for step in seen["steps"]) for key in ("tiles", "passed")] == [3, 2]
    x1, y1, x2, y2 = sent[2]["defects"][0]["box"]
    assert seen["heat_map"]["on"] == "frame"
    assert seen["heat_map"]["cells"][int((y1 + y2) * 0.006)][int((x1 + x2) * 0.006)]
    assert shop.client.get("/trends?line=none").json()["steps"] == []


def test_trends_say_when_they_read_only_a_sample(bench, monkeypatch):
    sent = [bench.inspect(answer) for answer in (found(), found(), found((0, 0.9)))]
    with bench.database.reading() as connection:
        whole = trends.read(connection, trends.TrendsQuery(), RecipeBook())
        monkeypatch.setattr(trends, "STEP_TILES", 2)
        part = trends.read(connection, trends.TrendsQuery(), RecipeBook())
        assert browsing.pace(connection, None).tiles_per_minute == 3
        assert browsing.frame_file(connection, sent[0].id, None).id == sent[0].id
    assert [(each.sampled, each.steps[0].tiles) for each in (whole, part)] == [
        (False, 3),
        (True, 2),
    ]
    assert np.sum(whole.heat_map.cells) == np.sum(part.heat_map.cells) == 1


def test_the_schema_explains_every_field_and_parameter(shop):
    schema = shop.client.get("/openapi.json").json()
    fields = {
        f"{record}.{name}": field
        for record, definition in schema["components"]["schemas"].items()
        for name, field in definition.get("properties", {}).items()
    }
    for path, methods in schema["paths"].items():
        for operation in methods.values():
            given = operation.get("parameters", ())
            fields |= {f"{path}?{each['name']}": each["schema"] | each for each in given}
    assert [name for name, field in fields.items() if not field.get("description")] == []
