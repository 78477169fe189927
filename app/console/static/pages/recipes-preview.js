// What an edit of a recipe would have done to the latest tiles.

import { get, post } from "../api.js";
import { CHANGE_HEADS, changeCells, comparison, newlyPassed } from "../comparison.js";
import { fill, h } from "../dom.js";
import { markMistakes, markTypos } from "../forms.js";
import { t } from "../language.js";
import { button, quiet, table } from "../parts.js";
import { productTiles } from "../products.js";
import { trialTiles, trialView, tryOn } from "../trial.js";

const PAUSE_MS = 350;

/** A trial of the rules in `form()`, whose mistakes it marks there. */
export function formTrial(signal, form) {
  const trial = trialView(signal, (error) => (markMistakes(form(), error, "rules.") ? t("Correct the marked fields.") : error.message));
  const checked = (find) => (own) => (markTypos(form()) ? Promise.reject(new Error(t("Correct the marked fields."))) : find(own));
  return { ...trial, run: (find, pauseMs) => trial.run(checked(find), pauseMs) };
}

export function preview({ signal, may }, product, rules, form) {
  const trial = formTrial(signal, form);

  async function foresee(own) {
    trial.node.ariaBusy = true;
    const its = productTiles(product), filter = (await get("/tiles", { ...its, limit: 1 }, own)).items.length ? its : {};
    const found = await post("/what-if", { rules, recipe: product, ...filter });
    const isNew = ({ before, after }) => before.verdict !== "pass" && after.verdict === "pass";
    const short = (cells) => cells.slice(0, 4);
    const reread = () => trial.run(async (again) => tryOn(await trialTiles(filter, again), { rules, recipe: product }, trial.node, again));
    const content = [
      found.compared > 0 && newlyPassed(found.changes.filter(isNew), found.newly_passed, signal),
      comparison(found),
      filter !== its && quiet(t("This product has no tiles yet, so these are other products' tiles.")),
      found.skipped.no_survey > 0 && may("operator") && h("div.row", button(t("Read the images again"), reread)),
      found.changes.length > 0 && table(short(CHANGE_HEADS), found.changes.map((tile) => short(changeCells(tile)))),
    ];
    return { content, newly: found.newly_passed };
  }

  fill(trial.node, quiet(t("Edit a limit to see what it would have done to the latest 500 tiles. Nothing is stored until it is saved.")));
  return { ...trial, edited: () => trial.run(foresee, PAUSE_MS) };
}
