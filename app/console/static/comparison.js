// Before against after, for a what-if and for a re-scoring. The tiles that newly pass come first.

import { address, get } from "./api.js";
import { fill, h } from "./dom.js";
import { number, percent, signed, stamp, tileCount, tileName, words } from "./format.js";
import { plural, t } from "./language.js";
import { badge, figure, problem, quiet, table, tileLink } from "./parts.js";
import { causeOf, lazily, tilePicture } from "./pictures.js";

export const PICTURED = 24;
export const CHANGE_HEADS = [t("Tile"), t("Time"), t("Before"), t("After"), t("Why")];

const changeLink = (tile, job, ...content) => h("a", { href: address(`#/tile/${tile.key}`, { job }) }, content);

/** With `job`, a tile opens with that re-scoring's boxes. */
export const changeCells = (tile, job) => [
  changeLink(tile, job, tileName(tile)),
  stamp(tile.opened_at),
  badge(tile.before),
  badge(tile.after),
  h("span.wraps", tile.after.reasons.join("; ") || t("Within every limit")),
];

/** Each with what it failed for. */
export function newlyPassed(tiles, count, signal) {
  const item = (tile) => {
    const why = tile.before.reasons.join("; ");
    return changeLink(tile, null, lazily(() => tilePicture(tile.key, causeOf(tile.before), {}, signal)), h("b", tileName(tile)), h("small.two-lines", { title: why }, why));
  };
  const warning = plural("{count} tile that did not pass would now pass. Check that it is good.", "{count} tiles that did not pass would now pass. Check that they are good.", Math.max(count, tiles.length));
  return h("div.stack.newly", tiles.length ? [problem(warning), h("div.close-ups.gallery", tiles.slice(0, PICTURED).map(item))] : quiet(t("No tile would newly pass.")));
}

/** Tiles by their keys, each with a close-up of what it failed for. `more` adds to a tile's entry. */
export function tileGallery(keys, signal, more = () => null) {
  const pictureOf = async (key) => tilePicture(key, causeOf((await get(`/history/${key}`, {}, signal)).tile), {}, signal);
  return h("div.close-ups.gallery", keys.map((key) => h("div", tileLink(key, lazily(() => pictureOf(key))), more(key))));
}

/** Its links open beside the page, which keeps its work. */
export function fillWithOutsideLinks(node, ...content) {
  for (const link of fill(node, content).querySelectorAll("a")) Object.assign(link, { target: "_blank", rel: "opener" });
}

function sides(head, before, after) {
  const names = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const line = (name) => {
    const [old, now] = [before, after].map((side) => (Object.hasOwn(side, name) ? side[name] : 0));
    return [words(name), number(old), number(now), now === old ? null : h("b", signed(now - old))];
  };
  return names.length > 0 && table([head, t("Before"), t("After"), t("Change")], names.map(line));
}

export function comparison({ compared, changed, before, after, agreement, notes }) {
  const judged = (side) =>
    Object.fromEntries(Object.entries(side).filter(([name]) => (name === "verdicts_right" ? agreement.verdicts : agreement.frames)));
  const better = {
    before: t("Before agrees more with the reviews."),
    after: t("After agrees more with the reviews."),
    neither: t("Neither agrees more with the reviews."),
  };
  return [
    h(
      "div.figures",
      figure(t("Graded otherwise"), number(changed), t("of {tiles}", { tiles: tileCount(compared) })),
      figure(t("Yield before"), percent(before.yield)),
      figure(t("Yield after"), percent(after.yield)),
    ),
    h(
      "div.columns",
      Boolean(before.verdicts.error || after.verdicts.error) && sides(t("Verdict"), before.verdicts, after.verdicts),
      sides(t("Cause of error"), before.causes, after.causes),
      sides(t("Grade"), before.grades, after.grades),
      sides(t("Defect"), before.defects, after.defects),
      agreement && sides(t("Against reviews"), judged(agreement.before), judged(agreement.after)),
    ),
    agreement && h("p", better[agreement.better], " ", h("small", t("That says nothing of the tiles that nobody reviewed."))),
    notes.map((note) => quiet(note)),
  ];
}
