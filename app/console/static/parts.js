// The pieces that pages are made of.

import { fill, h, svg } from "./dom.js";
import { gradeName, NONE, words } from "./format.js";
import { t } from "./language.js";

// Each verdict has a shape and a word besides its colour.
const SHAPES = {
  pass: "M4 13l5.500 5.500L20 6.500",
  fail: "M5 5l14 14M19 5L5 19",
  error: "M12 3L2 21h20zM12 11v3M12 17.500v.1",
  open: "M5 12h.1M12 12h.1M19 12h.1",
};

export const icon = (kind) =>
  svg(`svg.icon.${kind}`, { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: SHAPES[kind] }));

export function badge({ verdict, grade }) {
  const kind = verdict ?? "open";
  return h(`span.badge.${kind}`, icon(kind), h("b", words(kind)), grade && h("span", gradeName(grade)));
}

export const card = (title, ...children) => h("section.card", title && h("h2", title), children);
export const quiet = (...text) => h("p.quiet", text);
export const problem = (text) => h("p.problem", { role: "alert" }, icon("error"), h("span", text));
export const field = (label, control) => h("div.field", h("label", h("span", label), control));
export const tileLink = (key, ...content) => h("a", { href: `#/tile/${key}` }, content);
export const figure = (label, value, note) =>
  h("div.figure", h("span", label), h("strong", value), note && h("small", note));

export const check = (label, checked, change) =>
  h("label.check", h("input", { type: "checkbox", checked, onchange: (e) => change?.(e.target.checked) }), label);

/** Each option is a value, or a value and its text. */
export function select(attributes, options, chosen) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const items = pairs.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", attributes, items);
}

export const facts = (pairs) =>
  h("dl.facts", pairs.filter(([, value]) => value).map(([name, value]) => h("div", h("dt", name), h("dd", value))));

export const row = (cells) => h("tr", cells.map((cell) => h("td", cell ?? NONE)));
export const table = (heads, rows) =>
  h("div.scroll", h("table", h("thead", h("tr", heads.map((head) => h("th", head)))), h("tbody", rows.map(row))));

/** A table of a list in the API, which grows by a page at each press. Back finds its rows in `place`. */
export async function pagedTable(heads, load, cells, empty, place = {}) {
  const list = (place.list ??= await load());
  if (!list.items.length) return quiet(empty);
  const node = table(heads, list.items.map(cells));
  const more = button(t("Show more"), async () => {
    const { items, next } = await load(list.next);
    Object.assign(list, { items: [...list.items, ...items], next });
    node.querySelector("tbody").append(...items.map(cells).map(row));
    more.hidden = !next;
  });
  more.hidden = !list.next;
  return [node, more];
}

let hiding;
export function notify(text, failed = false) {
  const notice = fill(document.querySelector("#notice"), h("p", icon(failed ? "error" : "pass"), text));
  clearTimeout(hiding);
  hiding = setTimeout(() => fill(notice), failed ? 10_000 : 3000);
}

/** An action that runs once at a time, and says why it failed. */
export function guarded(action, report = (error) => notify(error.message, true)) {
  let busy = false;
  return async (event) => {
    event?.preventDefault?.();
    if (busy) return;
    const source = event?.currentTarget;
    busy = true;
    source?.setAttribute("aria-busy", "true");
    try {
      await action(event);
    } catch (error) {
      if (error.name !== "AbortError") report(error);
    } finally {
      busy = false;
      source?.removeAttribute("aria-busy");
    }
  };
}

/** The second click of a double click would act on what the first brought up, so only a button that `repeats` takes it. */
export function button(label, action, { key, repeats, ...attributes } = {}) {
  const run = guarded(action), onclick = (event) => (repeats || event.detail < 2) && run(event);
  return h("button", { type: "button", onclick, ...attributes }, label, key && h("kbd", { "aria-hidden": "true" }, key));
}

/** A button that opens the browser's choice of files. */
export function filePicker(label, attributes, take, style = {}) {
  const chosen = guarded(async () => {
    const files = [...input.files];
    [input.value, opener.disabled] = ["", true];
    await take(files).finally(() => (opener.disabled = false));
  });
  const input = h("input", { type: "file", hidden: true, onchange: chosen, ...attributes });
  const opener = button(label, () => input.click(), style);
  return [opener, input];
}
