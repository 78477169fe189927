// Live's side: yield, pace and latency, alarms, the disk, and what the line is making.

import { get, lastOnly } from "../api.js";
import { pareto } from "../charts.js";
import { every, fill, h } from "../dom.js";
import { clock, NONE, number, percent, tileCount, words } from "../format.js";
import { plural, t } from "../language.js";
import { button, card, facts, figure, icon, quiet, select } from "../parts.js";
import { changeOver } from "./live-changeover.js";

const [REFRESH_MS, DISK_MS] = [5000, 60_000];
const FEW_DAYS = 7;
// Counts of whole quarters of an hour cost the gateway next to nothing.
const [YIELD_MS, QUARTER_MS] = [8 * 3_600_000, 900_000];

export function lineFigures({ query: { line }, signal, may, go }) {
  const [figures, grades, alarms] = [h("div.figures"), h("div"), h("div.alarms", { "aria-live": "polite" })];
  const [making, disk, choice, newest] = [h("div"), h("div.disk"), h("div"), lastOnly()];
  let tile, lines = [], said, listed;

  const current = () => {
    const name = line ?? tile?.line ?? null;
    return { line: name, ...lines.find((each) => each.line === name) };
  };

  // A frame may name another product than its line's, so a tile since the changeover has the last word.
  function showMaking() {
    const set = current(), now = !tile || new Date(set.changed_at) > new Date(tile.opened_at) ? set : tile;
    fill(making, facts([[t("Line"), set.line ?? NONE], [t("Product"), now.product ?? "default"], [t("Lot"), now.lot ?? NONE]]));
  }

  async function read() {
    const since = new Date(Math.ceil((Date.now() - YIELD_MS) / QUARTER_MS) * QUARTER_MS).toISOString();
    const soon = AbortSignal.any([signal, AbortSignal.timeout(2 * REFRESH_MS)]);
    const [stats, pace, standing, known, fault] = await newest(
      Promise.all([
        get("/stats", { line, since, per: "all", by: "line" }, soon),
        get("/pace", { line }, soon),
        get("/alarms", { line, active: true }, soon),
        get("/lines", {}, soon),
        get("/readyz", {}, soon).then(() => null, (error) => error.message),
      ]),
    );
    lines = known;
    showFigures(stats.total, pace, since);
    showAlarms([...(fault ? [{ kind: "not_ready", message: fault }] : []), ...standing.items]);
    showLines([...new Set([line, ...[...known, ...stats.rows].map((each) => each.line)].filter(Boolean))].sort());
    showMaking();
  }

  function showFigures(total, pace, since) {
    const tiles = tileCount(total.tiles);
    const counts = total.errors > 0 ? t("{tiles}, {errors} in error", { tiles, errors: number(total.errors) }) : tiles;
    fill(
      figures,
      figure(t("Yield since {time}", { time: clock(since).slice(0, 5) }), percent(total.tiles ? total.yield : null), counts),
      figure(t("Pace"), number(pace.tiles_per_minute), t("tiles a minute")),
      figure(t("Latency"), number(pace.latency_p50_ms), `ms · p99 ${number(pace.latency_p99_ms)}`),
    );
    fill(grades, pareto(total.grades, "", { running: false, of: total.tiles }));
  }

  function showAlarms(items) {
    if (said === (said = JSON.stringify(items))) return;
    const alarm = ({ kind, line, message, raised_at }) => {
      const where = [line && t("Line {line}", { line }), raised_at && t("since {time}", { time: clock(raised_at) })];
      return h("div.alarm", icon("error"), h("b", words(kind)), h("small", where.filter(Boolean).join(" · ")), h("p", message));
    };
    fill(alarms, items.length ? items.map(alarm) : quiet(icon("pass"), " ", t("None")));
  }

  function showLines(names) {
    if (listed === (listed = JSON.stringify(names))) return;
    const attributes = { name: "line", "aria-label": t("Line shown"), onchange: (event) => go({ line: event.target.value }) };
    const options = [["", t("All lines")], ...names.map((name) => [name, t("Line {line}", { line: name })])];
    fill(choice, (line || names.length > 1) && select(attributes, options, line));
  }

  async function showDisk() {
    const { days_left: days, retention } = await get("/storage", {}, signal);
    const left =
      days == null ? t("No end of disk in sight.") : days < 1 ? t("Disk for less than a day.") : plural("Disk for {count} day.", "Disk for {count} days.", Math.floor(days));
    const rule = !retention && h("a", { href: "/manual/operations.html#retention", target: "_blank" }, t("Old images are never removed."));
    fill(disk, quiet(days != null && days < FEW_DAYS && [icon("error"), " "], left, h("br"), rule));
  }

  function unknown(error) {
    if (error.name === "AbortError") return;
    fill(figures, [t("Yield"), t("Pace"), t("Latency")].map((label) => figure(label, NONE, words("not_known"))));
    fill(grades);
    showAlarms([{ kind: "not_known", message: error.message }]);
  }

  const refresh = () => read().catch(unknown);
  every(REFRESH_MS, signal, refresh);
  every(DISK_MS, signal, () => showDisk().catch(() => fill(disk)));
  const change = may("operator") && button(t("Change over…"), () => changeOver(current().line, tile, refresh));
  return {
    node: h("div.side", card(null, figures, grades), card(t("Alarms"), alarms, disk), card(t("Making"), making, h("div.row", change, choice))),
    connected: (up) => (up ? refresh() : newest(Promise.reject(new Error(t("The gateway does not answer.")))).catch(unknown)),
    heard(latest) {
      if (!tile && said) refresh();
      tile = latest;
      showMaking();
    },
  };
}
