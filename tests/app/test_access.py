import re

import pytest

from app.api.access import OPEN_PATHS, Access
from tilesight.db import keys
from tilesight.errors import BadSettings
from tilesight.settings import Settings

OWN_KEY = "a key that a container was given"


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def test_once_a_key_exists_every_route_asks_for_one_until_it_is_revoked(site):
    client = site.serve().client
    assert client.get("/inspections").status_code == 200
    key = site.run("keys", "create", "camera 1").stdout.strip()

    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method in methods:
            url = re.sub(r"\{.*?\}", "x", path)
            refused = [client.request(method, url, headers=h) for h in ({}, bearer("wrong"))]
            assert {reply.status_code for reply in refused} == {200 if path in OPEN_PATHS else 401}
            with client.stream(method, url, headers=bearer(key)) as reply:
                assert reply.status_code != 401

    with client.stream("GET", "/events", headers=bearer(key)) as events:
        assert site.run("keys", "revoke", "camera 1").returncode == 0
        assert b"ping" in events.read()  # It would never return if the stream went on.
    for headers in ({}, bearer(key)):
        reply = client.get("/inspections", headers=headers)
        assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer")
    assert site.run("keys", "list").stdout.endswith("revoked  camera 1\n")
    assert key not in site.processes[0].output


def test_a_key_may_come_from_the_settings(site, redis_url):
    client = site.serve(api_key=OWN_KEY, redis_url=redis_url).client
    assert client.get("/metrics").status_code == 401
    assert client.get("/metrics", headers={"Authorization": b"Bearer \xfc"}).status_code == 401
    assert client.get("/metrics", headers=bearer(OWN_KEY)).status_code == 200


def test_a_bind_beyond_loopback_needs_an_active_key(database):
    def start():
        return Access(Settings(api_key=None), database, loopback=False)

    with database.transaction() as connection:
        keys.create(connection, "only")
    start()
    with database.transaction() as connection:
        keys.revoke(connection, "only")
    with pytest.raises(BadSettings, match="tilesight keys create"):
        start()
