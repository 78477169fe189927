// Live's pictures: the latest tile, the strip, and the latest defects. It skips, and never queues.

import { fill, h, sleep } from "../dom.js";
import { clock, gradeName, number, tileName, words } from "../format.js";
import { plural, t } from "../language.js";
import { badge, card, icon, quiet, tileLink } from "../parts.js";
import { causeOf, closeUp, defectName, drawMarks, largest, markOf, picture, THUMB_PX, whyNoPicture } from "../pictures.js";
import { recentList } from "./live-recent.js";

const STRIP_TILES = 14;
const [STAGE_PX, CLOSE_UPS] = [1024, 3];
// Tiles closer than this get one picture a second. It goes by the gateway's times, so that all
// consoles ask for the same pictures, which the gateway makes once.
const CROWDED_MS = 200;
const SKIPPED_MS = 400;

const foremost = (tile) => causeOf(tile) ?? largest(tile.defects);

export function stage(signal) {
  const canvas = h("canvas", { role: "img", "aria-label": t("The latest tile") });
  const [caption, message] = [h("span.caption"), h("p.veil")];
  const node = h("a.stage", canvas, message, caption);
  const strip = recentList(h("ol.strip", { "aria-label": t("Recent tiles") }), STRIP_TILES);
  const defects = recentList(h("div.close-ups"), CLOSE_UPS);
  let latest, wanted, timer, busy = false;

  function list(tile) {
    const label = h("span", icon(tile.verdict), gradeName(tile.grade) ?? words(tile.verdict));
    const link = tileLink(tile.key, h("small", tileName(tile)), h("canvas", { width: THUMB_PX, height: THUMB_PX }), label);
    link.ariaLabel = link.title = `${t("Tile {name}", { name: tileName(tile) })}: ${words(tile.verdict)}`;
    strip.add(tile, h(`li.${tile.verdict}`, link));
  }

  function add(tile) {
    if (tile.key === latest?.key) return;
    const [before, now] = [latest, tile].map((each) => +new Date(each?.closed_at));
    const crowded = now - before < CROWDED_MS && Math.floor(now / 1000) === Math.floor(before / 1000);
    list((latest = tile));
    node.classList.add("behind");
    clearTimeout(timer);
    if (crowded) timer = setTimeout(feature, CROWDED_MS, tile);
    else feature(tile);
  }

  async function feature(tile) {
    wanted = tile;
    if (busy) return;
    busy = true;
    while (wanted && !signal.aborted) {
      const next = wanted;
      wanted = null;
      if (await present(next)) continue;
      await sleep(SKIPPED_MS);
      wanted = latest;
    }
    busy = false;
  }

  /** The picture, or why there is none, or null if it was skipped. */
  function fetchFor(tile, side) {
    if (tile.cause === "bad_image") return new Error(tile.reasons[0]);
    return picture(tile.key, { camera: foremost(tile)?.camera, side, live: true }, signal).catch((error) => error);
  }

  async function present(tile) {
    const found = await fetchFor(tile, STAGE_PX);
    if (!found) return false;
    const camera = foremost(tile)?.camera, own = tile.defects.filter((each) => each.camera === camera);
    const elsewhere = tile.defects.length - own.length;
    const more = elsewhere > 0 && h("b", plural("{count} more mark in other views", "{count} more marks in other views", elsewhere));
    node.href = `#/tile/${tile.key}`;
    node.classList.toggle("behind", tile !== latest);
    fill(caption, badge(tile), h("span", tileName(tile)), camera && h("span", camera), more);
    fill(message, !found.bitmap && whyNoPicture(found));
    canvas.hidden = !found.bitmap;
    if (found.bitmap) {
      const scale = STAGE_PX / Math.max(found.width, found.height);
      [canvas.width, canvas.height] = [found.width * scale, found.height * scale];
      const context = canvas.getContext("2d");
      context.drawImage(found.bitmap, 0, 0, canvas.width, canvas.height);
      drawMarks(context, own.map(markOf), (x, y) => [x * scale, y * scale], 3.5);
      await keep(tile, found, true);
    }
    return true;
  }

  const lacksCloseUp = (tile) => tile.defects.length > 0 && defects.wouldShow(tile);

  /** Its thumbnail, and a close-up of its foremost defect. */
  async function keep(tile, found, live) {
    const thumb = strip.itemOf(tile)?.querySelector("canvas"), defect = lacksCloseUp(tile) && foremost(tile);
    thumb?.setAttribute("height", Math.ceil((THUMB_PX * found.height) / found.width));
    thumb?.getContext("2d").drawImage(found.bitmap, 0, 0, thumb.width, thumb.height);
    const options = { query: { camera: defect?.camera, live }, signal, spare: found.bitmap };
    const near = defect && (await closeUp(tile.key, defect, found, options).catch(() => null));
    found.bitmap.close();
    if (!near) return;
    const size = defect.size_mm ? `${number(defect.size_mm, 1)} mm` : clock(tile.closed_at);
    const note = h("small", icon(defect.tolerated ? "pass" : tile.verdict), size);
    defects.add(tile, tileLink(tile.key, h("span.close-up", near), h("b", defectName(defect)), note));
  }

  /** Takes in the tiles that came while the feed was away, oldest first. */
  async function restart(tiles) {
    tiles.slice(-STRIP_TILES, -1).forEach(list);
    add(tiles.at(-1));
    for (const tile of tiles.slice(0, -1).reverse()) {
      const found = (strip.itemOf(tile) || lacksCloseUp(tile)) && (await fetchFor(tile, THUMB_PX));
      if (found?.bitmap) await keep(tile, found, false);
    }
  }

  const latestDefects = card(t("Latest defects"), defects.node, quiet(t("None in the latest tiles.")));
  return { stage: node, strip: strip.node, defects: latestDefects, add, restart };
}
