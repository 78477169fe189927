// A tile of a taught product: its face, how it differs from that, and what it can teach.

import { bodyOf, get, lastOnly, post, request } from "../api.js";
import { keepChallenge } from "../challenges.js";
import { fill, h } from "../dom.js";
import { ask } from "../forms.js";
import { t } from "../language.js";
import { button, quiet } from "../parts.js";
import { whyNoPicture } from "../pictures.js";

export const faceFacts = (face) => [
  [t("Face"), face && (face.number ?? t("None: judged by its texture"))],
  [t("Turn"), face?.number && `${face.turn}°`],
];

function parts(bitmap) {
  const width = bitmap.width / 3;
  return [t("This tile"), t("Its taught face"), t("Their difference")].map((title, n) => {
    const canvas = h("canvas", { width, height: bitmap.height, role: "img", "aria-label": title });
    canvas.getContext("2d").drawImage(bitmap, -n * width, 0);
    return h("figure", canvas, h("figcaption.quiet", title));
  });
}

export function faceComparison(signal) {
  const [node, newest] = [h("div.compared"), lastOnly()];
  const load = async ({ id }) => createImageBitmap(await bodyOf(await request(`/inspections/${id}/comparison`, { signal })));

  function enlarge(bitmap) {
    const dialog = h("dialog.full", { onclose: () => dialog.remove() }, h("div.compared", parts(bitmap)), button(t("Close"), () => dialog.close()));
    node.after(dialog);
    dialog.showModal();
  }

  async function show(frame) {
    fill(node, frame.face?.number && quiet(t("Loading…"))).onclick = null;
    try {
      const bitmap = await newest(frame.face?.number ? load(frame) : Promise.resolve());
      if (bitmap) fill(node, parts(bitmap)).onclick = () => enlarge(bitmap);
    } catch (error) {
      if (error.name !== "AbortError") fill(node, quiet(whyNoPicture(error)));
    }
  }
  return { node, show };
}

export async function teachingActions({ signal, may, visit }, tile) {
  const product = tile.recipe.name, node = h("div.row");
  let kept = (await get("/challenges", { product }, signal)).some(({ key }) => key === tile.key);

  function addFace() {
    const submit = async () => visit(`#/teach/${(await post("/teach", { product, stored: { ids: [tile.key] }, extend: true })).id}`);
    const note = t("Do this only if the tile is good, and is of this product. You will see the new model before it goes live.");
    ask(t("Add it as a face of {product}", { product }), t("Teach"), submit, h("p", note));
  }

  const keep = () => keepChallenge(tile.key, product).then(() => ((kept = true), render()));
  const render = () =>
    fill(
      node,
      may("admin") && tile.cause === "unknown_print" && button(t("Add as a face…"), addFace, { class: "primary" }),
      kept
        ? quiet(t("It is in the challenge set of {product}.", { product }))
        : may("operator") && tile.verdict && button(t("Keep as a challenge"), keep, { title: t("It is defective, and no new model may pass it") }),
    );
  return render();
}
