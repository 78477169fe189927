// Fetches pictures of frames, and draws boxes on them.

import { bodyOf, request } from "./api.js";
import { fill, h } from "./dom.js";
import { words } from "./format.js";
import { t } from "./language.js";

const COLOURS = { defect: "#ff5c5c", doubt: "#ffb454", guide: "#5cc8ff", dismissed: "#b4bcc6" };
const FONT = getComputedStyle(document.body).fontFamily;
const MAX_CAPTIONS = 40;
const CLOSE_UP_PX = 320;
export const THUMB_PX = 128;

/** The bitmap and the whole frame's size; null if a live picture was skipped. */
export async function picture(key, query, signal) {
  const reply = await request(`/pictures/${key}`, { query, signal });
  if (reply.status === 204) return null;
  const [width, height] = reply.headers.get("Frame-Size").split("x").map(Number);
  return { bitmap: await createImageBitmap(await bodyOf(reply)), width, height };
}

export const whyNoPicture = (error) =>
  error.status === 410 ? t("Image removed by retention. Its record stays.") : t("No picture: {why}", { why: error.message });

export const defectName = ({ label, tolerated }) => (tolerated ? t("{label}: tolerated", { label: words(label) }) : words(label));
export const markOf = (defect) => ({ box: defect.box, label: defectName(defect), kind: defect.tolerated ? "dismissed" : "defect" });

const span = ({ box }) => box[2] - box[0] + box[3] - box[1];
export const largest = (defects) => defects.reduce((best, each) => (best && span(best) >= span(each) ? best : each), null);
/** The largest defect that the tile's reasons count. Null if it failed for its size or shade alone. */
export const causeOf = (tile) => largest(tile.defects.filter((each) => !each.tolerated));

/** `place` maps the frame's pixels to the canvas's, and `pen` is a line's width there. */
export function drawMarks(context, marks, place, pen) {
  context.font = `600 ${7.5 * pen}px ${FONT}`;
  context.lineJoin = "round";
  const drawn = [];
  marks.forEach(({ box, outline, label, kind, selected, shaded }) => {
    const path = new Path2D();
    const gap = shaded ? 0 : 3 * pen; // The line never covers a small defect.
    if (box) {
      const [[x1, y1], [x2, y2]] = [place(box[0], box[1]), place(box[2], box[3])];
      path.rect(x1 - gap, y1 - gap, x2 - x1 + 2 * gap, y2 - y1 + 2 * gap);
      drawn.push({ box: [x1 - gap, y1 - gap, x2 + gap, y2 + gap], label, kind, selected });
    } else {
      for (const corner of outline) path.lineTo(...place(...corner));
      path.closePath();
    }
    context.fillStyle = "#10141999";
    if (shaded) context.fill(path);
    context.setLineDash(kind === "doubt" || kind === "dismissed" ? [4 * pen, 3 * pen] : []);
    for (const [colour, width] of selected ? [["#000", 4.4], ["#fff", 3.4], [COLOURS[kind], 1.4]] : [["#0005", 1.8], [COLOURS[kind], 1.2]]) {
      Object.assign(context, { strokeStyle: colour, lineWidth: pen * width });
      context.stroke(path);
    }
  });
  drawCaptions(context, drawn, pen);
}

const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
export const within = (a, b) => a[0] >= b[0] && a[1] >= b[1] && a[2] <= b[2] && a[3] <= b[3];
const area = ([x1, y1, x2, y2]) => (x2 - x1) * (y2 - y1);

/** A caption touches its box, and covers no other caption, box line or small box. With no such place it is left off. */
function drawCaptions(context, marks, pen) {
  const whole = [0, 0, context.canvas.width, context.canvas.height], taken = [];
  const seen = marks.filter(({ box }) => overlap(box, whole));
  const named = seen.filter(({ label }) => label).sort((a, b) => Boolean(b.selected) - Boolean(a.selected));
  for (const { box, label, kind, selected } of named.slice(0, MAX_CAPTIONS)) {
    const [width, height] = [context.measureText(label).width + 6 * pen, 11 * pen];
    const [x1, y1, x2, y2] = box.map((edge, n) => (n < 2 ? Math.max : Math.min)(edge, whole[n]));
    const corners = [
      [x1, y1 - height], [x2 - width, y1 - height], [x1, y2], [x2 - width, y2],
      [x2, y1], [x1 - width, y1], [x2, y2 - height], [x1 - width, y2 - height], [x1, y1],
    ];
    const places = corners.map(([x, y]) => [x, y, x + width, y + height]).filter((place) => within(place, whole));
    const free = (place) => {
      const inner = place.map((edge, n) => edge + (n < 2 ? 0.5 : -0.5));
      const hides = (other) => overlap(inner, other.box) && !(within(inner, other.box) && area(other.box) > 8 * area(place));
      return !taken.some((other) => overlap(inner, other)) && !seen.some(hides);
    };
    const place = places.find(free) ?? (selected && places[0]);
    if (!place) continue;
    taken.push(place);
    context.fillStyle = selected ? "#fff" : COLOURS[kind];
    context.fillRect(place[0], place[1], width, height);
    context.fillStyle = "#101419";
    context.fillText(label, place[0] + 3 * pen, place[1] + 8.2 * pen);
  }
}

