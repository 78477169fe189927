// Before the first tile: an invitation to send one.

import { upload } from "../api.js";
import { h } from "../dom.js";
import { words } from "../format.js";
import { storedKey } from "../key.js";
import { t } from "../language.js";
import { filePicker, guarded, notify, quiet } from "../parts.js";

async function inspect(files, line) {
  const failures = [];
  for (const file of files) {
    const frame = await upload("/inspect", file, { line }).catch((error) => void failures.push(`${file.name}: ${error.message}`));
    if (frame) notify(`${file.name}: ${words(frame.verdict ?? "queued")}`, frame.verdict === "error");
  }
  if (failures.length) throw new Error(failures.join("\n"));
}

export function welcome({ query: { line }, may }) {
  const key = storedKey() ? ` -H "Authorization: Bearer $KEY"` : "";
  return h(
    "section.welcome",
    h("h1", line ? t("No tiles yet on line {line}", { line }) : t("No tiles yet")),
    may("operator") && [
      h("p", t("Drop an image of a tile anywhere on this page: JPEG, PNG, BMP or TIFF.")),
      filePicker(t("Choose an image…"), { multiple: true }, (files) => inspect(files, line), { class: "primary" }),
    ],
    may("admin") && h("a.button", { href: "#/teach" }, t("Teach a product")),
    quiet(t("A camera or a script sends one like this:")),
    h("pre", `curl${key} -F image=@tile.jpg ${location.origin}/inspect`),
    line && h("a", { href: "#/live" }, t("Show all lines")),
  );
}

/** Only the invitation takes a drop: on a running line, the verdict would go to the sorter. */
export function takeDrops({ query: { line }, may, signal }) {
  const invited = () => may("operator") && document.querySelector(".welcome");
  const drop = guarded((event) => invited() && inspect([...event.dataTransfer.files], line));
  document.body.addEventListener("dragover", (event) => invited() && event.preventDefault(), { signal });
  document.body.addEventListener("drop", drop, { signal });
}
