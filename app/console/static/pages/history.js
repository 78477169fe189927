// Every tile, newest first.

import { download, get } from "../api.js";
import { h } from "../dom.js";
import { filterBar, fixedSelection, sameTiles } from "../filters.js";
import { number, stamp, tileCount, tileName, words } from "../format.js";
import { t } from "../language.js";
import { badge, card, pagedTable, problem, tileLink } from "../parts.js";

const FILTERS = ["tile_id", "verdict", "line", "product", "lot"];
const HEADS = [t("Tile"), t("Time"), t("Verdict"), t("Defects"), t("Line"), t("Product"), t("Lot"), "ΔE", t("Why")];

export default async function history(page) {
  const { place, query, signal } = page;
  const wanted = () => place.fixed?.wanted ?? query;
  const trends = !query.verdict && !query.tile_id && [t("Trends of these tiles"), () => sameTiles(page, "trends", wanted())];
  const actions = [trends, [t("Download XLSX"), () => download("/tiles.xlsx", wanted(), "tiles.xlsx")]];

  async function list() {
    const { count, wanted } = (place.fixed ??= await fixedSelection(page, FILTERS));
    const rows = await pagedTable(HEADS, (cursor) => get("/tiles", { ...wanted, cursor }, signal), cells, t("No tile matches."), place);
    const open = place.list.items.filter((tile) => !tile.verdict).length;
    const counted = t("{tiles} up to {time}", { tiles: h("span.count", tileCount(count)), time: stamp(wanted.until) });
    return [h("h2", counted, open > 0 && ` · ${t("still open: {open}", { open })}`), rows];
  }
  return [filterBar(page, FILTERS, "all", actions.filter(Boolean)), card(null, await list().catch((error) => problem(error.message)))];
}

function cells(tile) {
  const counts = new Map();
  for (const { label } of tile.defects) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [
    tileLink(tile.key, tileName(tile)),
    stamp(tile.opened_at),
    badge(tile),
    [...counts].map(([label, count]) => words(label) + (count > 1 ? ` ×${count}` : "")).join(", ") || null,
    tile.line,
    tile.product,
    tile.lot,
    tile.shade && number(tile.shade.delta_e, 2),
    h("span.clipped", { title: tile.reasons.join("\n") }, tile.reasons.join("; ")),
  ];
}
