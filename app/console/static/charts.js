// Charts as SVG, which print. Every mark has its number beside it or in its title.

import { h, svg } from "./dom.js";
import { localTime, number, percent, words } from "./format.js";
import { t } from "./language.js";
import { quiet } from "./parts.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [720, 250, 58, 14, 28];
const DAY_MS = 86_400_000;

const chart = (label, width, height, ...children) =>
  svg("svg.chart", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, children);
const text = (x, y, anchor, content) => svg("text", { x, y, "text-anchor": anchor }, content);

function ticks(low, high) {
  const rough = (high - low) / 4, power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((n) => n * power).find((each) => each >= rough);
  const first = Math.floor(low / step + 1e-9);
  return Array.from({ length: Math.ceil(high / step - 1e-9) - first + 1 }, (_, n) => (first + n) * step);
}

/** Each series has a `name` and `points` of [time, value]. The axis takes in at least `range`. */
export function lineChart(label, series, range, write) {
  const points = series.flatMap((each) => each.points);
  const [times, values] = [points.map(([time]) => +new Date(time)), points.map(([, value]) => value)];
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const levels = ticks(Math.min(...values, range[0]), Math.max(...values, range[1]));
  const x = (time) => LEFT + (WIDTH - LEFT - 10) * (last > first ? (new Date(time) - first) / (last - first) : 0.5);
  const y = (value) => TOP + (HEIGHT - TOP - BOTTOM) * ((levels.at(-1) - value) / (levels.at(-1) - levels[0]));
  const [from, to] = last - first > 4 * DAY_MS ? [0, 10] : last - first > DAY_MS ? [5, 16] : [11, last - first > 600_000 ? 16 : 19];
  const when = (time) => localTime(time).slice(from, to).replace("T", " ");
  const shares = last > first ? [0, 0.25, 0.5, 0.75, 1] : [0.5];
  return [
    chart(
      label, WIDTH, HEIGHT,
      levels.map((level) => [svg("path.grid", { d: `M${LEFT} ${y(level)}H${WIDTH}` }), text(LEFT - 8, y(level) + 4, "end", write(level))]),
      shares.map((share) => {
        const time = first + share * (last - first);
        return text(x(time), HEIGHT - 6, { 0: "start", 1: "end" }[share] ?? "middle", when(time));
      }),
      series.map(({ points }, index) =>
        svg(
          `g.series-${index}`,
          svg("polyline", { points: points.map(([time, value]) => [x(time), y(value)]).join(" ") }),
          points.map(([time, value]) => svg("circle", { cx: x(time), cy: y(value), r: points.length > 60 ? 1.5 : 3 }, svg("title", `${when(time)}: ${write(value)}`))),
        ),
      ),
    ),
    series.length > 1 && h("p.legend", series.map(({ name }, index) => h(`span.series-${index}`, name))),
  ];
}

/** Bars, largest first, each with the share of all that it and those above it make up. */
export function pareto(counts, empty, { running = true, of } = {}) {
  const sorted = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  const total = sorted.reduce((sum, [, count]) => sum + count, 0);
  if (!total) return quiet(empty);
  let sum = 0;
  const bar = ([name, count]) => [
    h("span", words(name)),
    h("meter", { value: count, max: sorted[0][1], "aria-label": words(name) }),
    h("b", number(count)),
    h("small", percent((running ? (sum += count) : count) / (of ?? total))),
  ];
  return h("div.bars", sorted.map(bar));
}

export function heatMap(cells) {
  const most = Math.max(...cells.flat()), side = 30;
  const cell = (count, column, row) => {
    const [x, y] = [column * side, row * side], heat = count && 0.2 + (0.8 * count) / most;
    const square = { x: x + 1, y: y + 1, width: side - 2, height: side - 2, rx: 2 };
    return svg(
      heat > 0.6 ? "g.hot" : "g",
      svg("rect.cold", square),
      count > 0 && [svg("rect.heat", { ...square, opacity: heat }), text(x + side / 2, y + side / 2 + 4, "middle", count)],
    );
  };
  const length = cells.length * side;
  return chart(t("Heat map of defects"), length, length, cells.map((row, y) => row.map((count, x) => cell(count, x, y))));
}

export function histogram(shares) {
  const most = Math.sqrt(Math.max(...shares)); // so that a few clipped pixels still show
  const bar = (share, n) => {
    const height = (70 * Math.sqrt(share)) / most;
    return svg("rect.bin", { x: n * 5, y: 72 - height, width: 4, height });
  };
  const base = [svg("path.grid", { d: "M0 72H320" }), text(0, 90, "start", t("black")), text(320, 90, "end", t("white"))];
  return chart(t("Histogram of brightness"), 320, 94, shares.map(bar), base);
}
