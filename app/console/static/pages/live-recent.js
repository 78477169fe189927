// A row of the latest tiles, each once and the newest first. It holds still under the pointer.

import { fill } from "../dom.js";

const RESTING_MS = 10_000; // A mouse that was left there must not stop a screen for good.

export function recentList(node, most) {
  let entries = [], holding;

  const show = () => holding || fill(node, entries.map(({ item }) => item));
  const itemOf = (tile) => entries.find(({ key }) => key === tile.key)?.item;
  const wouldShow = (tile) => !itemOf(tile) && !(entries[most - 1]?.time > new Date(tile.closed_at));

  function add(tile, item) {
    if (!wouldShow(tile)) return;
    entries = [{ key: tile.key, time: new Date(tile.closed_at), item }, ...entries].sort((a, b) => b.time - a.time).slice(0, most);
    show();
  }

  function hold(on) {
    clearTimeout(holding);
    holding = on && setTimeout(hold, RESTING_MS, false);
    node.classList.toggle("held", on);
    show();
  }

  for (const type of ["pointermove", "pointerdown"]) node.addEventListener(type, () => hold(true));
  // A finger leaves before its click comes.
  node.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || hold(false));
  return { node, add, itemOf, wouldShow };
}
