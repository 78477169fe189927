// The known models, and which product uses which.

import { get, given, post, recipePath, remove, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { modelName, recipeName, stamp, words } from "../format.js";
import { ask } from "../forms.js";
import { t } from "../language.js";
import { button, card, check, facts, field, filePicker, notify, quiet, select, table } from "../parts.js";
import { productPage, productTiles } from "../products.js";
import { challengeRefusal, trialTiles, trialView, tryOn } from "../trial.js";

export default async function modelsPage({ signal, may }) {
  const [admin, products, known] = [may("admin"), h("div"), h("div")];
  let models, recipes;

  /** A recipe, with the models that a roll-back would bring. */
  async function withEarlier(recipe) {
    const versions = admin && recipe.version > 1 ? await get("/recipes", { product: recipe.name }, signal) : [];
    return { ...recipe, earlier: versions.find((each) => each.version < recipe.version && `${each.models}` !== `${recipe.models}`)?.models };
  }

  async function refresh() {
    const listed = get("/recipes", {}, signal).then((all) => Promise.all(all.map(withEarlier)));
    [models, recipes] = await Promise.all([get("/models", {}, signal), listed]);
    fill(products, table([t("Recipe"), t("Model in use"), t("Since"), t("By"), ""], recipes.map(product)));
    fill(known, table([t("Model"), t("Network"), t("Classes"), t("Added"), t("Used by"), ""], models.map(model)));
  }

  /** `describe` gives the facts of a recipe that the user agrees to. */
  function change({ title, verb, path, describe, trial }, seen, ...fields) {
    const [about, consent] = [h("div", facts(describe(seen))), h("div.trouble")];
    async function refused(error) {
      if (error.cause === "drops_classes") {
        fill(consent, check(t("Stop looking for these classes"), false));
        throw new Error(t("The product would stop looking for {classes}, which this model does not know.", { classes: error.classes.map(words).join(", ") }));
      }
      if (error.cause !== "conflict") challengeRefusal(error, consent, signal);
      await refresh();
      seen = recipes.find(({ name }) => name === seen.name);
      fill(about, facts(describe(seen)));
      fill(consent);
      throw new Error(t("Someone else saved version {version} first. Check the models above, and confirm again.", seen));
    }
    async function submit(values) {
      await trial?.confirm();
      const asked = { ...given(values), product: seen.name, replaces: seen.version, drop_classes: Boolean(consent.querySelector(":checked")) };
      const saved = await post(path, asked).catch(refused);
      notify(t("{recipe} uses {models}", { recipe: recipeName(saved), models: Object.keys(saved.models).join(", ") }));
      await refresh();
    }
    return ask(title, verb, submit, about, h("div.stack", { onchange: () => fill(consent) }, fields), trial?.node, consent);
  }

  const inUse = (recipe) => [[t("In use"), recipe.models.join(", ")]];

  async function activate(recipe) {
    const { rules } = await get(recipePath(recipe.name), {}, signal), names = Object.keys(rules.cameras), closing = new AbortController();
    const choice = select({ name: "model", required: true, onchange: tryChoice }, [["", t("Choose…")], ...models.map(modelName)]);
    const camera = select({ name: "camera", onchange: tryChoice }, [["", t("All")], ...names]);
    const [about, trial] = [h("div"), trialView(AbortSignal.any([signal, closing.signal]))];

    function tryChoice() {
      const model = choice.value, chosen = models.find((each) => modelName(each) === model);
      const slow = chosen?.arch === "faster-rcnn" && quiet(t("This network is a second opinion for re-scoring, and too slow for a line on a CPU."));
      fill(about, chosen && facts([[t("Network"), chosen.arch], [t("Classes"), chosen.labels.map(words).join(", ")]]), slow);
      const cameras = { ...rules.cameras, [camera.value]: { ...rules.cameras[camera.value], model } };
      const asked = { recipe: recipe.name, ...(camera.value ? { rules: { ...rules, cameras } } : { model }) };
      trial.run(async (own) => (chosen ? tryOn(await trialTiles(productTiles(recipe.name), own), asked, trial.node, own) : {}));
    }

    const how = { title: t("Activate a model for {name}", recipe), verb: t("Activate"), path: "/models/activate", describe: inUse, trial };
    const dialog = change(how, recipe, field(t("Model"), choice), names.length > 1 && field(t("Camera"), camera), about);
    dialog.classList.add("wide");
    dialog.addEventListener("close", () => closing.abort());
  }

  function rollBack(recipe) {
    const describe = (seen) => [...inUse(seen), [t("Back to"), seen.earlier?.join(", ")]];
    change({ title: t("Roll {name} back", recipe), verb: t("Roll back"), path: "/models/rollback", describe }, recipe, quiet(t("Its limits stay.")));
  }

  function discard(name) {
    const submit = () => remove(`/models/${encodeURIComponent(name)}`).then(refresh);
    ask(t("Remove {name}", { name }), t("Remove"), submit, quiet(t("A model stays if any version of a recipe names it.")));
  }

  async function add([file]) {
    notify(t("Added {name}", { name: modelName(await upload("/models", file)) }));
    await refresh();
  }

  const product = (recipe) => [
    h("a", { href: productPage("recipes", recipe.name) }, recipeName(recipe)),
    recipe.models.join(", "),
    stamp(recipe.created_at),
    recipe.created_by,
    h("div.row.end", admin && [button(t("Activate…"), () => activate(recipe)), recipe.earlier && button(t("Roll back…"), () => rollBack(recipe))]),
  ];
  const model = (each) => [
    h("b", modelName(each)), each.arch, h("span.wraps", each.labels.map(words).join(", ")), stamp(each.added_at), each.products.join(", ") || null,
    h("div.row.end", admin && !each.products.length && button(t("Remove…"), () => discard(modelName(each)))),
  ];
  await refresh();
  const adding = [filePicker(t("Add a model…"), { accept: ".zip" }, add), quiet(t("The folder that training or teaching wrote, as a ZIP file."))];
  return [card(t("Products"), products), card(t("Models"), known, admin && h("div.row", adding))];
}
