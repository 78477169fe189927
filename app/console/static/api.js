// Calls the gateway's public API.

import { language, parseReply, t } from "./language.js";

let key = null; // of the caller whose name is on the screen
export const useKey = (given) => (key = given);

/** A problem document. With no `status`, the gateway did not answer. */
export class Problem extends Error {
  constructor({ detail, status, cause, mistakes = [], classes, tile_keys }) {
    super(detail);
    Object.assign(this, { status, cause, mistakes, classes, tile_keys });
  }
}

export const given = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value != null && value !== ""));

export function address(path, query = {}) {
  const text = new URLSearchParams(given(query)).toString();
  return text ? `${path}?${text}` : path;
}

function noAnswer(error) {
  throw error.name === "AbortError" ? error : new Problem({ detail: t("The gateway does not answer.") });
}

export async function request(path, { query, json, bearer = key, ...options } = {}) {
  const headers = { "Accept-Language": language, ...(bearer && { Authorization: `Bearer ${bearer}` }) };
  if (json) {
    headers["Content-Type"] = "application/json";
    options.body = JSON.stringify(json);
  }
  const reply = await fetch(address(path, query), { ...options, headers }).catch(noAnswer);
  if (reply.ok) return reply;
  const { status } = reply;
  if (status === 401 && path !== "/whoami" && bearer === key) dispatchEvent(new Event("keyrefused"));
  const other = { status, detail: t("The gateway does not answer (HTTP status {status}).", { status }) };
  throw new Problem(await reply.text().then(parseReply).catch(() => other));
}

const parsed = async (path, options) => (await request(path, options)).text().then(parseReply).catch(noAnswer);
export const bodyOf = (reply) => reply.blob().catch(noAnswer);

export const get = (path, query, signal) => parsed(path, { query, signal });
export const post = (path, json, query) => parsed(path, { method: "POST", json, query });
export const put = (path, json, query) => parsed(path, { method: "PUT", json, query });
export const upload = (path, body, query) => parsed(path, { method: "POST", body, query });
export const remove = (path, query) => request(path, { method: "DELETE", query });
export const holderOf = (bearer) => parsed("/whoami", { bearer });

export const recipePath = (product) => `/recipes/${encodeURIComponent(product)}`;

/** Wraps requests that may overlap. Each but the last is aborted, however late it ends. */
export function lastOnly() {
  let turn = 0;
  return (reply) => {
    const own = ++turn;
    return reply.finally(() => own === turn || AbortSignal.abort().throwIfAborted());
  };
}

/** A link could not send the key. */
export async function download(path, query, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await bodyOf(await request(path, { query })));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
