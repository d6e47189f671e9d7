// What a tab keeps over a reload, for as long as the same person is logged in.

// Two MUDs under one host name must not see each other's.
const KEY = `memory ${new URL(".", location.href).pathname}`;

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
