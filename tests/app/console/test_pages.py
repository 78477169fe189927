"""Each page's main task, in Chromium."""

import json
import re
import shutil
import zipfile
from urllib.parse import urlencode

import numpy as np
from playwright.sync_api import expect

from mcaw.card import CARD
from tests.app.console.actions import downloaded, drag, own_product, press, sharp_viewer
from tests.app.console.stock import ADMIN_KEY, MARKUP, PRODUCT, RULES, encode, frame
from tilesight.db.database import open_database
from tilesight.db.storage import retention
from tilesight.settings import Settings

MIDDLE_ROW = """canvas => [...canvas.getContext("2d")
    .getImageData(canvas.width / 2 - 100, canvas.height / 2, 200, 1).data]
    .filter((_, n) => n % 4 == 0)"""


def test_live_follows_its_line_shows_alarms_and_changes_over(visit, shop):
    own_product(shop, "live", RULES | {"alarms": {"rejects": 1}})
    page = visit("/#/live?line=live")
    expect(page.locator(".alarms")).to_contain_text("rejects")
    expect(page.locator(".disk")).to_contain_text("never removed")
    press(page, "Change over…")
    page.get_by_label("Product").select_option(PRODUCT)
    page.get_by_label("Lot").fill(MARKUP)
    press(page, "Change over")
    expect(page.locator(".side dd")).to_have_text(["live", PRODUCT, MARKUP])

    shop.send(frame(), line="another")
    assert shop.send(frame(), line="live", tile_id=MARKUP)["lot"] == MARKUP
    expect(page.locator(".details h1")).to_have_text(f"Tile {MARKUP}")
    expect(page.locator(".caption")).to_contain_text("pass")
    expect(page.locator(".strip li")).to_have_count(2)


def test_a_tile_shows_its_reasons_and_glides_to_a_defect(visit, shop):
    page = visit(f"/#/tile/{shop.bad['id']}")
    expect(page.locator("h1")).to_have_text(f"Tile {MARKUP}")
    expect(page.locator(".reasons li")).to_have_text(shop.bad["reasons"])
    expect(page.locator(".close-up canvas")).to_have_count(len(shop.bad["defects"]))
    sharp_viewer(page)
    before = page.locator("output").inner_text()
    page.locator(".close-ups button").first.click()
    expect(page.locator("output")).not_to_have_text(before)


def test_zooming_into_49_megapixels_shows_single_pixels(visit, shop):
    pixels = np.full((6000, 8192), 120, np.uint8)
    pixels[2900:3100, 4000:4200:2] = 200  # Any reduction blurs these lines into one grey.
    page = visit(f"/#/tile/{shop.send(encode(pixels), line='large')['id']}")
    canvas = sharp_viewer(page)
    for _ in range(10):
        canvas.press("+")
    expect(page.locator("output")).to_have_text(re.compile(r"[5-9]\d\d%"))
    row = np.array(sharp_viewer(page).evaluate(MIDDLE_ROW))
    assert min((row > 185).mean(), (row < 135).mean()) > 0.35
    drag(page, (300, 0), (-400, 0))
    page.wait_for_timeout(100)  # for the next painted frame
    assert np.median(sharp_viewer(page).evaluate(MIDDLE_ROW)) == 120


def test_a_removed_image_is_said_to_be_so(visit, shop):
    sent = shop.send(frame("dark_block"), line="old")
    with open_database(shop.database) as database, database.transaction() as connection:
        retention.mark_expired(connection, [sent["id"]])
    page = visit(f"/#/tile/{sent['id']}", expected=["410"])
    expect(page.locator(".veil")).to_contain_text("removed by retention")
    expect(page.locator(".reasons li")).to_have_text(sent["reasons"])


def test_history_keeps_its_filters_in_the_address_and_exports_them(visit):
    page = visit("/#/history?line=1")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_label("Tile id").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator("tbody td:first-child")).to_have_text([MARKUP])
    page.reload()
    expect(page.get_by_label("Tile id")).to_have_value(MARKUP)
    assert [row["Tile id"] for row in downloaded(page)] == [MARKUP]
    page.go_back()
    expect(page.locator("tbody tr")).to_have_count(2)


def test_a_review_is_made_by_keyboard_with_a_drawn_box(visit, shop):
    sent = own_product(shop, "review")
    page = visit("/#/review?line=review")
    sharp_viewer(page)
    for _ in range(page.locator(".marks li").count()):
        page.keyboard.press("x")
    page.keyboard.press("w")
    page.keyboard.press("b")
    page.wait_for_timeout(300)  # The view glides.
    side = min(sharp_viewer(page).bounding_box()[name] for name in ("width", "height"))
    drag(page, (0, 0), (side / 10, side / 5))
    page.keyboard.press("2")
    page.get_by_label("Note").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Nothing waits for a review")

    sheet = shop.client.get(f"/inspections/{sent['id']}/reviews").json()
    *found, drawn = sheet["marks"]
    assert {mark["state"] for mark in found} == {"dismissed"}
    assert drawn["label"] == sheet["labels"][1]
    np.testing.assert_allclose(drawn["box"], [500, 500, 600, 700], atol=3)
    page.goto(f"{shop.url}/#/tile/{sent['id']}")
    expect(page.locator(".timeline")).to_contain_text(MARKUP)


