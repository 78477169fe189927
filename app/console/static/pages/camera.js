// Setting a camera up: its latest frame, its focus and exposure, ignored regions, and the reference.

import { get, given, lastOnly, post } from "../api.js";
import { histogram } from "../charts.js";
import { every, fill, h } from "../dom.js";
import { NONE, number, percent, signed, stamp, words } from "../format.js";
import { ask, numberInput } from "../forms.js";
import { t } from "../language.js";
import { button, card, check, facts, field, figure, icon, notify, problem, quiet, select, tileLink } from "../parts.js";
import { markOf, whyNoPicture, within } from "../pictures.js";
import { chosenRecipe, productChoice, productPage } from "../products.js";
import { editOf } from "../recipe-edits.js";
import { hold } from "../unsaved.js";
import { viewer } from "../viewer.js";
import { seesWholeTile } from "./recipes-cameras.js";

const FOLLOW_MS = 2000;

export default async function cameraPage(page) {
  const { query, signal, may, go } = page;
  const { all, recipe } = await chosenRecipe(page), product = recipe.name, edit = editOf(recipe, render), { rules } = edit;
  const names = Object.keys(rules.cameras), name = names.includes(query.camera) ? query.camera : names[0];
  const [view, health, regions, taken] = [viewer(signal, added), h("div.stack"), h("div.stack"), h("small")];
  const [admin, newest] = [may("admin"), lastOnly()];
  const camera = () => rules.cameras[name];
  let frame, outline, following = false, drawing = false;

  /** A product that cannot run before it is calibrated has no frames, so its reference tile comes under another's name. */
  async function latestFrame() {
    const last = async (filter) => (await get("/inspections", { ...filter, camera: names.length > 1 ? name : null, limit: 1 }, signal)).items[0];
    const found = (product !== "default" && !query.any && (await last({ product }))) || (await last({}));
    return [found, found && found.id !== frame?.id && (await get(`/inspections/${found.id}/camera-check`, {}, signal).catch((error) => error))];
  }

  async function latest() {
    const [found, checked] = await newest(latestFrame());
    if (!found) return fill(health, quiet(t("This camera has sent no frame yet.")));
    if (!checked || document.querySelector("dialog")) return;
    await newest(view.show(found.id, undefined, { keep: true }));
    [frame, outline] = [found, checked.survey?.corners];
    fill(taken, frameFacts().map(([, value]) => [value, " · "]), `${frame.image.width} × ${frame.image.height}`);
    fill(health, checked instanceof Error ? problem(whyNoPicture(checked)) : readings(checked, camera(), seesWholeTile(rules, camera())));
    render();
  }

  const frameFacts = () => [[t("Frame"), tileLink(frame.id, stamp(frame.received_at))], [t("Taken while making"), frame.product ?? "default"]];

  function render() {
    const { ignore = [], calibration } = camera() ?? {};
    const detection = (defect) =>
      ignore.some((box) => within(defect.box, box)) ? { box: defect.box, label: t("{label}: ignored", { label: words(defect.label) }), kind: "dismissed" } : markOf(defect);
    view.mark([
      ...(outline?.length ? [{ outline, kind: "guide" }] : []),
      ...(calibration?.white_patch ? [{ box: calibration.white_patch, label: t("white patch"), kind: "guide" }] : []),
      ...ignore.map((box, n) => ({ box, label: t("ignored {number}", { number: n + 1 }), kind: "doubt", shaded: true })),
      ...(frame?.defects ?? []).map(detection),
    ]);
    const remove = (n) => button(t("Remove"), () => (ignore.splice(n, 1), render()));
    const region = (box, n) => h("div.row.spread", h("span", h("b", n + 1), " ", box.join(", ")), admin && remove(n));
    const hidden = (frame?.defects ?? []).filter((defect) => ignore.some((box) => within(defect.box, box))).length;
    const effect = frame?.defects.length > 0 && quiet(t("Defects of this frame inside a region: {hidden} of {all}", { hidden, all: frame.defects.length }));
    fill(regions, ignore.length ? ignore.map(region) : quiet(t("None. A detection wholly inside one is dropped.")), effect);
    save.disabled = !edit.changed();
  }

  function draw(on) {
    view.draw((drawing = on));
    drawButton.ariaPressed = on;
  }

  function added(box) {
    camera().ignore.push(box);
    draw(false);
    render();
  }

  function done(text, failed) {
    notify(text, failed);
    page.finish(productPage("camera", product, { camera: name }));
  }

  function calibrate() {
    if (!frame) throw new Error(t("There is no frame to take as the reference."));
    if (edit.changed()) throw new Error(t("Save or remove the new regions first."));
    const asked = { product, camera: name, inspection: frame.id };
    async function submit(size) {
      const saved = await post("/calibrate", null, { ...asked, replaces: edit.base.version, ...given(size) }).catch(edit.refused);
      done([t("Reference saved in version {version}", saved), ...saved.reference.reasons].join(". "), saved.reference.reasons.length > 0);
    }
    const side = (label, key) => field(label, numberInput({ name: key, placeholder: rules.tile?.[key] }));
    const note = quiet(t("From now on, size, shade, focus and exposure are judged against this frame. Give the tile's measured size if it is not the nominal one."));
    const about = facts([[t("Camera"), name], ...frameFacts()]), sides = h("div.pair", side(t("Width, mm"), "width_mm"), side(t("Height, mm"), "height_mm"));
    ask(t("Save as the reference of {product}", { product }), t("Save"), submit, about, note, sides);
  }

  const drawButton = button(t("Draw a region"), () => draw(!drawing));
  const save = button(t("Save regions"), async () => done(t("Saved {name} as version {version}", await edit.save())), { class: "primary" });
  const scale = camera()?.calibration?.mm_per_px.map((mm) => number(mm, 4)).join(" × ");
  const link = () => h("a", { href: productPage("recipes", product) }, t("its recipe"));
  const state = scale ? t("Calibrated: {scale} mm a pixel.", { scale }) : t("Not calibrated. Lay the reference tile straight under the camera.");
  const reference = camera() && seesWholeTile(rules, camera())
    ? [quiet(state), admin && button(t("Save this frame as the reference…"), calibrate)]
    : quiet(t("Only a listed camera that sees the whole tile has one. Say so in {recipe}.", { recipe: link() }));
  render();
  hold(signal, edit.changed);
  await latest();
  const unknown = (error) => error.name === "AbortError" || ((frame = null), fill(health, problem(error.message)));
  every(FOLLOW_MS, signal, () => following && !drawing && latest().catch(unknown));
  const change = (values) => go({ product, camera: name, any: query.any, ...values });
  const sources = [["", t("Its own")], ["1", t("All")]];
  const bar = h(
    "div.filters",
    productChoice(page, all, recipe),
    camera() && field(t("Camera"), select({ name: "camera", onchange: ({ target }) => change({ camera: target.value }) || (target.value = name) }, names, name)),
    field(t("Frames"), select({ name: "any", onchange: ({ target }) => change({ any: target.value }) || (target.value = query.any ?? "") }, sources, query.any)),
    button(t("Latest frame"), latest),
    check(t("Follow"), false, (on) => (following = on)),
    h("div.row.end", taken),
  );
  return [
    h("div.work", bar, view.node),
    h(
      "div.side",
      card(t("Focus and exposure"), health),
      card(t("Ignored regions"), camera() ? [regions, admin && h("div.row", drawButton, save)] : quiet(t("List the product's cameras in {recipe} first.", { recipe: link() }))),
      card(t("Reference of {product}", { product }), reference),
    ),
  ];
}

function readings({ survey, exposure_stops: stops, fault, clipped, histogram: shares }, camera, whole) {
  const sharp = camera?.calibration?.blur_px;
  const state = whole ? problem(fault) : quiet(t("No outline or focus: {fault}.", { fault }));
  const light = stops != null ? t("stops") : !sharp ? t("no reference") : camera.calibration.white_patch ? t("not measured") : t("needs a white patch");
  return [
    fault ? state : h("p", icon("pass"), " ", t("The whole tile is in view, sharp and lit.")),
    h(
      "div.figures",
      figure(t("Edge blur"), survey?.blur_px ? `${number(survey.blur_px, 1)} px` : NONE, sharp ? t("reference {value}", { value: number(sharp, 1) }) : t("less is sharper")),
      figure(t("Exposure"), signed(stops, 2), light),
      figure(t("Clipped"), percent(clipped), t("of pixels")),
    ),
    histogram(shares),
  ];
}
