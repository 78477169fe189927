// Asks before work that was typed, drawn or decided is left behind.

import { t } from "./language.js";

const holds = new Set();

/** `changed` tells whether there is such work, for as long as the page is open. */
export function hold(signal, changed) {
  holds.add(() => !signal.aborted && changed());
}

export const unsaved = () => [...holds].some((changed) => changed()) || Boolean(document.querySelector("dialog[data-typed]"));

/** The work is saved, or given up. */
export function release() {
  holds.clear();
  document.querySelector("dialog")?.removeAttribute("data-typed");
}

export function mayLeave() {
  if (unsaved() && !confirm(t("This page has changes that are not saved. Discard them?"))) return false;
  release();
  return true;
}

addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
