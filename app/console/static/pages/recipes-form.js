// A recipe's rules as a form, which edits them in place. What it does not show, it keeps.

import { fill, h } from "../dom.js";
import { words } from "../format.js";
import { ask, button, card, check, field, quiet } from "../parts.js";

const ZONES = ["corner", "edge", "face"];

export function recipeForm(rules, models, edited) {
  const usual = Object.assign({}, ...Object.values(models).map((model) => model.thresholds));
  const labels = Object.keys(usual);
  const form = h("form.recipe", { oninput: edited, onsubmit: (event) => event.preventDefault() });

  /** A change of the form's own shape. The focus stays about where it was. */
  const reshape = (change) => async (...given) => {
    const place = [...form.elements].indexOf(document.activeElement);
    change(...given);
    render();
    form.elements[place]?.focus();
    edited();
  };

  function amount(label, owner, key, attributes = { placeholder: "No limit" }) {
    const oninput = ({ target }) => (target.value === "" ? delete owner[key] : (owner[key] = target.valueAsNumber));
    return field(label, h("input", { type: "number", step: "any", min: 0, value: owner[key], oninput, ...attributes }));
  }
  const needed = (label, owner, key, step = "any") => amount(label, owner, key, { required: true, step });

  function several(legend, owner, key, choices) {
    const toggle = (choice) => (on) => (owner[key] = choices.filter((each) => (each === choice ? on : owner[key].includes(each))));
    return h("fieldset.chips", { "aria-label": legend }, choices.map((each) => check(words(each), owner[key].includes(each), toggle(each))));
  }

  const allowance = (grade) => (each, n) =>
    h(
      "div.allowance",
      several("Classes", each, "labels", labels),
      h(
        "div.fields",
        needed("At most", each, "count", 1),
        amount("Largest, mm", each, "size_mm"),
        amount("Area, mm²", each, "area_mm2"),
        amount("Contrast", each, "contrast"),
        several("Zones", each, "zones", ZONES),
        button("Remove", reshape(() => grade.allow.splice(n, 1))),
      ),
    );

  const grade = (each, n) =>
    card(
      `Grade ${n + 1}`,
      h(
        "div.fields",
        field("Name", h("input", { value: each.name, required: true, oninput: ({ target }) => (each.name = target.value) })),
        amount("Size error, mm", each, "max_size_error_mm", { placeholder: "5% of a side" }),
        amount("Out of square, mm", each, "max_squareness_mm"),
        amount("Shade, ΔE", each, "max_delta_e"),
        check("Passes", each.passes, (on) => (each.passes = on)),
      ),
      each.allow.length ? each.allow.map(allowance(each)) : quiet("It tolerates no defect."),
      h(
        "div.row",
        button("Tolerate defects", reshape(() => each.allow.push({ labels: [labels[0]], zones: ZONES, count: 1 }))),
        rules.grades.length > 1 && button("Remove grade", reshape(() => rules.grades.splice(n, 1))),
      ),
    );

  const threshold = (label) => amount(words(label), rules.thresholds, label, { min: 0.05, max: 1, placeholder: usual[label].toFixed(2) });
  const ownThresholds = () => Object.keys(rules.cameras).filter((name) => Object.keys(rules.cameras[name].thresholds ?? {}).length);

  const camera = ([name, each]) =>
    h(
      "div.row",
      h("b", name),
      check("Sees the whole tile", each.whole_tile ?? rules.whole_tile ?? true, (on) => (each.whole_tile = on)),
      h("div.row.end", button("Remove", reshape(() => delete rules.cameras[name]))),
    );

  function addCamera() {
    const add = reshape(({ name }) => (rules.cameras = { [name.trim()]: {}, ...rules.cameras }));
    const note = quiet("Once a recipe lists cameras, a tile needs a frame from each, and others' frames are refused.");
    ask("Add a camera", "Add", add, field("Name", h("input", { name: "name", required: true })), note);
  }

  function render() {
    const { tile, alarms } = rules;
    fill(
      form,
      card(
        "Score from which a detection is a defect",
        h("div.fields.even", labels.map(threshold)),
        ownThresholds().length > 0 && quiet(`These cameras have thresholds of their own, which come first: ${ownThresholds().join(", ")}.`),
      ),
      rules.grades.map(grade),
      h("div.row", button("Add a lower grade", reshape(() => rules.grades.push({ name: "", passes: true, allow: [] }))), quiet("A tile that meets no grade is a reject.")),
      card(
        "Tile",
        tile
          ? h("div.fields.even", [["Width", "width_mm"], ["Height", "height_mm"], ["Edge zone", "edge_mm"], ["Corner zone", "corner_mm"]].map(([label, key]) => needed(`${label}, mm`, tile, key)))
          : h("div.row", button("Give the tile's size", reshape(() => (rules.tile = { edge_mm: 5, corner_mm: 15 })))),
      ),
      card("Cameras", Object.entries(rules.cameras).map(camera), h("div.fields", needed("Deadline, ms", rules, "deadline_ms", 1), button("Add a camera…", addCamera))),
      card(
        "Alarms; 0 turns one off",
        h(
          "div.fields.even",
          needed("Rejects in a row", alarms, "rejects", 1),
          needed("Repeats at one place", alarms, "repeats", 1),
          needed("Shade drift, ΔE", alarms, "drift_delta_e"),
          needed("Silence, s", alarms, "silent_s"),
        ),
      ),
    );
  }

  render();
  return form;
}
