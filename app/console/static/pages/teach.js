// Starts teaching a product, and lists the jobs.

import { get, given, post } from "../api.js";
import { fill, h } from "../dom.js";
import { selection, SPANS } from "../filters.js";
import { number, stamp, words } from "../format.js";
import { form, numberInput } from "../forms.js";
import { t } from "../language.js";
import { card, field, pagedTable, quiet, select } from "../parts.js";
import { teachingJob } from "./teach-job.js";

const SOURCES = [
  ["next", t("The line's next tiles")], ["stored", t("Stored tiles")], ["files", t("Image files")], ["false_alarms", t("Reviewed false alarms")],
];
const ADVICE = {
  next: t("Start when the line is making this product. Teaching stops by itself when it has seen enough tiles."),
  stored: t("Choose a lot or a time in which the line made only this product. The latest 250 tiles are taken."),
  files: t("You choose the files on the next page. They must come from the line's own cameras."),
  false_alarms: t("For a product that was taught before. It learns the tiles that failed, and whose marks a review dismissed."),
};

export default (page) => (page.id ? teachingJob(page) : allJobs(page));

async function allJobs(page) {
  const { signal, may } = page;
  const cells = (job) => [
    h("a", { href: `#/teach/${job.id}` }, stamp(job.created_at)), job.asked.product, words(job.status),
    SOURCES.find(([source]) => source === job.asked.source)[1], number(job.tiles), job.created_by,
  ];
  const heads = [t("Started"), t("Product"), t("Status"), t("Learn from"), t("Tiles"), t("By")];
  const jobs = pagedTable(heads, (cursor) => get("/teach", { cursor, limit: 20 }, signal), cells, t("None yet."));
  const [starting, listed] = await Promise.all([may("admin") ? startForm(page) : quiet(t("Only an admin can teach a product.")), jobs]);
  return [card(t("Teach a product"), starting), card(t("Earlier teaching"), listed)];
}

async function startForm({ signal, visit }) {
  const [recipes, senders] = await Promise.all([get("/recipes", {}, signal), get("/senders", {}, signal)]);
  const lines = [...new Set(senders.map((each) => each.line ?? ""))];
  const name = h("input", { name: "product", required: true, autofocus: true, list: "products", autocomplete: "off", oninput: render });
  const source = select({ name: "source", onchange: render }, SOURCES);
  const [size, more, advice] = [h("div.fields"), h("div.fields"), h("div.stack")];
  const sides = [["width_mm", t("Width, mm")], ["height_mm", t("Height, mm")]].map(([key, label]) => field(label, numberInput({ name: `tile.${key}`, required: true })));
  const lineOptions = lines.map((each) => [each, each || t("Frames that name no line")]);
  const line = field(t("Line"), lines.length ? select({ name: "line" }, lineOptions) : h("input", { name: "line", placeholder: t("Frames that name no line") }));
  const stored = [field(t("Lot"), h("input", { name: "lot", placeholder: t("Any") })), field(t("Time"), select({ name: "last" }, SPANS.slice(0, -1), "1h"))];
  const how = field(t("What was taught before"), select({ name: "extend" }, [["", t("Replace it")], ["1", t("Add to it")]]));
  const known = () => recipes.some((each) => each.name === name.value.trim());

  function render() {
    const fields = { next: [line], stored: [line, stored] }[source.value];
    fill(size, !known() && sides);
    fill(more, fields, known() && source.value !== "false_alarms" && how);
    fill(advice, quiet(ADVICE[source.value]), known() && quiet(t("This product has a recipe already. It keeps its size and its grades.")));
  }

  async function submit({ product, source, line, extend, ...values }) {
    const tile = values["tile.width_mm"] === undefined ? null : { width_mm: values["tile.width_mm"], height_mm: values["tile.height_mm"] };
    const tiles = source === "stored" ? { stored: selection({ line, ...values }, ["line", "lot"]) } : { line };
    const job = await post("/teach", given({ product, source, tile, extend: Boolean(extend), ...tiles }));
    visit(`#/teach/${job.id}`);
  }

  render();
  const products = h("datalist", { id: "products" }, recipes.map((each) => h("option", { value: each.name })));
  const steps = quiet(t("Tilesight learns the product from unsorted tiles, of which most must be good. Then you set its grades, see what it would have done, and go live."));
  const rows = [h("div.row.top", h("div.fields", field(t("Product"), name)), size), h("div.row.top", h("div.fields", field(t("Learn from"), source)), more)];
  return form(submit, h("div.stack", steps, products, rows, advice, h("div.row", h("button.primary", t("Start teaching")))));
}
