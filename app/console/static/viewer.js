// A frame that can be zoomed, panned and drawn on.

import { fill, h } from "./dom.js";
import { gestures, middleBox } from "./gestures.js";
import { t } from "./language.js";
import { button } from "./parts.js";
import { drawMarks, whyNoPicture } from "./pictures.js";
import { pyramid } from "./pyramid.js";

const MAX_ZOOM = 16;
const GLIDE_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 200;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** `onBox` gets each box that is drawn, in the frame's pixels. */
export function viewer(signal, onBox) {
  const help = t("Frame. Arrow keys pan, plus and minus zoom, 0 fits.");
  const canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": help });
  const [message, level] = [h("p.veil"), h("output")];
  const tools = h(
    "div.tools",
    button("−", () => zoom(1 / 1.5), { "aria-label": t("Zoom out"), repeats: true }),
    level,
    button("+", () => zoom(1.5), { "aria-label": t("Zoom in"), repeats: true }),
    button(t("Fit"), () => focus(null)),
  );
  const node = h("div.viewer", canvas, message, tools);
  // The view is the frame's point at the canvas's middle, and its scale. Null fits the frame.
  let source, last, loading, view, glide, draft, marks = [], drawing = false, painting = false;

  const size = () => [canvas.clientWidth, canvas.clientHeight];
  const fitting = () => Math.min(size()[0] / source.width, size()[1] / source.height);
  const current = () => view ?? { x: source.width / 2, y: source.height / 2, scale: fitting() };
  const toFrame = ([left, top], { x, y, scale } = current()) =>
    [x + (left - size()[0] / 2) / scale, y + (top - size()[1] / 2) / scale];

  function move({ x, y, scale }) {
    view = scale <= fitting() ? null : { x: clamp(x, 0, source.width), y: clamp(y, 0, source.height), scale };
    paint();
  }

  function zoom(factor, about = size().map((side) => side / 2)) {
    if (!source) return;
    const before = current(), [x, y] = toFrame(about);
    const scale = Math.min(before.scale * factor, MAX_ZOOM), kept = before.scale / scale;
    move({ x: x + (before.x - x) * kept, y: y + (before.y - y) * kept, scale });
  }

  function pan(right, down) {
    if (view) move({ ...view, x: view.x - right / view.scale, y: view.y - down / view.scale });
  }

  function focus(box) {
    if (!source) return;
    glide = { from: current(), began: performance.now() };
    if (!box) return move({ scale: 0 });
    const scale = Math.min(4, ...[0, 1].map((n) => size()[n] / (3 * (box[n + 2] - box[n]))));
    move({ x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2, scale });
  }

  function boxOf(from, to) {
    const [a, b] = [from, to].map((point) => toFrame(point).map((v, n) => Math.round(clamp(v, 0, n ? source.height : source.width))));
    return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  }

  function drag(from, to, done) {
    const box = from && source && boxOf(from, to);
    draft = done ? null : box;
    if (done && box && box[0] < box[2] && box[1] < box[3]) onBox(box);
    paint();
  }

  function gliding() {
    const share = glide ? (performance.now() - glide.began) / GLIDE_MS : 1, to = current();
    if (!(share < 1)) return (glide = null), to;
    const mix = (a, b) => a + (b - a) * share * (2 - share), { from } = glide;
    return { x: mix(from.x, to.x), y: mix(from.y, to.y), scale: 1 / mix(1 / from.scale, 1 / to.scale) };
  }

  function paint() {
    if (!painting) requestAnimationFrame(render);
    painting = true;
  }

  function render() {
    painting = false;
    [canvas.width, canvas.height] = size().map((side) => side * devicePixelRatio);
    if (!source || !canvas.width) return;
    const shown = gliding(), context = canvas.getContext("2d"), scale = shown.scale * devicePixelRatio;
    const seen = [...toFrame([0, 0], shown), ...toFrame(size(), shown)];
    const place = (x, y) => [Math.round((x - seen[0]) * scale), Math.round((y - seen[1]) * scale)];
    const { sharp, layers } = source.layers(seen, scale, Boolean(glide));
    context.imageSmoothingEnabled = shown.scale <= 4;
    for (const { box, bitmap } of layers) {
      const [[x1, y1], [x2, y2]] = [place(box[0], box[1]), place(box[2], box[3])];
      context.drawImage(bitmap, x1, y1, x2 - x1, y2 - y1);
    }
    const aim = draft ?? (drawing && canvas.matches(":focus-visible") && boxOf(...middleBox(...size())));
    drawMarks(context, aim ? [...marks, { box: aim, kind: "guide", shaded: true }] : marks, place, 2 * devicePixelRatio);
    level.value = `${Math.round(shown.scale * 100)}%`;
    node.setAttribute("aria-busy", !sharp || Boolean(glide));
    if (glide) paint();
  }

  /**
   * The last picture goes at once, unless the caller keeps its marks until this returns.
   * A frame of the same size keeps the view, so that two cameras' can be compared.
   */
  async function show(frameId, box, { keep = false } = {}) {
    loading?.abort();
    if (!keep) source = null;
    node.ariaBusy = true;
    paint();
    const own = AbortSignal.any([signal, (loading = new AbortController()).signal]);
    const found = await pyramid(frameId, own, paint).catch((error) => error);
    if (own.aborted) return;
    const failed = found instanceof Error;
    if (failed || found.width !== last?.width || found.height !== last?.height) view = null;
    source = last = failed ? null : found;
    fill(message, failed && whyNoPicture(found));
    if (box !== undefined) focus(box);
    paint();
  }

  gestures(canvas, { zoom, pan, drag, fit: () => focus(null), drawing: () => drawing });
  new ResizeObserver(paint).observe(canvas);
  return {
    node,
    show,
    focus,
    mark(these) {
      marks = these;
      paint();
    },
    draw(on) {
      node.classList.toggle("drawing", (drawing = on));
      if (on) canvas.focus();
      paint();
    },
  };
}
