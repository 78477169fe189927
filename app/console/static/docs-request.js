// Sends a request from the API's reference, and shows the reply.

import { fill, h } from "./dom.js";
import { form } from "./forms.js";
import { askOtherTabs, storedKey } from "./key.js";
import { button, field, select } from "./parts.js";

const SHOWN_CHARACTERS = 20_000;
const STREAM_MS = 5000;

const key = h("input", { type: "password", autocomplete: "off", placeholder: "The console's, if you are signed in" });
export const keyField = field("Key for the requests that you send from this page", key);
askOtherTabs();

/** The least that a schema requires, with empty values. */
function sketch(schema, schemas) {
  const own = schema.$ref ? schemas[schema.$ref.split("/").pop()] : schema;
  if (own.properties) return Object.fromEntries((own.required ?? []).map((name) => [name, sketch(own.properties[name], schemas)]));
  return own.enum?.[0] ?? { string: "", integer: 0, number: 0, boolean: false, array: [] }[own.type] ?? null;
}

function input({ name, required, schema }) {
  const { enum: listed, type, items } = { ...schema.anyOf?.[0], ...schema }, choices = listed ?? (type === "boolean" && ["true", "false"]);
  const placeholder = items || type === "array" ? "Values, with commas between" : schema.default;
  return { list: type === "array", node: choices ? select({ required }, ["", ...choices]) : h("input", { required, placeholder, "aria-label": name }) };
}

/** A stream of events has no end, so only its beginning is read. */
async function textOf(reply, type) {
  if (type !== "text/event-stream") return type.endsWith("json") ? JSON.stringify(await reply.json(), null, 2) : reply.text();
  let text = "";
  const collect = new WritableStream({ write: (piece) => void (text += piece) });
  await reply.body.pipeThrough(new TextDecoderStream()).pipeTo(collect, { signal: AbortSignal.timeout(STREAM_MS) }).catch(() => {});
  return text;
}

async function shown(reply) {
  const type = (reply.headers.get("Content-Type") ?? "text/plain").split(";")[0];
  if (/^text\/|json$|toml$/.test(type)) {
    const text = await textOf(reply, type);
    return text && h("pre", text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
  }
  const file = await reply.blob(), name = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "reply";
  return h("a", { href: URL.createObjectURL(file), download: name }, `Save the reply (${type}, ${file.size} bytes)`);
}

function filledIn({ method, path, parameters = [], requestBody }, schemas) {
  const inputs = parameters.map((parameter) => ({ ...parameter, ...input(parameter) }));
  const json = requestBody?.content["application/json"], outcome = h("div.stack", { role: "status" });
  const text = json && h("textarea", { rows: 6, "aria-label": "Body", spellcheck: "false" }, JSON.stringify(sketch(json.schema, schemas), null, 2));
  const file = requestBody && !json && h("input", { type: "file" });

  async function send() {
    const [query, bearer] = [new URLSearchParams(), key.value.trim() || storedKey()];
    const headers = { ...(bearer && { Authorization: `Bearer ${bearer}` }), "Content-Type": json ? "application/json" : "application/octet-stream" };
    let target = path;
    for (const { name, in: where, list, node: { value } } of inputs.filter(({ node }) => node.value)) {
      if (where === "path") target = target.replace(`{${name}}`, encodeURIComponent(value));
      else if (where === "header") headers[name] = value;
      else for (const each of list ? value.split(",") : [value]) query.append(name, each.trim());
    }
    if (query.size) target += `?${query}`;
    fill(outcome);
    const reply = await fetch(target, { method, headers, body: text?.value ?? file?.files?.[0] }).catch(() => Promise.reject(new Error("The gateway does not answer.")));
    fill(outcome, h("p", h("code", `${method} ${target}`), " → ", h("b", `${reply.status} ${reply.statusText}`)), await shown(reply));
  }

  const fields = h("div.fields", inputs.map(({ name, node }) => field(name, node)), file && field("File", file));
  const warning = method !== "GET" && h("small", "This acts on the running service.");
  return h("div.trying", form(send, h("div.stack", fields, text, h("div.row", h("button.primary", "Send"), warning))), outcome);
}

export function requestForm(operation, schemas) {
  const opener = button("Try it", () => opener.replaceWith(filledIn(operation, schemas)));
  return h("div", opener);
}
