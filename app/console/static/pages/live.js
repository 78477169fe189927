// The line as it runs.

import { get } from "../api.js";
import { every, fill, h } from "../dom.js";
import { follow } from "../feed.js";
import { clock, duration, gradeName, number, signed, tileName, words } from "../format.js";
import { t } from "../language.js";
import { facts, icon, tileLink } from "../parts.js";
import { lineFigures } from "./live-figures.js";
import { lastReject, reasonList } from "./live-reject.js";
import { stage } from "./live-stage.js";
import { takeDrops, welcome } from "./live-welcome.js";

const IDLE_MS = 10_000;
const RECENT_TILES = 60; // among which the latest defects are looked for

export default async function live(page) {
  const { query: { line }, signal } = page;
  const latest = async () => (await get("/tiles", { line, limit: RECENT_TILES }, signal)).items.filter((tile) => tile.verdict);
  const first = await latest();
  const [pictures, figures, reject] = [stage(signal), lineFigures(page), lastReject(page)];
  const [banner, verdict, details] = [h("div.banner", { role: "alert" }), h("div.verdict"), h("div.details")];
  const [age, invitation] = [h("span.age"), welcome(page)];
  const now = h("section.card.now", verdict, details);
  const board = h("div.board", pictures.stage, h("div.middle", now, reject.node, pictures.defects), figures.node, pictures.strip);
  const unjudged = new Set();
  let shown, heardAt, following = true;

  /** The invitation outlasts a few files that could not be judged, but not a line's first tile. */
  function count(tile) {
    unjudged.add(tile.key);
    if (tile.verdict !== "error" || tile.tile_id || unjudged.size > RECENT_TILES / 2) invitation.remove();
  }

  function show(tile) {
    if (tile.key === shown?.key) return;
    shown = tile;
    verdict.className = `verdict ${tile.verdict}`;
    verdict.dataset.key = tile.key;
    fill(verdict, icon(tile.verdict), h("strong", words(tile.verdict)), h("span", gradeName(tile.grade)));
    fill(details, describe(tile, age));
    figures.heard(tile);
    showState();
  }

  function showState() {
    const idle = Date.now() - heardAt;
    board.hidden = !shown;
    board.classList.toggle("stale", !following || idle > IDLE_MS);
    age.textContent = !following ? t("Not live") : idle > IDLE_MS ? t("No tile for {time}", { time: duration(idle) }) : `● ${t("Live")}`;
  }

  function catchUp(tiles) {
    tiles.sort((a, b) => new Date(a.closed_at) - new Date(b.closed_at));
    const newest = tiles.at(-1);
    tiles.forEach(reject.add);
    if (invitation.parentNode) tiles.forEach(count);
    if (newest && !(new Date(shown?.closed_at) >= new Date(newest.closed_at))) {
      heardAt = Math.min(Date.now(), new Date(newest.closed_at));
      show(newest);
      pictures.restart(tiles);
    }
  }

  function onTile(tile) {
    heardAt = Date.now();
    if (invitation.parentNode) count(tile);
    show(tile);
    pictures.add(tile);
    reject.add(tile);
  }

  function onState(up) {
    if (up) latest().then(catchUp, () => {});
    if (up === following) return;
    following = up;
    figures.connected(up);
    fill(banner, !up && [icon("error"), t("The feed stopped at {time}. This is not live. Reconnecting…", { time: clock(Date.now()) })]);
    showState();
  }

  const all = fill(new DocumentFragment(), banner, invitation, board);
  catchUp(first);
  showState();
  follow({ line, signal, onTile, onState });
  every(1000, signal, showState);
  takeDrops(page);
  return all;
}

function describe(tile, age) {
  const { shade, dimensions: size } = tile;
  const notes = [tile.backlog && t("It came too late to be sorted."), ...tile.reasons].filter(Boolean);
  return [
    h("div.row.spread", h("h1", tileLink(tile.key, t("Tile {name}", { name: tileName(tile) }))), age),
    reasonList(tile, notes.length ? notes : [tile.defects.length ? t("Within every limit") : t("No defects")]),
    facts([
      [t("Time"), clock(tile.closed_at)],
      [t("Size"), size && `${signed(size.error_mm, 1)} mm`],
      [t("Shade"), shade && `ΔE ${number(shade.delta_e, 1)} ${shade.shade_class ?? ""}`],
    ]),
  ];
}
