// One frame under review. Nothing is stored until it is saved, and a skipped frame keeps its draft.

import { get, lastOnly, post } from "../api.js";
import { fill, h, shortcuts } from "../dom.js";
import { number, tileName, words } from "../format.js";
import { t } from "../language.js";
import { badge, button, card, field, guarded, icon, notify, problem, quiet, select, tileLink } from "../parts.js";
import { hold } from "../unsaved.js";
import { viewer } from "../viewer.js";
import { draftOf, isChanged, markName, movedOnto, remarksOf, reviewMark, STATES, undecided } from "./review-draft.js";

const GLANCE_MS = 600; // Sooner than this after a frame appears, a save was meant for the one before.

export function desk({ signal, may }, queue) {
  const [view, editable, newest] = [viewer(signal, added), may("operator"), lastOnly()];
  const [head, list, classes, warning] = [h("div.row.spread"), h("ol.marks"), h("div.classes"), h("div.trouble")];
  const typing = (name) => ({ onkeydown: (event) => event.key === "Enter" && save(event), oninput: ({ target }) => (draft().sending || (draft()[name] = target.value)) });
  const note = h("input", { maxlength: 2000, ...typing("note") });
  const ruling = select(typing("verdict"), [["", t("Not stated")], ["pass", words("pass")], ["fail", words("fail")]]);
  const drafts = new Map(); // by the frame's id
  let frame, at = 0, drawing = false, seenFrom = 0, advancing = false;

  const draft = () => drafts.get(frame.id);
  hold(signal, () => [...drafts.values()].some(isChanged));
  const sheetOf = ({ id }) => get(`/inspections/${id}/reviews`, {}, signal);

  async function open(next) {
    const sheet = await newest(sheetOf(next)), pause = advancing ? GLANCE_MS : 0;
    for (const [id, each] of drafts) if (!isChanged(each) && !each.sending) drafts.delete(id);
    if (!drafts.has(next.id)) drafts.set(next.id, draftOf(sheet));
    [frame, seenFrom] = [next, Infinity];
    at = Math.max(draft().marks.findIndex(undecided), 0);
    fill(head, h("h1", tileLink(frame.id, tileName(frame)), " ", h("small", frame.camera)), badge(frame));
    fill(classes, sheet.labels.map((label, n) => button(words(label), () => decide("confirmed", label), { key: n < 9 && `${n + 1}` })));
    document.activeElement.blur();
    view.show(frame.id, draft().marks[at]?.box ?? null).then(() => frame === next && (seenFrom = performance.now() + pause));
    draw(false);
  }

  function render() {
    if (!frame) return;
    const { marks, sending, news } = draft();
    view.mark(marks.map((mark, n) => ({ ...reviewMark(mark), selected: n === at })));
    const entry = (mark, n) => {
      const content = [icon(STATES[mark.state].shape), h("b", markName(mark)), h("small", mark.score == null ? t("drawn") : number(mark.score, 2))];
      return h("li", button(content, () => choose(n), { "aria-pressed": String(n === at) }));
    };
    fill(list, marks.length ? marks.map(entry) : h("li", quiet(t("No marks. Saving says that it is clean."))));
    list.children[at]?.scrollIntoView({ block: "nearest" });
    const unfit = frame.verdict === "error" && problem([frame.reasons.join("; "), h("br"), t("A frame in error is not exported for training.")]);
    fill(warning, news && problem(news), unfit);
    [note.value, ruling.value, decisions.disabled] = [draft().note, draft().verdict, Boolean(sending)];
  }

  function choose(index) {
    const marks = frame ? draft().marks : [];
    if (!marks.length) return;
    at = (index + marks.length) % marks.length;
    view.focus(marks[at].box);
    render();
  }

  const deciding = () => frame && !draft().sending;

  function decide(state, label) {
    const marks = deciding() ? draft().marks : [];
    if (!marks.length) return;
    Object.assign(marks[at], { state }, label && { label });
    choose(marks.some(undecided) ? marks.findIndex(undecided) : at);
  }

  function draw(on) {
    view.draw((drawing = on));
    drawButton.ariaPressed = on;
    render();
  }

  function added(box) {
    const { marks, sheet } = draft();
    if (deciding()) at = marks.push({ box, label: marks[at]?.label ?? sheet.labels[0], score: null, state: "confirmed" }) - 1;
    draw(false);
  }

  /** The reply belongs to `target`, whichever frame is on the desk by then. */
  async function send(target, sent) {
    try {
      const sheet = await post(`/inspections/${target.id}/reviews`, remarksOf(sent), { seen: sent.sheet.reviews.length });
      drafts.set(target.id, draftOf(sheet));
      return sheet.marks.every((mark) => mark.state !== "open");
    } catch (error) {
      const sheet = error.cause === "conflict" && (await sheetOf(target)), other = sheet && sheet.reviews.at(-1);
      if (!other) throw error;
      const values = { who: other.reviewer ?? other.by, tile: tileName(target) };
      const news = t("{who} has just reviewed {tile}. The marks now have that review and your decisions. Check them, and save again.", values);
      drafts.set(target.id, { ...movedOnto(sheet, sent), news, sending: false });
      throw new Error(news);
    }
  }

  async function store() {
    if (!deciding()) return;
    const [target, sent] = [frame, draft()];
    if (!isChanged(sent)) {
      if (sent.marks.some((mark) => mark.state === "open")) throw new Error(t("Nothing is decided yet. N skips this frame."));
      if (performance.now() < seenFrom) return;
    }
    sent.sending = true;
    render();
    const settled = await send(target, sent).finally(() => ((sent.sending = false), render()));
    notify(settled ? t("Review saved") : t("Saved. It stays in the queue while a mark is undecided"));
    [advancing, seenFrom] = [true, frame === target ? Infinity : seenFrom];
    await queue.saved(target, settled).finally(() => (advancing = false));
  }

  // Guarded one by one: a slow save of the last frame must not hold up this one's.
  const save = (event) => guarded(store)(event);
  const skip = (by) => guarded(() => frame && queue.step(by));
  const drawButton = button(t("Draw a missed box"), () => draw(!drawing), { key: "B" });

  const labels = Array.from({ length: 9 }, (_, n) => [n + 1, () => frame && draft().sheet.labels[n] && decide("confirmed", draft().sheet.labels[n])]);
  shortcuts(signal, { j: () => choose(at + 1), k: () => choose(at - 1), n: skip(1), p: skip(-1), w: () => view.focus(null) });
  if (editable) {
    const keys = { c: () => decide("confirmed"), x: () => decide("dismissed"), b: () => draw(!drawing), escape: () => draw(false) };
    shortcuts(signal, { ...keys, enter: save, ...Object.fromEntries(labels) });
  }
  const decisions = h(
    "fieldset.stack",
    h("div.pair", button(t("Defect"), () => decide("confirmed"), { key: "C" }), button(t("No defect"), () => decide("dismissed"), { key: "X" })),
    classes,
    drawButton,
    h("div.pair", field(t("The tile should"), ruling), field(t("Note"), note)),
  );
  const next = button(t("Skip"), skip(1), { key: "N" });
  const controls = editable ? [decisions, h("div.pair", button(t("Save"), () => void save(), { key: "Enter", class: "primary" }), next)] : [next, quiet(t("A viewer cannot review."))];
  const keys = quiet(h("kbd", "J"), " ", h("kbd", "K"), ` ${t("marks")} · `, h("kbd", "W"), ` ${t("whole frame")}`);
  return { viewer: view.node, panel: card(null, head, warning, list, controls, keys), open, frame: () => frame, close: () => (frame = null) };
}
