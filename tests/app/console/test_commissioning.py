"""A printed product, from an empty installation to live verdicts, on screen alone."""

from playwright.sync_api import expect

from app.simulator.printed import PrintedProduct
from tests.app.console.actions import press

MARBLE = PrintedProduct("marble", faces=3, seed=1, size=(640, 640))
TEACHING_MS = 300_000  # It has the lowest priority, and other tests run beside it.


def test_a_product_is_taught_goes_live_and_learns_another_face(visit, site):
    gateway, numbers = site.serve(), iter(range(1000))

    def send(face, fault=None):
        frame = MARBLE.frame(number := next(numbers), fault, face).jpeg()
        names = {"line": "1", "camera": "top", "tile_id": number}
        return gateway.client.post("/inspect", params=names, content=frame).json()

    page = visit("/", key=None, url=gateway.url)
    page.get_by_role("link", name="Teach a product").click()
    for name, value in [
        ("product", "Mármol 30"),
        ("tile.width_mm", "299,5"),
        ("tile.height_mm", "299,5"),
        ("line", "1"),
    ]:
        page.locator(f"[name='{name}']").fill(value)
    press(page, "Start teaching")
    expect(page.locator("h1")).to_contain_text("Mármol 30")
    for face in (0, 1) * 7:
        send(face)
    go_live = page.get_by_role("button", name="Go live")
    expect(go_live).to_be_visible(timeout=TEACHING_MS)
    expect(page.locator(".faces canvas")).to_have_count(2)
    page.get_by_label("Starting point").select_option(index=1)
    expect(page.locator(".stack:not([aria-busy]) > .newly")).to_be_visible(timeout=TEACHING_MS)
    go_live.click()
    press(page, "Change over")
    expect(page.locator("main")).to_have_class("live")
    for face, fault, verdict in [(0, None, "pass"), (1, "drip", "fail"), (2, None, "error")]:
        sent = send(face, fault)
        expect(page.locator(".details h1")).to_contain_text(sent["tile_id"])
        expect(page.locator(".verdict strong")).to_have_text(verdict)

    page.locator(".reject a").first.click()
    press(page, "Add as a face…")
    press(page, "Teach")
    expect(page.locator(".faces canvas")).to_have_count(3, timeout=TEACHING_MS)
    expect(page.locator(".newly a")).to_have_count(1, timeout=TEACHING_MS)
    go_live.click()
    expect(page.locator("main")).to_have_class("live")
    sent = send(2)
    assert (sent["verdict"], sent["face"]["number"]) == ("pass", 3)
    page.goto(f"{gateway.url}/#/tile/{sent['id']}")
    expect(page.locator(".compared canvas")).to_have_count(3)
    press(page, "Keep as a challenge")
    expect(page.locator(".side")).to_contain_text("It is in the challenge set of Mármol 30")
    page.locator("nav").get_by_role("link", name="Recipes").click()
    expect(page.locator(".gallery canvas")).to_have_count(1)
