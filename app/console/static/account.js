// Who is signed in. Requests carry the key of the name in the header, and of no other.

import { holderOf, useKey } from "./api.js";
import { fill, h } from "./dom.js";
import { form } from "./forms.js";
import { askOtherTabs, storedKey, storeKey } from "./key.js";
import { t, words } from "./language.js";
import { button, card, check, field, notify, quiet } from "./parts.js";
import { mayLeave, unsaved } from "./unsaved.js";

const ROLES = ["viewer", "operator", "admin"];

let caller = null;

function become(holder, key) {
  caller = holder;
  useKey(key);
  const signOut = button(t("Sign out"), () => mayLeave() && storeKey(null));
  fill(document.querySelector("#account"), key && [h("span", `${holder.name} · ${words(holder.role)}`), signOut]);
}

/** Returns a test of whether the caller has a role. */
export async function identify() {
  while (!caller) {
    const key = storedKey(), holder = await holderOf(key).catch((error) => error);
    if (key !== storedKey()) continue;
    if (holder.status === 401) askOtherTabs();
    if (holder instanceof Error) throw holder;
    become(holder, key);
  }
  const rank = ROLES.indexOf(caller.role);
  if (rank < 0) throw new Error(t("This is a camera's key. Sign out, and use a viewer's."));
  return (role) => rank >= ROLES.indexOf(role);
}

export function signIn() {
  let lasting = false;
  async function submit({ key }) {
    if (!/^[ -~]+$/.test(key)) throw new Error(t("A key has only plain letters, digits and signs."));
    await holderOf(key.trim());
    storeKey(key.trim(), lasting);
  }
  const input = h("input", { name: "key", type: "password", required: true, autofocus: true, autocomplete: "current-password" });
  const stay = check(t("Stay signed in on this device"), false, (on) => (lasting = on));
  return card(
    null,
    form(submit, h("h1", t("Sign in")), field(t("Key"), input), stay, h("button.primary", t("Sign in"))),
    quiet(t("If you have no key, ask your administrator."), " ", h("a", { href: "/manual/deployment.html#keys" }, t("Manual"))),
  );
}

/** A page with unsaved work stays open, behind a dialog until someone has signed in. */
async function resume() {
  const known = await identify().catch(() => null), asking = document.querySelector("dialog.again");
  if (known) {
    asking?.close();
    return notify(t("Signed in as {name}", { name: caller.name }));
  }
  if (asking) return;
  const dialog = h("dialog.again", { onclose: () => dialog.remove() }, signIn());
  document.querySelector("main").append(dialog);
  dialog.showModal();
}

export function followKey(reopen) {
  function changed() {
    become(null, null);
    if (unsaved()) resume();
    else reopen();
  }
  addEventListener("keychanged", changed);
  addEventListener("keyrefused", () => (caller ? changed() : unsaved() && resume()));
}
