// A recipe's rules as a form, which edits them in place. What it does not show, it keeps.

import { fill, h } from "../dom.js";
import { number, words } from "../format.js";
import { t } from "../language.js";
import { button, card, check, quiet } from "../parts.js";
import { cameraRows } from "./recipes-cameras.js";
import { fieldsOf } from "./recipes-fields.js";

const ZONES = ["corner", "edge", "face"];

/** `usual` has each class's threshold where the rules state none. */
export function recipeForm(rules, usual, edited) {
  const [labels, removedCameras] = [Object.keys(usual), new Map()];
  const form = h("form.recipe", { novalidate: true, oninput: edited, onsubmit: (event) => event.preventDefault() });

  /** A change of the form's own shape. The focus stays about where it was. */
  const reshape = (change) => async (...given) => {
    const place = [...form.elements].indexOf(document.activeElement);
    change(...given);
    render();
    form.elements[place]?.focus();
    edited();
  };

  const part = (place, ...content) => h("section.card", { "data-place": place }, content);

  function allowance(grade, n, place) {
    const { several, needed, amount } = fieldsOf(grade.allow[n], place);
    return h(
      "div.allowance",
      { "data-place": place },
      several(t("Classes"), "labels", [...new Set([...labels, ...grade.allow[n].labels])]),
      h(
        "div.fields",
        needed(t("At most"), "count"),
        amount(t("Largest, mm"), "size_mm"),
        amount(t("Area, mm²"), "area_mm2"),
        amount(t("Contrast"), "contrast"),
        several(t("Zones"), "zones", ZONES),
        button(t("Remove"), reshape(() => grade.allow.splice(n, 1))),
      ),
    );
  }

  function grade(each, n) {
    const place = `grades[${n + 1}]`, { text, amount, tick } = fieldsOf(each, place);
    return part(
      place,
      h("h2", t("Grade {number}", { number: n + 1 })),
      h(
        "div.fields",
        text(t("Name"), "name"),
        amount(t("Size error, mm"), "max_size_error_mm", { placeholder: t("5% of a side") }),
        amount(t("Out of square, mm"), "max_squareness_mm"),
        amount(t("Bow of a side, mm"), "max_straightness_mm"),
        amount(t("Shade, ΔE"), "max_delta_e"),
        tick(t("Passes"), "passes"),
      ),
      each.allow.length ? each.allow.map((_, m) => allowance(each, m, `${place}.allow[${m + 1}]`)) : quiet(t("It tolerates no defect.")),
      h(
        "div.row",
        button(t("Tolerate defects"), reshape(() => each.allow.push({ labels: [labels[0]], zones: ZONES, count: 1 }))),
        rules.grades.length > 1 && button(t("Remove grade"), reshape(() => rules.grades.splice(n, 1))),
      ),
    );
  }

  function tile() {
    if (!rules.tile) return h("div.row", button(t("Give the tile's size"), reshape(() => (rules.tile = { edge_mm: 5, corner_mm: 15 }))));
    const { needed } = fieldsOf(rules.tile, "tile");
    const sizes = { width_mm: t("Width, mm"), height_mm: t("Height, mm"), edge_mm: t("Edge zone, mm"), corner_mm: t("Corner zone, mm") };
    return h("div.fields.even", Object.entries(sizes).map(([key, label]) => needed(label, key)));
  }

  function render() {
    const [own, scores, alarms] = [fieldsOf(rules), fieldsOf(rules.thresholds, "thresholds"), fieldsOf(rules.alarms, "alarms")];
    const threshold = (label) => scores.amount(words(label), label, { placeholder: number(usual[label], 2) });
    const lower = reshape(() => rules.grades.push({ name: "", passes: true, allow: [] }));
    fill(
      form,
      rules.grades.map(grade),
      h("div.row", button(t("Add a lower grade"), lower), quiet(t("A tile that meets no grade is a reject."))),
      part("tile", h("h2", t("Tile")), tile(), check(t("Judge a print that was not taught by its texture"), rules.unknown_prints === "texture", (on) => (rules.unknown_prints = on ? "texture" : "error"))),
      card(t("Cameras"), cameraRows(rules, removedCameras, reshape), h("div.fields", own.needed(t("Deadline, ms"), "deadline_ms"))),
      part("thresholds", h("h2", t("Score from which a detection is a defect")), h("div.fields.even", labels.map(threshold))),
      part(
        "alarms",
        h("h2", t("Alarms; 0 turns one off")),
        h(
          "div.fields.even",
          alarms.needed(t("Rejects in a row"), "rejects"),
          alarms.needed(t("Repeats at one place"), "repeats"),
          alarms.needed(t("Shade drift, ΔE"), "drift_delta_e"),
          alarms.needed(t("Silence, s"), "silent_s"),
        ),
      ),
    );
  }

  render();
  return { form, render };
}
