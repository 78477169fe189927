// A product's limits, and what an edit would have done to its latest tiles.

import { download, get, put, recipePath } from "../api.js";
import { challengeSet } from "../challenges.js";
import { fill, h } from "../dom.js";
import { stamp } from "../format.js";
import { ask, sendChecked } from "../forms.js";
import { t } from "../language.js";
import { button, card, check, field, notify, quiet, table } from "../parts.js";
import { chosenRecipe, classesOf, productChoice, productPage } from "../products.js";
import { editOf } from "../recipe-edits.js";
import { hold } from "../unsaved.js";
import { regionCount } from "./recipes-cameras.js";
import { recipeForm } from "./recipes-form.js";
import { preview } from "./recipes-preview.js";

export default async function recipes(page) {
  const { signal, may, finish } = page;
  const { all, recipe } = await chosenRecipe(page), product = recipe.name;
  const [versions, classes] = await Promise.all([get("/recipes", { product }, signal), classesOf(recipe, signal)]);
  const edit = editOf(recipe, () => (render(), edited())), { rules } = edit;
  const { form, render } = recipeForm(rules, classes, edited), foreseen = preview(page, product, rules, () => form);

  function edited() {
    save.disabled = undo.disabled = false;
    fill(save, saveLabel());
    foreseen.edited();
  }

  async function store(send) {
    const saved = await sendChecked(form, send);
    if (!saved) return;
    notify(t("Saved {name} as version {version}", saved));
    finish(productPage("recipes", saved.name));
  }

  const saveLabel = () => t("Save as version {version}", { version: edit.base.version + 1 });
  const save = button(saveLabel(), () => store(() => foreseen.confirm().then(edit.save)), { class: "primary", disabled: true });
  const undo = button(t("Discard edits"), () => finish(), { disabled: true });
  hold(signal, () => !undo.disabled);
  const toml = (version) => download(recipePath(product), { format: "toml", version }, `${product}.toml`);
  const listed = versions.map((each) => [`v${each.version}`, stamp(each.created_at), each.created_by, button("TOML", () => toml(each.version))]);
  const actions = may("admin") ? [button(t("Copy to a new product…"), () => copy(edit, store)), save] : quiet(t("Only an admin can save."));
  return [
    h("div.filters", productChoice(page, all, recipe), h("div.row.end", undo, actions)),
    h(
      "div.split",
      form,
      h(
        "div.side",
        card(t("What it would have done"), foreseen.node),
        await challengeSet(page, product),
        card(t("Versions"), table([t("Version"), t("Saved"), t("By"), t("File")], listed)),
      ),
    ),
  ];
}

/** What belongs to this product's pictures goes along only if it is ticked. */
function copy({ base, rules }, store) {
  const copied = structuredClone(rules);
  function offer(name, key, empty, label) {
    copied.cameras[name][key] = empty;
    return check(`${name}: ${label}`, false, (on) => (copied.cameras[name][key] = on ? rules.cameras[name][key] : empty));
  }
  const offers = Object.entries(rules.cameras).flatMap(([name, { ignore, calibration }]) => [
    ...(ignore?.length ? [offer(name, "ignore", [], regionCount(ignore.length))] : []),
    ...(calibration ? [offer(name, "calibration", null, t("a calibration"))] : []),
  ]);
  function taken(error) {
    throw error.cause === "conflict" ? new Error(t("That product has a recipe already. Choose another name.")) : error;
  }
  const submit = ({ name }) => store(() => put(recipePath(name.trim()), copied, { replaces: 0 }).catch(taken));
  const note = quiet(t("It starts with these limits, and with the model {model}.", { model: Object.keys(base.models).join(", ") }));
  const name = field(t("Name"), h("input", { name: "name", required: true, pattern: ".*\\S.*" }));
  ask(t("Copy to a new product"), t("Save"), submit, name, note, offers.length > 0 && [h("h2", t("Also copy")), offers]);
}
