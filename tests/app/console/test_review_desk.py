"""The review desk under slow and failed requests, and with a second reviewer."""

import pytest
from playwright.sync_api import expect

from tests.app.console.actions import Held, own_product, press, sharp_viewer
from tests.app.console.stock import RULES, frame

SHEETS = "**/inspections/*/reviews*"
IS_BLANK = "canvas => !canvas.getContext('2d').getImageData(0, 0, 999, 999).data.some(Boolean)"


@pytest.fixture
def queue(shop, request):
    """Makes frames wait on a line of the test's own. Near misses can be saved undecided."""
    line = request.node.name

    def fill(count, near=False):
        labels = shop.client.get("/models").json()[-1]["labels"]
        rules = RULES | {"thresholds": dict.fromkeys(labels, 1) if near else {}}
        shop.client.put(f"/recipes/{line}", json=rules).raise_for_status()
        for number in range(count):
            shop.send(frame("dark_block"), product=line, line=line, tile_id=f"t{number}")
        return f"/#/review?line={line}"

    fill.waiting = lambda: shop.client.get("/review-queue", params={"line": line}).json()["items"]
    return fill


def on_desk(page):
    sharp_viewer(page)
    return page.locator(".bench h1 a").inner_text()


def decide_all(page, key):
    for _ in range(page.locator(".marks li").count()):
        page.keyboard.press(key)


def test_a_second_press_never_saves_the_next_frame_and_a_near_miss_is_stored(visit, shop, queue):
    page = visit(queue(3, near=True))
    first, frames = on_desk(page), queue.waiting()
    decide_all(page, "x")
    pictures = Held(page, "**/pictures/**")
    save = page.get_by_role("button", name="Save")
    save.click()
    expect(page.locator(".queue li")).to_have_count(2)
    expect(page.locator(".bench h1 a")).not_to_have_text(first)
    page.keyboard.press("Enter")
    page.wait_for_function(IS_BLANK, arg=page.locator(".viewer canvas").element_handle())
    pictures.release()
    sharp_viewer(page)
    page.wait_for_timeout(700)
    save.dispatch_event("click", {"detail": 2})
    page.wait_for_timeout(200)
    assert len(queue.waiting()) == 2
    marks = shop.client.get(f"/inspections/{frames[0]['id']}/reviews").json()["marks"]
    assert {mark["state"] for mark in marks} == {"dismissed"}


def test_a_slow_save_takes_its_own_frame_from_the_queue(visit, queue):
    page = visit(queue(3))
    first = on_desk(page)
    decide_all(page, "c")
    slow = Held(page, SHEETS, "POST")
    press(page, "Save")
    page.keyboard.press("n")
    expect(page.locator(".bench h1 a")).not_to_have_text(first)
    second = on_desk(page)
    slow.release()
    assert on_desk(page) == second
    expect(page.locator(".queue b")).to_have_text([each["tile_id"] for each in queue.waiting()])


def test_a_failed_request_leaves_the_desk_and_later_frames_join_the_queue(visit, queue):
    page = visit(queue(2), expected=["net::ERR_"])
    first = on_desk(page)
    decide_all(page, "c")
    page.route(SHEETS, lambda route: route.abort(), times=2)
    page.locator(".queue button").last.click()
    expect(page.locator("#notice")).to_contain_text("does not answer")
    with page.expect_event("requestfailed"):
        press(page, "Save")
    assert on_desk(page) == first
    queue(1)
    for left in (2, 1, 0):
        expect(page.locator("fieldset")).to_be_enabled()
        decide_all(page, "c")
        page.keyboard.press("Enter")
        expect(page.locator(".queue li")).to_have_count(left)
        if left:
            expect(page.locator(".marks")).to_contain_text("undecided")
    expect(page.locator("h1")).to_have_text("Nothing waits for a review")
    queue(1)
    expect(page.locator(".queue li")).to_have_count(1)


def test_a_second_review_is_shown_the_first_and_the_tile_draws_what_they_left(visit, shop):
    sent = own_product(shop, "second")
    path = f"/inspections/{sent['id']}/reviews"
    page = visit(f"/#/review/{sent['id']}", expected=["409"])
    sharp_viewer(page)
    decide_all(page, "x")
    added = {"add": [{"label": "scratch", "box": [100, 100, 200, 200]}], "reviewer": "night shift"}
    shop.client.post(path, json=added).raise_for_status()
    press(page, "Save")
    expect(page.locator(".bench .problem")).to_contain_text("night shift has just reviewed")
    expect(page.locator(".marks")).to_contain_text("scratch: defect")
    assert len(shop.client.get(path).json()["reviews"]) == 1
    press(page, "Save")

    names = [f"{d['label'].replace('_', ' ')}: no defect" for d in sent["defects"]]
    expect(page.locator(".close-ups b")).to_have_text([*names, "scratch: defect"])
    page.locator(".close-ups button").last.click()
    expect(page.locator(".close-ups [aria-pressed=true]")).to_contain_text("scratch")
    page.get_by_label("Boxes shown").select_option("line")
    expect(page.locator(".close-ups b")).to_have_count(len(names))
