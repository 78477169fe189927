// What a reviewer has decided about one frame, and has not saved.

import { given } from "../api.js";
import { words } from "../format.js";
import { t } from "../language.js";

export const STATES = {
  open: { shape: "open", kind: "doubt", word: t("undecided") },
  near: { shape: "open", kind: "doubt", word: t("near miss") },
  confirmed: { shape: "pass", kind: "defect", word: t("defect") },
  dismissed: { shape: "fail", kind: "dismissed", word: t("no defect") },
};

export const undecided = (mark) => mark.state === "open" || mark.state === "near";
export const markName = (mark) => `${words(mark.label)}: ${STATES[mark.state].word}`;
export const reviewMark = (mark) => ({ box: mark.box, label: markName(mark), kind: STATES[mark.state].kind });

const sameBox = (a) => (b) => `${a.box}` === `${b.box}`;

export function draftOf(sheet) {
  const marks = [ // the least sure first
    ...sheet.marks.map((mark, number) => ({ ...mark, number })).sort((a, b) => (a.score ?? 1) - (b.score ?? 1)),
    ...sheet.near_misses.filter((each) => !sheet.marks.some(sameBox(each))).map((each) => ({ ...each, state: "near" })),
  ];
  return { sheet, marks, verdict: "", note: "" };
}

/** The marks that differ from the stored sheet's. */
const decided = ({ sheet, marks }) =>
  marks.filter((mark) => !undecided(mark) && ["state", "label"].some((key) => mark[key] !== sheet.marks[mark.number]?.[key]));

export const isChanged = (draft) => decided(draft).length > 0 || Boolean(draft.verdict || draft.note);

/** The same decisions, on a sheet that someone else has added a review to. */
export function movedOnto(sheet, draft) {
  const { marks } = draftOf(sheet);
  for (const mine of decided(draft)) {
    const theirs = marks.find(mine.number == null ? sameBox(mine) : ({ number }) => number === mine.number);
    if (theirs) Object.assign(theirs, { state: mine.state, label: mine.label });
    else marks.push(mine);
  }
  return { ...draft, sheet, marks };
}

/** In the API's terms. A drawn box that is dismissed again says nothing. */
export function remarksOf(draft) {
  const said = { confirm: [], dismiss: [], relabel: {}, add: [], dismiss_near: [] };
  for (const { number, state, label, box, score } of decided(draft)) {
    const confirmed = state === "confirmed";
    if (number == null) {
      if (confirmed || score != null) said[confirmed ? "add" : "dismiss_near"].push({ label, box });
    } else if (confirmed && label !== draft.sheet.marks[number].label) said.relabel[number] = label;
    else said[confirmed ? "confirm" : "dismiss"].push(number);
  }
  return { ...said, ...given({ verdict: draft.verdict, note: draft.note }) };
}
