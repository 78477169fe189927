// Follows a re-scoring, and shows what it has changed so far.

import { get, post } from "./api.js";
import { comparison, fillWithOutsideLinks, newlyPassed, PICTURED, tileGallery } from "./comparison.js";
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
  return { newly: found.newly_passed, content: [newlyPassed(passed.items, found.newly_passed, signal), comparison(found)] };
}

/** The latest tiles of each verdict, so that rejects are among them however rare. */
export async function trialTiles(filter, signal) {
  const pages = await Promise.all(["pass", "fail", "error"].map((verdict) => get("/tiles", { ...filter, verdict, limit: TRIED }, signal)));
  return pages.flatMap(({ items }) => items.map((tile) => tile.key));
}

/** Reads these tiles' images again, as `asked` says, and shows its progress in `node`. An abort cancels the job. */
export async function tryOn(ids, asked, node, signal) {
  if (!ids.length) return { content: quiet(t("There is no stored tile to try it on.")) };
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
  if (job.status !== "done") throw new Error(job.error ?? t("Someone cancelled the trial."));
  return outcomeOf(job, signal);
}

/**
 * Shows what the last change would have done. `find(signal)` returns its `content` and how many
 * tiles `newly` pass. `explain` turns a refusal into text.
 */
export function trialView(signal, explain = (error) => error.message) {
  const node = h("div.stack", { "aria-live": "polite" });
  let attempt, last, outcome = Promise.resolve({}), shown = {};

  function run(find, pauseMs = 0) {
    attempt?.abort();
    const own = AbortSignal.any([signal, (attempt = new AbortController()).signal]);
    [node.ariaBusy, shown, last] = [pauseMs > 0, null, find];
    const found = sleep(pauseMs).then(() => (own.throwIfAborted(), (node.ariaBusy = null), find(own)));
    outcome = found.catch((error) => ({ error })).then((result) => {
      if (own.aborted) return result;
      node.ariaBusy = null;
      fillWithOutsideLinks(node, result.error ? problem(explain(result.error)) : result.content);
      return (shown = result);
    });
  }

  /** Call it before going live. It throws if there is something that the user has not seen yet. */
  async function confirm() {
    if (shown?.error) run(last);
    if (shown) return;
    const { newly, error } = await outcome;
    if (error || !shown) throw error ?? new Error(t("It was changed meanwhile. Confirm again."));
    if (!newly) return;
    node.scrollIntoView({ block: "nearest" });
    throw new Error(t("Look at the tiles that would newly pass, and confirm again."));
  }

  return { node, run, confirm };
}

/** Shows the challenge tiles that a refusal names, and throws it in the console's words. */
export function challengeRefusal(error, node, signal) {
  if (error.cause !== "passes_challenges") throw error;
  fillWithOutsideLinks(node, tileGallery(error.tile_keys, signal));
  throw new Error(t("Nothing was changed. The model passes, or cannot inspect, these tiles of the challenge set."));
}
