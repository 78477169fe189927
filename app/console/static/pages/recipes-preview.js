// What an edit of a recipe would have done to the latest tiles.

import { get, lastOnly, post } from "../api.js";
import { CHANGE_HEADS, changeCells, comparison, fillWithOutsideLinks, newlyPassed } from "../comparison.js";
import { h } from "../dom.js";
import { markMistakes, markTypos } from "../forms.js";
import { t } from "../language.js";
import { button, problem, quiet, table } from "../parts.js";
import { trialTiles, tryOn } from "../trial.js";

const PAUSE_MS = 350;

export function preview({ signal, may }, product, rules, form) {
  const node = h("div.stack", { "aria-live": "polite" }, quiet(t("Edit a limit to see what it would have done to the latest 500 tiles. Nothing is stored until it is saved.")));
  const newest = lastOnly();
  let timer, trying;

  function show(...content) {
    fillWithOutsideLinks(node, content);
    node.ariaBusy = null;
  }

  /** Tiles of the default recipe name no product, and a new product has none of its own. */
  async function tilesOf() {
    const own = product !== "default" && (await get("/tiles", { product, limit: 1 }, signal)).items.length > 0;
    return own ? { product } : {};
  }

  async function foresee() {
    const filter = await tilesOf(), found = await post("/what-if", { rules, recipe: product, ...filter });
    const isNew = ({ before, after }) => before.verdict !== "pass" && after.verdict === "pass";
    const short = (cells) => cells.slice(0, 4);
    return [
      found.compared > 0 && newlyPassed(found.changes.filter(isNew), found.newly_passed, signal),
      comparison(found),
      product !== "default" && !filter.product && quiet(t("This product has no tiles yet, so these are other products' tiles.")),
      found.skipped.no_survey > 0 && may("operator") && h("div.row", button(t("Read the images again"), () => reread(filter))),
      found.changes.length > 0 && table(short(CHANGE_HEADS), found.changes.map((tile) => short(changeCells(tile)))),
    ];
  }

  async function reread(filter) {
    const own = AbortSignal.any([signal, (trying = new AbortController()).signal]);
    await tryOn(await trialTiles(filter, own), { rules, recipe: product }, node, own);
  }

  function refused(error) {
    if (error.name !== "AbortError") show(problem(markMistakes(form(), error, "rules.") ? t("Correct the marked fields.") : error.message));
  }

  function edited() {
    node.ariaBusy = true;
    trying?.abort();
    clearTimeout(timer);
    newest(Promise.resolve()).catch(() => {}); // A reply that is on its way is of the rules before.
    timer = setTimeout(() => (markTypos(form()) ? show(problem(t("Correct the marked fields."))) : newest(foresee()).then(show, refused)), PAUSE_MS);
  }

  return { node, edited };
}
