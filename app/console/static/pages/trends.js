// The figures of a time or a lot, which print as a report of one page.

import { download, get, lastOnly } from "../api.js";
import { heatMap, lineChart, pareto } from "../charts.js";
import { fill, h } from "../dom.js";
import { filterBar, fixedSelection, reportHeading, sameTiles } from "../filters.js";
import { number, percent, tileCount, words } from "../format.js";
import { plural, t } from "../language.js";
import { card, figure, problem, quiet, select } from "../parts.js";

const FILTERS = ["line", "product", "lot"];
const HOURLY_MS = 8 * 86_400_000;
const FEW_PERIODS = 4;

export default async function trendsPage(page) {
  const { query, signal } = page, usual = query.lot ? "all" : "8h";
  const { wanted } = await fixedSelection(page, FILTERS, usual);
  const trends = await get("/trends", wanted, signal), { steps } = trends;
  const per = new Date(steps.at(-1)?.start) - new Date(steps[0]?.start) > HOURLY_MS ? "day" : "hour";
  const { total, rows } = await get("/stats", { ...wanted, per }, signal);
  const bar = filterBar(page, FILTERS, usual, [
    [t("List these tiles"), () => sameTiles(page, "history", wanted)],
    [t("Download XLSX"), () => download("/stats.xlsx", { ...wanted, per }, "stats.xlsx")],
    [t("Print report"), () => print()],
  ]);
  if (!total.tiles) return [bar, card(null, quiet(t("No tile matches.")))];

  const read = tileCount(steps.reduce((sum, step) => sum + step.tiles, 0));
  const sample = () => trends.sampled && quiet(t("From a sample of {tiles}, spread over the time.", { tiles: read }));
  const fine = rows.length < FEW_PERIODS && steps.length > rows.length;
  const yields = (fine ? steps : rows).map((each) => [each.start, each.passed / each.tiles]);
  const yieldTitle = fine ? t("Yield over time") : per === "day" ? t("Yield by the day") : t("Yield by the hour");
  const shares = (counts, empty, of) => pareto(counts, empty, { running: false, of });
  const shades = Object.keys(total.shade_classes).length > 0 && [h("h2", t("Shade classes")), shares(total.shade_classes)];
  return [
    bar,
    reportHeading(wanted, (of) => (wanted.lot ? t("Lot report: {of}", { of }) : t("Report: {of}", { of }))),
    card(
      null,
      h(
        "div.figures",
        figure(t("Yield"), percent(total.yield)),
        figure(t("Tiles"), number(total.tiles)),
        figure(t("Passed"), number(total.passed)),
        figure(t("Failed"), number(total.failed)),
        figure(t("In error"), number(total.errors)),
      ),
    ),
    h(
      "div.charts",
      card(yieldTitle, lineChart(t("Yield over time"), [{ points: yields }], [0.96, 1], (share) => `${number(share * 100)}%`), fine && sample()),
      card(t("Defects by class, with their running share"), pareto(total.defects, t("No defects"))),
      places(trends.heat_map, Object.keys(total.defects), (label) => get("/trends", { ...wanted, label }, signal), sample()),
      card(t("Shade drift from the reference"), shade(steps, sample())),
      card(t("Grades"), shares(total.grades, t("None"), total.tiles), shades),
    ),
  ];
}

function shade(steps, sample) {
  const measured = steps.filter((step) => step.delta_e != null);
  if (!measured.length) return quiet(t("Shade is measured once a product is taught, or its camera has a reference tile."));
  const series = (name, key) => ({ name, points: measured.map((step) => [step.start, step[key]]) });
  const both = [series(t("ΔE, median"), "delta_e"), series(t("ΔL*, lighter above 0"), "delta_l")];
  return [lineChart(t("Shade drift"), both, [0, 1], (value) => number(value, 1)), sample];
}

function places(first, labels, load, sample) {
  const [title, map, newest] = [h("h2"), h("div.heat-map"), lastOnly()];

  function show({ on, cells, in_frame: unplaced }) {
    const note = plural("{count} defect has no place on its tile, and lies where it was in the frame.", "{count} defects have no place on their tiles, and lie where they were in the frame.", unplaced);
    fill(title, on === "tile" ? t("Where defects fall on the tile") : t("Where defects fall on the frame"));
    fill(map, heatMap(cells), on === "tile" && unplaced > 0 && quiet(note));
  }

  function onchange({ target }) {
    fill(map, quiet(t("Loading…")));
    newest(load(target.value)).then(({ heat_map }) => show(heat_map), (error) => error.name === "AbortError" || fill(map, problem(error.message)));
  }

  const choice = select({ "aria-label": t("Class"), onchange }, [["", t("All classes")], ...labels.map((label) => [label, words(label)])]);
  show(first);
  return card(null, title, choice, map, sample);
}
