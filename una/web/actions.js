// What the server offers, as buttons, and the panels and pages that these open.

import { button, classes, h } from "./dom.js";
import { formView } from "./forms.js";
import { icon } from "./icons.js";
import { ask, Offline, plainLines, read, tap } from "./mud.js";
import { note } from "./notes.js";
import { pageView } from "./reading.js";
import { shareView } from "./share.js";
import { closeSheet, closeSheets, confirmFirst, openSheet, topSheet } from "./sheets.js";
import { changed, currentTable, state } from "./state.js";

/** Send lines until one is refused, and say why. @param {string[]} lines */
export async function send(lines) {
  for (const line of lines) {
    const refusal = await tap(line);
    if (refusal) {
      note(refusal, "refusal");
      return false;
    }
  }
  return true;
}

/** @param {unknown} error */
export function sayIfOffline(error) {
  if (!(error instanceof Offline)) throw error;
  note("Keine Verbindung. Das ist vielleicht nicht angekommen.", "refusal");
}

/** @param {[string, unknown]} request @returns {Promise<Sheet>} */
async function panelSheet(request) {
  /** @type {Sheet} */
  const sheet = {
    title: "",
    draw: () => [],
    async refresh() {
      /** @type {Panel} */
      const panel = await ask(...request);
      const blocks = panel.read ? await read(panel.read) : [];
      const share = panel.code ? await shareView(panel.code) : null;
      sheet.title = panel.title;
      sheet.tall = Boolean(panel.read);
      sheet.draw = () => [
        share?.(),
        ...panel.groups.map(groupView),
        ...pageView(blocks, panel.title),
        actionList(panel.foot ?? []),
      ];
      changed();
    },
  };
  await sheet.refresh?.();
  return sheet;
}

/** @param {Action} action */
async function run({ label, lines = [], panel, form, shows, on, switch: isSwitch }) {
  const isAlternative = on !== undefined;
  if (form) {
    openSheet({ title: form.title, draw: () => [formView(form, closeSheets)] });
  } else if (panel) {
    const sheet = await panelSheet(panel);
    if (isAlternative) closeSheet();
    openSheet(sheet);
  } else if (shows === "page") {
    const blocks = await read(lines[0]);
    openSheet({ title: label, draw: () => pageView(blocks, label) });
  } else if (shows === "note") {
    const answer = plainLines(await read(lines[0])).join(" ");
    closeSheets();
    note(answer);
  } else if (isAlternative) {
    if ((!on || isSwitch) && !(await send(lines))) return;
    await topSheet()?.refresh?.();
    state.me = await ask("Page.Me");
  } else if (lines.length) {
    closeSheets();
    await send(lines);
  } else {
    state.tables.delete(currentTable()?.id ?? "");
    changed();
  }
}

/** @param {Action} action */
export function perform(action) {
  const go = () => run(action).catch(sayIfOffline);
  if (action.confirm) confirmFirst(action.confirm, action.label, go);
  else go();
}

/** @param {Action} action @param {import("./dom.js").Attributes} attributes */
export function actionButton(action, attributes = {}) {
  const { label, lines, detail, on } = action;
  return button(
    `${label} ${on === undefined ? lines : ""}`,
    () => perform(action),
    {
      role: action.switch && "switch",
      [action.switch ? "aria-checked" : "aria-pressed"]: on !== undefined && String(on),
      ...attributes,
      class: `${classes({ primary: action.primary })} ${attributes.class ?? ""}`,
    },
    action.icon && icon(action.icon),
    h("span", {}, label, detail && h("small", {}, detail)),
  );
}

/** Short actions stand side by side, those with more to say one beneath the other. @param {Action[]} actions */
export function actionList(actions) {
  const asRows = actions.some((action) => action.detail || action.icon);
  const buttons = actions.map((action) => actionButton(action));
  return actions.length > 0 && h(asRows ? "div.rows" : "div.chips", {}, ...buttons);
}

/** @param {Group} group */
export const groupView = ({ title, text, actions, strip }) =>
  h(
    "div.group",
    { role: "group", "aria-label": title, "data-key": title, class: classes({ strip }) },
    title && h("h3", {}, title),
    text && h("p", {}, text),
    actionList(actions),
  );
