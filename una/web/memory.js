// What a tab keeps over a reload, for as long as the same person is logged in; and the key by which
// the device remembers its person, which all tabs share.

// Two MUDs under one host name must not see each other's.
const PATH = new URL(".", location.href).pathname;
const [KEY, TOKEN, DEVICE] = [`memory ${PATH}`, `token ${PATH}`, `device ${PATH}`];

/** Where site data is blocked, even naming a storage throws, and nothing is kept. @template T @param {() => T} use */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {Record<string, any>} */
let kept = withStorage(() => JSON.parse(sessionStorage.getItem(KEY) ?? "{}")) ?? {};

const store = () => withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));

/** @param {string} name */
export const recall = (name) => kept[name];

/** @param {string} name @param {unknown} value JSON */
export function remember(name, value) {
  kept[name] = value;
  store();
}

export function forgetAll() {
  kept = {};
  store();
}

export const keptToken = () => withStorage(() => sessionStorage.getItem(TOKEN)) ?? "";

/** @param {string} token */
export const keepToken = (token) => withStorage(() => sessionStorage.setItem(TOKEN, token));

export const deviceKey = () => withStorage(() => localStorage.getItem(DEVICE)) ?? "";

/**
 * Unless another tab has stored its own meanwhile. The old one may just have been cleared as stale.
 * @param {string} old @param {string} fresh
 */
export function replaceDeviceKey(old, fresh) {
  if (![old, ""].includes(deviceKey())) return;
  if (fresh) withStorage(() => localStorage.setItem(DEVICE, fresh));
  else withStorage(() => localStorage.removeItem(DEVICE));
}
