// The key that all tabs share. Unless it is to last, it lies in the open tabs only, which hand it to new ones.

const KEY = "tilesight-key";
// Each signing in or out is a new turn, which makes the keys of other tabs void.
const TURN = "tilesight-turn";
const tabs = new BroadcastChannel(KEY);

const ownKey = () => (sessionStorage.getItem(TURN) === localStorage.getItem(TURN) ? sessionStorage.getItem(KEY) : null);
const changed = () => dispatchEvent(new Event("keychanged"));

export const storedKey = () => ownKey() ?? localStorage.getItem(KEY);
export const askOtherTabs = () => tabs.postMessage({});

export function storeKey(key, lasting) {
  const turn = `${Date.now()} ${Math.random()}`;
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(KEY);
  if (key) (lasting ? localStorage : sessionStorage).setItem(KEY, key);
  for (const storage of [sessionStorage, localStorage]) storage.setItem(TURN, turn);
  changed();
}

tabs.onmessage = ({ data: { key, turn } }) => {
  if (!key) return ownKey() && tabs.postMessage({ key: ownKey(), turn: sessionStorage.getItem(TURN) });
  if (storedKey() || turn !== localStorage.getItem(TURN)) return;
  sessionStorage.setItem(KEY, key);
  if (turn) sessionStorage.setItem(TURN, turn);
  changed();
};
addEventListener("storage", ({ key }) => (key === TURN || key === null) && changed());
addEventListener("pageshow", ({ persisted }) => persisted && changed());
