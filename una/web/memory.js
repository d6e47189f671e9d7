// What a tab keeps over a reload, for as long as the same person is logged in; and the key by which
// the device remembers its person, which all tabs share.

// Two MUDs under one host name must not see each other's.
const PATH = new URL(".", location.href).pathname;
const [KEY, DEVICE] = [`memory ${PATH}`, `device ${PATH}`];

/** @type {Record<string, any>} */
let kept = {};
try {
  kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
} catch {
  // Site data is blocked, and a reload starts afresh.
}

function store() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // As above.
  }
}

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

export function deviceKey() {
  try {
    return localStorage.getItem(DEVICE) ?? "";
  } catch {
    // Nobody is remembered.
    return "";
  }
}

/** Unless another tab was quicker. @param {string} old @param {string} fresh */
export function replaceDeviceKey(old, fresh) {
  try {
    if (deviceKey() !== old) return;
    if (fresh) localStorage.setItem(DEVICE, fresh);
    else localStorage.removeItem(DEVICE);
  } catch {
    // As above.
  }
}
