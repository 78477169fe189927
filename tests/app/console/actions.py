"""What a user does in the console, and what a network does to it."""

import io
from contextlib import contextmanager

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.app.console.stock import ADMIN_KEY, RULES, frame

DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "tile.jpg"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


@contextmanager
def browsing(browser, gateway_url, language="en"):
    """Yields what opens a page. The test fails on a script's error, on a logged error whose text
    is not `expected`, on a request to another host, and on markup that became an element."""
    context = browser.new_context(viewport={"width": 1400, "height": 900}, locale=language)
    first, faults = context.new_page(), []

    def open_page(path, key=ADMIN_KEY, url=gateway_url, expected=(), new_tab=False):
        page = context.new_page() if new_tab else first

        def log(message):
            if message.type == "error" and not any(text in message.text for text in expected):
                faults.append((message.text, message.location))

        page.on("console", log)
        page.on("pageerror", faults.append)
        context.on("request", lambda r: r.url.startswith(f"{url}/") or faults.append(r.url))
        if key:
            page.add_init_script(f"sessionStorage.setItem('tilesight-key', '{key}')")
        page.goto(url + path)
        return page

    yield open_page
    injected = sum(page.locator("main img").count() for page in context.pages)
    context.close()
    assert (faults, injected) == ([], 0)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, label="Download XLSX"):
    """The rows of the page's workbook, by its columns' names."""
    with page.expect_download() as download:
        press(page, label)
    names, *rows = load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    return [dict(zip(names, row, strict=True)) for row in rows]


def sharp_viewer(page):
    expect(page.locator(".viewer")).to_have_attribute("aria-busy", "false")
    return page.locator(".viewer canvas")


def drag(page, start, end):
    box = sharp_viewer(page).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x + start[0], y + start[1])
    page.mouse.down()
    page.mouse.move(x + end[0], y + end[1], steps=2)
    page.mouse.up()


def own_product(shop, name, rules=RULES):
    shop.client.put(f"/recipes/{name}", json=rules).raise_for_status()
    return shop.send(frame("dark_block"), product=name, line=name)


class Held:
    """Holds back the requests that match, until `release` lets them through."""

    def __init__(self, page, url, method="GET"):
        self._page, self._routes, self._open = page, [], False
        page.route(url, lambda route: self._take(route, method))

    def _take(self, route, method):
        if self._open or route.request.method != method:
            route.fallback()
        else:
            self._routes.append(route)

    def wait(self):
        for _ in range(600):
            if self._routes:
                return
            self._page.wait_for_timeout(50)
        raise AssertionError("no such request came")

    def answer(self, document):
        self.wait()
        self._routes.pop().fulfill(json=document)

    def release(self):
        self.wait()
        self._open = True
        with self._page.expect_request_finished(lambda r: r == self._routes[-1].request):
            for route in self._routes:
                route.continue_()
        self._page.wait_for_timeout(200)  # for the page to act on the reply
