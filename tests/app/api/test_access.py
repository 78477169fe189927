import json
import re

import pytest

from app.api.access import Access
from app.api.roles import OPEN_PATHS, ROUTES, roles_for
from tilesight.db.access import keys
from tilesight.errors import BadSettings
from tilesight.settings import Settings

OWN_KEY = "a key that a container was given"
CAMERAS_MAY = {
    "POST /inspect",
    "GET /inspections/{frame_id}",
    "GET /tiles/{tile_id}",
    "GET /whoami",
}
ADMINS_READ = {"GET /keys", "GET /audit"}
OPERATORS_CHANGE = {
    *("POST /inspect", "POST /changeover", "POST /inspections/{frame_id}/reviews"),
    *("POST /rescore", "POST /rescore/{job_id}/cancel", "PUT /challenges/{key}"),
}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def may(role, route):
    reads = (route.startswith("GET") and route not in ADMINS_READ) or route == "POST /what-if"
    operates = reads or route in OPERATORS_CHANGE
    return {"camera": route in CAMERAS_MAY, "viewer": reads, "operator": operates}.get(role, True)


def test_every_route_checks_its_callers_role_and_changes_are_logged(site):
    client = site.serve().client
    assert client.get("/whoami").json() == {"name": "local", "role": "admin"}
    made = {"admin": site.call("keys", "create", "ann").stdout.strip()}
    admin = bearer(made["admin"])
    assert "give --role" in site.call("keys", "create", "second").stderr
    for role in ("camera", "viewer", "operator"):
        reply = client.post("/keys", json={"name": f"{role}/1", "role": role}, headers=admin)
        made[role] = reply.json()["key"]
        assert client.get("/whoami", headers=bearer(made[role])).json()["role"] == role

    paths = client.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    guarded = routes - {f"GET {path}" for path in OPEN_PATHS}
    assert guarded == {route.replace(":path", "") for route in ROUTES}
    for route in guarded:
        method, url = re.sub(r"\{.*?\}", "x", route).split()
        for headers in ({}, bearer("wrong")):
            assert client.request(method, url, headers=headers).status_code == 401
        for role, key in made.items():
            with client.stream(method, url, headers=bearer(key)) as reply:
                status = reply.status_code
            assert (status == 403, status in (401, 500)) == (not may(role, route), False), (
                role,
                route,
            )

    viewer = bearer(made["viewer"])
    with client.stream("GET", "/events", headers=viewer) as events:
        assert client.delete("/keys/viewer/1", headers=admin).status_code == 204
        assert b"ping" in events.read()  # It would never return if the stream went on.
    reply = client.get("/inspections", headers=viewer)
    assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer")

    client.put("/recipes/default", json={"thresholds": {"edge": 0.9}}, headers=admin)
    changes = client.get("/audit?limit=2", headers=admin).json()["items"]
    assert [(each["by"], each["name"], each["what"].split(";")[0]) for each in changes] == [
        ("ann", "default", "saved version 2, changing thresholds"),
        ("ann", "viewer/1", "revoked"),
    ]
    assert client.get("/recipes?product=default", headers=admin).json()[0]["created_by"] == "ann"
    assert site.call("keys", "revoke", "ann").returncode == 0
    assert client.get("/whoami").status_code == 401
    audit = site.call("audit", "--json").stdout
    logged = [*map(json.loads, audit.splitlines())]
    assert (logged[0]["by"][:4], logged[-1]["kind"], len(logged)) == ("cli:", "model", 9)

    client.delete(f"/keys/{made['camera']}")  # A secret in place of its name, refused and logged.
    assert "/keys/***" in site.processes[0].output
    assert not any(key in site.processes[0].output + audit for key in made.values())


def test_a_route_that_names_no_role_is_for_admins():
    assert roles_for("GET", "/new") == roles_for("DELETE", "/inspections/x") == {"admin"}


def test_a_key_may_come_from_the_settings(site, redis_url):
    client = site.serve(api_key=OWN_KEY, redis_url=redis_url).client
    assert client.get("/metrics").status_code == 401
    assert client.get("/metrics", headers={"Authorization": b"Bearer \xfc"}).status_code == 401
    assert client.get("/metrics", headers=bearer(OWN_KEY)).status_code == 200


def test_behind_a_proxy_a_key_is_needed_though_none_was_ever_made(site, redis_url):
    client = site.serve(allowed_hosts="Tiles.test, other.test", redis_url=redis_url).client
    ways = {"Host": "tiles.test"}, {"Origin": "https://tiles.test"}, {}
    assert [client.get("/whoami", headers=way).status_code for way in ways] == [401] * 3
    key = bearer(site.call("keys", "create", "ann").stdout.strip())
    assert [client.get("/whoami", headers=way | key).status_code for way in ways] == [200] * 3
    assert client.get("/whoami", headers={"Host": "rebound.test"} | key).status_code == 403


def test_a_bind_beyond_loopback_needs_an_active_key(database):
    def start():
        return Access(Settings(api_key=None), database, loopback=False)

    with database.transaction() as connection:
        keys.create(connection, "only", "admin", by="test")
    start()
    with database.transaction() as connection:
        keys.revoke(connection, "only", by="test")
    with pytest.raises(BadSettings, match="tilesight keys create"):
        start()
