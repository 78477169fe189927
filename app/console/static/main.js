// Opens the page that the address names: #/PAGE/ID?QUERY.

import { followKey, identify, signIn } from "./account.js";
import { address, Problem } from "./api.js";
import { fill, h } from "./dom.js";
import { chooseLanguage, language, LANGUAGES, t } from "./language.js";
// All pages load at the start: one that was first needed during an outage could not be fetched.
import camera from "./pages/camera.js";
import historyPage from "./pages/history.js";
import live from "./pages/live.js";
import models from "./pages/models.js";
import recipes from "./pages/recipes.js";
import rescore from "./pages/rescore.js";
import review from "./pages/review.js";
import shifts from "./pages/shifts.js";
import teach from "./pages/teach.js";
import tile from "./pages/tile.js";
import trends from "./pages/trends.js";
import { problem, select } from "./parts.js";
import { mayLeave, release } from "./unsaved.js";

const PAGES = {
  live: [t("Live"), live],
  history: [t("History"), historyPage],
  review: [t("Review"), review],
  trends: [t("Trends"), trends],
  shifts: [t("Shifts"), shifts],
  teach: [t("Teach"), teach],
  recipes: [t("Recipes"), recipes],
  rescore: [t("Re-score"), rescore],
  models: [t("Models"), models],
  camera: [t("Camera"), camera],
  tile: [t("Tile"), tile],
};
const RETRY_MS = 3000;
const KEPT_PLACES = 20;

const [main, nav] = ["main", "nav"].map((name) => document.querySelector(name));
const places = new Map(); // what Back returns to, by the entry of the browser's history
let leaving, opened, place, onOpened;

/** What a page may do. Once it has been left, its late replies move nothing. */
function controls(name, signal) {
  const whileOpen = (action) => (...given) => !signal.aborted && action(...given);
  return {
    signal,
    place,
    visit: whileOpen(visit),
    go: whileOpen((values, then) => visit(address(`#/${name}`, values), then)),
    /** Its work is stored or given up, so nobody is asked. */
    finish: whileOpen((hash = location.hash) => (release(), visit(hash))),
  };
}

function takePlace(returning) {
  if (place) place.scroll = main.scrollTop;
  if (!(returning && places.has(history.state))) {
    history.replaceState(Math.random(), "");
    places.set(history.state, { scroll: 0 });
    if (places.size > KEPT_PLACES) places.delete(places.keys().next().value);
  }
  place = places.get(history.state);
}

async function open({ returning = false } = {}) {
  leaving?.abort();
  release();
  takePlace(returning);
  opened = location.href;
  const { signal } = (leaving = new AbortController()), then = onOpened;
  const [, asked, named, search] = location.hash.match(/^(?:#\/([^/?]*)(?:\/([^/?]+))?)?[^?]*(.*)/);
  const name = Object.hasOwn(PAGES, asked) ? asked : "live", [title, draw] = PAGES[name];
  const query = Object.fromEntries(new URLSearchParams(search));
  const focused = main.contains(document.activeElement) && document.activeElement.name;
  document.title = `${title} · Tilesight`;
  [main.ariaBusy, main.inert, onOpened] = [true, true, null];
  let content, kind = name;
  try {
    const id = named && encodeURIComponent(decodeURIComponent(named)), own = controls(name, signal);
    content = await draw({ ...own, id, query, may: await identify() });
  } catch (error) {
    kind = "message";
    content = error.status === 401 ? signIn() : [problem(error.message), h("a", { href: "#/" }, t("Back to Live"))];
    // A screen on a wall has nobody to reload it.
    if (error instanceof Problem && !(error.status < 500)) setTimeout(() => signal.aborted || open(), RETRY_MS);
  }
  if (signal.aborted) return;
  for (const link of nav.children) link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  [main.className, main.ariaBusy, main.inert] = [kind, null, false];
  fill(main, content).scrollTop = place.scroll;
  main.querySelector(focused ? `[name="${CSS.escape(focused)}"]` : "[autofocus]")?.focus();
  then?.(main);
}

/** False if the user chose to stay. */
function visit(hash, then) {
  if (!mayLeave()) return false;
  onOpened = then;
  if (hash === location.hash) open();
  else location.hash = hash;
  return true;
}

const listed = Object.entries(PAGES).filter(([name]) => name !== "tile");
const help = [h("a", { href: "/manual/", target: "_blank" }, t("Manual")), h("a", { href: "/docs" }, "API")];
fill(nav, listed.map(([name, [title]]) => h("a", { href: `#/${name}` }, title)), help);
function switchLanguage({ target }) {
  if (!mayLeave()) return (target.value = language);
  chooseLanguage(target.value);
  location.reload();
}

document.documentElement.lang = language;
nav.after(select({ id: "language", "aria-label": t("Language"), onchange: switchLanguage }, Object.entries(LANGUAGES), language));
addEventListener("hashchange", () => (mayLeave() ? open({ returning: true }) : history.pushState(null, "", opened)));
followKey(open);
open();
