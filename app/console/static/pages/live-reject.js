// The last tile that did not pass, and why. It stays until the next one.

import { get } from "../api.js";
import { fill, h, sleep } from "../dom.js";
import { clock, tileName } from "../format.js";
import { plural, t } from "../language.js";
import { badge, card, quiet, tileLink } from "../parts.js";
import { causeOf, tilePicture } from "../pictures.js";

const REASONS = 3; // as many as fit
const PAUSE_MS = 500;

export function reasonList(tile, all) {
  const listed = all.length > REASONS ? all.slice(0, REASONS - 1) : all;
  const more = listed !== all && tileLink(tile.key, plural("and {count} more reason", "and {count} more reasons", all.length - listed.length));
  return h("ul.reasons", listed.map((text) => h("li", { title: text }, text)), more && h("li", more));
}

export function lastReject({ query: { line }, signal }) {
  const body = h("div.reject", quiet(t("None yet.")));
  let last, slot, busy = false;

  function add(tile) {
    if (tile.verdict === "pass" || new Date(last?.closed_at) >= new Date(tile.closed_at)) return;
    [last, slot] = [tile, h("span.close-up")];
    const head = h("div.row", tileLink(tile.key, tileName(tile)), badge({ verdict: tile.verdict }), h("small", clock(tile.closed_at)));
    fill(body, slot, h("div", head, reasonList(tile, tile.reasons)));
    if (!busy) illustrate();
  }

  async function illustrate() {
    busy = true;
    await sleep(0); // Of tiles that come together, only the last is drawn.
    while (!slot.hasChildNodes() && !signal.aborted) {
      const [tile, target] = [last, slot], none = h("small", t("No image"));
      fill(target, tile.cause === "bad_image" ? none : await tilePicture(tile.key, causeOf(tile), { live: true }, signal).catch(() => none));
      await sleep(PAUSE_MS);
    }
    busy = false;
  }

  get("/tiles", { line, verdict: "fail", limit: 1 }, signal).then(({ items }) => items.forEach(add), () => {});
  return { node: card(t("Last reject"), body), add };
}