/** A square about a box, as far as the frame allows. */
function around([x1, y1, x2, y2], { width, height }) {
  const side = Math.max(96, 1.6 * (x2 - x1), 1.6 * (y2 - y1));
  const span = (middle, most) => {
    const length = Math.min(Math.round(side), most);
    const start = Math.round(Math.min(Math.max(middle - length / 2, 0), most - length));
    return [start, start + length];
  };
  const [[left, right], [top, bottom]] = [span((x1 + x2) / 2, width), span((y1 + y2) / 2, height)];
  return [left, top, right, bottom];
}

/** A canvas with the defect in its surroundings. `spare` is cut from if the gateway skips it. */
export async function closeUp(key, defect, frame, { query, signal, spare } = {}) {
  const box = around(defect.box, frame);
  const part = await picture(key, { ...query, box: box.join(), side: CLOSE_UP_PX }, signal);
  const scale = CLOSE_UP_PX / Math.max(box[2] - box[0], box[3] - box[1]);
  const place = (x, y) => [(x - box[0]) * scale, (y - box[1]) * scale];
  const [width, height] = place(box[2], box[3]).map(Math.ceil);
  const canvas = h("canvas", { width, height, role: "img", "aria-label": t("Close-up of {label}", { label: words(defect.label) }) });
  const context = canvas.getContext("2d");
  if (part) context.drawImage(part.bitmap, 0, 0, width, height);
  else context.drawImage(spare, ...place(0, 0), frame.width * scale, frame.height * scale);
  part?.bitmap.close();
  drawMarks(context, [{ ...markOf(defect), label: null }], place, 4);
  return canvas;
}

/** A close-up of `defect`, or with none the whole frame. Null if a live picture was skipped. */
export async function tilePicture(key, defect, query, signal) {
  const own = { camera: defect?.camera, ...query };
  const whole = await picture(key, { ...own, side: defect ? THUMB_PX : CLOSE_UP_PX }, signal);
  if (!whole) return null;
  if (defect) return closeUp(key, defect, whole, { query: own, signal, spare: whole.bitmap });
  const canvas = h("canvas", { width: whole.bitmap.width, height: whole.bitmap.height, role: "img", "aria-label": t("The whole tile") });
  canvas.getContext("2d").drawImage(whole.bitmap, 0, 0);
  return canvas;
}

/** Fetched only once it is scrolled into sight: a frame may have thousands of defects. */
export function lazily(draw) {
  const node = h("span.close-up");
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    fill(node, await draw().catch(() => h("small", t("No image"))));
  });
  watcher.observe(node);
  return node;
}

export const lazyCloseUp = (frame, defect, signal) => lazily(() => closeUp(frame.id, defect, frame.image, { signal }));

/** A picture that came inside a JSON reply, with its box. */
export function thumbnail(given, label) {
  if (!given) return h("span.close-up", h("small", t("No image")));
  const canvas = h("canvas", { role: "img", "aria-label": label });
  const bytes = Uint8Array.from(atob(given.url.split(",")[1]), (letter) => letter.charCodeAt(0));
  createImageBitmap(new Blob([bytes])).then((bitmap) => {
    const context = Object.assign(canvas, { width: bitmap.width, height: bitmap.height }).getContext("2d"), [x, y, width, height] = given.box ?? [];
    context.drawImage(bitmap, 0, 0);
    if (given.box) drawMarks(context, [{ box: [x, y, x + width, y + height], kind: "defect" }], (...point) => point, 3);
  });
  return h("span.close-up", canvas);
}
