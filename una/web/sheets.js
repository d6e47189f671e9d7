// Sheets lie over the screen, one upon the other; only the top one shows.

import { roundButton } from "./controls.js";
import { all, button, byId, h, morph } from "./dom.js";
import { changed, currentTable, isMyTurn } from "./state.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {Sheet[]} */
let stack = [];

export const topSheet = () => stack.at(-1);

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  stack.push(sheet);
  changed();
}

export function closeSheet() {
  stack.pop();
  changed();
}

export function closeSheets() {
  stack = [];
  changed();
}

/** @param {string} question @param {string} yes @param {() => unknown} deed */
export function confirmFirst(question, yes, deed) {
  const agree = () => {
    closeSheet();
    deed();
  };
  // Of "Turnier beenden" only the verb is repeated, since a noun must keep its capital.
  const what = yes.replace(/^\S+ (?=\p{Ll}+$)/u, "");
  openSheet({
    title: yes,
    draw: () => [
      h("p", question),
      h(
        "div.pair",
        button("no", closeSheet, "Lieber nicht"),
        button("yes", agree, { class: "danger" }, `Ja, ${what[0].toLowerCase()}${what.slice(1)}`),
      ),
    ],
  });
}

/** Whether the history is on its way back to where the sheets are. */
let rewinding = false;
const depthOfHistory = () => Number(history.state?.sheets ?? 0);

let drawer = { isOpen: () => false, close() {} };

/** Back closes it once no sheet lies above it. @param {typeof drawer} beneath */
export function closeOnBack(beneath) {
  drawer = beneath;
}

/** Each sheet and the drawer have an entry in the history, so that Back closes them. */
function matchHistory() {
  if (rewinding) return;
  const depth = stack.length + Number(drawer.isOpen());
  while (depthOfHistory() < depth) history.pushState({ sheets: depthOfHistory() + 1 }, "");
  rewinding = depthOfHistory() > depth;
  if (rewinding) history.go(depth - depthOfHistory());
}

function followHistory() {
  const sheets = depthOfHistory() - Number(drawer.isOpen());
  stack = stack.slice(0, Math.max(sheets, 0));
  if (sheets < 0) drawer.close();
}

/** @type {Sheet | undefined} */
let drawn;

function showChosen() {
  for (const chosen of all('.strip [aria-pressed="true"]', dialog)) {
    chosen.scrollIntoView({ block: "nearest", inline: "center" });
  }
}

export function drawSheet() {
  matchHistory();
  const sheet = topSheet();
  if (!sheet) {
    if (byId("note").parentElement === dialog) byId("stage").append(byId("note"));
    dialog.close();
    return morph(byId("sheet-content"), []);
  }
  dialog.classList.toggle("tall", Boolean(sheet.tall));
  morph(byId("sheet-content"), [
    h(
      "div.head",
      stack.length > 1 && roundButton("back", "Zurück", closeSheet),
      h("h2", { id: "sheet-title" }, sheet.title),
      isMyTurn(currentTable()) && h("span.turn", "Du bist dran"),
      roundButton("close", "Schließen", closeSheets),
    ),
    h(
      "div.body",
      {
        "data-key": `${stack.length} ${sheet.title}`,
        tabindex: 0,
        role: "group",
        "aria-labelledby": "sheet-title",
      },
      ...sheet.draw(),
    ),
  ]);
  if (!dialog.open) {
    dialog.showModal();
    dialog.focus();
    dialog.append(byId("note"));
  }
  if (sheet !== drawn) showChosen();
  drawn = sheet;
}

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeSheet();
});
// A second Esc or Back in a row cannot be cancelled, and shuts the dialog over the sheets beneath.
dialog.addEventListener("close", changed);
history.replaceState(null, "");
addEventListener("popstate", () => {
  if (!rewinding) followHistory();
  rewinding = false;
  changed();
});
// Through a button, so that the second half of a double tap does not close what the first opened.
byId("sheet").prepend(
  button("outside", closeSheets, { class: "outside", tabindex: -1, "aria-hidden": "true" }),
);
