// The API's reference, drawn from /openapi.json.

import { fill, h } from "./dom.js";
import { keyField, requestForm } from "./docs-request.js";
import { card, problem, quiet, table } from "./parts.js";

const BOUNDS = { minimum: "at least", exclusiveMinimum: "over", maximum: "at most", exclusiveMaximum: "under", maxLength: "length at most", default: "default" };

const prose = (text = "") => text.split("`").map((piece, n) => (n % 2 ? h("code", piece) : piece));
const joined = (parts, between) => parts.flatMap((part, n) => (n ? [between, part] : [part]));

function type(schema = {}) {
  const name = schema.$ref?.split("/").pop();
  if (name) return h("a", { href: `#${name}` }, name);
  if (schema.anyOf) return joined(schema.anyOf.map(type), " | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.prefixItems) return ["[", joined(schema.prefixItems.map(type), ", "), "]"];
  if (schema.items) return ["list of ", type(schema.items)];
  if (schema.additionalProperties?.constructor === Object) return ["map of ", type(schema.additionalProperties)];
  return schema.format ?? schema.type ?? "any";
}

function line(name, required, schema, description = schema.description) {
  const all = { ...schema.anyOf?.[0], ...schema };
  const bounds = Object.entries(BOUNDS).filter(([key]) => all[key] != null && typeof all[key] !== "object");
  const limits = [required && "required", ...bounds.map(([key, word]) => `${word} ${all[key]}`)].filter(Boolean);
  return [h("code", name), type(schema), h("span.wraps", prose(description), " ", h("small", limits.join(", ")))];
}

const bodies = (content = {}) =>
  Object.entries(content).map(([media, { schema }]) =>
    h("div", h("small", media, " "), schema?.properties?.cause ? "Problem" : schema && Object.keys(schema).length > 0 && type(schema)),
  );

function operation(each, schemas) {
  const { method, path, summary, description, parameters = [], requestBody, responses } = each;
  const replies = Object.entries(responses).map(([status, reply]) => [status, prose(reply.description), bodies(reply.content)]);
  return h(
    "details",
    h("summary", h("b.method", method), h("code", path), h("span.quiet", prose(description?.split("\n")[0] ?? summary))),
    description?.split("\n\n").slice(1).map((text) => h("p", prose(text))),
    parameters.length > 0 &&
      table(["Parameter", "Type", "Meaning", "In"], parameters.map((p) => [...line(p.name, p.required, p.schema, p.description), p.in])),
    requestBody && [h("h2", "Body"), bodies(requestBody.content)],
    table(["Reply", "Meaning", "Body"], replies),
    requestForm(each, schemas),
  );
}

function record([name, schema]) {
  const fields = Object.entries(schema.properties ?? {}).map(([key, each]) => line(key, schema.required?.includes(key), each));
  const head = h("summary", h("code", name), h("span.quiet", prose(schema.description?.split("\n")[0])));
  return h("details", { id: name }, head, fields.length ? table(["Field", "Type", "Meaning"], fields) : h("p", type(schema)));
}

function page({ info, paths, components }) {
  const areas = new Map();
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, each] of Object.entries(methods)) {
      const area = each.tags?.[0] ?? "other";
      areas.set(area, [...(areas.get(area) ?? []), operation({ ...each, path, method: method.toUpperCase() }, components.schemas)]);
    }
  }
  return [
    h("h1", `${info.title} ${info.version} API`),
    quiet(prose("Where keys are required, send `Authorization: Bearer KEY`. Errors are RFC 9457 problem documents.")),
    h("pre", `curl -F image=@tile.jpg ${location.origin}/inspect`),
    keyField,
    [...areas].map(([area, operations]) => card(area, operations)),
    card("Records", Object.entries(components.schemas).map(record)),
  ];
}

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  target?.setAttribute("open", "");
  target?.scrollIntoView();
}

const loaded = fetch("/openapi.json").then((reply) => reply.json()).then(page);
fill(document.querySelector("main"), await loaded.catch((error) => problem(error.message)));
addEventListener("hashchange", reveal);
reveal();
