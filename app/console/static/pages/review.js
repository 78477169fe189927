// The queue of doubtful frames, one after another.

import { get } from "../api.js";
import { every, fill, h } from "../dom.js";
import { filterBar, selection } from "../filters.js";
import { tileName, words } from "../format.js";
import { t } from "../language.js";
import { button, card, problem, quiet } from "../parts.js";
import { desk } from "./review-desk.js";

const FILTERS = ["line", "product", "lot", "camera"];
const SHOWN = 30;
const WAITING_MS = 3000;

export default async function review(page) {
  const { id, query, signal } = page;
  const [list, bench, work] = [h("ol.queue"), h("div.bench"), desk(page, { step, saved })];
  const layout = [card(id ? t("This frame") : t("Most doubtful first"), list), work.viewer, work.panel];
  const nothing = h("section.welcome", h("h1", t("Nothing waits for a review")), quiet(t("Frames with a defect or a near miss come here.")));
  let items = id ? [await get(`/inspections/${id}`, {}, signal)] : [], cursor;

  const indexOf = (frame) => items.findIndex((each) => each.id === frame?.id);

  /** The queue's next page. After its last it starts again, for the frames that came meanwhile. */
  async function loadMore() {
    const more = await get("/review-queue", { ...selection(query, FILTERS), cursor, limit: SHOWN }, signal), wrapped = !cursor;
    [items, cursor] = [[...items, ...more.items.filter((frame) => indexOf(frame) < 0)], more.next];
    if (!items.length && !wrapped) await loadMore();
  }

  async function open(index) {
    if (!id && index >= items.length - 1) await loadMore();
    if (items.length) await work.open(items.at(index % items.length));
    else work.close();
    render();
  }

  function render() {
    const wanted = work.frame() ? layout : [nothing];
    if (bench.firstChild !== wanted[0]) fill(bench, wanted);
    fill(list, items.map(entry)).children[indexOf(work.frame())]?.scrollIntoView({ block: "nearest" });
  }

  function entry(frame) {
    const what = [...new Set(frame.defects.map((each) => words(each.label)))].join(", ") || t("near miss");
    const content = [h("b", tileName(frame)), frame.doubt != null && h("small", t("doubt {doubt}", frame)), h("span", frame.camera && `${frame.camera} · `, what)];
    return h("li", button(content, () => open(indexOf(frame)), { "aria-pressed": String(frame.id === work.frame()?.id) }));
  }

  function step(by) {
    return open(indexOf(work.frame()) + by);
  }

  /** A frame with marks still open stays in the queue. One who has moved on meanwhile is left there. */
  async function saved(frame, settled) {
    if (id) return page.visit(`#/tile/${id}`);
    const index = indexOf(frame);
    if (settled) items = items.filter((each) => each.id !== frame.id);
    render();
    if (frame.id === work.frame()?.id) await open(Math.max(index, 0) + (settled ? 0 : 1));
  }

  await open(0);
  const look = () => open(0).catch((error) => work.frame() || fill(bench, problem(error.message)));
  every(WAITING_MS, signal, () => work.frame() || look());
  return [!id && filterBar(page, FILTERS, "all"), bench];
}
