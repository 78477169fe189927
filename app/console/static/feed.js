// Follows /events. After a break it starts from now: a console never works through a backlog.

import { request } from "./api.js";
import { sleep } from "./dom.js";
import { parseReply } from "./language.js";

const SILENCE_MS = 3000; // A ping comes every 2 s.
const RETRY_MS = 1000;

export async function follow({ line, signal, onTile, onState }) {
  while (!signal.aborted) {
    // A browser has six connections to a server, so a hidden tab gives its own back.
    if (!document.hidden) await listen(line, signal, onTile, onState).catch(() => {});
    if (!signal.aborted) onState(false);
    await sleep(document.hidden ? 200 : RETRY_MS);
  }
}

async function listen(line, signal, onTile, onState) {
  const attempt = new AbortController();
  const end = () => attempt.abort();
  signal.addEventListener("abort", end, { signal: attempt.signal });
  let watchdog = setTimeout(end, SILENCE_MS);
  try {
    const reply = await request("/events", { query: { line, batched: true }, signal: attempt.signal });
    const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
    onState(true);
    for (let rest = ""; !document.hidden; ) {
      const { value, done } = await reader.read();
      if (done) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
      const events = (rest + value).split("\n\n");
      rest = events.pop();
      for (const event of events) {
        const [, name, data] = event.split("\n");
        if (name !== "event: ping") onTile(parseReply(data.slice("data: ".length)));
      }
    }
  } finally {
    clearTimeout(watchdog);
    end();
  }
}
