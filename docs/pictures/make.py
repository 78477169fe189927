"""`make pictures` draws the manual's pictures, by following its guides on simulated tiles."""

import io
import tempfile
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, expect, sync_playwright

from app.simulator.printed import PrintedProduct
from mcaw.types import Array
from testbed.servers import GatewayProcess, Site, program

HERE = Path(__file__).parent
MARBLE = PrintedProduct("marble", faces=3, seed=1, size=(1000, 1000))
TAUGHT = [None] * 7 + ["drip"] + [None] * 10
PLAYED = [None] * 3 + ["drip"] + [None] * 4 + ["extra_ink"] + [None] * 6 + ["bare_patch"]
FAULT = "drip"


def save(picture: Image.Image | bytes, name: str, width: int) -> None:
    image = Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture
    image.thumbnail((width, 2 * width), Image.Resampling.LANCZOS)
    image.convert("RGB").save(HERE / name, quality=80, optimize=True)


def side_by_side(pictures: dict[str, Array], side: int) -> Image.Image:
    gap, caption = side // 40, side // 8
    row = Image.new("RGB", (len(pictures) * (side + gap) - gap, side + caption), "white")
    font = ImageFont.load_default(side // 15)
    for n, (title, pixels) in enumerate(pictures.items()):
        left = n * (side + gap)
        row.paste(Image.fromarray(pixels).resize((side, side), Image.Resampling.LANCZOS), (left, 0))
        ImageDraw.Draw(row).text(
            (left + side // 2, side + caption // 2), title, "black", font, "mm"
        )
    return row


def draw_frames() -> None:
    frame = MARBLE.frame(0).pixels
    glare = cv2.GaussianBlur(
        cv2.circle(np.zeros_like(frame), (600, 400), 130, (255,) * 3, -1), None, 40
    )
    frames = {
        "Good": frame,
        "Cut off": frame[:720, :720],
        "Glare": cv2.add(frame, glare),
        "Out of focus": cv2.GaussianBlur(frame, None, 12),
    }
    save(side_by_side(frames, 240), "frames.jpg", 1000)


def send(gateway: GatewayProcess, number: int, fault: str | None) -> str:
    names = {"line": "1", "camera": "top", "tile_id": number}
    reply = gateway.client.post(
        "/inspect", params=names, content=MARBLE.frame(number, fault).jpeg()
    )
    return str(reply.raise_for_status().json()["id"])


def bring_in_the_product(page: Page, gateway: GatewayProcess) -> None:
    def press(name: str) -> None:
        page.get_by_role("button", name=name, exact=True).click()

    page.goto(f"{gateway.url}/#/teach")
    typed = {"Product": "marble", "Width, mm": "600", "Height, mm": "600", "Line": "1"}
    for label, value in typed.items():
        page.get_by_label(label, exact=True).fill(value)
    save(page.locator(".card").first.screenshot(), "teach-start.jpg", 1000)
    press("Start teaching")
    expect(page.locator("h1")).to_contain_text("marble")
    for number, fault in enumerate(TAUGHT):
        send(gateway, number, fault)
    expect(page.locator(".stack:not([aria-busy]) > .newly")).to_be_visible(timeout=600_000)
    save(page.locator(".card:has(.faces)").screenshot(), "teach-learnt.jpg", 1000)
    press("Go live")
    press("Change over")
    expect(page.locator("main")).to_have_class("live")


def run_the_line(page: Page, gateway: GatewayProcess) -> None:
    page.set_viewport_size({"width": 1366, "height": 768})
    for number, fault in enumerate(PLAYED, 4700):
        send(gateway, number, fault)
        expect(page.locator(".details h1")).to_contain_text(str(number))
        page.wait_for_timeout(300)  # for its picture
    page.wait_for_timeout(5000)  # for the figures
    save(page.screenshot(), "console.jpg", 1100)


def draw_difference(site: Site, gateway: GatewayProcess) -> None:
    reply = gateway.client.get(f"/inspections/{send(gateway, 5000, FAULT)}/comparison")
    parts = np.hsplit(np.asarray(Image.open(io.BytesIO(reply.raise_for_status().content))), 3)
    titles = "The tile", "Its face, as taught", "The difference"
    save(side_by_side(dict(zip(titles, parts, strict=True)), 320), "difference.jpg", 1000)

    (site.folder / "tile.jpg").write_bytes(MARBLE.frame(5002, "bare_patch").jpeg())
    (model,) = [path.parent for path in site.folder.glob("data/images/models/*/product.json")]
    site.run("inspect", "tile.jpg", "--model", model, "--draw", "overlays")
    save((site.folder / "overlays" / "tile.overlay.jpg").read_bytes(), "overlay.jpg", 480)


def main() -> None:
    draw_frames()
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        gateway = site.serve()
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(viewport={"width": 1000, "height": 900}, locale="en-GB")
        bring_in_the_product(page, gateway)
        run_the_line(page, gateway)
        draw_difference(site, gateway)


if __name__ == "__main__":
    main()
