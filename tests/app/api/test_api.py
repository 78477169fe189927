"""The API of one real gateway, with the starter model."""

import http.client
import io
import json
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from mcaw.decode import MAX_BYTES, decode
from testbed.servers import Site, eventually
from tests.worker.bench import encode, glaze

JPEG = encode(glaze())


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("api")) as site:
        yield site.serve()


@pytest.fixture
def client(gateway):
    return gateway.client


def assert_problem(response, status, words):
    assert response.status_code == response.json()["status"] == status
    assert response.headers["content-type"] == "application/problem+json"
    assert words in response.json()["detail"]


def test_the_reply_is_the_stored_record(client):
    names = {"tile_id": "a/7 ü", "camera": "top", "captured_at": "2026-03-01T12:00:00+02:00"}
    reply = client.post("/inspect?line=1&lot=", files={"image": JPEG}, data=names)
    record = reply.json()
    assert (reply.status_code, record["status"], record["verdict"]) == (200, "done", "pass")
    assert (record["tile_id"], record["line"], record["lot"]) == ("a/7 ü", "1", None)
    assert record["captured_at"] == "2026-03-01T10:00:00Z"
    assert (record["image"]["width"], record["image"]["height"]) == (400, 300)
    assert client.get(reply.headers["location"]).json() == record
    page = client.get("/inspections", params={"tile_id": "a/7 ü"}).json()
    assert page == {"items": [record], "next": None}

    tile = eventually(lambda: (t := client.get("/tiles/a%2F7 ü").json())["verdict"] and t)
    assert (tile["verdict"], tile["grade"], tile["frames"]) == ("pass", "first", [record])


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".tif"])
def test_a_file_comes_back_byte_for_byte_however_it_was_sent(client, suffix):
    data = encode(glaze(900, 700), suffix)
    form = {"content-type": "application/x-www-form-urlencoded"}  # what curl calls any body
    chunked = (data[start : start + 9999] for start in range(0, len(data), 9999))
    for sent in [
        {"files": {"image": data}},
        {"content": data, "headers": form},
        {"content": chunked},
    ]:
        record = client.post("/inspect", **sent).json()
        image = client.get(f"/inspections/{record['id']}/image")
        assert image.content == data
        assert image.headers["content-type"] == record["image"]["media_type"]


def test_the_overlay_is_upright(client):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(glaze(320, 240)).save(file, "JPEG", exif=exif)
    record = client.post("/inspect", content=file.getvalue()).json()
    assert (record["image"]["width"], record["image"]["height"]) == (240, 320)
    assert decode(client.get(f"/inspections/{record['id']}/overlay").content).shape == (320, 240, 3)


def test_without_waiting_the_frame_is_accepted_and_judged_later(client):
    reply = client.post("/inspect?wait=0", content=JPEG)
    assert (reply.status_code, reply.json()["status"]) == (202, "queued")
    assert reply.json()["verdict"] is None
    assert eventually(lambda: client.get(reply.headers["location"]).json()["verdict"]) == "pass"


def test_concurrent_requests_each_get_their_own_result(client):
    def width_seen(width):
        return client.post("/inspect", content=encode(glaze(width))).json()["image"]["width"]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(width_seen, range(100, 124))) == list(range(100, 124))


def test_a_retry_returns_the_first_record(client):
    def post(data):
        return client.post("/inspect", content=data, headers={"Idempotency-Key": "k"})

    assert post(JPEG).json() == post(JPEG).json()
    assert_problem(post(encode(glaze(seed=1))), 409, "another frame")


def test_a_black_frame_is_stored_as_an_error_and_counted(client):
    record = client.post(
        "/inspect?camera=dark", content=encode(np.zeros((64, 64), np.uint8))
    ).json()
    assert (record["verdict"], record["cause"]) == ("error", "bad_image")
    metrics = client.get("/metrics").text
    assert 'tilesight_frames_total{camera="dark",line="",verdict="error"} 1.0' in metrics
    assert 'tilesight_errors_total{cause="bad_image"}' in metrics
    assert "tilesight_workers 1.0" in metrics