def test_a_review_keeps_its_draft_and_enter_saves_after_a_click(visit, shop):
    own_product(shop, "draft")
    shop.send(frame("dark_block"), product="draft", line="draft")
    page = visit("/#/review?line=draft")
    sharp_viewer(page)
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("Nothing is decided")
    dismissed = page.locator(".marks li", has_text="no defect")
    press(page, "No defect")
    for key, count in [("n", 0), ("p", 1)]:
        page.keyboard.press(key)
        expect(dismissed).to_have_count(count)
    press(page, "Defect")
    with page.expect_request(lambda request: request.method == "POST"):
        page.keyboard.press("Enter")


def test_no_page_drops_its_work_unasked(visit, shop):
    def leave(answer):
        with page.expect_event("dialog"):
            page.once("dialog", lambda dialog: getattr(dialog, answer)())
            page.locator("nav").get_by_role("link", name="History").click()

    def draw():
        press(page, "Draw a region")
        drag(page, (-100, -100), (0, 0))

    own_product(shop, "held")
    page = visit("/docs")
    for name, work in [
        ("recipes", lambda: press(page, "Tolerate defects")),
        ("review", lambda: page.get_by_label("Note").fill("chip")),
        ("camera", draw),
    ]:
        page.goto(address := f"{shop.url}/#/{name}?product=held")
        work()
        leave("dismiss")
        expect(page).to_have_url(address)
        leave("accept")
        expect(page.locator("main")).to_have_class("history")


def test_a_changeover_follows_the_line_that_is_typed(visit, shop):
    shop.client.post("/changeover", json={"line": "typed", "product": PRODUCT, "lot": "L7"})
    page = visit("/#/live?line=1")
    press(page, "Change over…")
    page.locator("dialog [name=line]").fill("typed")
    expect(page.get_by_label("Product")).to_have_value(PRODUCT)
    expect(page.get_by_label("Lot")).to_have_value("L7")
    page.get_by_label("Product").select_option("default")
    expect(page.locator("dialog")).to_contain_text(f"{PRODUCT} → default. Lot L7 → none")


def test_an_address_may_hold_a_tile_id_or_a_plain_date(visit, shop):
    page = visit("/#/tile/good")
    expect(page.locator("h1")).to_have_text("Tile good")
    page.goto(f"{shop.url}/#/history?line=1&since=2001-01-01")
    expect(page.locator("tbody tr")).to_have_count(2)
    refused = shop.client.post(f"/inspections/{shop.bad['id']}/reviews", json={"note": "\0"})
    assert refused.json()["detail"] == "note: must not hold a NUL character"


def test_a_lots_trends_print_on_one_page(visit, shop):
    page = visit(f"/#/trends?{urlencode({'line': '1', 'lot': MARKUP})}")
    expect(page.locator(".figure strong")).to_have_text(["50.0%", "2", "1", "1", "0"])
    expect(page.get_by_role("img", name="Shade drift")).to_be_visible()
    counts = page.locator(".heat-map text").all_text_contents()
    assert sum(map(int, counts)) == len(shop.bad["defects"])
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_an_edit_is_tried_before_it_is_saved_and_then_re_scored(visit, shop):
    sent = own_product(shop, "edit")
    page = visit("/#/recipes?product=edit")
    for label in {defect["label"] for defect in sent["defects"]}:
        page.get_by_label(label.replace("_", " "), exact=True).fill("1")
    expect(page.locator(".figure strong")).to_have_text(["1", "0.0%", "100.0%"])
    assert shop.client.get("/recipes/edit").json()["version"] == 1
    press(page, "Save as version 2")
    expect(page.get_by_role("button", name="Save as version 3")).to_be_disabled()

    page.get_by_role("link", name="Re-score").click()
    page.get_by_label("Line", exact=True).fill("edit")
    page.locator("[name=recipe]").select_option("edit")
    press(page, "Start")
    expect(page.locator("dd").first).to_have_text("done")
    expect(page.locator("tbody .badge b")).to_have_text(["fail", "pass"])
    page.locator("tbody a").click()
    expect(page.locator(".timeline")).to_contain_text("edit v2")
    expect(page.get_by_label("Boxes shown").locator(":checked")).to_contain_text("Re-score of")
    expect(page.locator(".close-ups button")).to_have_count(0)


