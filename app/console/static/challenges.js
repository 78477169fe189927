// A product's challenge set: tiles that are known to be defective, and that no new model may pass.

import { get, put, remove } from "./api.js";
import { tileGallery } from "./comparison.js";
import { fill, h } from "./dom.js";
import { ask } from "./forms.js";
import { t } from "./language.js";
import { button, card, quiet } from "./parts.js";

export const keepChallenge = (key, product) => put(`/challenges/${key}`, null, { product });

export async function challengeSet({ signal, may }, product) {
  const node = h("div.stack");

  function discard(key) {
    const submit = () => remove(`/challenges/${key}`, { product }).then(refresh);
    ask(t("Remove it from the challenge set"), t("Remove"), submit, tileGallery([key], signal), quiet(t("Retention may then remove its images.")));
  }

  async function refresh() {
    const keys = (await get("/challenges", { product }, signal)).map(({ key }) => key);
    const remover = (key) => may("admin") && button(t("Remove…"), () => discard(key));
    fill(node, quiet(t("No model goes live that passes one of these tiles. Add a defective tile on its own page.")), tileGallery(keys, signal, remover));
  }

  await refresh();
  return card(t("Challenge set"), node);
}
