from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from testbed.servers import Site, program
from tests.app.console.actions import browsing
from tests.app.console.stock import ADMIN_KEY, MARKUP, PRODUCT, RULES, frame

expect.set_options(timeout=30_000)  # It only keeps a failure from hanging.


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """A gateway with a calibrated product, and a good and a bad tile of it, all named in markup."""
    with Site(tmp_path_factory.mktemp("console"), api_key=ADMIN_KEY) as site:
        gateway = site.serve()
        client = gateway.client
        client.headers["Authorization"] = f"Bearer {ADMIN_KEY}"

        def send(data, **fields):
            return client.post("/inspect", params=fields, content=data).raise_for_status().json()

        client.put(f"/recipes/{PRODUCT}", json=RULES).raise_for_status()
        client.post("/calibrate", params={"product": PRODUCT}, content=frame()).raise_for_status()
        names = {"product": PRODUCT, "line": "1", "lot": MARKUP}
        good = send(frame(), tile_id="good", **names)
        bad = send(frame("dark_block"), tile_id=MARKUP, **names)
        assert (good["verdict"], bad["verdict"]) == ("pass", "fail")
        database = f"sqlite:///{site.folder}/data/tilesight.db"
        yield SimpleNamespace(
            url=gateway.url, database=database, client=client, send=send, good=good, bad=bad
        )


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright keeps an event loop running, which other tests would meet.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def visit(browser, shop):
    with browsing(browser, shop.url) as open_page:
        yield open_page
