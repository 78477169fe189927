"""Nothing on a screen is stale, moves under the pointer, or disagrees with another page."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.app.console.actions import DROP, Held, downloaded, own_product, press
from tests.app.console.stock import ADMIN_KEY, PRODUCT, RULES, frame


def test_live_keeps_the_last_reject_with_its_true_cause_and_holds_still(visit, shop):
    found = shop.send(both := frame("dark_block", "scratch"), line="probe")["defects"]
    small, *_, large = sorted(found, key=lambda d: sum(d["box"][2:]) - sum(d["box"][:2]))
    others = [*{defect["label"] for defect in found} - {small["label"]}]
    assert large["label"] in others
    grade = {"name": "first", "passes": True, "allow": [{"labels": others, "count": 99}]}
    shop.client.put("/recipes/why", json=RULES | {"grades": [grade]}).raise_for_status()
    names = {"product": "why", "line": "why"}
    reject = shop.send(both, tile_id="bad", **names)
    page = visit("/#/live?line=why")
    page.set_viewport_size({"width": 768, "height": 1024})
    page.locator(".strip li").first.hover()
    shop.send(frame(), tile_id="next", **names)

    expect(page.locator(".verdict strong")).to_have_text("pass")
    expect(page.locator(".reject li")).to_have_text(reject["reasons"])
    cause = f"Close-up of {small['label'].replace('_', ' ')}"
    for place in (".reject", ".close-ups"):
        picture = page.locator(f"{place} canvas")
        expect(picture).to_have_attribute("aria-label", cause)
        assert picture.bounding_box()["height"] > 50
    assert page.locator(".strip li").count() == 1
    page.mouse.move(0, 0)
    expect(page.locator(".strip li")).to_have_count(2)


def test_a_damaged_first_file_leaves_the_invitation_and_an_outage_nothing_stale(visit, site):
    gateway = site.serve()
    page = visit("/", key=None, url=gateway.url, expected=["net::ERR_", "422"])
    expect(page.locator("pre")).to_have_text(f"curl -F image=@tile.jpg {gateway.url}/inspect")
    for data, verdict in [(frame()[:-9000], "error"), (frame("dark_block"), "fail")]:
        expect(page.get_by_role("button", name="Choose an image")).to_be_visible()
        page.evaluate(DROP, [*data])
        expect(page.locator(".verdict strong")).to_have_text(verdict)
    expect(page.locator(".close-ups canvas")).to_be_visible()
    expect(page.locator(".welcome")).to_have_count(0)

    gateway.stop()
    expect(page.locator(".banner")).to_contain_text("The feed stopped")
    assert "does not answer" in page.locator(".alarms").inner_text()
    expect(page.locator(".caption")).to_have_css("filter", "grayscale(1)")
    gateway.start().client.post("/inspect", content=frame())
    expect(page.locator(".verdict strong")).to_have_text("pass")
    expect(page.locator(".banner")).to_be_hidden()
    expect(page.locator(".strip li")).to_have_count(3)
    expect(page.locator(".close-ups canvas")).to_have_count(1)
    gateway.stop()
    page.locator("nav").get_by_role("link", name="Models").click()
    expect(page.locator("main .problem")).to_have_text("The gateway does not answer.")


def test_history_its_download_and_trends_hold_the_same_tiles_while_more_arrive(visit, shop):
    def arrive(name, lot="A"):
        shop.send(frame(), product=PRODUCT, line="same", lot=lot, tile_id=name)

    arrive("early")
    since = datetime.now(UTC).isoformat().replace("+00:00", "Z")
    for name in ("1", "2"):
        arrive(name)
    arrive("3", lot="B")
    page = visit(f"/#/history?line=same&since={since}")
    expect(page.locator(".count")).to_have_text("3 tiles")
    arrive("4")
    assert [row["Tile id"] for row in downloaded(page)] == ["1", "2", "3"]
    press(page, "Trends of these tiles")
    expect(page.locator(".figure strong").nth(1)).to_have_text("3")
    arrive("5")

    page.evaluate("() => { window.print = () => (window.printed = document.body.textContent) }")
    page.get_by_label("Lot").fill("B")
    press(page, "Print report")
    assert "Lot B" in page.wait_for_function("() => window.printed").json_value()
    press(page, "List these tiles")
    expect(page.locator("tbody td:first-child")).to_have_text(["3"])
    page.get_by_label("Lot").fill("A")
    assert [row["Tile id"] for row in downloaded(page)] == ["1", "2"]


def test_back_returns_to_the_place_in_history(visit, shop):
    for _ in range(8):
        shop.send(frame()[:-9000], line="back")
    page = visit("/docs")
    page.set_viewport_size({"width": 1400, "height": 300})
    page.route("**/tiles?*", lambda route: route.continue_(url=f"{route.request.url}&limit=4"))
    page.goto(f"{shop.url}/#/history?line=back")
    press(page, "Show more")
    expect(page.locator("tbody tr")).to_have_count(8)
    last = page.locator("tbody a").last
    last.scroll_into_view_if_needed()
    place = last.bounding_box()
    page.goto(f"{shop.url}/#/models")
    expect(page.locator("main")).to_have_class("models")
    page.go_back()
    expect(page.locator("tbody tr")).to_have_count(8)
    assert last.bounding_box() == place


def test_the_heat_map_is_of_the_class_that_is_chosen_and_of_all_tiles(visit, shop):
    sent = [
        shop.send(frame("dark_block", "scratch"), line="heat", product=product)
        for product in (PRODUCT, "default")
    ]
    labels = [defect["label"] for each in sent for defect in each["defects"]]
    page = visit("/#/trends?line=heat")
    slow = Held(page, "**/trends?*label=*")
    page.get_by_label("Class").select_option(labels[0])
    expect(page.locator(".heat-map")).to_have_text("Loading…")
    page.get_by_label("Class").select_option("")
    expect(page.locator(".heat-map svg")).to_be_visible()
    slow.release()
    assert sum(map(int, page.locator(".heat-map text").all_text_contents())) == len(labels)


def test_a_first_recipe_is_tried_on_other_tiles_and_shows_those_that_newly_pass(visit, shop):
    sent = own_product(shop, "elder")
    shop.client.put("/recipes/new", json=RULES)
    page = visit("/#/recipes?product=new", expected=["410"])  # Another test removes an image.
    press(page, "Tolerate defects")
    for label in {defect["label"] for defect in sent["defects"]}:
        page.locator(".chips").get_by_label(label.replace("_", " ")).check()
    page.get_by_label("At most").fill("9")
    page.get_by_label("Largest, mm").fill("99,5")
    first = page.locator(".newly a").first
    expect(first).to_contain_text(sent["reasons"][0])
    expect(first.locator("canvas")).to_be_visible()


def test_all_tabs_are_signed_in_as_one(visit, shop):
    key = shop.client.post("/keys", json={"name": "day", "role": "operator"}).json()["key"]
    sent = own_product(shop, "tabs")

    def sign_in(page, key):
        page.get_by_label("Key").fill(key)
        press(page, "Sign in")

    one = visit("/#/history", key=None, expected=["401"])
    sign_in(one, ADMIN_KEY)
    two = visit(f"/#/review/{sent['id']}", key=None, expected=["401"], new_tab=True)
    two.get_by_label("Note").fill("kept")
    press(one, "Sign out")
    expect(two.get_by_role("heading", name="Sign in")).to_be_visible()
    expect(two.locator("#account")).to_be_empty()
    sign_in(one, key)
    expect(two.locator("#account")).to_contain_text("day · operator")
    press(two, "Save")
    expect(two.locator(".timeline")).to_contain_text("Reviewed by day")
    expect(two.locator(".timeline")).to_contain_text("kept")


def test_shifts_are_reported_in_square_metres_by_a_calendar_that_is_edited(visit, shop):
    page = visit("/#/shifts?line=1", expected=["422"])
    expect(page.locator(".figure strong")).to_have_text(["50.0%", "2", "0.2", "0.1"])
    press(page, "Edit the calendar…")
    for _ in range(2):
        page.locator(".shift").last.get_by_role("button", name="Remove").click()
    page.locator("[name='shifts[1].name']").fill("3-12")
    page.locator("[name='shifts[1].ends']").fill("06:10")
    press(page, "Save")
    expect(page.locator(".mistake")).to_contain_text("quarter of an hour")
    page.locator("[name='shifts[1].ends']").fill("06:00")
    press(page, "Save")
    expect(page.locator("tbody").first).to_contain_text("3-12")
    (row,) = downloaded(page)
    assert (row["Shift"], row["Yield"], row["Square metres"]) == ("3-12", 0.5, 0.18)
    stale = shop.client.put("/shifts", json={"shifts": [], "version": 0})
    assert stale.status_code == 409
