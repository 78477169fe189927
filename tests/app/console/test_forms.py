"""Numbers, refusals and conflicts: what is saved is what was typed, on what was seen."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mcaw.card import CARD
from tests.app.console.actions import Held, drag, own_product, press
from tests.app.console.stock import RULES, frame
from tilesight.settings import Settings

REGION = [10, 10, 50, 50]
WITH_REGION = RULES | {"cameras": {"top": {"whole_tile": True, "ignore": [REGION]}}}


def rules_of(shop, product):
    return shop.client.get(f"/recipes/{product}").json()["rules"]


def mistake_at(page, name):
    return page.locator(f".field:has([name='{name}']) .mistake, [name='{name}'] .mistake")


@pytest.fixture(scope="module")
def zipped(tmp_path_factory):
    """The starter under another name, with any other changes to its card."""

    def make(name, **changes):
        folder = shutil.copytree(Settings().model_folder, tmp_path_factory.mktemp("zip") / name)
        card = json.loads((folder / CARD).read_text()) | {"name": name} | changes
        (folder / CARD).write_text(json.dumps(card))
        return Path(shutil.make_archive(folder, "zip", folder)).read_bytes()

    return make


def test_a_number_is_read_as_it_was_meant_or_refused_at_its_field(visit, shop):
    shop.client.put("/recipes/numbers", json=RULES)
    page = visit("/#/recipes?product=numbers")
    limit = page.locator("[name='grades[1].max_size_error_mm']")
    for typed, words in [("6-", "Write a number"), ("1.200", "Write 1200 or"), ("1,2,3", "number")]:
        limit.fill(typed)
        press(page, "Save as version 2")
        expect(mistake_at(page, "grades[1].max_size_error_mm")).to_contain_text(words)
    limit.fill("2,5")
    page.get_by_label("Width, mm").fill("599,8")
    page.get_by_label("Height, mm").fill(" ３００。５ ")
    press(page, "Save as version 2")
    expect(page.get_by_role("button", name="Save as version 3")).to_be_visible()
    rules = rules_of(shop, "numbers")
    assert rules["grades"][0]["max_size_error_mm"] == 2.5
    assert (rules["tile"]["width_mm"], rules["tile"]["height_mm"]) == (599.8, 300.5)


def test_a_refusal_stands_at_its_field_in_plain_words(visit, shop):
    shop.client.put("/recipes/refused", json=RULES)
    page = visit("/#/recipes?product=refused", expected=["422"])
    press(page, "Tolerate defects")
    page.locator(".chips :checked").first.uncheck()
    page.get_by_label("Largest, mm").fill("0")
    expect(mistake_at(page, "grades[1].allow[1].labels")).to_have_text("needs at least 1")
    expect(mistake_at(page, "grades[1].allow[1].size_mm")).to_have_text("must be more than 0")
    page.locator(".allowance").get_by_role("button", name="Remove").click()
    press(page, "Add a lower grade")
    page.locator("[name='grades[2].name']").fill("first")
    press(page, "Save as version 2")
    expect(mistake_at(page, "grades[2].name")).to_contain_text("name of another grade")
    expect(page.locator("#notice")).to_be_empty()


def test_a_refused_save_keeps_its_edits_on_top_of_the_others(visit, shop):
    shop.client.put("/recipes/race", json=RULES)
    page = visit("/#/recipes?product=race", expected=["409"])
    press(page, "Tolerate defects")
    shop.client.put("/recipes/race", json=RULES | {"deadline_ms": 900})
    press(page, "Save as version 2")
    expect(page.locator("#notice")).to_contain_text("Someone else saved version 2")
    expect(page.get_by_label("Deadline")).to_have_value("900")
    assert rules_of(shop, "race")["grades"][0]["allow"] == []
    press(page, "Save as version 3")
    expect(page.locator("#notice")).to_contain_text("Saved race as version 3")
    rules = rules_of(shop, "race")
    assert (rules["deadline_ms"], len(rules["grades"][0]["allow"])) == (900, 1)


def test_a_copy_takes_no_name_that_was_just_taken_and_no_region_unseen(visit, shop):
    shop.client.put("/recipes/original", json=WITH_REGION)
    page = visit("/#/recipes?product=original", expected=["409"])
    press(page, "Copy to a new product…")
    expect(page.get_by_label("top: 1 ignored region")).not_to_be_checked()
    shop.client.put("/recipes/taken", json=RULES | {"deadline_ms": 700})
    for name, said in [("taken", "has a recipe already"), ("free", "Saved free")]:
        page.locator("dialog [name=name]").fill(name)
        press(page, "Save")
        expect(page.locator("body")).to_contain_text(said)
    assert rules_of(shop, "taken")["deadline_ms"] == 700
    assert rules_of(shop, "free")["cameras"]["top"]["ignore"] == []


def test_a_saved_camera_is_renamed_or_removed_and_loses_nothing_unsaid(visit, shop):
    shop.client.put("/recipes/cameras", json=WITH_REGION)
    page = visit("/#/recipes?product=cameras")

    def confirm(opener, verb, name=None):
        press(page, opener)
        if name:
            page.locator("dialog [name=name]").fill(name)
        else:
            expect(page.locator("dialog")).to_contain_text("1 ignored region")
        page.locator("dialog").get_by_role("button", name=verb).click()

    confirm("Remove", "Remove")
    confirm("Add a camera…", "Add", "top")
    confirm("Rename…", "Rename", "above")
    press(page, "Save as version 2")
    expect(page.locator("#notice")).to_contain_text("version 2")
    cameras = rules_of(shop, "cameras")["cameras"]
    assert {name: camera["ignore"] for name, camera in cameras.items()} == {"above": [REGION]}
    expect(page.get_by_role("button", name="Save as version 3")).to_be_visible()
    confirm("Remove", "Remove")
    press(page, "Save as version 3")
    expect(page.locator("#notice")).to_contain_text("version 3")


def test_two_admins_regions_are_both_kept_and_a_second_calibration_is_asked_again(visit, shop):
    own_product(shop, "both")
    page = visit("/#/camera?product=both", expected=["409"])
    press(page, "Draw a region")
    drag(page, (-300, -300), (300, 300))
    expect(page.locator(".side")).to_contain_text("Defects of this frame inside a region")
    shop.client.put("/recipes/both", json=WITH_REGION)
    for said in ("Someone else saved version 2", "Saved both as version 3"):
        press(page, "Save regions")
        expect(page.locator("#notice")).to_contain_text(said)
    assert len(rules_of(shop, "both")["cameras"]["top"]["ignore"]) == 2

    expect(page.get_by_label("Product")).to_contain_text("both v3")
    press(page, "Save this frame as the reference…")
    expect(page.locator("dialog h1")).to_have_text("Save as the reference of both")
    page.get_by_label("Width, mm").fill("299,5")
    shop.client.post("/calibrate?product=both", content=frame()).raise_for_status()
    press(page, "Save")
    expect(page.locator("dialog")).to_contain_text("Someone else saved version 4")
    expect(page.get_by_label("Width, mm")).to_have_value("299,5")


def test_a_roll_back_does_what_its_dialog_names_and_is_not_cancelled_halfway(visit, shop, zipped):
    def activate(name):
        shop.client.post("/models", content=zipped(name)).raise_for_status()
        shop.client.post("/models/activate", json={"product": "stale", "model": name})

    shop.client.put("/recipes/stale", json=RULES)
    activate("one")
    page = visit("/#/models", expected=["409"])
    page.get_by_role("row", name="stale v").get_by_role("button", name="Roll back").click()
    activate("two")
    press(page, "Roll back")
    expect(page.locator("dialog")).to_contain_text("Someone else saved version 3")
    expect(page.locator("dialog dd").last).to_contain_text("one@")
    slow = Held(page, "**/models/rollback", "POST")
    press(page, "Roll back")
    expect(page.get_by_role("button", name="Cancel")).to_be_disabled()
    for _ in range(2):
        page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_visible()
    slow.release()
    expect(page.get_by_role("row", name="stale v4")).to_contain_text("one@")


def test_a_model_that_does_not_load_is_refused_and_an_unused_one_is_removed(visit, shop, zipped):
    refused = shop.client.post("/models", content=zipped("empty", files={}))
    assert (refused.status_code, refused.json()["cause"]) == (422, "bad_model")
    assert shop.client.delete("/models/starter").status_code == 409
    own_product(shop, "uploading")
    page = visit("/#/models")
    slow = Held(page, "**/models", "POST")
    upload = {"name": "spare.zip", "mimeType": "application/zip", "buffer": zipped("spare")}
    page.locator("[type=file]").set_input_files(upload)
    page.goto(f"{shop.url}/#/review?line=uploading")
    page.get_by_label("Note").fill("kept")
    shop.client.post("/models", content=upload["buffer"])  # Playwright cannot pass a file on.
    slow.answer(shop.client.get("/models").json()[0])
    expect(page.locator("#notice")).to_contain_text("Added spare@")
    expect(page.get_by_label("Note")).to_have_value("kept")

    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("nav").get_by_role("link", name="Models").click()
    page.get_by_role("row", name="spare@").get_by_role("button", name="Remove").click()
    press(page, "Remove")
    expect(page.get_by_role("row", name="spare@")).to_have_count(0)
    expect(page.get_by_role("row", name="empty@")).to_have_count(0)


def test_a_changeover_asks_before_a_new_line_and_refuses_what_gives_only_errors(visit, shop):
    shop.send(frame(), line="7", camera="top")
    sized = [{"name": "first", "passes": True, "max_size_error_mm": 1}]
    shop.client.put("/recipes/sized", json=RULES | {"grades": sized})
    shop.client.put("/recipes/twin", json=RULES | {"cameras": {"top": {}, "side": {}}})
    page = visit("/#/live?line=7", expected=["409"])
    press(page, "Change over…")
    for line, product, said in [
        ("Line 7", "default", "No camera is known on this line"),
        ("7", "sized", "not calibrated"),
        ("7", "twin", "'side' is not wired"),
    ]:
        page.locator("dialog [name=line]").fill(line)
        page.get_by_label("Product").select_option(product)
        press(page, "Change over")
        expect(page.locator("dialog [role=alert]")).to_contain_text(said)
    assert not {"7", "Line 7"} & {each["line"] for each in shop.client.get("/lines").json()}
    shop.client.post("/changeover", json={"line": "7", "lot": "theirs"})
    for said in ("Someone else has just changed", "Changed line 7 over to twin"):
        page.get_by_label("Change over anyway").check()
        press(page, "Change over")
        expect(page.locator("body")).to_contain_text(said)
        if "Someone" in said:
            press(page, "Change over")
