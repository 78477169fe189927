// Numbers, times and names, as the console writes them.

import { language, plural, t } from "./language.js";

export { gradeName, words } from "./language.js";

export const NONE = "–";

export const number = (value, digits = 0, signDisplay = "auto") =>
  value == null
    ? NONE
    : value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });

/** Rounded down, so that only all is 100%. */
export const percent = (share) =>
  share == null ? NONE : `${number(Math.floor(share * 1000 + 1e-6) / 10, 1)}%`;
export const signed = (value, digits) => number(value, digits, "exceptZero");
export const tileCount = (count) => plural("{count} tile", "{count} tiles", count);
export const tileName = (tile) => tile.tile_id ?? `…${(tile.key ?? tile.id).slice(-6)}`;
export const recipeName = (recipe) =>
  recipe.version ? `${recipe.name} v${recipe.version}` : t("{name}, unsaved", recipe);
export const modelName = (model) => `${model.name}@${model.digest.slice(0, 12)}`;

/** Like 2027-01-04T08:15:02, in the browser's time zone. */
export function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

export const clock = (time) => localTime(time).slice(11);
export const stamp = (time) => (time ? localTime(time).replace("T", " ") : NONE);

/** Monday is 1, as was the first of January 2024. */
export const weekday = (day) => new Date(2024, 0, day).toLocaleDateString(language, { weekday: "short" });

export function duration(ms) {
  const units = [[86_400_000, "d"], [3_600_000, "h"], [60_000, "min"], [1000, "s"]];
  const [size, unit] = units.find(([size]) => ms >= 2 * size) ?? units.at(-1);
  return `${Math.floor(ms / size)} ${unit}`;
}
