// Follows a re-scoring, and shows what it has changed so far.

import { get, post } from "./api.js";
import { comparison, fillWithOutsideLinks, newlyPassed, PICTURED } from "./comparison.js";
import { fill, h, sleep } from "./dom.js";
import { number } from "./format.js";
import { t } from "./language.js";
import { problem, quiet } from "./parts.js";

const FOLLOW_MS = 500;
const TRIED = 100; // of each verdict

export const unfinished = (job) => job.status === "queued" || job.status === "running";
export const progress = ({ done, total }) =>
  h("span.row", h("progress", { value: done, max: total || 1 }), t("{done} of {total}", { done: number(done), total: number(total) }));

export async function outcomeOf(job, signal) {
  const path = `/rescore/${job.id}`;
  const [found, passed] = await Promise.all([get(`${path}/comparison`, {}, signal), get(`${path}/changes`, { newly_passed: true, limit: PICTURED }, signal)]);
  return [newlyPassed(passed.items, found.newly_passed, signal), comparison(found)];
}

/** The latest tiles of each verdict, so that rejects are among them however rare. */
export async function trialTiles(filter, signal) {
  const pages = await Promise.all(["pass", "fail", "error"].map((verdict) => get("/tiles", { ...filter, verdict, limit: TRIED }, signal)));
  return pages.flatMap(({ items }) => items.map((tile) => tile.key));
}

/** Reads these tiles' images again, as `asked` says, and shows the outcome in `node`. An abort cancels the job. */
export async function tryOn(ids, asked, node, signal) {
  if (!ids.length) return fill(node, quiet(t("There is no stored tile to try it on.")));
  let job = await post("/rescore", { ...asked, ids, infer: true });
  try {
    while (unfinished(job)) {
      signal.throwIfAborted();
      fill(node, quiet(t("Trying it on the latest tiles…")), progress(job));
      await sleep(FOLLOW_MS);
      job = await get(`/rescore/${job.id}`, {}, signal);
    }
  } finally {
    if (unfinished(job)) post(`/rescore/${job.id}/cancel`).catch(() => {});
  }
  fillWithOutsideLinks(node, job.error && problem(job.error), await outcomeOf(job, signal));
}
