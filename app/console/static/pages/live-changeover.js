// The changeover dialog. Until they are edited, its fields say what the named line makes now.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { ask } from "../forms.js";
import { t } from "../language.js";
import { check, field, notify, quiet, select } from "../parts.js";

const NEVER = "1970-01-01T00:00:00Z";

/** `wanted` is a product to offer in place of the present one. */
export async function changeOver(first, tile, then, wanted) {
  let [recipes, lines, senders] = await Promise.all([get("/recipes"), get("/lines"), get("/senders")]);
  const known = new Set([...lines, ...senders].map((each) => each.line)), names = [...known].filter(Boolean).sort();
  const line = h("input", { name: "line", value: first, list: "lines", placeholder: t("Frames that name no line"), oninput: follow });
  const product = select({ name: "product", autofocus: true, oninput: edit }, recipes.map((each) => each.name), wanted);
  const lot = h("input", { name: "lot", placeholder: t("None"), oninput: edit });
  const [summary, newLine, hopeless, edited] = [h("p", { role: "status" }), h("div.trouble"), h("div.trouble"), new Set(wanted && [product])];
  const named = () => line.value.trim() || null;
  const setting = () => lines.find((each) => each.line === named());

  function edit({ target }) {
    edited.add(target);
    follow();
  }

  function follow() {
    const set = setting(), now = set?.product ?? (tile?.line === named() ? tile.product : null) ?? "default";
    if (!edited.has(product)) product.value = now;
    if (!edited.has(lot)) lot.value = (product.value === now && set?.lot) || "";
    const step = (from, to) => (from === to ? h("span", t("stays {name}", { name: from })) : h("b", `${from} → ${to}`));
    fill(summary, t("Product {product}. Lot {lot}.", { product: step(now, product.value), lot: step(set?.lot ?? t("none"), lot.value || t("none")) }));
    for (const question of [newLine, hopeless]) fill(question);
  }

  async function refused(error) {
    if (error.cause === "only_errors") fill(hopeless, check(t("Change over anyway"), false));
    if (error.cause !== "conflict") throw error;
    lines = await get("/lines");
    edited.add(product).add(lot);
    follow();
    throw new Error(t("Someone else has just changed this line over. Check the change above, and confirm it again."));
  }

  async function submit() {
    if (!known.has(named()) && (named() || known.size) && !newLine.querySelector(":checked")) {
      fill(newLine, check(t("Make it a new line"), false));
      throw new Error(t("No camera is known on this line. The known lines are: {lines}.", { lines: names.join(", ") || t("none") }));
    }
    const checks = { unchanged_since: setting()?.changed_at ?? NEVER, anyway: Boolean(hopeless.querySelector(":checked")) };
    const changed = await post("/changeover", { product: product.value, line: named(), lot: lot.value || null, ...checks }).catch(refused);
    notify(changed.line ? t("Changed line {line} over to {product}", changed) : t("Changed over to {product}", changed));
    then(changed);
  }

  follow();
  const choices = h("datalist", { id: "lines" }, names.map((value) => h("option", { value })));
  const fields = [field(t("Line"), line), choices, field(t("Product"), product), field(t("Lot"), lot)];
  ask(t("Changeover"), t("Change over"), submit, fields, summary, quiet(t("Tiles that have begun keep their product and lot.")), newLine, hopeless);
}
