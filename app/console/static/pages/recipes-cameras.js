// A recipe's cameras: adding, renaming and removing them, and what each has that the form does not show.

import { h } from "../dom.js";
import { ask } from "../forms.js";
import { plural, t } from "../language.js";
import { button, check, field, quiet } from "../parts.js";

const MEASURES = ["size", "shade"]; // Each may name the camera that takes it.

export const seesWholeTile = (rules, camera) => camera?.whole_tile ?? rules.whole_tile;

export const regionCount = (count) => plural("{count} ignored region", "{count} ignored regions", count);

const belongings = ({ ignore = [], calibration, lens, model, thresholds = {} }) =>
  [
    ignore.length > 0 && regionCount(ignore.length),
    calibration && t("a calibration"),
    lens && t("a calibrated lens"),
    model && t("the model {model}", { model }),
    Object.keys(thresholds).length > 0 && t("thresholds of its own, which come first"),
  ].filter(Boolean).join(", ");

/** `removed` keeps the cameras that this edit took out, so that adding one again loses nothing. */
export function cameraRows(rules, removed, reshape) {
  function follow(name, successor) {
    for (const measure of MEASURES) if (rules[measure].camera === name) rules[measure].camera = successor;
  }

  function askName(title, verb, value, change, note) {
    async function submit(values) {
      const name = values.name.trim();
      if (name !== value && Object.hasOwn(rules.cameras, name)) throw new Error(t("The recipe has a camera of that name already."));
      await reshape(change)(name);
    }
    ask(title, verb, submit, field(t("Name"), h("input", { name: "name", value, required: true, pattern: ".*\\S.*" })), quiet(note));
  }

  function add() {
    const change = (name) => (rules.cameras = { ...rules.cameras, [name]: removed.get(name) ?? {} });
    askName(t("Add a camera"), t("Add"), null, change, t("Once a recipe lists cameras, a tile needs a frame from each, and others' frames are refused."));
  }

  function rename(old) {
    function change(name) {
      rules.cameras = Object.fromEntries(Object.entries(rules.cameras).map(([key, each]) => [key === old ? name : key, each]));
      follow(old, name);
    }
    askName(t("Rename {name}", { name: old }), t("Rename"), old, change, t("The camera keeps its settings. Its frames must bring the new name."));
  }

  function remove(name) {
    const lost = belongings(rules.cameras[name]);
    const change = reshape(() => {
      removed.set(name, rules.cameras[name]);
      delete rules.cameras[name];
      follow(name, null);
    });
    if (!lost) return change();
    ask(t("Remove {name}", { name }), t("Remove"), change, h("p", t("When you save, the recipe loses what this camera has: {lost}.", { lost })));
  }

  const row = ([name, each]) =>
    h(
      "div.row",
      { "data-place": `cameras.${name}` },
      h("b", name),
      check(t("Sees the whole tile"), seesWholeTile(rules, each), (on) => (each.whole_tile = on) || follow(name, null)),
      h("small", belongings(each)),
      h("div.row.end", button(t("Rename…"), () => rename(name)), button(t("Remove"), () => remove(name))),
    );
  const any = check(t("Each frame shows the whole tile"), rules.whole_tile, (on) => (rules.whole_tile = on));
  const listed = Object.entries(rules.cameras).map(row);
  return [listed.length ? listed : h("div.row", quiet(t("None is listed, so any camera may send.")), any), h("div.row", button(t("Add a camera…"), add))];
}
