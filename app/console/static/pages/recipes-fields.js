// The fields of a recipe's form. Each edits one value of the rules in place.

import { h } from "../dom.js";
import { words } from "../format.js";
import { numberInput } from "../forms.js";
import { t } from "../language.js";
import { check, field } from "../parts.js";

/** Fields of `owner`, which lies at `place` in the rules. A field is named as the API names it in a refusal. */
export function fieldsOf(owner, place) {
  const name = (key) => (place ? `${place}.${key}` : key);

  function amount(label, key, attributes = { placeholder: t("No limit") }) {
    const onvalue = (value) => (value === undefined ? delete owner[key] : (owner[key] = value));
    return field(label, numberInput({ name: name(key), value: owner[key], onvalue, ...attributes }));
  }

  function several(legend, key, choices) {
    const toggle = (choice) => (on) => (owner[key] = choices.filter((each) => (each === choice ? on : owner[key].includes(each))));
    const boxes = choices.map((each) => check(words(each), owner[key].includes(each), toggle(each)));
    return h("fieldset.chips", { "aria-label": legend, name: name(key) }, boxes);
  }

  return {
    amount,
    several,
    needed: (label, key) => amount(label, key, { required: true }),
    text: (label, key) => field(label, h("input", { name: name(key), value: owner[key], required: true, oninput: ({ target }) => (owner[key] = target.value) })),
    tick: (label, key) => h("div", { "data-place": name(key) }, check(label, owner[key], (on) => (owner[key] = on))),
  };
}
