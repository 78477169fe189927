// A bar of filters whose values live in the address.

import { address, get, given } from "./api.js";
import { h } from "./dom.js";
import { localTime, stamp, words } from "./format.js";
import { t } from "./language.js";
import { button, field, quiet, select } from "./parts.js";

const HOURS = { "1h": 1, "8h": 8, "24h": 24, "7d": 168, "30d": 720 };
export const SPANS = [
  ["all", t("All time")], ["1h", t("Last hour")], ["8h", t("Last 8 hours")], ["24h", t("Last 24 hours")],
  ["7d", t("Last 7 days")], ["30d", t("Last 30 days")], ["custom", t("From, to")],
];
export const FILTER_LABELS = {
  tile_id: t("Tile id"), verdict: t("Verdict"), line: t("Line"), product: t("Product"), lot: t("Lot"), camera: t("Camera"),
  since: t("From"), until: t("To"),
};
const VERDICTS = [["", t("Any")], ...["pass", "fail", "error"].map((verdict) => [verdict, words(verdict)])];

/** A date, or a time with no zone, is the browser's. What is no time is left for the API to refuse. */
function instant(text) {
  const time = /^\d{4}-\d\d-\d\d($|[T ][\d:.]+$)/.test(text) && Date.parse(text.length === 10 ? `${text}T00:00` : text);
  return time ? new Date(time).toISOString() : text;
}

const spanOf = (query, usual) => (query.since || query.until ? "custom" : (query.last ?? usual));

/** The API's parameters for an address's. */
export function selection(query, names, usual = "all") {
  const hours = HOURS[spanOf(query, usual)];
  const since = hours ? new Date(Date.now() - hours * 3_600_000).toISOString() : instant(query.since);
  return given({ ...Object.fromEntries(names.map((name) => [name, query[name]?.trim()])), since, until: instant(query.until) });
}

/** The selection, ended at the gateway's present time: every request for it then means the same tiles. */
export async function fixedSelection({ query, signal }, names, usual) {
  const wanted = selection(query, names, usual), { closed, until } = await get("/tile-count", wanted, signal);
  return { wanted: { ...wanted, until }, count: closed };
}

export const sameTiles = (page, name, wanted) => page.visit(address(`#/${name}`, wanted));

/** On paper, it says which tiles a report is of. */
export function reportHeading({ line, product, lot, since, until }, title) {
  const of = [line && t("Line {line}", { line }), product, lot && t("Lot {lot}", { lot })].filter(Boolean).join(", ") || t("All lines");
  const times = { since: since ? stamp(since) : t("The first tile"), until: stamp(until), zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  return h("div.printed", h("h1", title(of)), quiet(t("{since} to {until}, {zone}", times)));
}

/** `actions` are pairs of a label and a function. What is typed is applied before one runs. */
export function filterBar({ query, go }, names, usual, actions = []) {
  const span = spanOf(query, usual);
  const control = (name) =>
    field(
      FILTER_LABELS[name],
      name === "verdict"
        ? select({ name }, VERDICTS, query.verdict)
        : h("input", { name, type: "search", value: query[name], placeholder: t("Any"), maxlength: 255 }),
    );
  const time = (name) => {
    const value = Date.parse(query[name]) ? localTime(instant(query[name])).slice(0, 16) : null;
    return field(FILTER_LABELS[name], h("input", { name, type: "datetime-local", value }));
  };

  /** What the bar shows, as an address has it. A time that was not touched keeps its seconds. */
  function values() {
    const shown = Object.fromEntries(new FormData(bar));
    for (const name of ["since", "until"]) {
      const input = shown.last === "custom" && bar.elements[name];
      shown[name] = !input?.value ? null : input.value === input.defaultValue ? query[name] : instant(input.value);
    }
    return { ...shown, last: shown.last === usual ? null : shown.last };
  }

  function apply(event) {
    event.preventDefault();
    go(values());
  }

  const typed = () => [...bar.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
  const again = (n) => (main) => main.querySelectorAll(".filters .end button")[n]?.click();
  // Text is applied by Enter: leaving a field for the next must not redraw the page.
  const bar = h(
    "form.filters",
    { role: "search", onsubmit: apply, onchange: (event) => event.target.matches("select") && apply(event) },
    names.map(control),
    field(t("Time"), select({ name: "last" }, SPANS, span)),
    span === "custom" && [time("since"), time("until")],
    h("button", t("Apply")),
    h("div.row.end", actions.map(([label, run], n) => button(label, () => (typed() ? bar.reportValidity() && go(values(), again(n)) : run())))),
  );
  return Object.assign(bar, { values });
}
