// What each shift made, and the calendar that says when shifts run.

import { download, get, put } from "../api.js";
import { fill, h } from "../dom.js";
import { filterBar, fixedSelection, reportHeading } from "../filters.js";
import { gradeName, number, percent, weekday } from "../format.js";
import { ask } from "../forms.js";
import { t } from "../language.js";
import { button, card, check, field, figure, notify, quiet, table } from "../parts.js";
import { hold } from "../unsaved.js";

const FILTERS = ["line", "product", "lot"];
const WEEK = [1, 2, 3, 4, 5, 6, 7];
const HEADS = [t("Day"), t("Shift"), t("Line"), t("Product"), t("Tiles"), t("Passed"), t("Failed"), t("In error"), t("Yield"), "m²", t("m² passed"), t("Grades")];

const hours = ({ starts, ends }) => `${starts.slice(0, 5)}–${ends.slice(0, 5)}`;

export default async function shiftsPage(page) {
  const { signal, may } = page, { wanted } = await fixedSelection(page, FILTERS, "7d");
  const [{ total, rows, time_zone: zone }, calendar] = await Promise.all([get("/shift-report", wanted, signal), get("/shifts", {}, signal)]);
  const cells = (row) => [
    row.day, row.shift ?? t("No shift"), row.line, row.product,
    ...[row.tiles, row.passed, row.failed, row.errors].map((count) => number(count)),
    percent(row.yield), number(row.square_metres, 1), number(row.passed_square_metres, 1),
    Object.entries(row.grades).map(([grade, count]) => `${gradeName(grade)} ${number(count)}`).join(", "),
  ];
  const sums = [
    figure(t("Yield"), percent(total.yield)), figure(t("Tiles"), number(total.tiles)),
    figure("m²", number(total.square_metres, 1)), figure(t("m² passed"), number(total.passed_square_metres, 1)),
  ];
  const unsized = total.square_metres == null && quiet(t("Square metres need the tile's size in each product's recipe."));
  const listed = calendar.shifts.map((shift) => [shift.name, hours(shift), shift.days.length === 7 ? t("Every day") : shift.days.map(weekday).join(", ")]);
  const change = may("admin") && button(t("Edit the calendar…"), () => editCalendar(page, calendar));
  return [
    filterBar(page, FILTERS, "7d", [[t("Download XLSX"), () => download("/shift-report.xlsx", wanted, "shifts.xlsx")], [t("Print report"), () => print()]]),
    reportHeading(wanted, (of) => t("Shift report: {of}", { of })),
    card(null, rows.length ? [h("div.figures", sums), unsized, table(HEADS, rows.toReversed().map(cells))] : quiet(t("No tile matches."))),
    card(t("Shift calendar, in {zone}", { zone }), table([t("Shift"), t("Time"), t("Starts on")], listed), h("div.row", change)),
  ];
}

function editCalendar(page, calendar) {
  const [shifts, list] = [structuredClone(calendar.shifts), h("div.stack")];
  let { version } = calendar;
  hold(page.signal, () => list.isConnected && JSON.stringify(shifts) !== JSON.stringify(calendar.shifts));

  function entry(shift, n) {
    const name = (key) => `shifts[${n + 1}].${key}`;
    const input = (label, key, type) =>
      field(label, h("input", { name: name(key), type, value: type ? shift[key].slice(0, 5) : shift[key], required: true, oninput: ({ target }) => (shift[key] = target.value) }));
    const toggle = (day) => (on) => (shift.days = WEEK.filter((each) => (each === day ? on : shift.days.includes(each))));
    return h(
      "div.shift",
      h("div.fields", input(t("Name"), "name"), input(t("From"), "starts", "time"), input(t("To"), "ends", "time"), button(t("Remove"), () => (shifts.splice(n, 1), render()))),
      h("fieldset.chips", { name: name("days"), "aria-label": t("Starts on") }, WEEK.map((day) => check(weekday(day), shift.days.includes(day), toggle(day)))),
    );
  }

  async function submit() {
    await put("/shifts", { shifts, version }).catch(async (error) => {
      if (error.cause !== "conflict") throw error;
      const theirs = await get("/shifts");
      version = theirs.version;
      throw new Error(t("Someone else has just saved these shifts: {shifts}. Save again to replace them with yours.", { shifts: theirs.shifts.map((each) => `${each.name} ${hours(each)}`).join(", ") }));
    });
    notify(t("Calendar saved"));
    page.finish();
  }

  const render = () => fill(list, shifts.map(entry));
  const add = button(t("Add a shift"), () => (shifts.push({ name: "", starts: shifts.at(-1)?.ends ?? "", ends: "", days: WEEK }), render()));
  ask(t("Shift calendar"), t("Save"), submit, render(), h("div.row", add), quiet(t("Reports group earlier tiles by the new calendar too."))).classList.add("wide");
}
