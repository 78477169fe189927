// Forms and dialogs: numbers as people type them, and each mistake at its field.

import { fill, h } from "./dom.js";
import { language, t } from "./language.js";
import { button, guarded, problem } from "./parts.js";

const DECIMAL_MARK = (0.5).toLocaleString(language)[1];

/** A point or a comma marks the decimals. Undefined for no text. */
export function parseNumber(typed) {
  const text = typed.normalize("NFKC").replace("。", ".").trim();
  if (!text) return undefined;
  if (!/^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text)) throw new Error(t("Write a number, such as 2.5"));
  const value = Number(text.replace(",", "."));
  if (/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new Error(t("Write {whole} or {decimal}", { whole: text.replace(/[.,]/, ""), decimal: `${text}0` }));
  }
  return value;
}

/** Not the browser's, which drops a comma and takes what it cannot read for nothing. */
export function numberInput({ value, onvalue, ...attributes }) {
  const shown = String(value ?? "").replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0").replace(".", DECIMAL_MARK);
  function oninput({ target }) {
    try {
      const typed = parseNumber(target.value);
      target.setCustomValidity("");
      onvalue?.(typed);
    } catch (error) {
      target.setCustomValidity(error.message);
    }
  }
  return h("input", { inputmode: "decimal", autocomplete: "off", value: shown, oninput, ...attributes });
}

function mark(control, text) {
  control.ariaInvalid = true;
  (control.closest(".field") ?? control).append(h("small.mistake", { role: "alert" }, text));
}

/** Marks the fields that are not filled in properly, and returns the first. */
export function markTypos(root) {
  for (const note of root.querySelectorAll(".mistake")) note.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  const wrong = root.querySelectorAll(":is(input, select):invalid");
  for (const each of wrong) mark(each, each.validity.customError ? each.validationMessage : t("Fill in this field"));
  return wrong[0];
}

/** A field's `name`, or a part's `data-place`, is its place in the request. Returns the first that is marked, if all mistakes are. */
export function markMistakes(root, { mistakes = [] }, prefix = "") {
  const placeOf = (control) => control.dataset.place ?? control.getAttribute("name");
  const controls = [...root.querySelectorAll("[name], [data-place]")].sort((a, b) => placeOf(b).length - placeOf(a).length);
  const marked = mistakes.map(({ field, detail }) => {
    const holds = (place) => field === place || [".", "["].some((next) => field.startsWith(place + next));
    const control = controls.find((each) => holds(placeOf(each)) || holds(prefix + placeOf(each)));
    if (control) mark(control, detail);
    return control;
  });
  return marked.includes(undefined) ? undefined : marked[0];
}

function reveal(control) {
  control.closest("details")?.setAttribute("open", "");
  control.scrollIntoView({ block: "center" });
  control.focus();
}

/** Sends what `root` edits, which meanwhile takes no typing. Returns nothing if a field is wrong, and marks it. */
export async function sendChecked(root, send) {
  const typo = markTypos(root);
  if (typo) return reveal(typo);
  root.inert = true;
  const reply = await send().catch((error) => error);
  root.inert = false;
  if (!(reply instanceof Error)) return reply;
  markTypos(root);
  const wrong = markMistakes(root, reply, "rules.");
  if (!wrong) throw reply;
  reveal(wrong);
}

/** `submit` gets the named fields' values. A refusal shows at its field, or else below. */
export function form(submit, ...children) {
  const trouble = h("div.trouble");
  async function send() {
    fill(trouble);
    const wrong = markTypos(node), values = Object.fromEntries(new FormData(node));
    if (wrong) return reveal(wrong);
    for (const { name, value } of node.querySelectorAll("[inputmode=decimal][name]")) values[name] = parseNumber(value);
    await submit(values);
  }
  const refused = (error) => markMistakes(node, error) ?? fill(trouble, problem(error.message));
  const node = h("form", { novalidate: true, onsubmit: guarded(send, refused) }, children, trouble);
  return node;
}

/** A request cannot be called back, so the dialog cannot be cancelled while one is on its way. */
export function ask(title, verb, submit, ...children) {
  const cancel = button(t("Cancel"), () => dialog.close());
  async function send(values) {
    const sending = new AbortController();
    addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault(), { signal: sending.signal });
    cancel.disabled = true;
    try {
      await submit(values);
      dialog.close();
    } finally {
      cancel.disabled = false;
      sending.abort();
    }
  }
  const attributes = {
    "aria-label": title,
    oncancel: (event) => cancel.disabled && event.preventDefault(),
    onclose: () => dialog.remove(),
    oninput: () => (dialog.dataset.typed = ""),
  };
  const dialog = h("dialog", attributes, form(send, h("h1", title), children, h("div.row", h("button.primary", verb), cancel)));
  document.querySelector("main").append(dialog);
  dialog.showModal();
  return dialog;
}
