"""Too much at once, and too slowly."""

import asyncio
import ftplib
import io
import json
import resource
import select
from contextlib import closing, suppress
from http.client import HTTPConnection

import psutil
import pytest

from app.api import bodies
from app.api.problems import TooSlow
from app.gateway.overload import UploadMemory
from testbed.servers import Site, eventually, free_port
from tests.worker.bench import encode, glaze

JPEG = encode(glaze())
PADDED = JPEG.ljust(600_000, b"\0")  # Two of these are over the limit.


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("overload"), free_port()
    login = '{ user = "camera", password = "password" }'
    (folder / "line.toml").write_text(f"[ftp]\nport = {port}\nlogins = [{login}]")
    with Site(folder, upload_memory_mb=1, wiring="line.toml") as site:
        gateway = site.serve()
        gateway.ftp_port = port
        yield gateway


def begin_upload(gateway, length):
    connection = HTTPConnection(gateway.url.removeprefix("http://"), timeout=60)
    connection.putrequest("POST", "/inspect")
    connection.putheader("Content-Length", length)
    connection.endheaders()
    return closing(connection)


def is_refused_unread(gateway, length):
    """It sends no body, so it takes no memory from another upload."""
    with begin_upload(gateway, length) as connection:
        return bool(select.select([connection.sock], [], [], 0.2)[0])


def post(gateway, image=JPEG):
    return gateway.client.post("/inspect", content=image)


def test_an_oversized_upload_is_refused_before_its_first_byte(gateway):
    with begin_upload(gateway, 10**12) as connection:
        assert json.load(connection.getresponse())["cause"] == "too_large"


def test_uploads_share_their_memory_and_give_it_back(gateway):
    with ftplib.FTP() as ftp:
        ftp.connect("127.0.0.1", gateway.ftp_port)
        ftp.login("camera", "password")
        with begin_upload(gateway, len(PADDED) + 1) as stalled:
            stalled.send(PADDED)
            eventually(lambda: is_refused_unread(gateway, 10**6 - len(PADDED) + 1))
            assert post(gateway, PADDED).status_code == 503
            refused = post(gateway, iter([PADDED]))  # of no declared length
            assert (refused.json()["cause"], refused.headers["retry-after"]) == (
                "uploads_full",
                "2",
            )
            assert post(gateway).status_code == 200
            with ftp.transfercmd("STOR a.jpg") as data, suppress(OSError):
                data.sendall(PADDED)
            with pytest.raises(ftplib.error_temp, match="426"):
                ftp.voidresp()
        eventually(lambda: post(gateway, PADDED).status_code == 200)
        assert ftp.storbinary("STOR a.jpg", io.BytesIO(PADDED)).startswith("226")
    assert post(gateway, PADDED * 3).status_code == 200  # Alone, it may be over the limit.


def test_a_full_disk_is_named_and_the_line_goes_on_after_it(gateway):
    parent = psutil.Process(gateway.popen.pid)

    def limit_files(size):
        for process in (parent, *parent.children()):
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files(0)  # The log cannot be written either.
    try:
        refused, ready = post(gateway), gateway.client.get("/readyz")
    finally:
        limit_files(resource.RLIM_INFINITY)
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
    assert "image store" in ready.json()["detail"]
    assert post(gateway).json()["verdict"] == "pass"
    eventually(lambda: gateway.client.get("/readyz").is_success)


def test_a_gateway_starts_on_a_full_disk_and_says_so(site, redis_url):
    gateway = site.serve(redis_url=redis_url, min_free_mb=10**9)
    assert post(gateway).json()["cause"] == "disk_full"
    assert "disk is full" in gateway.client.get("/readyz").json()["detail"]


@pytest.mark.parametrize("path", ["/inspect", "/rescore"])
@pytest.mark.parametrize("pause", [0.01, 3600], ids=["trickle", "stall"])
def test_a_slow_body_is_refused(monkeypatch, path, pause):
    monkeypatch.setattr(bodies, "STALL_S", 0.1)

    async def one_byte():
        return await asyncio.sleep(pause, {"body": b"x", "more_body": True})

    async def read():
        body = bodies.Body({"path": path, "headers": []}, one_byte, UploadMemory(10**6))
        for _ in range(100):
            await body.receive()

    with pytest.raises(TooSlow):
        asyncio.run(read())
