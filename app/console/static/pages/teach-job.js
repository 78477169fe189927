// One teaching job, from its first tile to going live.

import { get, lastOnly, post, upload } from "../api.js";
import { every, fill, h } from "../dom.js";
import { tileCount } from "../format.js";
import { plural, t } from "../language.js";
import { button, card, field, filePicker, guarded, problem, quiet } from "../parts.js";
import { goingLive } from "./teach-go-live.js";
import { learnt } from "./teach-learnt.js";

const FOLLOW_MS = 1000;

export async function teachingJob(page) {
  const { id, signal, may } = page, path = `/teach/${id}`, newest = lastOnly();
  const [state, trouble, lessons, rest] = [h("div.stack", { "aria-live": "polite" }), h("div.trouble"), h("div.stack"), h("div.stack")];
  const act = (verb) => () => post(`${path}/${verb}`).then(refresh);
  const [finish, cancel] = [button(t("Teach with these now"), act("finish")), button(t("Cancel the job"), act("cancel"))];
  const files = fileDrop(path, refresh, finish);
  let job, drawn, settled = false;

  async function refresh() {
    const latest = await newest(get(path, {}, signal)), round = `${latest.status === "done"} ${latest.taught_on}`;
    job = latest;
    const collecting = job.status === "collecting" && may("admin");
    [finish.hidden, cancel.hidden] = [!(collecting && job.tiles), Boolean(job.finished_at) || !may("admin")];
    files.hidden = !(collecting && job.asked.source === "files");
    fill(state, h("p", stateOf(job)), job.step && h("progress", { value: job.progress, "aria-label": t("Progress") }), job.error && problem(job.error));
    if (round !== drawn && job.cameras.length) {
      fill(lessons, learnt(page, job, await newest(get(`${path}/pictures`, {}, signal))));
      drawn = round;
    }
    if (job.status === "done" && may("admin") && !settled) fill(rest, await newest(goingLive(page, job)));
    settled = Boolean(job.finished_at);
    fill(trouble);
  }

  await refresh();
  every(FOLLOW_MS, signal, () => settled || refresh().catch((error) => error.name === "AbortError" || fill(trouble, problem(error.message))));
  const title = h("h1", t("Teaching {product}", job.asked));
  return [card(null, h("div.row", title, h("div.row.end", finish, cancel)), trouble, state, files), lessons, rest];
}

function stateOf({ status, asked, tiles }) {
  const values = { tiles: tileCount(tiles), line: asked.line };
  if (status === "collecting" && asked.source === "files") return plural("{count} file has come.", "{count} files have come.", tiles);
  if (status === "collecting") return asked.line ? t("Collecting on line {line}: {tiles} so far.", values) : t("Collecting: {tiles} so far.", values);
  return {
    running: t("Learning from {tiles}…", values),
    done: t("Learnt from {tiles}.", values),
    cancelled: t("This job was cancelled."),
    failed: t("This job failed."),
  }[status];
}

/** The job cannot be finished while files are on their way. */
function fileDrop(path, sent, finish) {
  const [camera, refusals] = [h("input", { placeholder: t("Only if there are several") }), h("div.stack")];
  let sending = 0;

  async function take(files) {
    const of = camera.value.trim();
    finish.disabled = ++sending > 0;
    for (const file of files) {
      await upload(`${path}/files`, file, { camera: of, name: file.name }).catch((error) => refusals.append(problem(`${file.name}: ${error.message}`)));
    }
    finish.disabled = --sending > 0;
    await sent();
  }

  const events = { ondragover: (event) => event.preventDefault(), ondrop: (event) => guarded(() => take([...event.dataTransfer.files]))(event) };
  const picker = filePicker(t("Choose images…"), { multiple: true }, take);
  const advice = quiet(t("Drop the images here, one camera's at a time. Give about five tiles of each face."));
  return h("div.stack.drop", events, advice, h("div.fields", field(t("Camera"), camera), picker), refusals);
}
