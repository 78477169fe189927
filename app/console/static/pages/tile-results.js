// What the line, each re-scoring and the reviews made of a tile: as boxes, and as a timeline.

import { get } from "../api.js";
import { h } from "../dom.js";
import { modelName, recipeName, stamp, words } from "../format.js";
import { t } from "../language.js";
import { badge } from "../parts.js";
import { markOf } from "../pictures.js";
import { reviewMark } from "./review-draft.js";

/** Each has the `marks` to draw, and those `listed` once however many views saw them. The last is the usual one. */
export async function layersOf({ tile, scores, reviews }, frames, signal) {
  const placed = (defect, frame = frames.find(({ camera }) => camera === defect.camera) ?? frames[0]) =>
    ({ ...defect, frame, zone: defect.zones[0] && words(defect.zones[0]), drawn: markOf(defect) });
  const layer = (name, title, marks, listed = marks) => ({ name, title, marks, listed });

  const merged = tile.defects.map((each) => placed(each));
  const own = (frame) =>
    frame.defects.map((each) => merged.find((mark) => mark.frame === frame && `${mark.box}${mark.label}` === `${each.box}${each.label}`) ?? placed(each, frame));
  const seen = frames.flatMap(own);
  // Only a graded tile has its views' defects merged.
  const live = layer("line", t("On the line"), seen, tile.grade ? merged : seen);
  const again = scores.map(({ job, result }) => layer(job.id, t("Re-score of {time}", { time: stamp(job.created_at) }), result.defects.map((each) => placed(each))));

  async function reviewed(frame) {
    if (!reviews.some((review) => review.frame_id === frame.id)) return own(frame);
    const { marks } = await get(`/inspections/${frame.id}/reviews`, {}, signal);
    return marks.map((mark) => ({ ...mark, frame, tolerated: mark.state === "dismissed", drawn: reviewMark(mark) }));
  }
  const last = reviews.length ? [layer("reviews", t("As reviewed"), (await Promise.all(frames.map(reviewed))).flat())] : [];
  return [...again, live, ...last];
}

export function timeline({ tile, scores, reviews }) {
  const models = [...new Set(tile.frames.filter((frame) => frame.model).map((frame) => modelName(frame.model)))];
  const entry = (time, title, outcome, ...lines) => ({
    time: new Date(time),
    node: h("li", h("div.row.spread", h("b", title), outcome && badge(outcome)), h("small", stamp(time)), lines.map((line) => line && h("p", line))),
  });
  const score = ({ job, result }) => {
    const used = [job.recipe && recipeName(job.recipe), job.model].filter(Boolean).join(", ");
    return entry(job.created_at, h("a", { href: `#/rescore/${job.id}` }, t("Re-scored")), result, used, result.reasons.join("; "));
  };
  const review = (said) => entry(said.at, t("Reviewed by {who}", { who: said.reviewer ?? said.by }), said.verdict && said, remarks(said), said.note);
  const live = entry(tile.closed_at ?? tile.opened_at, t("On the line"), tile, [recipeName(tile.recipe), ...models].join(", "));
  return h("ol.timeline", [live, ...scores.map(score), ...reviews.map(review)].sort((a, b) => a.time - b.time).map((each) => each.node));
}

function remarks({ confirm, dismiss, dismiss_near: near, relabel, add, rest }) {
  const counts = [
    [t("Confirmed"), confirm.length], [t("Dismissed"), dismiss.length + near.length],
    [t("Relabelled"), Object.keys(relabel).length], [t("Added"), add.length],
  ];
  const others = { confirm: t("Open marks confirmed"), dismiss: t("Open marks dismissed") }[rest];
  return [...counts.filter(([, count]) => count).map(([verb, count]) => `${verb}: ${count}`), others].filter(Boolean).join(", ");
}