def test_a_model_is_added_activated_and_rolled_back(visit, shop, tmp_path):
    folder = shutil.copytree(Settings().model_folder, tmp_path / "model")
    card = json.loads((folder / CARD).read_text())
    (folder / CARD).write_text(json.dumps(card | {"name": "second"}))
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as archive:
        for file in folder.iterdir():
            archive.write(file, file.name)
    shop.client.put("/recipes/swap", json=RULES)
    page = visit("/#/models")
    page.locator("[type=file]").set_input_files(tmp_path / "model.zip")
    expect(page.get_by_role("cell", name="second@")).to_be_visible()
    row = page.get_by_role("row", name="swap v")
    for verb, name in [("Activate", "second@"), ("Roll back", f"{card['name']}@")]:
        row.get_by_role("button", name=verb).click()
        if verb == "Activate":
            expect(row.get_by_role("button", name="Roll back")).to_have_count(0)
            page.locator("[name=model]").select_option(index=1)
        expect(page.locator("dialog")).to_contain_text(name)
        press(page, verb)
        expect(row).to_contain_text(name)


def test_a_model_that_lacks_a_class_needs_a_tick(visit, shop, tmp_path):
    folder = shutil.copytree(Settings().model_folder, tmp_path / "model")
    card = (folder / CARD).read_text().replace('"scratch"', '"streak"')
    (folder / CARD).write_text(json.dumps(json.loads(card) | {"name": "narrow"}))
    shutil.make_archive(tmp_path / "model", "zip", folder)
    shop.client.post("/models", content=(tmp_path / "model.zip").read_bytes()).raise_for_status()
    shop.client.put("/recipes/strict", json=RULES)
    page = visit("/#/models", expected=["409"])
    row = page.get_by_role("row", name="strict v")
    row.get_by_role("button", name="Activate").click()
    page.locator("[name=model]").select_option(index=1)
    press(page, "Activate")
    expect(page.get_by_role("alert")).to_contain_text("stop looking for scratch,")
    page.get_by_label("Stop looking").check()
    press(page, "Activate")
    expect(row).to_contain_text("narrow@")


def test_a_camera_gets_an_ignored_region_and_a_reference(visit, shop):
    own_product(shop, "setup")
    page = visit("/#/camera?product=setup")
    expect(page.locator(".side")).to_contain_text("The whole tile is in view")
    press(page, "Draw a region")
    drag(page, (-100, -100), (0, 0))
    press(page, "Save regions")
    expect(page.get_by_label("Product")).to_contain_text("setup v2")
    press(page, "Save this frame as the reference…")
    press(page, "Save")
    expect(page.locator(".side")).to_contain_text("Calibrated")
    camera = shop.client.get("/recipes/setup").json()["rules"]["cameras"]["top"]
    np.testing.assert_allclose(camera["ignore"][0][2:], [500, 500], atol=2)
    np.testing.assert_allclose(camera["calibration"]["mm_per_px"], 300 / 850, rtol=0.01)


def test_a_viewer_signs_in_can_change_nothing_and_is_signed_out_when_revoked(visit, shop):
    key = shop.client.post("/keys", json={"name": "guest", "role": "viewer"}).json()["key"]
    page = visit("/", key=None, expected=["401"])
    page.get_by_label("Key").fill("wrong")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("unknown or revoked")
    page.get_by_label("Key").fill(key)
    press(page, "Sign in")
    changes = re.compile("Change over|Save|Start|Activate|Roll back|Add a model|Copy|Draw|Defect")
    for name in ("Review", "Recipes", "Re-score", "Models", "Camera", "Live"):
        page.locator("nav").get_by_role("link", name=name).click()
        expect(page.locator("nav [aria-current]")).to_have_text(name)
        expect(page.locator("main .card").first).to_be_visible()
        expect(page.get_by_role("button", name=changes)).to_have_count(0)
    shop.client.delete("/keys/guest")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_the_docs_list_every_route_without_a_key(visit, shop):
    paths = shop.client.get("/openapi.json").json()["paths"]
    page = visit("/docs", key=None)
    expect(page.locator(".method")).to_have_count(sum(map(len, paths.values())))
    page.locator("summary").first.click()
    page.get_by_role("link", name="Inspection", exact=True).first.click()
    expect(page.locator("#Inspection").get_by_text("timings_ms")).to_be_visible()


def test_the_docs_send_a_request_with_its_key_and_its_file(visit, shop):
    page = visit("/docs", key=None, expected=["401"])
    route = page.locator("details", has_text="Inspect one frame")
    route.locator("summary").click()
    route.get_by_role("button", name="Try it").click()
    route.get_by_label("line", exact=True).fill("docs & more")
    file = {"name": "tile.jpg", "mimeType": "image/jpeg", "buffer": frame()}
    route.get_by_label("File").set_input_files(file)
    for key, reply in [("", "401"), (ADMIN_KEY, '"line": "docs & more"')]:
        page.get_by_label("Key for the requests").fill(key)
        route.get_by_role("button", name="Send").click()
        expect(route.get_by_role("status")).to_contain_text(reply)


def test_no_script_can_turn_text_into_markup(visit):
    page = visit("/docs", expected=["Trusted"])
    assert page.evaluate("() => { try { document.body.innerHTML = '<b>' } catch { return true } }")
