"""A printed product, from an empty installation to live verdicts, on screen alone."""

from itertools import count

import pytest
from playwright.sync_api import expect

from app.console.catalogues import catalogue_for
from app.simulator.printed import PrintedProduct
from tests.app.console.actions import downloaded, press

MARBLE = PrintedProduct("marble", faces=3, seed=1, size=(640, 640))
UNCHANGED = "Nothing changes on the line until you go live."
PATIENCE = {"timeout": 300_000}  # Teaching has the lowest priority, and other tests run beside it.


@pytest.fixture
def gateway(site):
    return site.serve()


@pytest.fixture
def send(gateway):
    numbers = count()

    def send(face, fault=None):
        frame = MARBLE.frame(number := next(numbers), fault, face=face).jpeg()
        names = {"line": "1", "camera": "top", "tile_id": number}
        return gateway.client.post("/inspect", params=names, content=frame).json()

    return send


@pytest.mark.parametrize("language", ["en", "es-MX", "zh-CN"])
def test_a_product_goes_from_an_empty_installation_to_live_verdicts(gateway, send, visit, language):
    catalogue = catalogue_for(language)

    def say(text):
        return catalogue.texts.get(text, [text])[0]

    page = visit("/", key=None, url=gateway.url)
    page.get_by_role("link", name=say("Teach a product")).click()
    typed = {"Product": "Mármol 30", "Width, mm": "299,5", "Height, mm": "299,5", "Line": "1"}
    for label, value in typed.items():
        page.get_by_label(say(label), exact=True).fill(value)
    press(page, say("Start teaching"))
    expect(page.locator("h1")).to_contain_text("Mármol 30")
    for face in (0, 1) * 7:
        send(face)
    expect(page.get_by_role("button", name=say("Go live"))).to_be_visible(**PATIENCE)
    expect(page.locator(".faces canvas")).to_have_count(2)
    page.get_by_label(say("Starting point")).select_option(index=1)
    expect(page.locator(".stack:not([aria-busy]) > .newly")).to_be_visible(**PATIENCE)
    expect(unchanged := page.get_by_text(say(UNCHANGED))).to_be_visible()
    press(page, say("Go live"))
    expect(unchanged).to_be_hidden()
    press(page, say("Change over"))

    expect(page.locator("main")).to_have_class("live")
    for face, fault, verdict in [(0, None, "pass"), (1, "bare_patch", "fail"), (2, None, "error")]:
        sent = send(face, fault)
        expect(page.locator(".details h1")).to_contain_text(sent["tile_id"])
        expect(page.locator(".verdict strong")).to_have_text(catalogue.word(verdict))
    assert sent["coded"][0]["code"] == "unknown_print"
    reason = catalogue.message(f"top: {sent['reasons'][0]}")
    assert (sent["reasons"][0] in reason) == (language == "en")
    expect(page.locator(".reject li")).to_have_text(reason)
    page.locator("nav").get_by_role("link", name=say("History")).click()
    column = catalogue.words.get("reasons", "Reasons")
    assert downloaded(page, say("Download XLSX"))[-1][column] == reason
    if language == "en":
        another_face_is_added(page, send)


def another_face_is_added(page, send):
    page.locator("tbody a").first.click()
    press(page, "Add as a face…")
    press(page, "Teach")
    expect(page.locator(".faces canvas")).to_have_count(3, **PATIENCE)
    expect(page.locator(".newly a")).to_have_count(1, **PATIENCE)
    press(page, "Go live")
    expect(page.locator("main")).to_have_class("live")
    sent = send(2)
    assert (sent["verdict"], sent["face"]["number"]) == ("pass", 3)

    send(2, "bare_patch")
    expect(page.locator(".verdict strong")).to_have_text("fail")
    page.locator(".details h1 a").click()
    expect(page.locator(".compared canvas")).to_have_count(3)
    press(page, "Keep as a challenge")
    expect(page.locator(".side")).to_contain_text("It is in the challenge set of Mármol 30")
    page.locator("nav").get_by_role("link", name="Recipes").click()
    expect(page.locator(".gallery canvas")).to_have_count(1)
    page.get_by_label("Language").select_option("es")
    expect(page.locator("nav [aria-current]")).to_have_text("Recetas")
