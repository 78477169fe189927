"""What a real S3 server cannot be made to do, played by a small one on loopback."""

import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tilesight.errors import StoreDown
from tilesight.settings import load_settings
from tilesight.storage import bucket
from tilesight.storage.image_store import open_store


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(*(self.server.location if "location" in self.path else (200, b"")))

    def do_PUT(self):
        body, length = bytearray(), int(self.headers["Content-Length"])
        while len(body) < length and (block := self.rfile.read(min(2**18, length - len(body)))):
            body += block
            time.sleep(self.server.pause)
        self.server.puts.append((bytes(body), self.headers["Authorization"].split("/")[2]))
        self.reply(self.server.statuses.pop(0) if self.server.statuses else 200, b"")

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/xml")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**18)
        server.puts, server.statuses, server.pause = [], [], 0
        server.location = 200, b"<LocationConstraint>eu-south-2</LocationConstraint>"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def store_on(server, **more):
    keys = {"s3_access_key": "ours", "s3_secret_key": "secret"}
    endpoint = f"http://127.0.0.1:{server.server_port}"
    return open_store(
        load_settings(image_store="s3://frames", s3_endpoint=endpoint, **keys, **more)
    )


def test_a_passing_error_is_retried_and_a_lasting_one_is_an_outage(server):
    store, server.statuses = store_on(server), [500, 503]
    store.put("a.jpg", b"frame")
    assert [body for body, _ in server.puts] == [b"frame"] * 3
    server.statuses = [500] * 8
    for use in (lambda: store.put("b.jpg", b"frame"), store.check):
        with pytest.raises(StoreDown):
            use()
    store.check()


def test_a_file_may_take_longer_to_send_than_a_connection_to_open(server):
    server.pause = 0.04  # 2.5 s for the 16 MiB that the sockets' buffers do not hold
    store_on(server).put("a.bmp", data := bytes(20 * 2**20))
    assert [len(body) for body, _ in server.puts] == [len(data)]


def test_the_region_is_the_buckets_own_unless_it_is_set(server):
    store_on(server).check()
    store_on(server, s3_region="plant").check()
    server.location = 403, b"<Error><Code>AccessDenied</Code></Error>"
    store_on(server).check()
    assert [region for _, region in server.puts] == ["eu-south-2", "plant", "us-east-1"]


def test_checks_seldom_write_and_still_notice_an_outage(server, monkeypatch):
    monkeypatch.setattr(bucket, "ANSWER_S", 0)
    store = store_on(server)
    for _ in range(5):
        store.check()
    assert len(server.puts) == 1
    server.shutdown()
    server.server_close()
    with pytest.raises(StoreDown):
        store.check()