FORM = {"content-type": "multipart/form-data; boundary=b"}
PART = b'--b\r\nContent-Disposition: form-data; name="image"\r\n\r\n' + JPEG
REFUSED = {
    "empty": {"content": b""},
    "not a JPEG, PNG": {"content": b"<html>"},
    "one field named `image`; it has 0": {"files": {"file": JPEG}},
    "one field named `image`; it has 2": {"files": [("image", JPEG), ("image", JPEG)]},
    "cut short": {"content": PART, "headers": FORM},
    "malformed": {"content": b"--b\r\n\0\r\n", "headers": FORM},
    "no boundary": {"content": PART, "headers": {"content-type": "multipart/form-data"}},
    "over 16 fields": {"files": {"image": JPEG}, "data": {str(n): "" for n in range(16)}},
    "lot: too long": {"files": {"image": JPEG}, "data": {"lot": "x" * 5000}},
    "lot: must be UTF-8": {"files": {"image": JPEG, "lot": (None, b"\xff")}},
    "lot: given twice": {"files": {"image": JPEG}, "data": {"lot": "1"}, "params": {"lot": "2"}},
    "tileid": {"content": JPEG, "params": {"tileid": "7"}},
    "control characters": {"content": JPEG, "params": {"camera": "a\0"}},
    "wait": {"content": JPEG, "params": {"wait": "nan"}},
    "with an offset": {"content": JPEG, "params": {"captured_at": "2026-03-01T12:00:00"}},
    "years": {"content": JPEG, "params": {"captured_at": "0001-01-01T00:00:00+10:00"}},
    "Idempotency-Key": {"content": JPEG, "headers": {"Idempotency-Key": "k" * 256}},
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_bad_request_is_refused_with_its_cause_and_stores_nothing(client, words):
    def newest():
        return [item["id"] for item in client.get("/inspections?limit=1").json()["items"]]

    before = newest()
    assert_problem(client.post("/inspect", **REFUSED[words]), 422, words)
    assert newest() == before


def test_a_query_that_is_not_utf8_is_refused(client):
    assert_problem(client.post("/inspect?tile_id=%FC", content=JPEG), 422, "UTF-8")


def test_too_many_pixels_are_refused_before_decoding(client):
    png = bytearray(encode(glaze(), ".png"))
    png[16:24] = struct.pack(">II", 60_000, 60_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    assert_problem(client.post("/inspect", content=bytes(png)), 413, "60000x60000")


def test_too_many_bytes_are_refused_before_they_are_sent(gateway):
    connection = http.client.HTTPConnection(gateway.url.removeprefix("http://"), timeout=30)
    connection.request("POST", "/inspect", headers={"Content-Length": str(2 * MAX_BYTES)})
    with connection.getresponse() as response:
        assert (response.status, json.load(response)["cause"]) == (413, "too_large")
    connection.close()


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/inspections/nothing", 404, "nothing"),
        ("/inspections/%00/image", 404, "no inspection"),
        ("/tiles/nothing?line=3", 404, "on line '3'"),
        ("/tiles/%00", 422, "tile_id"),
        ("/inspections?cursor=x", 422, "cursor"),
        ("/inspections?limit=0", 422, "limit"),
        ("/inspections?verdikt=fail", 422, "verdikt"),
        ("/nowhere", 404, "Not Found"),
        ("/inspect", 405, "Not Allowed"),
    ],
)
def test_every_error_is_a_problem_document(client, path, status, words):
    assert_problem(client.get(path), status, words)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "tiles.test"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Origin": "https://tiles.test"}, 403),
        ({"Host": "rebound.test"}, 403),
        ({"Host": "127.0.0.1.rebound.test"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "https://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_this_site_may_call(client, headers, status):
    assert client.get("/inspections", headers=headers).status_code == status


def test_it_is_ready_and_describes_itself(client):
    assert client.get("/readyz").json() == {"status": "ready"}
    operation = client.get("/openapi.json").json()["paths"]["/inspect"]["post"]
    assert {"tile_id", "wait", "Idempotency-Key"} <= {p["name"] for p in operation["parameters"]}


def test_each_log_line_is_json(gateway):
    gateway.client.post("/inspect", content=JPEG, params={"tile_id": '"\u2028}'})
    eventually(lambda: "u2028" in gateway.output)
    lines = [json.loads(line) for line in gateway.output.splitlines()]
    assert '"\u2028}' in [line.get("tile_id") for line in lines]
