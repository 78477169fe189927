// Starts re-scoring jobs, follows one, and shows what it changed.

import { download, get, given, post } from "../api.js";
import { CHANGE_HEADS, changeCells } from "../comparison.js";
import { every, fill, h, sleep } from "../dom.js";
import { FILTER_LABELS, filterBar, selection } from "../filters.js";
import { modelName, number, recipeName, stamp, tileCount, words } from "../format.js";
import { form } from "../forms.js";
import { t } from "../language.js";
import { button, card, check, facts, field, pagedTable, problem, quiet, select, table } from "../parts.js";
import { outcomeOf, progress, unfinished } from "../trial.js";

const FILTERS = ["verdict", "line", "product", "lot"];
const FOLLOW_MS = 1000;

function selected({ tiles: { ids, ...filters } }) {
  const shown = (name, value) => (name === "since" || name === "until" ? stamp(value) : name === "verdict" ? words(value) : value);
  const parts = Object.entries(given(filters)).map(([name, value]) => `${FILTER_LABELS[name]} ${shown(name, value)}`);
  return [...parts, ...(ids ? [tileCount(ids.length)] : [])].join(", ") || t("All");
}
const recipeOf = (job) => (job.recipe ? recipeName(job.recipe) : t("Each tile's own"));
const modelOf = (job) => job.model ?? (job.infer ? t("The recipe's") : t("None: stored detections"));
const chosen = { recipe: "", model: "", infer: false }; // It outlives the redrawing that a filter causes.

export default (page) => (page.id ? oneJob(page) : allJobs(page));

async function allJobs(page) {
  const { signal, may } = page;
  const [recipes, models] = await Promise.all([get("/recipes", {}, signal), get("/models", {}, signal)]);
  const [jobs, bar] = [h("div"), filterBar(page, FILTERS, "24h")];
  let listed;

  async function list() {
    const { items } = await get("/rescore", {}, signal);
    if (listed === (listed = JSON.stringify(items))) return;
    const cells = (job) => [
      h("a", { href: `#/rescore/${job.id}` }, stamp(job.created_at)),
      words(job.status), progress(job), number(job.changed), number(job.skipped), recipeOf(job), modelOf(job), h("span.wraps", selected(job)), job.created_by,
    ];
    const heads = [t("Started"), t("Status"), t("Progress"), t("Changed"), t("Skipped"), t("Recipe"), t("Model"), t("Tiles"), t("By")];
    fill(jobs, items.length ? table(heads, items.map(cells)) : quiet(t("None yet.")));
  }

  async function start(values) {
    const job = await post("/rescore", { ...selection(given(bar.values()), FILTERS, "24h"), ...given(values), infer: chosen.infer || null });
    page.visit(`#/rescore/${job.id}`);
  }

  function unknown(error) {
    listed = null;
    fill(jobs, problem(error.message));
  }

  bar.querySelector("button").hidden = true;
  await list();
  sleep(FOLLOW_MS).then(() => every(2 * FOLLOW_MS, signal, () => list().catch(unknown)));
  const choices = h(
    "div.filters",
    { onchange: ({ target }) => target.name && (chosen[target.name] = target.value) },
    field(t("Recipe"), select({ name: "recipe" }, [["", t("Each tile's own")], ...recipes.map((each) => [each.name, recipeName(each)])], chosen.recipe)),
    field(t("Model"), select({ name: "model" }, [["", t("The recipe's")], ...models.map(modelName)], chosen.model)),
    check(t("Read the images again"), chosen.infer, (on) => (chosen.infer = on)),
    h("button.primary", t("Start")),
  );
  const note = quiet(t("It runs when the line leaves time, and changes no verdict that the line acted on. A recipe alone reads no images unless told to, and is quick."));
  return [may("operator") && card(t("Score stored tiles again"), bar, form(start, choices), note), card(t("Jobs"), jobs)];
}

async function oneJob({ id, signal, may, place }) {
  const path = `/rescore/${id}`;
  const [state, outcome, changes] = [h("div.stack"), h("div.stack"), h("div.stack")];
  const cancel = button(t("Cancel the job"), () => post(`${path}/cancel`).then(show));
  let job; // as far as it is shown

  async function show() {
    const latest = await get(path, {}, signal);
    cancel.hidden = !unfinished(latest) || !may("operator");
    if (latest.done !== job?.done) fill(outcome, (await outcomeOf(latest, signal)).content);
    if (!job || !unfinished(latest) || (latest.changed !== job.changed && !changes.querySelector("button:not([hidden])"))) {
      const load = (cursor) => get(`${path}/changes`, { cursor }, signal), kept = unfinished(latest) ? {} : place;
      fill(changes, await pagedTable(CHANGE_HEADS, load, (tile) => changeCells(tile, id), t("No verdict or grade has changed."), kept));
    }
    job = latest;
    const pairs = [
      [t("Status"), words(job.status)], [t("Progress"), progress(job)], [t("Skipped"), number(job.skipped)], [t("Recipe"), recipeOf(job)],
      [t("Model"), modelOf(job)], [t("Tiles"), selected(job)], [t("By"), job.created_by],
    ];
    fill(state, facts(pairs), job.error && problem(job.error));
  }

  await show();
  every(FOLLOW_MS, signal, () => unfinished(job) && show().catch((error) => fill(state, problem(error.message))));
  const file = button(t("Download XLSX"), () => download(`${path}/changes.xlsx`, {}, "changes.xlsx"));
  return [
    card(null, h("div.row", h("h1", t("Re-score of {time}", { time: stamp(job.created_at) })), h("div.row.end", cancel, file)), state),
    card(t("Before and after"), outcome),
    card(t("Changed tiles"), changes),
  ];
}
