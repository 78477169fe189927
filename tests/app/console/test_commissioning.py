"""A printed product, from an empty installation to live verdicts, on screen alone."""

from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect

from app.console.catalogues import catalogue_for
from app.simulator.printed import PrintedProduct
from tests.app.console.actions import browsing, downloaded, press

MARBLE = PrintedProduct("marble", faces=3, seed=1, size=(480, 480))
UNCHANGED = "Nothing changes on the line until you go live."
CUT_OFF = """() => [...document.querySelectorAll("main, .verdict, .verdict span, .strip span")]
    .filter((part) => part.scrollWidth > part.clientWidth)
    .map((part) => part.textContent)"""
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


class User:
    def __init__(self, open_page, language):
        self.page, self.catalogue = open_page("/", key=None), catalogue_for(language)
        self.page.set_viewport_size({"width": 1366, "height": 768})

    def say(self, text):
        return self.catalogue.texts.get(text, [text])[0]

    def press(self, name):
        press(self.page, self.say(name))

    def fill(self, values):
        for label, value in values.items():
            self.page.get_by_label(self.say(label), exact=True).fill(value)

    def follow(self, link):
        self.page.get_by_role("link", name=self.say(link), exact=True).click()


@pytest.fixture
def users(browser, gateway):
    """One for each language. They share one teaching, which takes most of the time."""
    with ExitStack() as stack:
        yield [
            User(stack.enter_context(browsing(browser, gateway.url, language)), language)
            for language in ("en", "es-MX", "zh-CN")
        ]


def test_a_product_goes_from_an_empty_installation_to_live_verdicts(send, users):
    english, spanish, chinese = users
    typed = {"Product": "Mármol 30", "Width, mm": "299,5", "Height, mm": "299,5", "Line": "1"}
    for user in users:
        user.follow("Teach a product")
        user.fill(typed)
    spanish.press("Start teaching")
    expect(spanish.page.locator("h1")).to_contain_text("Mármol 30")
    for user in (english, chinese):
        user.page.goto(spanish.page.url)
    for face in (0, 1) * 7:
        send(face)
    for user in users:
        looks_at_what_was_learnt(user)
    chinese.press("Go live")
    expect(chinese.page.get_by_text(chinese.say(UNCHANGED))).to_be_hidden()
    chinese.press("Change over")
    for user in (english, spanish):
        user.page.once("dialog", lambda dialog: dialog.accept())  # to leave their own grades
        user.follow("Live")
    for user in users:
        expect(user.page.locator("main")).to_have_class("live")

    for face, fault, verdict in [(0, None, "pass"), (1, "bare_patch", "fail"), (2, None, "error")]:
        sent = send(face, fault)
        for user in users:
            expect(user.page.locator(".details h1")).to_contain_text(sent["tile_id"])
            expect(user.page.locator(".verdict strong")).to_have_text(user.catalogue.word(verdict))
            assert user.page.evaluate(CUT_OFF) == []
    assert sent["coded"][0]["code"] == "unknown_print"
    for user in users:
        reason = user.catalogue.message(f"top: {sent['reasons'][0]}")
        assert (sent["reasons"][0] in reason) == (user is english)
        expect(user.page.locator(".reject li")).to_have_text(reason)
        user.follow("History")
        column = user.catalogue.words.get("reasons", "Reasons")
        assert downloaded(user.page, user.say("Download XLSX"))[-1][column] == reason
    another_face_is_added(english.page, send)


def looks_at_what_was_learnt(user):
    page = user.page
    expect(page.get_by_role("button", name=user.say("Go live"))).to_be_visible(**PATIENCE)
    expect(page.locator(".faces canvas")).to_have_count(2)
    page.get_by_label(user.say("Starting point")).select_option(index=1)
    expect(page.locator(".stack:not([aria-busy]) > .newly")).to_be_visible(**PATIENCE)
    expect(page.get_by_text(user.say(UNCHANGED))).to_be_visible()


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
