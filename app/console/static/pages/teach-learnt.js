// What a teaching job has learnt of each camera's frames, and what the user should look at.

import { post } from "../api.js";
import { fillWithOutsideLinks } from "../comparison.js";
import { h } from "../dom.js";
import { number, percent, tileCount, words } from "../format.js";
import { plural, t } from "../language.js";
import { button, card, check, icon, problem, quiet, tileLink } from "../parts.js";
import { thumbnail } from "../pictures.js";

const LEAST_FOUND = 0.85;
const FEWEST_REJECTS = 0.001; // that can be estimated

function kindOf({ kind, faces }) {
  return {
    faces: plural("The product has {count} face.", "The product has {count} faces.", faces.length),
    plain: t("The product is plain: it has one face, with no print."),
    texture: t("The print has not repeated, so its texture is learnt."),
    parts: t("The frames show no whole tiles, so the texture of the surface is learnt."),
  }[kind];
}

function enoughOf({ enough, kind, faces }) {
  if (enough) return h("p", icon("pass"), " ", t("That is enough tiles."));
  const once = kind === "faces" && faces.includes(1);
  return problem(once ? t("A face came only once, so more faces are likely. A tile with a new face gets an error.") : t("More tiles would make it surer."));
}

function expectation(rejects) {
  const share = `${number(100 * Math.max(rejects, FEWEST_REJECTS), 1)}%`;
  return rejects < FEWEST_REJECTS ? t("Expect under {share} of good tiles to fail.", { share }) : t("Expect about {share} of good tiles to fail.", { share });
}

function cautions({ false_rejects: rejects, found, printer_marks: printer, camera_marks: dirt, relief, remarks }) {
  const weak = Object.entries(found).filter(([, share]) => share < LEAST_FOUND).map(([kind, share]) => `${words(kind)} ${percent(share)}`);
  return [
    rejects != null && h("p", expectation(rejects)),
    weak.length > 0 && problem(t("Some defects will pass unseen. Of drawn ones, it found only: {kinds}.", { kinds: weak.join(", ") })),
    printer.length > 0 && problem(t("Every face has a mark at the same place, which was learnt as print. Check the printer and the camera, and teach again.")),
    dirt.length > 0 && problem(t("Most frames have a mark at the same place. Clean the lens, and teach again.")),
    relief && quiet(t("Good tiles differ softly, as with relief or gloss. A smear of under {levels} grey levels will pass.", { levels: number(relief) })),
    remarks.map((remark) => problem(remark)),
  ];
}

export function learnt({ may, visit }, job, pictures) {
  const unwanted = new Set(), editable = job.status === "done" && may("admin");

  async function teachAgain() {
    const asked = { ...job.asked, source: "stored", extend: job.asked.extend || job.asked.source === "false_alarms" };
    const again = await post("/teach", { ...asked, stored: { ids: job.tile_keys.filter((key) => !unwanted.has(key)) } });
    visit(`#/teach/${again.id}`);
  }
  const again = button(t("Teach again without the ticked tiles"), teachAgain, { hidden: true });

  function tick({ key }) {
    const change = (on) => {
      unwanted[on ? "add" : "delete"](key);
      again.hidden = !unwanted.size;
    };
    return editable && key && check(t("Defect"), false, change);
  }

  function doubts(title, all, shown, why, more) {
    const entry = (given, n) => {
      const { key, name, reason } = all[n], picture = thumbnail(given, name);
      return h("div", key ? tileLink(key, picture) : picture, h("b", { title: name }, name), h("small", why(reason)), more?.(all[n]));
    };
    const others = all.length - shown.length;
    return all.length > 0 && [title, h("div.close-ups.gallery", shown.map(entry)), others > 0 && quiet(t("And {others} more.", { others }))];
  }

  function camera(each, n) {
    const { faces, left_out: leftOut, suspects } = pictures[n];
    const face = (given, m) => {
      const name = t("Face {number}", { number: m + 1 });
      return h("div", thumbnail(given, name), h("b", name), h("small", tileCount(each.faces[m])));
    };
    const suspicion = problem(t("These marks were learnt as print. If one is a defect, teach again without that tile."));
    return card(
      each.camera ? t("What the camera {camera} has learnt", each) : t("What was learnt"),
      h("p", kindOf(each)),
      h("div.close-ups.gallery.faces", faces.map(face)),
      enoughOf(each),
      cautions(each),
      doubts(h("h3", t("Left out")), each.left_out, leftOut, (reason) => reason),
      doubts(suspicion, each.suspects, suspects, words, tick),
    );
  }

  const node = h("div.stack");
  fillWithOutsideLinks(node, job.cameras.map(camera), again);
  return node;
}
