// The last steps of teaching: the product's grades, what they would have done, and going live.

import { address, get, lastOnly, recipePath } from "../api.js";
import { fill, h } from "../dom.js";
import { sendChecked } from "../forms.js";
import { t } from "../language.js";
import { button, card, field, guarded, icon, notify, quiet, select } from "../parts.js";
import { classesOf, productTiles } from "../products.js";
import { editOf } from "../recipe-edits.js";
import { challengeRefusal, trialTiles, tryOn } from "../trial.js";
import { hold } from "../unsaved.js";
import { changeOver } from "./live-changeover.js";
import { recipeForm } from "./recipes-form.js";
import { formTrial } from "./recipes-preview.js";

const PAUSE_MS = 1000;
const TAUGHT_TRIED = 100;
const SPOTS = ["white_dot", "light_block", "dark_block"];

const first = () => ({ name: t("first"), passes: true, allow: [] });
const second = (classes) => ({
  name: t("second"),
  passes: true,
  allow: [
    { labels: SPOTS.filter((label) => label in classes), zones: ["corner", "edge", "face"], count: 3, size_mm: 3 },
    { labels: ["edge"], zones: ["edge"], count: 1, size_mm: 5 },
  ].filter(({ labels }) => labels.length),
});

export async function goingLive(page, job) {
  const { signal } = page, { product } = job.asked;
  const [recipe, all] = await Promise.all([get(`/teach/${job.id}/recipe`, {}, signal), get("/recipes", {}, signal)]);
  const current = recipe.version ? await get(recipePath(product), { version: recipe.version }, signal) : { ...recipe, rules: {} };
  const toLine = () => changeOver(job.asked.line ?? job.asked.stored.line, null, ({ line }) => page.finish(address("#/live", { line })), product);
  const inUse = () => card(null, h("p", icon("pass"), " ", t("{name} uses these models.", recipe)), h("div.row", button(t("Change over…"), toLine)));
  if (job.cameras.every(({ model }) => model in current.models) && recipe.version) return inUse();

  const classes = await classesOf(recipe, signal), edit = editOf(current, () => (render(), edited()));
  const rules = Object.assign(edit.rules, structuredClone(recipe.rules)), refusal = h("div.trouble");
  if (!recipe.version) rules.grades = [first()];
  const { form, render } = recipeForm(rules, classes, edited), trial = formTrial(signal, () => form);
  let touched = false;
  hold(signal, () => touched);

  async function find(own) {
    const earlier = recipe.version ? await trialTiles(productTiles(product), own) : [];
    return tryOn([...new Set([...job.tile_keys.slice(-TAUGHT_TRIED), ...earlier])], { recipe: product, rules }, trial.node, own);
  }

  function edited() {
    touched = true;
    trial.run(find, PAUSE_MS);
  }

  async function startFrom({ target }) {
    rules.grades = await newest(Promise.resolve(points[target.selectedIndex].grades()));
    render();
    edited();
  }

  async function goLive() {
    const saved = await sendChecked(form, () => trial.confirm().then(edit.save).catch((error) => challengeRefusal(error, refusal, signal)));
    if (!saved) return;
    touched = false;
    fill(steps, inUse());
    notify(t("Saved {name} as version {version}", saved));
    const running = (await get("/lines")).some((each) => (each.product ?? "default") === product);
    if (running || product === "default") page.finish("#/live");
    else await toLine();
  }

  const points = [
    { title: t("One grade: any defect rejects"), grades: () => [first()] },
    { title: t("Two grades: the second tolerates 3 small spots and 1 small edge chip"), grades: () => [first(), second(classes)] },
    ...all.map(({ name }) => ({ title: t("The grades of {name}", { name }), grades: async () => (await get(recipePath(name), {}, signal)).rules.grades })),
  ];
  const newest = lastOnly(), onchange = (event) => guarded(startFrom)(event);
  const start = recipe.version ? quiet(t("The product keeps its grades.")) : field(t("Starting point"), select({ onchange }, points.map(({ title }) => title)));
  const effect = recipe.version ? t("Lines that make this product take the new model with their next tile. You can roll it back under Models.") : t("This saves the product's recipe. Then you choose its line and lot.");
  trial.run(find);
  const steps = h(
    "div.stack",
    card(t("Grades"), start, h("details", h("summary", t("Show all limits")), form)),
    card(t("What it would have done"), trial.node, job.tile_keys.length > 0 && quiet(t("It was taught on some of these tiles, so it may fail a few more of the next ones."))),
    card(null, h("p", t("Nothing changes on the line until you go live.")), quiet(effect), refusal, h("div.row", button(t("Go live"), goLive, { class: "primary" }))),
  );
  return steps;
}
