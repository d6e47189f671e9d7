// A back room's code, link and QR code.

import { button, h, svg } from "./dom.js";
import { ask } from "./mud.js";
import { note } from "./notes.js";
import { changed, state } from "./state.js";

export const CODE_PARAMETER = "tisch";
export const WATCH_PARAMETER = "zusehen";

/** The page's own address is right behind any proxy, unless only this machine can reach it. @param {string} code @param {boolean} watching */
function linkTo(code, watching) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const url = new URL((isLocal && state.venue.url) || ".", location.href);
  url.searchParams.set(CODE_PARAMETER, code);
  if (watching) url.searchParams.set(WATCH_PARAMETER, "1");
  return url.href;
}

/** @param {string[]} rows of 0 and 1 */
function qrCode(rows) {
  const dots = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const box = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  return svg(
    "svg",
    { class: "qr", viewBox: box, role: "img", "aria-label": "QR-Code des Links" },
    svg("path", { d: dots.join("") }),
  );
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    note("Der Link ist kopiert.");
  } catch {
    // Browsers keep the clipboard from pages without TLS.
    /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
    note("Der Link ist markiert. Du kannst ihn jetzt kopieren.");
  }
}

/** By link; empty while it is being asked for. @type {Map<string, string[]>} */
const codes = new Map();
let forOnlookers = false;

/** @param {string} link */
function rowsOf(link) {
  if (!codes.has(link)) {
    codes.set(link, []);
    ask("Page.QR", link)
      .then(
        (rows) => codes.set(link, rows || []),
        () => codes.delete(link),
      )
      .then(changed);
  }
  return codes.get(link) ?? [];
}

/** @param {boolean} watching @param {string} label */
function linkChoice(watching, label) {
  const choose = () => {
    forOnlookers = watching;
    changed();
  };
  return button(label, choose, { "aria-pressed": String(forOnlookers === watching) }, label);
}

/** @param {string} code @param {boolean} mayWatch */
export function shareView(code, mayWatch = false) {
  const link = linkTo(code, mayWatch && forOnlookers);
  // Closing the system's dialog rejects the promise, and is no fault.
  const share = () => navigator.share({ title: state.venue.name, url: link }).catch(() => {});
  return h(
    "div.share",
    mayWatch && h("div.tabs", linkChoice(false, "Zum Mitspielen"), linkChoice(true, "Zum Zusehen")),
    qrCode(rowsOf(link)),
    h(
      "div",
      h("p", "Code zum Weitersagen", h("b", { id: "code" }, code)),
      h("input", { id: "link", readonly: true, value: link, "aria-label": "Link" }),
      h(
        "div.pair",
        "share" in navigator && button("share", share, { class: "primary" }, "Teilen"),
        button("copy", () => copy(link), "Link kopieren"),
      ),
    ),
  );
}
