// One tile: its views, its defects, why it got its grade, and what was said of it since.

import { download, get } from "../api.js";
import { fill, h, shortcuts } from "../dom.js";
import { number, signed, stamp, tileName } from "../format.js";
import { t } from "../language.js";
import { badge, button, card, facts, field, quiet, select } from "../parts.js";
import { lazyCloseUp } from "../pictures.js";
import { viewer } from "../viewer.js";
import { faceComparison, faceFacts, teachingActions } from "./tile-face.js";
import { layersOf, timeline } from "./tile-results.js";

export default async function tilePage(page) {
  const { id, query, signal, may } = page;
  if (!id) throw new Error(t("The address names no tile."));
  const history = await get(`/history/${id}`, {}, signal), { tile } = history;
  const frames = tile.frames.toSorted((a, b) => (a.camera ?? "").localeCompare(b.camera ?? ""));
  const [layers, teaching] = await Promise.all([layersOf(history, frames, signal), teachingActions(page, tile)]), compared = faceComparison(signal);
  const [view, actions, closeUps] = [viewer(signal), h("div.row.end"), h("div.close-ups")];
  const tabs = frames.map((frame, n) => button([frame.camera ?? t("View {number}", { number: n + 1 }), badge({ verdict: frame.verdict }), frame.late && t("late")], () => show(frame)));
  let shown, layer;

  function show(frame, chosen) {
    view.mark(layer.marks.filter((mark) => mark.frame === frame).map((mark) => ({ ...mark.drawn, selected: mark === chosen })));
    layer.listed.forEach((mark, n) => (closeUps.children[n].ariaPressed = mark === chosen));
    if (frame === shown) return chosen && view.focus(chosen.box);
    shown = frame;
    tabs.forEach((tab, n) => (tab.ariaPressed = frames[n] === frame));
    view.show(frame.id, chosen?.box);
    compared.show(frame);
    const name = `${frame.id}.${frame.image.media_type.split("/")[1]}`;
    fill(
      actions,
      h("small", `${frame.image.width} × ${frame.image.height}`),
      button(t("Original"), () => download(`/inspections/${frame.id}/image`, {}, name)),
      may("operator") && h("a.button", { href: `#/review/${frame.id}` }, t("Review")),
    );
  }

  function closeUp(mark) {
    const views = [mark.frame.camera, mark.also_seen_by?.length > 0 && `+${mark.also_seen_by.length}`].filter(Boolean).join(" ");
    const lines = [[mark.size_mm && `${number(mark.size_mm, 1)} mm`, mark.zone], [mark.contrast != null && t("contrast {contrast}", mark)], [views, mark.score != null && number(mark.score, 2)]];
    const notes = lines.map((parts) => h("small", parts.filter(Boolean).join(" · ")));
    return button([lazyCloseUp(mark.frame, mark, signal), h("b", { title: mark.drawn.label }, mark.drawn.label), notes], () => show(mark.frame, mark));
  }

  function choose(name) {
    layer = layers.find((each) => each.name === name);
    fill(closeUps, layer.listed.map(closeUp));
    if (frames.length) show(shown ?? frames.find((frame) => frame.id === id) ?? layer.listed[0]?.frame ?? frames[0]);
  }

  choose((layers.find(({ name }) => name === query.job) ?? layers.at(-1)).name);
  const options = layers.map(({ name, title }) => [name, title]);
  const choice = layers.length > 1 && field(t("Boxes shown"), select({ onchange: ({ target }) => choose(target.value) }, options, layer.name));
  shortcuts(signal, Object.fromEntries(frames.slice(0, 9).map((frame, n) => [n + 1, () => show(frame)])));
  return [
    h("div.work", h("div.row", tabs, actions), frames.length ? view.node : card(null, quiet(t("No frame of this tile arrived."))), compared.node),
    h(
      "div.side",
      summary(tile, teaching),
      (choice || layer.listed.length > 0) && card(t("Defects"), choice, closeUps),
      card(t("Scores and reviews"), timeline(history)),
    ),
  ];
}

function summary(tile, teaching) {
  const { dimensions: size, shade } = tile;
  return card(
    null,
    h("div.row.spread", h("h1", t("Tile {name}", { name: tileName(tile) })), badge(tile)),
    h("ul.reasons", tile.reasons.map((reason) => h("li", reason))),
    tile.backlog && quiet(t("It came too late to be sorted.")),
    facts([
      [t("Line"), tile.line],
      [t("Product"), tile.product],
      [t("Lot"), tile.lot],
      [t("Time"), stamp(tile.opened_at)],
      [t("Size"), size && `${signed(size.error_mm, 2)} mm ${size.size_class ?? ""}`],
      [t("Out of square"), size && `${number(size.squareness_mm, 2)} mm`],
      [t("Bow of a side"), size?.straightness_mm != null && `${number(size.straightness_mm, 2)} mm`],
      [t("Shade"), shade && `ΔE ${number(shade.delta_e, 2)} ${shade.shade_class ?? ""}`],
      ...faceFacts(tile.face),
      [t("Missing views"), tile.missing_cameras.join(", ")],
    ]),
    teaching,
  );
}
