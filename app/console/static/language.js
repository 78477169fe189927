// The user's language. Sentences are whole, with their values named in braces. What has no translation stays English.

const CHOICE = "tilesight-language";

export const LANGUAGES = { en: "English", es: "Español", "zh-CN": "简体中文" };

const offered = (wanted) => Object.keys(LANGUAGES).find((name) => name.slice(0, 2) === wanted?.slice(0, 2));
export const language = [localStorage.getItem(CHOICE), ...navigator.languages].map(offered).find(Boolean) ?? "en";
export const chooseLanguage = (name) => localStorage.setItem(CHOICE, name);

const catalogue = language === "en" ? {} : await fetch(`/console/${language}.json`).then((reply) => reply.json()).catch(() => ({}));
const [texts, known, messages] = ["texts", "words", "messages"].map((part) => new Map(Object.entries(catalogue[part] ?? {})));

/** Text, or a list of children if a value is an element. */
function filled(text, values = {}) {
  const pieces = text.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? values[piece] : piece));
  return pieces.some((piece) => piece instanceof Node) ? pieces : pieces.join("");
}

export const t = (text, values) => filled(texts.get(text)?.[0] ?? text, values);

export function plural(one, many, count, values) {
  const forms = texts.get(one) ?? [one, many];
  return filled(count === 1 ? forms[0] : forms.at(-1), { count: count.toLocaleString(language), ...values });
}

/** One of the service's own words, such as a class or a verdict. */
export function words(name) {
  const spaced = name.replaceAll("_", " ");
  return known.get(spaced) ?? spaced;
}

/** The service names only these two grades. Any other is the user's own text. */
export const gradeName = (name) => (name === "first" || name === "reject" ? words(name) : name);

/** A message's value in words. Undefined if some part of it has no translation. */
function said(value) {
  if (typeof value === "number") return value.toLocaleString(language, { useGrouping: false });
  if (Array.isArray(value)) return value.map(words).join(", ");
  if (typeof value === "string") return value;
  const values = Object.entries(value.values).map(([name, each]) => [name, said(each)]);
  if (messages.has(value.code) && values.every(([, each]) => each !== undefined)) return filled(messages.get(value.code), Object.fromEntries(values));
}

/** Parses a reply. Each message that has a code is put in the user's language. */
export const parseReply = (text) =>
  JSON.parse(text, (_, record) => {
    for (const message of Array.isArray(record?.coded) ? record.coded : []) {
      const [owner, key] = [message.path.slice(0, -1).reduce((part, step) => part[step], record), message.path.at(-1)];
      owner[key] = said(message) ?? owner[key];
    }
    return record;
  });
