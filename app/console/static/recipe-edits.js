// An edit of a recipe. If someone else saves first, the edit moves on top of their version.

import { get, put, recipePath } from "./api.js";
import { t } from "./language.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const isTable = (value) => value?.constructor === Object;

/** Both sides' changes to `base`. Where they changed one value, `mine` counts. */
function merged(base, mine, theirs) {
  const all = [base, mine, theirs];
  if (same(mine, base)) return theirs;
  if (all.every(isTable)) {
    const pairs = Object.keys({ ...theirs, ...mine }).map((key) => [key, merged(base[key], mine[key], theirs[key])]);
    return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  }
  if (same(theirs, base) || !all.every(Array.isArray)) return mine;
  if (all.flat().some(isTable)) {
    return all.every((list) => list.length === base.length) ? mine.map((each, n) => merged(base[n], each, theirs[n])) : mine;
  }
  const has = (list, item) => list.some((each) => same(each, item));
  const kept = theirs.filter((each) => has(mine, each) || !has(base, each));
  return [...kept, ...mine.filter((each) => !has(base, each) && !has(kept, each))];
}

/** `rules` is edited in place. `onMoved` is called when it has taken in another's version. */
export function editOf(recipe, onMoved) {
  const edit = { base: recipe, rules: structuredClone(recipe.rules), changed: () => !same(edit.rules, edit.base.rules) };

  /** Call it with a refusal. It throws that, or the news of the other version. */
  edit.refused = async (error) => {
    if (error.cause !== "conflict") throw error;
    const latest = await get(recipePath(recipe.name));
    Object.assign(edit.rules, structuredClone(merged(edit.base.rules, edit.rules, latest.rules)));
    edit.base = latest;
    onMoved();
    throw new Error(t("Someone else saved version {version} first. This page now has their changes and yours. Check them, and save again.", latest));
  };
  edit.save = async () => (edit.base = await put(recipePath(recipe.name), edit.rules, { replaces: edit.base.version }).catch(edit.refused));
  return edit;
}
